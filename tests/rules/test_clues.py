"""The Inspirations that a machine checks."""

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour_server.rules.cards import ClueRule
from parlour_server.rules.clues import broken_rule

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)
EMOJI = ["🌙", "👨‍👩‍👧‍👦", "👍🏽", "🇫🇷", "🇯🇵", "1️⃣", "#️⃣", "❤️", "❤", "🏳️‍🌈", "🏴󠁧󠁢󠁷󠁬󠁳󠁿"]


def counts(kind, clue):
    return [n for n in range(1, 13) if broken_rule(ClueRule(kind, n), clue) is None]


@pytest.mark.parametrize(
    ("clue", "fair"),
    [
        ("  moon! ", [1]),
        ("deep\u00a0sleep", [2]),
        ("Quoi ? Rien !", [2]),
        ("wait — what", [2]),
        ("ice-cream", [1, 2]),
        ("l’eau", [1, 2]),
        ("rock & roll", [2, 3]),
        ("नमस्ते दुनिया", [2]),
        ("می\u200cخواهم", [1]),
        ("月が綺麗", [1, 2, 3, 4]),
        ("月\u3000海", [2]),
        ("ทะเล", [1, 2, 3, 4]),
        ("🌙", [1]),
        ("whale,night/sky", [3]),
        ("🐳 🌙 whale", [3]),
        ("1,000", [1, 2]),
        ("...", []),
    ],
)
def test_words_are_counted_in_every_fair_way(clue, fair):
    assert counts("words", clue) == fair


@pytest.mark.parametrize(
    ("clue", "fair"),
    [
        ("Hush!", [4]),
        ("cafe\u0301", [4]),
        ("don't", [4]),
        ("donʼt", [4]),
        ("go on", [4]),
        ("R2-D2", [4]),
        (" 🏻", [1]),
        ("луна", [4]),
        ("月光", [2]),
        ("한글", [2, 3, 4, 5, 6]),
        ("पानी", [2, 3, 4]),
        ("👨‍👩‍👧‍👦", [1]),
    ],
)
def test_letters_are_what_a_reader_sees(clue, fair):
    assert counts("letters", clue) == fair


def test_a_limit_takes_anything_up_to_it():
    assert counts("max_words", "one two three")[0] == 3
    assert counts("max_letters", "Oh!") == list(range(2, 13))


@pytest.mark.parametrize(
    "clue",
    [
        *["7", "007", "-40", "−3", "3.14", ".5", "1,000,000", "1 000", "1\u202f000,5", "1'000"],
        *[
            "1/2",
            "½",
            "50%",
            "42!",
            "6e23",
            "٤٢",
            "\u200f١٬٠٠٠",
            "४२",
            "４２",
            "๔๒",
            "三百",
            "两千",
        ],
        *["Ⅻ", "4️⃣2️⃣", "🔟", "1,00,000"],
    ],
)
def test_a_number_may_be_in_the_numerals_of_any_script(clue):
    assert broken_rule(ClueRule("number", None), clue) is None


@pytest.mark.parametrize(
    "clue", ["seven", "7 whales", "-", "1,,2", "月", "🌙", "MIX", "1 2 3", "7, 8", "12 34"]
)
def test_words_and_lists_are_not_a_number(clue):
    assert "in digits" in broken_rule(ClueRule("number", None), clue)


@pytest.mark.parametrize("clue", ["moon", "🌙 moon", "1", "#", ":)", "🌙!", "\u200d"])
def test_an_emoji_clue_holds_nothing_else(clue):
    assert "nothing else" in broken_rule(ClueRule("emoji", None), clue)


def test_a_refusal_says_what_is_wanted_and_what_was_counted():
    assert broken_rule(ClueRule("words", 1), "a b c") == (
        "The clue must have exactly 1 word, and this one has 3."
    )
    assert broken_rule(ClueRule("emoji", 3), "🌙" * 4) == (
        "The clue must be 1 to 3 emoji, and this one has 4."
    )


@seeded
@given(st.lists(st.sampled_from(EMOJI), min_size=1, max_size=6), st.sampled_from(["", " "]))
def test_a_family_a_flag_or_a_keycap_is_one_emoji(emoji, gap):
    assert counts("emoji", gap.join(emoji))[0] == len(emoji)


@seeded
@given(
    st.lists(st.text(st.characters(categories=["Lu", "Ll"]), min_size=1), min_size=1, max_size=9)
)
def test_words_of_any_alphabet_are_counted_by_their_spaces(words):
    assert counts("words", " ".join(words)) == [len(words)]


@seeded
@given(
    st.sampled_from(["words", "max_words", "letters", "max_letters", "number", "emoji"]),
    st.integers(1, 5),
    st.text(max_size=12) | st.text("aé한が1 -'½🌙↮\u0301\u200d\u20e3", max_size=8),
)
def test_the_verdict_does_not_depend_on_unicode_form_or_outer_spaces(kind, count, clue):
    rule = ClueRule(kind, count)
    assert broken_rule(rule, clue) == broken_rule(rule, f" {unicodedata.normalize('NFD', clue)} ")
