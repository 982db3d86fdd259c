"""How likely a Clue is to be true of each word under a Hint."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from parlour_sdk._language.embedding import Model, ModelSource
from parlour_sdk._language.english import (
    NEGATION,
    is_filler,
    is_negative,
    slips,
    spell_emoji,
    stem,
    words,
)
from parlour_sdk.games.master_word.practice.comparisons import comparison
from parlour_sdk.games.master_word.practice.evidence import likelihoods
from parlour_sdk.games.master_word.practice.facts import (
    Thing,
    Topic,
    topics,
    wordings,
)

# From 0 to 1 for each word, or None where the Clue is not understood.
Verdicts = Mapping[Thing, float | None]

_YES, _NO = 0.95, 0.05
_NEGATING_AFFIX = re.compile(r"\b(?:un(\w{4,})|(\w{3,})(?:less|[- ]free))\b")
_ABOUT_SPELLING = re.compile(r"\b(?:(?:starts?|begins?|ends?) with (?:an? )?\w\b|rhymes with)")
_COMPARING_WORDS = "than bigger smaller larger heavier lighter taller shorter longer faster slower"


@lru_cache(maxsize=8192)
def _judge(clue: str, topic: Topic, model: Model | None) -> Verdicts:
    return _statement(corrected(clue, model), topic, model)


def judge(clue: str, topic: Topic, source: ModelSource | None) -> Verdicts:
    """A Clue in the bots' own words is settled without loading the model."""
    return _stated(clue, topic) or _judge(clue, topic, source.get() if source else None)


@lru_cache(maxsize=8192)
def _stated(clue: str, topic: Topic) -> Verdicts | None:
    fitting = topic.stated(clue)
    if fitting is None or clue.casefold() not in _own_clues():
        return None
    return {thing: _YES if thing in fitting else _NO for thing in topic.things}


@cache
def _own_clues() -> frozenset[str]:
    asked = (question for topic in topics() for question in topic.questions)
    return frozenset(
        phrase.casefold() for phrase in (*asked, *(each.phrases[0] for each in wordings().values()))
    )


def _statement(clue: str, topic: Topic, model: Model | None) -> Verdicts:
    """Takes `not`, `or`, `and` and comparisons apart, and judges the plain ideas in them."""
    if _ABOUT_SPELLING.search(clue) or not words(clue):
        return dict.fromkeys(topic.things)
    if topic.stated(clue) is not None:
        return _idea(clue, topic, model)
    if len(parts := re.split(r",| but | and (?=not |no |\w+n't )", clue)) > 1:
        return _joined(parts, topic, model, either=False)
    if too := re.search(r"\btoo \w+ to (.+)", clue):
        return _negated(_statement(f"you can {too[1]}", topic, model))
    # In "You would be lost without it", nothing is denied.
    if is_negative(re.sub(r"without (it|one|them)\b", "", clue)):
        return _negated(_statement(NEGATION.sub(" ", clue), topic, model))
    if test := comparison(clue):
        passes = {thing: test(thing) for thing in topic.things}
        return {thing: None if ok is None else _YES if ok else _NO for thing, ok in passes.items()}
    if than := re.fullmatch(r"(.*?)(?:(more|less) (\w+)|(\w+?)(i)?er) than .+", clue):
        # "More dangerous than a cow" has no measure, and mostly means "dangerous".
        plain = _idea(than[1] + (than[3] or than[4] + "y" * bool(than[5])), topic, model)
        return _negated(plain) if than[2] == "less" else plain
    if len(parts := re.split(r"(?<! in)(?<! on) n?or |(?<!\d)/", clue)) > 1:
        return _joined(parts, topic, model, either=True)
    parts = clue.split(" and ")
    if len(parts) > 1 and all(topic.stated(part) is not None for part in parts):
        return _joined(parts, topic, model, either=False)
    bare = _NEGATING_AFFIX.sub(r"\1\2", clue)
    if bare != clue and topic.stated(bare) is not None:
        return _negated(_idea(bare, topic, model))
    return _idea(clue, topic, model)


def _negated(verdicts: Verdicts) -> Verdicts:
    return {thing: None if odds is None else 1 - odds for thing, odds in verdicts.items()}


def _joined(parts: Iterable[str], topic: Topic, model: Model | None, *, either: bool) -> Verdicts:
    judged = [_statement(part.strip(), topic, model) for part in parts if words(part)]
    pick = max if either else min
    return {
        thing: pick((odds for each in judged if (odds := each[thing]) is not None), default=None)
        for thing in topic.things
    }


def _idea(clue: str, topic: Topic, model: Model | None) -> Verdicts:
    stated = topic.stated(clue)
    if stated is not None and model is None:
        return {thing: _YES if thing in stated else _NO for thing in topic.things}
    return likelihoods(clue, topic, model) | dict.fromkeys(stated or (), _YES)


def corrected(clue: str, model: Model | None) -> str:
    """In lower case, with emoji spelt out and typos corrected."""

    def mend(match: re.Match[str]) -> str:
        word = match[0]
        if stem(word) in _known_stems() or is_filler(word) or NEGATION.fullmatch(word):
            return word
        # Without the model's list of words, a short one is too easily taken for another.
        if model.knows(word) if model else len(word) < 5:
            return word
        alike = (slip for slip in slips(word) if slip[0] == word[0])
        return next((slip for slip in alike if slip in _known_words()), word)

    plain = spell_emoji(clue).casefold().replace("’", "'").strip(" .!?")
    plain = re.sub(r"(?<=\wer) then\b", " than", plain)
    return re.sub(r"\b[a-z]{4,20}\b(?!')", mend, plain)


@cache
def _known_words() -> frozenset[str]:
    things = [thing for topic in topics() for thing in topic.things]
    phrases = {text for thing in things for text in (*thing.names, *thing.facts)}
    phrases.update(phrase for wording in wordings().values() for phrase in wording.phrases)
    return frozenset(words(" ".join([*phrases, _COMPARING_WORDS])))


@cache
def _known_stems() -> frozenset[str]:
    return frozenset(map(stem, _known_words()))
