"""From a file's bytes to its tables or its document. The bytes decide the format."""

import re

from parlour_server.decks.errors import DeckError
from parlour_server.decks.files import delimited, markdown
from parlour_server.decks.files.encoding import SAVE_AS, decode
from parlour_server.decks.files.rows import Table, used_columns
from parlour_server.decks.kinds.plugin_kinds import Kind
from parlour_server.decks.layouts import columns, documents, word_tables
from parlour_server.decks.layouts.documents import Document
from parlour_server.decks.notes import Notes, quoted
from parlour_server.decks.options import Layout

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|html|table|svg)", re.IGNORECASE)
_FORM_DATA = re.compile(r"--\S+\nContent-Disposition:", re.IGNORECASE)


def load(
    data: bytes, kind: Kind | None, layout: Layout | None, notes: Notes
) -> list[Table] | Document:
    """No table is empty. The kind helps to choose sheets and a separator."""
    if data.startswith(_WORKBOOK_STARTS):
        # Imported late: it would double the time that a small CSV file takes.
        from parlour_server.decks.files.sheets import workbook

        sheets = [delimited.split_again(sheet, kind) for sheet in workbook.read_sheets(data)]
        chosen = _alike(sheets, kind, layout, "Sheet", notes)
        return [_naming_rows(sheet) for sheet in chosen] if len(chosen) > 1 else chosen
    text = decode(data, notes)
    if _MARKUP.match(text):
        raise DeckError(f"The file is a web page or XML. {SAVE_AS}")
    if _FORM_DATA.match(text):
        raise DeckError("This is a form upload. Send the file itself as the body.")
    if markdown.has_table(text):
        return _alike(markdown.read_tables(text, notes), kind, layout, "The table", notes)
    if document := documents.read_document(text, kind, notes):
        return document
    whole_lines = layout == "list" and kind != "words"
    table = delimited.read_table(text, kind, whole_lines)
    if not whole_lines:
        table = delimited.split_again(table, kind)
    return [table] if table.rows else []


def _alike(
    tables: list[Table], kind: Kind | None, layout: Layout | None, noun: str, notes: Notes
) -> list[Table]:
    """The table that looks most like a deck, and those that are laid out as it is."""

    def likeness(table: Table) -> int:
        if columns.has_header(table.rows, kind):
            return 3
        if kind in ("words", None) and word_tables.find_header(table.rows) is not None:
            return 2
        return len(table.rows[-1].cells) > 1 and len(used_columns(table.rows)) > 1

    scored = [(likeness(table), table) for table in tables if table.rows]
    best = max((score for score, _ in scored), default=0)
    chosen = [table for score, table in scored if score == best]
    # With no header, a second sheet may be notes. All sheets are read only if they are word lists.
    if best < 2 and not layout and (best or kind != "words"):
        chosen = chosen[:1]
    for _, table in scored:
        if not any(table is each for each in chosen):
            how = "the same header, or set layout" if best < 2 else "the same header"
            notes.warn(
                f"{noun} {quoted(table.name)} is left out. To read it with "
                f"{quoted(chosen[0].name)}, give them {how}."
            )
    return chosen


def _naming_rows(sheet: Table) -> Table:
    name = quoted(sheet.name)
    return sheet._replace(rows=[row._replace(sheet=name) for row in sheet.rows])
