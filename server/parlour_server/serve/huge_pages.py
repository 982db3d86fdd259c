"""Asking Linux to keep the process's objects in huge pages, which makes a move a little cheaper.

Some systems do that for every process, some for none, and many only for a process that asks.
"""

import asyncio
import ctypes
import mmap
import sys
from contextlib import suppress
from contextvars import Context
from pathlib import Path

# The advice covers only the memory that the process has when it is given.
_AGAIN_SECONDS = 10


def keep_asking() -> None:
    if sys.platform == "linux":
        # A sandbox may hide /proc, and Python may be built without MADV_HUGEPAGE.
        with suppress(OSError, AttributeError):
            madvise = ctypes.CDLL(None).madvise
            for start, end in _heaps(Path("/proc/self/maps").read_bytes()):
                madvise(ctypes.c_void_p(start), ctypes.c_size_t(end - start), mmap.MADV_HUGEPAGE)
            asyncio.get_running_loop().call_later(_AGAIN_SECONDS, keep_asking, context=Context())


def _heaps(maps: bytes) -> list[tuple[int, int]]:
    """Private memory with no file behind it.

    A thread's stack, which follows a guard page, is left out: it would grow to a whole huge page.
    """
    found, follows_guard = [], False
    for mapping in maps.splitlines():
        addresses, access, _, _, _, *name = mapping.split()
        if access == b"rw-p" and name in ([], [b"[heap]"]) and not follows_guard:
            start, end = addresses.split(b"-")
            found.append((int(start, 16), int(end, 16)))
        follows_guard = access == b"---p"
    return found
