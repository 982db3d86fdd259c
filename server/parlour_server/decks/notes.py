"""Warnings about a file that is accepted, and safe quoting for messages."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from parlour_server.decks.errors import DeckError
from parlour_server.decks.limits import MAX_WARNINGS

_MOST_GUESSES = 5
_QUOTED_LENGTH = 40
_UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")
DIRECTION_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


class Notes:
    """Warnings in order, each once, with those over the limit only counted.

    All that the reader guessed makes one warning, which comes first and shows the first card.
    """

    def __init__(self) -> None:
        self.first_card = ""
        self._guesses: dict[str, None] = {}
        self._warnings: dict[str, None] = {}

    def warn(self, message: str) -> None:
        self._warnings[message] = None

    def guess(self, message: str) -> None:
        """The message says what was guessed, and how to say otherwise."""
        self._guesses[message] = None

    def as_list(self) -> list[str]:
        found = [*filter(None, [self._guessed(self.first_card)]), *self._warnings]
        if len(found) <= MAX_WARNINGS:
            return found
        more = len(found) - MAX_WARNINGS + 1
        return [*found[: MAX_WARNINGS - 1], f"There are {more:,} more warnings."]

    @contextmanager
    def explaining_errors(self) -> Iterator[None]:
        """A wrong guess may be why a file is refused, so the error tells of the guesses."""
        try:
            yield
        except DeckError as error:
            error.guesses += f" {self._guessed()}".rstrip()
            error.args = (error.wording + error.guesses,)
            raise

    def _guessed(self, card: str = "") -> str:
        guesses = list(self._guesses)[:_MOST_GUESSES]
        return " ".join([card, *guesses]).strip() if guesses else ""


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


def mid_sentence(place: str) -> str:
    return place[:1].lower() + place[1:]
