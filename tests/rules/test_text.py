"""Master Word's rulings on comparing words."""

import csv
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour_server.rules import spelling_key
from parlour_server.rules.plain_text import is_visible, name_key, word_key
from parlour_server.rules.text import contains_any, equals_any, mentions_any

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)
TRICKY = "aAnthe -'’´¨.ßİıøかカｶﾞ゙虎й\u0301\u200b\u200d\ufe0f🐯👩🇫🇷#1\u20e3↮\u1fef"
texts = st.text(max_size=20) | st.text(TRICKY, max_size=12)
latin = st.text("bcdfgé", min_size=1, max_size=8)


with (Path(__file__).parent / "comparisons.tsv").open(encoding="utf-8") as file:
    # The right results are model-labelled.
    CASES = list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]
COMPARISONS = {"solution": equals_any, "clue": contains_any, "question": mentions_any}
FOUND = {"win": True, "lose": True, "refused": True, "miss": False, "safe": False}


@pytest.mark.parametrize(("word", "move", "text", "right"), CASES)
def test_each_listed_comparison_has_its_right_result(word, move, text, right):
    for form in ("NFC", "NFD"):
        assert COMPARISONS[move](unicodedata.normalize(form, text), [word]) is FOUND[right]


@pytest.mark.parametrize(
    "different",
    ["Dừa Dứa Dưa Dua", "C C++ C# C+", "Maße Masse", "kır kir", "1.5 15", "все всё", "はし ハシ"],
)
def test_different_words_have_different_spelling_keys(different):
    assert len(set(map(spelling_key, different.split()))) == len(different.split())


@pytest.mark.parametrize(
    "pair", [("The Ice-cream!", "ice cream"), ("Hòa", "HOÀ"), ("Ｃ＃", "c#"), ("?!", "&")]
)
def test_two_ways_to_type_a_word_have_one_spelling_key(pair):
    assert spelling_key(pair[0]) == spelling_key(pair[1])


def same(one, other):
    assert equals_any(one, [other]) == equals_any(other, [one])
    return equals_any(one, [other])


@pytest.mark.parametrize(
    "pair", [("TIGER", "tiger"), ("STRASSE", "Straße"), ("İSTANBUL", "istanbul"), ("ΟΔΟΣ", "οδος")]
)
def test_letter_case_is_ignored(pair):
    assert same(*pair)


@pytest.mark.parametrize(
    "pair", [("Ｔｉｇｅｒ", "Tiger"), ("ﬁsh", "fish"), ("ｶﾞﾗｽ", "ガラス"), ("か\u3099", "が")]
)
def test_unicode_form_is_ignored(pair):
    assert same(*pair)


@pytest.mark.parametrize(
    "pair", [("Crème brûlée", "creme brulee"), ("Łódź", "lodz"), ("Phở", "pho"), ("Œuf", "oeuf")]
)
def test_accents_on_latin_letters_are_ignored(pair):
    assert same(*pair)


@pytest.mark.parametrize("pair", [("かき", "かぎ"), ("мой", "мои"), ("कल", "काल"), ("ปา", "ป่า")])
def test_a_mark_that_makes_another_letter_is_not_an_accent(pair):
    assert not same(*pair)
    assert not mentions_any(pair[1], [pair[0]])


@pytest.mark.parametrize(
    "typed", ["Tiger!", "¿tiger?", "“Tiger”", "tiger~", "<tiger>", "tiger¨", "`tiger`", "tiger。"]
)
def test_punctuation_is_ignored(typed):
    assert same(typed, "Tiger")


def test_an_okina_is_punctuation_and_a_plus_is_not():
    assert same("Hawaiʻi", "Hawaii")
    assert not same("C++", "C")


@pytest.mark.parametrize("typed", ["ice-cream", "icecream", " ice\u00a0 cream ", "ice\u200bcream"])
def test_spacing_is_ignored(typed):
    assert same(typed, "Ice cream")


@pytest.mark.parametrize(
    "pair",
    [("a tiger", "Tiger"), ("An owl", "the owl"), ("Beatles", "The Beatles"), ("the", "The")],
)
def test_a_leading_english_article_is_ignored(pair):
    assert same(*pair)


def test_a_leading_letter_is_not_an_article():
    assert same("a frame", "A-frame")
    assert not same("frame", "A-frame")
    assert not contains_any("I use it", ["A.I."])
    assert not same("Theme", "me")


def test_a_cards_other_forms_count_as_the_word():
    assert equals_any("mice", ["Mouse", "Mice"])
    assert contains_any("three blind mice", ["Mouse", "Mice"])
    assert not equals_any("mice", ["Mouse"])


def test_a_solution_that_only_contains_the_word_does_not_equal_it():
    assert not equals_any("tiger or lion", ["Tiger"])


