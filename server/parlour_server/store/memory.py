"""The embedded store in one process's memory, for local games and the kit. It never waits."""

import weakref
from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

from parlour_server.clock import Clock
from parlour_server.store.protocol import Listener
from parlour_server.store.sqlite.file import SqliteFile
from parlour_server.store.sqlite.store import SqliteStore

T = TypeVar("T")


class MemoryStore(SqliteStore):
    """It has no thread and no task. Threads that share it must take turns."""

    def __init__(self, clock: Clock) -> None:
        self.description, self.backlog = "this process's memory", 0
        self._clock, self._listeners = clock, {}

    @cached_property
    def _file(self) -> SqliteFile:  # type: ignore[override]
        """Made on first use: a table of the SDK's `Env`, or of the kit, never stores anything."""
        file = SqliteFile(None, self._clock.now)
        weakref.finalize(self, file.close)
        return file

    def listen(self, code: str, listener: Listener) -> None:
        self._listeners[code] = listener
        listener(code, None)

    async def close(self) -> None:
        return

    async def _run(self, work: Callable[[], T]) -> T:
        return work()
