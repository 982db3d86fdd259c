"""What the Muse bots know of each picture, and how well a clue fits one."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from parlour_sdk._language.embedding import Model, ModelSource
from parlour_sdk._language.english import Phrases, knowledge_lines, spell_emoji, stems
from parlour_sdk._models.cards import Picture

_OPENING_WORDS = 9
# The weights of `_evidence`. They are rough: meaning counts for more than shared words.
_WEIGHTS = (2.0, 2.0, 4.0, 6.0, 4.0)


@dataclass(frozen=True, eq=False)
class Notes:
    """`clues` are by kind, and empty for a picture that is known only by its description."""

    description: str
    clues: Mapping[str, Sequence[str]]
    phrases: Phrases
    counts: Counter[str]


@cache
def written_notes() -> dict[str, dict[str, list[str]]]:
    """By the opening words of a picture's description."""
    found: dict[str, dict[str, list[str]]] = {}
    for line in knowledge_lines(__package__):
        if line.startswith("["):
            clues = found[line.partition("] ")[2]] = {}
        else:
            kind, _, listed = line.partition(": ")
            clues[kind] = listed.split("; ")
    return found


@lru_cache(maxsize=256)
def notes(description: str) -> Notes:
    clues = written_notes().get(" ".join(description.split()[:_OPENING_WORDS]), {})
    # Two letters say nothing to anybody but the Muse who chose them.
    telling = (clue for kind, listed in clues.items() if kind != "two letters" for clue in listed)
    clauses = re.split(r"[.,;:!?] ", description)
    texts = list(dict.fromkeys([description, *clauses, *map(spell_emoji, telling)]))
    counts = Counter(root for text in texts[1:] or texts for root in stems(text))
    return Notes(description, clues, Phrases(texts), counts)


def fits(
    clue: str, table: Sequence[Picture], source: ModelSource, *, by_heart: bool = True
) -> list[float]:
    """How well the clue fits each picture.

    A clue that a bot would give for just one of them settles it, unless `by_heart` is false.
    """
    known = [notes(picture.description) for picture in table]
    plain = clue.partition(": ")[2].removesuffix(")") if clue.startswith("(") else clue
    own = [any(plain in listed for listed in each.clues.values()) for each in known]
    if by_heart and sum(own) == 1:
        return [float(is_own) for is_own in own]
    text, model = spell_emoji(plain or clue), source.get()
    hidden = None if by_heart else text
    return [
        sum(weight * value for weight, value in zip(_WEIGHTS, values, strict=False))
        for values in (_evidence(text, each, known, model, hidden) for each in known)
    ]


def _evidence(
    text: str, picture: Notes, table: Sequence[Notes], model: Model | None, hidden: str | None
) -> list[float]:
    """How close the text comes to a picture's phrases: first by words, and then by meaning."""
    phrases = picture.phrases.texts
    overlaps = picture.phrases.overlaps(text)
    said = sorted(stems(text))
    # A word says more for a picture that it often comes up with, and seldom with the others.
    shares = [
        picture.counts[root] / (1 + sum(each.counts[root] for each in table)) for root in said
    ]
    evidence = [
        max((score for n, score in overlaps.items() if phrases[n] != hidden), default=0) ** 2,
        sum(shares) / math.sqrt(len(said) or 1),
    ]
    if model:
        cosines = model.similarities(text, phrases)
        others = (cosine for n, cosine in enumerate(cosines) if phrases[n] != hidden)
        best = sorted(others, reverse=True)[:8] or [0]
        evidence += [best[0], sum(best) / len(best), cosines[0]]
    return evidence


@lru_cache(maxsize=8192)
def likeness(first: str, second: str) -> float:
    """How easily two pictures, given by their descriptions, are taken for each other."""
    a, b = (_telling_words(description) for description in (first, second))
    shared = math.fsum(a[root] * b[root] for root in a.keys() & b.keys())
    return shared / (math.hypot(*a.values()) * math.hypot(*b.values()) or 1)


@lru_cache(maxsize=256)
def _telling_words(description: str) -> dict[str, float]:
    counts = sorted(notes(description).counts.items())
    return {root: math.sqrt(count) / math.log(2 + _spread()[root]) for root, count in counts}


@cache
def _spread() -> Counter[str]:
    """In how many pictures' notes each word comes up."""
    texts = (" ".join(map(" ".join, clues.values())) for clues in written_notes().values())
    return Counter(root for text in texts for root in stems(text))
