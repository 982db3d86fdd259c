"""How likely a plain Clue, with no `not`, `or` or comparison in it, is to be true of each word.

A Clue that is like one of a word's facts may still be false: "drives around all day" is like
"stands all day". So the parts of a Clue that the facts do not explain count against it.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

from parlour_sdk._language.embedding import Model
from parlour_sdk._language.english import is_filler, is_vague, key_words, stem, words
from parlour_sdk.games.master_word.practice.facts import Thing, Topic, general_phrases, name_stems

# Logistic regressions over `evidence`, from `python -m benchmarks.fit_guide`.
_WITHOUT_MODEL = (0.3, 2.9, -4.2, 2.5, -0.7, -0.6, -0.7)
_WITH_MODEL = (0.4, 2.8, -2.4, 0.4, 0.3, -0.7, -0.2, 5.2, -3.9, -3.8, 1.7, 4.3, -4.1)
# A Clue whose cosine with every known phrase is below this is unfamiliar.
_FAMILIAR = 0.5
# An unfamiliar word on its own may be nonsense, so it must be this likely to be true.
_CLEAR = 0.8


def likelihoods(clue: str, topic: Topic, model: Model | None) -> dict[Thing, float | None]:
    """From 0 to 1 for each word, or None where the facts do not settle it."""
    weights = _WITH_MODEL if model else _WITHOUT_MODEL
    if model:
        familiar = max(_cosines(clue, topic, model)) > _FAMILIAR
    else:
        familiar = bool(topic.phrases.overlaps(clue))
    enough = _CLEAR if len(key_words(clue)) <= 1 else 0.5
    found: dict[Thing, float | None] = {}
    for thing, values in evidence(clue, topic, model).items():
        score = sum(weight * value for weight, value in zip(weights, values, strict=True))
        odds = (1 + math.tanh(score / 2)) / 2  # The logistic function, safe from overflow.
        found[thing] = odds if familiar or odds > enough else None
    return found | dict.fromkeys(_with_unknown_object(clue, topic, model))


def _with_unknown_object(clue: str, topic: Topic, model: Model | None) -> list[Thing]:
    """The words that do what the Clue's verb says, but are not known to do it to its object.

    That a thing "cuts" does not show that it "cuts keys". The model may vouch for the object.
    """
    said = words(clue.removeprefix("it "))
    if not said or not said[0].endswith("s") or is_filler(said[0]):
        return []
    # The longest opening that is a known phrase: "goes round" in "goes round your waist".
    for length in range(len(said) - 1, 0, -1):
        doers = topic.common_phrases.get(tuple(said[:length]))
        rest = [word for word in said[length:] if not is_vague(word)]
        if doers and rest:
            break
    else:
        return []
    roots = set(map(stem, rest))
    doubted = [thing for thing in doers if roots.isdisjoint(topic.vocabulary[thing])]
    if model:
        closeness = _closeness_to_names(" ".join(rest), topic, model)
        return [thing for thing in doubted if closeness[thing] <= 0]
    return doubted


def evidence(clue: str, topic: Topic, model: Model | None) -> dict[Thing, list[float]]:
    """For each word: 1, the evidence of shared words, and the model's evidence if there is one."""
    by_words = _by_words(clue, topic)
    by_meaning = _by_meaning(clue, topic, model) if model else {}
    return {thing: [1.0, *by_words[thing], *by_meaning.get(thing, ())] for thing in topic.things}


def _by_words(clue: str, topic: Topic) -> dict[Thing, list[float]]:
    said = frozenset(map(stem, key_words(clue)))
    explained = {
        thing: len(said & known) / (len(said) or 1) for thing, known in topic.vocabulary.items()
    }
    usual = fmean(explained.values())
    # The 20 votes that no word gets keep a faint likeness from winning.
    votes = _votes(topic.phrases.overlaps(clue), topic, spread=0.12, unclaimed=20)
    found = {}
    for thing, known in topic.vocabulary.items():
        unexplained = said - known
        found[thing] = [
            explained[thing],
            usual,
            votes[thing],
            min(len(unexplained), 3),
            # It is worse if what is left names another thing, or is said only of other words.
            len(unexplained & name_stems()),
            len(unexplained & topic.special_stems),
        ]
    return found


def _by_meaning(clue: str, topic: Topic, model: Model) -> dict[Thing, list[float]]:
    cosines = _cosines(clue, topic, model)
    ranked = sorted(range(len(cosines)), key=cosines.__getitem__, reverse=True)
    nearest = {thing: _best(cosines, own) for thing, own in topic.own_phrases.items()}
    usual = fmean(nearest.values())
    votes = _votes(dict(enumerate(cosines)), topic, spread=0.05)
    named = _closeness_to_names(clue, topic, model)
    # For each word of the Clue: how much of the Clue's meaning it carries, and what it is like.
    parts = [
        (stem(word), model.similarity(clue, word) ** 2, _cosines(word, topic, model))
        for word in key_words(clue)
    ]
    found = {}
    for thing, own in topic.own_phrases.items():
        nearest_other = next((cosines[place] for place in ranked if place not in own), 0.0)
        unexplained = sum(
            share * (1 - _best(likeness, own))
            for root, share, likeness in parts
            if root not in topic.vocabulary[thing]
        )
        found[thing] = [
            nearest[thing],
            nearest_other,
            usual,
            votes[thing],
            named[thing],
            # A lone word, such as "Sumatran", is the whole Clue and no addition to a fact.
            unexplained if len(parts) > 1 else 0,
        ]
    return found


def _closeness_to_names(text: str, topic: Topic, model: Model) -> dict[Thing, float]:
    """How much closer the text is to each word than to the average one."""
    cosines = model.similarities(text, tuple(thing.word for thing in topic.things))
    usual = fmean(cosines)
    return {thing: cosine - usual for thing, cosine in zip(topic.things, cosines, strict=True)}


def _cosines(text: str, topic: Topic, model: Model) -> list[float]:
    """With each of the topic's phrases. The general ones are embedded once for all topics."""
    general = general_phrases()
    special = topic.phrases.texts[len(general) :]
    return model.similarities(text, general) + model.similarities(text, special)


def _best(scores: Sequence[float], places: Iterable[int]) -> float:
    return max(map(scores.__getitem__, places))


def _votes(
    scores: Mapping[int, float], topic: Topic, *, spread: float, unclaimed: float = 0
) -> dict[Thing, float]:
    """Each word's share of the votes, if each phrase votes for the words that it is true of.

    A phrase that scores `spread` more than another has about three times its votes.
    """
    votes = {place: math.exp(score / spread) for place, score in scores.items()}
    total = math.fsum(votes.values()) + unclaimed
    return {
        thing: math.fsum(votes[place] for place in votes.keys() & own) / total
        for thing, own in topic.own_phrases.items()
    }
