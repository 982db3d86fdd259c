"""What the docs say of the built-in words and Inspirations."""

from collections import Counter
from difflib import SequenceMatcher
from importlib.resources import files

import msgspec

from parlour_server.rules.cards import Inspiration, WordCard
from parlour_server.rules.clues import broken_rule
from parlour_server.rules.text import contains_any, word_key
from tests.decks.files import read_deck

WORDS_FILE = (files("parlour_server") / "games/master_word/cards/words.json").read_bytes()
INSPIRATIONS_FILE = (files("parlour_server") / "games/muse/cards/inspirations.json").read_bytes()
WORDS = msgspec.json.decode(WORDS_FILE, type=list[WordCard])
INSPIRATIONS = msgspec.json.decode(INSPIRATIONS_FILE, type=list[Inspiration])


def forms(card):
    return [card.word, *card.aliases]


def answers(card):
    return [*forms(card), *card.synonyms]


def test_there_are_300_words_and_the_first_is_tiger():
    assert len(WORDS) == 300
    assert (WORDS[0].hint, WORDS[0].word) == ("Animal", "Tiger")


def test_each_difficulty_has_four_cards_of_each_of_25_hints():
    for start in (0, 100, 200):
        hints = Counter(card.hint for card in WORDS[start : start + 100])
        assert hints == dict.fromkeys({card.hint for card in WORDS}, 4)
        assert len(hints) == 25


def test_no_word_alias_or_synonym_comes_twice():
    keys = Counter(word_key(form) for card in WORDS for form in answers(card))
    assert [key for key, count in keys.items() if count > 1] == []


def test_no_hint_contains_its_word():
    for card in WORDS:
        assert not any(word_key(form) in word_key(card.hint) for form in answers(card)), card


def test_no_synonym_loses_as_a_clue():
    assert [s for card in WORDS for s in card.synonyms if contains_any(s, forms(card))] == []


def test_an_alias_holds_its_word_or_is_spelt_much_like_it():
    for card in WORDS:
        word = word_key(card.word)
        for alias in map(word_key, card.aliases):
            assert word in alias or SequenceMatcher(None, alias, word).ratio() >= 0.6, card


def test_natural_clues_are_safe_for_tiger():
    for clue in ("Lion", "Big cat", "Feline", "Panther", "Spots/stripes", "Predator", "Jungle"):
        assert not contains_any(clue, forms(WORDS[0]))


def test_24_of_the_30_inspirations_are_typed_and_11_are_checked():
    assert Counter(card.form for card in INSPIRATIONS) == {"typed": 24, "performed": 6}
    assert sum(card.rule is not None for card in INSPIRATIONS) == 11


def test_each_typed_inspiration_has_an_example_that_obeys_it():
    for card in INSPIRATIONS:
        assert (card.example is not None) == (card.form == "typed")
        assert card.rule is None or broken_rule(card.rule, card.example) is None


def test_both_decks_pass_the_checks_of_an_upload_with_nothing_lost():
    words, inspirations = (
        read_deck(WORDS_FILE, "words"),
        read_deck(INSPIRATIONS_FILE, "inspirations"),
    )
    assert words.cards == WORDS
    assert (inspirations.cards, words.warnings, inspirations.warnings) == (INSPIRATIONS, [], [])
