"""Rows from an .xlsx workbook, with each cell as the spreadsheet shows it."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

import openpyxl
from openpyxl.utils import column_index_from_string

from parlour_server.decks import limits
from parlour_server.decks.cells import UNREADABLE
from parlour_server.decks.columns import Row, RowCollector, has_header
from parlour_server.decks.encoding import SAVE_AS
from parlour_server.decks.errors import DeckError, DeckTooLarge
from parlour_server.decks.notes import Notes, quoted
from parlour_server.decks.plugin_kinds import Kind

_LAST_ROW = 1_048_576
_MERGED = re.compile(rb"mergeCell ref=[\"']([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})")
_ESCAPED = re.compile(r"_x(00[01][0-9A-Fa-f])_")
_NUMBER_FORMAT = re.compile(r"(#,##)?(0+)(?:\.(0+))?(%?)")


def read_rows(data: bytes, kind: Kind | None, notes: Notes) -> list[Row]:
    try:
        with warnings.catch_warnings(action="ignore"):
            sheets = _read_sheets(data)
    except (DeckError, MemoryError):
        raise
    except Exception as error:  # openpyxl lets through whatever a damaged part happens to raise.
        raise DeckError(f"The file is not an .xlsx workbook, or is damaged. {SAVE_AS}") from error
    if not sheets:
        return []

    def likeness(name: str) -> tuple[bool, bool]:
        return has_header(sheets[name], kind), len(sheets[name][-1].cells) > 1

    chosen = max(sheets, key=likeness)
    for name in sheets:
        if name != chosen:
            notes.warn(f"Sheet {quoted(name)} is left out: only {quoted(chosen)} is read.")
    return sheets[chosen]


def _check_archive(archive: zipfile.ZipFile) -> None:
    parts = archive.infolist()
    if len(parts) > limits.MAX_ARCHIVE_PARTS:
        raise DeckTooLarge(f"The workbook has more than {limits.MAX_ARCHIVE_PARTS:,} parts.")
    if sum(part.file_size for part in parts) > limits.MAX_UNPACKED_BYTES:
        raise DeckTooLarge(f"The file unpacks to more than {limits.MAX_UNPACKED_BYTES:,} bytes.")
    tags = 0
    for part in parts:
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile("no spreadsheet packs its parts this way")
        # A sized read unpacks no more than the part declares, even if that is false.
        with archive.open(part) as stream:
            content = stream.read(part.file_size + 1)
        tags += content.count(b"<")
        if tags > limits.MAX_XML_TAGS:
            raise DeckTooLarge(
                f"The workbook has more than {limits.MAX_XML_TAGS:,} XML tags. Save it as CSV."
            )
        if b"<!ENTITY" in content.replace(b"\x00", b""):
            raise DeckError(f"The workbook declares XML entities, which are not read. {SAVE_AS}")


def _read_sheets(data: bytes) -> dict[str, list[Row]]:
    sheets: dict[str, list[Row]] = {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        _check_archive(archive)
        book = openpyxl.load_workbook(
            io.BytesIO(data), read_only=True, data_only=True, keep_links=False
        )
        for sheet in book.worksheets:
            if sheet.sheet_state != "visible":
                continue
            collector = RowCollector()
            for row in _rows(sheet, archive):
                collector.add(*row)
            if collector.rows:
                width = max(len(row.cells) for row in collector.rows)
                sheets[sheet.title] = [
                    Row(number, cells + [""] * (width - len(cells)))
                    for number, cells in collector.rows
                ]
    return sheets


def _rows(sheet: Any, archive: zipfile.ZipFile) -> Iterator[Row]:
    # Merged ranges come from the XML: openpyxl lists them only in a mode that loads every cell.
    merges: dict[int, list[tuple[int, int]]] = {}
    for letters, top, bottom in _MERGED.findall(archive.read(sheet._worksheet_path)):
        column = column_index_from_string(letters.decode()) - 1
        merges.setdefault(int(top), []).append((column, int(bottom)))
    carried: dict[int, tuple[str, int]] = {}
    # Some programs write a wrong size, which would cut the sheet short.
    sheet.reset_dimensions()
    area = 0
    for number, found in enumerate(sheet.iter_rows(), 1):
        area += len(found)
        if area > limits.MAX_SHEET_AREA:
            raise DeckTooLarge(
                f"Row {number}: the sheet spans more than {limits.MAX_SHEET_AREA:,} cells. "
                "Delete the empty columns, or save it as CSV."
            )
        if number > _LAST_ROW:
            raise ValueError("no sheet has so many rows")
        shown = {i: _shown(cell) for i, cell in enumerate(found) if cell.value is not None}
        width = max((i + 1 for i, text in shown.items() if text.strip()), default=0)
        if not width:
            continue
        cells = [shown.get(i, "") for i in range(width)]
        for column, (text, last) in carried.items():
            if number <= last:
                cells += [""] * (column + 1 - len(cells))
                cells[column] = text
        for column, last in merges.get(number, ()):
            if column < len(cells):
                carried[column] = cells[column], last
        yield Row(number, cells)


def _shown(cell: Any) -> str:
    value = cell.value
    if cell.data_type == "e":
        return f"{UNREADABLE}is the spreadsheet error {quoted(str(value))}."
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _shown_number(value, cell.number_format or "")
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return (
            f"{UNREADABLE}was turned into a date or time ({value}), so what was typed is lost. "
            "Format the cell as text and type it again."
        )
    return _ESCAPED.sub(lambda found: chr(int(found[1], 16)), str(value))


def _shown_number(value: float, number_format: str) -> str:
    found = _NUMBER_FORMAT.fullmatch(number_format)
    if not found:
        return f"{value:.15g}"
    grouped, digits, decimals, percent = found.groups("")
    width = len(digits) + (len(decimals) + 1 if decimals else 0)
    scaled = value * 100 if percent else value
    return f"{scaled:0{width}{',' if grouped else ''}.{len(decimals)}f}{percent}"
