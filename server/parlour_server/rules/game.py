"""What a game is: pure functions from state to state, and from state to view."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from msgspec import Struct, to_builtins
from msgspec.structs import asdict, force_setattr

from parlour_server.rules.cards import CardFilter, Deck
from parlour_server.rules.chance import Chance
from parlour_server.rules.errors import ErrorCode
from parlour_server.rules.history import Change, Entry
from parlour_server.rules.offers import Offer
from parlour_server.rules.schema import Action, Options, PlayerId

CardT = TypeVar("CardT")
OptionsT_contra = TypeVar("OptionsT_contra", bound=Options, contravariant=True)
ActionT_contra = TypeVar("ActionT_contra", bound=Action, contravariant=True)
StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")


class Seat(Struct, frozen=True):
    """A player and their side, which is None until it is chosen or dealt."""

    player: PlayerId
    side: str | None


class Viewer(Struct, frozen=True):
    """Who is looking. An id that holds no seat is a spectator's."""

    id: PlayerId
    base_url: str = ""


class Status(Struct, frozen=True):
    """Where a game stands. `step` must change whenever players face a new decision.

    Players are shown the `deadline`, and `expire` is called at `due`. Set `due` only to allow
    some extra time after the deadline.
    """

    step: int
    over: bool = False
    deadline: datetime | None = None
    due: datetime | None = None

    def __post_init__(self) -> None:
        if self.deadline and not self.due:
            force_setattr(self, "due", self.deadline)


class DeckSlot(NamedTuple):
    """An option that names a deck: the kind it takes, and the deck used when it is null."""

    kind: str
    default: str


class Drawn(Struct, Generic[CardT], frozen=True):
    """A card, and its position in its deck, from 0."""

    index: int
    card: CardT


class Dealer(Protocol):
    """Draws cards, and finds the youngest player.

    A record holds no decks or ages. It keeps the dealer's answers, which a replay is given again.
    """

    def draw(
        self,
        slot: str,
        kind: type[CardT],
        *,
        out: Collection[int] = (),
        discards: Collection[int] = (),
        where: CardFilter | None = None,
    ) -> Drawn[CardT]:
        """A random card of type `kind` from the deck in `slot`. Refuses if none is left.

        `out` and `discards` are indices. A card that is `out` is never drawn, and a discard only
        when no other card is left. `where` limits the draw to cards that pass it.
        """

    def draw_unseen(
        self, slot: str, kind: type[CardT], order: Callable[[int], range], *, start: int | None
    ) -> Drawn[CardT]:
        """A card that no game of this game session has drawn. A used-up deck starts over.

        `order(deck size)` gives a rising range of indices to prefer; pass `range` for all. The
        card is a random one or, with `start`, the next unseen one from that index on.
        """

    def youngest(self, groups: Mapping[str, Sequence[PlayerId]]) -> str:
        """The group with the youngest player. Chance decides a tie, or if no age is known."""


class Context(Struct, frozen=True):
    """The time, chance and cards. A game may take them from nowhere else."""

    now: datetime
    chance: Chance
    dealer: Dealer


