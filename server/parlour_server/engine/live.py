"""Following a session on behalf of all of this process's streams and long polls."""

import asyncio
import logging
import random
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Literal

from parlour_server import background
from parlour_server.engine.engine import Tables
from parlour_server.rules import Code, PlayerId, Refusal
from parlour_server.sessions import dispatch
from parlour_server.sessions.limits import MAX_STREAMS_EACH_MEMBER
from parlour_server.sessions.model import Session
from parlour_server.store.protocol import StoreUnavailable

# Publications only say "look again", and asking for the versions heals one that was lost.
_RECHECK_SECONDS = 4
_RECHECKED_AT_ONCE = 100
_IDLE_SECONDS = 2
_FIRST_RETRY_SECONDS = 0.25
_SHORTEST_WAIT_SECONDS = 0.01
_MILLISECOND = timedelta(milliseconds=1)

Ending = Literal["deleted", "expired", "stopping"]

logger = logging.getLogger(__name__)


class Reader:
    """One stream's or long poll's place in a room."""

    __slots__ = ("_woken", "member", "room")

    def __init__(self, room: "Room", member: PlayerId) -> None:
        self.room = room
        self.member = member
        self._woken: asyncio.Future[None] | None = None

    def sleep(self) -> asyncio.Future[None]:
        """Until the room changes or ends, or somebody else has a reason to wake the reader."""
        self._woken = self.room.loop.create_future()
        return self._woken

    def wake(self) -> None:
        if self._woken and not self._woken.done():
            self._woken.set_result(None)


