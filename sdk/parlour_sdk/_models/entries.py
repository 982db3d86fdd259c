"""The history entries of a game session itself. `session.left` is the class `SessionLeft`."""

from datetime import datetime
from typing import Any

from parlour_sdk._models.base import Model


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


class AboutMember(Entry, frozen=True):
    member: str
    member_name: str


class SessionJoined(Entry, frozen=True):
    spectator: bool


class SessionLeft(Entry, frozen=True):
    """`player` left of their own accord."""


class SessionRemoved(AboutMember, frozen=True):
    """The host removed `member`."""


class SessionRenamed(Entry, frozen=True):
    old_name: str


class SessionSideSet(AboutMember, frozen=True):
    side: str


class SessionSeated(AboutMember, frozen=True):
    """`seat` is whose vacant seat `member` took; None in the lobby."""

    seat: str | None


class SessionBotAdded(AboutMember, frozen=True):
    """`seat` is whose vacant seat the bot `member` took; None in the lobby."""

    seat: str | None


class SessionBotFailed(AboutMember, frozen=True):
    """The bot `member` could not make its move in this `step`, and will be asked again."""

    step: int


class SessionTransferGranted(AboutMember, frozen=True):
    """The host got a key to the seat of `member`, who was offline."""


class SessionTransferred(Entry, frozen=True):
    """`player`'s seat moved to another device, with a key that the host had got."""


class SessionHostChanged(AboutMember, frozen=True):
    """`member` is the new host."""


class SessionHostClaimed(Entry, frozen=True):
    deadline: datetime


class SessionHostKept(Entry, frozen=True):
    """The host acted, which cancelled a claim."""


class SessionLocked(Entry, frozen=True):
    locked: bool


class SessionMuted(AboutMember, frozen=True):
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
    # None if the game does not say, or if a release before 0.3.0 stored the entry.
    winners: list[str] | None = None


class SessionStopped(Entry, frozen=True):
    """The game's own code failed."""


class SessionAborted(Entry, frozen=True):
    """The host gave up the running game."""


class SessionRematched(Entry, frozen=True):
    """The host returned to the lobby after a game."""
