"""Muse in teams: the table, a turn, and the end."""

import pytest

from tests.games.tables import MUSE, MuseTable, refused


def teams(table):
    return {team.side: list(team.players) for team in table.public.teams}


def test_there_are_84_masterpieces_and_30_inspirations():
    sizes = {deck.kind: len(deck.cards) for deck in MUSE.game.built_in_decks()}
    assert sizes == {"pictures": 84, "inspirations": 30}


def test_muse_takes_two_to_twelve_players():
    with refused(409, "too_few_players"):
        MuseTable(1)
    assert len(MuseTable(12).view("p1").players) == 12
    with refused(409, "full"):
        MuseTable(13)


@pytest.mark.parametrize(
    ("players", "count", "sizes"),
    [(4, None, [2, 2]), (5, 2, [3, 2]), (6, None, [3, 3]), (6, 3, [2, 2, 2]), (11, 3, [4, 4, 3])],
)
def test_four_or_more_players_are_dealt_into_two_or_three_even_teams(players, count, sizes):
    table = MuseTable(players, teams=count)
    assert table.public.mode == "teams"
    assert [len(team) for team in teams(table).values()] == sizes


def test_players_without_a_side_even_up_the_teams_of_those_with_one():
    table = MuseTable(sides=[None, "red", "red", "red", None, None])
    assert teams(table) == {"red": ["p2", "p3", "p4"], "green": ["p1", "p5", "p6"]}


def test_with_teams_null_three_chosen_sides_make_three_teams():
    table = MuseTable(sides=["blue", "green", "red", None, None, None])
    assert list(teams(table)) == ["red", "green", "blue"]


def test_two_teams_may_have_any_two_colours():
    assert list(teams(MuseTable(sides=["blue", "green", None, None]))) == ["green", "blue"]


@pytest.mark.parametrize(
    ("sides", "count", "code"),
    [
        (["red", "red", "red", "green"], None, "illegal_sides"),
        (["red"] * 4, None, "illegal_sides"),
        ([None] * 5, 3, "too_few_players"),
    ],
)
def test_a_team_has_at_least_two_players(sides, count, code):
    with refused(409, code):
        MuseTable(sides=sides, teams=count)


def test_two_teams_cannot_be_made_of_three_sides():
    with refused(409, "illegal_sides"):
        MuseTable(sides=["red", "green", "blue"] * 2, teams=2)


def first_sides(**arguments):
    return {MuseTable(seed=seed, **arguments).public.active_side for seed in range(25)}


def test_the_team_with_the_youngest_player_begins():
    assert first_sides(ages=[20, 50, 21, 19]) == {"green"}
    assert first_sides(ages=[40, 40, 0, 40, 40, 90], teams=3) == {"blue"}


def test_ages_are_optional_and_one_that_is_given_counts_as_the_youngest():
    assert first_sides(ages=[None, None, None, 80]) == {"green"}


def test_with_no_age_given_chance_decides():
    assert first_sides(ages=[None] * 6, teams=3) == {"red", "green", "blue"}


def test_in_a_tie_chance_decides_among_the_candidates():
    assert first_sides(ages=[8, 30, 8, 30, 30, 30], teams=3) == {"red", "blue"}


def test_first_side_overrides_ages_and_chance():
    assert first_sides(ages=[5, 50, 50, 50], first_side="green") == {"green"}
    assert first_sides(ages=[None] * 4, first_side="blue") == {"blue"}


def test_a_spectators_age_does_not_count():
    table = MuseTable(ages=[50, 20, 50, 50], start=False)
    table.join(spectator=True, age=3)
    table.host("start")
    assert table.public.active_side == "green"


def test_the_active_team_picks_one_of_its_players_as_the_muse():
    table = MuseTable()
    assert table.waiting_for == ["p1", "p3"]
    with refused(403, "wrong_role"):
        table.send("p2", "choose_muse", player="p3")
    for outsider in ("p2", table.spectator, "nobody"):
        with refused(422, "no_such_member"):
            table.send("p1", "choose_muse", player=outsider)
    table.send("p1", "choose_muse", player="p3")
    assert (table.with_role("muse"), table.with_role("artist")) == (["p3"], ["p1"])


def test_with_rotate_muse_a_teams_players_are_the_muse_in_turn():
    table = MuseTable(5, rotate_muse=True)
    assert table.public.phase == "pick"
    muses = [table.turn(right=True).muse for _ in range(7)]
    assert muses == ["p1", "p2", "p3", "p4", "p5", "p2", "p1"]


def test_the_left_team_draws_six_masterpieces_and_two_inspirations():
    hand = MuseTable().reach("pick").sees("p2").hand
    assert (len(set(hand.masterpieces)), len(set(hand.inspirations))) == (6, 2)


