"""What somebody may say about their file, so that the reader need not guess."""

from typing import Literal

from msgspec import Struct

Layout = Literal["rows", "columns", "list"]


class ReadOptions(Struct, frozen=True):
    """`hint` is for words that have none. docs/games/decks.md explains each layout."""

    hint: str | None = None
    layout: Layout | None = None


NO_OPTIONS = ReadOptions()
