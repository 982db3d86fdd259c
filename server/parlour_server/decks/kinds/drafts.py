"""From entries to cards of any kind, in two steps.

`draft_cards` does nearly all the work and needs no card type, so it can run in the child process,
which imports no game. `Reading.finish` then gives each card its type.
"""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from parlour_server.decks import limits
from parlour_server.decks.errors import DeckError, DeckTooLarge, error_at
from parlour_server.decks.kinds.kind import Entry, Kind
from parlour_server.decks.notes import Notes, printable, quoted
from parlour_server.decks.options import Label
from parlour_server.shapes.wording import shape_fault

# Room for the id, kind, count and title that surround the cards when a deck is read back.
_ENVELOPE_BYTES = 1_000
Card = TypeVar("Card")


class Reading(NamedTuple, Generic[Card]):
    kind: str
    cards: list[Card]
    warnings: list[str]
    label: Label = Label()
    # If the pictures came as files, one for each card.
    photos: Sequence[bytes] = ()

    def finish(self: "Draft", kind: Kind) -> "Reading[Any]":
        cards = []
        for entry in self.cards:
            try:
                cards.append(msgspec.convert(entry.values, kind.card_type))
            except msgspec.ValidationError as error:
                fault = shape_fault(error, kind.card_type).sentence("the card")
                shown = {k: printable(v) for k, v in fault.params.items() if isinstance(v, str)}
                raise error_at(entry.place, fault, **shown) from None
        if len(msgspec.json.encode(cards)) + _ENVELOPE_BYTES > limits.MAX_FILE_BYTES:
            detail = "As JSON, the cards take more than {most} bytes."
            raise DeckTooLarge(detail, most=limits.MAX_FILE_BYTES)
        return Reading(kind.name, cards, self.warnings, self.label, self.photos)


Draft = Reading[Entry]


def draft_cards(entries: Iterable[Entry], kind: Kind, notes: Notes) -> list[Entry]:
    """The entries with their values checked, and without duplicates."""
    checked = []
    for entry in entries:
        values, key = kind.check(entry, notes)
        if key is None or not notes.is_duplicate(key, entry.place):
            checked.append(Entry(entry.place, values))
    if not checked:
        raise DeckError("The file has no cards.")
    if kind.id_prefix is not None:
        _give_ids(checked, kind.id_prefix)
    return checked


def _give_ids(entries: list[Entry], prefix: str) -> None:
    """Number the cards that have no id, and refuse an id that is used twice."""
    taken: dict[str, str] = {}
    for place, id in ((e.place, str(e.values["id"])) for e in entries if "id" in e.values):
        if (first := taken.setdefault(id, place)) != place:
            detail = "{first} has the id {id} too."
            raise error_at(place, detail, first=first.lower(), id=quoted(id))
    free = (f"{prefix}{n}" if prefix else n for n in count(1) if f"{prefix}{n}" not in taken)
    for entry in entries:
        if "id" not in entry.values:
            entry.values["id"] = next(free)
