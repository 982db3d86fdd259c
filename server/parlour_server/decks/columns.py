"""The fields of each kind of card, and the names that people give them."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from parlour_server.decks.errors import DeckTooLarge
from parlour_server.decks.limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_ROWS_ABOVE_HEADER
from parlour_server.decks.plugin_kinds import Kind, PluginKind
from parlour_server.rules.cards import DeckKind
from parlour_server.rules.text import words


class Row(NamedTuple):
    """A row that is not empty, numbered as a spreadsheet shows it."""

    number: int
    cells: list[str]


class Entry(NamedTuple):
    """One card as it was written. `place` is for messages: `Row 4`, `Card 4`."""

    place: str
    fields: dict[str, Any]
    lists: dict[str, list[Any]]


# The headings that stand for each field.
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
_REQUIRED: Mapping[DeckKind, tuple[str, ...]] = {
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


def fields_of(kind: Kind) -> list[str]:
    """In the order of a table that has no header."""
    if isinstance(kind, PluginKind):
        return [name for name in kind.columns if name != "id" or not kind.has_ids]
    return list(_NAMES[kind])


def required_of(kind: Kind) -> Sequence[str]:
    """The fields that a header must name."""
    if isinstance(kind, PluginKind):
        fields = fields_of(kind)
        return [name for name in fields if kind.columns[name].required] or fields[:1]
    return _REQUIRED[kind]


def is_list(field: str | None, kind: Kind) -> bool:
    """A list may take several columns, as in `Alias 1` and `Alias 2`."""
    if isinstance(kind, PluginKind):
        return field is not None and kind.columns[field].is_list
    return field == "aliases"


def kinds(kind: Kind | None) -> list[Kind]:
    return [kind] if kind else [*_NAMES]


@lru_cache(maxsize=1024)
def _plain(name: str) -> str:
    """`Alias 2 (optional)` becomes `alias`. `Word 2` keeps its number, as it may be a card."""
    plain = "".join(words(re.sub(r"\(.*\)", "", name)))
    stem = plain.rstrip("0123456789")
    return stem if stem in ("", "unnamed") or _FIELDS["words"].get(stem) == "aliases" else plain


def plain_name(name: str) -> str:
    return _plain(name[:_LONGEST_NAME])


def field_named(name: str, kind: Kind) -> str | None:
    if isinstance(kind, PluginKind):
        return name if name in kind.columns else _plugin_field_named(name, kind)
    plain = plain_name(name)
    return _FIELDS[kind].get(plain) or _FIELDS[kind].get(plain.removesuffix("s"))


def _plugin_field_named(name: str, kind: PluginKind) -> str | None:
    """In any case, singular or plural. The columns of a list may be numbered."""
    plain, fields = plain_name(name), {plain_name(field): field for field in kind.columns}
    for stem in filter(None, (plain, plain.rstrip("0123456789"))):
        for spelling in (stem, f"{stem}s", f"{stem}es", stem.removesuffix("s")):
            if spelling in fields and (stem == plain or is_list(fields[spelling], kind)):
                return fields[spelling]
    return None


def is_numbering(name: str) -> bool:
    """Whether a column only counts the cards, so that leaving it out needs no warning."""
    return plain_name(name) in _NUMBERING


def names_kind(names: Sequence[str], kind: Kind) -> bool:
    return {field_named(name, kind) for name in names}.issuperset(required_of(kind))


def find_header(rows: Sequence[Row], kind: Kind) -> int | None:
    """The position of the row that names most fields. A title like `Inspirations` names one."""
    best, best_score = None, (0, False)
    for position, row in enumerate(rows[: MAX_ROWS_ABOVE_HEADER + 1]):
        if names_kind(row.cells, kind):
            named = {field_named(cell, kind) for cell in row.cells} - {None}
            score = len(named), set(map(plain_name, row.cells)).issuperset(required_of(kind))
            if score > best_score:
                best, best_score = position, score
    return best


def has_header(rows: Sequence[Row], kind: Kind | None) -> bool:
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
