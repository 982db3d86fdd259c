"""Cards of a plugin's kind, from entries as they were written.

`draft_cards` needs only the kind's columns, and does nearly all the work, so it can run in the
child process. `finish_cards` then gives each draft the plugin's type.
"""

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec
from msgspec import UNSET

from parlour_server.decks.errors import DeckError
from parlour_server.decks.kinds.building import check_deck
from parlour_server.decks.kinds.cells import split_list, tidy
from parlour_server.decks.kinds.plugin_kinds import Column, PluginKind
from parlour_server.decks.layouts import columns, documents
from parlour_server.decks.layouts.columns import Entry
from parlour_server.decks.layouts.documents import Number
from parlour_server.decks.notes import Notes, mid_sentence, printable, quoted
from parlour_server.rules.text import name_key
from parlour_server.rules.wording import shape_fault

_FLAGS = dict.fromkeys(("true", "yes", "y", "1"), True)
_FLAGS |= dict.fromkeys(("false", "no", "n", "0"), False)
_NUMBER = re.compile(r"[-+]?(?:\d+(?:[.,]\d*)?|\.\d+)(?:[eE][-+]?\d+)?")
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}([ ,.'])\d{3}(?:\1\d{3})*")
_ANYTHING = Column(True, True, True, True, True, (), is_list=False, nullable=True, required=False)


class Draft(NamedTuple):
    place: str
    values: dict[str, Any]


def json_entries(items: list[Any], kind: PluginKind, notes: Notes) -> Iterator[Entry]:
    """Unlike those of the server's kinds, these keep their numbers, lists and objects."""
    for place, item in documents.objects(items, kind):
        entry = Entry(place, {}, {})
        fields = columns.fields_named(list(item), kind, place)
        for field, name in zip(fields, item, strict=True):
            if field and fields.count(field) > 1:
                entry.lists.setdefault(field, []).append(item[name])
            elif field:
                entry.fields[field] = item[name]
            else:
                documents.warn_of_unused(name, notes)
        yield entry


def draft_cards(entries: Iterable[Entry], kind: PluginKind, notes: Notes) -> list[Draft]:
    drafts: list[Draft] = []
    places: dict[bytes, str] = {}
    for entry in entries:
        found = {name: _field(entry, name, kind) for name in kind.columns}
        values = {name: value for name, value in found.items() if value is not UNSET}
        face = msgspec.json.encode(values | {"id": None} if kind.has_ids else values)
        if face in places and not kind.has_copies:
            notes.warn(f"{entry.place} is dropped: it is a duplicate of {places[face]}.")
        else:
            places[face] = mid_sentence(entry.place)
            drafts.append(Draft(entry.place, values))
    if kind.has_ids:
        _give_ids(drafts, kind)
    return drafts


def finish_cards(drafts: Iterable[Draft], kind: PluginKind) -> list[Any]:
    cards = []
    for place, values in drafts:
        try:
            cards.append(msgspec.convert(values, kind.card_type))
        except msgspec.ValidationError as error:
            fault = shape_fault(error, kind.card_type).sentence("the card")
            raise DeckError(f"{place}: {printable(fault)}") from None
    check_deck(cards)
    return cards


def _give_ids(drafts: list[Draft], kind: PluginKind) -> None:
    """Number the cards that have no id, and refuse an id that is used twice."""
    taken: dict[str, str] = {}
    for place, values in (draft for draft in drafts if "id" in draft.values):
        if (first := taken.setdefault(str(values["id"]), place)) != place:
            raise DeckError(f"{place}: {first.lower()} has the id {quoted(str(values['id']))} too.")
    ids = (f"c{n}" if kind.columns["id"].text else n for n in range(1, 2 * len(drafts) + 1))
    free = (each for each in ids if str(each) not in taken)
    for _, values in drafts:
        if "id" not in values:
            values["id"] = next(free)


def _field(entry: Entry, name: str, kind: PluginKind) -> Any:
    column, written = kind.columns[name], entry.fields.get(name, "")
    if written is None and column.nullable:
        return None
    if column.is_list and written == []:
        return []
    if column.is_list:
        items = entry.lists.get(name) or written
        items = split_list(items) if isinstance(items, str) else items
        items = items if isinstance(items, list) else [items]
        value = [v for item in items if (v := _value(item, column, entry.place, name)) != ""] or ""
    else:
        value = _value(written, column, entry.place, name)
    if value != "":
        return value
    if name == "id" and kind.has_ids:
        return UNSET
    if column.required:
        raise DeckError(f"{entry.place}: the {name} is missing.")
    return column.empty


def _value(written: Any, column: Column, place: str, name: str) -> Any:
    """What was written, as the column takes it. `finish_cards` refuses what does not fit."""
    if isinstance(written, list | dict):
        return _nested(written, place, name)
    if isinstance(written, bool) and column.flag:
        return written
    text = tidy(documents.as_text(written), place, name)
    if column.text and not (column.number and isinstance(written, Number)):
        same = (choice for choice in column.choices if name_key(choice) == name_key(text))
        return text if text in column.choices else next(same, text)
    if column.number and (number := _number(text, column, f"{place}: the {name}")) is not None:
        return number
    if column.nested and text.startswith(("[", "{")):
        with suppress(DeckError):
            return _nested(documents.parse_json(f"[{text}]")[0][0], place, name)
    return _FLAGS.get(text.lower(), text) if column.flag else text


def _number(text: str, column: Column, subject: str) -> float | None:
    digits = unicodedata.normalize("NFKC", text)
    if grouped := _THOUSANDS.fullmatch(digits):
        # One comma or point before three digits may mark either thousands or decimals.
        mark = grouped[1] if digits.count(grouped[1]) == 1 else ""
        if mark == ("," if column.fraction else "."):
            raise DeckError(
                f"{subject} {quoted(text)} could have thousands or decimals. "
                "Write a thousand as 1000, and an eighth as 0.125."
            )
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
    return None if value is None else _value(value, _ANYTHING, place, name)
