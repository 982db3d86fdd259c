"""Master Word's options and actions."""

from typing import Annotated, Literal

from msgspec import Meta

from parlour_server.rules import MAX_ALIASES, MAX_WORD_LENGTH, Action, Id, Options, doc

CardText = Annotated[str, Meta(min_length=1, max_length=MAX_WORD_LENGTH)]
Remark = Annotated[str, Meta(min_length=1, max_length=200)]
Difficulty = Literal["easy", "medium", "hard"]
MarkValue = Literal["yes", "no"]


class MasterWordOptions(Options, frozen=True, kw_only=True):
    """How Master Word is played."""

    seconds: Annotated[
        Annotated[int, Meta(ge=1, le=604_800)] | None,
        doc("The Seekers' time in each round; null for no timer."),
    ] = 90
    grace_seconds: Annotated[
        int, doc("How long after the deadline a card is still taken.", ge=0, le=3600)
    ] = 5
    difficulty: Annotated[
        Difficulty | None, doc("Draw from the first, middle or last third of the deck.")
    ] = None
    first_card: Annotated[
        Annotated[int, Meta(ge=1, le=1_000_000)] | None,
        doc(
            "Play in order from this number, whatever `difficulty` is. Views always show null, but"
            " after one game every player can look the next word up in a public deck."
        ),
    ] = None
    confirm_defeat: Annotated[
        bool,
        doc("Let the Guide rule on every third wrong Solution, and not only after a typing slip."),
    ] = False
    deck: Annotated[
        Id | None, doc("A words deck; null for the built-in one. An upload shows as `custom`.")
    ] = None


class MasterWordChangeCard(Action, frozen=True, tag="master_word.change_card"):
    """The Guide, in set-up, draws another card."""


class MasterWordWriteCard(Action, frozen=True, tag="master_word.write_card"):
    """The Guide, in set-up, plays a card of their own."""

    hint: Annotated[CardText, doc("What the Seekers are told.")]
    word: Annotated[CardText, doc("The Master Word.")]
    aliases: Annotated[
        tuple[CardText, ...],
        doc("Its other forms. They win as a Solution and lose as a Clue.", max_length=MAX_ALIASES),
    ] = ()
    synonyms: Annotated[
        tuple[CardText, ...],
        doc("Other words for it. They win, and never lose a Clue.", max_length=MAX_ALIASES),
    ] = ()


class MasterWordBegin(Action, frozen=True, tag="master_word.begin"):
    """The Guide announces the Hint, and round 1 opens."""


class MasterWordClue(Action, frozen=True, tag="master_word.clue"):
    """A Seeker places a Clue. One that contains the word loses the game."""

    text: Annotated[CardText, doc("One idea, about meaning.")]


class MasterWordSolution(Action, frozen=True, tag="master_word.solution"):
    """A Seeker, from round 2 on, uses one of the three Solutions."""

    text: Annotated[CardText, doc("The guess at the Master Word.")]


class MasterWordPass(Action, frozen=True, tag="master_word.pass"):
    """A Seeker places a blank."""


class MasterWordTokens(Action, frozen=True, tag="master_word.tokens"):
    """The Guide scores the row, and the next round opens."""

    count: Annotated[int, doc("How many of the row's cards are on the right track.", ge=0)]


class MasterWordJoker(Action, frozen=True, tag="master_word.joker"):
    """The Guide, once a game, shows which card a token stands for."""

    card: Annotated[Id, doc("A card that is not blank, in a row with a token.")]


class MasterWordAccept(Action, frozen=True, tag="master_word.accept"):
    """The Guide rules that a Solution is the word after all, which wins."""

    card: Annotated[Id, doc("A Solution of the current row.")]


class MasterWordReject(Action, frozen=True, tag="master_word.reject"):
    """The Guide, in phase `verdict`, confirms that no Solution of the row is the word."""

    card: Annotated[Id, doc("The third Solution.")]


class MasterWordFoul(Action, frozen=True, tag="master_word.foul"):
    """The Guide rules that a Clue shows the word, which loses."""

    card: Annotated[Id, doc("A Clue of the current row.")]


class MasterWordAsk(Action, frozen=True, tag="master_word.ask"):
    """The Guide, before scoring, asks what a card means. It replaces an earlier question."""

    card: Annotated[Id, doc("A card of the current row that is not blank.")]
    text: Annotated[Remark, doc("The question. It may not contain the word.")]


class MasterWordAnswer(Action, frozen=True, tag="master_word.answer"):
    """A card's writer answers the Guide's question about it."""

    card: Annotated[Id, doc("One's own card, with a question and no answer yet.")]
    text: Annotated[Remark, doc("The answer. It is never compared with the word.")]


class MasterWordMark(Action, frozen=True, tag="master_word.mark"):
    """A Seeker marks a card as a note for the others. It has no effect on the game."""

    card: Annotated[Id, doc("Any card that is not blank.")]
    mark: Annotated[MarkValue | None, doc("The mark; null removes it.")]


GuideAction = (
    MasterWordChangeCard
    | MasterWordWriteCard
    | MasterWordBegin
    | MasterWordTokens
    | MasterWordJoker
    | MasterWordAccept
    | MasterWordReject
    | MasterWordFoul
    | MasterWordAsk
)
SeekerAction = (
    MasterWordClue | MasterWordSolution | MasterWordPass | MasterWordAnswer | MasterWordMark
)
