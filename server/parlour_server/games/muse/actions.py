"""Muse's options and actions."""

from typing import Annotated, Literal

from msgspec import Meta

from parlour_server.rules import MAX_CLUE_LENGTH, Action, Id, Options, doc

Side = Literal["red", "green", "blue"]


class MuseOptions(Options, frozen=True, kw_only=True):
    """How Muse is played. Two or three players always play co-operatively."""

    teams: Annotated[
        Literal[2, 3] | None, doc("Null means three if players chose three sides, else two.")
    ] = None
    target: Annotated[int, doc("How many Masterpieces win the game.", ge=1, le=50)] = 5
    misses: Annotated[int, doc("How many wrong guesses lose a co-op game.", ge=1, le=50)] = 3
    first_side: Annotated[
        Side | None, doc("The team that begins; null for the one with the youngest player.")
    ] = None
    rotate_muse: Annotated[
        bool, doc("A team's players are the Muse in turn, instead of being picked.")
    ] = False
    typed_only: Annotated[
        bool, doc("Leave out the performed Inspirations, and take typed clues only. Bots need it.")
    ] = False
    deck: Annotated[
        Id | None, doc("A pictures deck; null for the built-in one. An upload shows as `custom`.")
    ] = None
    inspiration_deck: Annotated[Id | None, doc("An inspirations deck; like `deck`.")] = None
    seconds: Annotated[
        Annotated[int, Meta(ge=1, le=604_800)] | None,
        doc("The time for each decision; null for no timer."),
    ] = None


class MuseChooseMuse(Action, frozen=True, tag="muse.choose_muse"):
    """The active team picks its Muse."""

    player: Annotated[Id, doc("A member of the active team.")]


class MusePick(Action, frozen=True, tag="muse.pick"):
    """The left team hands the Muse one Masterpiece and one Inspiration."""

    masterpiece: Annotated[Id, doc("One of the hand's six Masterpieces.")]
    inspiration: Annotated[Id, doc("One of the hand's two Inspirations.")]


class MuseChooseInspiration(Action, frozen=True, tag="muse.choose_inspiration"):
    """The Muse of a co-operative game chooses an Inspiration."""

    inspiration: Annotated[Id, doc("One of the hand's two Inspirations.")]


class MuseClue(Action, frozen=True, tag="muse.clue"):
    """The Muse gives the clue."""

    text: Annotated[
        Annotated[str, Meta(min_length=1, max_length=MAX_CLUE_LENGTH)] | None,
        doc("A typed clue that obeys the Inspiration. Send either this or `performed: true`."),
    ] = None
    performed: Annotated[bool, doc("The clue was said, hummed or mimed instead.")] = False


class MusePoint(Action, frozen=True, tag="muse.point"):
    """Point at a card for one's team-mates: rivals while picking, artists while guessing."""

    card: Annotated[
        Id, doc("A card of the hand or the table. It replaces one's pointer at that kind of card.")
    ]


class MuseGuess(Action, frozen=True, tag="muse.guess"):
    """An artist makes the team's one guess."""

    card: Annotated[Id, doc("One of the six on the table.")]


MuseAction = MuseChooseMuse | MusePick | MuseChooseInspiration | MuseClue | MusePoint | MuseGuess
