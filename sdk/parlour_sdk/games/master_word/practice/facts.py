"""What the Master Word bots know, read from `knowledge/`. Its README.md gives the format."""

import re
import threading
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property

from parlour_sdk._language.english import (
    Phrases,
    is_negative,
    knowledge_lines,
    stems,
    wording,
    words,
)

_NAMES_AND_MEASURES = re.compile(r"(.+?)((?: [\d.x]+(?:m|kg|kph|ad))*)")
_AGES = {"ancient": 1.0, "old": 1650.0, "modern": 1950.0}
_WORDING = re.compile(r"(.+?)(?: \((so|unless) (.+)\))?: (.+)")
_reading_topics = threading.Lock()


@dataclass(frozen=True)
class Wording:
    """The ways to say one fact. A Seeker uses the first."""

    phrases: tuple[str, ...]
    implies: tuple[str, ...]
    unless: str | None


@dataclass(frozen=True, eq=False)
class Thing:
    """`measures` may have a `length` and `height` in m, a `weight` in kg, `speed` and `year`."""

    names: tuple[str, ...]
    measures: Mapping[str, float]
    # As its line lists them, and then with all that follows from those.
    listed: tuple[str, ...] = ()
    facts: frozenset[str] = frozenset()

    @property
    def word(self) -> str:
        return self.names[0]


@dataclass(frozen=True, eq=False)
class Topic:
    """The words under one Hint. Each is labelled for all of `questions`."""

    hints: tuple[str, ...]
    questions: tuple[str, ...]
    things: tuple[Thing, ...]

    @cached_property
    def true_of(self) -> dict[str, frozenset[Thing]]:
        """Each phrase that could be said here, the general properties first, and what it fits."""
        found: dict[str, set[Thing]] = {phrase: set() for phrase in general_phrases()}
        for thing in self.things:
            for fact in (*sorted(thing.facts), *thing.names):
                for phrase in phrases_of(fact):
                    found.setdefault(phrase, set()).add(thing)
        return {phrase: frozenset(things) for phrase, things in found.items()}

    @cached_property
    def phrases(self) -> Phrases:
        """For inexact matches, in which `never closes` would pass for `closes`."""
        return Phrases([phrase for phrase in self.true_of if not is_negative(phrase)])

    @cached_property
    def own_phrases(self) -> dict[Thing, frozenset[int]]:
        """For each word, the places in `phrases` of those that are true of it."""
        fits = [self.true_of[phrase] for phrase in self.phrases.texts]
        return {
            thing: frozenset(place for place, things in enumerate(fits) if thing in things)
            for thing in self.things
        }

    @cached_property
    def vocabulary(self) -> dict[Thing, frozenset[str]]:
        """For each word, the stems of all the phrases that are true of it."""
        return {
            thing: frozenset(root for place in own for root in self.phrases.stems[place])
            for thing, own in self.own_phrases.items()
        }

    @cached_property
    def special_stems(self) -> frozenset[str]:
        """The stems of this topic's phrases that no general property has."""
        general = self.phrases.stems[: len(general_phrases())]
        return frozenset().union(*self.phrases.stems).difference(*general)

    @cached_property
    def common_phrases(self) -> dict[tuple[str, ...], frozenset[Thing]]:
        """What each phrase of the wordings fits, by its words. Such phrases say little."""
        phrases = (phrase for each in wordings().values() for phrase in each.phrases)
        return {tuple(words(phrase)): self.true_of.get(phrase, frozenset()) for phrase in phrases}

    def stated(self, clue: str) -> frozenset[Thing] | None:
        """The words that a Clue fits, if it is one of the known phrases or a form of one."""
        return self._by_form.get(wording(clue), self._by_form.get(stems(clue)))

    @cached_property
    def _by_form(self) -> dict[Hashable, frozenset[Thing]]:
        found: dict[Hashable, frozenset[Thing]] = defaultdict(frozenset)
        for phrase, things in self.true_of.items():
            found[wording(phrase)] |= things
            found[stems(phrase)] |= things
        return dict(found)


def phrases_of(fact: str) -> tuple[str, ...]:
    return wordings()[fact].phrases if fact in wordings() else (fact,)


def as_clue(fact: str) -> str:
    phrase = phrases_of(fact)[0]
    return phrase[0].upper() + phrase[1:]


@cache
def general_phrases() -> tuple[str, ...]:
    wordings = _read_wordings("properties.txt").values()
    phrases = (phrase for each in wordings for phrase in each.phrases)
    return tuple(dict.fromkeys(phrase for phrase in phrases if not is_negative(phrase)))


@cache
def wordings() -> dict[str, Wording]:
    return _read_wordings("properties.txt") | _read_wordings("wordings.txt")


