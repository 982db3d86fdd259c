"""Which card Master Word draws."""

from itertools import pairwise

import pytest

from tests.games.tables import GUIDE, MASTER_WORD, WordTable, refused


def number(table):
    return table.sees(table.public.guide).number


def changes(count, **options):
    """The numbers of the cards that a Guide reads, one after another."""
    table = WordTable(begin=False, **{"first_card": None} | options)
    numbers = [number(table)]
    for _ in range(count - 1):
        table.send(GUIDE, "change_card")
        numbers.append(number(table))
    return numbers


def rematches(count, **options):
    table, numbers = WordTable(**{"first_card": None} | options), []
    for _ in range(count):
        numbers.append(number(table))
        table.lose()
        table.rematch()
    return numbers


def test_there_are_300_numbered_cards_and_the_first_is_animal_tiger():
    deck = MASTER_WORD.game.built_in_decks()[0]
    card = WordTable().sees(GUIDE)
    assert (len(deck.cards), card.number, card.hint, card.word) == (300, 1, "Animal", "Tiger")


def test_by_default_the_card_is_drawn_at_random():
    assert {changes(1, deck="words-9", seed=seed)[0] for seed in range(80)} == set(range(1, 10))


@pytest.mark.parametrize(("difficulty", "first"), [("easy", 1), ("medium", 101), ("hard", 201)])
def test_a_difficulty_is_a_third_of_the_deck_and_higher_numbers_are_harder(difficulty, first):
    assert sorted(changes(100, difficulty=difficulty)) == list(range(first, first + 100))


def test_first_card_plays_in_order_from_a_number_and_then_from_the_start():
    assert rematches(5, deck="words-9", first_card=7) == [7, 8, 9, 1, 2]


def test_first_card_overrides_difficulty():
    assert changes(2, first_card=5, difficulty="hard") == [5, 6]


def test_a_first_card_beyond_the_deck_is_refused():
    with refused(422, "invalid_options"):
        WordTable(deck="words-9", first_card=10)


def test_a_game_session_repeats_no_card_until_its_deck_is_used_up():
    numbers = rematches(18, deck="words-9")
    assert sorted(numbers[:9]) == sorted(numbers[9:]) == list(range(1, 10))


def test_a_difficulty_that_is_used_up_gives_way_to_the_rest_before_any_card_repeats():
    numbers = rematches(11, deck="words-9", difficulty="hard")
    assert (set(numbers[:3]), set(numbers[3:9])) == ({7, 8, 9}, {1, 2, 3, 4, 5, 6})
    assert set(numbers[9:]) < {7, 8, 9}


@pytest.mark.parametrize("difficulty", [None, "easy", "medium", "hard"])
@pytest.mark.parametrize("size", [2, 3])
def test_a_deck_that_starts_over_does_not_begin_with_the_card_just_played(size, difficulty):
    numbers = changes(30, deck=f"words-{size}", difficulty=difficulty)
    assert all(one != following for one, following in pairwise(numbers))


@pytest.mark.parametrize("difficulty", [None, "easy", "medium", "hard"])
def test_a_deck_of_one_card_can_be_played_again(difficulty):
    assert rematches(2, deck="words-1", difficulty=difficulty) == [1, 1]


def test_a_card_that_was_changed_or_aborted_counts_as_used():
    table = WordTable(begin=False)
    table.send(GUIDE, "change_card")
    table.host("abort")
    table.host("start")
    assert number(table) == 3


def test_used_cards_are_remembered_through_a_change_of_deck():
    table = WordTable()
    for deck, expected in (("words-9", 1), (None, 2)):
        table.host("abort")
        table.host("set_options", options={"deck": deck})
        table.host("start")
        assert number(table) == expected


def test_a_rematch_rotates_the_guide_and_an_abort_does_not():
    table, guides = WordTable(sides=[None, "guide", None]), []
    for _ in range(3):
        table.lose()
        table.rematch()
        guides.append(table.public.guide)
    table.host("abort")
    table.host("start")
    assert [*guides, table.public.guide] == ["p3", "p1", "p2", "p2"]


@pytest.mark.parametrize("when", ["before the rematch", "after the rematch"])
@pytest.mark.parametrize(
    ("leavers", "next_guide"), [(["p2"], "p3"), (["p2", "p3"], "p4"), (["p1", "p2"], "p3")]
)
def test_the_guides_role_passes_to_the_next_who_is_present(when, leavers, next_guide):
    table = WordTable(5)
    table.lose()
    if when == "after the rematch":
        table.host("rematch")
    for player in leavers:
        table.leave(player)
    if when == "before the rematch":
        table.host("rematch")
    table.host("start")
    assert table.public.guide == next_guide
