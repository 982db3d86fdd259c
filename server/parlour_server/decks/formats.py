"""From a file's bytes to its grids or its document. The bytes decide the format."""

from parlour_server.decks.errors import check_size
from parlour_server.decks.files import markdown, text, workbook
from parlour_server.decks.files.grid import Grid, columns_of, grids_of
from parlour_server.decks.kinds.built_in import WORDS
from parlour_server.decks.kinds.kind import Kind
from parlour_server.decks.layouts import separators, tables, word_tables
from parlour_server.decks.layouts.documents import Content, read_document
from parlour_server.decks.limits import MAX_FILE_BYTES
from parlour_server.decks.notes import Notes, quoted
from parlour_server.decks.options import Layout

# A workbook's sheets, or text.
Source = list[Grid] | str


def open_source(data: bytes, notes: Notes) -> Source:
    """The part of reading that is the same for every kind of card."""
    check_size(data, MAX_FILE_BYTES)
    return workbook.read_sheets(data) if workbook.is_workbook(data) else text.decode(data, notes)


def load(source: Source, kind: Kind, layout: Layout | None, notes: Notes) -> Content:
    """The kind helps to choose sheets and a separator."""
    if not isinstance(source, str):
        sheets = [separators.split_again(sheet, kind) for sheet in source]
        grids = _alike(sheets, kind, layout, "Sheet", notes)
        for sheet in grids if len(grids) > 1 else ():
            sheet.rows[:] = [row._replace(sheet=quoted(sheet.name)) for row in sheet.rows]
    elif markdown.has_table(source):
        grids = grids_of(markdown.read_tables(source, notes))
        grids = _alike(grids, kind, layout, "The table", notes)
    elif document := read_document(source, kind):
        return document
    elif layout == "list" and kind != WORDS:
        grids = separators.read_text(source, kind, whole_lines=True)
    else:
        grids = [separators.split_again(g, kind) for g in separators.read_text(source, kind)]
    return Content(grids)


def _alike(
    grids: list[Grid], kind: Kind, layout: Layout | None, noun: str, notes: Notes
) -> list[Grid]:
    """Those that have a header, and best a full one."""
    chosen = [grid for grid in grids if tables.has_header(grid.rows, kind)]
    if not chosen and kind == WORDS:
        chosen = [grid for grid in grids if word_tables.find_header(grid.rows) is not None]
    how = "the same header" if chosen else "the same header, or choose a layout"
    if not (chosen or layout):
        # With no header, a second sheet may be notes. All are read only if they are word lists.
        wide = [g for g in grids if len(g.rows[-1].cells) > 1 and len(columns_of(g.rows)) > 1]
        chosen = wide[:1] or (grids if kind == WORDS else grids[:1])
    for grid in grids:
        if chosen and not any(grid is each for each in chosen):
            name, other = quoted(grid.name), quoted(chosen[0].name)
            notes.warn(f"{noun} {name} is left out. To read it with {other}, give them {how}.")
    return chosen or grids
