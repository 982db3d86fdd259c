"""What came of one game."""

from typing import Any, Literal

import msgspec

from parlour_sdk._models.base import Model
from parlour_sdk.models import Message, Record

Ending = Literal["finished", "forfeit", "move_limit"]


class Attempt(Model, frozen=True):
    """One call of a player, who is named by their member id.

    `error` says why it came to nothing. `error_code` is then the server's code, or one of
    `exception`, `timeout`, `not_an_action`, `out_of_tokens`, `not_allowed` and `no_move`.
    """

    player: str
    action: dict[str, Any] | None
    error: str | None = None
    error_code: str | None = None


class PlayerOutcome(Model, frozen=True):
    """`role` is the one that they began with. `won` is None if the game does not say."""

    id: str
    name: str
    side: str | None
    role: str | None
    won: bool | None
    attempts: int
    errors: int


class Outcome(Model, frozen=True):
    """`players` are in the order given. Only a finished game has a `record`."""

    game: str
    seed: int | None
    ending: Ending
    forfeited_by: str | None
    players: list[PlayerOutcome]
    attempts: list[Attempt]
    chat: list[Message]
    record: Record | None

    @property
    def result(self) -> dict[str, Any]:
        """The game's own result, such as `{"winner": "red"}`; empty unless it was finished."""
        return self.record.result if self.record else {}

    def row(self) -> dict[str, str | float | bool | None]:
        """One flat row for a data frame, with columns such as `result_winner` and `p1_won`."""
        row: dict[str, str | float | bool | None] = {
            "game": self.game,
            "seed": self.seed,
            "ending": self.ending,
            "forfeited_by": self.forfeited_by,
            "moves": sum(1 for each in self.attempts if each.action and not each.error),
            "attempts": len(self.attempts),
            "errors": sum(player.errors for player in self.players),
            "messages": len(self.chat),
        }
        for name, value in self.result.items():
            is_nested = isinstance(value, list | dict)
            row[f"result_{name}"] = msgspec.json.encode(value).decode() if is_nested else value
        for player in self.players:
            facts = msgspec.structs.asdict(player)
            row |= {f"{player.id}_{name}": value for name, value in facts.items() if name != "id"}
        return row

    def __repr__(self) -> str:
        ending = self.result or f"{self.ending} by {self.forfeited_by or 'nobody'}"
        return f"<Outcome of {self.game} with seed {self.seed}: {ending}>"
