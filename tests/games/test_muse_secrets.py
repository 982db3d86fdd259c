"""Who sees what in Muse."""

from collections import Counter
from itertools import pairwise

import pytest
from msgspec.structs import replace

from parlour_server.games.muse.actions import MuseClue, MusePick
from parlour_server.rules import Chance, Viewer
from tests.games.tables import MuseTable, refused

# Three teams, with red to play. The host is an artist.
MUSE, LEFT, OTHERS = "p4", ("p2", "p5"), ("p1", "p3", "p6", "p7")
EVERYBODY = (MUSE, *LEFT, *OTHERS)


@pytest.fixture
def table():
    table = MuseTable(6, teams=3)
    table.send("p1", "choose_muse", player=MUSE)
    return table


def who_is_sent(table, card, among=EVERYBODY):
    return {viewer for viewer in among if f'"{card.id}"' in table.text_sent_to(viewer)}


def test_only_the_left_team_sees_the_six_and_two_before_the_clue(table):
    hand = table.sees("p2").hand
    for card in (*hand.masterpieces, *hand.inspirations):
        assert who_is_sent(table, card) == set(LEFT)
    table.reach("clue")
    for card in hand.masterpieces[1:]:
        assert who_is_sent(table, card) == set(LEFT)


def test_the_left_team_and_the_muse_see_the_chosen_masterpiece_before_the_guess(table):
    chosen = table.reach("clue").sees(MUSE).masterpiece
    assert who_is_sent(table, chosen) == {MUSE, *LEFT}
    table.reach("guess")
    assert {v for v in EVERYBODY if table.sees(v).masterpiece == chosen} == {MUSE, *LEFT}
    assert {v for v in EVERYBODY if table.sees(v).hand} == set(LEFT)


def test_everybody_sees_the_chosen_inspiration(table):
    chosen = table.sees("p2").hand.inspirations[0]
    table.reach("clue")
    assert {table.sees(viewer).inspiration for viewer in EVERYBODY} == {chosen}


def test_only_the_left_team_ever_sees_the_inspiration_that_was_not_chosen(table):
    other = table.sees("p2").hand.inspirations[1]
    for phase in ("clue", "guess"):
        assert who_is_sent(table.reach(phase), other) == set(LEFT)
    table.turn(right=True)
    assert who_is_sent(table, other) == set()


def test_everybody_sees_the_six_after_the_clue_in_the_same_order(table):
    table.reach("guess")
    (laid_out,) = {table.sees(viewer).table for viewer in EVERYBODY}
    assert len(laid_out) == 6


def test_everybody_sees_the_answer_after_the_guess(table):
    answer = table.reach("guess").answer
    table.turn(right=False)
    assert {table.sees(viewer).turns[0].answer for viewer in EVERYBODY} == {answer}


def test_being_host_adds_no_knowledge(table):
    for phase in ("pick", "clue", "guess"):
        assert table.reach(phase).sees("p1") == table.public


def test_nobody_sees_the_seed_the_ages_or_the_decks_order():
    table = MuseTable(ages=[137, 138, 139, 140], seed=987654321, target=1, deck="pictures-19")
    hand = table.reach("guess").public.table
    undrawn = [f'"m{n}"' for n in range(1, 20) if f"m{n}" not in (card.id for card in hand)]
    secrets = ["137", "138", "139", "140", "987654321", table.session.data.match.seed, *undrawn]
    for viewer in (*table.players, table.spectator):
        assert [each for each in secrets if each in table.text_sent_to(viewer)] == []
        assert table.view(viewer).seeded


def test_in_co_op_only_the_muse_sees_the_hand_and_nobody_the_other_five():
    table = MuseTable(ages=[9, 30, 30])
    hand, viewers = table.sees("p1").hand, (*table.players, table.spectator)
    for card in (*hand.masterpieces, *hand.inspirations):
        assert who_is_sent(table, card, viewers) == {"p1"}
    table.reach("clue")
    sent = {viewer: table.text_sent_to(viewer) for viewer in viewers}
    others = set(table.reach("guess").public.table) - set(hand.masterpieces)
    assert len(others) == 5
    assert not [card for card in others for text in sent.values() if f'"{card.id}"' in text]
    assert who_is_sent(table, hand.inspirations[1], viewers) == {"p1"}
    assert table.sees("p2").masterpiece is None


def place_of_answer(table, state, muse, seed):
    context = replace(table.context(), chance=Chance(seed, "rules"))
    state = table.game.apply(state, muse, MuseClue("Dusk"), context)
    laid_out = [card.id for card in table.game.view(state, Viewer("")).table]
    return laid_out.index(table.game.view(state, Viewer(muse)).masterpiece.id)


