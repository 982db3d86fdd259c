"""Reading a history entry as the class that its type names."""

from typing import Any

import msgspec

from parlour_sdk import history
from parlour_sdk._replies import decode
from parlour_sdk.history import Entry, OtherEntry

_GAMES = {"session": "Session", "muse": "Muse", "master_word": "MasterWord"}


def class_of(entry_type: str) -> type[Entry] | None:
    game, _, event = entry_type.partition(".")
    name = _GAMES[game] + event.title().replace("_", "") if game in _GAMES else ""
    return getattr(history, name, None) if event else None


def decode_entry(content: bytes | str) -> Entry:
    common = decode(content, Entry)
    if known := class_of(common.type):
        return decode(content, known)
    shared, fields = msgspec.structs.asdict(common), decode(content, dict[str, Any])
    return OtherEntry(**shared, details={k: v for k, v in fields.items() if k not in shared})
