"""JSON as lists, dicts and text."""

import json
import re
from itertools import accumulate
from typing import Any

from parlour_server.decks.errors import UNREADABLE, DeckError, require_within
from parlour_server.decks.limits import MAX_CELLS, MAX_DEPTH, MAX_ROWS

_STRING = re.compile(r'"(?:[^"\\]++|\\.?)*+"?')
_BRACKET = re.compile(r"[\[\]{}]")
_GAP = re.compile(r"\s*")


class Number(str):
    """A number, as it was typed."""


def load(text: str) -> list[Any]:
    """The values in the text, which may hold one to a line."""
    bare = _STRING.sub("", text)
    require_within(sum(map(bare.count, ",[{")), MAX_CELLS, "The JSON has more than {most} values.")
    depths = accumulate(1 if bracket[0] in "[{" else -1 for bracket in _BRACKET.finditer(bare))
    check_depth("JSON", max(depths, default=0))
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
            "Line {line}, column {column}: the JSON is not valid ({reason}). It takes no comments.",
            line=error.lineno,
            column=error.colno,
            reason=error.msg.removesuffix(" at"),
        ) from None
    return values


def as_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Two lists under one key are joined, where `dict` would silently lose the first."""
    require_within(len(pairs), MAX_ROWS, "An object has more than {most} fields.")
    found: dict[str, Any] = {}
    for name, value in pairs:
        if isinstance(found.get(name), list) and isinstance(value, list) and found[name] != value:
            value = found[name] + value
        elif name in found and found[name] != value:
            value = f"{UNREADABLE}twice:"
        found[name] = value
    return found


def as_text(value: object) -> str:
    if isinstance(value, dict | list):
        return f"{UNREADABLE}nested:"
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)


def check_depth(format: str, depth: int) -> None:
    if depth > MAX_DEPTH:
        detail = "The {format} is nested more than {most} deep."
        raise DeckError(detail, format=format, most=MAX_DEPTH)
