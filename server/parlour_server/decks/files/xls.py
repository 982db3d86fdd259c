"""Excel's old .xls."""

import io
from collections.abc import Iterator
from typing import Any

import xlrd
from xlrd.compdoc import CompDoc

from parlour_server.decks.files.sheet import Sheet, date_cell, error_cell, number_cell


def sheets(data: bytes) -> Iterator[Sheet]:
    # xlrd would print its complaints, and the child process answers on standard output.
    log = io.StringIO()
    _refuse_endless_chain(CompDoc(data, logfile=log))
    book: Any = xlrd.open_workbook(
        file_contents=data, logfile=log, formatting_info=True, on_demand=True, ragged_rows=True
    )
    for index in range(book.nsheets):
        sheet = book.sheet_by_index(index)
        merges = {(top + 1, column): bottom for top, bottom, column, _ in sheet.merged_cells}
        if not sheet.visibility:
            rows = ([_shown(cell, book) for cell in row] for row in sheet.get_rows())
            yield Sheet(sheet.name, enumerate(rows, 1), merges)
        book.unload_sheet(index)


def _refuse_endless_chain(container: Any) -> None:
    """A small workbook is stored as a chain of blocks, and xlrd would follow a loop for ever."""
    for part in container.dirlist:
        is_small = part.tot_size < container.min_size_std_stream
        if is_small and part.name.lower() in ("workbook", "book"):
            block, seen = part.first_SID, set()
            while block >= 0:
                if block in seen:
                    raise ValueError("the blocks form a loop")
                seen.add(block)
                block = container.SSAT[block]


def _shown(cell: Any, book: Any) -> str:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return error_cell(xlrd.error_text_from_code.get(cell.value))
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return "TRUE" if cell.value else "FALSE"
    if cell.ctype == xlrd.XL_CELL_DATE:
        return date_cell(f"day {cell.value:g}")
    if cell.ctype == xlrd.XL_CELL_NUMBER:
        number_format = book.format_map[book.xf_list[cell.xf_index].format_key].format_str
        return number_cell(cell.value, number_format or "")
    return str(cell.value)
