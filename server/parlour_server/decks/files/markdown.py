"""Tables in Markdown, each named by the heading above it."""

import re
from collections.abc import Iterator
from itertools import groupby

from parlour_server.decks.files.grid import Row
from parlour_server.decks.notes import Notes

# The line under a table's header, such as `|---|:--:|`.
_RULE = re.compile(r"^(?=[^|\n]*+\|)[|: ]*+-[-|: \t]*+$", re.MULTILINE)
_BAR = re.compile(r"(?<!\\)\|")
_EMPHASIS = re.compile(r"^(\*{1,3}|__|`)([^*`]+)\1$")


def has_table(text: str) -> bool:
    is_all_rows = all(line[0] == line[-1] == "|" for line in text.strip().split("\n") if line)
    return "|" in text and (is_all_rows or _RULE.search(text) is not None)


def read_tables(text: str, notes: Notes) -> Iterator[tuple[str, Iterator[Row]]]:
    heading = ""
    for is_table, lines in groupby(enumerate(text.split("\n"), 1), lambda line: "|" in line[1]):
        if is_table:
            yield heading, (Row(n, _cells(line)) for n, line in lines if not _RULE.match(line))
            continue
        for number, line in lines:
            if line.startswith("#"):
                heading = line.strip("# ")
            elif line.strip():
                notes.warn(f"Line {number} is left out: it is not part of a table.")


def _cells(line: str) -> list[str]:
    cells = _BAR.split(line.strip().removeprefix("|").removesuffix("|"))
    cells = [_EMPHASIS.sub(r"\2", cell.strip()) for cell in cells]
    return [cell.replace("\\|", "|").replace("<br>", "\n") for cell in cells]
