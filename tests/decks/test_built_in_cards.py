"""What the docs say of the built-in words and Inspirations."""

from collections import Counter
from difflib import SequenceMatcher

import msgspec
import pytest

from parlour_sdk import Client
from parlour_server.rules.clues import broken_rule
from parlour_server.rules.plain_text import word_key
from parlour_server.rules.text import contains_any
from parlour_server.sessions.catalog import Catalog
from tests.decks.files import read_deck

DECKS = {deck.id: deck for deck in Catalog.installed().decks}
ENGLISH = DECKS["parlour-words"].cards


@pytest.fixture(params=["", "-fr", "-es"])
def suffix(request):
    return request.param


@pytest.fixture
def words(suffix):
    return list(DECKS[f"parlour-words{suffix}"].cards)


@pytest.fixture
def inspirations(suffix):
    return list(DECKS[f"parlour-inspirations{suffix}"].cards)


def forms(card):
    return [card.word, *card.aliases]


def answers(card):
    return [*forms(card), *card.synonyms]


def test_there_are_300_words_and_the_first_in_english_is_tiger(words):
    assert len(words) == 300
    assert (ENGLISH[0].hint, ENGLISH[0].word) == ("Animal", "Tiger")


def test_each_difficulty_has_four_cards_of_each_of_25_hints(words):
    for start in (0, 100, 200):
        hints = Counter(card.hint for card in words[start : start + 100])
        assert hints == dict.fromkeys({card.hint for card in words}, 4)
        assert len(hints) == 25


def test_no_word_alias_or_synonym_comes_twice(words):
    keys = Counter(word_key(form) for card in words for form in answers(card))
    assert [key for key, count in keys.items() if count > 1] == []


def test_no_hint_contains_its_word(words):
    for card in words:
        assert not any(word_key(form) in word_key(card.hint) for form in answers(card)), card


def test_no_synonym_loses_as_a_clue(words):
    assert [s for card in words for s in card.synonyms if contains_any(s, forms(card))] == []


def test_an_alias_holds_its_word_or_is_spelt_much_like_it(words):
    for card in words:
        word = word_key(card.word)
        for alias in map(word_key, card.aliases):
            assert word in alias or SequenceMatcher(None, alias, word).ratio() >= 0.6, card


def test_natural_clues_are_safe_for_tiger():
    for clue in ("Lion", "Big cat", "Feline", "Panther", "Spots/stripes", "Predator", "Jungle"):
        assert not contains_any(clue, forms(ENGLISH[0]))


def test_24_of_the_30_inspirations_are_typed_and_11_are_checked(inspirations):
    assert Counter(card.form for card in inspirations) == {"typed": 24, "performed": 6}
    assert sum(card.rule is not None for card in inspirations) == 11


def test_each_typed_inspiration_has_an_example_that_obeys_it(inspirations):
    for card in inspirations:
        assert (card.example is not None) == (card.form == "typed")
        assert card.rule is None or broken_rule(card.rule, card.example) is None


def test_both_decks_pass_the_checks_of_an_upload_with_nothing_lost(words, inspirations):
    for cards, kind in ((words, "words"), (inspirations, "inspirations")):
        read = read_deck(msgspec.json.encode(cards), kind)
        assert (read.cards, read.warnings) == (cards, [])


@pytest.mark.parametrize(("language", "solution"), [("fr", "le matou"), ("es", "los perros")])
def test_a_deck_in_another_language_is_listed_and_can_be_won(language, solution):
    with Client.local() as client:
        listed = {deck.id for deck in client.decks() if deck.language == language and deck.title}
        assert listed == {f"parlour-words-{language}", f"parlour-inspirations-{language}"}
        deck = f"parlour-words-{language}"
        guide = client.master_word.create("Al", side="guide", deck=deck, first_card=1)
        seekers = [client.master_word.join(guide.code, name) for name in ("Bo", "Cy")]
        guide.start()
        guide.begin()
        for seeker in seekers * 2:
            seeker.pass_()
        guide.tokens(0)
        assert seekers[0].solution(solution).result.won
