"""Cards from JSON or YAML: a list, an object that holds one, or one object after another."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from parlour_server.decks.errors import require_within
from parlour_server.decks.files import json_values, yaml_values
from parlour_server.decks.files.grid import Grid, Row, grids_of
from parlour_server.decks.kinds.built_in import BUILT_IN, PICTURES, WORDS
from parlour_server.decks.kinds.kind import Kind
from parlour_server.decks.kinds.values import title_of
from parlour_server.decks.layouts import word_tables
from parlour_server.decks.limits import MAX_ROWS
from parlour_server.decks.options import Label, language_of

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


class Content(NamedTuple):
    """A file's grids. The rest is for JSON and YAML, which have a grid only if they are a table."""

    grids: list[Grid]
    root: Any = None
    # The one list of cards, if there is one, and the keys of its first card.
    items: list[Any] | None = None
    keys: Sequence[str] = ()
    kind: str = ""
    label: Label = Label()


def read_document(text: str, kind: Kind) -> Content | None:
    """None if the text is neither JSON nor YAML."""
    is_bracketed = _JSON_START.match(text)
    if is_bracketed and not _YAML_IN_BRACKETS.match(text):
        values = json_values.load(text)
    elif is_bracketed or _is_yaml(text, kind):
        values = yaml_values.load(text, kind.field_named)
    else:
        return None
    root = values[0] if len(values) == 1 else values
    return _unwrap(root, kind) if isinstance(root, dict | list) else None


def _is_yaml(text: str, kind: Kind) -> bool:
    if not (start := _YAML_START.match(text)):
        return False
    # A flat list of words is read as text, where `# Birds` is a heading and not a comment.
    is_flat_list = kind != WORDS and _DASHED_LINES.fullmatch(text)
    return bool(start[1] or is_flat_list or _YAML_NESTING.search(text))


def _unwrap(root: Any, kind: Kind) -> Content:
    fields = {name.strip().lower(): root[name] for name in root} if isinstance(root, dict) else {}
    items = fields.get("cards", root)
    if not isinstance(items, list):
        lists = [inner for inner in root.values() if isinstance(inner, list)]
        if len(lists) == 1 and (len(root) == 1 or any(isinstance(i, dict) for i in lists[0])):
            items = lists[0]
        else:
            items = [root] if any(k.is_named_by(root) for k in (kind, *BUILT_IN.values())) else None
    require_within(len(items or ()), MAX_ROWS, "The list has more than {most} items.")
    keys = next((list(item) for item in items or () if isinstance(item, dict) and item), [])
    grids = as_grids(_table_in(items or [], keys, kind))
    label = Label(title_of(fields.get("title")), language_of(str(fields.get("language"))))
    return Content(grids, root, items, keys, str(fields.get("kind")), label)


def _table_in(items: list[Any], keys: list[str], kind: Kind) -> list[Any]:
    """Lists are rows. So are flat objects that all have the same keys, but none for the word."""
    if all(isinstance(item, list | None) for item in items) or (kind == PICTURES and not keys):
        return items
    fields = [*map(WORDS.field_named, keys)]
    if kind != WORDS or len(items) < 2 or "word" in fields or all(fields):
        return []
    if not all(isinstance(item, dict) and item.keys() <= {*keys} for item in items):
        return []
    rows = [[item.get(key) for key in keys] for item in items]
    if any(isinstance(value, dict | list) for row in rows for value in row):
        return []
    return rows if word_tables.find_header([Row(1, keys), Row(2, [])]) is None else [keys, *rows]


def as_grids(items: list[Any]) -> list[Grid]:
    lists = (item if isinstance(item, list) else [item] for item in items)
    return grids_of([("", (Row(n, [*map(_cell, row)]) for n, row in enumerate(lists, 1)))])


def _cell(value: object) -> str:
    if isinstance(value, list) and all(isinstance(part, str) for part in value):
        return "|".join([*value, ""])
    return json_values.as_text(value)
