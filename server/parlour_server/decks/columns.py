"""The fields of each kind of card, and the names that people give them."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from parlour_server.decks.errors import DeckTooLarge
from parlour_server.decks.limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_ROWS_ABOVE_HEADER
from parlour_server.rules.cards import DeckKind
from parlour_server.rules.text import words


class Row(NamedTuple):
    """A row that is not empty, numbered as a spreadsheet shows it."""

    number: int
    cells: list[str]


class Entry(NamedTuple):
    """One card as it was written. `place` is for messages: `Row 4`, `Card 4`."""

    place: str
    fields: dict[str, str]
    aliases: list[str]


# Each field's headings. A table with no header is read in this order.
_NAMES: Mapping[DeckKind, Mapping[str, str]] = {
    "words": {
        "hint": "hint category categories theme topic clue "
        "hinweis kategorie indice categorie pista categoria dica",
        "word": "word masterword secretword secret answer solution "
        "wort begriff mot palabra parola palavra woord",
        "aliases": "aliases alias synonym otherform alternative alsoaccept aka "
        "synonyme sinonimo sinonimi",
    },
    "pictures": {
        "image": "image url imageurl picture pictureurl link imagelink src file filename",
        "description": "description alt alttext caption desc",
    },
    "inspirations": {
        "text": "text inspiration prompt",
        "form": "form type",
        "example": "example exampleclue",
        "rule": "rule rulekind",
        "count": "count rulecount",
    },
}
REQUIRED: Mapping[DeckKind, tuple[str, ...]] = {
    "words": ("hint", "word"),
    "pictures": ("image", "description"),
    "inspirations": ("text",),
}
_FIELDS = {
    kind: {name: field for field, names in fields.items() for name in names.split()}
    for kind, fields in _NAMES.items()
}
_NUMBERING = ("", "id", "no", "nr", "n", "number", "index", "card", "unnamed")
_LONGEST_NAME = 60


def fields_of(kind: DeckKind) -> list[str]:
    return list(_NAMES[kind])


def kinds(kind: DeckKind | None) -> list[DeckKind]:
    return [kind] if kind else list(_NAMES)


@lru_cache(maxsize=1024)
def _plain(name: str) -> str:
    """`Alias 2 (optional)` becomes `alias`. `Word 2` keeps its number, as it may be a card."""
    plain = "".join(words(re.sub(r"\(.*\)", "", name)))
    stem = plain.rstrip("0123456789")
    return stem if stem in ("", "unnamed") or _FIELDS["words"].get(stem) == "aliases" else plain


def plain_name(name: str) -> str:
    return _plain(name[:_LONGEST_NAME])


def field_named(name: str, kind: DeckKind) -> str | None:
    plain = plain_name(name)
    return _FIELDS[kind].get(plain) or _FIELDS[kind].get(plain.removesuffix("s"))


def is_numbering(name: str) -> bool:
    """Whether a column only counts the cards, so that leaving it out needs no warning."""
    return plain_name(name) in _NUMBERING


def names_kind(names: Sequence[str], kind: DeckKind) -> bool:
    return {field_named(name, kind) for name in names}.issuperset(REQUIRED[kind])


def find_header(rows: Sequence[Row], kind: DeckKind) -> int | None:
    """The position of the row that names most fields. A title like `Inspirations` names one."""
    best, best_score = None, (0, False)
    for position, row in enumerate(rows[: MAX_ROWS_ABOVE_HEADER + 1]):
        if names_kind(row.cells, kind):
            named = {field_named(cell, kind) for cell in row.cells} - {None}
            score = len(named), set(map(plain_name, row.cells)).issuperset(REQUIRED[kind])
            if score > best_score:
                best, best_score = position, score
    return best


def has_header(rows: Sequence[Row], kind: DeckKind | None) -> bool:
    return any(find_header(rows, each) is not None for each in kinds(kind))


class RowCollector:
    """Keeps the rows that hold something, and stops at the limits."""

    def __init__(self) -> None:
        self.rows: list[Row] = []
        self._cells = 0

    def add(self, number: int, cells: list[str]) -> None:
        if not any(cell.strip() for cell in cells):
            return
        self._cells += len(cells)
        if len(cells) > MAX_COLUMNS:
            raise DeckTooLarge(f"Row {number}: there are more than {MAX_COLUMNS} columns.")
        if len(self.rows) == MAX_ROWS or self._cells > MAX_CELLS:
            raise DeckTooLarge(
                f"Row {number}: the file has more than {MAX_ROWS:,} rows or {MAX_CELLS:,} cells."
            )
        self.rows.append(Row(number, cells))
