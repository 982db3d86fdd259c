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
        ("1,000", [1]),
        ("3.14", [1]),
        ("12:30", [1]),
        ("don't", [1]),
        ("donʼt", [1]),
        ("She's gone, he’s sad", [4]),
        ("shouldn't've", [1]),
        ("five o'clock", [2]),
        ("'tis the dogs' day", [4]),
        ("Hawaiʻi", [1]),
        ("сім'я", [1]),
        ("İstanbul'da", [1]),
        ("aujourd'hui", [1]),
        ("dell'acqua", [1, 2]),
        ("rock'n'roll", [1, 2, 3]),
        ("mother-in-law", [1, 2, 3]),
        ("jack-in-the-box", [1, 2, 3, 4]),
        ("will-o'-the-wisp", [1, 2, 3, 4]),
        ("big-red-dog-on-the-moon", [6]),
        ("big‑red‑angry‑dog", [4]),
        ("big'red'angry'dog", [4]),
        ("big_red_dog", [3]),
        ("big.red.dog", [3]),
        ("big+red+dog", [3, 4, 5]),
        ("big\u2800red\u3164dog", [3]),
        ("wait—what...no", [3]),
        ("U.S.A.", [1]),
        ("Ph.D.", [1, 2]),
        ("R&B", [1, 2, 3]),
        ("AC/DC", [1, 2]),
        ("LEGO®", [1]),
        ("col·legi", [1]),
        ('צה"ל', [1]),
        ("ג׳ירפה", [1]),
        ("ինչո՞ւ", [1]),
        ("كتـــاب", [1]),
        ("ሰላም፡ዓለም", [2]),
        ("བོད་སྐད་", [1, 2, 3, 4]),
        ("Tシャツ", [1, 2, 3, 4]),
        ("中华人民共和国", [1, 2, 3, 4, 5, 6, 7]),
        ("我今天晚上想去海边看月亮", list(range(2, 13))),
        ("月、海。空", [3]),
        ("🌙🌊🐳🔥😴", [5]),
        ("red🐳whale", [3]),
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
        (" 🏻", []),
        ("1234", []),
        ("Hush 🌙", [4]),
        ("Hush🌙🌊", []),
        ("🌙🌊🐳🔥", []),
        ("がっこう", [4]),
        ("כֶּלֶב", [3]),
        ("قِطّ", [2]),
        ("كتـــاب", [4]),
        ("луна", [4]),
        ("月光", [2]),
        ("한글", [2, 3, 4, 5, 6]),
        ("पानी", [2, 3, 4]),
        ("👨‍👩‍👧‍👦", []),
    ],
)
def test_letters_are_what_a_reader_sees(clue, fair):
    assert counts("letters", clue) == fair


def test_a_limit_takes_anything_up_to_it():
    assert counts("max_words", "one two three")[0] == 3
    assert counts("max_letters", "Oh!") == list(range(2, 13))
    assert counts("max_letters", "1234")[0] == 4
    assert counts("max_letters", "🌙") == []


def test_a_joiner_does_not_make_one_emoji_of_any_three():
    assert counts("emoji", "🌙\u200d🌊\u200d🐳")[0] == 3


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
        *["Ⅻ", "4️⃣2️⃣", "🔟", "1,00,000", "1.000.000,25", "1 1/2", "3,2", "12:30", "1,0000,0000"],
    ],
)
def test_a_number_may_be_in_the_numerals_of_any_script(clue):
    assert broken_rule(ClueRule("number", None), clue) is None


@pytest.mark.parametrize(
    "clue",
    [
        *["seven", "7 whales", "-", "1,,2", "月", "🌙", "MIX", "1 2 3", "7, 8", "12 34", "3,2,1"],
        *["1.2.3", "10,20,30", "1/2/3", "1:2:3", "1_2_3", "3·2·1", "1,2.3", "1,000,5", "٣٬٢٬١"],
        *["３，２，１", "25.12.2024", "1-2-3"],
    ],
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
