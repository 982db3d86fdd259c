"""OpenDocument's .ods, which stores each cell's text as it is shown."""

import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring

from parlour_server.decks import limits
from parlour_server.decks.errors import require_within
from parlour_server.decks.files.sheet import UNPACKS_TO_MORE, Merges, Sheet, date_cell, error_cell

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}
_LAST_COLUMN = 16_384


def sheets(archive: zipfile.ZipFile) -> Iterator[Sheet]:
    root = fromstring(archive.read("content.xml"))
    hidden = {
        style.get(f"{_STYLE}name")
        for style in root.iter(f"{_STYLE}style")
        if any(part.get(f"{_TABLE}display") == "false" for part in style)
    }
    # A text document has no such element, and is refused.
    (book,) = root.iter(f"{_OFFICE}spreadsheet")
    for table in book.findall(f"{_TABLE}table"):
        if table.get(f"{_TABLE}style-name") not in hidden:
            merges: Merges = {}
            yield Sheet(table.get(f"{_TABLE}name", ""), _rows(table, merges), merges)


def _rows(table: Element, merges: Merges) -> Iterator[tuple[int, list[str]]]:
    """Equal rows and cells are stored once, with a count. A million empty ones cost nothing."""
    number, characters = 1, 0
    for row in table.iter(f"{_TABLE}table-row"):
        cells: list[str] = []
        column = 0
        for cell in row:
            repeats = _count(cell, "number-columns-repeated")
            if text := _shown(cell):
                if column + repeats > _LAST_COLUMN:
                    raise ValueError("no sheet has so many columns")
                cells += [""] * (column - len(cells)) + [text] * repeats
            if (height := _count(cell, "number-rows-spanned")) > 1:
                merges[number, column] = number + height - 1
            column += repeats
        repeats = _count(row, "number-rows-repeated")
        characters += repeats * sum(map(len, cells))
        require_within(characters, limits.MAX_UNPACKED_BYTES, UNPACKS_TO_MORE)
        if cells:
            yield from ((number + i, cells) for i in range(repeats))
        number += repeats


def _count(element: Element, name: str) -> int:
    return max(1, int(element.get(_TABLE + name, 1)))


def _shown(cell: Element) -> str:
    text = "\n".join(map(_text, cell.findall(f"{_TEXT}p")))
    if cell.get(f"{_CALC}value-type") == "error":
        return error_cell(text)
    if cell.get(f"{_OFFICE}value-type") in ("date", "time"):
        return date_cell(text)
    return text or cell.get(f"{_OFFICE}string-value") or cell.get(f"{_OFFICE}value", "")


def _text(element: Element) -> str:
    inner = "".join(_text(child) + (child.tail or "") for child in element)
    return _SPACES.get(element.tag, "") + (element.text or "") + inner
