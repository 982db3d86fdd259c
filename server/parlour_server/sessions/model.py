"""A game session as it is stored.

A new field needs a default. If an earlier release must not drop it, it needs a new FORMAT too.
"""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Raw, Struct, field
from msgspec.structs import force_setattr, replace

from parlour_server.decks.library.pins import OpenDecks, Pin
from parlour_server.rules import Code, Options, PlayerId, Refusal, doc
from parlour_server.rules.game import AnyGame, Seat, Status
from parlour_server.sessions.limits import MAX_MEMBERS, MOST_SEATS_KEPT

FORMAT = 4
SPECTATOR = "spectator"
# The id with which a game is viewed for all spectators.
NOBODY = ""

SessionStatus = Literal["lobby", "playing", "finished"]
# A history entry's id, and the rest of it.
StoredEntry = tuple[int, Raw]


class HostClaim(Struct, frozen=True):
    """A player's claim to be host. Any action of the host's cancels it."""

    player: Annotated[PlayerId, doc("Who claims.")]
    deadline: Annotated[datetime, doc("When they become host.")]


class Obstacle(Struct, frozen=True):
    """Why something cannot be done now: the refusal that a request would meet."""

    code: Annotated[str, doc("The error's code.")]
    detail: Annotated[str, doc("What to change.")]
    # With `dict` as the factory the schema would have a default, which breaks client generators.
    params: Annotated[dict[str, Any], doc("The numbers and names in `detail`.")] = field(
        default_factory=lambda: {}
    )
    template: Annotated[str, doc("`detail` with a `{name}` for each of `params`.")] = ""

    def __post_init__(self) -> None:
        force_setattr(self, "template", self.template or self.detail)

    @classmethod
    def of(cls, refusal: Refusal) -> "Obstacle":
        return cls(refusal.code.name, refusal.detail, refusal.params, refusal.template)


class FormerPlayer(Struct, frozen=True):
    """Somebody whose seat has been given to another."""

    id: Annotated[PlayerId, doc("The id that their cards and turns still carry.")]
    name: Annotated[str, doc("Their name.")]


class PendingTransfer(Struct, frozen=True):
    key_hash: str
    player: PlayerId
    asked_by: PlayerId
    expires_at: datetime


class Member(Struct, omit_defaults=True):
    id: PlayerId
    name: str
    token_hash: str
    stream_token_hash: str
    spectator: bool = False
    side: str | None = None
    # The side is kept from the last game, and is changed if the game cannot start with it.
    side_inherited: bool = False
    age: int | None = None
    in_game: bool = False
    vacant: bool = False
    screen: bool = False
    muted: bool = False
    # A bot has no tokens. Its pause is in seconds, or None for the game's own pace.
    bot: bool = False
    pause: float | None = None
    # The hashes of the tokens that the last transfer ended, so that their device can be told why.
    former_hashes: tuple[str, ...] = ()
    # The games with known winners in which they held a seat at the end, and those that they won.
    played: int = 0
    won: int = 0


# A back end that names no user acts as this member, who is in no session's list. Never change it.
# No token has this hash.
ORGANISER = Member(NOBODY, "The organiser", "organiser", "organiser", spectator=True)


class Managed(Struct, frozen=True):
    """What a session that a back end runs has besides. No member may see any of it."""

    # With the back-end key, this gives the seats' tokens.
    salt: str
    # The time to live in seconds, or None for the server's.
    ttl: int | None = None
    # Users' ids by member id, including those who left lately. Replace it, never change it.
    users: dict[PlayerId, str] = {}


class Setup(Struct, frozen=True):
    """How a game was set up when the table changed to another."""

    options: dict[str, Any]
    sides: dict[PlayerId, str | None]


class BotFailure(Struct, frozen=True):
    """A bot's failures in a row: how many, when to ask again, and whether the table was told."""

    count: int
    retry_at: datetime
    announced: bool


