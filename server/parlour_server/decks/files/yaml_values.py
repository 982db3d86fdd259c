"""YAML as the values that JSON would give.

They are built from the parser's nodes, so that `No` and `007` stay text and no tag runs any code.
"""

import re
from collections.abc import Callable
from itertools import count
from typing import Any

import yaml

from parlour_server.decks.errors import DeckError, require_within
from parlour_server.decks.files.json_values import Number, as_object, as_text, check_depth
from parlour_server.decks.limits import MAX_CELLS
from parlour_server.decks.notes import printable
from parlour_server.shapes.templates import Wording

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NUMBER = re.compile(r"-?(?:0|[1-9]\d*)(?:\.\d+)?")
_FLAGS = {"true": True, "false": False}


def load(text: str, is_field: Callable[[str], object]) -> list[Any]:
    """The value of each document in the text. `is_field` tells a card's keys from other text."""
    built = count(1)

    def build(node: yaml.Node, depth: int, may_be_null: bool = False) -> Any:
        _check_size(next(built), depth + isinstance(node, yaml.CollectionNode))
        if isinstance(node, yaml.ScalarNode):
            return _scalar(node, may_be_null)
        if isinstance(node, yaml.SequenceNode):
            items = [build(item, depth + 1) for item in node.value]
            has_text = any(isinstance(item, str) for item in items)
            return [_rejoined(item, is_field) for item in items] if has_text else items
        own = as_object(
            [(as_text(build(k, depth + 1)), build(v, depth + 1, True)) for k, v in node.value]
        )
        return own.pop("<<") | own if isinstance(own.get("<<"), dict) else own

    try:
        # The library makes its nodes by recursion in C, which deep nesting would crash.
        depth = 0
        for events, event in enumerate(yaml.parse(text, _LOADER)):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            _check_size(events // 2, depth)
        return [value for node in yaml.compose_all(text, _LOADER) if (value := build(node, 0))]
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = {"line": mark.line + 1, "column": mark.column + 1} if mark else {}
        start = "Line {line}, column {column}: the" if mark else "The"
        problem = getattr(error, "problem", None) or "it holds a control character"
        detail = Wording(start, " YAML is not valid ({reason}).", **where)
        raise DeckError(detail, reason=printable(problem[:100])) from None


def _check_size(values: int, depth: int) -> None:
    require_within(values, MAX_CELLS, "The YAML has more than {most} values, counting aliases.")
    check_depth("YAML", depth)


def _scalar(node: yaml.ScalarNode, may_be_null: bool) -> Any:
    text = node.value
    if node.style:
        return text
    if may_be_null and text in ("", "~", "null"):
        return None
    return Number(text) if _NUMBER.fullmatch(text) else _FLAGS.get(text, text)


def _rejoined(item: Any, is_field: Callable[[str], object]) -> Any:
    """Among words, `- Alien: Covenant` is one more word, though YAML makes an object of it."""
    if isinstance(item, dict) and len(item) == 1:
        ((key, value),) = item.items()
        return f"{key}: {value}" if isinstance(value, str) and not is_field(key) else item
    return item
