"""The one description of a kind of card, for the server's kinds and for plugins' alike."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from parlour_server.decks.errors import error_at
from parlour_server.decks.kinds.headings import plain_name
from parlour_server.decks.notes import Notes, quoted


@dataclass(frozen=True)
class Field:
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
    # For a word in a list, the name on that list (or ""): its Hint, or else the card's own word.
    label: str | None = None


# The field that each column holds, or None for one that is left out.
Fields = list[str | None]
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

    def fields_named(self, headings: Sequence[str], place: str) -> Fields:
        """The field of each heading, or None. `hint` wins over `category` where both are there."""
        found = [*map(self.field_named, headings)]
        for name in dict.fromkeys(found):
            if not name or self.is_list(name) or found.count(name) == 1:
                continue
            known = [each + plural for each in self.fields[name].headings for plural in ("", "s")]
            plain = {i: plain_name(text) for i, text in enumerate(headings) if found[i] == name}
            ranks = {i: known.index(p) if p in known else len(known) for i, p in plain.items()}
            best, rival, *_ = sorted(ranks, key=ranks.__getitem__)
            if ranks[best] == ranks[rival]:
                one, other = quoted(headings[best]), quoted(headings[rival])
                detail = "both {one} and {other} could be the {name}. Keep one."
                raise error_at(place, detail, one=one, other=other, name=name)
            found = [None if i in ranks and i != best else each for i, each in enumerate(found)]
        return found

    def entry(self, place: str, fields: Fields, values: Iterable[Any]) -> Entry:
        entry = Entry(place, {})
        for name, value in zip(fields, values, strict=False):
            if name and self.is_list(name):
                entry.values.setdefault(name, []).append(value)
            elif name:
                entry.values[name] = value
        return entry
