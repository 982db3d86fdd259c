"""A grid with a card in each row: which row is the header, and which column is which."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import filterfalse
from typing import Any

from parlour_server.decks.errors import DeckError, error_at, require_within
from parlour_server.decks.files.grid import Row, columns_of
from parlour_server.decks.kinds.built_in import INSPIRATIONS, PICTURES, WORDS
from parlour_server.decks.kinds.headings import is_numbering, is_one_of, plain_name
from parlour_server.decks.kinds.kind import Entry, Fields, Kind
from parlour_server.decks.kinds.pictures import is_url
from parlour_server.decks.limits import MAX_COLUMNS, MAX_ROWS_ABOVE_HEADER
from parlour_server.decks.notes import Notes, quoted
from parlour_server.decks.options import ReadOptions

# With this many full rows above a header, they are taken for cards and not for a title.
_TOO_MANY_FOR_A_TITLE = 5


def kind_named(names: Sequence[str]) -> Kind | None:
    """The server's kind that has these columns. `text,category` is of Inspirations, not words."""
    clear = [name for name in names if not is_one_of(name, "vague")]
    tried = (WORDS, clear), (PICTURES, clear), (INSPIRATIONS, names), (WORDS, names)
    return next((kind for kind, columns in tried if kind.is_named_by(columns)), None)


def find_header(rows: Sequence[Row], kind: Kind) -> int | None:
    """The position of the row that names most fields. A title like `Inspirations` names one."""
    best, best_score = None, (0, False)
    for position, row in enumerate(rows[: MAX_ROWS_ABOVE_HEADER + 1]):
        if kind.is_named_by(row.cells):
            named = {*map(kind.field_named, row.cells)} - {None}
            is_exact = {*map(plain_name, row.cells)}.issuperset(kind.required)
            # A row of words may hold `topic` and `name` by chance. A header has cards below it.
            is_by_chance = 2 * len(named) < len(row.filled) and (
                row is rows[-1] or any(len(r.filled) >= len(row.filled) for r in rows[:position])
            )
            if (len(named), is_exact) > best_score and (is_exact or not is_by_chance):
                best, best_score = position, (len(named), is_exact)
    return best


def has_header(rows: Sequence[Row], kind: Kind) -> bool:
    return find_header(rows, kind) is not None


def entries(rows: Sequence[Row], kind: Kind, options: ReadOptions, notes: Notes) -> Iterator[Entry]:
    """For any kind but words, which have more layouts."""
    if (position := find_header(rows, kind)) is not None:
        fields = kind.fields_named(rows[position].cells, rows[position].place)
    else:
        fields = _usual_order(rows, kind)
        if not options.layout:
            notes.guess(
                "There is no header, so the columns are taken in their usual order. If that is "
                'wrong, add one that names them, or choose the layout "list" to read whole lines.'
            )
    cards = card_rows(rows, position, fields, kind, notes)
    return (read_row(row, fields, kind, notes) for row in cards)


def _usual_order(rows: Sequence[Row], kind: Kind) -> Fields:
    first = rows[0]
    named = {*map(kind.field_named, first.cells)}
    missing = [name for name in kind.required if name not in named]
    has_field = any(cell.lower() in kind.fields for cell in first.filled)
    if missing and (has_field or (kind == PICTURES and "image" in named)):
        raise missing_column(first, kind, missing[0])
    refuse_other_kind(first, kind)
    if len(first.filled) < len(kind.required):
        detail = "a card needs the columns {fields}. If this row is a title, put a header below it."
        raise error_at(first.place, detail, fields=kind.required)
    # The cards begin after any empty columns, and after one that numbers the rows.
    (start, numbers), *others = columns_of(rows).items()
    counts_up = any(numbers == [str(n + offset) for n in range(len(rows))] for offset in (0, 1))
    if counts_up and len(others) >= len(kind.required):
        start = others[0][0]
    order = [name for name in kind.fields if name != "id" or kind.id_prefix is None]
    if kind == PICTURES and is_url(rows[-1].cell(start + 1)):
        order.reverse()
    if kind.is_list(order[-1]):
        order += order[-1:] * (max(len(row.cells) for row in rows) - start - len(order))
    return [*[None] * start, *order]


