"""The history entries that every game shares."""

from datetime import datetime
from typing import Annotated, Any

from parlour_server.rules import Entry, PlayerId, doc

MemberName = Annotated[str, doc("That member's name at the time.")]


class SessionJoined(Entry, frozen=True, tag="session.joined"):
    """Somebody joined. The first is the host, unless that is a screen."""

    spectator: Annotated[bool, doc("Whether they came to watch.")]


class SessionLeft(Entry, frozen=True, tag="session.left"):
    """A member left of their own accord."""


class SessionRemoved(Entry, frozen=True, tag="session.removed"):
    """The host removed a member."""

    member: Annotated[PlayerId, doc("Who was removed.")]
    member_name: MemberName


class SessionRenamed(Entry, frozen=True, tag="session.renamed"):
    """A member changed their name to `name`."""

    old_name: Annotated[str, doc("Their name until then.")]


class SessionSideSet(Entry, frozen=True, tag="session.side_set"):
    """A member's side was chosen, by them or by the host."""

    member: Annotated[PlayerId, doc("Whose side it is.")]
    member_name: MemberName
    side: Annotated[str, doc("One of the game's sides, or `spectator`.")]


class SessionSeated(Entry, frozen=True, tag="session.seated"):
    """The host made a spectator a player."""

    member: Annotated[PlayerId, doc("Who was seated.")]
    member_name: MemberName
    seat: Annotated[PlayerId | None, doc("Whose vacant seat they took; null in the lobby.")]


class SessionBotAdded(Entry, frozen=True, tag="session.bot_added"):
    """The host seated a bot."""

    member: Annotated[PlayerId, doc("The bot.")]
    member_name: MemberName
    seat: Annotated[PlayerId | None, doc("Whose vacant seat it took; null in the lobby.")]


class SessionBotFailed(Entry, frozen=True, tag="session.bot_failed"):
    """A bot could not make its move. It is asked again until it does, or the host removes it."""

    member: Annotated[PlayerId, doc("The bot.")]
    member_name: MemberName
    step: Annotated[int, doc("The view's `step` at the time. Each step has its own entry.")]


class SessionTransferGranted(Entry, frozen=True, tag="session.transfer_granted"):
    """The host got a key to the seat of a member who was offline, and so could see their view."""

    member: Annotated[PlayerId, doc("Whose seat it is.")]
    member_name: MemberName


class SessionTransferred(Entry, frozen=True, tag="session.transferred"):
    """A key that the host had got was used: `player`'s seat is now on another device."""


class SessionHostChanged(Entry, frozen=True, tag="session.host_changed"):
    """There is a new host. `player` is the last one, if they passed it on."""

    member: Annotated[PlayerId, doc("The new host.")]
    member_name: MemberName


class SessionHostClaimed(Entry, frozen=True, tag="session.host_claimed"):
    """A member claimed to be host."""

    deadline: Annotated[datetime, doc("When they become host, unless the host acts first.")]


class SessionHostKept(Entry, frozen=True, tag="session.host_kept"):
    """The host acted, which cancelled a claim."""


class SessionLocked(Entry, frozen=True, tag="session.locked"):
    """The game session was closed to newcomers, or opened again."""

    locked: Annotated[bool, doc("False if it was opened.")]


class SessionMuted(Entry, frozen=True, tag="session.muted"):
    """The host muted a member, or let them speak again."""

    member: Annotated[PlayerId, doc("Who was muted.")]
    member_name: MemberName
    muted: Annotated[bool, doc("False if they may speak again.")]


class SessionOptionsSet(Entry, frozen=True, tag="session.options_set"):
    """The host changed options. The view has those that are not secret."""


class SessionGameSet(Entry, frozen=True, tag="session.game_set"):
    """The host chose the game."""

    game: Annotated[str, doc("Its id.")]


class SessionStarted(Entry, frozen=True, tag="session.started"):
    """The host started a game."""

    game: Annotated[str, doc("Its id.")]
    players: Annotated[list[PlayerId], doc("Who plays, in joining order.")]


class SessionMoved(Entry, frozen=True, tag="session.moved"):
    """In a game with no entries of its own, a move changed what spectators see."""


class SessionNarrated(Entry, frozen=True, tag="session.narrated"):
    """A game with no entries of its own tells what its rules did."""


class SessionTimeUp(Entry, frozen=True, tag="session.time_up"):
    """The game's timer ran out. The next entries say what followed."""


class SessionFinished(Entry, frozen=True, tag="session.finished"):
    """The game is over, and has a record."""

    result: Annotated[dict[str, Any], doc("How it ended, as in its record.")]
    winners: Annotated[
        tuple[PlayerId, ...] | None,
        doc("Who won; empty if all lost. Null if the game does not say, and before format 4."),
    ] = None


class SessionStopped(Entry, frozen=True, tag="session.stopped"):
    """The game's own code failed, and it can only be aborted."""


class SessionAborted(Entry, frozen=True, tag="session.aborted"):
    """The host gave up the running game."""


class SessionRematched(Entry, frozen=True, tag="session.rematched"):
    """The host returned to the lobby after a game."""


ENTRY_TYPES = tuple(kind for kind in Entry.__subclasses__() if kind.__module__ == __name__)
