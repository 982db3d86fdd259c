"""Cards from JSON or YAML: a list, an object that holds one, or one object after another."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from parlour_server.decks.errors import DeckError, DeckTooLarge
from parlour_server.decks.files.rows import Row, RowCollector
from parlour_server.decks.kinds.cells import UNREADABLE, split_list
from parlour_server.decks.kinds.plugin_kinds import Kind
from parlour_server.decks.layouts import columns
from parlour_server.decks.layouts.columns import Entry
from parlour_server.decks.limits import MAX_CELLS, MAX_DEPTH, MAX_ROWS
from parlour_server.decks.notes import Notes, quoted
from parlour_server.rules.cards import DeckKind

# A table may begin with a bracket too, as in `[Draft] Our deck`.
_JSON_START = re.compile(
    r"""\s*+(?:(?://.*\n|/\*(?s:.*?)\*/)\s*+)*+"""
    r"""(?:\{\s*+(?:["'}/]|\w+\s*:|\Z)|\[\s*+(?:[\[\]{"'/]|null|\Z|[^\],\n]++,[^\]]++\]\s*+\Z))"""
)
_STRING = re.compile(r'"(?:[^"\\]++|\\.?)*+"?')
_BRACKET = re.compile(r"[\[\]{}]")
_GAP = re.compile(r"\s*")

_COMMENTS = r"(?:[ \t]*+(?:#[^\n]*+)?\n)*+"
_KEY = r"[^\n:]++:"
_YAML_START = re.compile(rf"{_COMMENTS}[ \t]*+(?:(%YAML|---[ \t]*+\n)|- |{_KEY}\s)")
# What a plain list never has: a key with more below it, or a bracket after a key or a dash.
_YAML_NESTING = re.compile(
    rf"^(?:{_KEY}[ \t]*+(?:&\w++)?(?=[ \t]*+[#\n]){_COMMENTS}(?: *+- | ++{_KEY}\s)"
    rf"| *+- {_KEY}[^\n]*+\n ++{_KEY}\s"
    rf"|(?:{_KEY}| *+-) ++(?:&\w++ )?[\[{{](?![ x]\])|- - )",
    re.MULTILINE,
)
_DASHED_LINES = re.compile(rf"(?:{_COMMENTS} *+- [^\n]*+)++\s*+")


class Number(str):
    """A number, as it was typed."""


class Document(NamedTuple):
    """`items` is the file's one list of cards, and `kind` its own `kind` field, if it has them."""

    root: Any
    items: list[Any] | None
    kind: str | None


def read_document(text: str, kind: Kind | None, notes: Notes) -> Document | None:
    """None if the text is neither JSON nor YAML."""
    if _JSON_START.match(text):
        values = _lenient_json(text, notes)
    elif _is_yaml(text, kind):
        values = _yaml(text)
    else:
        return None
    if len(values) == 1 and not isinstance(values[0], dict | list):
        return None
    return _unwrap(values[0] if len(values) == 1 else values, kind)


def parse_json(text: str) -> list[Any]:
    """The values in the text, which may hold one to a line."""
    _check_size(text)
    # Numbers stay as they were typed, and a line break inside a string is let through.
    decoder = json.JSONDecoder(
        parse_int=Number, parse_float=Number, parse_constant=lambda _: None,
        object_pairs_hook=as_object, strict=False,
    )  # fmt: skip
    values: list[Any] = []
    position = 0
    try:
        while (gap := _GAP.match(text, position)) and gap.end() < len(text):
            value, position = decoder.raw_decode(text, gap.end())
            values.append(value)
            if not isinstance(value, dict | list):
                raise json.JSONDecodeError("Extra data", text, gap.end())
    except json.JSONDecodeError as error:
        raise DeckError(
            f"Line {error.lineno}, column {error.colno}: the JSON is not valid "
            f"({error.msg.removesuffix(' at')}). It takes no comments."
        ) from None
    return values


def as_rows(items: list[Any]) -> list[Row] | None:
    """A list of lists, or of strings, is a table."""
    if any(isinstance(item, dict) for item in items):
        return None
    lists = (item if isinstance(item, list) else [item] for item in items)
    return RowCollector().collect(Row(n, [*map(_cell, row)]) for n, row in enumerate(lists, 1))


def first_keys(items: list[Any] | None) -> list[str]:
    return next((list(item) for item in items or () if isinstance(item, dict) and item), [])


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


def entry(place: str, item: dict[str, Any], kind: DeckKind, notes: Notes) -> Entry:
    found = Entry(place, {}, {})
    fields = columns.fields_named(list(item), kind, place)
    for field, (name, value) in zip(fields, item.items(), strict=True):
        if field and columns.is_list(field, kind):
            items = map(as_text, value) if isinstance(value, list) else split_list(as_text(value))
            found.lists.setdefault(field, []).extend(items)
        elif field == "rule" and isinstance(value, dict):
            parts = {key.strip().lower(): part for key, part in value.items()}
            found.fields["rule"] = as_text(parts.get("kind") or value)
            found.fields["count"] = as_text(parts.get("count"))
        elif field:
            found.fields[field] = as_text(value)
        else:
            warn_of_unused(name, notes)
    return found


def warn_of_unused(name: str, notes: Notes) -> None:
    if not columns.is_numbering(name):
        notes.warn(f"The field {quoted(name)} is left out.")


def as_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(pairs) > MAX_ROWS:
        raise DeckTooLarge(f"An object has more than {MAX_ROWS:,} fields.")
    found: dict[str, Any] = {}
    for name, value in pairs:
        if isinstance(found.get(name), list) and isinstance(value, list) and found[name] != value:
            value = found[name] + value
        elif name in found and found[name] != value:
            value = f"{UNREADABLE}is given twice, with different values."
        found[name] = value
    return found


def as_text(value: object) -> str:
    if isinstance(value, dict | list):
        return f"{UNREADABLE}must be text, not a list or an object."
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)


