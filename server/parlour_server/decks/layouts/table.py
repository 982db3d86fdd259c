"""Which rows of a table are cards, and which column is which."""

from collections.abc import Iterator, Sequence
from itertools import chain

from parlour_server.decks.errors import DeckError, DeckTooLarge
from parlour_server.decks.files.rows import Row, used_columns
from parlour_server.decks.kinds.cells import is_url, split_list
from parlour_server.decks.kinds.plugin_kinds import Kind, PluginKind
from parlour_server.decks.layouts import columns
from parlour_server.decks.layouts.columns import Entry, Fields, is_list, required_of
from parlour_server.decks.limits import MAX_COLUMNS
from parlour_server.decks.notes import Notes, quoted
from parlour_server.decks.options import ReadOptions

# With this many full rows above a header, they are taken for cards and not for a title.
_TOO_MANY_FOR_A_TITLE = 5
_PLAIN_HEADINGS = ("hint", "word", "image", "url", "description", "example")


def entries(rows: Sequence[Row], kind: Kind, options: ReadOptions, notes: Notes) -> Iterator[Entry]:
    """For any kind but words, which have more layouts."""
    position = columns.find_header(rows, kind)
    if position is not None:
        header = rows[position]
        fields = columns.fields_named(header.cells, kind, header.place)
        return read_rows(
            below_header(rows, position, fields, kind, notes), fields, kind, notes, header
        )
    refuse_other_header(rows[0], kind)
    if len(rows[0].filled) < len(required_of(kind)):
        raise DeckError(
            f"{rows[0].place}: a card needs its {' and '.join(required_of(kind))}, "
            "in separate columns. If this row is a title, put a header below it."
        )
    if not options.layout:
        notes.guess(
            "There is no header, so the columns are taken in their usual order. If that is "
            "wrong, add one that names them, or set layout=list to read each line whole."
        )
    start, order = first_column(rows, len(required_of(kind))), columns.fields_of(kind)
    if kind == "pictures" and is_url(rows[-1].cell(start + 1)):
        order.reverse()
    return read_rows(rows, in_order(order, start, rows, kind), kind, notes)


def first_column(rows: Sequence[Row], needed: int) -> int:
    """Where the cards begin, after any empty columns and one that numbers the rows."""
    used = used_columns(rows)
    numbers = [row.cell(used[0]) for row in rows]
    counts_up = any(numbers == [str(n + first) for n in range(len(rows))] for first in (0, 1))
    return used[1] if counts_up and len(used) > needed else used[0]


def in_order(order: Sequence[str], start: int, rows: Sequence[Row], kind: Kind) -> Fields:
    """The fields of a table with no header. A list at the end takes all the other columns."""
    fields: Fields = [*[None] * start, *order]
    if is_list(order[-1], kind):
        fields += [order[-1]] * (max(len(row.cells) for row in rows) - len(fields))
    return fields


def below_header(
    rows: Sequence[Row], position: int, fields: Fields, kind: Kind, notes: Notes
) -> Sequence[Row]:
    header, body = rows[position], rows[position + 1 :]
    _check_width(header)
    _check_title(rows[:position], header, fields, kind, notes)
    _warn_of_unused(header, fields, body, notes)
    return body


def read_rows(
    rows: Sequence[Row], fields: Fields, kind: Kind, notes: Notes, header: Row | None = None
) -> Iterator[Entry]:
    heading = _lowered(header) if header else columns.fields_of(kind)[:2]
    for row in rows:
        _check_width(row)
        if _lowered(row)[: len(heading)] == heading:
            notes.warn(f"{row.place} is left out: it looks like a header.")
            continue
        entry = _entry(row, fields, kind, notes)
        # Numbering often runs on below the last card.
        if any(text.strip() for text in chain(entry.fields.values(), *entry.lists.values())):
            yield entry
        elif not all(cell.isdigit() for cell in row.filled):
            notes.warn(f"{row.place} is left out: it has no {required_of(kind)[-1]}.")


def refuse_other_header(first: Row, kind: Kind) -> None:
    """Refuse a first row that is a header, but lacks a column that this kind needs."""
    is_plugin = isinstance(kind, PluginKind)
    headings = [c for c in first.cells if is_plugin or columns.plain_name(c) in _PLAIN_HEADINGS]
    named = {columns.field_named(cell, kind) for cell in headings} - {None}
    other = columns.kind_named(first.cells)
    if other not in (None, kind) and len(first.filled) > 1 and not (is_plugin and named):
        raise DeckError(f"{first.place}: these are the columns of {other}, not {kind}.")
    missing = [field for field in required_of(kind) if field not in named]
    if named and missing and kind != "words":
        raise missing_column(first, missing[0], kind)


def missing_column(header: Row, field: str, kind: Kind) -> DeckError:
    return DeckError(
        f'{header.place} looks like a header, but has no "{field}" column. '
        f"Begin with a header that names {' and '.join(required_of(kind))}."
    )


def _lowered(row: Row) -> list[str]:
    return [cell.lower() for cell in row.filled]


def _check_width(row: Row) -> None:
    if any(cell.strip() for cell in row.cells[MAX_COLUMNS:]):
        raise DeckTooLarge(f"{row.place}: there are more than {MAX_COLUMNS} columns.")


def _entry(row: Row, fields: Fields, kind: Kind, notes: Notes) -> Entry:
    entry = Entry(row.place, {}, {})
    for field, cell in zip(fields, row.cells, strict=False):
        if field and is_list(field, kind):
            # A plugin's list with a column for each item may have commas in its items.
            whole = isinstance(kind, PluginKind) and fields.count(field) > 1
            entry.lists.setdefault(field, []).extend([cell] if whole else split_list(cell))
        elif field:
            entry.fields[field] = cell
    if extra := [cell for cell in row.cells[len(fields) :] if cell.strip()]:
        if not (last := fields[-1]) or not is_list(last, kind):
            raise DeckError(
                f"{entry.place}: {quoted(extra[0])} is beyond the last column. "
                "Put quotation marks around a cell that holds the separator."
            )
        notes.warn(f"{entry.place}: the cells beyond the last column are read as {last}.")
        entry.lists[last].extend(extra)
    return entry


def _check_title(
    above: Sequence[Row], header: Row, fields: Fields, kind: Kind, notes: Notes
) -> None:
    needed = [i for i, field in enumerate(fields) if field in required_of(kind)]
    full = [row for row in above if all(row.cell(i) for i in needed)]
    if len(full) >= _TOO_MANY_FOR_A_TITLE and len(full) == len(above):
        raise DeckError(
            f"{header.place} looks like the header, but the rows above it look like cards. "
            "Put a header in the first row."
        )
    for row in full:
        if len(row.filled) > 1 or len(header.filled) == 1:
            notes.warn(f"{row.place} is left out: it is above the header.")


def _warn_of_unused(header: Row, fields: Fields, body: Sequence[Row], notes: Notes) -> None:
    for i, name in enumerate(header.cells[:MAX_COLUMNS]):
        if fields[i]:
            continue
        cells = [cell for row in body if (cell := row.cell(i))]
        numbering = columns.is_numbering(name) and (name.strip() or all(map(str.isdigit, cells)))
        if cells and not numbering:
            label = quoted(name.strip()) if name.strip() else f"{i + 1}, which has no name,"
            notes.warn(f"Column {label} is left out.")
