"""Taking HTML out of a cell. Flash-card programs and web pages leave it there."""

import html
import re
from html.entities import html5

from parlour_server.decks.limits import MAX_CELL_LENGTH

_ENTITY = re.compile(r"&(#\d{1,7};|#[xX][\da-fA-F]{1,6};|\w{2,32};)")
# Only known tags are taken out, so that `List<T>` and `a < b` stay as they are.
_TAG = re.compile(
    r"</?(?:(br|div|p|li|ul|ol|tr|td|h[1-6]|hr)|a|abbr|b|big|center|code|em|font|i|img|mark|s"
    r"|small|span|strike|strong|sub|sup|u)(?:\s[^<>=]*+=[^<>]*+|\s*+/?)>",
    re.IGNORECASE,
)


def without_html(cell: str) -> str:
    """A cell that is only `<div>` or the like is kept, as it is a word about HTML."""
    before = ""
    # Some exports escape a cell twice.
    while cell != before and len(cell) <= MAX_CELL_LENGTH and ("<" in cell or "&" in cell):
        before, cell = cell, _ENTITY.sub(_character, cell)
        if not re.fullmatch(r"\s*<(?!br>)\w+>\s*", cell):
            cell = _TAG.sub(lambda tag: "\n" if tag[1] else "", cell)
    return cell


def _character(entity: re.Match[str]) -> str:
    return html.unescape(entity[0]) if entity[1][0] == "#" else html5.get(entity[1], entity[0])
