"""From entries to cards of any kind, in two steps.

`draft_cards` does nearly all the work and needs no card type, so it can run in the child process,
which imports no game. `finish_cards` then gives each draft its type.
"""

from collections.abc import Iterable
from itertools import count
from typing import Any, NamedTuple

import msgspec

from parlour_server.decks import limits
from parlour_server.decks.errors import DeckError, DeckTooLarge, error_at
from parlour_server.decks.kinds.kind import Entry, Kind
from parlour_server.decks.notes import Notes, mid_sentence, printable, quoted
from parlour_server.shapes.wording import shape_fault

# Room for the id, kind, count and title that surround the cards when a deck is read back.
_ENVELOPE_BYTES = 1_000


class Draft(NamedTuple):
    place: str
    values: dict[str, Any]


def draft_cards(entries: Iterable[Entry], kind: Kind, notes: Notes) -> list[Draft]:
    drafts: list[Draft] = []
    places: dict[object, str] = {}
    for entry in entries:
        values, key = kind.check(entry, notes)
        if key is not None and key in places:
            notes.warn(f"{entry.place} is dropped: it is a duplicate of {places[key]}.")
        else:
            places[key] = mid_sentence(entry.place)
            drafts.append(Draft(entry.place, values))
    if not drafts:
        raise DeckError("The file has no cards.")
    if kind.id_prefix is not None:
        _give_ids(drafts, kind.id_prefix)
    return drafts


def finish_cards(drafts: Iterable[Draft], kind: Kind) -> list[Any]:
    cards = []
    for place, values in drafts:
        try:
            cards.append(msgspec.convert(values, kind.card_type))
        except msgspec.ValidationError as error:
            fault = shape_fault(error, kind.card_type).sentence("the card")
            shown = {k: printable(v) for k, v in fault.params.items() if isinstance(v, str)}
            raise error_at(place, fault, **shown) from None
    if len(msgspec.json.encode(cards)) > limits.MAX_FILE_BYTES - _ENVELOPE_BYTES:
        raise DeckTooLarge(
            "As JSON, the cards take more than {most} bytes.", most=limits.MAX_FILE_BYTES
        )
    return cards


def _give_ids(drafts: list[Draft], prefix: str) -> None:
    """Number the cards that have no id, and refuse an id that is used twice."""
    taken: dict[str, str] = {}
    for place, values in (draft for draft in drafts if "id" in draft.values):
        if (first := taken.setdefault(str(values["id"]), place)) != place:
            raise error_at(
                place,
                "{first} has the id {id} too.",
                first=first.lower(),
                id=quoted(str(values["id"])),
            )
    free = (f"{prefix}{n}" if prefix else n for n in count(1) if f"{prefix}{n}" not in taken)
    for _, values in drafts:
        if "id" not in values:
            values["id"] = next(free)
