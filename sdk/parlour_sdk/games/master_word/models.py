"""Master Word's view."""

from typing import ClassVar, Literal, TypedDict

from parlour_sdk._models.base import Model, Open
from parlour_sdk._models.session import View

Mark = Open[Literal["yes", "no"]]
Reason = Open[Literal["solved", "word_on_clue", "out_of_solutions", "out_of_rounds"]]
Rank = Open[Literal["master_fox", "bloodhound", "eagle_eye"]]


class MasterWordOptionChanges(TypedDict, total=False):
    """The keywords of `create` and `set_options`."""

    seconds: int | None
    grace_seconds: int
    difficulty: Literal["easy", "medium", "hard"] | None
    first_card: int | None
    confirm_defeat: bool
    deck: str | None
    seed: int | None


class MasterWordOptions(Model, frozen=True):
    """The options as a view shows them: `seed` and `first_card` are None."""

    seconds: int | None
    grace_seconds: int
    difficulty: Open[Literal["easy", "medium", "hard"]] | None
    first_card: int | None
    confirm_defeat: bool
    deck: str | None
    seed: int | None


class RowCard(Model, frozen=True):
    id: str
    player: str
    kind: Open[Literal["clue", "solution", "blank"]]
    text: str | None
    joker: bool
    mark: Mark | None
    question: str | None
    answer: str | None


class Row(Model, frozen=True):
    """One round's cards. `tokens` is None until the Guide has placed them."""

    round: int
    tokens: int | None
    cards: list[RowCard]


class Seeker(Model, frozen=True):
    player: str
    cards_left: int
    vacant: bool


class MasterWordResult(Model, frozen=True):
    won: bool
    reason: Reason
    rank: Rank | None
    # Whether the Guide wrote the card. None if a release before 0.3.0 ended the game.
    own_card: bool | None = None


class MasterWordState(Model, frozen=True):
    """Until the game is over, only the Guide sees `word`, `aliases`, `synonyms` and `number`."""

    phase: Open[Literal["setup", "seekers", "guide", "verdict", "over"]]
    round: int
    hint: str | None
    word: str | None
    aliases: list[str]
    number: int | None
    rows: list[Row]
    solutions_left: int
    joker_used: bool
    guide: str
    guide_vacant: bool
    seekers: list[Seeker]
    result: MasterWordResult | None
    synonyms: list[str]
    hint_shows_word: bool


class MasterWordView(View, frozen=True):
    _game: ClassVar[str] = "master_word"

    options: MasterWordOptions
    state: MasterWordState | None

    # Parts of the view that are never None: each raises AttributeError if it is not shown now.
    @property
    def position(self) -> MasterWordState:
        return self._shown(self.state, "game")

    @property
    def hint(self) -> str:
        return self._shown(self.position.hint, "hint")

    @property
    def word(self) -> str:
        return self._shown(self.position.word, "word")

    @property
    def result(self) -> MasterWordResult:
        return self._shown(self.position.result, "result")
