"""Which rows of a table are cards, and which column is which."""

from collections.abc import Iterator, Sequence
from itertools import chain

from parlour_server.decks import columns
from parlour_server.decks.cells import split_list
from parlour_server.decks.columns import Entry, Row, is_list, required_of
from parlour_server.decks.errors import DeckError
from parlour_server.decks.notes import Notes, quoted
from parlour_server.decks.plugin_kinds import Kind, PluginKind
from parlour_server.rules.cards import DeckKind

# With this many full rows above a header, they are taken for cards and not for a title.
_TOO_MANY_FOR_A_TITLE = 5
_PLAIN_HEADINGS = ("hint", "word", "image", "url", "description", "example")

Layout = list[str | None]


def named_kind(rows: Sequence[Row]) -> Kind | None:
    return next((kind for kind in columns.kinds(None) if columns.has_header(rows, kind)), None)


def apparent_kind(rows: Sequence[Row]) -> DeckKind:
    """The kind of a table that has no header."""
    last = [cell.strip().lower() for cell in rows[-1].cells if cell.strip()] if rows else []
    if any(map(_is_url, last)):
        return "pictures"
    return "inspirations" if len(last) == 1 or {"typed", "performed"} & set(last) else "words"


def entries(rows: Sequence[Row], kind: Kind, notes: Notes) -> Iterator[Entry]:
    if not rows:
        return
    position = columns.find_header(rows, kind)
    if position is None:
        _refuse_other_header(rows, kind)
        layout, body = _assumed_layout(rows, kind, notes), rows
        heading = columns.fields_of(kind)[:2]
    else:
        header, body = rows[position], rows[position + 1 :]
        layout = layout_of(header.cells, kind, f"Row {header.number}")
        _check_title(rows[:position], header, layout, kind, notes)
        _warn_of_unused(header, layout, body, notes)
        heading = _filled(header.cells)
    for row in body:
        if _filled(row.cells)[: len(heading)] == heading:
            notes.warn(f"Row {row.number} is left out: it looks like a header.")
            continue
        entry = _entry(row, layout, kind, notes)
        # Numbering often runs on below the last card.
        if any(text.strip() for text in chain(entry.fields.values(), *entry.lists.values())):
            yield entry
        elif not all(cell.isdigit() for cell in _filled(row.cells)):
            notes.warn(f"Row {row.number} is left out: it has no {required_of(kind)[-1]}.")


def layout_of(names: Sequence[str], kind: Kind, place: str) -> Layout:
    """The field that each name stands for. `hint` wins over `category`, where both are there."""
    layout = [columns.field_named(name, kind) for name in names]
    for field in columns.fields_of(kind):
        rivals = [i for i, found in enumerate(layout) if found == field]
        if len(rivals) < 2 or is_list(field, kind):
            continue
        exact = [i for i in rivals if columns.plain_name(names[i]) == columns.plain_name(field)]
        if len(exact) != 1:
            first, second = (quoted(names[i]) for i in (exact or rivals)[:2])
            raise DeckError(f"{place}: both {first} and {second} could be the {field}. Keep one.")
        for i in set(rivals) - set(exact):
            layout[i] = None
    return layout


def _filled(cells: Sequence[str]) -> list[str]:
    return [cell.strip().lower() for cell in cells if cell.strip()]


def _is_url(cell: str) -> bool:
    return cell.strip().lower().startswith(("http://", "https://"))


def _cell(row: Row, column: int) -> str:
    return row.cells[column].strip() if column < len(row.cells) else ""


