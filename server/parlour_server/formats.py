"""Reading stored data. Each piece has a `format` number, and a newer one is refused."""

from typing import TypeVar

import msgspec

from parlour_server.rules.errors import Code, Refusal

T = TypeVar("T")


class _Versioned(msgspec.Struct):
    format: int


def format_of(stored: bytes, newest_known: int) -> int:
    found = msgspec.json.decode(stored, type=_Versioned).format
    if found > newest_known:
        raise cannot_open("This was saved by a newer release of Parlour. Upgrade this server.")
    return found


def unpack(stored: bytes, kind: type[T], newest_known: int) -> T:
    format_of(stored, newest_known)
    return msgspec.json.decode(stored, type=kind)


def cannot_open(detail: str) -> Refusal:
    return Refusal(Code.cannot_open, detail, retry_after=5)
