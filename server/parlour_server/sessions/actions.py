"""The requests that every game shares."""

from typing import Annotated, Any, ClassVar, Literal, get_args

from msgspec import UNSET, Meta, Struct, UnsetType, field

from parlour_server.rules import Action, Id, doc
from parlour_server.sessions.limits import (
    MAX_BOT_PAUSE_SECONDS,
    MAX_MESSAGE_LENGTH,
    MAX_NAME_LENGTH,
    MAX_TTL_SECONDS,
)

Channel = Literal["all", "side"]
Name = Annotated[
    str,
    doc(
        "Shown to everybody. It must differ from the others by more than case.",
        min_length=1,
        max_length=MAX_NAME_LENGTH,
    ),
]
# A field that is added to a request defaults to UNSET, which is false and is not encoded. So the
# receipts that an earlier release wrote still match their requests.
Flag = bool | UnsetType


class JoinRequest(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Somebody who wants to take part."""

    name: Name
    side: Annotated[Id | None, doc("One of the game's sides; null to be dealt one.")] = None
    age: Annotated[
        Annotated[int, Meta(ge=0, le=150)] | None, doc("May decide who begins. Never shown.")
    ] = None
    spectator: Annotated[bool, doc("Watch instead of playing.")] = False
    screen: Annotated[Flag, doc("Be a shared screen: a spectator, never seated or host.")] = UNSET


class CreateRequest(JoinRequest, frozen=True, kw_only=True, tag_field="game"):
    """Each game has a subclass, which gives `options` its type."""

    options: Any = None
    ttl: Annotated[
        Annotated[int, Meta(ge=1, le=MAX_TTL_SECONDS)] | UnsetType,
        doc("For a managed session: how many seconds it may go unchanged."),
    ] = UNSET


class TransferRequest(Struct, frozen=True, forbid_unknown_fields=True):
    """Asks for a key that moves a member to another device."""

    player: Annotated[
        Id | None, doc("Null for oneself. The host may name a member who is offline.")
    ] = None


class ReclaimRequest(Struct, frozen=True, forbid_unknown_fields=True):
    """Takes a member's place on a new device."""

    key: Annotated[
        str,
        doc(
            "A transfer's key. Case, spaces and hyphens do not matter.", min_length=1, max_length=64
        ),
    ]


class StageAction(Action, frozen=True):
    """Meant for one lobby or one game. It is taken with any step of that, and with no other."""


class AnyTimeAction(Action, frozen=True):
    """Means the same whenever it arrives."""

    needs_step: ClassVar[bool] = False


class SessionSetSide(AnyTimeAction, frozen=True, tag="session.set_side"):
    """Choose a side, in the lobby. The host can choose for anybody."""

    side: Annotated[Id, doc("One of the game's sides, or `spectator`.")]
    player: Annotated[Id | None, doc("Whose side; null for one's own.")] = None


class SessionSetOptions(StageAction, frozen=True, tag="session.set_options"):
    """The host changes options, in the lobby."""

    options: Annotated[dict[str, Any], doc("Only the keys that change. Null is a value.")]


class SessionSetGame(StageAction, frozen=True, tag="session.set_game"):
    """The host changes the game, in the lobby. One of `earlier_games` gets its sides back."""

    game: Annotated[Id, doc("The id of a game.")]
    options: Annotated[
        dict[str, Any],
        doc("Changes to its defaults. With none, one of `earlier_games` gets its options back."),
    ] = field(default_factory=dict)


class SessionStart(StageAction, frozen=True, tag="session.start"):
    """The host starts the game. Players with no side are dealt one."""


class SessionSay(AnyTimeAction, frozen=True, tag="session.say"):
    """Send a chat message."""

    text: Annotated[str, doc("The message.", min_length=1, max_length=MAX_MESSAGE_LENGTH)]
    channel: Annotated[
        Channel, doc("`side` reaches those now on one's side; a spectator's, the spectators.")
    ] = "all"


class SessionRename(AnyTimeAction, frozen=True, tag="session.rename"):
    """Change one's own name. Whoever may not chat may not do this either."""

    name: Name


class SessionLeave(AnyTimeAction, frozen=True, tag="session.leave"):
    """Leave for good: both tokens die. In a game the seat stays, vacant."""


class SessionKick(AnyTimeAction, frozen=True, tag="session.kick"):
    """The host removes a member, as if they had left."""

    player: Annotated[Id, doc("Another player or spectator.")]
    remove_messages: Annotated[Flag, doc("Take all their messages out of the chat too.")] = UNSET


class SessionMute(AnyTimeAction, frozen=True, tag="session.mute"):
    """The host stops a member from chatting, renaming and claiming host, or lets them again."""

    player: Annotated[Id, doc("Another player or spectator.")]
    muted: Annotated[bool, doc("False lets them speak again.")]


class SessionLock(AnyTimeAction, frozen=True, tag="session.lock"):
    """The host closes the game session to newcomers, or opens it again."""

    locked: Annotated[bool, doc("False opens it again.")]


class SessionSeat(StageAction, frozen=True, tag="session.seat"):
    """The host gives a spectator a vacant seat or, in the lobby, a new one."""

    player: Annotated[Id, doc("A spectator, other than a screen.")]
    seat: Annotated[
        Id | None, doc("The id of the seat's last holder; null for the first vacant seat.")
    ] = None


class SessionAddBot(StageAction, frozen=True, tag="session.add_bot"):
    """The host seats a bot: in the lobby, or in a vacant seat."""

    side: Annotated[Id | None, doc("One of the game's sides; null to be dealt one.")] = None
    seat: Annotated[
        Id | None,
        doc("In a game, the id of the seat's last holder; null for the first vacant seat."),
    ] = None
    pause: Annotated[
        Annotated[float, Meta(ge=0, le=MAX_BOT_PAUSE_SECONDS)] | None,
        doc("Seconds before each of its moves; null for a pace that people can follow."),
    ] = None


class SessionPassHost(AnyTimeAction, frozen=True, tag="session.pass_host"):
    """The host makes another member the host."""

    player: Annotated[Id, doc("Another player or spectator, other than a screen or a bot.")]


class SessionClaimHost(AnyTimeAction, frozen=True, tag="session.claim_host"):
    """A member becomes host in 60 seconds, unless the host acts first."""


class SessionKeepHost(AnyTimeAction, frozen=True, tag="session.keep_host"):
    """The host cancels a claim, as any other action of theirs would."""


class SessionAbort(StageAction, frozen=True, tag="session.abort"):
    """The host gives up the running game and returns to the lobby. It leaves no record."""


class SessionRematch(StageAction, frozen=True, tag="session.rematch"):
    """The host returns to the lobby after a game. A game may rotate its sides."""


HostAction = (
    SessionSetOptions
    | SessionSetGame
    | SessionStart
    | SessionKick
    | SessionMute
    | SessionLock
    | SessionSeat
    | SessionAddBot
    | SessionPassHost
    | SessionKeepHost
    | SessionAbort
    | SessionRematch
)
SessionAction = (
    HostAction | SessionSetSide | SessionSay | SessionRename | SessionLeave | SessionClaimHost
)
# To tell a move from these: `isinstance` would try each in turn.
SESSION_ACTIONS = frozenset(get_args(SessionAction))
