"""Rows of cells, whether they came from CSV, a sheet, Markdown or JSON."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from parlour_server.decks.errors import DeckTooLarge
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


class RowCollector:
    """Keeps the rows that hold something. The limits apply to all that it is given together."""

    def __init__(self) -> None:
        self._rows = self._cells = 0

    def collect(self, rows: Iterable[Row]) -> list[Row]:
        kept = []
        for row in rows:
            if not any(cell.strip() for cell in row.cells):
                continue
            self._rows += 1
            self._cells += len(row.cells)
            if len(row.cells) > MAX_ROWS:
                raise DeckTooLarge(
                    "{place}: there are more than {most} cells.", place=row.place, most=MAX_ROWS
                )
            if self._rows > MAX_ROWS or self._cells > MAX_CELLS:
                raise DeckTooLarge(
                    "{place}: the file has more than {most} rows or {most_cells} cells.",
                    place=row.place,
                    most=MAX_ROWS,
                    most_cells=MAX_CELLS,
                )
            kept.append(row)
        return kept


def used_columns(rows: Iterable[Row]) -> list[int]:
    return sorted({i for row in rows for i, cell in enumerate(row.cells) if cell.strip()})
