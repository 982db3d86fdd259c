"""Who won a game, and a game session's standings."""

import msgspec
import pytest
from msgspec import Struct

from parlour_server.games.muse import Muse
from parlour_server.rules import Seat
from tests.games.tables import BO, GUIDE, MuseTable, WordTable


def standings(table):
    return [msgspec.structs.astuple(each) for each in table.view(table.spectator).standings]


def winners(table):
    """As the history and the record both give them."""
    entries = map(msgspec.json.decode, table.session.happened)
    *_, finished = (entry for entry in entries if entry["type"] == "session.finished")
    assert finished["winners"] == msgspec.json.decode(msgspec.json.encode(table.record().winners))
    return finished["winners"]


def test_standings_add_up_over_games_with_the_most_wins_first():
    table = MuseTable(target=1)
    assert standings(table) == []
    table.turn(right=False)
    assert winners(table) == ["p2", "p4"]
    for right in (True, False):
        table.rematch()
        table.turn(right=right)
    assert standings(table) == [("p2", 3, 2), ("p4", 3, 2), ("p1", 3, 1), ("p3", 3, 1)]


def test_all_can_lose_and_an_aborted_game_does_not_count():
    table = WordTable(3)
    table.lose()
    assert winners(table) == []
    table.rematch()
    table.host("abort")
    assert standings(table) == [("p1", 1, 0), ("p2", 1, 0), ("p3", 1, 0)]


def test_a_game_counts_for_whoever_holds_a_seat_at_its_end():
    table = MuseTable(6, target=1)
    table.leave("p3")
    table.leave("p5")
    newcomer = table.replace("p3")
    table.turn(right=True)
    assert winners(table) == ["p1", newcomer]
    assert [player for player, *_ in standings(table)] == ["p1", newcomer, "p2", "p4", "p6"]


def test_leaving_after_the_end_changes_the_standings_but_not_the_winners():
    table = MuseTable(target=1)
    table.turn(right=True)
    table.leave("p3")
    assert table.record().winners == ("p1", "p3")
    table.host("rematch")
    table.send("p2", "session.set_side", side="spectator")
    assert standings(table) == [("p1", 1, 1), ("p2", 1, 0), ("p4", 1, 0)]


def test_a_side_that_has_left_wins_for_nobody():
    table = MuseTable(target=1).reach("guess")
    table.leave("p2")
    table.leave("p4")
    table.turn(right=False)
    assert (winners(table), standings(table)) == ([], [("p1", 1, 0), ("p3", 1, 0)])


def test_a_game_that_does_not_say_who_won_is_not_counted(monkeypatch):
    monkeypatch.setattr(Muse, "winners", lambda *_: None)
    table = MuseTable(target=1)
    table.turn(right=True)
    assert (winners(table), standings(table)) == (None, [])


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        ({"winner": "p2"}, ["p2"]),
        ({"winners": ["p1", "green"]}, ["p1", "p2"]),
        ({"winner": "artists"}, ["p1"]),
        ({"winner": None}, []),
        ({"won": True}, ["p1", "p2"]),
        ({"won": True, "winner": "green"}, ["p2"]),
        ({"winner": 0}, None),
        ({"winner": "the house"}, None),
        ({"won": 3}, None),
        ({"scores": [3, 4]}, None),
    ],
)
def test_a_plugins_result_is_read_only_where_it_is_plain(result, expected):
    class Plugin(Muse):
        def result(self, state):
            return msgspec.defstruct("Result", list(result), bases=(Struct,))(**result)

    seats = [Seat("p1", "red"), Seat("p2", "green")]
    assert Plugin().winners(MuseTable().session.state, seats) == expected


@pytest.mark.parametrize("redrawn", [False, True])
def test_the_result_says_whether_the_guide_wrote_the_card(redrawn):
    table = WordTable(begin=False)
    table.send(GUIDE, "write_card", hint="Says meow", word="Cat")
    if redrawn:
        table.send(GUIDE, "change_card")
    table.send(GUIDE, "begin")
    table.reach_round(2).solution(BO, table.sees(GUIDE).word)
    assert table.public.result.own_card is table.record().result.own_card is (not redrawn)
    assert (b"a card that the Guide wrote" in b"".join(table.session.happened)) is not redrawn
