"""Following a session on behalf of all of this process's streams and long polls."""

import asyncio
import logging
import random
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from functools import partial
from typing import Literal

from parlour_server.rules import Code, PlayerId, Refusal
from parlour_server.store.protocol import StoreUnavailable
from parlour_server.tables import dispatch
from parlour_server.tables.limits import MAX_STREAMS_EACH_MEMBER
from parlour_server.tables.model import Session
from parlour_server.tables.service import Tables

# Publications only say "look again", and looking again unasked heals one that was lost.
_RECHECK_SECONDS = 4
_FIRST_RETRY_SECONDS = 0.25
_SHORTEST_WAIT_SECONDS = 0.01

logger = logging.getLogger(__name__)


class Room:
    """The newest state of one session. Readers share it, so a slow one holds nothing back."""

    def __init__(self, tables: Tables, session: Session) -> None:
        self._tables = tables
        self.session = session
        self._received = time.monotonic()
        self.ended: Literal["deleted", "expired", "stopping"] | None = None
        self.readers: Counter[PlayerId] = Counter()
        self._changed = asyncio.Event()
        self._wake = asyncio.Event()
        self._announced: int | None = 0
        self._task = asyncio.create_task(self._follow())

    @property
    def now(self) -> datetime:
        elapsed = timedelta(milliseconds=int((time.monotonic() - self._received) * 1000))
        return self.session.now + elapsed

    async def wait_past(self, version: int, seconds: float) -> bool:
        """False if the time ran out with the room neither ended nor past this version."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not self.ended and self.session.table.version <= version:
                    await self._changed.wait()
                return True
        return False

    def accept(self, session: Session) -> None:
        known = self.session.table
        if session.table.created_at > known.created_at:
            self.end("deleted")  # Another session has the code now.
        elif (
            session.table.created_at == known.created_at and session.table.version >= known.version
        ):
            self.session, self._received = session, time.monotonic()
            if session.table.version > known.version:
                self._notify()
                self._wake.set()

    def announce(self, code: str, version: int | None) -> None:
        if version is None or version > self.session.table.version:
            if self._announced is not None:
                self._announced = version and max(version, self._announced)
            self._wake.set()

    def end(self, reason: Literal["deleted", "expired", "stopping"]) -> None:
        self.ended = self.ended or reason
        # The task is not cancelled: a read that is broken off costs the store a connection.
        self._wake.set()
        self._notify()

    def _notify(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def _follow(self) -> None:
        retry = _FIRST_RETRY_SECONDS
        await self._until_announced(self._seconds_to_wait)
        while not self.ended:
            if await self._read():
                retry = _FIRST_RETRY_SECONDS
                await self._until_announced(self._seconds_to_wait)
            else:
                # Thousands of rooms must not swamp a store that is just coming back.
                await self._until_announced(partial(random.uniform, retry / 2, retry))
                retry = min(2 * retry, _RECHECK_SECONDS)

    async def _read(self) -> bool:
        table = self.session.table
        try:
            self.accept(await self._tables.read_past(table.code, table.version))
            return True
        except Refusal as refusal:
            if refusal.code is Code.session_not_found:
                self.end("expired" if self.now >= table.expires_at else "deleted")
            else:
                self.end("stopping")  # Another process, of a newer release, may be able to serve.
        except StoreUnavailable:
            pass
        except Exception:
            logger.exception("Cannot follow a game session")
        return False

    async def _until_announced(self, seconds: Callable[[], float]) -> None:
        with suppress(TimeoutError):
            while not (self.ended or self._is_behind()):
                self._wake.clear()
                async with asyncio.timeout(seconds()):
                    await self._wake.wait()
        self._announced = 0

    def _is_behind(self) -> bool:
        return self._announced is None or self._announced > self.session.table.version

    def _seconds_to_wait(self) -> float:
        moments = filter(None, (dispatch.next_due(self.session), self.session.table.expires_at))
        seconds = (min(moments) - self.now).total_seconds()
        return min(max(seconds, _SHORTEST_WAIT_SECONDS), _RECHECK_SECONDS)


class Rooms:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._rooms: dict[str, Room] = {}
        self._stopping = False
        tables.on_commit = self._accept

    @property
    def readers(self) -> int:
        return sum(room.readers.total() for room in self._rooms.values())

    @contextmanager
    def enter(self, session: Session, member: PlayerId) -> Iterator[Room]:
        """The room reads again once it is subscribed, so nothing since `session` is missed."""
        code = session.table.code
        self._accept(session)
        room = self._rooms.get(code)
        if room is None or room.ended:
            room = self._rooms[code] = Room(self._tables, session)
            self._tables.store.listen(code, room.announce)
        if room.readers[member] >= MAX_STREAMS_EACH_MEMBER:
            detail = f"A member may have {MAX_STREAMS_EACH_MEMBER} streams open; close one."
            raise Refusal(Code.too_many_streams, detail, retry_after=5)
        if self._stopping:
            room.end("stopping")
        room.readers[member] += 1
        try:
            yield room
        finally:
            room.readers -= Counter([member])
            if not room.readers:
                room.end("stopping")
                if self._rooms.get(code) is room:
                    del self._rooms[code]
                    self._tables.store.unlisten(code)

    def stop(self) -> None:
        """Let every reader go, so that they reconnect to another process."""
        self._stopping = True
        for room in self._rooms.values():
            room.end("stopping")

    def _accept(self, session: Session) -> None:
        if room := self._rooms.get(session.table.code):
            room.accept(session)
