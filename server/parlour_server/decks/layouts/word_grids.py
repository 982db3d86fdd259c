"""Word cards from a table: a row for each card, a column for each Hint, or a list."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from parlour_server.decks.errors import DeckError
from parlour_server.decks.files.grid import Grid, Row, RowCollector, used_columns
from parlour_server.decks.kinds import headings
from parlour_server.decks.kinds.built_in import WORDS
from parlour_server.decks.kinds.kind import Entry, is_numbering, is_one_of, plain_name
from parlour_server.decks.kinds.pictures import is_url
from parlour_server.decks.kinds.values import split_items
from parlour_server.decks.layouts import card_rows, headers, word_lists
from parlour_server.decks.layouts.card_rows import Fields
from parlour_server.decks.limits import MAX_ROWS_ABOVE_HEADER
from parlour_server.decks.notes import Notes, quoted
from parlour_server.decks.options import ReadOptions

_ONLY_WORD = headings.WORD + headings.WORDS
_COUNT = re.compile(r"\d+(?:\.\d+)?")
# What programs call a sheet that nobody has named: `Sheet1`, `Tabelle2`, `Лист1`.
_UNNAMED_SHEET = re.compile(r"(?:Sheet|.*\d)?", re.DOTALL)


def entries(grid: Grid, options: ReadOptions, notes: Notes) -> Iterator[Entry]:
    name = "" if _UNNAMED_SHEET.fullmatch(grid.name) else grid.name
    for entry in _entries(grid, options, notes):
        entry.group = entry.group or name
        yield entry


def _entries(source: Grid, options: ReadOptions, notes: Notes) -> Iterable[Entry]:
    rows = source.rows
    if options.layout == "columns":
        return _by_column(rows, notes)
    position = find_header(rows)
    if position == 0 and len(rows[0].filled) == 1 and rows[0].cell(used_columns(rows)[0]):
        return word_lists.entries(source._replace(rows=rows[1:]), options, notes)
    if position is not None:
        return _with_header(rows, position, options, notes)
    card_rows.refuse_other_kind(rows[0], WORDS)
    if all(is_url(row.filled[0]) for row in rows):
        raise DeckError("These are URLs, so this is a deck of pictures, not words.")
    is_list = (options.hint and len(rows) == 1) or word_lists.is_list(source)
    if options.layout == "list" or (is_list and not options.layout):
        return word_lists.entries(source, options, notes)
    return _without_header(rows, options, notes)


def find_header(rows: Sequence[Row]) -> int | None:
    """A header may name only the word, as in other games' lists, or only the hint."""
    if (full := headers.find_header(rows, WORDS)) is not None:
        return full
    for position, row in enumerate(rows[:-1][: MAX_ROWS_ABOVE_HEADER + 1]):
        is_below_titles = all(len(above.filled) < len(row.filled) for above in rows[:position])
        if is_below_titles and _is_partial_header(row, rows[position + 1 :]):
            return position
    return None


def _is_partial_header(row: Row, below: Sequence[Row]) -> bool:
    names = [name for name in row.filled if not is_numbering(name)]
    known = [name for name in names if WORDS.field_named(name)]
    if not known or any(name in other.filled for name in known[:1] for other in below[:1]):
        return False
    if any(is_one_of(names[0], each) for each in (_ONLY_WORD, headings.CATEGORY)):
        return True
    has_word = any(WORDS.field_named(name) == "word" for name in known)
    is_plain = any(plain_name(name) in ("word", "hint") for name in known)
    has_more = len(names) < len(row.filled) or any(map(headers.is_for_other_games, names))
    return (has_word and has_more) or (is_plain and len(names) < 4) or len(_numbered(row)) > 1


def _numbered(header: Row) -> list[int]:
    """The columns `Word 1`, `Word 2` and so on."""
    stems = [plain_name(name).rstrip("0123456789") for name in header.cells]
    return [i for i, stem in enumerate(stems) if stem in headings.WORD]


def _with_header(
    rows: Sequence[Row], position: int, options: ReadOptions, notes: Notes
) -> Iterator[Entry]:
    header = rows[position]
    fields = WORDS.fields_named(header.cells, header.place)
    if "word" not in fields:
        for i in _numbered(header) or [_assumed_word_column(header, fields, notes)]:
            fields[i] = "word"
    column = fields.index("word")
    name = header.cell(column)
    is_plural = plain_name(name) in headings.WORDS
    if is_plural and not any(cell.strip() for cell in header.cells[column + 1 :]):
        fields[column:] = ["word"] * (max(len(row.cells) for row in rows) - column)
    if "hint" not in fields and not is_one_of(name, _ONLY_WORD):
        notes.guess(
            f'Column {quoted(name)} is taken for the word. If it is not, name another "word".'
        )
    body = card_rows.below_header(rows, position, fields, WORDS, notes)
    return _cards(body, fields, header, is_plural, options, notes)


def _assumed_word_column(header: Row, fields: Fields, notes: Notes) -> int:
    """The first column of an unknown name, as in `Category,Animal`."""
    for i, name in enumerate(header.cells):
        if not (fields[i] or is_numbering(name) or headers.is_for_other_games(name)):
            notes.guess(
                f"Column {quoted(name.strip())} is taken for the word. If it is not, name another "
                '"word".'
            )
            return i
    raise card_rows.missing_column(header, WORDS, "word")


