"""What an arena plays, and what it keeps of each game."""

from typing import Any

from msgspec import Struct


class Settings(Struct, frozen=True):
    """How each game is played. `roles` has the partner of each role that is fixed."""

    game: str
    roles: dict[str, str]
    seed: int
    options: dict[str, Any]
    strict: bool
    allowance: int
    max_moves: int
    timeout: float | None
    decks: str | None


class Contest(Settings, frozen=True):
    """All that decides an arena's games. Each line of its file has it, for resuming."""

    players: list[str]
    seats: int
    # A digest of the code of the game and of each player, and of the decks.
    sources: dict[str, str]

    @property
    def labels(self) -> list[str]:
        """The players' names in the results, where one that is given again is `name#2`."""
        times = (self.players[: place + 1].count(name) for place, name in enumerate(self.players))
        return [
            f"{name}#{n}" if n > 1 else name for name, n in zip(self.players, times, strict=True)
        ]


class Conduct(Struct):
    """How a player or a partner kept to the rules."""

    attempts: int = 0
    invalid: int = 0
    forfeits: int = 0
    first_error: str | None = None


class GameResult(Struct, frozen=True):
    """The part of a game's line that the standings are made from. Its dicts are by label."""

    number: int
    deal: int
    ending: str
    # Why the game says nothing of its players, if it does not.
    set_aside: str | None = None
    won: dict[str, float] = {}
    scores: dict[str, dict[str, list[bool | int]]] = {}
    conduct: dict[str, Conduct] = {}
