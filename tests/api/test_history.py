"""The history on real servers: by route, and on the stream."""

from itertools import islice

from tests.support.playing import follow_first_offer
from tests.support.seats import join, ok, refused, table


def history(seat, **params):
    return ok(seat.get("/history", **params))["entries"]


def test_every_member_reads_the_same_history_and_a_stranger_none(replicas):
    al, bo, *_ = table(replicas[0], "master_word", 3)
    watcher = join(replicas[1], al.code, "Di", spectator=True)
    al.act("master_word.write_card", hint="Animal", word="Okapi")
    al.act("master_word.begin")
    bo.act("master_word.clue", text="Stripes")
    entries = history(al)
    assert entries == history(bo.via(replicas[1])) == history(watcher)
    assert entries[-1] | {"id": 0, "at": ""} == {
        "id": 0,
        "at": "",
        "game_number": 1,
        "type": "master_word.card_placed",
        "player": bo.id,
        "name": "Bo",
        "text": 'Bo placed the Clue "Stripes".',
        "round": 1,
        "card": "r1c1",
        "kind": "clue",
        "written": "Stripes",
    }
    assert "Okapi" not in al.get("/history").text
    for place, entry in enumerate(entries, 1):
        assert history(bo, after=entry["id"]) == entries[place:]
    refused(al.server.http.get(f"{al.path}/history"), 401)
    assert refused(al.get("/history", after="soon"), 400)["field"] == "after"


def test_a_stream_that_is_cut_after_any_event_skips_and_repeats_nothing(replicas):
    seats = table(replicas[0], "muse", 4, seed=1, target=2)
    by_id, view = {seat.id: seat for seat in seats}, seats[0].view()
    while view["status"] == "playing":
        by_id[view["waiting_for"][0]].send("session.say", text="Hm")
        view = follow_first_offer(by_id[view["waiting_for"][0]])
    phone = seats[1].via(replicas[1])
    expected = history(phone) + ok(phone.get("/messages"))["messages"]
    heard, place = [], "0"
    while len(heard) < len(expected):
        with phone.stream(history=True, **{"Last-Event-ID": place}) as events:
            _, data, place = next(each for each in events if each[0] != "view")
            heard.append(data)
    assert heard == sorted(expected, key=lambda each: each["id"])


def test_a_changes_entries_come_before_its_view_on_any_replica(replicas):
    al, *_ = table(replicas[0], "master_word", 3)
    actions = "master_word.change_card", "master_word.begin"
    for replica, action in zip(replicas, actions, strict=True):
        version = al.view()["version"]
        with al.via(replica).stream(history=True, **{"Last-Event-ID": str(version)}) as events:
            events = (each[:2] for each in events)
            assert next(events)[0] == "view"
            al.act(action)
            entries = history(al, after=version)
            *happened, last = islice(events, len(entries) + 1)
        assert entries and happened == [("happened", entry) for entry in entries]
        assert last[0] == "view"
