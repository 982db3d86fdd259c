"""Muse's view."""

from typing import ClassVar, Literal, TypedDict

from parlour_sdk._models.base import Model, Open
from parlour_sdk._models.cards import Inspiration, Picture
from parlour_sdk._models.session import View

Side = Open[Literal["red", "green", "blue"]]


class MuseOptionChanges(TypedDict, total=False):
    """The keywords of `create` and `set_options`."""

    teams: Literal[2, 3] | None
    target: int
    misses: int
    first_side: Literal["red", "green", "blue"] | None
    rotate_muse: bool
    typed_only: bool
    deck: str | None
    inspiration_deck: str | None
    seconds: int | None
    seed: int | None


class MuseOptions(Model, frozen=True):
    """The options as a view shows them: `seed` is None, and an uploaded deck is `custom`."""

    teams: int | None
    target: int
    misses: int
    first_side: Side | None
    rotate_muse: bool
    typed_only: bool
    deck: str | None
    inspiration_deck: str | None
    seed: int | None
    seconds: int | None = None


class Hand(Model, frozen=True):
    masterpieces: list[Picture]
    inspirations: list[Inspiration]


class Clue(Model, frozen=True):
    text: str | None
    performed: bool


class Pointer(Model, frozen=True):
    player: str
    card: str


class Team(Model, frozen=True):
    side: Side
    players: list[str]
    claimed: list[Picture]


class Turn(Model, frozen=True):
    """A finished turn. `answer` and `guess` are ids of cards in `table`.

    If the time ran out, `guess` may be empty, and `clue` neither typed nor performed.
    """

    side: Side
    muse: str
    inspiration: Inspiration
    clue: Clue
    table: list[Picture]
    answer: str
    guess: str
    claimed_by: Side | None


class MuseResult(Model, frozen=True):
    """`winner` is None for a co-operative loss."""

    winner: Side | None


class MuseState(Model, frozen=True):
    """What the viewer may not see is None or empty."""

    mode: Open[Literal["teams", "coop"]]
    phase: Open[Literal["choose_muse", "pick", "choose_inspiration", "clue", "guess", "over"]]
    active_side: Side
    left_side: Side | None
    muse: str | None
    hand: Hand | None
    masterpiece: Picture | None
    inspiration: Inspiration | None
    clue: Clue | None
    table: list[Picture]
    pointers: list[Pointer]
    teams: list[Team]
    vacant: list[str]
    set_aside: list[Picture]
    turns: list[Turn]
    result: MuseResult | None


class MuseView(View, frozen=True):
    _game: ClassVar[str] = "muse"

    options: MuseOptions
    state: MuseState | None

    # Parts of the view that are never None: each raises AttributeError if it is not shown now.
    @property
    def position(self) -> MuseState:
        return self._shown(self.state, "game")

    @property
    def muse(self) -> str:
        return self._shown(self.position.muse, "muse")

    @property
    def hand(self) -> Hand:
        return self._shown(self.position.hand, "hand")

    @property
    def masterpiece(self) -> Picture:
        return self._shown(self.position.masterpiece, "masterpiece")

    @property
    def inspiration(self) -> Inspiration:
        return self._shown(self.position.inspiration, "inspiration")

    @property
    def clue(self) -> Clue:
        return self._shown(self.position.clue, "clue")

    @property
    def result(self) -> MuseResult:
        return self._shown(self.position.result, "result")
