"""Muse for two or three."""

import pytest

from tests.games.tables import MuseTable, refused


@pytest.mark.parametrize("sides", [[None, None], ["blue", "green"], ["red", "green", "blue"]])
def test_two_or_three_players_always_play_co_operatively(sides):
    state = MuseTable(sides=sides, teams=3, first_side="blue").public
    assert (state.mode, state.left_side) == ("coop", None)
    assert [(team.side, len(team.players)) for team in state.teams] == [("red", len(sides))]


def test_the_youngest_is_the_first_muse_and_the_role_passes_in_joining_order():
    table = MuseTable(ages=[30, 12, 20])
    assert table.with_role("artist") == ["p1", "p3"]
    assert [table.turn(right=True).muse for _ in range(4)] == ["p2", "p3", "p1", "p2"]


def test_in_a_tie_chance_picks_the_first_muse_among_the_youngest():
    assert {MuseTable(ages=[9, 30, 9], seed=n).public.muse for n in range(20)} == {"p1", "p3"}


def test_the_muse_draws_one_masterpiece_and_two_inspirations():
    muse = MuseTable(ages=[9, 30]).sees("p1")
    assert muse.hand.masterpieces == (muse.masterpiece,)
    assert len(set(muse.hand.inspirations)) == 2


def test_the_muse_chooses_the_inspiration():
    table = MuseTable(ages=[9, 30])
    second = table.sees("p1").hand.inspirations[1]
    with refused(403, "wrong_role"):
        table.send("p2", "choose_inspiration", inspiration=second.id)
    with refused(409, "wrong_phase"):
        table.send("p1", "clue", text="Dusk")
    with refused(422, "no_such_card"):
        table.send("p1", "choose_inspiration", inspiration="i0")
    table.send("p1", "choose_inspiration", inspiration=second.id)
    assert (table.public.inspiration, table.public.phase) == (second, "clue")


def test_five_more_masterpieces_are_drawn_after_the_clue():
    table = MuseTable(ages=[9, 30]).reach("clue")
    own = table.sees("p1").masterpiece
    assert table.session.state.play.pictures == (table.session.state.play.masterpiece,)
    laid_out = table.reach("guess").public.table
    assert len(set(laid_out)) == 6
    assert own in laid_out


def test_a_right_guess_scores_the_card_and_a_wrong_one_sets_it_aside():
    table = MuseTable(2)
    scored, missed = table.turn(right=True), table.turn(right=False)
    assert [card.id for card in table.public.teams[0].claimed] == [scored.answer]
    assert [card.id for card in table.public.set_aside] == [missed.answer]
    assert (scored.claimed_by, missed.claimed_by) == ("red", None)


def play(outcomes, **options):
    table = MuseTable(3, **options)
    for outcome in outcomes:
        assert table.public.result is None
        table.turn(right=outcome == "+")
    return table.public.result.winner


def test_all_win_at_five_scored():
    assert play("+-++-++") == "red"


def test_all_lose_at_three_set_aside():
    assert play("-++-++-") is None


def test_options_change_how_many_win_and_how_many_lose():
    assert play("---++", target=2, misses=4) == "red"
    assert play("+-", misses=1) is None
