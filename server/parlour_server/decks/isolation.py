"""Reading a deck in a child process, so that a large file does not hold up games."""

import asyncio
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from typing import Any

import msgspec

from parlour_server.decks import limits
from parlour_server.decks.errors import AmbiguousLayout, DeckError, DeckTooLarge, check_size
from parlour_server.decks.kinds.built_in import PICTURES
from parlour_server.decks.kinds.drafts import Draft, Reading
from parlour_server.decks.kinds.kind import Kind
from parlour_server.decks.options import NO_OPTIONS, LayoutChoice, ReadOptions
from parlour_server.decks.photos import draft_upload, most_bytes

# Each thread waits for one child. asyncio's subprocesses would tie this to one event loop.
_waiters = ThreadPoolExecutor(limits.MAX_READERS, thread_name_prefix="deck-reader")
_TOO_SLOW = "The file takes too long to read. Save a table as CSV, or send less."
_TOO_MUCH_MEMORY = "The file takes too much memory to read."


class _Refusal(msgspec.Struct):
    template: str
    params: dict[str, Any]
    too_large: bool
    choices: Sequence[LayoutChoice] | None


async def read_deck_apart(
    data: bytes, kind: Kind, options: ReadOptions = NO_OPTIONS
) -> Reading[Any]:
    """An upload, read in a process of its own. Beyond `MAX_READERS` at once, callers queue."""
    check_size(data, most_bytes(kind))
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_waiters, _run_child, data, kind, options)


def _run_child(data: bytes, kind: Kind, options: ReadOptions) -> Reading[Any]:
    seconds, cpu_seconds = limits.MAX_READ_SECONDS, limits.MAX_READ_CPU_SECONDS
    if kind == PICTURES:
        seconds, cpu_seconds = limits.MAX_PHOTO_SECONDS, limits.MAX_PHOTO_CPU_SECONDS
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-m", __name__, str(os.getpid()), str(cpu_seconds)],
            # Pickling a large file would stop the other threads, and joining does not.
            input=b"".join([pickle.dumps((replace(kind, card_type=None), options)), data]),
            capture_output=True,
            timeout=seconds,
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
    # The child has handled a stranger's file, so it never answers with a pickle.
    answer, *photos = msgspec.msgpack.decode(child.stdout, type=list[memoryview])
    reply: Draft | _Refusal = msgspec.json.decode(answer, type=Draft | _Refusal)
    if not isinstance(reply, _Refusal):
        # Copying all the photos in one call would stop the other threads.
        return reply._replace(photos=[bytes(photo) for photo in photos]).finish(kind)
    if reply.choices is not None:
        raise AmbiguousLayout(reply.choices)
    raise (DeckTooLarge if reply.too_large else DeckError)(reply.template, **reply.params)


def _confine(parent: int, cpu_seconds: int) -> None:
    def follow_parent() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        os._exit(1)

    if sys.platform == "win32":
        return
    import resource

    threading.Thread(target=follow_parent, daemon=True).start()
    os.nice(5)
    signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
    with suppress(ValueError, OSError):  # macOS has no such limit, and a host's may be lower.
        resource.setrlimit(resource.RLIMIT_AS, (limits.MAX_READ_MEMORY_BYTES,) * 2)


def _answer(data: bytes, kind: Kind, options: ReadOptions) -> list[bytes]:
    """A draft or a refusal as JSON, and then any photos."""
    try:
        draft = draft_upload(data, kind, options)
        return [msgspec.json.encode(draft._replace(photos=())), *draft.photos]
    except (DeckError, MemoryError) as caught:
        error = caught if isinstance(caught, DeckError) else DeckTooLarge(_TOO_MUCH_MEMORY)
    params = error.wording.params | {"guesses": error.guesses}
    choices = error.choices if isinstance(error, AmbiguousLayout) else None
    refusal = _Refusal(error.wording.template, params, isinstance(error, DeckTooLarge), choices)
    return [msgspec.json.encode(refusal)]


if __name__ == "__main__":
    _confine(parent=int(sys.argv[1]), cpu_seconds=int(sys.argv[2]))
    kind, options = pickle.load(sys.stdin.buffer)
    sys.stdout.buffer.write(msgspec.msgpack.encode(_answer(sys.stdin.buffer.read(), kind, options)))
