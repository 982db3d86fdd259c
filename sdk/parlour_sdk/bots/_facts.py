"""What the Master Word bots know: `facts.txt`, read once."""

from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files

from parlour_sdk.bots._text import stems, words

_NEGATIONS = frozenset({"not", "no", "non", "never", "cannot", "t", "without"})


@dataclass(frozen=True)
class Fact:
    clue: str
    wordings: tuple[frozenset[str], ...]
    true_of: frozenset[str]


@dataclass(frozen=True)
class Topic:
    hint: str
    words: tuple[str, ...]
    facts: list[Fact] = field(default_factory=list)

    def holds(self, clue: str, word: str) -> bool | None:
        """Whether a clue is true of a word, or None if the clue is not understood."""
        said = stems(clue)
        matches = [
            (fact.clue == clue, len(wording), word in fact.true_of)
            for fact in self.facts
            for wording in fact.wordings
            if wording <= said
        ]
        if not matches:
            return None
        verbatim, _, is_true = max(matches)
        return is_true if verbatim or _NEGATIONS.isdisjoint(words(clue)) else not is_true


def topic(hint: str) -> Topic | None:
    return next((known for known in topics() if words(known.hint) == words(hint)), None)


@cache
def topics() -> tuple[Topic, ...]:
    found: list[Topic] = []
    for line in files("parlour_sdk.bots").joinpath("facts.txt").read_text("utf-8").splitlines():
        if not line or line.startswith("#"):
            continue
        heading, _, listed = line.partition(": ")
        members = tuple(listed.split(", "))
        if line.startswith(" "):
            wordings = heading.strip().split("/")
            found[-1].facts.append(
                Fact(wordings[0], tuple(map(stems, wordings)), frozenset(members))
            )
        else:
            found.append(Topic(heading, members))
    return tuple(found)
