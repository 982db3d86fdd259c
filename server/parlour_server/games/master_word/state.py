"""Master Word's state. It is stored as it is, so a new field needs a default."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Literal

from msgspec import Struct

from parlour_server.games.master_word.actions import MarkValue, MasterWordOptions
from parlour_server.games.master_word.forms import with_alternatives, with_and_without_notes
from parlour_server.rules import PlayerId, WordCard, doc, old_rulings

ROUNDS = 7
SOLUTIONS = 3

Phase = Literal["setup", "seekers", "guide", "verdict", "over"]
CardKind = Literal["clue", "solution", "blank"]
Reason = Literal["solved", "word_on_clue", "out_of_solutions", "out_of_rounds"]
Rank = Literal["master_fox", "bloodhound", "eagle_eye"]


class RowCard(Struct, frozen=True):
    """A card in a row. All of it is public."""

    id: Annotated[str, doc("Names the card in actions.")]
    player: Annotated[PlayerId, doc("Who placed it, or ran out of time to.")]
    kind: Annotated[CardKind, doc("A blank is a pass, or a card that did not come in time.")]
    text: Annotated[str | None, doc("What is written on it; null for a blank.")]
    joker: Annotated[bool, doc("Whether the Guide played the Joker on it.")]
    mark: Annotated[MarkValue | None, doc("The Seekers' shared mark.")]
    question: Annotated[str | None, doc("What the Guide asked about it.")]
    answer: Annotated[str | None, doc("What its writer answered.")]


class Row(Struct, frozen=True):
    """One round's cards."""

    round: Annotated[int, doc("From 1 to 7.")]
    tokens: Annotated[int | None, doc("The Guide's score, any Joker included; null until placed.")]
    cards: Annotated[tuple[RowCard, ...], doc("In the order in which they were placed.")]


class Seeker(Struct, frozen=True):
    """A Seeker's seat."""

    player: Annotated[PlayerId, doc("Who holds it, or last held it.")]
    cards_left: Annotated[int, doc("How many cards it has yet to place in this round.")]
    vacant: Annotated[bool, doc("Whether its holder has left.")]


class MasterWordResult(Struct, frozen=True):
    """How a game of Master Word ended."""

    won: Annotated[bool, doc("Whether the word was found.")]
    reason: Annotated[Reason, doc("What ended the game.")]
    rank: Annotated[Rank | None, doc("How early it was won; null for a loss.")]
    own_card: Annotated[
        bool | None, doc("Whether the Guide wrote the card; null before format 4.")
    ] = None


class State(Struct, frozen=True):
    options: MasterWordOptions
    guide: PlayerId
    seekers: tuple[Seeker, ...]
    card: WordCard
    number: int | None
    guide_vacant: bool = False
    phase: Phase = "setup"
    step: int = 0
    rows: tuple[Row, ...] = ()
    deadline: datetime | None = None
    result: MasterWordResult | None = None

    @property
    def forms(self) -> tuple[str, ...]:
        """What a Clue may not hold."""
        forms = (self.card.word, *self.card.aliases)
        return forms if old_rulings.before(4) else with_and_without_notes(forms)

    @property
    def answers(self) -> tuple[str, ...]:
        """What wins as a Solution."""
        written = (self.card.word, *self.card.aliases, *self.card.synonyms)
        return written if old_rulings.before(4) else with_alternatives(written)


def written(rows: Sequence[Row], kind: CardKind | None = None) -> list[RowCard]:
    """The cards that are not blank, or those of one kind."""
    if kind:
        return [card for row in rows for card in row.cards if card.kind == kind]
    return [card for row in rows for card in row.cards if card.kind != "blank"]


def joker_targets(rows: Sequence[Row]) -> list[RowCard]:
    return written([row for row in rows if row.tokens])


def acceptable(rows: Sequence[Row]) -> list[RowCard]:
    return written(rows[-1:], "solution")


def unanswered(cards: Sequence[RowCard]) -> list[RowCard]:
    return [card for card in cards if card.question is not None and card.answer is None]
