"""Following a session on behalf of all of this process's streams and long polls."""

import asyncio
import logging
import random
import time
from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Literal

from parlour_server import background
from parlour_server.engine.engine import Engine
from parlour_server.engine.streaming import roster
from parlour_server.rules import Code, PlayerId, Refusal
from parlour_server.sessions import dispatch
from parlour_server.sessions.limits import MAX_STREAMS_EACH_MEMBER
from parlour_server.sessions.model import Session
from parlour_server.store.protocol import ARRIVAL, StoreUnavailable

_COMPARED_AT_ONCE = 100
_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 0.25, 4
_SHORTEST_WAIT_SECONDS = 0.01

Ending = Literal["deleted", "expired", "damaged", "stopping"]

logger = logging.getLogger(__name__)


class Reader:
    """One follower of a live session: a stream or a long poll."""

    def __init__(self, live: "LiveSession", member: PlayerId) -> None:
        self.live, self.member = live, member
        self._woken: asyncio.Future[None] | None = None

    def until_woken(self) -> asyncio.Future[None]:
        """By the session's next change or its end. An `Event` would add a kilobyte to a stream."""
        self._woken = asyncio.get_running_loop().create_future()
        return self._woken

    def wake(self) -> None:
        if self._woken and not self._woken.done():
            self._woken.set_result(None)


class LiveSession:
    """Keeps this process's copy of a session current, and wakes its readers when it changes."""

    def __init__(
        self, engine: Engine, session: Session, on_change: Callable[[Session], None]
    ) -> None:
        self._engine, self._on_change = engine, on_change
        self._loop = asyncio.get_running_loop()
        self.code = session.data.code
        self.ended: Ending | None = None
        self.readers: list[Reader] = []
        self.roster = roster.Roster(self.code, self.readers)
        self._created_at = session.data.created_at
        # The newest version that the store has announced. None if some may have been missed.
        self._announced: int | None = 0
        self._reading: asyncio.Task[None] | None = None
        self._retry: asyncio.Future[None] | None = None
        self._due: datetime | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self.copy = engine.copy_of(self.code)
        # A move that is under way may already have left a newer version in the copy.
        self.copy.offer(session)
        self._follow(self.copy.session)

    @property
    def is_reading(self) -> bool:
        return self._reading is not None

    def accept(self, session: Session) -> None:
        data = session.data
        if data.created_at > self._created_at:
            self.end("deleted")  # The session has ended, and a new one has taken its code.
        elif self.copy.offer(session):
            is_newer = data.version > self.version
            self._follow(session)
            if is_newer:
                self._on_change(session)
                self._wake_readers()

    def announce(self, version: int | None) -> None:
        """Read the session unless this version is known already. With None, read it anyway."""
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

    def _follow(self, session: Session) -> None:
        self.roster.take_members(session.data)
        self.version, self._expires_at = session.data.version, session.data.expires_at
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
            seconds = max((due - self.copy.now).total_seconds(), _SHORTEST_WAIT_SECONDS)
            self._alarm = self._loop.call_later(seconds, self._on_alarm)

    def _on_alarm(self) -> None:
        # The read applies whatever is due. If the timer fired early, the read sets it again.
        self._set_alarm(None)
        self.announce(None)

    async def _catch_up(self) -> None:
        retry = _FIRST_RETRY_SECONDS
        while not self.ended and (self._announced is None or self._announced > self.version):
            self._announced = 0
            if not await self._read():
                self._announced = None
                # Back off, so that thousands of sessions do not swamp a store that is recovering.
                self._retry = self._loop.create_future()
                await asyncio.wait([self._retry], timeout=random.uniform(retry / 2, retry))
                retry = min(2 * retry, _LONGEST_RETRY_SECONDS)
        self._reading = None

    async def _read(self) -> bool:
        try:
            self.accept(await self._engine.read_past(self.code, self.version))
            return True
        except Refusal as refusal:
            if refusal.code is Code.session_not_found:
                self.end("expired" if self.copy.now >= self._expires_at else "deleted")
            elif refusal.code is Code.session_damaged:
                self.end("damaged")
            else:
                self.end("stopping")  # Another process, of a newer release, may be able to serve.
        except StoreUnavailable:
            pass
        except Exception:
            logger.exception("Cannot follow a game session")
        return False


