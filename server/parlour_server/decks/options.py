"""What somebody may say about their file, so that the reader need not guess."""

from typing import Any, Literal

from msgspec import Struct

Layout = Literal["rows", "columns", "list"]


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
