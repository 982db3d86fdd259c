"""Making bots move: always in a managed session, and in others while somebody is at the table."""

import time
from collections.abc import Awaitable, Callable, Coroutine
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from parlour_server.engine import leases, presence
from parlour_server.engine.bots.mover import BotMover
from parlour_server.engine.bots.pool import PlayerPool
from parlour_server.engine.engine import Engine
from parlour_server.engine.streaming.live import LiveSessions
from parlour_server.engine.visits import LONGEST_WAIT, Visits, in_about
from parlour_server.sessions import dispatch
from parlour_server.sessions.members import bots
from parlour_server.sessions.model import Session

# Runs a move of the session with this code, once the process has time for it.
Pace = Callable[
    [str, Callable[[], Coroutine[Any, Any, datetime | None]]], Awaitable[datetime | None]
]


class BotDriver:
    def __init__(
        self,
        engine: Engine,
        visits: Visits,
        live: LiveSessions,
        pool: PlayerPool,
        mover: BotMover,
        pace: Pace | None,
    ) -> None:
        self._engine, self._visits, self._live = engine, visits, live
        self._pool, self._mover, self._pace = pool, mover, pace
        # The time and version of each session's last request, oldest first.
        self._requests: dict[str, tuple[float, int]] = {}
        engine.on_request, live.on_change = self._note_request, self._note_change

    def is_needed(self, session: Session) -> bool:
        return bots.are_playing(session)

    async def visit(self, code: str, now: datetime, session: Session | None) -> datetime | None:
        if not (session and self.is_needed(session)):
            return None
        if not (session.data.managed or self._live.follows(code) or self._had_request(code)):
            return None
        # A deadline may give a bot its turn.
        times = *(turn.due for turn in bots.turns(session)), dispatch.next_due(session)
        due = min(filter(None, times), default=None)
        if due and due <= now:
            play = partial(self._play_alone, code, now)
            due = await (self._pace(code, play) if self._pace else play())
        # Only a managed session has reminders for longer waits.
        return due if due is None or session.data.managed else min(due, now + LONGEST_WAIT)

    async def _play_alone(self, code: str, now: datetime) -> datetime | None:
        """Only the process with the lease asks a bot, since each question may cost money."""
        async with leases.hold(self._engine.store, "bots", code) as is_held:
            if not is_held:
                return in_about(now, timedelta(seconds=1))
            return await self._mover.play(code)

    def _note_change(self, session: Session) -> None:
        if self.is_needed(session):
            self._visits.wake(self, session.data.code)

    def _note_request(self, session: Session) -> None:
        data = session.data
        if data.has_bots and not self._live.stopping:
            # Start the bots' process in the lobby, so that the first move does not wait for it.
            self._pool.start()
            if not self._had_request(data.code) or self._requests[data.code][1] != data.version:
                self._note_change(session)
            self._requests.pop(data.code, None)
            self._requests[data.code] = time.monotonic(), data.version

    def _had_request(self, code: str) -> bool:
        since = time.monotonic() - presence.MARK_SECONDS
        while self._requests and self._requests[oldest := next(iter(self._requests))][0] < since:
            del self._requests[oldest]
        return code in self._requests