def assert_even(places):
    expected = places.total() / 6
    chi_squared = sum((places[place] - expected) ** 2 / expected for place in range(6))
    # A fair shuffle goes over this once in ten thousand times.
    assert chi_squared < 25.7, places


@pytest.mark.parametrize("picked", range(6))
def test_the_answer_lies_in_each_place_equally_often_whichever_the_rivals_picked(table, picked):
    hand = table.sees("p2").hand
    table.act("p2", MusePick(hand.masterpieces[picked].id, hand.inspirations[0].id))
    state = table.session.state
    assert_even(Counter(place_of_answer(table, state, MUSE, f"{picked}:{n}") for n in range(1200)))


def test_in_co_op_too_the_answer_lies_in_each_place_equally_often():
    table = MuseTable(ages=[9, 30]).reach("clue")
    state = table.session.state
    assert_even(Counter(place_of_answer(table, state, "p1", str(n)) for n in range(1200)))


def test_the_answers_place_in_one_turn_says_nothing_of_the_next():
    table = MuseTable(target=31)
    turns = [table.turn(right=True) for _ in range(60)]
    places = [[card.id for card in turn.table].index(turn.answer) for turn in turns]
    assert_even(Counter((b - a) % 6 for a, b in pairwise(places)))


def test_only_the_left_team_sees_its_own_pointers(table):
    hand = table.sees("p2").hand
    table.send("p2", "point", card=hand.masterpieces[3].id)
    table.send("p5", "point", card=hand.inspirations[1].id)
    assert {v: len(table.sees(v).pointers) for v in EVERYBODY if table.sees(v).pointers} == {
        "p2": 2,
        "p5": 2,
    }
    with refused(403, "wrong_role"):
        table.send("p1", "point", card=hand.masterpieces[0].id)


def test_a_picker_points_at_a_picture_and_an_inspiration_at_once(table):
    hand = table.sees("p2").hand
    cards = [
        card.id for pair in zip(hand.masterpieces, hand.inspirations, strict=False) for card in pair
    ]
    for card in cards:
        table.send("p2", "point", card=card)
    assert [(p.player, p.card) for p in table.sees("p5").pointers] == [("p2", c) for c in cards[2:]]


def test_during_the_guess_only_the_artists_point_and_everybody_sees_it(table):
    card = table.reach("guess").public.table[2].id
    for other in (MUSE, *LEFT, "p3", table.spectator):
        with refused(403, "wrong_role"):
            table.send(other, "point", card=card)
    table.send("p1", "point", card=card)
    for viewer in EVERYBODY:
        assert [(p.player, p.card) for p in table.sees(viewer).pointers] == [("p1", card)]


def test_a_pointer_is_not_binding_and_replaces_the_players_last(table):
    first, second, third, *_ = (card.id for card in table.reach("guess").public.table)
    step = table.view("p1").step
    table.send("p1", "point", card=first)
    table.send("p1", "point", card=second)
    assert [pointer.card for pointer in table.public.pointers] == [second]
    assert table.view("p1").step == step
    table.send("p1", "guess", card=third)
    assert table.public.turns[0].guess == third


def test_pointers_clear_at_each_step(table):
    table.send("p2", "point", card=table.sees("p2").hand.masterpieces[0].id)
    assert table.reach("clue").sees("p2").pointers == ()
    table.send("p1", "point", card=table.reach("guess").answer)
    table.turn(right=True)
    assert {table.sees(viewer).pointers for viewer in EVERYBODY} == {()}


def test_the_muse_cannot_chat_from_seeing_the_masterpiece_until_the_guess(table):
    table.say(MUSE)
    for phase in ("clue", "guess"):
        table.reach(phase)
        for channel in ("all", "side"):
            with refused(403, "wrong_role"):
                table.say(MUSE, channel=channel)
        assert "session.say" not in table.text_sent_to(MUSE)
        table.say("p1", channel="side")
    table.turn(right=True)
    table.say(MUSE)
    assert table.session.data.messages_ever == 4


def test_in_co_op_the_muse_may_chat_until_they_have_chosen_their_inspiration():
    table = MuseTable(ages=[9, 30])
    table.say("p1")
    for phase in ("clue", "guess"):
        with refused(403, "wrong_role"):
            table.reach(phase).say("p1")


def test_the_clue_stays_in_every_view_which_is_its_repetition(table):
    table.reach("guess")
    with refused(409, "wrong_phase"):
        table.send(MUSE, "clue", text="Dawn")
    assert {table.sees(viewer).clue.text for viewer in EVERYBODY} == {"Dusk"}
