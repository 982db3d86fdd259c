"""Word cards from a grid: a row for each card, a column for each Hint, or a list."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile, zip_longest

from parlour_server.decks.errors import NOT_A_DECK, DeckError
from parlour_server.decks.files.grid import Grid, Row, RowCollector, used_columns
from parlour_server.decks.kinds.built_in import WORDS
from parlour_server.decks.kinds.headings import (
    is_for_other_games,
    is_numbering,
    is_one_of,
    names_in,
    plain_name,
)
from parlour_server.decks.kinds.kind import Entry
from parlour_server.decks.kinds.pictures import is_url
from parlour_server.decks.kinds.values import split_items, without_html
from parlour_server.decks.layouts import card_rows, headers, word_columns, word_lists
from parlour_server.decks.layouts.card_rows import Fields
from parlour_server.decks.limits import MAX_ROWS_ABOVE_HEADER
from parlour_server.decks.notes import Notes, quoted
from parlour_server.decks.options import ReadOptions

# What programs call a sheet that nobody has named: `Sheet1`, `Tabelle2`, `Лист1`.
_UNNAMED_SHEET = re.compile(r"(?:Sheet|.*\d)?", re.DOTALL)
# What a line of a program, of settings or of a log has, and a word has not.
_CODE = re.compile(r"[{}\\]|[^=]=[^=]|://|\w\(\)|\.\w+\(|\);|\d\d:\d\d:\d\d")
_WORDS_IN_A_LINE_OF_PROSE = 9
# A date and then a sum of money.
_PAYMENT = re.compile(r"\d{1,4}([-/.])\d\d?\1\d{1,4}\b.*\d[.,]\d\d\b")


def entries(grid: Grid, options: ReadOptions, notes: Notes) -> Iterator[Entry]:
    rows = RowCollector().collect(
        Row(number, [*map(without_html, cells)], sheet, without_html(line))
        for number, cells, sheet, line in grid.rows
    )
    name = "" if _UNNAMED_SHEET.fullmatch(grid.name) else grid.name
    for entry in _entries(grid._replace(rows=rows), options, notes) if rows else ():
        entry.group = entry.group or name
        yield entry


def find_header(rows: Sequence[Row]) -> int | None:
    """A header may name only the word, as in other games' lists, or only the hint."""
    if (full := headers.find_header(rows, WORDS)) is not None:
        return full
    for position, row in enumerate(rows[:-1][: MAX_ROWS_ABOVE_HEADER + 1]):
        is_below_titles = all(len(above.filled) < len(row.filled) for above in rows[:position])
        if is_below_titles and (_sides(row) or _is_partial_header(row, rows[position + 1])):
            return position
    return None


def _entries(grid: Grid, options: ReadOptions, notes: Notes) -> Iterable[Entry]:
    rows = grid.rows
    if options.layout in ("rows", "columns") and word_lists.has_labels(grid):
        return word_lists.entries(grid, options, notes)
    if options.layout == "columns":
        return _by_column(rows, notes)
    is_ledger = 2 * sum(bool(_PAYMENT.search(" ".join(row.cells)[:200])) for row in rows) > len(
        rows
    )
    if is_ledger and not (options.layout or headers.has_header(rows, WORDS)):
        raise DeckError(NOT_A_DECK)
    position = find_header(rows)
    if position == 0 and len(rows[0].filled) == 1 and rows[0].cell(used_columns(rows)[0]):
        return word_lists.entries(grid._replace(rows=rows[1:]), options, notes)
    if position is not None:
        return _with_header(rows, position, options, notes)
    card_rows.refuse_other_kind(rows[0], WORDS)
    if all(is_url(row.filled[0]) for row in rows):
        raise DeckError("These are URLs, so this is a deck of pictures, not words.")
    if not options.layout and 3 * sum(map(_is_code_or_prose, rows)) > len(rows) > 1:
        raise DeckError(NOT_A_DECK)
    is_list = (options.hint and len(rows) == 1) or word_lists.is_list(grid)
    if options.layout == "list" or (is_list and not options.layout):
        return word_lists.entries(grid, options, notes)
    return _without_header(_without_titles(rows, notes), options, notes)


def _is_code_or_prose(row: Row) -> bool:
    is_sentence = len(row.filled[0].split()) >= _WORDS_IN_A_LINE_OF_PROSE and ":" not in row.line
    return bool(_CODE.search(row.filled[0])) or (
        is_sentence and (row.is_spaced or len(row.filled) == 1)
    )


def _is_partial_header(row: Row, below: Row) -> bool:
    names = [name for name in row.filled if not is_numbering(name)]
    known = [name for name in names if WORDS.field_named(name)]
    if not known or known[0] in below.filled:
        return False
    if is_one_of(names[0], "word", "words", "category"):
        return True
    has_word = "word" in map(WORDS.field_named, known)
    is_plain = any(plain_name(name) in WORDS.required for name in known)
    has_more = len(names) < len(row.filled) or any(map(is_for_other_games, names))
    return (has_word and has_more) or (is_plain and len(names) < 4) or len(_numbered(row)) > 1


def _sides(header: Row) -> list[int]:
    """The two columns of a flash card, if the header begins with them, as `Front,Back` does."""
    named = [i for i, name in enumerate(header.cells) if not is_numbering(name)][:2]
    is_pair = len(named) == 2 and all(is_one_of(header.cells[i], "sides", "answer") for i in named)
    return named if is_pair else []


