"""Muse's moves as TypedDicts, so that a misspelt move is a type error."""

from typing import Literal, NotRequired, TypedDict

from parlour_sdk._models.actions import Say


class _ChooseMuse(TypedDict):
    type: Literal["muse.choose_muse"]
    player: str


class _Pick(TypedDict):
    type: Literal["muse.pick"]
    masterpiece: str
    inspiration: str


class _ChooseInspiration(TypedDict):
    type: Literal["muse.choose_inspiration"]
    inspiration: str


class _Clue(TypedDict):
    type: Literal["muse.clue"]
    text: NotRequired[str | None]
    performed: NotRequired[bool]


class _PointOrGuess(TypedDict):
    type: Literal["muse.point", "muse.guess"]
    card: str


MuseAction = _ChooseMuse | _Pick | _ChooseInspiration | _Clue | _PointOrGuess | Say