def _read_wordings(file: str) -> dict[str, Wording]:
    found = {}
    for line in knowledge_lines(__package__, file):
        parts = _WORDING.fullmatch(line)
        assert parts, line
        fact, link, others, phrases = parts.groups()
        implies = _split(others) if link == "so" else ()
        found[fact] = Wording(_split(phrases), implies, others if link == "unless" else None)
    return found


def topics() -> tuple[Topic, ...]:
    """Topics are compared by identity, so threads that ask at once must get the same ones."""
    with _reading_topics:
        return _read_topics()


@cache
def _read_topics() -> tuple[Topic, ...]:
    blocks: list[list[str]] = []
    for line in knowledge_lines(__package__, "words"):
        if line.startswith("["):
            blocks.append([])
        blocks[-1].append(line)
    return tuple(_read_topic(*block) for block in blocks)


def _read_topic(heading: str, every: str, ask: str, *lines: str) -> Topic:
    hint, _, others = heading[1:].partition("]")
    shared = _split(every.removeprefix("every:"))
    things = tuple(_read_thing(line, shared) for line in lines)
    return Topic((hint, *_split(others)), _split(ask.removeprefix("ask:")), things)


def _read_thing(line: str, shared: Iterable[str]) -> Thing:
    heading, _, rest = line.partition(": ")
    bare = _read_heading(heading)
    listed = tuple(fact for fact in _split(rest) if not fact.startswith("-"))
    denied = {fact[1:] for fact in _split(rest) if fact.startswith("-")}
    pending = [*shared, *listed, *_sizes(bare.measures, listed)]
    if "drink" in pending:
        denied.add("pocket")
    facts = set()
    while pending:
        if (fact := pending.pop()) not in facts and fact not in denied:
            facts.add(fact)
            pending += wordings()[fact].implies if fact in wordings() else ()
    facts |= {fact for fact, unless in _defaults() if unless not in facts} - denied
    roughly = next(({"year": year} for age, year in _AGES.items() if age in facts), {})
    return Thing(bare.names, {**roughly, **bare.measures}, listed, frozenset(facts))


@cache
def _defaults() -> list[tuple[str, str]]:
    return [(fact, each.unless) for fact, each in wordings().items() if each.unless]


def _read_heading(heading: str) -> Thing:
    parts = _NAMES_AND_MEASURES.fullmatch(heading)
    assert parts, heading
    measures = {}
    for amount, height, unit in re.findall(r"([\d.]+)(?:x([\d.]+))?([a-z]+)", parts[2]):
        measures[{"m": "length", "kg": "weight", "kph": "speed", "ad": "year"}[unit]] = amount
        if unit == "m":
            measures["height"] = height or amount
    return Thing(tuple(parts[1].split("/")), {k: float(v) for k, v in measures.items()})


def _sizes(measures: Mapping[str, float], listed: tuple[str, ...]) -> list[str]:
    """The everyday words for these measures, unless the thing's line says the opposite."""
    if "length" not in measures:
        return []
    length, weight = measures["length"], measures.get("weight")
    solid = weight is not None
    kilos = 1000 * length if weight is None else weight
    fitting = {
        "huge": length >= 20 or (length >= 4 and kilos >= 1000),
        "big": length >= 1.4 and kilos >= 25,
        "small": length <= 0.5 and "big" not in listed,
        "tiny": length <= 0.05,
        "heavy": solid and kilos >= 20,
        "lightweight": solid and kilos <= 2,
        "portable": solid and kilos <= 10 and length <= 1.5,
        "handheld": solid and kilos <= 2 and length <= 0.5,
        "pocket": solid and kilos <= 0.3 and length <= 0.16,
    }
    unfit = {"huge", "big"} if "small" in listed else set()
    return [fact for fact, fits in fitting.items() if fits and fact not in unfit]


def _split(text: str) -> tuple[str, ...]:
    return tuple(text.strip().split(", ")) if text else ()


@cache
def yardsticks() -> tuple[Thing, ...]:
    """All that a Clue may compare with."""
    plain = map(_read_heading, knowledge_lines(__package__, "measures.txt"))
    return (*plain, *(thing for topic in topics() for thing in topic.things if thing.measures))


@cache
def _by_name() -> dict[frozenset[str], list[tuple[Topic, Thing]]]:
    found = defaultdict(list)
    for topic in topics():
        for thing in topic.things:
            for name in dict.fromkeys(map(stems, thing.names)):
                found[name].append((topic, thing))
    return dict(found)


@cache
def name_stems() -> frozenset[str]:
    return frozenset().union(*_by_name())


def things_named(name: str) -> list[tuple[Topic, Thing]]:
    return _by_name().get(stems(name), [])


def fits_any_word(hint: str) -> bool:
    general = ("Anything", "Thing", "Something", "Word", "Noun", "Random", "General")
    return stems(hint) in map(stems, general)


def topic_of(hint: str) -> Topic | None:
    said = stems(hint)
    return next((topic for topic in topics() if said in map(stems, topic.hints)), None)
