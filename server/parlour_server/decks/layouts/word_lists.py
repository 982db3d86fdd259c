"""Word cards from a list: a word to a line, or many, with or without headings and labels."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from parlour_server.decks.errors import UNREADABLE
from parlour_server.decks.files.grid import Grid, Row, columns_of
from parlour_server.decks.kinds.kind import Entry
from parlour_server.decks.kinds.values import split_items
from parlour_server.decks.layouts import hints
from parlour_server.decks.notes import Notes
from parlour_server.decks.options import ReadOptions
from parlour_server.rules.cards import MAX_WORD_LENGTH

_BULLET = re.compile(r"\s*+(?:[-*+•–·]\s++(?:\[[ xX]\]\s++)?|\d{1,5}(?:[.)]\s++|、))")
# `# Birds`, `// Birds`, `[Birds]`, `**Birds**`, `== Birds ==` and `Birds:`.
_HEADING = re.compile(
    r"(?:#+|//|[=-]{2,})\s*(.*?\w.*?)[\s#*=:-]*|\[([^,]+)\]|\*\*([^*]+?):?\*\*:?|(.+?)\s*[:：]"
)
# `Birds: Owl` and `Birds - Owl`.
_LABELLED = re.compile(r"([^:：]{1,80}?)(?::(?!//)|：| [-–—] )\s*(\S.*)", re.DOTALL)
# What YAML puts around an item: quotation marks, or a comment after it.
_ITEM = re.compile(r"""(?:"([^"]*)"|'(.*)'|(.*?))(?:\s#\s.*)?""", re.DOTALL)
_LONGEST_HEADING = 200


class _Line(NamedTuple):
    row: Row
    text: str
    cells: list[str]
    # Indenting and a bullet both put a line below the one before it.
    depth: int


class WordList:
    """A grid with no header, seen as a list."""

    def __init__(self, grid: Grid) -> None:
        self._grid, self._lines = grid, _lines(grid)
        self._headings = _headings(self._lines, grid.name)
        self._body = [line for line in self._lines if line.row.number not in self._headings]
        self._labels = _labels(self._body)
        # Comments above a table, or a title, are not the headings of groups.
        self._has_groups = max(self._headings, default=0) > self._body[0].row.number

    def fits(self, options: ReadOptions) -> bool:
        """Whether it is a list of words, and not a table."""
        if options.layout or self._labels:
            return options.layout == "list" or bool(self._labels) or self._has_groups
        rows, start = [line.row for line in self._body], min(columns_of(self._grid.rows))
        single = sum(len(row.filled) == 1 and bool(row.cell(start)) for row in rows)
        split = [row for row in rows if len(row.filled) > 1]
        spaced = bool(split) and all(row.cell(start + 1) and row.is_spaced for row in split)
        # Columns of different lengths have single words further down.
        is_wide = all(len(row.filled) > 1 and not row.is_spaced for row in rows[:2])
        if (self._headings or not is_wide) and 2 * single + spaced > len(rows):
            return True
        if not split or hints.repeat([row.cell(start) for row in rows], len(rows)):
            return False
        if len(rows) == 1:
            return bool(self._headings or options.hint) or len(rows[0].filled) + spaced > 3
        return self._has_groups or (spaced and not any(r.cells[-1].strip() for r in rows[:-1]))

    def entries(self, options: ReadOptions, notes: Notes) -> Iterator[Entry]:
        body, headings = self._body, self._headings
        labels = {} if options.layout == "list" else self._labels
        with_separator = sum(len(line.cells) > 1 for line in body)
        # In a list of titles, the few commas belong to their lines.
        splits = not self._grid.separator or 2 * with_separator + bool(headings) > len(body)
        if with_separator and not (splits or labels):
            notes.guess("Commas are taken for parts of words. If not, put one word on each line.")
        if not options.layout and (not options.hint or (len(body) > 1 and with_separator)):
            notes.guess("The file is taken for a list of words. If it is not, choose a layout.")
        heading = label = ""
        for line, following in zip_longest(self._lines, self._lines[1:]):
            place, number = line.row.place, line.row.number
            if number in headings:
                # Over words with no labels, several headings do what labels do.
                are_labels = self._has_groups and not labels
                heading, label = ("", headings[number]) if are_labels else (headings[number], "")
                if not following or following.row.number in headings:
                    notes.warn(f"{place} is left out: it is a heading with no words below it.")
                continue
            if number in labels:
                label, words = labels[number]
            elif labels and not (label or heading):
                notes.warn(f"{place} is left out: it looks like a title.")
                continue
            elif len(body) == len(line.cells) == 1:
                words = _words_in_only_cell(line.text)
            else:
                words = line.cells if splits else [line.text]
            for n, word in enumerate(words, 1):
                where = f"{place}, word {n}" if words[1:] else place
                yield Entry(where, {"word": word}, heading, label)


