"""Word cards from a grid: a row for each card, a column for each Hint, or a list."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile, zip_longest

from parlour_server.decks.errors import NOT_A_DECK, AmbiguousLayout, DeckError
from parlour_server.decks.files.grid import Grid, Row, columns_of
from parlour_server.decks.kinds import headings
from parlour_server.decks.kinds.built_in import WORDS
from parlour_server.decks.kinds.headings import is_named, is_numbering, is_one_of, plain_name
from parlour_server.decks.kinds.kind import Entry, Fields
from parlour_server.decks.kinds.pictures import is_url
from parlour_server.decks.kinds.values import split_items, without_html
from parlour_server.decks.layouts import hints, tables
from parlour_server.decks.layouts.word_lists import WordList
from parlour_server.decks.limits import MAX_ROWS_ABOVE_HEADER
from parlour_server.decks.notes import Notes, quoted
from parlour_server.decks.options import ReadOptions

# What programs call a sheet that nobody has named: `Sheet1`, `Tabelle2`, `Лист1`.
_UNNAMED_SHEET = re.compile(r"(?:Sheet|.*\d)?", re.DOTALL)
# What a line of a program, of settings or of a log has, and a word has not.
_CODE = re.compile(r"[{}\\]|[^=]=[^=]|://|\w\(\)|\.\w+\(|\);|\d\d:\d\d:\d\d")
# A list that a program declares, or the times of a subtitle.
_PROGRAM = re.compile(r"= ?[\[({]$|\d --> \d")
# A date and then a sum of money.
_PAYMENT = re.compile(r"\d{1,4}([-/.])\d\d?\1\d{1,4}\b.*\d[.,]\d\d\b")
_WORDS_IN_A_LINE_OF_PROSE = 9
_NUMBER = re.compile(r"-?\d+(?:[.,]\d+)?")


def entries(grid: Grid, options: ReadOptions, notes: Notes) -> Iterator[Entry]:
    grid = grid._replace(rows=[row for row in map(_without_html, grid.rows) if row.filled])
    name = "" if _UNNAMED_SHEET.fullmatch(grid.name) else grid.name
    for entry in _entries(grid, options, notes) if grid.rows else ():
        entry.group = entry.group or name
        yield entry


def _without_html(row: Row) -> Row:
    return row._replace(cells=[*map(without_html, row.cells)], line=without_html(row.line))


def _entries(grid: Grid, options: ReadOptions, notes: Notes) -> Iterable[Entry]:
    rows = grid.rows
    position = None if options.layout == "columns" else find_header(rows)
    if position is None and options.layout != "columns":
        tables.refuse_other_kind(rows[0], WORDS)
        if all(is_url(row.filled[0]) for row in rows):
            raise DeckError("These are URLs, so this is a deck of pictures, not words.")
    names_word = position is not None and "word" in map(WORDS.field_named, rows[position].cells)
    if not (options.layout or names_word) and _is_no_deck(rows):
        raise DeckError(NOT_A_DECK)
    if position == 0 and len(rows[0].filled) == 1 and rows[0].cell(min(columns_of(rows))):
        return WordList(grid._replace(rows=rows[1:])).entries(options, notes)
    if position is not None:
        return _cards(rows, position, _named_fields(rows, position, notes), options, notes)
    if (word_list := WordList(grid)).fits(options):
        return word_list.entries(options, notes)
    return _without_header(rows, options, notes)


def _without_header(rows: Sequence[Row], options: ReadOptions, notes: Notes) -> Iterator[Entry]:
    titles = [*takewhile(lambda row: len(row.filled) == 1, rows)]
    for row in titles if len(titles) < len(rows) else ():
        notes.warn(f"{row.place} is left out: it looks like a title.")
    rows = rows[len(titles) :] or rows
    # In `Birds,"Owl, Wren"`, each Hint already has its list beside it.
    if options.layout == "columns" and not _mostly_lists([row.cell(1) for row in rows]):
        return _by_column(rows)
    if not options.layout and _has_unknown_header(rows):
        notes.warn(f"{rows[0].place} is left out: it looks like a header. If not, add one.")
        rows = rows[1:]
    hint, word = _hint_and_word(rows, options)
    if not options.layout:
        also = "" if hint is None else f" and column {hint + 1} for its Hint"
        notes.guess(
            f"There is no header, so column {word + 1} is taken for the word{also}. If that is "
            'wrong, add a header such as "hint,word,aliases", or choose a layout.'
        )
    chosen = {hint: "hint", word: "word"}
    fields = [chosen.get(i) for i in range(max(len(row.cells) for row in rows))]
    return _cards(rows, None, fields, options, notes)


def _is_no_deck(rows: Sequence[Row]) -> bool:
    """Whether these are the lines of a program, of prose or of a ledger."""
    foreign = 0
    for row in rows:
        first, line = row.filled[0], " ".join(row.cells)[:200]
        is_sentence = len(first.split()) >= _WORDS_IN_A_LINE_OF_PROSE and ":" not in row.line
        is_prose = is_sentence and (row.is_spaced or len(row.filled) == 1)
        foreign += is_prose or bool(_CODE.search(first) or _PAYMENT.search(line))
    return 3 * foreign > len(rows) > 1 or any(_PROGRAM.search(row.line) for row in rows[:5])


def find_header(rows: Sequence[Row]) -> int | None:
    """A header may name only the word, as in other games' lists, or only the hint."""
    if (full := tables.find_header(rows, WORDS)) is not None:
        return full
    for position, row in enumerate(rows[:-1][: MAX_ROWS_ABOVE_HEADER + 1]):
        is_below_titles = all(len(above.filled) < len(row.filled) for above in rows[:position])
        if is_below_titles and (_names_sides(row) or _is_partial_header(row, rows[position + 1])):
            return position
    return None