def _is_yaml(text: str, kind: Kind | None) -> bool:
    if not (start := _YAML_START.match(text)):
        return False
    # A flat list of words is read as text, where `# Birds` is a heading and not a comment.
    is_flat_list = kind not in ("words", None) and _DASHED_LINES.fullmatch(text)
    return bool(start[1] or is_flat_list or _YAML_NESTING.search(text))


def _yaml(text: str) -> list[Any]:
    # Imported late, as most files are not YAML.
    from parlour_server.decks.files import yaml_values

    return yaml_values.load(text)


def _lenient_json(text: str, notes: Notes) -> list[Any]:
    """YAML also takes what people copy out of code: single quotes, bare keys, trailing commas."""
    try:
        return parse_json(text)
    except DeckTooLarge:
        raise
    except DeckError:
        if not re.search(r"/[/*]|#", _STRING.sub("", text)):
            with suppress(DeckError):
                values = _yaml(text)
                notes.guess("The JSON is not valid, so it is read as YAML, which is less strict.")
                return values
        raise


def _check_size(text: str) -> None:
    bare = _STRING.sub("", text)
    if sum(map(bare.count, ",[{")) > MAX_CELLS:
        raise DeckTooLarge(f"The JSON has more than {MAX_CELLS:,} values.")
    depth = 0
    for bracket in _BRACKET.finditer(bare):
        depth += 1 if bracket[0] in "[{" else -1
        if depth < 0:
            return  # The decoder stops here too, and says where.
        if depth > MAX_DEPTH:
            raise DeckError(f"The JSON is nested more than {MAX_DEPTH} deep.")


def _unwrap(root: Any, wanted: Kind | None) -> Document:
    items, kind = root, None
    if isinstance(root, dict):
        fields = {name.strip().lower(): inner for name, inner in root.items()}
        kind = fields["kind"] if isinstance(fields.get("kind"), str) else None
        lists = [inner for inner in root.values() if isinstance(inner, list)]
        if isinstance(fields.get("cards"), list):
            items = fields["cards"]
        elif len(lists) == 1 and (len(root) == 1 or any(isinstance(i, dict) for i in lists[0])):
            items = lists[0]
        else:
            is_card = any(
                columns.names_kind([*root], k) for k in columns.kinds(None) + columns.kinds(wanted)
            )
            items = [root] if is_card else None
    if items and len(items) > MAX_ROWS:
        raise DeckTooLarge(f"The list has more than {MAX_ROWS:,} items.")
    return Document(root, items, kind)


def _cell(value: object) -> str:
    if isinstance(value, list) and all(isinstance(part, str) for part in value):
        return "|".join([*value, ""])
    return as_text(value)
