from itertools import islice

from tests.support.playing import lose, offered, play_muse, tiger
from tests.support.seats import create, join, ok, refused, table


def read(seat, **params):
    return [message["text"] for message in ok(seat.get("/messages", **params))["messages"]]


def test_the_readers_of_a_side_message_are_fixed_when_it_is_sent(server):
    al = create(server, "muse", side="red")
    bo, cy = join(server, al.code, "Bo", side="red"), join(server, al.code, "Cy", side="green")
    al.act("session.say", text="For red", channel="side")
    al.act("session.say", text="For all")
    bo.act("session.set_side", side="green")
    cy.act("session.set_side", side="red")
    assert read(al) == read(bo) == ["For red", "For all"]
    assert read(cy) == read(join(server, al.code, "Di", side="red")) == ["For all"]


def test_the_guide_is_silent_and_reads_only_the_channel_all(server):
    guide, bo, cy = tiger(server, 3)
    screen = join(server, guide.code, "TV", spectator=True)
    refused(guide.send("session.say", text="Psst"), 403)
    assert "session.say" not in offered(guide.view())
    bo.act("session.say", text="Is it a tiger?", channel="side")
    assert bo.act("session.say", text="Tiger!")["status"] == "playing"
    assert (read(guide), read(screen), len(read(cy))) == (["Tiger!"], ["Tiger!"], 2)
    lose(guide, bo)
    guide.act("session.say", text="So close")


def test_the_muse_is_silent_from_seeing_the_masterpiece_until_the_guess(server):
    seats = table(server, "muse", 4, first_side="red")
    for phase, status in [("pick", 200), ("clue", 403), ("guess", 403), ("choose_muse", 200)]:
        play_muse(seats, phase)
        assert seats[0].send("session.say", text="Hi").status_code == status, phase


def test_a_message_needs_something_visible_and_a_side_channel_a_side(server):
    host = create(server, "muse")
    refused(host.send("session.say", text=" \u200b"), 422, "invalid_text")
    refused(host.send("session.say", text="Hi", channel="side"), 409)
    assert offered(host.view(), "session.say")["fields"]["channel"]["enum"] == ["all"]


def test_the_chat_can_be_read_from_any_message_on(server):
    host = create(server, "muse")
    ids = [host.act("session.say", text=str(n))["last_message_id"] for n in range(40)]
    for count in (0, 1, 4, 5, 39):
        assert read(host, after=ids[-1 - count]) == [str(n) for n in range(40 - count, 40)]


def test_a_stream_replays_the_chat_and_a_reconnect_skips_none(replicas):
    al, bo = table(replicas[0], "muse", 2, start=False)
    for text in ("one", "two"):
        al.act("session.say", text=text)
    with bo.stream() as events:
        seen = list(islice(events, 3))
        al.act("session.say", text="three")
        seen += islice(events, 2)
    assert [data.get("text", name) for name, data, _ in seen] == [
        "view",
        "one",
        "two",
        "three",
        "view",
    ]
    al.act("session.say", text="four")

    texts = ["one", "two", "three", "four"]
    for (_, _, event_id), had in zip(seen, [0, 1, 2, 3, 3], strict=True):
        with bo.via(replicas[1]).stream(**{"Last-Event-ID": event_id}) as events:
            assert next(events)[0] == "view"
            assert [data["text"] for _, data, _ in islice(events, 4 - had)] == texts[had:]
