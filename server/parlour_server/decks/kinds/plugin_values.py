"""Checking a card of a plugin's kind, by what each of its fields takes."""

import math
import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import msgspec
from msgspec import UNSET

from parlour_server.decks.errors import DeckError, error_at
from parlour_server.decks.files import json_values
from parlour_server.decks.kinds.kind import Checked, Entry, Field
from parlour_server.decks.kinds.values import items_of, tidy
from parlour_server.decks.notes import Notes, quoted
from parlour_server.rules.plain_text import name_key

_FLAGS = dict.fromkeys(("true", "yes", "y", "1"), True)
_FLAGS |= dict.fromkeys(("false", "no", "n", "0"), False)
_NUMBER = re.compile(r"[-+]?(?:\d+(?:[.,]\d*)?|\.\d+)(?:[eE][-+]?\d+)?")
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}([ ,.'])\d{3}(?:\1\d{3})*")


@dataclass(frozen=True)
class Column(Field):
    """A field with what it takes. For a list, that is what each item takes."""

    # The types of JSON value that fit. `dict` stands for lists too.
    takes: frozenset[type] = frozenset({str, int, float, bool, dict})
    choices: tuple[str, ...] = ()
    nullable: bool = False
    # What an empty cell stands for. If it is unset, the field keeps its default.
    empty: Any = UNSET


def check(
    columns: Mapping[str, Column], has_ids: bool, has_copies: bool, entry: Entry, _notes: Notes
) -> Checked:
    found = {name: _field(entry, name, column) for name, column in columns.items()}
    values = {name: value for name, value in found.items() if value is not UNSET}
    face = {name: value for name, value in values.items() if name != "id" or not has_ids}
    return values, None if has_copies else msgspec.json.encode(face)


def _field(entry: Entry, name: str, column: Column) -> Any:
    written = entry.values.get(name, "")
    if column.is_list and len(written) == 1:
        (written,) = written  # With a column for each item, the items are not split further.
    if written is None and column.nullable:
        return None
    if column.is_list and written == []:
        return []
    if column.is_list:
        items = (_value(item, column, entry.place, name) for item in items_of(written))
        value = [item for item in items if item != ""] or ""
    else:
        value = _value(written, column, entry.place, name)
    if value == "" and column.required:
        raise error_at(entry.place, "the {name} is missing.", name=name)
    return column.empty if value == "" else value


def _value(written: Any, column: Column, place: str, name: str) -> Any:
    """What was written, as the column takes it. `Reading.finish` refuses what does not fit."""
    if isinstance(written, list | dict):
        return _nested(written, place, name)
    if isinstance(written, bool) and bool in column.takes:
        return written
    text = tidy(written, place, name)
    is_number = int in column.takes and isinstance(written, json_values.Number)
    if str in column.takes and not is_number:
        same = (choice for choice in column.choices if name_key(choice) == name_key(text))
        return text if text in column.choices else next(same, text)
    if int in column.takes and (number := _number(text, column, place, name)) is not None:
        return number
    if dict in column.takes and text.startswith(("[", "{")):
        with suppress(DeckError):
            return _nested(json_values.load(f"[{text}]")[0][0], place, name)
    return _FLAGS.get(text.lower(), text) if bool in column.takes else text


def _number(text: str, column: Column, place: str, name: str) -> float | None:
    digits = unicodedata.normalize("NFKC", text)
    if grouped := _THOUSANDS.fullmatch(digits):
        # One comma or point before three digits may mark either thousands or decimals.
        mark = grouped[1] if digits.count(grouped[1]) == 1 else ""
        if mark == ("," if float in column.takes else "."):
            detail = "the {name} {text} could have thousands or decimals. Write 1000, or 0.125."
            raise error_at(place, detail, name=name, text=quoted(text))
        digits = digits if mark == "." else digits.replace(grouped[1], "")
    if not _NUMBER.fullmatch(digits) or not math.isfinite(value := float(digits.replace(",", "."))):
        return None
    if digits.lstrip("+-").isdigit():
        return int(digits)
    return int(value) if value.is_integer() else value


def _nested(value: Any, place: str, name: str) -> Any:
    if isinstance(value, list):
        return [_nested(item, place, name) for item in value]
    if isinstance(value, dict):
        return {tidy(key, place, name): _nested(item, place, name) for key, item in value.items()}
    return None if value is None else _value(value, Column(()), place, name)