def _labels(lines: Sequence[_Line]) -> dict[int, tuple[str, list[str]]]:
    """Each label and its words, by their line's number. Empty if too few lines have one."""
    labelled = [line for line in lines if _LABELLED.fullmatch(line.cells[0].strip())]
    # `Film: action,Die Hard` is a row of a table.
    is_table = all(len(line.cells) == 2 and not line.row.is_spaced for line in labelled)
    # Titles of films have colons too, but seldom several words after them.
    several = sum(len(line.cells) > 2 for line in labelled)
    is_most = 4 * len(labelled) > 3 * len(lines) or (several > 1 and 2 * several >= len(lines))
    labels = {}
    for line in lines if is_most and not is_table else ():
        if found := _LABELLED.fullmatch(line.text):
            words = split_items(found[2].lstrip("* ").replace("\t", "|"))
            labels[line.row.number] = found[1].strip("* "), words
    return labels


def _words_in_only_cell(text: str) -> list[str]:
    """Split at spaces only if there is no other separator and the text is too long for a word."""
    words = split_items(text)
    is_long = len(words) == 1 and len(text) > MAX_WORD_LENGTH and not text.startswith(UNREADABLE)
    return text.split() if is_long else words


def _lines(grid: Grid) -> list[_Line]:
    # One line that begins like a bullet is a word, such as `1. FC Köln`.
    has_bullets = 3 * sum(bool(_BULLET.match(row.filled[0])) for row in grid.rows) > len(grid.rows)
    lines = []
    for row in grid.rows:
        cells = [cell for cell in row.cells if cell.strip()]
        # A comma that turns out to be part of a title must keep the space after it.
        joined = (grid.separator or "\t").join(cells)
        typed = row.line if row.line and '"' not in row.line else joined
        depth, text = len(typed) - len(typed.lstrip()), typed.strip().strip(grid.separator + " ")
        if has_bullets and (bullet := _BULLET.match(cells[0])):
            depth, cells[0] = depth + 1, cells[0][bullet.end() :]
            text = text.removeprefix(bullet[0].lstrip())
        if depth and len(text) <= _LONGEST_HEADING and (item := _ITEM.fullmatch(text)):
            bare = item[1] or item[2] or item[3] or text
            text, cells = bare, cells if bare == text else [bare]
        lines.append(_Line(row, text, cells, depth))
    return lines


def _headings(lines: Sequence[_Line], sheet_name: str) -> dict[int, str]:
    """The lines that name a group of words, by their numbers."""
    found = {}
    is_indented = 2 * sum(line.depth > 0 for line in lines) >= len(lines)
    for line, following in zip_longest(lines, lines[1:]):
        if len(line.text) > _LONGEST_HEADING:
            continue
        marked = _HEADING.fullmatch(line.text)
        if marked and (len(line.cells) == 1 or line.text.startswith(("# ", "##", "//"))):
            found[line.row.number] = next(filter(None, marked.groups())).strip("* ")
        elif (line is lines[0] and line.text == sheet_name) or (
            is_indented and following and len(line.cells) == 1 and following.depth > line.depth
        ):
            found[line.row.number] = line.text
    return found if len(found) < len(lines) else {}  # A list of hashtags has no headings.
