"""Reading a history entry as the class that its type names."""

from typing import Any

import msgspec

from parlour_sdk._models import entries as session_entries
from parlour_sdk._models.entries import Entry, OtherEntry
from parlour_sdk._registry import GAMES
from parlour_sdk._transport.responses import decode


def class_of(entry_type: str) -> type[Entry] | None:
    """`master_word.card_placed` is `MasterWordCardPlaced`, in that game's module of entries."""
    game, _, event = entry_type.partition(".")
    if game != "session" and game not in GAMES:
        return None
    module = session_entries if game == "session" else GAMES[game].entries
    return getattr(module, f"{game}_{event}".title().replace("_", ""), None)


def decode_entry(content: bytes | str) -> Entry:
    common = decode(content, Entry)
    if known := class_of(common.type):
        return decode(content, known)
    shared, fields = msgspec.structs.asdict(common), decode(content, dict[str, Any])
    return OtherEntry(**shared, details={k: v for k, v in fields.items() if k not in shared})