def test_the_left_team_chooses_one_of_each_and_passes_them_to_the_muse():
    table = MuseTable(6, teams=3).reach("pick")
    hand = table.sees("p2").hand
    cards = {"masterpiece": hand.masterpieces[4].id, "inspiration": hand.inspirations[1].id}
    for other in ("p1", "p3", "p4"):
        with refused(403, "wrong_role"):
            table.send(other, "pick", **cards)
    for field in cards:
        with refused(422, "no_such_card") as refusal:
            table.send("p2", "pick", **cards | {field: "m0"})
        assert refusal.value.field == field
    table.send("p5", "pick", **cards)
    muse = table.sees("p1")
    assert (muse.masterpiece, muse.inspiration) == (hand.masterpieces[4], hand.inspirations[1])


def test_only_the_muse_gives_the_clue():
    table = MuseTable().reach("clue")
    for other in ("p2", "p3"):
        with refused(403, "wrong_role"):
            table.send(other, "clue", text="Dusk")


def test_the_six_are_laid_out_only_after_the_clue():
    table = MuseTable().reach("clue")
    hand = table.sees("p2").hand
    assert table.public.table == ()
    with refused(409, "wrong_phase"):
        table.send("p3", "guess", card=table.answer)
    assert set(table.reach("guess").public.table) == set(hand.masterpieces)


def test_the_active_team_without_its_muse_makes_the_guess():
    table = MuseTable(6, teams=3).reach("guess")
    assert table.waiting_for == ["p4"]
    for other in ("p1", "p2", "p3", table.spectator):
        with refused(403, "wrong_role"):
            table.send(other, "guess", card=table.answer)
    with refused(422, "no_such_card"):
        table.send("p4", "guess", card="m0")


def test_after_a_right_guess_the_active_team_claims_the_card():
    table = MuseTable()
    turn = table.turn(right=True)
    assert [card.id for card in table.public.teams[0].claimed] == [turn.answer]
    assert (turn.claimed_by, table.scores) == ("red", {"red": 1, "green": 0})


def test_after_a_wrong_guess_the_team_to_the_left_claims_the_muses_card():
    table = MuseTable(6, teams=3, first_side="blue")
    turn = table.turn(right=False)
    assert [card.id for card in table.public.teams[0].claimed] == [turn.answer] != [turn.guess]
    assert (table.scores, table.public.set_aside) == ({"red": 1, "green": 0, "blue": 0}, ())


def test_clockwise_is_red_green_blue_and_the_left_team_plays_next():
    table, order = MuseTable(6, teams=3, first_side="green"), []
    for right in (True, False, True, False):
        order.append((table.public.active_side, table.public.left_side))
        table.turn(right=right)
    assert order == [("green", "blue"), ("blue", "red"), ("red", "green"), ("green", "blue")]


def test_the_first_team_with_five_masterpieces_wins():
    table = MuseTable()
    for _ in range(8):
        table.turn(right=True)
    assert table.public.result is None
    table.turn(right=True)
    assert (table.public.result.winner, table.scores) == ("red", {"red": 5, "green": 4})
    assert (table.view("p1").status, table.offered("p1")) == ("finished", set())


def test_a_team_can_win_on_another_teams_turn():
    table = MuseTable(target=2)
    table.turn(right=True)
    assert table.turn(right=False).side == "green"
    assert table.public.result.winner == "red"


def test_misses_do_not_end_a_game_of_teams():
    table = MuseTable(misses=1)
    table.turn(right=False)
    assert table.public.result is None


def test_any_member_may_act_for_a_team_and_the_first_action_stands():
    table = MuseTable(6)
    table.send("p5", "choose_muse", player="p3")
    with refused(409, "wrong_phase"):
        table.send("p1", "choose_muse", player="p1")
    hand = table.sees("p6").hand
    first, second = (card.id for card in hand.masterpieces[:2])
    table.send("p6", "pick", masterpiece=first, inspiration=hand.inspirations[0].id)
    with refused(409, "wrong_phase"):
        table.send("p2", "pick", masterpiece=second, inspiration=hand.inspirations[0].id)
    assert (table.public.muse, table.answer) == ("p3", first)


@pytest.mark.parametrize(
    ("players", "options"), [(3, {}), (6, {}), (6, {"rotate_muse": True}), (9, {"teams": 3})]
)
def test_there_is_one_guess_and_a_late_second_one_is_409(players, options):
    table = MuseTable(players, **options).reach("guess")
    quick, slow = table.waiting_for
    first, second, *_ = table.public.table
    table.send(quick, "guess", card=first.id)
    before = table.view(slow)
    with refused(409, "wrong_phase"):
        table.send(slow, "guess", card=second.id)
    assert table.view(slow) == before
    assert [turn.guess for turn in before.state.turns] == [first.id]
