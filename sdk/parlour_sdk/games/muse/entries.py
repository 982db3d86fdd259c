"""Muse's history entries. `muse.guessed` is the class `MuseGuessed`."""

from typing import Literal

from parlour_sdk._models.base import Open
from parlour_sdk._models.cards import Inspiration
from parlour_sdk._models.entries import AboutMember, Entry
from parlour_sdk.games.muse.models import Side


class MuseTurnOpened(Entry, frozen=True):
    turn: int
    side: Side


class MuseAppointed(AboutMember, frozen=True):
    """`member` is the Muse. `player` chose them, unless by rotation or timeout."""

    turn: int


class MusePicked(Entry, frozen=True):
    turn: int
    inspiration: Inspiration


class MuseInspirationChosen(Entry, frozen=True):
    turn: int
    inspiration: Inspiration


class MuseClueGiven(Entry, frozen=True):
    """`clue` is None if it was performed. `table` has the ids of the six Masterpieces."""

    turn: int
    clue: str | None
    table: list[str]


class MuseGuessed(Entry, frozen=True):
    turn: int
    side: Side
    card: str
    answer: str
    right: bool


class MuseTurnMissed(Entry, frozen=True):
    """No clue or no guess came in time."""

    turn: int
    side: Side
    missing: Open[Literal["clue", "guess"]]


class MuseCardClaimed(Entry, frozen=True):
    turn: int
    card: str
    side: Side
    score: int


class MuseCardSetAside(Entry, frozen=True):
    turn: int
    card: str
    misses: int


class MuseEnded(Entry, frozen=True):
    winner: Side | None
    card: str
