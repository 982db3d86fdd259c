"""Muse's state. It is stored as it is, so a new field needs a default."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Literal, TypeVar

from msgspec import Struct

from parlour_server.games.muse.actions import MuseOptions, Side
from parlour_server.rules import Inspiration, Picture, PlayerId, doc

TABLE_SIZE = 6
INSPIRATIONS_DRAWN = 2
MOST_IN_COOP = 3

Card = TypeVar("Card", Picture, Inspiration)
Mode = Literal["teams", "coop"]
Phase = Literal["choose_muse", "pick", "choose_inspiration", "clue", "guess", "over"]


class Clue(Struct, frozen=True):
    """The Muse's clue."""

    text: Annotated[str | None, doc("What was typed; null if it was performed, or never came.")]
    performed: Annotated[bool, doc("Whether it was given aloud or acted.")]


class Pointer(Struct, frozen=True):
    """A player's suggestion to their team. A picker has one for each kind of card."""

    player: Annotated[PlayerId, doc("Who points.")]
    card: Annotated[str, doc("The id of the card that they point at.")]


class Team(Struct, frozen=True):
    """A team. A co-operative game has only `red`."""

    side: Annotated[Side, doc("Its colour.")]
    players: Annotated[tuple[PlayerId, ...], doc("Its players, including those who left.")]
    claimed: Annotated[tuple[Picture, ...], doc("The Masterpieces that it has won.")]


class Turn(Struct, frozen=True):
    """A finished turn."""

    side: Annotated[Side, doc("The team that guessed.")]
    muse: Annotated[PlayerId, doc("Who gave the clue.")]
    inspiration: Annotated[Inspiration, doc("What the clue had to obey.")]
    clue: Annotated[Clue, doc("The clue; neither typed nor performed if none came in time.")]
    table: Annotated[
        tuple[Picture, ...],
        doc("The six Masterpieces, in the order shown; with no clue, only the Muse's."),
    ]
    answer: Annotated[str, doc("The id of the Muse's Masterpiece.")]
    guess: Annotated[str, doc("The id of the one that was guessed; empty if none was in time.")]
    claimed_by: Annotated[Side | None, doc("Who won the card; null if it was set aside.")]


class MuseResult(Struct, frozen=True):
    """How a game of Muse ended."""

    winner: Annotated[Side | None, doc("The winning side; null for a co-operative loss.")]


class Pile(Struct, frozen=True):
    """Which of a deck's cards cannot be drawn, by index. The rest are the draw pile."""

    held: tuple[int, ...] = ()
    discards: tuple[int, ...] = ()
    gone: tuple[int, ...] = ()


class Play(Struct, frozen=True):
    """The turn that is under way."""

    muse: PlayerId | None = None
    pictures: tuple[Picture, ...] = ()
    inspirations: tuple[Inspiration, ...] = ()
    masterpiece: Picture | None = None
    inspiration: Inspiration | None = None
    clue: Clue | None = None
    clue_giver: PlayerId | None = None
    table: tuple[Picture, ...] = ()


class State(Struct, frozen=True):
    options: MuseOptions
    mode: Mode
    teams: tuple[Team, ...]
    active: int
    # For each team, the seat from which the search for its next Muse starts.
    next_muse: tuple[int, ...]
    phase: Phase = "choose_muse"
    step: int = 0
    play: Play = Play()
    pointers: tuple[Pointer, ...] = ()
    vacant: tuple[PlayerId, ...] = ()
    picture_pile: Pile = Pile()
    inspiration_pile: Pile = Pile()
    set_aside: tuple[Picture, ...] = ()
    turns: tuple[Turn, ...] = ()
    result: MuseResult | None = None
    deadline: datetime | None = None

    @property
    def left(self) -> int:
        return (self.active + 1) % len(self.teams)

    def role(self, player: PlayerId) -> str | None:
        if player in self.vacant:
            return None
        return role_of(player, self.teams, self.teams[self.active].side, self.play.muse)


def role_of(player: PlayerId, teams: Sequence[Team], side: Side, muse: str | None) -> str | None:
    """A player's role in a turn of this side's."""
    if player == muse:
        return "muse"
    before = teams[-1]
    for team in teams:
        if player in team.players:
            return "artist" if team.side == side else "rival" if before.side == side else "onlooker"
        before = team
    return None


def can_finish_turn(teams: Sequence[Team], active_side: Side, vacant: Sequence[PlayerId]) -> bool:
    """Whether there is a Muse, somebody to guess, and somebody to pick the cards."""
    present = [sum(player not in vacant for player in team.players) for team in teams]
    active = [team.side for team in teams].index(active_side)
    return present[active] >= 2 and present[(active + 1) % len(teams)] >= 1


def is_typed(card: Inspiration) -> bool:
    return card.form == "typed"
