"""Word cards from a list: a word to a line, or many, with or without headings."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from parlour_server.decks.errors import UNREADABLE, AmbiguousLayout
from parlour_server.decks.files.grid import Grid, Row, used_columns
from parlour_server.decks.kinds.kind import Entry
from parlour_server.decks.kinds.values import split_items
from parlour_server.decks.layouts.word_columns import are_definitions, may_be_taboo, repeats
from parlour_server.decks.notes import Notes, quoted
from parlour_server.decks.options import ReadOptions
from parlour_server.rules.cards import MAX_WORD_LENGTH
from parlour_server.rules.plain_text import word_key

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


def is_list(grid: Grid) -> bool:
    """Whether rows with no header are a list of words, and not a card in each row."""
    lines = _lines(grid)
    headings = _headings(lines, grid.name)
    body = [line for line in lines if line.row.number not in headings]
    rows = [line.row for line in body]
    start = used_columns(grid.rows)[0]
    single = sum(len(row.filled) == 1 and bool(row.cell(start)) for row in rows)
    split = [row for row in rows if len(row.filled) > 1]
    spaced = all(row.cell(start + 1) and row.is_spaced for row in split)
    # Columns of different lengths have single words further down.
    is_wide = not headings and all(len(row.filled) > 2 and not row.is_spaced for row in rows[:2])
    if _are_labelled(body) or (not is_wide and 2 * single + (spaced and bool(split)) > len(rows)):
        return True
    if not split or repeats([row.cell(start) for row in rows], len(rows)):
        return False
    if len(rows) == 1:
        return bool(headings) or len(rows[0].filled) + spaced > 3
    # Comments above a table are not headings of groups.
    has_groups = max(headings, default=0) > rows[0].number
    return has_groups or (spaced and all(not row.cells[-1].strip() for row in rows[:-1]))


def has_labels(grid: Grid) -> bool:
    return _are_labelled(_lines(grid))


def entries(grid: Grid, options: ReadOptions, notes: Notes) -> Iterator[Entry]:
    lines = _lines(grid)
    headings = _headings(lines, grid.name)
    body = [line for line in lines if line.row.number not in headings]
    are_labelled = options.layout != "list" and _are_labelled(body)
    with_separator = sum(len(line.cells) > 1 for line in body)
    # In a list of titles, the few commas belong to their lines.
    splits = (
        not grid.separator
        or 2 * with_separator > len(body)
        or bool(headings and 2 * with_separator == len(body))
    )
    if are_labelled and not options.layout:
        _refuse_unclear_labels(body)
    if with_separator and not (splits or are_labelled):
        notes.guess(
            "Each line is taken for one word, with any commas in it. If they separate words, put "
            "one word on each line."
        )
    if not options.layout and (not options.hint or (len(body) > 1 and with_separator)):
        notes.guess("The file is taken for a list of words. If it is not, choose a layout.")
    group = ""
    for line, following in zip_longest(lines, lines[1:]):
        if line.row.number in headings:
            group = headings[line.row.number]
            if not following or following.row.number in headings:
                notes.warn(f"{line.row.place} is left out: it is a heading with no words below it.")
            continue
        label, words = _split_label(line) if are_labelled else ("", [])
        if label and options.layout == "rows":
            words = [label]
        elif label:
            group = label
        elif are_labelled and not group:
            notes.warn(f"{line.row.place} is left out: it looks like a title.")
            continue
        elif len(body) == len(line.cells) == 1:
            words = _words_in_only_cell(line.text)
        else:
            words = line.cells if splits else [line.text]
        yield from _entries(line.row, words, group, notes)


def _split_label(line: _Line) -> tuple[str, list[str]]:
    found = _LABELLED.fullmatch(line.text)
    if not found:
        return "", []
    return found[1].strip("* "), split_items(found[2].lstrip("* ").replace("\t", "|"))


def _refuse_unclear_labels(lines: Sequence[_Line]) -> None:
    """`Owl: night, hoot` and `Owl: a bird that hunts` have the shape of `Birds: Owl, Wren`."""
    labels, lists = zip(*map(_split_label, lines), strict=True)
    firsts = [words[0] for words in lists if words]
    lengths = [*map(len, lists)]
    is_taboo = may_be_taboo(len(labels), lengths) and max(lengths) > 1
    if (is_taboo or are_definitions(firsts)) and not repeats(labels, len(labels)):
        raise AmbiguousLayout


def _words_in_only_cell(text: str) -> list[str]:
    """Split at spaces only if there is no other separator and the text is too long for a word."""
    words = split_items(text)
    is_long = len(words) == 1 and len(text) > MAX_WORD_LENGTH and not text.startswith(UNREADABLE)
    return text.split() if is_long else words


def _entries(row: Row, words: Sequence[str], group: str, notes: Notes) -> Iterator[Entry]:
    words = [word.strip() for word in words if word.strip()]
    for n, word in enumerate(words, 1):
        place = f"{row.place}, word {n}" if len(words) > 1 else row.place
        if word.startswith(UNREADABLE) or (len(word) <= MAX_WORD_LENGTH and word_key(word)):
            yield Entry(place, {"word": word}, group)
        elif len(word) > MAX_WORD_LENGTH:
            notes.warn(f"{place} is left out: {quoted(word)} is over {MAX_WORD_LENGTH} characters.")
        else:
            notes.warn(f"{place} is left out: {quoted(word)} has no letter, digit or emoji.")


def _lines(grid: Grid) -> list[_Line]:
    # One line that begins like a bullet is a word, such as `1. FC Köln`.
    has_bullets = 3 * sum(bool(_BULLET.match(row.filled[0])) for row in grid.rows) > len(grid.rows)
    lines = []
    for row in grid.rows:
        cells = [cell for cell in row.cells if cell.strip()]
        # A comma that turns out to be part of a title must keep the space after it.
        typed = (
            row.line if row.line and '"' not in row.line else (grid.separator or "\t").join(cells)
        )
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


def _are_labelled(lines: Sequence[_Line]) -> bool:
    """`Film: action,Die Hard` is a row of a table, and `Birds: Owl, Wren` is a labelled line."""
    labelled = [line for line in lines if _LABELLED.fullmatch(line.cells[0].strip())]
    is_table = all(len(line.cells) == 2 and not line.row.is_spaced for line in labelled)
    # Titles of films have colons too, but seldom several words after them.
    several = sum(len(line.cells) > 2 for line in labelled)
    is_most = 4 * len(labelled) > 3 * len(lines) or (several > 1 and 2 * several >= len(lines))
    return is_most and not is_table
