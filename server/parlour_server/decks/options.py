"""What somebody may say about their file: how to read it, its title and its language."""

import re
from typing import Any, Literal

from msgspec import Struct

Layout = Literal["rows", "columns", "list"]
_LANGUAGE_TAG = re.compile(r"[a-z]{2}(?:[-_][A-Za-z0-9]{2,4}){0,2}")


class ReadOptions(Struct, frozen=True):
    """`hint` is for words that have none. docs/games/decks.md explains each layout."""

    hint: str | None = None
    layout: Layout | None = None


NO_OPTIONS = ReadOptions()


class LayoutChoice(Struct, frozen=True):
    """One way to read an ambiguous file: the options to send, and the deck that they give."""

    layout: Layout
    hint: str | None
    count: int
    first_cards: list[dict[str, Any]]


class Label(Struct, frozen=True):
    title: str | None = None
    language: str | None = None


def language_of(tag: str) -> str | None:
    """None for anything but a tag, such as `English`."""
    return tag.replace("_", "-") if _LANGUAGE_TAG.fullmatch(tag) else None
