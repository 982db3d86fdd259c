"""Cards from JSON or YAML: a list, an object that holds one, or one object after another."""

import re
from typing import Any, NamedTuple

from parlour_server.decks.errors import DeckTooLarge, error_at
from parlour_server.decks.files import json_values, yaml_values
from parlour_server.decks.files.grid import Row, RowCollector
from parlour_server.decks.kinds.built_in import BUILT_IN, WORDS
from parlour_server.decks.kinds.headings import is_numbering
from parlour_server.decks.kinds.kind import Entry, Kind
from parlour_server.decks.labels import Label, label_in
from parlour_server.decks.limits import MAX_ROWS
from parlour_server.decks.notes import Notes, quoted

# A table may begin with a bracket too, as in `[Draft] Our deck`.
_JSON_START = re.compile(
    r"""\s*+(?:(?://.*\n|/\*(?s:.*?)\*/)\s*+)*+"""
    r"""(?:\{\s*+(?:["'}/]|\w+\s*:|\Z)|\[\s*+(?:[\[\]{"'/]|null|\Z|[^\],\n]++,[^\]]++\]\s*+\Z))"""
)
# Only YAML takes bare words and single quotes, as in `[Owl, Wren]`. It has no `//` comments.
_YAML_IN_BRACKETS = re.compile(r"[\s\[{]++(?:'|(?!null\b)[^\W\d])(?!.*\s/[/*])", re.DOTALL)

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


class Document(NamedTuple):
    """`items` is the one list of cards, if there is one. `kind` and `label` stand beside it."""

    root: Any
    items: list[Any] | None
    kind: str
    label: Label


def read_document(text: str, kind: Kind) -> Document | None:
    """None if the text is neither JSON nor YAML."""
    is_bracketed = _JSON_START.match(text)
    if is_bracketed and not _YAML_IN_BRACKETS.match(text):
        values = json_values.load(text)
    elif is_bracketed or _is_yaml(text, kind):
        values = yaml_values.load(text, kind.field_named)
    else:
        return None
    if len(values) == 1 and not isinstance(values[0], dict | list):
        return None
    return _unwrap(values[0] if len(values) == 1 else values, kind)


def as_rows(items: list[Any]) -> list[Row] | None:
    """A list of lists, or of strings, is a table."""
    if any(isinstance(item, dict) for item in items):
        return None
    lists = (item if isinstance(item, list) else [item] for item in items)
    return RowCollector().collect(Row(n, [*map(_cell, row)]) for n, row in enumerate(lists, 1))


def first_keys(items: list[Any] | None) -> list[str]:
    return next((list(item) for item in items or () if isinstance(item, dict) and item), [])


def entry(place: str, item: Any, kind: Kind, notes: Notes) -> Entry:
    if isinstance(item, str) and len(kind.required) == 1:
        item = {kind.required[0]: item}
    if not isinstance(item, dict):
        wanted = " and ".join(kind.required)
        raise error_at(place, "a card must be an object with {wanted}.", wanted=wanted)
    fields = kind.fields_named(list(item), place)
    for field, name in zip(fields, item, strict=True):
        if not field:
            warn_of_unused(name, notes)
    return kind.entry(place, fields, item.values())


def warn_of_unused(name: str, notes: Notes) -> None:
    if not is_numbering(name):
        notes.warn(f"The field {quoted(name)} is left out.")


def _is_yaml(text: str, kind: Kind) -> bool:
    if not (start := _YAML_START.match(text)):
        return False
    # A flat list of words is read as text, where `# Birds` is a heading and not a comment.
    is_flat_list = kind != WORDS and _DASHED_LINES.fullmatch(text)
    return bool(start[1] or is_flat_list or _YAML_NESTING.search(text))


def _unwrap(root: Any, wanted: Kind) -> Document:
    items, kind, label = root, "", Label()
    if isinstance(root, dict):
        fields = {name.strip().lower(): inner for name, inner in root.items()}
        kind = fields["kind"] if isinstance(fields.get("kind"), str) else ""
        label = label_in(fields)
        lists = [inner for inner in root.values() if isinstance(inner, list)]
        if isinstance(fields.get("cards"), list):
            items = fields["cards"]
        elif len(lists) == 1 and (len(root) == 1 or any(isinstance(i, dict) for i in lists[0])):
            items = lists[0]
        else:
            is_card = any(each.is_named_by(root) for each in (wanted, *BUILT_IN.values()))
            items = [root] if is_card else None
    if items and len(items) > MAX_ROWS:
        raise DeckTooLarge("The list has more than {most} items.", most=MAX_ROWS)
    return Document(root, items, kind, label)


def _cell(value: object) -> str:
    if isinstance(value, list) and all(isinstance(part, str) for part in value):
        return "|".join([*value, ""])
    return json_values.as_text(value)
