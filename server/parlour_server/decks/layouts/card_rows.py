"""A grid with a card in each row: which rows are cards, and which column is which."""

from collections.abc import Iterator, Sequence

from parlour_server.decks.errors import DeckError, DeckTooLarge, error_at
from parlour_server.decks.files.grid import Row, used_columns
from parlour_server.decks.kinds.built_in import PICTURES
from parlour_server.decks.kinds.headings import is_numbering
from parlour_server.decks.kinds.kind import Entry, Kind
from parlour_server.decks.kinds.pictures import is_url
from parlour_server.decks.layouts.headers import find_header, kind_named
from parlour_server.decks.limits import MAX_COLUMNS
from parlour_server.decks.notes import Notes, quoted
from parlour_server.decks.options import ReadOptions

# The field that each column holds, or None for one that is left out.
Fields = list[str | None]
# With this many full rows above a header, they are taken for cards and not for a title.
_TOO_MANY_FOR_A_TITLE = 5


def entries(rows: Sequence[Row], kind: Kind, options: ReadOptions, notes: Notes) -> Iterator[Entry]:
    """For any kind but words, which have more layouts."""
    if (position := find_header(rows, kind)) is not None:
        header = rows[position]
        fields = kind.fields_named(header.cells, header.place)
        body = below_header(rows, position, fields, kind, notes)
        return filter(None, (read_row(row, fields, kind, notes, header) for row in body))
    first = rows[0]
    named = {*map(kind.field_named, first.cells)}
    missing = [name for name in kind.required if name not in named]
    has_field = any(cell.lower() in kind.fields for cell in first.filled)
    if missing and (has_field or (kind == PICTURES and "image" in named)):
        raise missing_column(first, kind, missing[0])
    refuse_other_kind(first, kind)
    if len(first.filled) < len(kind.required):
        raise error_at(
            first.place,
            "a card needs its {fields}, in separate columns. If this row is a title,"
            " put a header below it.",
            fields=" and ".join(kind.required),
        )
    if not options.layout:
        notes.guess(
            "There is no header, so the columns are taken in their usual order. If that is "
            'wrong, add one that names them, or choose the layout "list" to read each line whole.'
        )
    start = _first_column(rows, len(kind.required))
    order = [name for name in kind.fields if name != "id" or kind.id_prefix is None]
    if kind == PICTURES and is_url(rows[-1].cell(start + 1)):
        order.reverse()
    if kind.is_list(order[-1]):
        order += order[-1:] * (max(len(row.cells) for row in rows) - start - len(order))
    fields = [*[None] * start, *order]
    return filter(None, (read_row(row, fields, kind, notes) for row in rows))


def _first_column(rows: Sequence[Row], needed: int) -> int:
    """Where the cards begin, after any empty columns and one that numbers the rows."""
    used = used_columns(rows)
    numbers = [row.cell(used[0]) for row in rows]
    counts_up = any(numbers == [str(n + first) for n in range(len(rows))] for first in (0, 1))
    return used[1] if counts_up and len(used) > needed else used[0]


def below_header(
    rows: Sequence[Row], position: int, fields: Fields, kind: Kind, notes: Notes
) -> Sequence[Row]:
    """The rows of cards. Warns of the rows above the header and the columns that are left out."""
    above, header, body = rows[:position], rows[position], rows[position + 1 :]
    _check_width(header)
    needed = [i for i, field in enumerate(fields) if field in kind.required]
    full = [row for row in above if all(row.cell(i) for i in needed)]
    if len(full) >= _TOO_MANY_FOR_A_TITLE and len(full) == len(above):
        raise DeckError(
            "{place} looks like the header, but the rows above it look like cards. Put a "
            "header in the first row.",
            place=header.place,
        )
    for row in full:
        if len(row.filled) > 1 or len(header.filled) == 1:
            notes.warn(f"{row.place} is left out: it is above the header.")
    warn_of_unused(body, fields, header, notes)
    return body


def warn_of_unused(body: Sequence[Row], fields: Fields, header: Row | None, notes: Notes) -> None:
    for i, field in enumerate(fields[:MAX_COLUMNS]):
        if field or not (cells := [cell for row in body if (cell := row.cell(i))]):
            continue
        name = header.cell(i) if header else ""
        if name and not is_numbering(name):
            notes.warn(f"Column {quoted(name)} is left out.")
        elif not name and not all(map(str.isdigit, cells)):
            notes.warn(f"Column {i + 1}, with {quoted(cells[0])}, is left out: no header names it.")


def read_row(
    row: Row, fields: Fields, kind: Kind, notes: Notes, header: Row | None = None
) -> Entry | None:
    _check_width(row)
    heading = [name.lower() for name in (header.filled if header else [*kind.fields][:2])]
    if [cell.lower() for cell in row.filled[: len(heading)]] == heading:
        notes.warn(f"{row.place} is left out: it looks like a header.")
        return None
    entry = kind.entry(row.place, fields, row.cells)
    if extra := [cell for cell in row.cells[len(fields) :] if cell.strip()]:
        if not (last := fields[-1]) or not kind.is_list(last):
            raise error_at(
                row.place,
                "{text} is beyond the last column. Put quotation marks around a cell that holds "
                "the separator.",
                text=quoted(extra[0]),
            )
        notes.warn(f"{row.place}: the cells beyond the last column are read as {last}.")
        entry.values[last] += extra
    if extra or any(field and row.cell(i) for i, field in enumerate(fields)):
        return entry
    if not all(map(str.isdigit, row.filled)):  # Numbering may run on below the last card.
        notes.warn(f"{row.place} is left out: it has no {kind.required[-1]}.")
    return None


def refuse_other_kind(first: Row, kind: Kind) -> None:
    if (other := kind_named(first.cells)) and other != kind and len(first.filled) > 1:
        raise error_at(
            first.place,
            "these are the columns of {other}, not {kind}.",
            other=other.name,
            kind=kind.name,
        )


def missing_column(header: Row, kind: Kind, field: str) -> DeckError:
    return DeckError(
        '{place} looks like a header, but has no "{field}" column. Begin with a header '
        "that names {fields}.",
        place=header.place,
        field=field,
        fields=" and ".join(kind.required),
    )


def _check_width(row: Row) -> None:
    if any(cell.strip() for cell in row.cells[MAX_COLUMNS:]):
        raise DeckTooLarge(
            "{place}: there are more than {most} columns.", place=row.place, most=MAX_COLUMNS
        )
