"""What the bots know, held to the cards and the rules' own checks."""

from random import Random

import jsonschema
import msgspec
import pytest

from parlour_sdk import models
from parlour_sdk.bots import _facts, _muse, _muse_clues, _random
from parlour_server.games.master_word import MasterWord
from parlour_server.games.muse import Muse
from parlour_server.rules.cards import MAX_CLUE_LENGTH
from parlour_server.rules.clues import broken_rule
from parlour_server.rules.text import contains_any

(WORDS,) = (deck.cards for deck in MasterWord().built_in_decks())
PICTURES, INSPIRATIONS = (deck.cards for deck in Muse().built_in_decks())


def picture(description):
    return models.Picture(description, "https://example.invalid/a.png", description)


def test_the_bots_know_every_built_in_word():
    known = {(topic.hint, word) for topic in _facts.topics() for word in topic.words}
    assert {(card.hint, card.word) for card in WORDS} - known == set()


def test_the_facts_tell_the_words_of_a_hint_apart():
    for topic in _facts.topics():
        answers = {tuple(topic.holds(fact.clue, w) for fact in topic.facts) for w in topic.words}
        assert len(answers) == len(topic.words), topic.hint
        for fact in topic.facts:
            assert fact.true_of < set(topic.words) and all(fact.wordings), fact


def test_no_bots_clue_shows_a_word():
    fouls = [
        (card.word, fact.clue)
        for card in WORDS
        if (topic := _facts.topic(card.hint))
        for fact in topic.facts
        if contains_any(fact.clue, [card.word, *card.aliases])
    ]
    assert fouls == []


@pytest.mark.parametrize(
    ("clue", "verdict"),
    [
        ("mammals", True),
        ("It has STRIPES!", True),
        ("Lays eggs", False),
        ("not a mammal", False),
        ("doesn't jump", True),
        ("Shere Khan", None),
    ],
)
def test_the_guide_reads_a_persons_clue_about_a_tiger(clue, verdict):
    assert _facts.topic("animal").holds(clue, "Tiger") is verdict


def test_every_clue_of_the_muse_obeys_its_inspiration():
    odd = ["", "?!", "鯨が空を泳ぐ", "A 7", "a " + "x" * 500, "The ox", "An İİİİ ﬁsh"]
    for description in [card.description for card in PICTURES] + odd:
        for card in INSPIRATIONS:
            inspiration = msgspec.convert(msgspec.to_builtins(card), models.Inspiration)
            clue = _muse_clues.clue_for(picture(description), inspiration)
            if clue is not None:
                assert 0 < len(clue) <= MAX_CLUE_LENGTH
                assert not (card.rule and broken_rule(card.rule, clue)), (card.text, clue)


@pytest.mark.parametrize(("clue", "place"), [("WHALES", 0), ("🦉", 1), ("Tea, anyone?", 2)])
def test_an_artist_finds_the_picture_that_a_clue_names(clue, place):
    table = [picture(f"{thing} in the sky.") for thing in ("A whale", "An owl", "A teacup")]
    assert {_muse.likeliest(clue, table, Random(seed)) for seed in range(9)} == {table[place]}


@pytest.mark.parametrize(
    "schema",
    [
        {"const": 3},
        {"type": "string", "minLength": 12},
        {"type": "string", "maxLength": 2},
        {"type": "integer", "maximum": -4},
        {"type": "integer", "exclusiveMinimum": 2, "exclusiveMaximum": 4},
        {"type": "number", "minimum": 0.2, "maximum": 0.3},
        {"type": ["boolean", "null"]},
        {"anyOf": [{"type": "integer", "minimum": 50}, {"type": "null"}]},
        {"type": "array", "items": {"enum": list("abc")}, "minItems": 3, "uniqueItems": True},
        {"type": "array", "prefixItems": [{"type": "integer"}, {"type": "string"}], "minItems": 2},
        {"type": "object", "properties": {"x": {"type": "integer"}}, "required": ["x"]},
    ],
)
def test_the_random_player_fills_in_fields_that_a_plugin_may_offer(schema):
    for seed in range(5):
        jsonschema.validate(_random._value(schema, Random(seed)), schema)
