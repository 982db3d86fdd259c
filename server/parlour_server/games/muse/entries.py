"""Muse's history entries. They name pictures by id, and the view's `turns` has the cards."""

from typing import Annotated, Literal

from parlour_server.games.muse.actions import Side
from parlour_server.rules import Entry, Inspiration, PlayerId, doc

TurnNumber = Annotated[int, doc("The turn, from 1.")]
ActiveSide = Annotated[Side, doc("The team whose turn it is.")]


class MuseTurnOpened(Entry, frozen=True, tag="muse.turn_opened"):
    """A turn began."""

    turn: TurnNumber
    side: ActiveSide


class MuseAppointed(Entry, frozen=True, tag="muse.appointed"):
    """The turn got its Muse. `player` chose them, unless by rotation or timeout."""

    turn: TurnNumber
    member: Annotated[PlayerId, doc("The Muse.")]
    member_name: Annotated[str, doc("That member's name at the time.")]


class MusePicked(Entry, frozen=True, tag="muse.picked"):
    """A rival or the timer picked the Inspiration, and a Masterpiece that stays secret."""

    turn: TurnNumber
    inspiration: Annotated[Inspiration, doc("What the clue must obey.")]


class MuseInspirationChosen(Entry, frozen=True, tag="muse.inspiration_chosen"):
    """The Muse of a co-operative game, or the timer, chose the Inspiration."""

    turn: TurnNumber
    inspiration: Annotated[Inspiration, doc("What the clue must obey.")]


class MuseClueGiven(Entry, frozen=True, tag="muse.clue_given"):
    """The Muse gave the clue, and the table was laid."""

    turn: TurnNumber
    clue: Annotated[str | None, doc("What was typed; null if it was performed.")]
    table: Annotated[list[str], doc("The ids of the six Masterpieces, in the order shown.")]


class MuseGuessed(Entry, frozen=True, tag="muse.guessed"):
    """An artist made the team's guess, or the timer took the card that most pointed at."""

    turn: TurnNumber
    side: ActiveSide
    card: Annotated[str, doc("The id of the Masterpiece that was guessed.")]
    answer: Annotated[str, doc("The id of the Muse's Masterpiece.")]
    right: Annotated[bool, doc("Whether they are the same.")]


class MuseTurnMissed(Entry, frozen=True, tag="muse.turn_missed"):
    """No clue or no guess came in time, which loses the turn."""

    turn: TurnNumber
    side: ActiveSide
    missing: Annotated[Literal["clue", "guess"], doc("What did not come.")]


class MuseCardClaimed(Entry, frozen=True, tag="muse.card_claimed"):
    """A team won the Muse's Masterpiece."""

    turn: TurnNumber
    card: Annotated[str, doc("Its id.")]
    side: Annotated[Side, doc("The team that won it.")]
    score: Annotated[int, doc("How many that team now has.")]


class MuseCardSetAside(Entry, frozen=True, tag="muse.card_set_aside"):
    """The Muse's Masterpiece was missed in a co-operative game."""

    turn: TurnNumber
    card: Annotated[str, doc("Its id.")]
    misses: Annotated[int, doc("How many have now been missed.")]


class MuseEnded(Entry, frozen=True, tag="muse.ended"):
    """The game was won or lost."""

    winner: Annotated[Side | None, doc("The winning side; null for a co-operative loss.")]
    card: Annotated[str, doc("The id of the Masterpiece that ended it.")]


ENTRY_TYPES = tuple(kind for kind in Entry.__subclasses__() if kind.__module__ == __name__)
