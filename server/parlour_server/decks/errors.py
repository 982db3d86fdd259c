"""Why a deck was refused."""

from collections.abc import Sequence
from typing import Any

from parlour_server.decks.options import LayoutChoice
from parlour_server.shapes.templates import Wording

SAVE_AS = "Save it as text, CSV, JSON, YAML, .xlsx or .ods."
NOT_A_DECK = (
    "The file does not look like a deck. Bring a list of words, or a table with the columns "
    '"hint" and "word".'
)
# Begins a value that could not be read, and is followed by `reason:value`. It becomes an error
# only if a card uses it, so it does no harm in a column that is left out.
UNREADABLE = "\x00\udfff"


class DeckError(Exception):
    """The file cannot be read as a deck. The message names the place and the cause.

    Keywords fill its gaps, as in a `Refusal`. `guesses` follows it, and says how the file was read.
    """

    def __init__(self, detail: str, /, guesses: str = "", **params: Any) -> None:
        self.wording, self.guesses = Wording(detail, **params), guesses
        super().__init__(self.wording)

    def __str__(self) -> str:
        return super().__str__() + self.guesses


class DeckTooLarge(DeckError):
    """The file is over a limit on its bytes, rows or cards."""


class AmbiguousLayout(DeckError):
    """The file's cards depend on its layout. `choices` shows what each layout would give."""

    def __init__(self, choices: Sequence[LayoutChoice] = ()) -> None:
        super().__init__(
            "The file can be read in more than one way, as nothing in it says which are the Hints "
            'and which the words. Add a header such as "hint,word" ("hint,words" for several in a '
            'row), or choose a layout: "rows" (a Hint and then its word; or the word first, if you '
            'give a hint), "columns" (each Hint above its words) or "list" (all are words).'
        )
        self.choices = choices


def error_at(place: str, detail: str, /, **params: Any) -> DeckError:
    return DeckError(Wording("{place}: ", detail), place=place, **params)


def require_within(amount: float, most: int, detail: str, /, **params: Any) -> None:
    if amount > most:
        raise DeckTooLarge(detail, most=most, **params)


def check_size(data: bytes, most: int) -> None:
    require_within(len(data), most, "The file is larger than {most} bytes.")