def _without_header(rows: Sequence[Row], options: ReadOptions, notes: Notes) -> Iterator[Entry]:
    rows = _without_titles(rows, notes)
    start = card_rows.first_column(rows, 1)
    firsts, seconds = ([row.cell(start + i) for row in rows] for i in (0, 1))
    no_hints = options.hint and (options.layout or not word_lists.repeats(firsts))
    if no_hints or not any(seconds) or _are_ratings(seconds, firsts):
        fields: Fields = [None] * max(len(row.cells) for row in rows)
        fields[start] = "word"
        reason = "There is no header, so the first column is taken for the word."
    else:
        fields = [*[None] * start, "hint", "word", *["aliases"] * max(len(r.cells) for r in rows)]
        reason = "There is no header, so the columns are taken for hint, word and aliases."
        if len(set(firsts)) >= 2 * len(set(seconds)) and all(seconds):
            reason += " The second repeats, so they may be the other way round."
    if not options.layout:
        notes.guess(
            f"{reason} If that is wrong, add a header that names them, or set layout=columns (a "
            "column for each Hint), layout=list (every cell is a word), or layout=rows and a "
            "hint (the first column is the word)."
        )
    return _cards(rows, fields, None, False, options, notes)


def _are_ratings(cells: Sequence[str], words: Sequence[str]) -> bool:
    """Whether a column says how hard each word is, or how common, with the commonest first."""
    if len(set(words)) == len(words) > 2 and all(map(_COUNT.fullmatch, cells)):
        return sorted(cells, key=float, reverse=True) == cells
    return all(plain_name(cell) in headings.DIFFICULTIES for cell in cells)


def _without_titles(rows: Sequence[Row], notes: Notes) -> Sequence[Row]:
    titles = list(takewhile(lambda row: len(row.filled) == 1, rows))
    if len(titles) == len(rows):
        return rows
    for row in titles:
        notes.warn(f"{row.place} is left out: it looks like a title.")
    return rows[len(titles) :]


def _cards(
    rows: Sequence[Row],
    fields: Fields,
    header: Row | None,
    is_plural: bool,
    options: ReadOptions,
    notes: Notes,
) -> Iterator[Entry]:
    """A row may hold several words, in several columns or in one cell."""
    first, *others = word_columns = [i for i, field in enumerate(fields) if field == "word"]
    counts = [len(split_items(row.cell(first))) for row in rows]
    several = sum(count > 1 for count in counts)
    if is_plural:
        splits = several > 0 and 2 * several >= len(rows)
    else:
        splits = several == len(rows) > 1 and sum(counts) > 2 * len(rows)
    splits = splits and options.layout != "rows"
    if splits and header and plain_name(header.cell(first)) == "word":
        splits = False
        notes.guess(
            'Each cell is taken for one word. If it holds several, name the column "words".'
        )
    if splits and not (is_plural and several == len(rows) > 1):
        notes.guess("A cell is taken to hold several words. To keep it whole, set layout=rows.")

    def one_word_each() -> Iterator[Row]:
        for row in rows:
            cells = [row.cell(i) for i in word_columns]
            found = [word for cell in cells for word in split_items(cell)] if splits else cells
            rest = [row.cell(i) * (i not in others) for i in range(max(len(row.cells), first + 1))]
            for word in [word for word in found if word.strip()] or [""]:
                yield row._replace(cells=[*rest[:first], word, *rest[first + 1 :]])

    if splits or others:
        rows = RowCollector().collect(one_word_each())
    kept = [None if i in others else field for i, field in enumerate(fields)]
    found = card_rows.read_rows(rows, kept, WORDS, notes, header)
    return _repeating_hints(list(found), notes) if "hint" in fields and not options.hint else found


def _repeating_hints(found: Sequence[Entry], notes: Notes) -> Iterator[Entry]:
    """People write a hint once, beside its first word or in a row of its own above it."""
    hint, has_warned = "", False
    hints = [entry.values.get("hint", "").strip() for entry in found]
    for entry, own, following in zip(found, hints, [*hints[1:], None], strict=False):
        hint = own or hint
        if own and following == "" and not entry.values.get("word", "").strip():
            continue
        if hint and not own and not has_warned:
            has_warned = True
            notes.warn(
                f"{entry.place} has no hint, so it repeats the one above, {quoted(hint)}. "
                "So does any other such row. To give them another, set hint."
            )
        entry.values["hint"] = hint
        yield entry


def _by_column(rows: Sequence[Row], notes: Notes) -> Iterator[Entry]:
    header, *body = _without_titles(rows, notes)
    for i in used_columns(body):
        cells = [(row, cell) for row in body if (cell := row.cell(i))]
        if is_numbering(header.cell(i)) and all(cell.isdigit() for _, cell in cells):
            continue
        for row, cell in cells:
            yield Entry(f"{row.place}, column {i + 1}", {"hint": header.cell(i), "word": cell})
