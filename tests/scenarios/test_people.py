import sqlite3
from contextlib import closing

import pytest

from tests.support.playing import follow_first_offer, lose, offered, play_muse, tiger
from tests.support.processes import Server, wait_for
from tests.support.seats import create, join, ok, refused, table


@pytest.mark.parametrize(
    ("name", "status", "code"),
    [
        ("", 400, "invalid_request"),
        ("x" * 41, 400, "invalid_request"),
        ("   ", 422, "invalid_text"),
        ("\u200b\u2060\u3164\u2800", 422, "invalid_text"),
        ("Bo\nCy", 422, "invalid_text"),
        ("STRASSE", 409, "name_taken"),
        (" straße\u200b ", 409, "name_taken"),
        ("Ｓｔｒａßｅ", 409, "name_taken"),
    ],
)
def test_a_bad_name_is_refused_and_uses_up_no_seat(server, name, status, code):
    host = create(server, "muse", "Straße")
    problem = refused(server.http.post(f"{host.path}/players", json={"name": name}), status, code)
    assert problem["field"] == "name"
    assert join(server, host.code, "Bo").id == "p2"


def test_names_and_clues_in_any_script_are_kept_exactly(server):
    texts = ["小明", "ليلى", "👩🏽‍🚀", "Zoe\u0301 <b>'; --"]
    guide = create(server, "master_word", options={"first_card": 1})
    seekers = [join(server, guide.code, text) for text in texts]
    guide.act("session.start")
    guide.act("master_word.begin")
    for seeker, text in zip(seekers, texts, strict=True):
        seeker.act("session.say", text=text)
        view = seeker.act("master_word.clue", text=text)
    assert [player["name"] for player in view["players"][1:]] == texts
    assert [card["text"] for card in view["state"]["rows"][0]["cards"]] == texts
    assert [message["text"] for message in ok(guide.get("/messages"))["messages"]] == texts


def test_the_seat_of_a_guide_who_closed_the_tab_can_be_filled(server):
    guide, bo, cy = tiger(server, 3)
    guide.act("session.pass_host", player=bo.id)
    bo.act("session.kick", player=guide.id)
    for seeker in (bo, bo, cy, cy):
        view = seeker.act("master_word.clue", text="Big")
    assert (view["waiting_for"], view["players"][0]["vacant"]) == ([bo.id], True)

    newcomer = join(server, bo.code, "Al", spectator=True)
    assert offered(bo.view(), "session.seat")["fields"]["seat"]["enum"] == [guide.id]
    assert bo.act("session.seat", player=newcomer.id)["waiting_for"] == [newcomer.id]
    view = newcomer.act("master_word.tokens", count=4)
    assert (view["you"]["role"], view["state"]["word"]) == ("guide", "Tiger")
    assert view["former_players"] == [{"id": guide.id, "name": "Al"}]


def test_the_seat_of_a_muse_who_closed_the_tab_can_be_filled(server):
    seats = table(server, "muse", 4, first_side="green")
    host, muse = seats[:2]
    assert play_muse(seats, "clue")["state"]["muse"] == muse.id
    masterpiece = muse.state()["masterpiece"]
    assert host.act("session.kick", player=muse.id)["waiting_for"] == [host.id]
    newcomer = join(server, host.code, "Ed", spectator=True)
    host.act("session.seat", player=newcomer.id, seat=muse.id)
    assert follow_first_offer(newcomer)["state"]["masterpiece"] == masterpiece


def test_the_others_start_again_when_the_host_leaves(server):
    guide, bo, *_ = tiger(server)
    guide.act("session.leave")
    view = bo.act("session.abort")
    assert [player["name"] for player in view["players"]] == ["Bo", "Cy", "Di"]
    view = bo.act("session.start")
    assert (view["code"], view["game_number"], view["you"]["role"]) == (guide.code, 2, "guide")


@pytest.mark.parametrize("kicked", [False, True])
def test_a_member_who_is_gone_has_no_token_and_no_stream(replicas, kicked):
    guide, bo, _ = tiger(replicas[0], 3)
    with bo.via(replicas[1]).stream() as events:
        next(events)
        guide.act("session.kick", player=bo.id) if kicked else bo.act("session.leave")
        assert [(name, data) for name, data, _ in events] == [("closed", {"reason": "removed"})]
    refused(bo.get(), 401)
    refused(bo.send("master_word.pass"), 401)
    refused(replicas[1].http.get(f"{bo.path}/events?token={bo.stream_token}"), 401)


def test_a_rematch_keeps_members_options_and_deck_and_repeats_no_card(server):
    words = ["Apple", "Pear", "Plum", "Fig"]
    file = "\n".join(f"Fruit,{word}" for word in words)
    deck = ok(server.http.post("/v1/decks?kind=words", content=file), 201)
    seats = table(server, "master_word", 3, start=False, deck=deck["id"], seconds=33)
    options, played = seats[0].view()["options"], []
    for number in range(4):
        seats[0].act("session.start")
        guide, seeker = seats[number % 3], seats[(number + 1) % 3]
        played.append(guide.act("master_word.begin")["state"]["word"])
        lose(guide, seeker)
        view = seats[0].act("session.rematch")
        assert (view["status"], view["options"], len(view["players"])) == ("lobby", options, 3)
    assert sorted(played) == sorted(words)


def test_every_key_of_an_abandoned_session_expires(request, store, store_flags, tmp_path):
    def remains():
        if store == "redis":
            return request.getfixturevalue("redis_server").client().keys(f"{tmp_path.name}-*")
        with closing(sqlite3.connect(tmp_path / "data" / "parlour.sqlite3")) as db:
            return db.execute("SELECT code FROM sessions UNION SELECT code FROM parts").fetchall()

    def abandon():
        """Gives a Seeker and their stream, unless a stall let the session expire too soon."""
        try:
            guide, bo, _ = tiger(server, 3)
            bo.act("session.say", text="Hello", key="k")
            lose(guide, bo)
            stored = remains()
            with bo.stream() as events:
                assert stored
                return bo, list(events)
        except AssertionError as error:
            if "session_not_found" not in str(error):
                raise

    with Server(*store_flags, "--ttl", 3) as server:
        bo, events = wait_for(abandon, 90, "a whole game")
        assert events[-1][:2] == ("closed", {"reason": "expired"})
        refused(bo.get(), 404, "session_not_found")
        wait_for(lambda: not remains())