def card_rows(
    rows: Sequence[Row], position: int | None, fields: Fields, kind: Kind, notes: Notes
) -> Iterator[Row]:
    """`position` is the header's, if there is one. Warns of all that is left out."""
    for row in (row for row in rows if any(row.cells[MAX_COLUMNS:])):
        detail = "{place}: there are more than {most} columns."
        require_within(len(row.cells), MAX_COLUMNS, detail, place=row.place)
    header = Row(0, []) if position is None else rows[position]
    if position is not None:
        needed = [i for i, field in enumerate(fields) if field in kind.required]
        _leave_out_titles(rows[:position], header, needed, notes)
        rows = rows[position + 1 :]
    for i, cells in columns_of(rows).items():
        if i >= len(fields) or fields[i]:
            continue
        if not is_numbering(header.cell(i)):
            notes.warn(f"Column {quoted(header.cell(i))} is left out.")
        elif not header.cell(i) and not all(map(str.isdigit, cells)):
            notes.warn(f"Column {i + 1}, with {quoted(cells[0])}, is left out: no header names it.")
    names = [name.lower() for name in header.filled or [*kind.fields][:2]]
    for row in rows:
        if [cell.lower() for cell in row.filled[: len(names)]] == names:
            notes.warn(f"{row.place} is left out: it looks like a header.")
        elif any(cell.strip() for i, cell in enumerate(row.cells) if fields[i : i + 1] != [None]):
            yield row
        elif not all(map(str.isdigit, row.filled)):  # Numbering may run on below the last card.
            notes.warn(f"{row.place} is left out: it has no {kind.required[-1]}.")


def _leave_out_titles(above: Sequence[Row], header: Row, needed: list[int], notes: Notes) -> None:
    full = [row for row in above if all(row.cell(i) for i in needed)]
    if len(above) == len(full) >= _TOO_MANY_FOR_A_TITLE:
        detail = "{place} looks like the header, but has cards above it. Put it in the first row."
        raise DeckError(detail, place=header.place)
    for row in full:
        if len(row.filled) > 1 or len(header.filled) == 1:
            notes.warn(f"{row.place} is left out: it is above the header.")


def read_row(row: Row, fields: Fields, kind: Kind, notes: Notes) -> Entry:
    if extra := [cell for cell in row.cells[len(fields) :] if cell.strip()]:
        if not kind.is_list(fields[-1]):
            detail = "{text} is beyond the last column. Quote a cell that holds the separator."
            raise error_at(row.place, detail, text=quoted(extra[0]))
        notes.warn(f"{row.place}: the cells beyond the last column are read as {fields[-1]}.")
    cells = row.cells[: len(fields)] + extra
    return kind.entry(row.place, fields + fields[-1:] * len(extra), cells)


def read_object(place: str, item: Any, kind: Kind, notes: Notes) -> Entry:
    """An object of JSON or YAML is a row with a header of its own."""
    if not isinstance(item, dict | list) and len(kind.required) == 1:
        item = {kind.required[0]: item}
    if not isinstance(item, dict):
        raise error_at(place, "a card must be an object with: {fields}.", fields=kind.required)
    fields = kind.fields_named(list(item), place)
    warn_of_unused((key for key, field in zip(item, fields, strict=True) if not field), notes)
    return kind.entry(place, fields, item.values())


def warn_of_unused(keys: Iterable[str], notes: Notes) -> None:
    for key in filterfalse(is_numbering, keys):
        notes.warn(f"The field {quoted(key)} is left out.")


def refuse_other_kind(first: Row, kind: Kind) -> None:
    if (other := kind_named(first.cells)) and other != kind and len(first.filled) > 1:
        detail = "these are the columns of {other}, not {kind}."
        raise error_at(first.place, detail, other=other.name, kind=kind.name)


def missing_column(header: Row, kind: Kind, field: str) -> DeckError:
    detail = '{place} looks like a header, but has no "{field}" column. It must name: {fields}.'
    return DeckError(detail, place=header.place, field=field, fields=kind.required)