def _numbered(header: Row) -> list[int]:
    """The columns `Word 1`, `Word 2` and so on."""
    stems = [plain_name(name).rstrip("0123456789") for name in header.cells]
    return [i for i, stem in enumerate(stems) if stem in names_in("word")]


def _with_header(
    rows: Sequence[Row], position: int, options: ReadOptions, notes: Notes
) -> Iterator[Entry]:
    header = rows[position]
    fields = WORDS.fields_named(header.cells, header.place)
    unnamed = [i for i in _sides(header) if not fields[i]]
    for i, field in zip(unnamed, [f for f in WORDS.required if f not in fields], strict=False):
        fields[i] = field
    if "word" not in fields:
        for i in _numbered(header) or [_first_unknown_column(header, fields)]:
            fields[i] = "word"
    column = fields.index("word")
    name = header.cell(column)
    if not (
        _numbered(header) or is_one_of(name, "word", "words") or WORDS.is_named_by(header.cells)
    ):
        notes.guess(
            f'Column {quoted(name)} is taken for the word. If it is not, name another "word".'
        )
    is_plural = plain_name(name) in names_in("words")
    if is_plural and not any(cell.strip() for cell in header.cells[column + 1 :]):
        fields[column:] = ["word"] * (max(len(row.cells) for row in rows) - column)
    body = card_rows.below_header(rows, position, fields, WORDS, notes)
    return _cards(body, fields, header, options, notes)


def _first_unknown_column(header: Row, fields: Fields) -> int:
    """As in `Category,Animal`."""
    for i, name in enumerate(header.cells):
        if not (fields[i] or is_numbering(name) or is_for_other_games(name)):
            return i
    raise card_rows.missing_column(header, WORDS, "word")


def _without_header(rows: Sequence[Row], options: ReadOptions, notes: Notes) -> Iterator[Entry]:
    if not options.layout and word_columns.is_unknown_header(rows):
        notes.warn(f"{rows[0].place} is left out: it looks like a header. If not, add one.")
        rows = rows[1:]
    hint, word = word_columns.choose(rows, options)
    chosen = {hint: "hint", word: "word"}
    fields = [chosen.get(i) for i in range(max(len(row.cells) for row in rows))]
    if not options.layout:
        also = "" if hint is None else f" and column {hint + 1} for its Hint"
        notes.guess(
            f"There is no header, so column {word + 1} is taken for the word{also}. If that is "
            'wrong, add a header such as "hint,word,aliases", or choose a layout.'
        )
    card_rows.warn_of_unused(rows, fields, None, notes)
    return _cards(rows, fields, None, options, notes)


def _holds_several(rows: Sequence[Row], column: int, header: Row | None, notes: Notes) -> bool:
    """Whether the cells of the word's column are lists."""
    name = plain_name(header.cell(column)) if header else ""
    counts = [len(split_items(row.cell(column))) for row in rows]
    if name in names_in("words"):
        return 2 * sum(count > 1 for count in counts) >= len(rows)
    if len(rows) < 2 or min(counts) < 2 or max(counts) < 3:
        return False
    if name == "word":
        notes.guess('Each cell is taken for one word. If it holds several, call it "words".')
    else:
        notes.guess('A cell is taken to hold several words. If not, choose the layout "rows".')
    return name != "word"


def _without_titles(rows: Sequence[Row], notes: Notes) -> Sequence[Row]:
    titles = list(takewhile(lambda row: len(row.filled) == 1, rows))
    if len(titles) == len(rows):
        return rows
    for row in titles:
        notes.warn(f"{row.place} is left out: it looks like a title.")
    return rows[len(titles) :]


def _cards(
    rows: Sequence[Row], fields: Fields, header: Row | None, options: ReadOptions, notes: Notes
) -> Iterator[Entry]:
    """A row may hold several words: in several columns or in one cell."""
    columns = [i for i, field in enumerate(fields) if field == "word"]
    splits = options.layout != "rows" and _holds_several(rows, columns[0], header, notes)
    # People write a hint once, beside its first word or in a row of its own above it.
    hints = fields.index("hint") if "hint" in fields and not options.hint else None
    hint, has_warned = "", False
    for row, below in zip_longest(rows, rows[1:]):
        if not (entry := card_rows.read_row(row, fields, WORDS, notes, header)):
            continue
        cells = [row.cell(i) for i in columns]
        found = [word for cell in cells for word in split_items(cell)] if splits else cells
        words = [word for word in found if word.strip()]
        if hints is not None:
            hint = entry.values["hint"] = row.cell(hints) or hint
            if not words and row.cell(hints) and below and not below.cell(hints):
                continue
            if hint and not row.cell(hints) and not has_warned:
                has_warned = True
                notes.warn(
                    f"{row.place} has no hint, so it repeats the one above, {quoted(hint)}. "
                    "So does any other such row, unless you give a hint for them."
                )
        yield from (Entry(row.place, entry.values | {"word": word}) for word in words or [""])


def _by_column(rows: Sequence[Row], notes: Notes) -> Iterator[Entry]:
    header, *body = _without_titles(rows, notes)
    for i in used_columns(body):
        cells = [(row, cell) for row in body if (cell := row.cell(i))]
        if is_numbering(header.cell(i)) and all(cell.isdigit() for _, cell in cells):
            continue
        for row, cell in cells:
            yield Entry(f"{row.place}, column {i + 1}", {"hint": header.cell(i), "word": cell})
