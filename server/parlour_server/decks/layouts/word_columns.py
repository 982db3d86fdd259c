"""Telling Hints from words, in a file that does not name them."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from statistics import median

from parlour_server.decks.errors import NOT_A_DECK, AmbiguousLayout, DeckError
from parlour_server.decks.files.grid import Row
from parlour_server.decks.kinds.headings import is_one_of
from parlour_server.decks.limits import MAX_COLUMNS
from parlour_server.decks.options import ReadOptions

_NUMBER = re.compile(r"-?\d+(?:[.,]\d+)?")
_WORDS_IN_A_DEFINITION = 4


def choose(rows: Sequence[Row], options: ReadOptions) -> tuple[int | None, int]:
    """The Hint's column, if there is one, and the word's. The Hint's is the one that repeats."""
    cells: dict[int, list[str]] = defaultdict(list)
    for row in rows:
        for i, cell in enumerate(row.cells):
            if cell.strip():
                cells[i].append(cell.strip())
    columns = sorted(cells)
    # Numbers and difficulties describe a card, unless there is nothing else for it to be made of.
    texts = [i for i in columns if not _are_ratings(cells[i])]
    if not texts and len(columns) > 1 and not options.layout:
        raise DeckError(NOT_A_DECK)
    first = (texts := texts or columns)[0]
    if options.hint and options.layout:
        return None, first
    hints = [i for i in columns if _holds_hints(rows, i, cells[i], i <= first)]
    if len(texts) == 1:
        if hints and hints[0] < first:
            return hints[0], first
        is_numbers = first + 1 in cells and _NUMBER.fullmatch(cells[first + 1][0])
        if is_numbers and (first in hints or len(rows) < 3):  # As in `Year,1984`.
            return first, first + 1
        return None, first
    if hint := [i for i in hints if i in texts][:1]:
        return hint[0], min((i for i in texts if i not in hint), key=hints.__contains__)
    is_unclear = len(texts) > 2 or are_definitions(cells[texts[1]]) or _are_ratings(rows[0].filled)
    if is_unclear and not options.layout:
        raise AmbiguousLayout
    return (None, first) if options.hint else (first, texts[1])


def repeats(cells: Sequence[str], count: int) -> bool:
    """Whether `count` cards have as few different cells as they would have Hints.

    One repeat is enough in a short table. In a long one, a few duplicate words must not count.
    """
    return len({cell.casefold() for cell in cells}) <= min(0.8 * count, count / 2 + 3)


def are_definitions(cells: Sequence[str]) -> bool:
    return len(cells) > 2 and median(len(cell.split()) for cell in cells) >= _WORDS_IN_A_DEFINITION


def may_be_taboo(names: int, lengths: Collection[int]) -> bool:
    """Whether names with lists of these lengths could be words with their forbidden words.

    Those lists are short, and are either many or all equally long. Hints seldom have such lists.
    """
    longest = max(lengths, default=0)
    is_even = names >= 6 and min(lengths, default=0) == longest > 1
    return longest <= (12 if names > 100 else 7) and (names >= 20 or is_even)


def is_unknown_header(rows: Sequence[Row]) -> bool:
    """Whether the first row is the odd one out: in a column of ratings, or of repeated Hints."""
    top, *body = rows
    for i in range(min(len(top.cells), MAX_COLUMNS) if len(body) > 2 else 0):
        name, below = top.cell(i), Counter(row.cell(i) for row in body)
        are_hints = len(below) > 1 and min(below.values()) > 2 and "" not in below
        are_ratings = all(map(_is_rating, below)) and not any(map(_is_rating, top.filled))
        if name and name not in below and (are_hints or are_ratings):
            return True
    return False


def _holds_hints(rows: Sequence[Row], column: int, cells: list[str], is_first: bool) -> bool:
    if is_first:  # There, a Hint may be written once, above empty cells.
        return repeats(cells, max(n for n, row in enumerate(rows, 1) if row.cell(column)))
    return len(cells) >= 0.9 * len(rows) and repeats(cells, len(cells))


def _are_ratings(cells: Sequence[str]) -> bool:
    """The top cell of a longer column is passed over, as it may be a heading that is not known."""
    return all(map(_is_rating, cells[len(cells) > 2 :]))


def _is_rating(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell)) or is_one_of(cell, "difficulties")
