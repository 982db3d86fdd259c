"""Master Word's moves as TypedDicts, so that a misspelt move is a type error."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from parlour_sdk._models.actions import Say


class _NoFields(TypedDict):
    type: Literal["master_word.change_card", "master_word.begin", "master_word.pass"]


class _WriteCard(TypedDict):
    type: Literal["master_word.write_card"]
    hint: str
    word: str
    aliases: NotRequired[Sequence[str]]
    synonyms: NotRequired[Sequence[str]]


class _ClueOrSolution(TypedDict):
    type: Literal["master_word.clue", "master_word.solution"]
    text: str


class _Tokens(TypedDict):
    type: Literal["master_word.tokens"]
    count: int


class _Ruling(TypedDict):
    type: Literal[
        "master_word.joker", "master_word.accept", "master_word.reject", "master_word.foul"
    ]
    card: str


class _AskOrAnswer(TypedDict):
    type: Literal["master_word.ask", "master_word.answer"]
    card: str
    text: str


class _Mark(TypedDict):
    type: Literal["master_word.mark"]
    card: str
    mark: Literal["yes", "no"] | None


MasterWordAction = (
    _NoFields | _WriteCard | _ClueOrSolution | _Tokens | _Ruling | _AskOrAnswer | _Mark | Say
)
