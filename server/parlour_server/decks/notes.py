"""Warnings about a file that is accepted, and safe quoting for messages."""

import re

from parlour_server.decks.limits import MAX_WARNINGS

_MOST_GUESSES = 5
_QUOTED_LENGTH = 40
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class Notes:
    """Warnings in order, each once, with those over the limit only counted.

    All that the reader guessed makes one warning, which comes first and shows the first card.
    """

    def __init__(self) -> None:
        self._guesses: dict[str, None] = {}
        self._warnings: dict[str, None] = {}
        self._first_places: dict[object, str] = {}

    def warn(self, message: str) -> None:
        self._warnings[message] = None

    def guess(self, message: str) -> None:
        """The message says what was guessed, and how to say otherwise."""
        self._guesses[message] = None

    def is_duplicate(self, key: object, place: str) -> bool:
        """Whether an earlier card had this key. If so, it warns that this one is dropped."""
        if first := self._first_places.get(key):
            self.warn(f"{place} is dropped: it is a duplicate of {first[0].lower()}{first[1:]}.")
        self._first_places.setdefault(key, place)
        return bool(first)

    def guesses(self) -> str:
        """Each follows a space, to go after another sentence."""
        return "".join(f" {guess}" for guess in list(self._guesses)[:_MOST_GUESSES])

    def as_list(self, first_card: str = "") -> list[str]:
        guessed = [(first_card + self.guesses()).strip()] if self._guesses else []
        found, kept = [*guessed, *self._warnings], MAX_WARNINGS - 1
        if len(found) > MAX_WARNINGS:
            found[kept:] = [f"There are {len(found) - kept:,} more warnings."]
        return found


def printable(text: object) -> str:
    """The text with control characters escaped, so that it is safe in a terminal or a log."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], str(text))


def quoted(text: str) -> str:
    """Somebody's text, short and safe enough for a message."""
    return f'"{printable(text[:_QUOTED_LENGTH])}{"…" * (len(text) > _QUOTED_LENGTH)}"'
