"""The record of a finished game."""

from datetime import datetime
from typing import Any, Literal

from msgspec import field

from parlour_sdk._models.base import Model, Open


class RecordedDeck(Model, frozen=True):
    hash: str
    count: int


class RecordedPlayer(Model, frozen=True):
    """`replaces` is the member whose seat they took over."""

    id: str
    name: str
    side: str | None
    role: str | None
    replaces: str | None
    # None if a release before 0.3.0 seated them.
    bot: bool | None = None


class Dealt(Model, frozen=True):
    deck: str
    number: int
    card: dict[str, Any]


class RecordedAction(Model, frozen=True):
    at: datetime
    kind: Open[Literal["action", "timeout", "vacate", "fill"]]
    player: str | None
    action: dict[str, Any] | None


class Record(Model, frozen=True):
    """Enough to replay a game. The parts that differ from game to game are plain dicts."""

    game: str
    format: int
    engine: str
    game_number: int
    started_at: datetime
    finished_at: datetime
    decks: dict[str, RecordedDeck]
    options: dict[str, Any]
    seeded: bool
    seed: str
    players: list[RecordedPlayer]
    youngest: list[str]
    dealt: list[Dealt]
    actions: list[RecordedAction]
    result: dict[str, Any]
    old_rulings: int = 0
    earlier_formats: list[int] = field(default_factory=list)
    # None if the game does not say, or if a release before 0.3.0 stored the record.
    winners: list[str] | None = None

    def __repr__(self) -> str:
        return f"<Record of {self.game}, {len(self.actions)} actions: {self.result}>"
