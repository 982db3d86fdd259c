"""What leaves the server. The catalog makes each game's subclass of View and Record."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Struct, field

from parlour_server.rules import Offer, PlayerId, doc
from parlour_server.rules.dealer import Dealt
from parlour_server.sessions.actions import Channel
from parlour_server.sessions.model import FormerPlayer, HostClaim, Obstacle, SessionStatus

RECORD_FORMAT = 4
INT64 = {"format": "int64"}


class Person(Struct, frozen=True):
    """A member of the game session."""

    id: Annotated[PlayerId, doc("Counts up in joining order, and is never reused.")]
    name: Annotated[str, doc("Exactly as they typed it. Show it as text.")]
    role: Annotated[
        str | None, doc("Their role now. Null for a player outside a game, or if it is secret.")
    ]
    side: Annotated[str | None, doc("Null for a spectator, and until one is chosen or dealt.")]
    host: Annotated[bool, doc("Whether they are the host.")]
    screen: Annotated[bool, doc("Whether this is a shared screen, which is never seated or host.")]
    muted: Annotated[bool, doc("Whether the host has muted them.")]
    bot: Annotated[bool, doc("Whether the server plays for them. A bot is never host.")]


class Player(Person, frozen=True):
    """A player, or the last holder of a vacant seat."""

    vacant: Annotated[bool, doc("Whether they have left their seat in a game.")]


class Standing(Struct, frozen=True):
    """A member's score over the session's games. A game counts for whoever finished it."""

    player: Annotated[PlayerId, doc("A member who is still here, perhaps as a spectator.")]
    played: Annotated[int, doc("How many games they have finished.")]
    won: Annotated[int, doc("How many of those they won.")]


class Lobby(Struct, frozen=True):
    """What anybody with the join code may know."""

    code: Annotated[str, doc("The join code.")]
    game: Annotated[str, doc("The game's id.")]
    status: Annotated[SessionStatus, doc("Whether a game is running.")]
    players: Annotated[list[Player], doc("In joining order.")]
    spectators: Annotated[list[Person], doc("In joining order.")]
    seat_free: Annotated[bool, doc("Whether somebody could join as a player now.")]
    locked: Annotated[bool, doc("Whether the host has closed it to newcomers.")]
    managed: Annotated[bool, doc("Whether a back end runs it, and alone gives out its seats.")]


class OwnDeck(Struct, frozen=True):
    """An uploaded deck, without the id that would let anybody play with it."""

    title: Annotated[str | None, doc("Its title, if it has one. Show it as text.")]
    count: Annotated[int, doc("How many cards it has.")]


class View(Struct, frozen=True, tag_field="game"):
    code: Annotated[str, doc("The join code.")]
    status: Annotated[SessionStatus, doc("Whether a game is running.")]
    version: Annotated[
        int, doc("Rises with every change, not always by one.", extra_json_schema=INT64)
    ]
    step: Annotated[int, doc("Rises when a new decision opens. Send it as `?step=`.")]
    game_number: Annotated[int, doc("How many games have been started.")]
    seeded: Annotated[bool, doc("Whether a secret option is set: somebody may know the cards.")]
    now: Annotated[datetime, doc("The store's clock. Count down by it, not by the device's.")]
    deadline: Annotated[datetime | None, doc("When the time is up. Any grace comes after it.")]
    expires_at: Annotated[datetime, doc("When the game session is deleted, unless it changes.")]
    locked: Annotated[bool, doc("Whether the host has closed it to newcomers.")]
    managed: Annotated[bool, doc("Whether a back end runs it, and alone gives out its seats.")]
    you: Annotated[Person, doc("The viewer.")]
    players: Annotated[list[Player], doc("In joining order.")]
    spectators: Annotated[list[Person], doc("In joining order.")]
    former_players: Annotated[list[FormerPlayer], doc("Those replaced during this game.")]
    standings: Annotated[
        list[Standing], doc("All who have finished a game: most wins first, then in joining order.")
    ]
    waiting_for: Annotated[
        list[PlayerId], doc("Who can move the game on: the host in the lobby, or for a vacancy.")
    ]
    waiting_for_seat: Annotated[
        bool, doc("Whether nobody can move until the host fills a vacant seat, or aborts.")
    ]
    host_claim: Annotated[HostClaim | None, doc("A claim to be host that is pending.")]
    cannot_start: Annotated[Obstacle | None, doc("In the lobby, why the game cannot start yet.")]
    bots_needed: Annotated[
        tuple[str | None, ...],
        doc(
            "In the lobby, the side that each would be dealt, of the fewest bots with which the"
            " game could start. Empty if it can start, or if bots would not help."
        ),
    ]
    own_decks: Annotated[
        dict[str, OwnDeck], doc("In the lobby, the deck of each option that shows as `custom`.")
    ]
    earlier_games: Annotated[
        list[str], doc("In the lobby, the other games whose options and sides the table has kept.")
    ]
    cannot_chat: Annotated[
        Obstacle | None,
        doc("Why the viewer may not chat: `muted` by the host, or `wrong_role` by the rules."),
    ]
    fault: Annotated[
        Obstacle | None,
        doc("Set if the game's own code has failed. `state` may be null, and the host can abort."),
    ]
    last_message_id: Annotated[
        int,
        doc(
            "The id of the newest message on any channel, or 0. When it rises, fetch the chat.",
            extra_json_schema=INT64,
        ),
    ]
    options: Any
    state: Any
    actions: Annotated[list[Offer], doc("Exactly what the viewer may do now.")]


class Message(Struct, frozen=True):
    """A chat message."""

    id: Annotated[int, doc("Rises, not always by one.", extra_json_schema=INT64)]
    player: Annotated[PlayerId, doc("Who sent it.")]
    name: Annotated[str, doc("Their name, for when they have left.")]
    text: Annotated[str, doc("Exactly as it was typed. Show it as text.")]
    channel: Annotated[Channel, doc("Whether it went to everybody or to one side.")]
    at: Annotated[datetime, doc("When it was sent.")]


class EntryStamp(Struct, frozen=True):
    """The fields that the server adds to every history entry."""

    id: Annotated[int, doc("Rises, not always by one.", extra_json_schema=INT64)]
    at: Annotated[datetime, doc("When it happened; for a timeout, when it fell due.")]
    game_number: Annotated[int, doc("How many games had been started.")]
    name: Annotated[str | None, doc("The name of `player` at the time.")]


class RecordedDeck(Struct, frozen=True):
    """A deck that a game was played with."""

    hash: Annotated[str, doc("SHA-256 of its cards.")]
    count: Annotated[int, doc("How many cards it has.")]


class RecordedPlayer(Struct, frozen=True):
    """Somebody who played in a game."""

    id: Annotated[PlayerId, doc("Their member id.")]
    name: Annotated[str, doc("Their name.")]
    side: Annotated[str | None, doc("Their side.")]
    role: Annotated[str | None, doc("The role in which they began.")]
    replaces: Annotated[PlayerId | None, doc("Whose seat they took; null if there at the start.")]
    bot: Annotated[
        bool | None, doc("Whether the server played for them; null before format 4.")
    ] = None


class RecordedAction(Struct, frozen=True):
    """Something that changed the game."""

    at: Annotated[datetime, doc("When it happened; for a timeout, when it fell due.")]
    kind: Annotated[
        Literal["action", "timeout", "vacate", "fill"],
        doc("A player's action, the timer, or a seat that was left or taken over."),
    ]
    player: Annotated[PlayerId | None, doc("Who acted, left or came; null for a timeout.")]
    action: Any


class Record(Struct, frozen=True, tag_field="game"):
    format: Annotated[int, doc("The version of the record's format.")]
    engine: Annotated[str, doc("The version of the server that finished the game.")]
    game_number: Annotated[int, doc("Which of its session's games it was.")]
    started_at: Annotated[datetime, doc("When it started.")]
    finished_at: Annotated[datetime, doc("When it ended.")]
    decks: Annotated[dict[str, RecordedDeck], doc("By the option that names each.")]
    options: Any
    seeded: Annotated[bool, doc("Whether a secret option was set.")]
    seed: Annotated[
        str, doc("This game's own seed. It gives away others only if the option was guessable.")
    ]
    players: Annotated[list[RecordedPlayer], doc("Who played, and in which role.")]
    youngest: Annotated[list[str], doc("Which side or player ages or chance put first.")]
    dealt: Annotated[list[Dealt], doc("Every card that was drawn, in order.")]
    actions: Any
    result: Any
    old_rulings: Annotated[
        int,
        doc(
            "If the server was upgraded from format 1 during the game, how much the old rulings"
            " judged: 1 for the set-up, and 1 for each action after it. Otherwise 0.",
            ge=0,
        ),
    ] = 0
    earlier_formats: Annotated[
        list[int],
        doc(
            "If the server was upgraded during the game, the format whose rulings judged the set-up"
            " and each action until then."
        ),
    ] = field(default_factory=lambda: [])  # `list` would put a default in the schema.
    winners: Annotated[
        tuple[PlayerId, ...] | None,
        doc("Who won; empty if all lost. Null if the game does not say, and before format 4."),
    ] = None
