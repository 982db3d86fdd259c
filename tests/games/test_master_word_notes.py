"""A card's word may carry a note in brackets, or alternatives."""

import pytest

from tests.games.tables import WordTable


def after(kind, text, word, *aliases):
    table = WordTable.with_card(word, *aliases)
    getattr(table, kind)(table.waiting_for[0], text)
    return table.result and table.result[1]


@pytest.mark.parametrize(
    ("word", "bare"),
    [
        ("Mercury (planet)", "mercury"),
        ("(to) run", "run"),
        ("Bat [animal / sport]", "bat"),
        ("水星（行星）", "水星"),
    ],
)
def test_the_word_without_its_note_counts_as_the_word(word, bare):
    assert after("solution", bare, word) == after("solution", word, word) == "solved"
    assert after("clue", bare, word) == "word_on_clue"


@pytest.mark.parametrize(
    ("word", "alternative"),
    [
        ("Sofa / Couch", "sofa"),
        ("Sofa/Couch (furniture)", "couch"),
        ("Doughnut, Donut", "donut"),
        ("Soda, soft drink", "soft drink"),
        ("le canapé, le sofa", "sofa"),
        ("TV; Television", "tv"),
        ("沙发/长椅", "长椅"),
    ],
)
def test_each_alternative_counts_as_a_synonym(word, alternative):
    assert after("solution", alternative, word) == "solved"
    assert after("clue", alternative, word) is None


@pytest.mark.parametrize(
    ("word", "part"),
    [
        ("Mercury (planet)", "planet"),
        ("Bat [animal / sport]", "sport"),
        ("AC/DC", "ac"),
        ("24/7", "24"),
        ("I, Robot", "robot"),
        ("Monsters, Inc.", "inc"),
        ("The Good, the Bad and the Ugly", "the good"),
        ("Crouching Tiger, Hidden Dragon", "hidden dragon"),
    ],
)
def test_a_note_or_a_part_of_a_title_neither_wins_nor_loses(word, part):
    assert after("solution", part, word) is after("clue", part, word) is None


def test_an_alias_may_carry_a_note_too():
    assert after("clue", "some mice", "Mouse", "Mice (plural)") == "word_on_clue"
