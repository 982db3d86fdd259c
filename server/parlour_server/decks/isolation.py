"""Reading a deck in a child process, so that a large file does not hold up games."""

import asyncio
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

import msgspec

from parlour_server.decks import limits
from parlour_server.decks.errors import DeckError, DeckTooLarge
from parlour_server.decks.kinds.plugin_cards import Draft, finish_cards
from parlour_server.decks.kinds.plugin_kinds import Kind, PluginKind
from parlour_server.decks.layouts.hints import check_options
from parlour_server.decks.options import NO_OPTIONS, ReadOptions
from parlour_server.decks.reading import Reading, check_size, read_draft
from parlour_server.rules.cards import CARD_TYPES

# Each thread waits for one child. asyncio's subprocesses would tie this to one event loop.
_waiters = ThreadPoolExecutor(limits.MAX_READERS, thread_name_prefix="deck-reader")
_TOO_SLOW = "The file takes too long to read. Save it as CSV, or split it."


class _Reply(msgspec.Struct):
    cards: msgspec.Raw = msgspec.Raw(b"[]")
    warnings: list[str] = []
    error: str | None = None
    too_large: bool = False


async def read_deck_apart(data: bytes, kind: Kind, options: ReadOptions = NO_OPTIONS) -> Reading:
    """`read_deck`, in a process of its own. Beyond `MAX_READERS` at once, callers queue."""
    check_size(data)
    check_options(options, kind)
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_waiters, _run_child, data, kind, options)


def _run_child(data: bytes, kind: Kind, options: ReadOptions) -> Reading:
    sent = msgspec.structs.replace(kind, card_type=None) if isinstance(kind, PluginKind) else kind
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-m", __name__, str(os.getpid())],
            input=msgspec.json.encode((sent, options)) + b"\n" + data,
            capture_output=True,
            timeout=limits.MAX_READ_SECONDS,
            # Keep Ctrl-C from reaching the child, so that the server can finish the upload.
            start_new_session=True,
        )
    except subprocess.TimeoutExpired:
        raise DeckTooLarge(_TOO_SLOW) from None
    if sys.platform != "win32" and child.returncode == -signal.SIGPROF:
        raise DeckTooLarge(_TOO_SLOW)
    if child.returncode:
        trace = child.stderr.decode(errors="replace")
        raise RuntimeError(f"The deck reader ended with status {child.returncode}.\n{trace}")
    reply = msgspec.json.decode(child.stdout, type=_Reply)
    if reply.error:
        raise (DeckTooLarge if reply.too_large else DeckError)(reply.error)
    if isinstance(kind, PluginKind):
        drafts = msgspec.json.decode(reply.cards, type=list[Draft])
        return Reading(kind.name, finish_cards(drafts, kind), reply.warnings)
    card_type: Any = CARD_TYPES[kind]
    return Reading(kind, msgspec.json.decode(reply.cards, type=list[card_type]), reply.warnings)


def _confine(parent: int) -> None:
    def follow_parent() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        os._exit(1)

    if sys.platform == "win32":
        return
    import resource

    threading.Thread(target=follow_parent, daemon=True).start()
    os.nice(5)
    signal.setitimer(signal.ITIMER_PROF, limits.MAX_READ_CPU_SECONDS)
    with suppress(ValueError, OSError):  # macOS has no such limit, and a host's may be lower.
        resource.setrlimit(resource.RLIMIT_AS, (limits.MAX_READ_MEMORY_BYTES,) * 2)


def _answer(data: bytes, kind: Kind, options: ReadOptions) -> _Reply:
    try:
        reading = read_draft(data, kind, options)
    except DeckError as error:
        return _Reply(error=str(error), too_large=isinstance(error, DeckTooLarge))
    except MemoryError:
        return _Reply(error="The file takes too much memory to read.", too_large=True)
    return _Reply(msgspec.Raw(msgspec.json.encode(reading.cards)), reading.warnings)


if __name__ == "__main__":
    _confine(parent=int(sys.argv[1]))
    _request = msgspec.json.decode(sys.stdin.buffer.readline(), type=tuple[Kind, ReadOptions])
    sys.stdout.buffer.write(msgspec.json.encode(_answer(sys.stdin.buffer.read(), *_request)))
