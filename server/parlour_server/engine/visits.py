"""Work on game sessions that no request waits for: timers, bots' moves and webhooks.

The process that commits a change visits the session at once. For a managed session it first leaves
a reminder in the store, which any process takes a few seconds later. So a crash costs a spare
visit, and never a lost one.
"""

import asyncio
import logging
import math
import random
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from parlour_server import background
from parlour_server.engine.engine import Engine
from parlour_server.rules import Code, Refusal
from parlour_server.sessions.model import Session
from parlour_server.store.protocol import Reminder, StoreUnavailable

# A commit's reminder is this far ahead. Later commits share it while half of that is left.
_REMIND_AFTER = timedelta(seconds=8)
# Allows for the clocks of a cluster's nodes.
_MARGIN = timedelta(seconds=1)
_HOLD = timedelta(seconds=10)
_POLL_SECONDS = 0.5
_TAKEN_AT_ONCE = 50
# A managed session's longer waits are left to its reminders, so an idle one costs no memory.
_LONGEST_WAIT_SECONDS = 90
_SHORTEST_WAIT_SECONDS = 0.005

# Visits the session with this code. Gives the store's time and when to come again, or None.
Visit = Callable[[str], Awaitable[tuple[datetime, datetime] | None]]

logger = logging.getLogger(__name__)


@dataclass(slots=True)
class _Visitor:
    task: asyncio.Task[None]
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    taken: set[Reminder] = field(default_factory=set)
    # The time of the last reminder that a commit left.
    reminded_for: datetime | None = None


class Visits:
    """One job's visits. Each session has a task of its own, so that none holds up another."""

    def __init__(
        self, engine: Engine, job: str, visit: Visit, is_needed: Callable[[Session], bool]
    ) -> None:
        self._engine, self._job, self._visit, self._is_needed = engine, job, visit, is_needed
        self._visitors: dict[str, _Visitor] = {}
        self._poller: asyncio.Task[None] | None = None
        self._is_closed = False
        engine.subscribe(self.note_change)

    def use_reminders(self) -> None:
        """Only for a server with managed sessions, since Redis must allow more commands."""
        if self._poller is None:
            self._engine.before_commit.append(self._remind)
            self._poller = background.start(self._take_reminders())

    def note_change(self, session: Session) -> None:
        if self._is_needed(session):
            self.wake(session.data.code)

    def wake(self, code: str) -> None:
        if self._is_closed:
            return
        if code not in self._visitors:
            self._visitors[code] = _Visitor(background.start(self._keep_visiting(code)))
        self._visitors[code].woken.set()

    async def close(self) -> None:
        self._is_closed = True
        await background.cancel([self._poller, *(each.task for each in self._visitors.values())])

    async def _remind(self, session: Session) -> datetime | None:
        """Gives the time by which the commit must land, for the reminder's visit to find it."""
        if not (session.data.managed and self._is_needed(session)):
            return None
        visitor = self._visitors.get(session.data.code)
        at = visitor.reminded_for if visitor else None
        if at is None or at < session.now + _REMIND_AFTER / 2:
            at = session.now + _REMIND_AFTER
            await self._engine.store.remind(self._job, Reminder(at, session.data.code))
            if visitor:
                visitor.reminded_for = at
        return at - _MARGIN

    async def _take_reminders(self) -> None:
        while True:
            taken = []
            with suppress(StoreUnavailable):
                taken = await self._engine.store.take_reminders(self._job, _TAKEN_AT_ONCE, _HOLD)
            for reminder in taken:
                self.wake(reminder.code)
                self._visitors[reminder.code].taken.add(reminder)
            if len(taken) < _TAKEN_AT_ONCE:
                await asyncio.sleep(_POLL_SECONDS)

    async def _keep_visiting(self, code: str) -> None:
        visitor = self._visitors[code]
        try:
            while True:
                visitor.woken.clear()
                taken, visitor.taken = visitor.taken, set()
                seconds = await self._visit_once(code, taken)
                if seconds > _LONGEST_WAIT_SECONDS and not visitor.woken.is_set():
                    return
                with suppress(TimeoutError):
                    async with asyncio.timeout(max(seconds, _SHORTEST_WAIT_SECONDS)):
                        await visitor.woken.wait()
        finally:
            del self._visitors[code]

    async def _visit_once(self, code: str, taken: set[Reminder]) -> float:
        """Gives the seconds until the next visit. After a failure, `taken` fall due again."""
        try:
            try:
                times = await self._visit(code)
            except Refusal as refusal:
                if refusal.code not in (Code.session_not_found, Code.session_damaged):
                    raise
                times = None
            if taken:
                following = Reminder(times[1], code) if times else None
                await self._engine.store.remind(self._job, following, taken)
        except (StoreUnavailable, Refusal):
            return random.uniform(1, 3)
        except Exception:
            logger.exception("Cannot attend to a game session's %s.", self._job)
            return math.inf
        return (times[1] - times[0]).total_seconds() if times else math.inf
