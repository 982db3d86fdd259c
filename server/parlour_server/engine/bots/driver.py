"""Making bots move: always in a managed session, and in others while somebody is at the table."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from parlour_server import background
from parlour_server.engine import presence
from parlour_server.engine.bots.mover import BotMover
from parlour_server.engine.bots.pool import PlayerPool
from parlour_server.engine.engine import Engine
from parlour_server.engine.rendering import Renderer
from parlour_server.engine.streaming.live import LiveSessions
from parlour_server.engine.visits import Visits
from parlour_server.sessions import dispatch
from parlour_server.sessions.members import bots
from parlour_server.sessions.model import Session
from parlour_server.store.protocol import Store, StoreUnavailable

_LEASE = timedelta(seconds=5)
_FREE = b"free"

# Runs a move of the session with this code, once the process has time for it.
Pace = Callable[
    [str, Callable[[], Coroutine[Any, Any, datetime | None]]], Awaitable[datetime | None]
]


class BotDriver:
    def __init__(
        self, engine: Engine, live: LiveSessions, pool: PlayerPool, base_url: str, pace: Pace | None
    ) -> None:
        self._engine, self._live, self._pool, self._pace = engine, live, pool, pace
        self.mover = BotMover(engine, Renderer(engine.catalog, base_url), pool.ask)
        self.visits = Visits(engine, "bots", self._visit, bots.are_playing)
        # The time and version of each session's last request, oldest first.
        self._requests: dict[str, tuple[float, int]] = {}
        engine.on_request, live.on_change = self._note_request, self.visits.note_change

    async def close(self) -> None:
        await self.visits.close()
        self._pool.close()

    def _note_request(self, session: Session) -> None:
        data = session.data
        if data.has_bots and not self._live.stopping:
            # Start the bots' process in the lobby, so that the first move does not wait for it.
            self._pool.start()
            if not self._had_request(data.code) or self._requests[data.code][1] != data.version:
                self.visits.note_change(session)
            self._requests.pop(data.code, None)
            self._requests[data.code] = time.monotonic(), data.version

    def _had_request(self, code: str) -> bool:
        since = time.monotonic() - presence.MARK_SECONDS
        while self._requests and self._requests[oldest := next(iter(self._requests))][0] < since:
            del self._requests[oldest]
        return code in self._requests

    async def _visit(self, code: str) -> tuple[datetime, datetime] | None:
        session = await self._engine.read(code)
        if not (session.data.managed or self._live.follows(code) or self._had_request(code)):
            return None
        due = next((turn.due for turn in bots.turns(session)), None)
        if due and due <= session.now:
            play = partial(self._play_alone, session)
            due = await (self._pace(code, play) if self._pace else play())
        # A deadline may give a bot its turn.
        due = min(filter(None, (due, dispatch.next_due(session))), default=None)
        now = session.now + timedelta(seconds=time.monotonic() - session.read_at)
        return (now, due) if due else None

    async def _play_alone(self, seen: Session) -> datetime | None:
        """Only the process with the lease asks a bot, since each question may cost money."""
        async with _lease(self._engine.store, f"bots:{seen.data.code}") as is_held:
            if not is_held:
                # On a whole second, so that all the processes that wait leave the same reminder.
                return seen.now.replace(microsecond=0) + timedelta(seconds=1)
            session = await self._engine.read(seen.data.code)  # The last holder may have moved.
            return await self.mover.play(session, session.now)


@asynccontextmanager
async def _lease(store: Store, key: str) -> AsyncIterator[bool]:
    """Whether this process got the lease. It is renewed while held, and lapses after a crash."""
    found, mine = await store.get_blob(key), secrets.token_bytes(8)
    if found not in (None, _FREE) or not await store.swap_blob(key, found, mine, _LEASE):
        yield False
        return

    async def renew() -> None:
        while True:
            await asyncio.sleep(_LEASE.total_seconds() / 4)
            with suppress(StoreUnavailable):
                await store.swap_blob(key, mine, mine, _LEASE)

    renewing = background.start(renew())
    try:
        yield True
    finally:
        renewing.cancel()
        with suppress(StoreUnavailable):
            await store.swap_blob(key, mine, _FREE, _LEASE)
