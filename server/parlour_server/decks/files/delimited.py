"""Rows from CSV, TSV and the like.

The `csv` module either refuses a space after a closing quote or silently drops the quotes of
`"Weird" Al` and swallows the rows after an open one, so cells are matched here.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from parlour_server.decks.errors import DeckError, DeckTooLarge
from parlour_server.decks.files.rows import Row, RowCollector, Table
from parlour_server.decks.kinds.plugin_kinds import Kind
from parlour_server.decks.layouts.columns import has_header, required_of
from parlour_server.decks.limits import MAX_COLUMNS, MAX_ROWS
from parlour_server.decks.notes import quoted

_SEPARATORS = "\t,;|"
# Those of Chinese, Japanese and Arabic. They separate cells only where none of the others does.
_OTHER_SEPARATORS = "，；、،؛"
# NUL is never in the text, so splitting at it makes each line one cell.
_NO_SEPARATOR = "\x00"
_DECLARED = re.compile(r'"?sep=([^\w\n"])"?[,;\t ]*(?=\n)', re.IGNORECASE)
_SAMPLE_ROWS = 200
_FORMS = ("", "typed", "performed")


def read_table(text: str, kind: Kind | None, whole_lines: bool = False) -> Table:
    if declared := _DECLARED.match(text):
        text, separator = text[declared.end() :], declared[1]
    else:
        separator = _NO_SEPARATOR if whole_lines else _choose_separator(text, kind)
    return Table(RowCollector().collect(_split(text, separator)), separator=separator)


def split_again(table: Table, kind: Kind | None) -> Table:
    """A CSV file that a spreadsheet opened wrongly and saved has each whole line in one cell."""
    if not table.rows or any(len(row.filled) > 1 or "\n" in row.filled[0] for row in table.rows):
        return table
    with suppress(DeckError):
        again = read_table("\n".join(row.filled[0] for row in table.rows), kind)
        split = [row for row in again.rows if len(row.cells) > 1]
        is_table = len(split) == len(table.rows) and not any(r.cells[1][:1] == " " for r in split)
        if has_header(split, kind) or (is_table and kind == "words"):
            rows = [Row(table.rows[row.number - 1].number, row.cells) for row in again.rows]
            return Table(rows, table.name, again.separator)
    return table


def _split(text: str, separator: str) -> Iterator[Row]:
    sep = re.escape(separator)
    pad = rf"[^\S\n{sep}]*+"
    cell = re.compile(rf'(?:{pad}"((?:[^"]++|"")*+)"{pad}|([^\n{sep}]*+))({sep}|\n|\Z)')
    empty_rows = re.compile(rf'(?:(?:[^\S\n]++|{sep}++|""(?!"))*+\n)++')
    empty_rest = re.compile(rf"(?:[^\S\n]++|{sep}++)*+(?:\n|\Z)")
    position = number = 0
    while position < len(text):
        if empty := empty_rows.match(text, position):
            number += text.count("\n", position, empty.end())
            position = empty.end()
        number += 1
        cells: list[str] = []
        while found := cell.match(text, position):
            inside, bare, end = found.groups()
            if inside is None and bare.lstrip().startswith('"') and bare.count('"') % 2:
                raise DeckError(f"Row {number}: the quotation mark of {quoted(bare)} never closes.")
            cells.append(bare if inside is None else inside.replace('""', '"'))
            position = found.end()
            if end != separator:
                break
            # A spreadsheet may write thousands of empty cells at the end of each row.
            if len(cells) == MAX_COLUMNS and (rest := empty_rest.match(text, position)):
                position = rest.end()
                break
            if len(cells) > MAX_ROWS:
                raise DeckTooLarge(f"Row {number}: there are more than {MAX_ROWS:,} cells.")
        yield Row(number, cells)


def _sample(text: str, separator: str) -> list[Row]:
    rows: list[Row] = []
    # A wrong separator can leave a quotation mark open. If it is real, the full read reports it.
    with suppress(DeckError):
        for row in islice(_split(text, separator), _SAMPLE_ROWS):
            if any(cell.strip() for cell in row.cells):
                rows.append(row)
    return rows


def _choose_separator(text: str, kind: Kind | None) -> str:
    samples = {sep: _sample(text, sep) for sep in _SEPARATORS + _OTHER_SEPARATORS if sep in text}
    split = {sep: [row for row in rows if len(row.cells) > 1] for sep, rows in samples.items()}
    for sep, rows in split.items():
        if has_header(rows, kind):
            return sep
    # Cards that need only one column may be plain lines, whose commas separate nothing.
    may_be_lines = kind is not None and len(required_of(kind)) == 1
    lines_of = kind or "inspirations"
    if (may_be_lines or not kind) and has_header(_sample(text, _NO_SEPARATOR), lines_of):
        return _NO_SEPARATOR
    if may_be_lines or any(2 * len(split[s]) > len(samples[s]) for s in split if s in _SEPARATORS):
        split = {sep: rows for sep, rows in split.items() if sep in _SEPARATORS}
    if may_be_lines:
        split = {sep: rows for sep, rows in split.items() if _is_table(rows, samples[sep])}
    most = max(map(len, split.values()), default=0)
    tied = [sep for sep, rows in split.items() if len(rows) == most]
    if not most:
        return _NO_SEPARATOR if may_be_lines else next(iter(samples), _NO_SEPARATOR)
    if "\t" in tied:
        return "\t"
    # Choose the one that appears first: the others are likely inside a later cell.
    first = min(tied, key=lambda sep: len(split[sep][0].cells[0]))
    row = split[first][0]
    for rival in tied:
        # If neither separator splits the first row, that row's own error is reported later.
        in_doubt = rival != first and row is samples[first][0]
        if in_doubt and re.search(rf"{re.escape(rival)}\S", row.cells[1]):
            raise DeckError(
                f'Row {row.number}: either "{first}" or "{rival}" could separate the columns. '
                "Add a header row."
            )
    return first


def _is_table(split: list[Row], rows: list[Row]) -> bool:
    seconds = [row.cells[1] for row in split]
    has_forms = any(cell.strip().lower() in _FORMS for cell in seconds)
    return has_forms or (len(split) == len(rows) and not any(c.startswith(" ") for c in seconds))