def _is_partial_header(row: Row, below: Row) -> bool:
    names = [name for name in row.filled if not is_numbering(name)]
    known = [name for name in names if WORDS.field_named(name)]
    if not known or known[0] in below.filled:
        return False
    has_more = len(names) < len(row.filled) or any(map(headings.is_for_other_games, names))
    return (
        is_one_of(names[0], "word", "words", "category")
        or (has_more and "word" in map(WORDS.field_named, known))
        or (len(names) < 4 and any(plain_name(name) in WORDS.required for name in known))
        or len(_numbered(row)) > 1
    )


def _names_sides(header: Row) -> bool:
    """Whether it begins with the two sides of a flash card, as `Front,Back` does."""
    names = [name for name in header.cells if not is_numbering(name)][:2]
    return len(names) == 2 and all(is_one_of(name, "sides", "answer") for name in names)


def _numbered(header: Row) -> list[int]:
    """The columns `Word 1`, `Word 2` and so on."""
    stems = (plain_name(name).rstrip("0123456789") for name in header.cells)
    return [i for i, stem in enumerate(stems) if is_named(stem, "word")]


def _named_fields(rows: Sequence[Row], position: int, notes: Notes) -> Fields:
    """If no column is called the word, the first unknown one is, as in `Category,Animal`."""
    header = rows[position]
    fields = WORDS.fields_named(header.cells, header.place)
    named = [(i, name) for i, name in enumerate(header.cells) if not is_numbering(name)]
    unknown = [i for i, name in named if not (fields[i] or headings.is_for_other_games(name))]
    if _names_sides(header) and unknown and "hint" not in fields:
        fields[unknown.pop(0)] = "hint"
    if "word" not in fields:
        if not (columns := _numbered(header) or unknown[:1]):
            raise tables.missing_column(header, WORDS, "word")
        fields = ["word" if i in columns else field for i, field in enumerate(fields)]
    name = header.cell(fields.index("word"))
    if not (_numbered(header) or is_one_of(name, "words") or WORDS.is_named_by(header.cells)):
        notes.guess(f'Column {quoted(name)} is taken for the word. If not, name another "word".')
    # A last column of words, or of a Taboo card's forbidden words, may run on into unnamed ones.
    last, name = named[-1]
    if is_named(name, "words") or (headings.is_for_other_games(name) and "hint" not in fields):
        fields[last:] = [fields[last]] * (max(len(row.cells) for row in rows) - last)
    return fields


def _has_unknown_header(rows: Sequence[Row]) -> bool:
    """Whether the first row is the odd one out: in a column of ratings, or of repeated Hints."""
    top, *body = rows
    for i, cells in columns_of(body).items():
        below = Counter(cells)
        are_hints = len(below) > 1 and min(below.values()) > 2
        are_ratings = all(map(_is_rating, below)) and not any(map(_is_rating, top.filled))
        is_odd = len(cells) == len(body) > 2 and top.cell(i) not in {"", *below}
        if is_odd and (are_hints or are_ratings):
            return True
    return False


