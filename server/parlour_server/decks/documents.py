"""Cards from JSON: a list, an object that holds one, or one object to a line."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from parlour_server.decks import columns, table
from parlour_server.decks.cells import UNREADABLE, split_list
from parlour_server.decks.columns import Entry, Row, RowCollector
from parlour_server.decks.errors import DeckError, DeckTooLarge
from parlour_server.decks.limits import MAX_CELLS, MAX_COLUMNS, MAX_JSON_DEPTH, MAX_ROWS
from parlour_server.decks.notes import Notes, quoted
from parlour_server.decks.plugin_kinds import Kind
from parlour_server.rules.cards import DeckKind

# A table may begin with a bracket too, as in `[Draft] Our deck`.
_START = re.compile(
    r"""\s*+(?:(?://.*\n|/\*(?s:.*?)\*/)\s*+)*+"""
    r"""(?:\{\s*+(?:["'}/]|\w+\s*:|\Z)|\[\s*+(?:[\[\]{"'/]|null|\Z))"""
)
_STRING = re.compile(r'"(?:[^"\\]++|\\.?)*+"?')
_BRACKET = re.compile(r"[\[\]{}]")
_GAP = re.compile(r"\s*")


class Number(str):
    """A JSON number, as it was typed."""


class Document(NamedTuple):
    """`kind` is the file's own `kind` field, if it has one."""

    items: list[Any]
    kind: str | None


def is_json(text: str) -> bool:
    return _START.match(text) is not None


def parse(text: str, kind: Kind | None = None) -> Document:
    _check_size(text)
    # Numbers stay as they were typed, and a line break inside a string is let through.
    decoder = json.JSONDecoder(
        parse_int=Number, parse_float=Number, parse_constant=lambda _: None,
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
    document = _unwrap(values[0], kind) if len(values) == 1 else Document(values, None)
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


def named_kind(items: list[Any]) -> Kind | None:
    names = next((list(item) for item in items if isinstance(item, dict) and item), [])
    return next((kind for kind in columns.kinds(None) if columns.names_kind(names, kind)), None)


def objects(items: list[Any], kind: Kind) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each card that is not empty, with its place for messages."""
    required = columns.required_of(kind)
    for number, item in enumerate(items, 1):
        if isinstance(item, str) and len(required) == 1:
            item = {required[0]: item}
        if not item:
            continue
        if not isinstance(item, dict):
            wanted = " and ".join(required)
            raise DeckError(f"Card {number}: a card must be an object with {wanted}.")
        yield f"Card {number}", item


def entries(items: list[Any], kind: DeckKind, notes: Notes) -> Iterator[Entry]:
    unused: set[str] = set()
    for place, item in objects(items, kind):
        entry = Entry(place, {}, {"aliases": []})
        layout = table.layout_of(list(item), kind, entry.place)
        for field, (name, value) in zip(layout, item.items(), strict=True):
            if field == "aliases":
                listed = isinstance(value, list)
                entry.lists[field] += map(as_text, value) if listed else split_list(as_text(value))
            elif field == "rule" and isinstance(value, dict):
                parts = {key.strip().lower(): part for key, part in value.items()}
                entry.fields["rule"] = as_text(parts.get("kind") or value)
                entry.fields["count"] = as_text(parts.get("count"))
            elif field:
                entry.fields[field] = as_text(value)
            else:
                warn_of_unused(name, place, unused, notes)
        yield entry


def warn_of_unused(name: str, place: str, warned: set[str], notes: Notes) -> None:
    if name not in warned and not columns.is_numbering(name):
        warned.add(name)
        notes.warn(f"{place}: the field {quoted(name)} is left out.")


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


def _unwrap(value: Any, wanted: Kind | None) -> Document:
    if isinstance(value, list):
        return Document(value, None)
    fields = {name.strip().lower(): inner for name, inner in value.items()}
    kind = fields["kind"] if isinstance(fields.get("kind"), str) else None
    if isinstance(fields.get("cards"), list):
        return Document(fields["cards"], kind)
    lists = [inner for inner in value.values() if isinstance(inner, list)]
    if len(lists) == 1 and (len(value) == 1 or any(isinstance(i, dict) for i in lists[0])):
        return Document(lists[0], kind)
    if named_kind([value]) or (wanted and columns.names_kind(list(value), wanted)):
        return Document([value], None)
    raise DeckError('The JSON must be a list of cards, or an object with that list as "cards".')


def as_text(value: object) -> str:
    if isinstance(value, dict | list):
        return f"{UNREADABLE}must be text, not a list or an object."
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)


def _cell(value: object) -> str:
    if isinstance(value, list) and all(isinstance(part, str) for part in value):
        return "|".join([*value, ""])
    return as_text(value)
