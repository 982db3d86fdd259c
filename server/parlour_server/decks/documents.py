"""Cards from JSON: a list, an object that holds one, or one object to a line."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from parlour_server.decks import columns, table
from parlour_server.decks.cells import UNREADABLE, split_aliases
from parlour_server.decks.columns import Entry, Row, RowCollector
from parlour_server.decks.errors import DeckError, DeckTooLarge
from parlour_server.decks.limits import MAX_CELLS, MAX_COLUMNS, MAX_JSON_DEPTH, MAX_ROWS
from parlour_server.decks.notes import Notes, quoted
from parlour_server.rules.cards import DeckKind

# A table may begin with a bracket too, as in `[Draft] Our deck`.
_START = re.compile(
    r"""\s*+(?:(?://.*\n|/\*(?s:.*?)\*/)\s*+)*+"""
    r"""(?:\{\s*+(?:["'}/]|\w+\s*:|\Z)|\[\s*+(?:[\[\]{"'/]|null|\Z))"""
)
_STRING = re.compile(r'"(?:[^"\\]++|\\.?)*+"?')
_BRACKET = re.compile(r"[\[\]{}]")
_GAP = re.compile(r"\s*")


class Document(NamedTuple):
    """`kind` is the file's own `kind` field, if it has one."""

    items: list[Any]
    kind: DeckKind | None


def is_json(text: str) -> bool:
    return _START.match(text) is not None


def parse(text: str) -> Document:
    _check_size(text)
    # Numbers stay as they were typed, and a line break inside a string is let through.
    decoder = json.JSONDecoder(
        parse_int=str, parse_float=str, parse_constant=lambda _: None,
        object_pairs_hook=_object, strict=False,
    )  # fmt: skip
    values: list[Any] = []
    position = 0
    try:
        while (gap := _GAP.match(text, position)) and gap.end() < len(text):
            if len(values) > MAX_ROWS:
                break
            value, position = decoder.raw_decode(text, gap.end())
            values.append(value)
            if not isinstance(value, dict | list):
                raise json.JSONDecodeError("Extra data", text, gap.end())
    except json.JSONDecodeError as error:
        raise DeckError(
            f"Line {error.lineno}, column {error.colno}: the JSON is not valid "
            f"({error.msg.removesuffix(' at')}). It takes no comments and no trailing commas."
        ) from None
    document = _unwrap(values[0]) if len(values) == 1 else Document(values, None)
    if len(document.items) > MAX_ROWS:
        raise DeckTooLarge(f"The list has more than {MAX_ROWS:,} items.")
    return document


def as_rows(items: list[Any]) -> list[Row] | None:
    """A list of lists, or of strings, is a table."""
    if any(isinstance(item, dict) for item in items):
        return None
    collector = RowCollector()
    for number, item in enumerate(items, 1):
        cells = item if isinstance(item, list) else [item]
        collector.add(number, [_cell(value) for value in cells])
    return collector.rows


def named_kind(items: list[Any]) -> DeckKind | None:
    names = next((list(item) for item in items if isinstance(item, dict) and item), [])
    return next((kind for kind in columns.kinds(None) if columns.names_kind(names, kind)), None)


def entries(items: list[Any], kind: DeckKind, notes: Notes) -> Iterator[Entry]:
    unused: set[str] = set()
    for number, item in enumerate(items, 1):
        entry = Entry(f"Card {number}", {}, [])
        if isinstance(item, str) and kind == "inspirations":
            item = {"text": item}
        if not item:
            continue
        if not isinstance(item, dict):
            wanted = " and ".join(columns.REQUIRED[kind])
            raise DeckError(f"{entry.place}: a card must be an object with {wanted}.")
        layout = table.layout_of(list(item), kind, entry.place)
        for field, (name, value) in zip(layout, item.items(), strict=True):
            if field == "aliases":
                listed = isinstance(value, list)
                entry.aliases.extend(map(_text, value) if listed else split_aliases(_text(value)))
            elif field == "rule" and isinstance(value, dict):
                parts = {key.strip().lower(): part for key, part in value.items()}
                entry.fields["rule"] = _text(parts.get("kind") or value)
                entry.fields["count"] = _text(parts.get("count"))
            elif field:
                entry.fields[field] = _text(value)
            elif name not in unused and not columns.is_numbering(name):
                unused.add(name)
                notes.warn(f"{entry.place}: the field {quoted(name)} is left out.")
        yield entry


def _check_size(text: str) -> None:
    bare = _STRING.sub("", text)
    if sum(map(bare.count, ",[{")) > MAX_CELLS:
        raise DeckTooLarge(f"The JSON has more than {MAX_CELLS:,} values.")
    depth = 0
    for bracket in _BRACKET.finditer(bare):
        depth += 1 if bracket[0] in "[{" else -1
        if depth < 0:
            return  # The decoder stops here too, and says where.
        if depth > MAX_JSON_DEPTH:
            raise DeckError(f"The JSON is nested more than {MAX_JSON_DEPTH} deep.")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(pairs) > MAX_COLUMNS:
        raise DeckTooLarge(f"An object has more than {MAX_COLUMNS} fields. Put cards in a list.")
    found: dict[str, Any] = {}
    for name, value in pairs:
        if name in found and found[name] != value:
            value = f"{UNREADABLE}is given twice, with different values."
        found[name] = value
    return found


def _unwrap(value: Any) -> Document:
    if isinstance(value, list):
        return Document(value, None)
    fields = {name.strip().lower(): inner for name, inner in value.items()}
    kind = next((kind for kind in columns.kinds(None) if fields.get("kind") == kind), None)
    if isinstance(fields.get("cards"), list):
        return Document(fields["cards"], kind)
    lists = [inner for inner in value.values() if isinstance(inner, list)]
    if len(lists) == 1 and (len(value) == 1 or any(isinstance(i, dict) for i in lists[0])):
        return Document(lists[0], kind)
    if named_kind([value]):
        return Document([value], None)
    raise DeckError('The JSON must be a list of cards, or an object with that list as "cards".')


def _text(value: object) -> str:
    if isinstance(value, dict | list):
        return f"{UNREADABLE}must be text, not a list or an object."
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)


def _cell(value: object) -> str:
    if isinstance(value, list) and all(isinstance(part, str) for part in value):
        return "|".join([*value, ""])
    return _text(value)
