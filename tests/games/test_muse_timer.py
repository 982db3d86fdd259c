"""Muse's option `seconds`."""

from datetime import timedelta

import msgspec
import pytest

from parlour_server.sessions.play.replay import replay
from tests.games.tables import MuseTable

SEEDS = range(12)


def left(table):
    view = table.view(table.spectator)
    return view.deadline and (view.deadline - view.now) / timedelta(seconds=1)


def time_out(table):
    """The entries that the timeout adds after `session.time_up`."""
    table.seconds_pass(left(table))
    first, *rest = map(msgspec.json.decode, table.session.happened)
    assert first["type"] == "session.time_up"
    assert {entry["player"] for entry in rest} == {None}
    return rest


def told(entries):
    return [(entry["type"], entry["text"]) for entry in entries]


def test_there_is_no_timer_by_default():
    table = MuseTable()
    table.seconds_pass(10**6)
    assert (left(table), table.public.phase) == (None, "choose_muse")


def test_each_decision_has_its_own_time_which_pointing_does_not_renew():
    table = MuseTable(seconds=30)
    for phase in ("pick", "clue", "guess"):
        table.seconds_pass(29)
        assert left(table.reach(phase)) == 30
    table.seconds_pass(10)
    table.send("p3", "point", card=table.answer)
    assert left(table) == 20


def test_the_next_player_in_turn_is_the_muse_and_a_vacant_one_is_passed_over():
    table = MuseTable(8, seconds=30)
    table.send("p1", "choose_muse", player="p3")
    table.turn(right=True)
    table.turn(right=True)
    table.leave("p5")
    assert [entry["member"] for entry in time_out(table)] == ["p7"]
    assert (table.public.muse, table.public.phase, left(table)) == ("p7", "pick", 30)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_pick_is_the_card_of_each_kind_that_most_point_at(seed):
    table = MuseTable(6, seconds=30, seed=seed).reach("pick")
    pictures, inspirations = msgspec.structs.astuple(table.sees("p2").hand)
    for player, card in (("p2", pictures[1]), ("p4", pictures[4]), ("p6", pictures[4])):
        table.send(player, "point", card=card.id)
    table.send("p2", "point", card=inspirations[1].id)
    assert [entry["type"] for entry in time_out(table)] == ["muse.picked"]
    assert (table.answer, table.public.inspiration) == (pictures[4].id, inspirations[1])


def test_chance_decides_a_tie_and_a_pick_with_no_pointer():
    tied, unpointed = set(), set()
    for seed in SEEDS:
        table = MuseTable(seconds=30, seed=seed).reach("pick")
        hand = table.sees("p2").hand
        ids = [card.id for card in hand.masterpieces]
        table.send("p2", "point", card=ids[2])
        table.send("p4", "point", card=ids[5])
        time_out(table)
        tied.add(ids.index(table.answer))
        unpointed.add(hand.inspirations.index(table.public.inspiration))
    assert (tied, unpointed) == ({2, 5}, {0, 1})


def test_a_timed_out_pick_shows_neither_the_masterpiece_nor_whether_anybody_pointed():
    shown = set()
    for place in (None, 0, 3):
        table = MuseTable(seconds=30).reach("pick")
        hand = table.sees("p2").hand
        table.send("p2", "point", card=hand.inspirations[0].id)
        if place is not None:
            table.send("p2", "point", card=hand.masterpieces[place].id)
        shown.add(msgspec.json.encode([time_out(table), table.public, table.sees("p3")]))
    assert len(shown) == 1


def test_chance_chooses_the_inspiration_in_co_op():
    places = set()
    for seed in SEEDS:
        table = MuseTable(2, seconds=30, seed=seed)
        hand = table.sees(table.public.muse).hand
        assert [entry["type"] for entry in time_out(table)] == ["muse.inspiration_chosen"]
        assert table.answer == hand.masterpieces[0].id
        places.add(hand.inspirations.index(table.public.inspiration))
    assert places == {0, 1}


def test_a_missing_clue_loses_the_turn_and_shows_only_the_masterpiece():
    table = MuseTable(seconds=30).reach("clue")
    answer = table.answer
    assert told(time_out(table)) == [
        ("muse.turn_missed", "No clue came in time."),
        ("muse.card_claimed", "Team green claimed the Masterpiece, and has 1."),
        ("muse.turn_opened", "Turn 2 began, for team green."),
    ]
    (turn,) = table.public.turns
    assert (turn.muse, turn.clue.text, turn.clue.performed, turn.guess) == ("p1", None, False, "")
    assert [card.id for card in turn.table] == [turn.answer] == [answer]


def test_a_missing_guess_is_a_miss_in_co_op():
    table = MuseTable(2, seconds=30).reach("guess")
    missed, set_aside, *_ = time_out(table)
    assert (missed["missing"], set_aside["misses"]) == ("guess", 1)
    assert (table.public.turns[0].clue.text, table.public.turns[0].guess) == ("Dusk", "")


def test_a_guess_is_the_card_that_most_point_at_and_a_leavers_pointer_is_gone():
    table = MuseTable(12, seconds=30).reach("guess")
    answer = table.answer
    wrong = next(card.id for card in table.public.table if card.id != answer)
    for player, card in {
        "p3": answer,
        "p5": answer,
        "p7": wrong,
        "p9": wrong,
        "p11": wrong,
    }.items():
        table.send(player, "point", card=card)
    table.leave("p9")
    table.leave("p11")
    guessed, *_ = time_out(table)
    assert (guessed["type"], guessed["card"], guessed["right"]) == ("muse.guessed", answer, True)
    assert table.scores == {"red": 1, "green": 0}


def test_the_timer_stops_for_an_empty_seat_and_the_newcomer_gets_the_whole_time():
    table = MuseTable(6, seconds=30).reach("clue")
    table.seconds_pass(20)
    table.leave("p3")
    table.replace("p3")
    assert left(table) == 10
    table.leave("p1")
    table.seconds_pass(1000)
    assert (left(table), table.public.phase) == (None, "clue")
    table.replace("p1")
    assert left(table) == 30


@pytest.mark.parametrize(("players", "winner"), [(2, None), (4, "green"), (6, "green")])
def test_a_table_at_which_nobody_moves_comes_to_an_end(players, winner):
    table = MuseTable(players, seconds=30)
    table.seconds_pass(3600)
    assert (table.public.result.winner, left(table)) == (winner, None)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_record_keeps_the_pointers_that_decided_and_so_replays(seed):
    table = MuseTable(seconds=30, target=1, seed=seed).reach("pick")
    pictures = [card.id for card in table.sees("p2").hand.masterpieces]
    for card in pictures:
        table.send("p2", "point", card=card)
    time_out(table)
    table.reach("guess").send("p3", "point", card=pictures[-1])
    time_out(table)
    record = table.record()
    *_, last = replay(record, table.game)
    assert last.state.turns == table.session.state.turns and record.winners == ("p1", "p3")
    kinds = [event.kind for event in record.actions]
    assert kinds == ["action", "action", "timeout", "action", "action", "timeout"]