class Room:
    """The newest state of one session. Readers share it, so a slow one holds nothing back."""

    def __init__(self, tables: Tables, session: Session) -> None:
        self._tables = tables
        self.loop = asyncio.get_running_loop()
        self.code = session.data.code
        self.ended: Ending | None = None
        self.readers: list[Reader] = []
        self._created_at = session.data.created_at
        # The newest version that the store has named. None if anything may have happened.
        self._announced: int | None = 0
        self._reading: asyncio.Task[None] | None = None
        self._retry: asyncio.Future[None] | None = None
        self._due: datetime | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._session: Session | None
        self._hold(session)

    @property
    def now(self) -> datetime:
        """The store's clock, or a little less."""
        return self._clock + int((time.monotonic() - self._read_at) * 1000) * _MILLISECOND

    @property
    def session(self) -> Session:
        """Not to be changed."""
        if self._session is None:
            self._session = self._tables.repository.open(self._stored, self._clock)
            self._session.read_at = self._read_at
        return self._session

    @property
    def is_reading(self) -> bool:
        return self._reading is not None

    def shrink_if_idle(self) -> None:
        """Keep only the compressed table, which is a fraction of the size."""
        if time.monotonic() - self._read_at > _IDLE_SECONDS:
            self._session = None

    def accept(self, session: Session) -> None:
        data = session.data
        if data.created_at > self._created_at:
            self.end("deleted")  # Another session has the code now.
        elif data.created_at == self._created_at and data.version >= self.version:
            is_newer = data.version > self.version
            self._hold(session)
            if is_newer:
                self._wake_readers()

    def announce(self, code: str, version: int | None) -> None:
        if version is None or version > self.version:
            if self._announced is not None:
                self._announced = version and max(version, self._announced)
            self._reading = self._reading or background.start(self._catch_up())
            if self._retry and not self._retry.done():
                self._retry.set_result(None)  # The store is back.

    def end(self, reason: Ending) -> None:
        # A read under way is not cancelled: breaking it off would cost the store a connection.
        self.ended = self.ended or reason
        self._set_alarm(None)
        self._wake_readers()

    def _hold(self, session: Session) -> None:
        self._session = session
        self.version, self._expires_at = session.data.version, session.data.expires_at
        self._stored, self._clock, self._read_at = session.stored, session.now, session.read_at
        if (due := dispatch.next_due(session)) != self._due:
            self._set_alarm(due)

    def _wake_readers(self) -> None:
        for reader in self.readers:
            reader.wake()

    def _set_alarm(self, due: datetime | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._due, self._alarm = due, None
        if due and not self.ended:
            seconds = max((due - self.now).total_seconds(), _SHORTEST_WAIT_SECONDS)
            self._alarm = self.loop.call_later(seconds, self._ring)

    def _ring(self) -> None:
        # A read applies what has fallen due or, if it comes too soon, sets the alarm again.
        self._set_alarm(None)
        self.announce(self.code, None)

    async def _catch_up(self) -> None:
        retry = _FIRST_RETRY_SECONDS
        while not self.ended and (self._announced is None or self._announced > self.version):
            self._announced = 0
            if not await self._read():
                self._announced = None
                # Thousands of rooms must not swamp a store that is just coming back.
                self._retry = self.loop.create_future()
                await asyncio.wait([self._retry], timeout=random.uniform(retry / 2, retry))
                retry = min(2 * retry, _RECHECK_SECONDS)
        self._reading = None

    async def _read(self) -> bool:
        try:
            self.accept(await self._tables.read_past(self.code, self.version))
            return True
        except Refusal as refusal:
            if refusal.code is Code.session_not_found:
                self.end("expired" if self.now >= self._expires_at else "deleted")
            else:
                self.end("stopping")  # Another process, of a newer release, may be able to serve.
        except StoreUnavailable:
            pass
        except Exception:
            logger.exception("Cannot follow a game session")
        return False


class Rooms:
    def __init__(self, tables: Tables, count_readers: Callable[[int], None]) -> None:
        self._tables = tables
        self._count_readers = count_readers
        self._rooms: dict[str, Room] = {}
        self._rechecking: asyncio.Task[None] | None = None
        self.stopping = False
        tables.on_commit, tables.recall = self._accept, self._recall

    def enter(self, session: Session, member: PlayerId) -> Reader:
        """The room reads again once it is subscribed, so nothing since `session` is missed."""
        code = session.data.code
        self._accept(session)
        room = self._rooms.get(code)
        if room is None or room.ended:
            room = self._rooms[code] = Room(self._tables, session)
            self._tables.store.listen(code, room.announce)
            self._rechecking = self._rechecking or background.start(self._recheck())
        if sum(reader.member == member for reader in room.readers) >= MAX_STREAMS_EACH_MEMBER:
            detail = f"A member may have {MAX_STREAMS_EACH_MEMBER} streams open; close one."
            raise Refusal(Code.too_many_streams, detail, retry_after=5)
        if self.stopping:
            room.end("stopping")
        room.readers.append(reader := Reader(room, member))
        self._count_readers(1)
        return reader

    def leave(self, reader: Reader) -> None:
        room = reader.room
        room.readers.remove(reader)
        self._count_readers(-1)
        if not room.readers:
            room.end("stopping")
            if self._rooms.get(room.code) is room:
                del self._rooms[room.code]
                self._tables.store.unlisten(room.code)

    def stop(self) -> None:
        """Let every reader go, so that they reconnect to another process."""
        self.stopping = True
        for room in self._rooms.values():
            room.end("stopping")

    def _accept(self, session: Session) -> None:
        if room := self._rooms.get(session.data.code):
            room.accept(session)

    def _recall(self, code: str) -> Session | None:
        room = self._rooms.get(code)
        return room.session.copy(room.now) if room and not room.ended else None

    async def _recheck(self) -> None:
        while self._rooms:
            await asyncio.sleep(_RECHECK_SECONDS)
            rooms = list(self._rooms.values())
            for first in range(0, len(rooms), _RECHECKED_AT_ONCE):
                await self._compare_versions(rooms[first : first + _RECHECKED_AT_ONCE])
        self._rechecking = None

    async def _compare_versions(self, rooms: list[Room]) -> None:
        before = [room.version for room in rooms]
        try:
            stored = await self._tables.store.versions([room.code for room in rooms])
        except StoreUnavailable:
            # Each looks for itself, since on a cluster only some may be cut off.
            stored = [0] * len(rooms)
        for room, known, version in zip(rooms, before, stored, strict=True):
            room.shrink_if_idle()
            if not room.is_reading:
                # An earlier version than the room's means that a failover has lost a write.
                room.announce(room.code, version if version >= known else None)
