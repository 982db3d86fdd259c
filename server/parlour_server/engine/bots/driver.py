"""Scheduling bots' moves, in each process that has a reader or a recent request for the session."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from parlour_server import background
from parlour_server.engine import presence
from parlour_server.engine.bots.mover import BotMover
from parlour_server.engine.bots.pool import PlayerPool
from parlour_server.engine.engine import Engine
from parlour_server.engine.rendering import Renderer
from parlour_server.engine.streaming.live import LiveSession, LiveSessions
from parlour_server.rules import Refusal
from parlour_server.sessions.members import bots
from parlour_server.sessions.model import NOBODY, Session
from parlour_server.store.protocol import StoreUnavailable

# How often to check that somebody is still at the table.
_LONGEST_WAIT_SECONDS = 10
_SHORTEST_WAIT_SECONDS = 0.005
_RETRY = timedelta(seconds=1)

# Runs a move of the session with this code, once the process has time for it.
Pace = Callable[
    [str, Callable[[], Coroutine[Any, Any, datetime | None]]], Awaitable[datetime | None]
]

logger = logging.getLogger(__name__)


class BotDriver:
    def __init__(
        self, engine: Engine, live: LiveSessions, pool: PlayerPool, base_url: str, pace: Pace | None
    ) -> None:
        self._engine, self._live, self._pool, self._pace = engine, live, pool, pace
        self._mover = BotMover(engine, Renderer(engine.catalog, base_url), pool.ask)
        self._tasks: dict[str, asyncio.Task[None]] = {}
        # When each of those sessions last had a request, for frontends that hold no stream.
        self._requested_at: dict[str, float] = {}
        engine.on_request, live.on_change = self._note_request, self._follow

    async def close(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._pool.close()

    def _note_request(self, session: Session) -> None:
        self._follow(session)
        if session.data.code in self._tasks:
            self._requested_at[session.data.code] = time.monotonic()

    def _follow(self, session: Session) -> None:
        code = session.data.code
        if session.data.has_bots and code not in self._tasks and not self._live.stopping:
            # Start the bots' process in the lobby, so that the first move does not wait for it.
            self._pool.start()
            if bots.are_playing(session):
                self._tasks[code] = background.start(self._drive([session]))

    async def _drive(self, handed_over: list[Session]) -> None:
        """The session is passed in a list, so that this task can drop it and free its memory."""
        code, changed = handed_over[0].data.code, asyncio.Event()
        reader = self._live.enter(handed_over.pop(), NOBODY, changed.set)
        try:
            await self._play_while_watched(reader.live, changed)
        finally:
            del self._tasks[code]
            self._requested_at.pop(code, None)
            self._live.leave(reader)

    async def _play_while_watched(self, live: LiveSession, changed: asyncio.Event) -> None:
        version = 0
        due: datetime | None = None
        while not live.ended and self._is_watched(live):
            wait = (due - live.now).total_seconds() if due else _LONGEST_WAIT_SECONDS
            if live.version == version and wait > 0:
                wait = min(max(wait, _SHORTEST_WAIT_SECONDS), _LONGEST_WAIT_SECONDS)
                changed.clear()
                with suppress(TimeoutError):
                    async with asyncio.timeout(wait):
                        await changed.wait()
            elif bots.are_playing(live.session):
                version = live.version
                move = partial(_play, self._mover, live)
                due = await (self._pace(live.code, move) if self._pace else move())
            else:
                return

    def _is_watched(self, live: LiveSession) -> bool:
        requested_at = self._requested_at.get(live.code)
        is_recent = (
            requested_at is not None and time.monotonic() - requested_at < presence.MARK_SECONDS
        )
        return is_recent or len(live.readers) > 1  # This driver is one of the readers.


async def _play(mover: BotMover, live: LiveSession) -> datetime | None:
    try:
        return await mover.play(live.session, live.now)
    except (StoreUnavailable, Refusal):
        # Reload the session. If it is gone or cannot be opened, that sets `live.ended`.
        live.announce(None)
        return live.now + _RETRY
    except Exception:
        logger.exception("The bots of a game session cannot move.")
        return None
