"""The entries of a game session's history. The type `muse.guessed` is the class `MuseGuessed`."""

from datetime import datetime
from typing import Any, Literal

from parlour_sdk.models._base import Model, Open
from parlour_sdk.models._cards import Inspiration
from parlour_sdk.models._master_word import Mark, Rank, Reason
from parlour_sdk.models._muse import Side

__all__ = [
    "Entry",
    "MasterWordAnswered",
    "MasterWordAsked",
    "MasterWordCardChanged",
    "MasterWordCardMissed",
    "MasterWordCardPlaced",
    "MasterWordEnded",
    "MasterWordHintAnnounced",
    "MasterWordJokerPlayed",
    "MasterWordMarked",
    "MasterWordPassed",
    "MasterWordRoundOpened",
    "MasterWordRowClosed",
    "MasterWordTokensPlaced",
    "MasterWordVerdictAwaited",
    "MuseAppointed",
    "MuseCardClaimed",
    "MuseCardSetAside",
    "MuseClueGiven",
    "MuseEnded",
    "MuseGuessed",
    "MuseInspirationChosen",
    "MusePicked",
    "MuseTurnOpened",
    "OtherEntry",
    "SessionAborted",
    "SessionBotAdded",
    "SessionFinished",
    "SessionGameSet",
    "SessionHostChanged",
    "SessionHostClaimed",
    "SessionHostKept",
    "SessionJoined",
    "SessionLeft",
    "SessionLocked",
    "SessionMoved",
    "SessionMuted",
    "SessionNarrated",
    "SessionOptionsSet",
    "SessionRematched",
    "SessionRemoved",
    "SessionRenamed",
    "SessionSeated",
    "SessionSideSet",
    "SessionStarted",
    "SessionStopped",
    "SessionTimeUp",
    "SessionTransferGranted",
    "SessionTransferred",
]


class Entry(Model, frozen=True):
    """Something that happened. `player` did it, and `name` was their name; both may be None."""

    id: int
    at: datetime
    game_number: int
    type: str
    player: str | None
    name: str | None
    text: str


class OtherEntry(Entry, frozen=True):
    """A plugin's entry, or one that a newer server has added. `details` has its own fields."""

    details: dict[str, Any]


class _AboutMember(Entry, frozen=True):
    member: str
    member_name: str


class SessionJoined(Entry, frozen=True):
    spectator: bool


class SessionLeft(Entry, frozen=True):
    """`player` left of their own accord."""


class SessionRemoved(_AboutMember, frozen=True):
    """The host removed `member`."""


class SessionRenamed(Entry, frozen=True):
    old_name: str


class SessionSideSet(_AboutMember, frozen=True):
    side: str


class SessionSeated(_AboutMember, frozen=True):
    """`seat` is whose vacant seat `member` took; None in the lobby."""

    seat: str | None


class SessionBotAdded(_AboutMember, frozen=True):
    """`seat` is whose vacant seat the bot `member` took; None in the lobby."""

    seat: str | None


class SessionTransferGranted(_AboutMember, frozen=True):
    """The host got a key to the seat of `member`, who was offline."""


class SessionTransferred(Entry, frozen=True):
    """`player`'s seat moved to another device, with a key that the host had got."""


class SessionHostChanged(_AboutMember, frozen=True):
    """`member` is the new host."""


class SessionHostClaimed(Entry, frozen=True):
    deadline: datetime


class SessionHostKept(Entry, frozen=True):
    """The host acted, which cancelled a claim."""


class SessionLocked(Entry, frozen=True):
    locked: bool


class SessionMuted(_AboutMember, frozen=True):
    muted: bool


class SessionOptionsSet(Entry, frozen=True):
    """The view has the new options."""


class SessionGameSet(Entry, frozen=True):
    game: str


class SessionStarted(Entry, frozen=True):
    game: str
    players: list[str]


class SessionMoved(Entry, frozen=True):
    """A move in a game with no entries of its own."""


class SessionNarrated(Entry, frozen=True):
    """What the rules did in a game with no entries of its own."""


class SessionTimeUp(Entry, frozen=True):
    """The next entries say what followed."""


class SessionFinished(Entry, frozen=True):
    result: dict[str, Any]


class SessionStopped(Entry, frozen=True):
    """The game's own code failed."""


class SessionAborted(Entry, frozen=True):
    """The host gave up the running game."""


class SessionRematched(Entry, frozen=True):
    """The host returned to the lobby after a game."""


class MuseTurnOpened(Entry, frozen=True):
    turn: int
    side: Side


class MuseAppointed(_AboutMember, frozen=True):
    """`member` is the Muse. `player` chose them, unless the Muse rotates."""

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


class MasterWordCardChanged(Entry, frozen=True):
    """The Guide drew or wrote another card."""


class MasterWordHintAnnounced(Entry, frozen=True):
    hint: str


class MasterWordRoundOpened(Entry, frozen=True):
    round: int


class MasterWordCardPlaced(Entry, frozen=True):
    round: int
    card: str
    kind: Open[Literal["clue", "solution"]]
    written: str


class MasterWordPassed(Entry, frozen=True):
    round: int
    card: str


class MasterWordCardMissed(_AboutMember, frozen=True):
    """The rules placed a blank for `member`."""

    round: int
    card: str
    reason: Open[Literal["timeout", "vacant"]]


class MasterWordRowClosed(Entry, frozen=True):
    round: int


class MasterWordTokensPlaced(Entry, frozen=True):
    round: int
    count: int


class MasterWordJokerPlayed(Entry, frozen=True):
    round: int
    card: str
    written: str


class MasterWordAsked(Entry, frozen=True):
    card: str
    question: str


class MasterWordAnswered(Entry, frozen=True):
    card: str
    answer: str


class MasterWordMarked(Entry, frozen=True):
    card: str
    mark: Mark | None


class MasterWordVerdictAwaited(Entry, frozen=True):
    card: str


class MasterWordEnded(Entry, frozen=True):
    """`card` ended the game, unless the rounds ran out. If `ruled`, the Guide judged it."""

    won: bool
    reason: Reason
    rank: Rank | None
    word: str
    card: str | None
    ruled: bool