class LiveSessions:
    def __init__(self, engine: Engine, count_readers: Callable[[int], None]) -> None:
        self._engine = engine
        self._count_readers = count_readers
        self.sessions: dict[str, LiveSession] = {}
        self._ticking: asyncio.Task[None] | None = None
        self.rosters = roster.RosterKeeper(engine.presence)
        # Called with each newer version of any followed session.
        self.on_change: Callable[[Session], None] = lambda session: None
        self.stopping = False
        engine.subscribe(self._accept)

    def enter(self, session: Session, member: PlayerId) -> Reader:
        """The session is read again once it is subscribed to, so no change is missed."""
        code = session.data.code
        self._accept(session)
        live = self.sessions.get(code)
        if live is None or live.ended:
            live = self.sessions[code] = LiveSession(self._engine, session, self.on_change)
            self._engine.store.listen(code, self._on_publication)
            self._ticking = self._ticking or background.start(self._keep_current())
        if sum(reader.member == member for reader in live.readers) >= MAX_STREAMS_EACH_MEMBER:
            raise too_many_streams("member-streams", "A member", MAX_STREAMS_EACH_MEMBER)
        if self.stopping:
            live.end("stopping")
        live.readers.append(reader := Reader(live, member))
        live.roster.note_new_reader()
        self._count_readers(1)
        return reader

    def leave(self, reader: Reader) -> None:
        live = reader.live
        live.readers.remove(reader)
        self._count_readers(-1)
        if not live.readers:
            live.end("stopping")
            if self.sessions.get(live.code) is live:
                del self.sessions[live.code]
                self._engine.store.unlisten(live.code)

    def stop(self) -> None:
        """Let every reader go, so that they reconnect to another process."""
        self.stopping = True
        for live in self.sessions.values():
            live.end("stopping")

    def follows(self, code: str) -> bool:
        return code in self.sessions

    def read_again(self, code: str) -> None:
        if live := self.sessions.get(code):
            live.announce(None)

    def _on_publication(self, code: str, version: int | None) -> None:
        live = self.sessions[code]
        if version == ARRIVAL:
            self.rosters.sync(live.roster)
        elif version is None:
            # Publications may have been missed, including those that somebody came online.
            live.roster.sync_at = 0
            live.announce(None)
        elif version > live.version:
            # It may be this process's own commit, whose reply is still on its way.
            self._engine.after_commit(code, partial(live.announce, version))

    def _accept(self, session: Session) -> None:
        if live := self.sessions.get(session.data.code):
            live.accept(session)

    async def _keep_current(self) -> None:
        """Sync the rosters that are due, and every second time look for lost publications."""
        compares = False
        while self.sessions:
            await asyncio.sleep(roster.TICK_SECONDS)
            followed, now = list(self.sessions.values()), time.monotonic()
            for live in followed:
                if live.roster.sync_at <= now:
                    self.rosters.sync(live.roster)
            for first in range(0, len(followed), _COMPARED_AT_ONCE) if compares else ():
                await self._compare_versions(followed[first : first + _COMPARED_AT_ONCE])
            compares = not compares
        self._ticking = None

    async def _compare_versions(self, followed: list[LiveSession]) -> None:
        before = [live.version for live in followed]
        try:
            stored = await self._engine.store.versions([live.code for live in followed])
        except StoreUnavailable:
            # Let each session read separately: on a cluster, only some nodes may be down.
            stored = [0] * len(followed)
        for live, known, version in zip(followed, before, stored, strict=True):
            live.copy.shrink_if_idle()
            if not live.is_reading:
                # An earlier version than ours means that a failover has lost a write.
                live.announce(version if version >= known else None)


def too_many_streams(limit: str, who: str, most: int) -> Refusal:
    detail = f"{who} may have {{most}} streams open; close one."
    return Refusal(Code.too_many_streams, detail, retry_after=5, most=most, limit=limit)
