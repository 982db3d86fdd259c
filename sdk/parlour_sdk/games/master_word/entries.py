"""Master Word's history entries. `master_word.asked` is the class `MasterWordAsked`."""

from typing import Literal

from parlour_sdk._models.base import Open
from parlour_sdk._models.entries import AboutMember, Entry
from parlour_sdk.games.master_word.models import Mark, Rank, Reason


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


class MasterWordCardMissed(AboutMember, frozen=True):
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
