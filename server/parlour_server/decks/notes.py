"""Warnings about a file that is accepted, and safe quoting for messages."""

import unicodedata

from parlour_server.decks.limits import MAX_WARNINGS

_QUOTED_LENGTH = 40
_UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")
DIRECTION_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


class Notes:
    """Warnings in order, with those over the limit only counted."""

    def __init__(self) -> None:
        self._kept: list[str] = []
        self._more = 0

    def warn(self, message: str) -> None:
        if len(self._kept) < MAX_WARNINGS:
            self._kept.append(message)
        else:
            self._more += 1

    def as_list(self) -> list[str]:
        if not self._more:
            return list(self._kept)
        return [*self._kept[:-1], f"There are {self._more + 1:,} more warnings."]


def printable(text: str) -> str:
    """The text with control characters escaped, so that it is safe in a terminal or a log."""
    return "".join(
        ascii(char)[1:-1]
        if unicodedata.category(char) in _UNPRINTABLE or char in DIRECTION_OVERRIDES
        else char
        for char in text
    )


def quoted(text: str) -> str:
    """Somebody's text, short and safe enough for a message."""
    return f'"{printable(text[:_QUOTED_LENGTH])}{"…" * (len(text) > _QUOTED_LENGTH)}"'
