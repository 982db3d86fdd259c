"""The pieces that a description is made of."""

import json
from typing import NamedTuple

import msgspec


class Account(NamedTuple):
    """A game's part of a description. `past` is oldest first, and is left out if room is short."""

    rules: str
    position: list[str]
    past: list[str]


def quoted(value: object) -> str:
    """JSON on one line, so that a player's text can neither end its quotes nor start a line."""
    text = json.dumps(msgspec.to_builtins(value), ensure_ascii=False)
    return "".join(sign if sign.isprintable() else json.dumps(sign)[1:-1] for sign in text)
