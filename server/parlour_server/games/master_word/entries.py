"""Master Word's history entries."""

from typing import Annotated, Literal

from parlour_server.games.master_word.actions import MarkValue
from parlour_server.games.master_word.state import Rank, Reason
from parlour_server.rules import Entry, PlayerId, doc

Round = Annotated[int, doc("The round, from 1 to 7.")]
CardId = Annotated[str, doc("The card's id in its row.")]


class MasterWordCardChanged(Entry, frozen=True, tag="master_word.card_changed"):
    """The Guide drew or wrote another card. Which of the two is secret."""


class MasterWordHintAnnounced(Entry, frozen=True, tag="master_word.hint_announced"):
    """The Guide announced the Hint."""

    hint: Annotated[str, doc("The Hint.")]


class MasterWordRoundOpened(Entry, frozen=True, tag="master_word.round_opened"):
    """The Seekers may place their cards."""

    round: Round


class MasterWordCardPlaced(Entry, frozen=True, tag="master_word.card_placed"):
    """A Seeker placed a Clue or a Solution."""

    round: Round
    card: CardId
    kind: Annotated[Literal["clue", "solution"], doc("Which of the two it is.")]
    written: Annotated[str, doc("What is written on it.")]


class MasterWordPassed(Entry, frozen=True, tag="master_word.passed"):
    """A Seeker chose to place a blank."""

    round: Round
    card: CardId


class MasterWordCardMissed(Entry, frozen=True, tag="master_word.card_missed"):
    """The rules placed a blank for a card that did not come."""

    round: Round
    card: CardId
    member: Annotated[PlayerId, doc("Whose card it was.")]
    member_name: Annotated[str, doc("That member's name at the time.")]
    reason: Annotated[Literal["timeout", "vacant"], doc("Their time ran out, or they had left.")]


class MasterWordRowClosed(Entry, frozen=True, tag="master_word.row_closed"):
    """The row is full, and waits for the Guide's tokens."""

    round: Round


class MasterWordTokensPlaced(Entry, frozen=True, tag="master_word.tokens_placed"):
    """The Guide scored a row."""

    round: Round
    count: Annotated[int, doc("How many of its cards are on the right track.")]


class MasterWordJokerPlayed(Entry, frozen=True, tag="master_word.joker_played"):
    """The Guide showed which card a token stands for."""

    round: Annotated[int, doc("The round of the card's row.")]
    card: CardId
    written: Annotated[str, doc("What is written on it.")]


class MasterWordAsked(Entry, frozen=True, tag="master_word.asked"):
    """The Guide asked what a card means."""

    card: CardId
    question: Annotated[str, doc("The question.")]


class MasterWordAnswered(Entry, frozen=True, tag="master_word.answered"):
    """A card's writer answered the Guide."""

    card: CardId
    answer: Annotated[str, doc("The answer.")]


class MasterWordMarked(Entry, frozen=True, tag="master_word.marked"):
    """A Seeker changed a card's mark."""

    card: CardId
    mark: Annotated[MarkValue | None, doc("The mark; null if it was removed.")]


class MasterWordVerdictAwaited(Entry, frozen=True, tag="master_word.verdict_awaited"):
    """The third Solution was not the word, and the Guide must rule."""

    card: CardId


class MasterWordEnded(Entry, frozen=True, tag="master_word.ended"):
    """The game was won or lost. `player` is the Guide if they ruled, and else null."""

    won: Annotated[bool, doc("Whether the word was found.")]
    reason: Annotated[Reason, doc("What ended the game.")]
    rank: Annotated[Rank | None, doc("How early it was won; null for a loss.")]
    word: Annotated[str, doc("The Master Word.")]
    card: Annotated[str | None, doc("The card that ended it; null if the rounds ran out.")]
    ruled: Annotated[bool, doc("Whether the Guide accepted, rejected or called a foul on it.")]


ENTRY_TYPES = tuple(kind for kind in Entry.__subclasses__() if kind.__module__ == __name__)