class Game(Protocol[OptionsT_contra, StateT, ActionT_contra, ViewT]):
    """A game's rules. Subclass it to get the defaults of the methods that are not abstract.

    No method does I/O or changes its arguments. Those that take a view never see the state,
    so they cannot leak it. A refusal is raised as `Refusal`.
    """

    id: ClassVar[str]
    name: ClassVar[str]
    min_players: ClassVar[int]
    max_players: ClassVar[int]
    sides: ClassVar[tuple[str, ...]]
    options_type: ClassVar[type[Options]]
    state_type: ClassVar[type[Struct]]
    view_type: ClassVar[type[Struct]]
    result_type: ClassVar[type[Struct]]
    action_types: ClassVar[tuple[type[Action], ...]]
    # Actions that end no step, use no chance, and are left out of records and the history.
    unrecorded: ClassVar[tuple[type[Action], ...]] = ()
    # Actions that mean the same later in a game. They are taken with any earlier `step` of it.
    lasting_actions: ClassVar[tuple[type[Action], ...]] = ()
    # Options that would give secrets away, besides `seed`.
    secret_options: ClassVar[tuple[str, ...]] = ()
    # Options and fields of the result that older records lack. Their default must be None.
    added_fields: ClassVar[tuple[str, ...]] = ()
    # The values that options must have at a table with a bot.
    options_with_bots: ClassVar[Mapping[str, Any]] = {}
    # The options that name a deck. `Dealer` takes the same names.
    deck_slots: ClassVar[Mapping[str, DeckSlot]] = {}
    # An enum of the codes that the game refuses with, besides those of `Code`.
    error_codes: ClassVar[type[ErrorCode]] = ErrorCode
    # The types that `entries` gives. Without any, the server makes generic history entries.
    entry_types: ClassVar[tuple[type[Entry], ...]] = ()

    @abstractmethod
    def setup(self, seats: Sequence[Seat], options: OptionsT_contra, ctx: Context) -> StateT:
        """The first state, for the seats that `arrange` gave."""

    @abstractmethod
    def apply(
        self, state: StateT, player: PlayerId, action: ActionT_contra, ctx: Context
    ) -> StateT:
        """Check the role, the phase and the rules, in that order, and give the next state."""

    @abstractmethod
    def vacate(self, state: StateT, player: PlayerId, ctx: Context) -> StateT:
        """The player has left; their seat stays."""

    @abstractmethod
    def fill(self, state: StateT, seat: PlayerId, player: PlayerId, ctx: Context) -> StateT:
        """A newcomer takes over the seat that was vacated by `seat`."""

    @abstractmethod
    def status(self, state: StateT) -> Status: ...

    @abstractmethod
    def result(self, state: StateT) -> Struct | None: ...

    @abstractmethod
    def view(self, state: StateT, viewer: Viewer) -> ViewT:
        """Build, field by field, what this viewer may see."""

    @abstractmethod
    def offers(self, view: ViewT, viewer: Viewer, options: OptionsT_contra) -> list[Offer]:
        """Exactly what `apply` would accept from this player. Secret options are None."""

    @abstractmethod
    def role(self, view: ViewT, player: PlayerId) -> str | None:
        """A player's role, if this view shows it."""

    @abstractmethod
    def waiting_for(self, view: ViewT) -> list[PlayerId]:
        """The players whose move it is; nobody if the game waits for a vacant seat."""

    def expire(self, state: StateT, ctx: Context) -> StateT:
        """The time is up. The next state must have a later deadline, or none."""
        return state

    def unrecorded_at_timeout(self, state: StateT) -> Iterable[tuple[PlayerId, Action]]:
        """The `unrecorded` actions that `expire` would go by. The record gets them at a timeout."""
        return ()

    def arrange(
        self, seats: Sequence[Seat], options: OptionsT_contra, decks: Mapping[str, Deck]
    ) -> list[Seat]:
        """Give every player a side, or refuse to start. The player count is already checked."""
        return [Seat(seat.player, seat.side or self.sides[0]) for seat in seats]

    def check_options(self, options: OptionsT_contra, decks: Mapping[str, Deck]) -> None:
        """Refuse options or decks that cannot be played, whoever the players are."""
        return

    def rotate(self, seats: Sequence[Seat]) -> list[Seat]:
        """The sides for a rematch."""
        return list(seats)

    def silence(self, view: ViewT, player: PlayerId) -> str | None:
        """Why this player may not chat now, if they may not."""
        return None

    def winners(self, state: StateT, seats: Sequence[Seat]) -> list[PlayerId] | None:
        """Which of these players have won the finished game; None if the game does not say.

        By default it reads the result's field `winners` or `winner`, which name players, sides or
        roles, or else `won`, which is for everybody. A role may have a plural s.
        """
        ending = self.result(state)
        result = {} if ending is None else to_builtins(asdict(ending))
        if "winner" not in result and "winners" not in result:
            won = result.get("won")
            return [seat.player for seat in seats if won] if isinstance(won, bool) else None
        named = result.get("winners", result.get("winner"))
        names = named if isinstance(named, list | tuple) else [] if named is None else [named]

        def is_named(seat: Seat) -> bool:
            role = self.role(self.view(state, Viewer(seat.player)), seat.player)
            return any(name in (seat.player, seat.side, role, f"{role}s") for name in names)

        found = [seat.player for seat in seats if is_named(seat)]
        # A side can win after all its players have left.
        return found if found or all(name in self.sides for name in names) else None

    def reading_seconds(self, view: ViewT) -> float:
        """How long people need to take in a new step, seen as a spectator, before a bot moves."""
        return 2

    def built_in_decks(self) -> Sequence[Deck]:
        """The game's own decks. The server learns a new kind of card from the cards in them."""
        return ()

    def entries(self, change: Change[ViewT]) -> Iterable[Entry]:
        """What this change adds to the history, which everybody reads."""
        return ()

    def narrate(self, before: ViewT | None, after: ViewT, names: Mapping[str, str]) -> list[str]:
        """The history's text for a change between a spectator's views, if no `entry_types`."""
        return []


AnyGame = Game[Any, Any, Any, Any]
