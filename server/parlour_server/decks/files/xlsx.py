"""Excel's .xlsx."""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any

import openpyxl
from openpyxl.utils import column_index_from_string

from parlour_server.decks.files.sheet import Merges, Sheet, date_cell, error_cell, number_cell

_MERGED = re.compile(rb"mergeCell ref=[\"']([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})")
_ESCAPED = re.compile(r"_x(00[01][0-9A-Fa-f])_")


def sheets(data: bytes, archive: zipfile.ZipFile) -> Iterator[Sheet]:
    book: Any = openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=True, keep_links=False
    )
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            continue
        # Merged ranges come from the XML: openpyxl lists them only in a mode that loads every cell.
        merges: Merges = {}
        for letters, top, bottom in _MERGED.findall(archive.read(sheet._worksheet_path)):
            merges[int(top), column_index_from_string(letters.decode()) - 1] = int(bottom)
        # Some programs write a wrong size, which would cut the sheet short.
        sheet.reset_dimensions()
        rows = ([*map(_shown, cells)] for cells in sheet.iter_rows())
        yield Sheet(sheet.title, enumerate(rows, 1), merges)


def _shown(cell: Any) -> str:
    if (value := cell.value) is None:
        return ""
    if cell.data_type == "e":
        return error_cell(value)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return number_cell(value, cell.number_format or "")
    if cell.data_type == "d":
        return date_cell(value)
    return _ESCAPED.sub(lambda found: chr(int(found[1], 16)), str(value))
