"""YAML as the values that JSON would give.

They are built from the parser's events, so that `No` and `007` stay text, no tag runs any code,
and depth and aliases are counted before they cost anything.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import yaml

from parlour_server.decks.errors import DeckError, DeckTooLarge
from parlour_server.decks.files.json_values import Number, as_object, as_text
from parlour_server.decks.limits import MAX_CELLS, MAX_DEPTH
from parlour_server.decks.notes import printable

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NUMBER = re.compile(r"-?(?:0|[1-9]\d*)(?:\.\d+)?")
_FLAGS = {"true": True, "false": False}


class _Node(NamedTuple):
    """A value, with how many values it holds and how deep they go."""

    value: Any
    size: int
    height: int


def load(text: str, is_field: Callable[[str], object]) -> list[Any]:
    """The value of each document in the text. `is_field` tells a card's keys from other text."""
    try:
        return _Builder(yaml.parse(text, _LOADER), is_field).documents()
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f"Line {mark.line + 1}, column {mark.column + 1}: the" if mark else "The"
        problem = getattr(error, "problem", None) or "it holds a control character"
        raise DeckError(f"{place} YAML is not valid ({printable(problem[:100])}).") from None


class _Builder:
    def __init__(self, events: Iterator[Any], is_field: Callable[[str], object]) -> None:
        self._events, self._is_field = events, is_field
        self._anchors: dict[str, _Node] = {}
        self._size = 0

    def documents(self) -> list[Any]:
        starts = (event for event in self._events if isinstance(event, yaml.NodeEvent))
        return [value for event in starts if (value := self._node(event, 0).value)]

    def _node(self, event: Any, depth: int, may_be_null: bool = False) -> _Node:
        before = self._size
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                line = event.start_mark.line + 1 if event.start_mark else 1
                raise DeckError(f"Line {line}: the YAML alias has no anchor. Put it in quotes.")
            node = self._anchors[event.anchor]
            self._count(node.size, depth + node.height)
            return node
        is_scalar = isinstance(event, yaml.ScalarEvent)
        self._count(1, depth + (not is_scalar))
        value, height = (_scalar(event, may_be_null), 0) if is_scalar else self._nest(event, depth)
        node = _Node(value, self._size - before, height)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _nest(self, start: Any, depth: int) -> tuple[Any, int]:
        is_mapping = isinstance(start, yaml.MappingStartEvent)
        items: list[Any] = []
        height = 0
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            node = self._node(event, depth + 1, may_be_null=is_mapping and len(items) % 2 == 1)
            items.append(node.value)
            height = max(height, node.height)
        return _mapping(items) if is_mapping else _sequence(items, self._is_field), height + 1

    def _count(self, values: int, depth: int) -> None:
        self._size += values
        if self._size > MAX_CELLS:
            raise DeckTooLarge(f"The YAML has more than {MAX_CELLS:,} values, counting aliases.")
        if depth > MAX_DEPTH:
            raise DeckError(f"The YAML is nested more than {MAX_DEPTH} deep.")


def _scalar(event: Any, may_be_null: bool) -> Any:
    text = event.value
    if event.style:
        return text
    if may_be_null and text in ("", "~", "null"):
        return None
    return Number(text) if _NUMBER.fullmatch(text) else _FLAGS.get(text, text)


def _mapping(items: list[Any]) -> dict[str, Any]:
    pairs = list(zip(map(as_text, items[::2]), items[1::2], strict=True))
    own = as_object(pairs)
    return own.pop("<<") | own if isinstance(own.get("<<"), dict) else own


def _sequence(items: list[Any], is_field: Callable[[str], object]) -> list[Any]:
    """Among words, `- Alien: Covenant` is one more word, though YAML makes an object of it."""

    def rejoined(item: Any) -> Any:
        if isinstance(item, dict) and len(item) == 1:
            ((key, value),) = item.items()
            return f"{key}: {value}" if isinstance(value, str) and not is_field(key) else item
        return item

    return list(map(rejoined, items)) if any(isinstance(item, str) for item in items) else items
