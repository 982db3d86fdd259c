"""The one description of a kind of card, for the server's kinds and for plugins' alike."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from parlour_server.decks.errors import error_at
from parlour_server.decks.kinds.headings import plain_name
from parlour_server.decks.notes import Notes, quoted


class Field(NamedTuple):
    # What a header may call it, as `plain_name` gives them. Of two in a file, the earlier is read.
    headings: Sequence[str]
    required: bool = False
    # A list may take several columns, as in `Alias 1` and `Alias 2`.
    is_list: bool = False


@dataclass
class Entry:
    """One card as it was written. `place` is for messages: `Row 4`, `Card 4`."""

    place: str
    # Cells or JSON values, by field. A list field has a list of them, one for each column.
    values: dict[str, Any]
    # The heading, key or sheet that it was found under.
    group: str = ""


# A card's checked values, and a key that its duplicates share (None if they are allowed).
Checked = tuple[dict[str, Any], object]


@dataclass(frozen=True)
class Kind:
    """All but `card_type` can be pickled without a game's code, for the process that reads."""

    name: str
    # In the order of a table that has no header.
    fields: Mapping[str, Field] = field(compare=False)
    check: Callable[[Entry, Notes], Checked] = field(compare=False)
    card_type: Any = field(compare=False)
    # Cards with no id get this prefix and a number, or just the number if it is empty.
    # None if these cards have no ids.
    id_prefix: str | None = field(default=None, compare=False)

    @cached_property
    def required(self) -> list[str]:
        """The fields that a full header names."""
        return [name for name, each in self.fields.items() if each.required] or [*self.fields][:1]

    @cached_property
    def _fields_by_heading(self) -> dict[str, str]:
        others = {other: name for name, each in self.fields.items() for other in each.headings}
        return others | {plain_name(name): name for name in self.fields}

    def is_list(self, name: str | None) -> bool:
        return name is not None and self.fields[name].is_list

    def field_named(self, heading: str) -> str | None:
        """In any case, singular or plural. The columns of a list may be numbered."""
        if heading in self.fields:
            return heading
        plain, known = plain_name(heading), self._fields_by_heading
        if not plain:
            return None
        numbered = known.get(plain.rstrip("0123456789"))
        found = known.get(plain) or known.get(plain.removesuffix("s"))
        return found or (numbered if self.is_list(numbered) else None)

    def is_named_by(self, headings: Iterable[str]) -> bool:
        return {*map(self.field_named, headings)}.issuperset(self.required)

    def fields_named(self, headings: Sequence[str], place: str) -> list[str | None]:
        """The field of each heading, or None. `hint` wins over `category` where both are there."""
        found = [*map(self.field_named, headings)]
        for name in dict.fromkeys(found):
            if not name or self.is_list(name) or found.count(name) == 1:
                continue
            known = [each + plural for each in self.fields[name].headings for plural in ("", "s")]
            rivals = sorted(
                (known.index(plain) if (plain := plain_name(heading)) in known else len(known), i)
                for i, heading in enumerate(headings)
                if found[i] == name
            )
            if rivals[0][0] == rivals[1][0]:
                one, other = (quoted(headings[i]) for _, i in rivals[:2])
                raise error_at(
                    place,
                    "both {one} and {other} could be the {name}. Keep one.",
                    one=one,
                    other=other,
                    name=name,
                )
            for _, i in rivals[1:]:
                found[i] = None
        return found

    def entry(self, place: str, fields: Iterable[str | None], values: Iterable[Any]) -> Entry:
        entry = Entry(place, {})
        for name, value in zip(fields, values, strict=False):
            if name and self.is_list(name):
                entry.values.setdefault(name, []).append(value)
            elif name:
                entry.values[name] = value
        return entry
