"""The embedded store: one SQLite file, which the processes of one machine can share."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Collection, Coroutine, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from datetime import timedelta
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from parlour_server import background
from parlour_server.store.faults import FaultLog
from parlour_server.store.protocol import (
    ARRIVAL,
    Commit,
    Listener,
    Marks,
    Measure,
    StoreRefusesWrites,
    StoreUnavailable,
    payer,
)
from parlour_server.store.sqlite.file import SqliteFile

FILE_NAME = "parlour.sqlite3"
_TIMEOUT_SECONDS = 3
_POLL_SECONDS = 0.05
_SWEEP_SECONDS = 10
_WRITE_REFUSALS = ("SQLITE_FULL", "SQLITE_READONLY", "SQLITE_IOERR_WRITE")

P = ParamSpec("P")
T = TypeVar("T")


def _on_thread(
    method: Callable[Concatenate[SqliteFile, P], T],
) -> Callable[Concatenate["SqliteStore", P], Coroutine[Any, Any, T]]:
    """A method of the store that only calls the file's."""
    return lambda store, /, *args, **named: store._run(lambda: method(store._file, *args, **named))


class SqliteStore:
    def __init__(self, directory: Path, measure: Measure = nullcontext) -> None:
        self._measure = measure
        self._file = SqliteFile(directory / FILE_NAME)
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self.backlog = 0
        self._listeners: dict[str, Listener] = {}
        self._poller: asyncio.Task[None] | None = None
        self._sweeper: asyncio.Task[None] | None = None
        self.description = f"the embedded SQLite file {directory / FILE_NAME}"
        self._faults = FaultLog(self.description)

    read = _on_thread(SqliteFile.read)
    versions = _on_thread(SqliteFile.versions)
    get_blob = _on_thread(SqliteFile.get_blob)
    put_blob = _on_thread(SqliteFile.put_blob)
    keep_blob = _on_thread(SqliteFile.keep_blob)
    extend_blob = _on_thread(SqliteFile.extend_blob)
    swap_blob = _on_thread(SqliteFile.swap_blob)
    blob_lives = _on_thread(SqliteFile.blob_lives)
    list_blobs = _on_thread(SqliteFile.list_blobs)
    list_sessions = _on_thread(SqliteFile.list_sessions)
    tally = _on_thread(SqliteFile.tally)
    remind = _on_thread(SqliteFile.remind)
    take_reminders = _on_thread(SqliteFile.take_reminders)

    async def commit(self, commit: Commit) -> bool:
        landed = await self._run(lambda: self._file.commit(commit))
        if landed:
            self._report(commit.code, commit.version)
        return landed

    async def mark_online(
        self, members: Mapping[str, Collection[str]], life: timedelta
    ) -> list[Marks]:
        found, arrivals = await self._run(lambda: self._file.mark_online(members, life))
        for code in arrivals:
            self._report(code, ARRIVAL)
        return found

    async def delete(self, code: str) -> bool:
        existed = await self._run(lambda: self._file.delete(code))
        self._report(code, None)
        return existed

    async def may_have_lost_writes(self, code: str) -> bool:
        return False

    async def fullness(self, key: str, more_bytes: int) -> float:
        return 0

    async def probe(self) -> None:
        await self.tally("probe", timedelta(milliseconds=1), 1)

    def listen(self, code: str, listener: Listener) -> None:
        self._listeners[code] = listener
        listener(code, None)
        if self._poller is None or self._poller.done():
            self._poller = background.start(self._poll_other_processes())

    def unlisten(self, code: str) -> None:
        self._listeners.pop(code, None)

    async def close(self) -> None:
        await background.cancel([self._poller, self._sweeper])
        await asyncio.get_running_loop().run_in_executor(self._thread, self._file.close)
        self._thread.shutdown()

    def _report(self, code: str, version: int | None) -> None:
        if listener := self._listeners.get(code):
            listener(code, version)

    async def _poll_other_processes(self) -> None:
        seen = None
        reported: set[tuple[str, int, int]] = set()
        while self._listeners:
            await asyncio.sleep(_POLL_SECONDS)
            with suppress(StoreUnavailable):
                if (changes := await self._run(self._file.foreign_changes)) != seen:
                    codes = list(self._listeners)
                    for code, version in zip(codes, await self.versions(codes), strict=True):
                        self._report(code, version or None)
                    arrivals = await self._run(self._file.recent_arrivals)
                    for code, *_ in arrivals - reported:
                        self._report(code, ARRIVAL)
                    seen, reported = changes, arrivals

    async def _sweep(self) -> None:
        while True:
            with suppress(StoreUnavailable):
                while await self._run(self._file.sweep):
                    pass
            await asyncio.sleep(_SWEEP_SECONDS)

    async def _run(self, work: Callable[[], T]) -> T:
        if self._sweeper is None:
            self._sweeper = background.start(self._sweep())
        self.backlog += 1
        with self._measure():
            try:
                async with asyncio.timeout(_TIMEOUT_SECONDS):
                    loop = asyncio.get_running_loop()
                    result, seconds = await loop.run_in_executor(self._thread, _timed, work)
            except (sqlite3.DatabaseError, TimeoutError) as error:
                self._faults.tell(repr(error))
                refused = getattr(error, "sqlite_errorname", "").startswith(_WRITE_REFUSALS)
                raise (StoreRefusesWrites if refused else StoreUnavailable)(repr(error)) from error
            finally:
                self.backlog -= 1
        if charge := payer.get():
            charge(seconds)
        return result


def _timed(work: Callable[[], T]) -> tuple[T, float]:
    began = time.perf_counter()
    return work(), time.perf_counter() - began