def _entry(row: Row, layout: Layout, kind: Kind, notes: Notes) -> Entry:
    entry = Entry(f"Row {row.number}", {}, {})
    for field, cell in zip(layout, row.cells, strict=False):
        if field and is_list(field, kind):
            # A plugin's list with a column for each item may have commas in its items.
            whole = isinstance(kind, PluginKind) and layout.count(field) > 1
            entry.lists.setdefault(field, []).extend([cell] if whole else split_list(cell))
        elif field:
            entry.fields[field] = cell
    if extra := [cell for cell in row.cells[len(layout) :] if cell.strip()]:
        if not (last := layout[-1]) or not is_list(last, kind):
            raise DeckError(
                f"{entry.place}: {quoted(extra[0])} is beyond the last column. "
                "Put quotation marks around a cell that holds the separator."
            )
        notes.warn(f"{entry.place}: the cells beyond the last column are read as {last}.")
        entry.lists[last].extend(extra)
    return entry


def _refuse_other_header(rows: Sequence[Row], kind: Kind) -> None:
    first, is_plugin = rows[0], isinstance(kind, PluginKind)
    headings = [c for c in first.cells if is_plugin or columns.plain_name(c) in _PLAIN_HEADINGS]
    named = {columns.field_named(cell, kind) for cell in headings} - {None}
    for other in () if is_plugin and named else columns.kinds(None):
        if columns.names_kind(first.cells, other) and len(_filled(first.cells)) > 1:
            raise DeckError(f"Row {first.number}: these are the columns of {other}, not {kind}.")
    if named:
        missing = next(field for field in required_of(kind) if field not in named)
        raise DeckError(
            f'Row {first.number} looks like a header, but has no "{missing}" column. '
            f"Begin with a header that names {' and '.join(required_of(kind))}."
        )
    if len(_filled(first.cells)) < len(required_of(kind)):
        raise DeckError(
            f"Row {first.number}: a card needs its {' and '.join(required_of(kind))}, "
            "in separate columns. If this row is a title, put a header below it."
        )


def _assumed_layout(rows: Sequence[Row], kind: Kind, notes: Notes) -> Layout:
    width = max(len(row.cells) for row in rows)
    used = [i for i in range(width) if any(_cell(row, i) for row in rows)]
    counts_up = all(_cell(row, used[0]) == str(n) for n, row in enumerate(rows, 1))
    start = used[1] if counts_up and len(used) > len(required_of(kind)) else used[0]
    fields = columns.fields_of(kind)
    if kind == "pictures" and _is_url(_cell(rows[-1], start + 1)):
        fields.reverse()
    if is_list(fields[-1], kind):
        fields += fields[-1:] * (width - start - len(fields))
    if kind == "words":
        hints, words = ({_cell(row, start + i) for row in rows} for i in (0, 1))
        if len(hints) >= 2 * len(words) and "" not in words:
            notes.warn(
                "The first column is read as the hint, though it is the second that repeats. "
                "If they are the other way round, add the header: word, hint."
            )
    return [*[None] * start, *fields]


def _check_title(
    above: Sequence[Row], header: Row, layout: Layout, kind: Kind, notes: Notes
) -> None:
    needed = [i for i, field in enumerate(layout) if field in required_of(kind)]
    full = [row for row in above if all(_cell(row, i) for i in needed)]
    if len(full) >= _TOO_MANY_FOR_A_TITLE and len(full) == len(above):
        raise DeckError(
            f"Row {header.number} looks like the header, but the rows above it look like cards. "
            "Put a header in the first row."
        )
    for row in full:
        if len(_filled(row.cells)) > 1 or len(_filled(header.cells)) == 1:
            notes.warn(f"Row {row.number} is left out: it is above the header.")


def _warn_of_unused(header: Row, layout: Layout, body: Sequence[Row], notes: Notes) -> None:
    for i, name in enumerate(header.cells):
        if layout[i]:
            continue
        cells = [cell for row in body if (cell := _cell(row, i))]
        numbering = columns.is_numbering(name) and (name.strip() or all(map(str.isdigit, cells)))
        if cells and not numbering:
            label = quoted(name.strip()) if name.strip() else f"{i + 1}, which has no name,"
            notes.warn(f"Column {label} is left out.")