class Match(Struct):
    """The game that is running, or has just finished."""

    seed: str
    state: Raw
    over: bool = False
    winners: tuple[PlayerId, ...] | None = None
    chances_used: int = 0
    deals_used: int = 0
    log_length: int = 0
    # The newest entries of the game log, which do not fill a page yet.
    recent_log: list[Raw] = []
    actions_by: dict[PlayerId, int] = {}
    former_players: list[FormerPlayer] = []
    # The game's own code has failed, and it can only be aborted.
    stopped: bool = False
    # The session's step when the game began; 0 if an earlier release began it.
    first_step: int = 0
    # When the step opened or a bot last moved, and how many moves each bot has made in this step.
    paced_from: datetime | None = None
    bot_moves: dict[PlayerId, int] = {}
    # The bots whose last try in this step failed.
    bot_failures: dict[PlayerId, BotFailure] = {}
    # The sides on which a bot could not take over a seat, given this game's decks, and why.
    closed_to_bots: dict[str, str] = {}


class SessionData(Struct):
    """All that a move needs. Chat, logs, records and receipts are parts beside it."""

    code: str
    game: str
    options: dict[str, Any]
    created_at: datetime
    changed_at: datetime
    expires_at: datetime
    version: int = 0
    step: int = 0
    # The step at which the present lobby, or the last one, opened.
    lobby_step: int = 0
    game_number: int = 0
    members: list[Member] = []
    members_ever: int = 0
    host: PlayerId | None = None
    host_claim: HostClaim | None = None
    locked: bool = False
    managed: Managed | None = None
    transfers: tuple[PendingTransfer, ...] = ()
    obstacle: Obstacle | None = None
    bots_needed: tuple[str | None, ...] = ()
    # By game, for all but the present one.
    setups: dict[str, Setup] = {}
    pins: dict[str, Pin] = {}
    pins_kept_until: datetime | None = None
    seen_cards: dict[str, list[int]] = {}
    match: Match | None = None
    messages_ever: int = 0
    last_message_id: int = 0
    # Messages before this index were dropped for their size.
    first_message: int = 0
    # The kept chat in blocks, oldest first: the index after each one's last message, and its bytes.
    chat_blocks: tuple[tuple[int, int], ...] = ()
    # The newest history entries, which do not fill a page yet, and the last id of each page.
    recent_entries: tuple[StoredEntry, ...] = ()
    entry_pages: tuple[int, ...] = ()
    receipts_ever: int = 0
    recent_receipts: list[str] = []

    @property
    def status(self) -> SessionStatus:
        if self.match is None:
            return "lobby"
        return "finished" if self.match.over else "playing"

    @property
    def present(self) -> list[Member]:
        return [member for member in self.members if not member.vacant]

    @property
    def players(self) -> list[Member]:
        return [member for member in self.members if not (member.spectator or member.vacant)]

    @property
    def spectators(self) -> list[Member]:
        return [member for member in self.members if member.spectator]

    @property
    def seatable(self) -> list[Member]:
        return [member for member in self.members if member.spectator and not member.screen]

    @property
    def heirs(self) -> list[Member]:
        """Those who can be host, players first."""
        return [member for member in self.players + self.seatable if not member.bot]

    @property
    def has_bots(self) -> bool:
        return bool([member for member in self.members if member.bot and not member.vacant])

    @property
    def vacancies(self) -> list[Member]:
        return [member for member in self.members if member.vacant]

    @property
    def seats(self) -> list[Seat]:
        return [Seat(member.id, member.side) for member in self.players]

    def ages(self) -> dict[PlayerId, int]:
        """The ages of the players who gave one."""
        return {member.id: member.age for member in self.players if member.age is not None}

    def has_host_powers(self, member: Member) -> bool:
        return member.id == self.host or member is ORGANISER

    def copy(self) -> "SessionData":
        """A copy that can be changed without changing this one."""
        match = self.match and replace(
            self.match,
            recent_log=self.match.recent_log.copy(),
            actions_by=self.match.actions_by.copy(),
            bot_moves=self.match.bot_moves.copy(),
            bot_failures=self.match.bot_failures.copy(),
            closed_to_bots=self.match.closed_to_bots.copy(),
            former_players=self.match.former_players.copy(),
        )
        return replace(
            self,
            options=self.options.copy(),
            members=list(map(replace, self.members)),
            setups=self.setups.copy(),
            pins=self.pins.copy(),
            seen_cards={deck: cards.copy() for deck, cards in self.seen_cards.items()},
            match=match,
            recent_receipts=self.recent_receipts.copy(),
        )

    def assign_sides(self, seats: list[Seat]) -> None:
        sides = {seat.player: seat.side for seat in seats}
        for member in self.players:
            member.side = sides[member.id]


