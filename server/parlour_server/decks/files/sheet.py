"""A sheet as each format gives it, and the text of cells that hold no text."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from parlour_server.decks.errors import UNREADABLE
from parlour_server.decks.notes import printable, quoted

UNPACKS_TO_MORE = "The file unpacks to more than {most} bytes."
_NUMBER_FORMAT = re.compile(r"(#,##)?(0+)(?:\.(0+))?(%?)")

# The last row of each merged cell, by its first row and its column.
Merges = dict[tuple[int, int], int]


class Sheet(NamedTuple):
    name: str
    # Each with its number.
    rows: Iterable[tuple[int, list[str]]]
    merges: Merges


def error_cell(shown: object) -> str:
    return f"{UNREADABLE}error:{quoted(str(shown))}"


def date_cell(value: object) -> str:
    return f"{UNREADABLE}date:{printable(str(value)[:40])}"


def number_cell(value: float, number_format: str) -> str:
    found = _NUMBER_FORMAT.fullmatch(number_format)
    if not found:
        return f"{value:.15g}"
    grouped, digits, decimals, percent = found.groups("")
    width = len(digits) + (len(decimals) + 1 if decimals else 0)
    scaled = value * 100 if percent else value
    return f"{scaled:0{width}{',' if grouped else ''}.{len(decimals)}f}{percent}"
