"""One written value, tidied and checked."""

import html
import re
import unicodedata

from parlour_server.decks.errors import UNREADABLE, error_at
from parlour_server.decks.files.json_values import as_text
from parlour_server.decks.kinds.kind import Entry
from parlour_server.decks.limits import MAX_CELL_LENGTH, MAX_TITLE_LENGTH
from parlour_server.decks.notes import quoted
from parlour_server.rules.plain_text import is_visible

_STRAY = re.compile("[\u200b\ufeff\u00ad\u2060]")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
# How exports keep a spreadsheet from turning 007 into 7.
_TEXT_FORMULA = re.compile(r'="([^"]*)"')
_LISTED = re.compile(r"""(?:"([^"]*)"|'([^']*)')\s*,?\s*""")
LIST_SEPARATOR = re.compile(r"[|;\n；、]")
_COMMA = re.compile(r"(?<!\d)[,，،]|[,，](?!\d{3})")
_ENTITY = re.compile(r"&(#\d{1,7};|#[xX][\da-fA-F]{1,6};|\w{2,32};)")
# Only known tags are taken out, so that `List<T>` and `a < b` stay as they are.
_TAG = re.compile(
    r"</?(?:(br|div|p|li|ul|ol|tr|td|h[1-6]|hr)|a|abbr|b|big|center|code|em|font|i|img|mark|s"
    r"|small|span|strike|strong|sub|sup|u|del|ins|o:p|pre|rb|ruby|table|tbody|th|blockquote)"
    r"(?:\s[^<>=]*+=[^<>]*+|\s*+/?)>|<!--[^<>]*+>|<(rt|rp|style)>[^<>]*+</\2>",
    re.IGNORECASE,
)
_UNREADABLE = {
    "twice": "the {field} is given twice, with different values.",
    "nested": "the {field} must be text, not a list or an object.",
    "error": "the {field} is the spreadsheet error {text}.",
    "date": (
        "the {field} was turned into a date or time ({text}), so what was typed is lost. "
        "Format the cell as text and type it again."
    ),
}


def required(entry: Entry, field: str, longest: int) -> str:
    if not (text := optional(entry, field, longest)):
        raise error_at(entry.place, "the {field} is missing.", field=field)
    return text


def optional(entry: Entry, field: str, longest: int = MAX_CELL_LENGTH) -> str:
    return tidy(without_html(as_text(entry.values.get(field))), entry.place, field, longest)


def tidy(value: object, place: str, field: str, longest: int = MAX_CELL_LENGTH) -> str:
    """The value as text on one line with single spaces; empty if nothing in it can be seen."""
    text = as_text(value)
    reason, _, shown = text.removeprefix(UNREADABLE).partition(":")
    if text.startswith(UNREADABLE) and reason in _UNREADABLE:
        raise error_at(place, _UNREADABLE[reason], field=field, text=shown)
    if len(text) <= MAX_CELL_LENGTH:
        text = unicodedata.normalize("NFC", " ".join(_STRAY.sub("", text).split()))
        if formula := _TEXT_FORMULA.fullmatch(text):
            text = formula[1].strip()
    if len(text) > longest:
        detail = "the {field} {text} has {length} characters, and the limit is {most}."
        start = quoted(text)
        raise error_at(place, detail, field=field, text=start, length=len(text), most=longest)
    if control := _CONTROL.search(text):
        detail = "the {field} {text} holds U+{code}, which is not text."
        raise error_at(place, detail, field=field, text=quoted(text), code=f"{ord(control[0]):04X}")
    return text if text.isascii() or is_visible(text) else ""


def title_of(value: object) -> str | None:
    title = tidy(value, "The file", "title") if isinstance(value, str) else ""
    return title[:MAX_TITLE_LENGTH] or None


def without_html(cell: str) -> str:
    """A cell that is only `<div>` or the like is kept, as it is a word about HTML."""
    before = ""
    # Some exports escape a cell twice.
    while cell != before and len(cell) <= MAX_CELL_LENGTH and ("<" in cell or "&" in cell):
        before, cell = cell, _ENTITY.sub(lambda entity: html.unescape(entity[0]), cell)
        if not re.fullmatch(r"\s*<(?!br>)\w+>\s*", cell):
            cell = _TAG.sub(lambda tag: "\n" if tag[1] else "", cell)
    return cell


def split_items(cell: str) -> list[str]:
    """Split at `|`, `;` or line breaks. Without any, at commas, but not inside `1,000`."""
    if cell.startswith(UNREADABLE):
        return [cell]
    cell = cell.strip()
    if cell.startswith("[") and cell.endswith("]") and not _LISTED.sub("", cell[1:-1].strip()):
        return [double or single for double, single in _LISTED.findall(cell[1:-1])]
    return (LIST_SEPARATOR if LIST_SEPARATOR.search(cell) else _COMMA).split(cell)


def items_of(value: object) -> list[object]:
    """A list's items. A cell that is too long is left whole, for `tidy` to refuse."""
    if isinstance(value, str) and len(value) <= MAX_CELL_LENGTH:
        return [*split_items(value)]
    return value if isinstance(value, list) else [value]