class Session(Struct, eq=False):
    """A session's data, decoded with its game's types, and what a change to it has to write."""

    data: SessionData
    game: AnyGame
    options: Options
    # None in the lobby, and if the game cannot read the state that is stored.
    state: Any
    now: datetime
    # `data` as the store held it when it was last loaded or committed.
    stored: bytes = b""
    # What the engine's monotonic clock showed when it was `now`.
    read_at: float = 0
    decks: OpenDecks = field(default_factory=OpenDecks)
    put: dict[str, bytes] = {}
    drop: list[str] = []
    # Whether this change starts a game, or aborts one.
    starting: bool = False
    aborting: bool = False
    # Whether this change ends the game, so that its log is to become a record.
    finishing: bool = False
    # The message that this change adds: the id of the one before it, and its part.
    said: tuple[int, bytes] | None = None
    # The history entries that this change adds, as JSON with no ids.
    happened: list[bytes] = []
    # False for the SDK's `Env`, which needs neither history entries nor the state as JSON.
    to_be_stored: bool = True
    # Whether this change gives the session a new time to live. Bots must not keep it alive.
    renewing: bool = True
    # The member whose messages this change takes out of the chat.
    erasing: PlayerId | None = None
    # What the game's code raised during this change, for the log.
    failure: Exception | None = None
    # What this version's readers share: the engine's `ViewCache` and `SharedBacklog`.
    views: Any = None
    backlog: Any = None
    _status_of: tuple[Any, Status] | None = None

    @property
    def status(self) -> Status:
        """The game's status. It is cached, since a move asks for it several times."""
        if self._status_of is None or self._status_of[0] is not self.state:
            self._status_of = self.state, self.game.status(self.state)
        return self._status_of[1]

    @property
    def stopped(self) -> bool:
        match = self.data.match
        return match is not None and (match.stopped or self.state is None)

    @property
    def running(self) -> bool:
        """Whether there is a game that takes moves."""
        match = self.data.match
        return not (match is None or match.over or match.stopped or self.state is None)

    def copy(self, now: datetime) -> "Session":
        """For a new change. A game's state is never changed in place, so it is shared."""
        # Keep `now` and `read_at` in step, or the clock would fall behind with every move.
        read_at = self.read_at + (now - self.now).total_seconds()
        opened = self.data.copy(), self.game, self.options, self.state
        return Session(*opened, now, self.stored, read_at, self.decks, _status_of=self._status_of)

    @property
    def age(self) -> int:
        """Milliseconds since the session was created."""
        return int((self.now - self.data.created_at).total_seconds() * 1000)

    @property
    def next_version(self) -> int:
        # Versions follow the clock, so that one lost in a failover is never given out again.
        return max(self.data.version + 1, self.age)

    @property
    def seat_free(self) -> bool:
        return self.data.status != "playing" and len(self.data.players) < self.game.max_players

    @property
    def max_spectators(self) -> int:
        return MAX_MEMBERS - min(self.game.max_players, MOST_SEATS_KEPT)

    @property
    def room_to_watch(self) -> bool:
        return len(self.data.spectators) < self.max_spectators


def find_member(among: list[Member], member_id: str, wanted: str, field: str = "player") -> Member:
    for member in among:
        if member.id == member_id:
            return member
    raise Refusal(Code.no_such_member, f"Choose {wanted}.", field=field)