def _hint_and_word(rows: Sequence[Row], options: ReadOptions) -> tuple[int | None, int]:
    """The Hint's column, if there is one, and the word's. The Hint's is the one that repeats."""
    columns = columns_of(rows)
    # Numbers and difficulties describe a card, unless there is nothing else for it to be made of.
    # The top cell of a longer column is passed over, as it may be a heading that is not known.
    texts = [i for i, cells in columns.items() if not all(map(_is_rating, cells[len(cells) > 2 :]))]
    if not options.layout and not texts and len(columns) > 1:
        raise DeckError(NOT_A_DECK)
    if not options.layout and _has_topics_on_top(rows):
        raise AmbiguousLayout
    first, *others = texts or columns
    if options.hint and options.layout == "rows":
        return None, first
    repeating = [i for i, cells in columns.items() if _holds_hints(rows, i, cells, i <= first)]
    if not others:
        if repeating and repeating[0] < first:
            return repeating[0], first
        is_numbers = first + 1 in columns and _NUMBER.fullmatch(columns[first + 1][0])
        if is_numbers and (first in repeating or len(rows) < 3):  # As in `Year,1984`.
            return first, first + 1
        return None, first
    if hint := [i for i in (first, *others) if i in repeating][:1]:
        return hint[0], min((i for i in (first, *others) if i not in hint), key=repeating.count)
    if not options.layout and (
        others[1:] or hints.may_follow_words(columns[others[0]], columns[first])
    ):
        raise AmbiguousLayout
    return (None, first) if options.hint and not options.layout else (first, others[0])


def _has_topics_on_top(rows: Sequence[Row]) -> bool:
    """Whether each cell of the first row stands out from those below: `Birds,Tools`, `SEA,AIR`."""
    top, below = rows[0].filled, [cell for row in rows[1:] for cell in row.filled]
    traits = headings.is_topic, str.isupper, lambda cell: cell[0].isupper()
    return {*map(str.casefold, top)}.isdisjoint(map(str.casefold, below)) and any(
        all(map(trait, top)) and 2 * sum(map(trait, below)) < len(below) for trait in traits
    )


def _holds_hints(rows: Sequence[Row], column: int, cells: list[str], is_first: bool) -> bool:
    if is_first:  # There, a Hint may be written once, above empty cells.
        return hints.repeat(cells, max(n for n, row in enumerate(rows, 1) if row.cell(column)))
    return len(cells) >= 0.9 * len(rows) and hints.repeat(cells, len(cells))


def _is_rating(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell)) or is_one_of(cell, "difficulties")


def _cards(
    rows: Sequence[Row], position: int | None, fields: Fields, options: ReadOptions, notes: Notes
) -> Iterator[Entry]:
    """A row may hold several words: in several columns or in one cell."""
    columns = [i for i, field in enumerate(fields) if field == "word"]
    name = "" if position is None else plain_name(rows[position].cell(columns[0]))
    rows = [*tables.card_rows(rows, position, fields, WORDS, notes)]
    cells = [row.cell(columns[0]) for row in rows]
    splits = options.layout == "columns" or (
        options.layout != "rows" and _are_lists(cells, name, notes)
    )
    # People write a hint once, beside its first word or in a row of its own above it.
    carried = fields.index("hint") if "hint" in fields and not options.hint else None
    if carried is not None and (gap := next((r for r in rows if not r.cell(carried)), None)):
        notes.warn(f"{gap.place} has no hint. Such rows repeat the one above, unless you give one.")
    hint = ""
    for row, below in zip_longest(rows, rows[1:]):
        values = tables.read_row(row, fields, WORDS, notes).values
        cells = [row.cell(i) for i in columns]
        found = [word for cell in cells for word in split_items(cell)] if splits else cells
        words = [word for word in found if word.strip()]
        if carried is not None:
            hint = values["hint"] = row.cell(carried) or hint
            if not words and row.cell(carried) and below and not below.cell(carried):
                continue
        yield from (Entry(row.place, values | {"word": word}) for word in words or [""])


def _are_lists(cells: Sequence[str], name: str, notes: Notes) -> bool:
    """Whether each cell of the word's column, which has this name, holds several words."""
    counts = [len(split_items(cell)) for cell in cells]
    if is_named(name, "words"):
        return 2 * sum(count > 1 for count in counts) >= len(cells)
    if len(cells) > 1 and not name and _mostly_lists(cells):
        raise AmbiguousLayout  # `Birds,"Owl, Wren"` has the shape of `Owl,"night, hoot"`.
    if len(cells) < 2 or min(counts) < 2 or max(counts) < 3:
        return False
    notes.guess('Cells are split into words, unless their column is called "word".')
    return name != "word"


def _mostly_lists(cells: Sequence[str]) -> bool:
    return 2 * sum(len(split_items(cell)) > 1 for cell in cells) > len(cells)


def _by_column(rows: Sequence[Row]) -> Iterator[Entry]:
    header, *body = rows
    for i, cells in columns_of(body).items():
        if not (is_numbering(header.cell(i)) and all(map(str.isdigit, cells))):
            for row in (row for row in body if row.cell(i)):
                values = {"hint": header.cell(i), "word": row.cell(i)}
                yield Entry(f"{row.place}, column {i + 1}", values)
