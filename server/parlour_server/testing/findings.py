"""What the kit tells a game's author."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Literal

import msgspec

from parlour_server.shapes.wording import shape_fault

Check = Literal[
    "leak",
    "offer",
    "end",
    "storage",
    "replay",
    "purity",
    "crash",
    "deck",
    "declaration",
    "coverage",
]


class ConformanceError(AssertionError):
    """The game breaks a promise. `check` says which, and `moves` how it got there."""

    def __init__(self, check: Check, problem: str) -> None:
        super().__init__(check, problem)
        self.check = check
        self.problem = problem
        self.moves: list[str] = []

    def __str__(self) -> str:
        heading = ["", "How the game got there:"] if self.moves else []
        return "\n".join([f"[{self.check}] {self.problem}", *heading, *self.moves])


@dataclass
class Report:
    """What a run that passed has covered."""

    # Finished games, by their number of players.
    games: Counter[int] = field(default_factory=Counter)
    # Accepted actions by type, and `timeout`, `vacate` and `fill`.
    moves: Counter[str] = field(default_factory=Counter)
    # Actions that were not offered, and were refused.
    refusals: int = 0
    # Comparisons with a resampled state that really differed.
    twins: int = 0
    # The fewest cards that a game was played with, by the option that names the deck.
    smallest_decks: dict[str, int] = field(default_factory=dict)


def shown(value: object, most: int = 300) -> str:
    text = msgspec.json.encode(value).decode()
    return text if len(text) <= most else f"{text[:most]}..."


def read_back(value: object, kind: Any, problem: str) -> Any:
    """The value after a trip through JSON. If it is not of this type, `problem` is reported."""
    try:
        return msgspec.json.decode(msgspec.json.encode(value), type=kind)
    except msgspec.ValidationError as error:
        fault = shape_fault(error, kind).sentence("It")
        raise ConformanceError("storage", f"{problem} {fault}") from error
