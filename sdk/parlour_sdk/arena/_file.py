"""Reading an arena's JSON Lines file, to resume it."""

import codecs
from collections.abc import Iterator
from typing import Any, BinaryIO

import msgspec

from parlour_sdk._transport.connection import encode
from parlour_sdk.arena._contest import Contest, GameResult

_LINE_START = b'{"number":'


def earlier_results(file: BinaryIO, contest: Contest) -> Iterator[GameResult]:
    """Leaves the file ready for more lines. Raises ValueError if it is not this contest's."""
    wanted = msgspec.json.decode(encode(contest))
    file.seek(0)
    line = b"\n"
    for place, line in enumerate(file, 1):
        if not (text := line.removeprefix(codecs.BOM_UTF8).strip()):
            continue
        try:
            row = msgspec.json.decode(text)
            change = _change(row["contest"], wanted)
            if not change:
                yield msgspec.convert(row, GameResult)
        except (ValueError, KeyError, TypeError, RecursionError):
            if line.endswith(b"\n") or not _LINE_START.startswith(text[: len(_LINE_START)]):
                change = "is not an arena's result in UTF-8"
            else:
                file.truncate(file.tell() - len(line))  # The last run died while writing it.
                return
        if change:
            raise ValueError(f"Line {place} of {file.name} {change}. Choose another --out.")
    if not line.endswith(b"\n"):
        file.write(b"\n")


def _change(earlier: dict[str, Any], now: dict[str, Any]) -> str | None:
    if "sources" not in earlier:
        return "is from an earlier release, which seated players differently"
    for name, value in now.items():
        if name != "sources" and earlier[name] != value:
            return f"was played with {name} {earlier[name]}, not {value}"
    for name, digest in now["sources"].items():
        if earlier["sources"][name] != digest:
            return f"was played before a change to {name}"
    return None