@pytest.mark.parametrize("word", ["?!", "...", " ", "\u200b", "¨", "~~"])
def test_a_word_with_nothing_left_has_no_key_and_matches_nothing(word):
    assert word_key(word) == ""
    assert not equals_any(word, [word])
    assert not contains_any("anything ?!", [word])


def test_emoji_are_compared_as_they_are():
    assert same("🐯", "🐯")
    assert same("❤️", "❤")
    assert not same("🐯", "🐅")
    assert not same("👍🏽", "👍")
    assert contains_any("big🐯!", ["🐯"])
    assert not contains_any("👩‍🚀", ["🚀"])
    assert not contains_any("🇩🇪🇸🇪", ["🇪🇸"])


@pytest.mark.parametrize(
    ("clue", "word", "loses"),
    [
        ("bigger than a tiger", "Tiger", True),
        ("a tiger's tail", "Tiger", True),
        ("tiger-like", "Tiger", True),
        ("likes icecream a lot", "Ice cream", True),
        ("большой тигр", "Тигр", True),
        ("category", "Cat", False),
        ("bobcat", "Cat", False),
        ("can't swim", "Can", False),
        ("ice and cream", "Ice cream", False),
    ],
)
def test_a_clue_loses_when_it_contains_the_word_as_whole_words(clue, word, loses):
    assert contains_any(clue, [word]) == loses


@pytest.mark.parametrize(("clue", "word"), [("熊猫", "猫"), ("大きい 虎", "虎"), ("แมวน้ำ", "แมว")])
def test_in_scripts_without_spaces_only_an_equal_clue_loses(clue, word):
    assert not contains_any(clue, [word])
    assert contains_any(word + "!", [word])


def test_a_guides_question_may_not_hold_the_word_in_any_script():
    assert mentions_any("Like a TIGER?", ["Tiger"])
    assert mentions_any("是老虎吗", ["老虎"])
    assert not mentions_any("Which category?", ["Cat"])


@pytest.mark.parametrize("text", ["", " \t", "\u200b\u2060", "\u3164", "\u2800", "\u0301"])
def test_blank_looking_text_is_not_visible(text):
    assert not is_visible(text)
    assert is_visible(text + ".")


def test_names_differ_by_accent_but_not_by_case_or_spacing():
    assert name_key(" BO\u200b  b ") == name_key("bo B")
    assert name_key("René") != name_key("Rene")


@seeded
@given(texts)
def test_any_playable_text_is_itself_in_either_unicode_form(text):
    apart = unicodedata.normalize("NFD", text)
    assert word_key(apart) == word_key(text)
    assert spelling_key(apart) == spelling_key(text)
    for compare in (equals_any, contains_any, mentions_any):
        assert not spelling_key(text) or compare(apart, [text])


@seeded
@given(texts, texts)
def test_what_equals_a_word_also_contains_it(one, other):
    assert contains_any(one, [other]) or not same(one, other)


@seeded
@given(texts, latin, texts)
def test_a_word_between_spaces_is_found_whatever_surrounds_it(before, word, after):
    assert contains_any(f"{before} {word.upper()} {after}", [word])


@pytest.mark.parametrize(
    ("clue", "word", "loses"),
    [
        ("It is land", "Island", False),
        ("Water, fall or spring", "Waterfall", False),
        ("It's pine scented", "Spine", False),
        ("we'll see", "Well", False),
        ("have a go at it", "Goat", False),
        ("is land", "Island", True),
        ("a big water fall", "Waterfall", False),
        ("an ice cream cone", "Icecream", False),
        ("like Puss in Boots, but taller", "Puss in Boots", True),
        ("not Monsters, Inc. again", "Monsters, Inc.", True),
        ("like Stand by Me", "Stand by Me", True),
    ],
)
def test_neighbouring_words_are_not_joined_into_the_word(clue, word, loses):
    assert contains_any(clue, [word]) is loses


plain = st.text(st.characters(codec="ascii"), max_size=12) | st.lists(
    st.sampled_from([*"aAnNt'` ,.-+_1&#$", "and", "the ", " n "]), max_size=6
).map("".join)


@seeded
@given(plain, plain)
def test_the_quick_ways_for_ascii_agree_with_the_general_ones(text, form):
    general = f"{text}\u00ad"  # A soft hyphen is invisible, and no ASCII.
    assert word_key(text) == word_key(general)
    assert spelling_key(text) == spelling_key(general)
    assert is_visible(text) == is_visible(general)
    for sought in (form, text[1:], text[:3], text.replace("&", "and")):
        for compare in (equals_any, contains_any, mentions_any):
            assert compare(text, [sought]) == compare(general, [sought])
