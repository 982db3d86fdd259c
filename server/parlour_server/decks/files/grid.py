"""Rows of cells, whether they came from CSV, a sheet, Markdown or JSON."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from parlour_server.decks.errors import require_within
from parlour_server.decks.limits import MAX_CELLS, MAX_ROWS

_SPACED = re.compile(r'(?:.?")?[^\w"] ')


class Row(NamedTuple):
    """Numbered as a spreadsheet shows it."""

    number: int
    cells: list[str]
    # The sheet's name in quotation marks, if more than one sheet is read.
    sheet: str = ""
    # In a text file, the row as it was typed.
    line: str = ""

    @property
    def place(self) -> str:
        return f"Row {self.number} of {self.sheet}" if self.sheet else f"Row {self.number}"

    @property
    def filled(self) -> list[str]:
        return [text for cell in self.cells if (text := cell.strip())]

    @property
    def is_spaced(self) -> bool:
        """Whether a space follows the first separator, as in prose and lists but seldom in CSV."""
        return _SPACED.match(self.line.lstrip(" "), len(self.cells[0])) is not None

    def cell(self, column: int) -> str:
        return self.cells[column].strip() if column < len(self.cells) else ""


class Grid(NamedTuple):
    """`name` is a sheet's name or a Markdown heading. `separator` is what split the lines."""

    rows: list[Row]
    name: str = ""
    separator: str = ""


def grids_of(named_rows: Iterable[tuple[str, Iterable[Row]]], separator: str = "") -> list[Grid]:
    """With no empty row or grid. The limits apply to all of them together."""
    grids, count, cells = [], 0, 0
    for name, rows in named_rows:
        grids.append(Grid([], name, separator))
        for row in (row for row in rows if row.filled):
            count, cells = count + 1, cells + len(row.cells)
            require_within(len(row.cells), MAX_ROWS, "A row has more than {most} cells.")
            require_within(count, MAX_ROWS, "The file has more than {most} rows.")
            require_within(cells, MAX_CELLS, "The file has more than {most} cells.")
            grids[-1].rows.append(row)
    return [grid for grid in grids if grid.rows]


def columns_of(rows: Iterable[Row]) -> dict[int, list[str]]:
    """The filled cells of each column that has any, from left to right."""
    columns = defaultdict(list)
    for row in rows:
        for i, cell in enumerate(row.cells):
            if text := cell.strip():
                columns[i].append(text)
    return dict(sorted(columns.items()))
