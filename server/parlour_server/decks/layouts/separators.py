"""Rows from CSV, TSV and the like, once it is found what separates their cells."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from parlour_server.decks.errors import DeckError
from parlour_server.decks.files.grid import Grid, Row, grids_of
from parlour_server.decks.kinds.built_in import WORDS
from parlour_server.decks.kinds.inspirations import FORMS
from parlour_server.decks.kinds.kind import Kind
from parlour_server.decks.kinds.values import without_html
from parlour_server.decks.layouts.tables import has_header
from parlour_server.decks.limits import MAX_COLUMNS, MAX_FILE_BYTES

_SEPARATORS = "\t,;|"
# Those of Chinese, Japanese and Arabic. They separate cells only where none of the others does.
_OTHER_SEPARATORS = "，；、،؛"
_DECLARED = re.compile(r'"?sep=([^\w\n"])"?[,;\t ]*(?=\n)', re.IGNORECASE)
_SAMPLE_LINES = 200
# NUL is never in the text, so splitting at it makes each line one cell.
_NO_SEPARATOR = "\x00"

# A list may have all its words on one line.
csv.field_size_limit(max(csv.field_size_limit(), MAX_FILE_BYTES))


def read_text(text: str, kind: Kind, whole_lines: bool = False) -> list[Grid]:
    """One grid, or none if the text is empty."""
    if declared := _DECLARED.match(text):
        text, separator = text[declared.end() :], declared[1]
    else:
        separator = _NO_SEPARATOR if whole_lines else _choose_separator(text, kind)
    return grids_of([("", _split_rows(text.split("\n"), separator))], separator)


def split_again(grid: Grid, kind: Kind) -> Grid:
    """A CSV file that a spreadsheet opened wrongly and saved has each whole line in one cell."""
    if any(len(row.filled) > 1 or "\n" in row.filled[0] for row in grid.rows):
        return grid
    with suppress(DeckError):
        for rows, _, separator in read_text("\n".join(row.filled[0] for row in grid.rows), kind):
            split = [row for row in rows if len(row.cells) > 1]
            if has_header(split, kind) or (kind == WORDS and _is_csv(rows)):
                rows = [row._replace(number=grid.rows[row.number - 1].number) for row in rows]
                return Grid(rows, grid.name, separator)
    return grid


def _split_rows(lines: Sequence[str], separator: str) -> Iterator[Row]:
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


def _is_csv(rows: list[Row]) -> bool:
    return all(len(row.cells) > 1 and not row.is_spaced for row in rows)


def _sample(lines: list[str], separator: str) -> list[Row]:
    rows: list[Row] = []
    # A wrong separator can leave a quotation mark open. If it is real, the full read reports it.
    with suppress(DeckError):
        rows.extend(_split_rows(lines, separator))
    return rows


def _choose_separator(text: str, kind: Kind) -> str:
    """The one that reveals a header, or else the one that splits most rows."""
    lines = [*islice((line for line in text.split("\n") if line.strip(",;\t ")), _SAMPLE_LINES)]
    # The semicolon of `&amp;` separates nothing.
    lines = [re.sub("[\r\n]", " ", without_html(line)) for line in lines]
    present = [sep for sep in _SEPARATORS + _OTHER_SEPARATORS if any(sep in line for line in lines)]
    samples = {sep: _sample(lines, sep) for sep in present}
    split = {sep: [row for row in rows if len(row.cells) > 1] for sep, rows in samples.items()}
    for sep, rows in split.items():
        if has_header(rows, kind):
            return sep
    usual = {sep: rows for sep, rows in split.items() if sep in _SEPARATORS}
    if len(kind.required) == 1:
        # Cards that need only one column may be plain lines, whose commas separate nothing.
        split = {
            sep: rows
            for sep, rows in usual.items()
            if any(row.cell(1).lower() in ("", *FORMS) for row in rows) or _is_csv(samples[sep])
        }
        if not any(split.values()) or has_header(_sample(lines, _NO_SEPARATOR), kind):
            return _NO_SEPARATOR
    elif any(2 * len(usual[sep]) > len(samples[sep]) for sep in usual):
        split = usual
    if not (most := max(map(len, split.values()), default=0)):
        return next(iter(present), ",")
    tied = [sep for sep, rows in split.items() if len(rows) == most]
    if "\t" in tied:
        return "\t"
    # Choose the one that appears first: the others are likely inside a later cell.
    first, *rivals = sorted(tied, key=lambda sep: len(split[sep][0].cells[0]))
    top = samples[first][0]
    for rival in rivals:
        if re.search(rf"{re.escape(rival)}\S", top.cell(1)):
            detail = 'Either "{first}" or "{rival}" could separate the columns. Add a header.'
            raise DeckError(detail, first=first, rival=rival)
    return first
