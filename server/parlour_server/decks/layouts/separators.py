"""Finding what separates the cells of a text file."""

import re
from contextlib import suppress
from itertools import islice

from parlour_server.decks.errors import DeckError
from parlour_server.decks.files.delimited import NO_SEPARATOR, split_rows
from parlour_server.decks.files.grid import Grid, Row, RowCollector
from parlour_server.decks.kinds.built_in import WORDS
from parlour_server.decks.kinds.inspirations import FORMS
from parlour_server.decks.kinds.kind import Kind
from parlour_server.decks.kinds.values import without_html
from parlour_server.decks.layouts.headers import has_header

_SEPARATORS = "\t,;|"
# Those of Chinese, Japanese and Arabic. They separate cells only where none of the others does.
_OTHER_SEPARATORS = "，；、،؛"
_DECLARED = re.compile(r'"?sep=([^\w\n"])"?[,;\t ]*(?=\n)', re.IGNORECASE)
_SAMPLE_LINES = 200


def read_grid(text: str, kind: Kind, whole_lines: bool = False) -> Grid:
    if declared := _DECLARED.match(text):
        text, separator = text[declared.end() :], declared[1]
    else:
        separator = NO_SEPARATOR if whole_lines else _choose_separator(text, kind)
    rows = RowCollector().collect(split_rows(text.split("\n"), separator))
    return Grid(rows, separator=separator)


def split_again(grid: Grid, kind: Kind) -> Grid:
    """A CSV file that a spreadsheet opened wrongly and saved has each whole line in one cell."""
    if not grid.rows or any(len(row.filled) > 1 or "\n" in row.filled[0] for row in grid.rows):
        return grid
    with suppress(DeckError):
        again = read_grid("\n".join(row.filled[0] for row in grid.rows), kind)
        if has_header([row for row in again.rows if len(row.cells) > 1], kind) or (
            kind == WORDS and _is_csv(again.rows)
        ):
            rows = [row._replace(number=grid.rows[row.number - 1].number) for row in again.rows]
            return Grid(rows, grid.name, again.separator)
    return grid


def _is_csv(rows: list[Row]) -> bool:
    return all(len(row.cells) > 1 and not row.is_spaced for row in rows)


def _sample(lines: list[str], separator: str) -> list[Row]:
    rows: list[Row] = []
    # A wrong separator can leave a quotation mark open. If it is real, the full read reports it.
    with suppress(DeckError):
        rows.extend(split_rows(lines, separator))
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
        if not any(split.values()) or has_header(_sample(lines, NO_SEPARATOR), kind):
            return NO_SEPARATOR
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
            raise DeckError(
                'Either "{first}" or "{rival}" could separate the columns. Add a header.',
                first=first,
                rival=rival,
            )
    return first
