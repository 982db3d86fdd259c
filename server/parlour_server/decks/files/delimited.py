"""Rows from CSV, TSV and the like."""

import csv
from collections.abc import Iterator, Sequence

from parlour_server.decks.errors import DeckError
from parlour_server.decks.files.grid import Row
from parlour_server.decks.limits import MAX_COLUMNS, MAX_FILE_BYTES

# NUL is never in the text, so splitting at it makes each line one cell.
NO_SEPARATOR = "\x00"

# A list may have all its words on one line.
csv.field_size_limit(max(csv.field_size_limit(), MAX_FILE_BYTES))


def split_rows(lines: Sequence[str], separator: str) -> Iterator[Row]:
    """The rows that are not empty."""
    # The reader is lenient, to allow spaces around quoted cells. An open quotation mark then
    # swallows the next line, so one is added to reveal it at the end of the file too.
    ended = [line + "\n" for line in (*lines, "")]
    reader, start = csv.reader(ended, delimiter=separator, skipinitialspace=True), 0
    for number, cells in enumerate(reader, 1):
        typed, start = ended[start : reader.line_num], reader.line_num
        if len(typed) > 1:
            try:
                next(csv.reader(typed, delimiter=separator, skipinitialspace=True, strict=True))
            except csv.Error:
                raise DeckError("Row {row}: a quotation mark never closes.", row=number) from None
        # A spreadsheet may write thousands of empty cells at the end of each row.
        if not any(cells[MAX_COLUMNS:]):
            del cells[MAX_COLUMNS:]
        if "".join(cells).strip():
            yield Row(number, cells, line="".join(typed).rstrip())
