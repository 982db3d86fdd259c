"""From a file's bytes to its grids or its document. The bytes decide the format."""

import re

from parlour_server.decks.errors import SAVE_AS, DeckError, check_size
from parlour_server.decks.files import markdown, workbook
from parlour_server.decks.files.grid import Grid, used_columns
from parlour_server.decks.files.text import decode
from parlour_server.decks.kinds.built_in import WORDS
from parlour_server.decks.kinds.kind import Kind
from parlour_server.decks.layouts import documents, headers, separators, word_grids
from parlour_server.decks.layouts.documents import Document
from parlour_server.decks.limits import MAX_FILE_BYTES
from parlour_server.decks.notes import Notes, quoted
from parlour_server.decks.options import Layout

_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|html|table|svg)", re.IGNORECASE)
_FORM_DATA = re.compile(r"--\S+\nContent-Disposition:", re.IGNORECASE)

# A workbook's sheets, or text.
Source = list[Grid] | str


def open_source(data: bytes, notes: Notes) -> Source:
    """The part of reading that is the same for every kind of card."""
    check_size(data, MAX_FILE_BYTES)
    if workbook.is_workbook(data):
        return workbook.read_sheets(data)
    text = decode(data, notes)
    if _MARKUP.match(text):
        raise DeckError(f"The file is a web page or XML. {SAVE_AS}")
    if _FORM_DATA.match(text):
        raise DeckError("This is a form upload. Send the file itself as the body.")
    return text


def load(source: Source, kind: Kind, layout: Layout | None, notes: Notes) -> list[Grid] | Document:
    """No grid is empty. The kind helps to choose sheets and a separator."""
    if not isinstance(source, str):
        sheets = [separators.split_again(sheet, kind) for sheet in source]
        chosen = _alike(sheets, kind, layout, "Sheet", notes)
        return [*map(_naming_rows, chosen)] if len(chosen) > 1 else chosen
    if markdown.has_table(source):
        return _alike(markdown.read_tables(source, notes), kind, layout, "The table", notes)
    if document := documents.read_document(source, kind):
        return document
    whole_lines = layout == "list" and kind != WORDS
    grid = separators.read_grid(source, kind, whole_lines)
    grid = grid if whole_lines else separators.split_again(grid, kind)
    return [grid] if grid.rows else []


def _alike(
    grids: list[Grid], kind: Kind, layout: Layout | None, noun: str, notes: Notes
) -> list[Grid]:
    """The grid that looks most like a deck, and those that are laid out as it is."""

    def likeness(grid: Grid) -> int:
        if headers.has_header(grid.rows, kind):
            return 3
        if kind == WORDS and word_grids.find_header(grid.rows) is not None:
            return 2
        return bool(layout) or (len(grid.rows[-1].cells) > 1 and len(used_columns(grid.rows)) > 1)

    scored = [(likeness(grid), grid) for grid in grids if grid.rows]
    best = max((score for score, _ in scored), default=0)
    chosen = [grid for score, grid in scored if score == best]
    # With no header, a second sheet may be notes. All sheets are read only if they are word lists.
    if best < 2 and not layout and (best or kind != WORDS):
        chosen = chosen[:1]
    for _, grid in scored:
        if not any(grid is each for each in chosen):
            how = "the same header, or choose a layout" if best < 2 else "the same header"
            notes.warn(
                f"{noun} {quoted(grid.name)} is left out. To read it with "
                f"{quoted(chosen[0].name)}, give them {how}."
            )
    return chosen


def _naming_rows(sheet: Grid) -> Grid:
    name = quoted(sheet.name)
    return sheet._replace(rows=[row._replace(sheet=name) for row in sheet.rows])
