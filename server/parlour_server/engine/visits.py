"""Work on game sessions that no request waits for: timers, bots' moves and webhooks.

The process that commits a change visits the session at once. For a managed session it first leaves
a reminder in the store, which any process takes a few seconds later. So a crash costs a spare
visit, and never a lost one.
"""

import asyncio
import logging
import math
import random
import time
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, Protocol

from parlour_server import background
from parlour_server.engine.engine import Engine
from parlour_server.rules import Code, Refusal
from parlour_server.sessions.model import Session
from parlour_server.store.protocol import Reminder, StoreUnavailable

# A commit's reminder is this far ahead. Later commits share it while half of that is left.
_REMIND_AFTER = timedelta(seconds=8)
# Allows for the clocks of a cluster's nodes.
_MARGIN = timedelta(seconds=1)
# A reminder that was taken falls due again after this long, unless all its visits have succeeded.
_HOLD = timedelta(seconds=10)
_POLL_SECONDS = 0.5
_TAKEN_AT_ONCE = 50
# Longer waits are left to reminders, so that an idle session costs no memory.
LONGEST_WAIT = timedelta(seconds=90)
_SHORTEST_WAIT_SECONDS = 0.005

logger = logging.getLogger(__name__)


class Job(Protocol):
    def is_needed(self, session: Session) -> bool:
        """Whether a change that leaves the session like this calls for a visit."""

    async def visit(self, code: str, now: datetime, session: Session | None) -> datetime | None:
        """Gives when to come again. `session` is None if it is gone or damaged."""


@dataclass(slots=True)
class _Visitor:
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    # It saves the next visit a read, and outlasts an expiry or a deletion.
    committed: Session | None = None


class Visits:
    """Each job has a task of its own for each session, so that none holds up another."""

    def __init__(self, engine: Engine) -> None:
        self.jobs: list[Job] = []
        self._engine = engine
        self._visitors: dict[tuple[Job, str], _Visitor] = {}
        # The time of each session's reminder, while later commits can share it.
        self._reminded: dict[str, datetime] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._is_closed = False
        engine.subscribe(self._note_commit)

    def use_reminders(self) -> None:
        """Only for a server with managed sessions, since Redis must allow more commands."""
        if self._remind not in self._engine.before_commit:
            self._engine.before_commit.append(self._remind)
            self._start(self._take_reminders())

    def wake(self, job: Job, code: str, committed: Session | None = None) -> None:
        if (visitor := self._visitors.get((job, code))) is None:
            visitor = self._visitors[job, code] = _Visitor()
            self._start(self._keep_visiting(job, code, visitor))
        visitor.committed = committed or visitor.committed
        visitor.woken.set()

    async def close(self) -> None:
        self._is_closed = True
        await background.cancel([*self._tasks])

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        if self._is_closed:
            work.close()
        else:
            self._tasks.add(task := background.start(work))
            task.add_done_callback(self._tasks.discard)

    def _note_commit(self, session: Session) -> None:
        if (data := session.data).managed or data.has_bots:
            for job in self.jobs:
                if job.is_needed(session):
                    # Without a reminder to follow, a visit must not miss a later commit.
                    self.wake(job, data.code, session if data.managed else None)

    async def _keep_visiting(self, job: Job, code: str, visitor: _Visitor) -> None:
        while True:
            visitor.woken.clear()
            try:
                seconds = await self._visit_now(job, code, visitor)
            except Exception as error:
                if isinstance(error, Refusal):  # The session may have gone since that commit.
                    visitor.committed = None
                seconds = random.uniform(1, 3) if _note_failure(error) else math.inf
            if seconds > LONGEST_WAIT.total_seconds() and not visitor.woken.is_set():
                del self._visitors[job, code]
                return
            with suppress(TimeoutError):
                async with asyncio.timeout(max(seconds, _SHORTEST_WAIT_SECONDS)):
                    await visitor.woken.wait()

    async def _visit_now(self, job: Job, code: str, visitor: _Visitor) -> float:
        """Gives the seconds until the next visit."""
        if committed := visitor.committed:
            age = timedelta(seconds=time.monotonic() - committed.read_at)
        now, session = (committed.now + age, committed) if committed else await self._load(code)
        began, due = time.monotonic(), await job.visit(code, now, session)
        if visitor.committed is committed:
            visitor.committed = None
        return (due - now).total_seconds() - (time.monotonic() - began) if due else math.inf

    async def _load(self, code: str) -> tuple[datetime, Session | None]:
        try:
            return (await self._engine.repository.load(code))[:2]
        except Refusal as refusal:
            if refusal.code is not Code.session_damaged:
                raise
            return (await self._engine.store.read(code, [])).now, None

    async def _remind(self, session: Session) -> datetime | None:
        """Gives the time by which the commit must land, for the reminder's visit to find it."""
        if not (session.data.managed and any(job.is_needed(session) for job in self.jobs)):
            return None
        code, shared_for = session.data.code, _REMIND_AFTER / 2
        at = self._reminded.get(code)
        if at is None or at < session.now + shared_for:
            at = session.now + _REMIND_AFTER
            await self._engine.store.remind(Reminder(at, code))
            self._reminded[code], loop = at, asyncio.get_running_loop()
            loop.call_later(shared_for.total_seconds(), self._reminded.pop, code, None)
        return at - _MARGIN

    async def _take_reminders(self) -> None:
        while True:
            taken = []
            with suppress(StoreUnavailable):
                taken = await self._engine.store.take_reminders(_TAKEN_AT_ONCE, _HOLD)
            for reminder in taken:
                self._start(self._replace(reminder))
            if len(taken) < _TAKEN_AT_ONCE:
                await asyncio.sleep(_POLL_SECONDS)

    async def _replace(self, taken: Reminder) -> None:
        """Visit for every job, and leave reminders for their next visits in place of this one."""
        code, store = taken.code, self._engine.store

        async def is_done_with(job: Job) -> bool:
            try:
                if due := await job.visit(code, now, session):
                    await store.remind(following := Reminder(due, code))
                return due is None or following.name != taken.name
            except Exception as error:
                _note_failure(error)
                return False

        try:
            now, session = await self._load(code)
            if all(await asyncio.gather(*map(is_done_with, self.jobs))):
                await store.remind(None, [taken])
        except Exception as error:
            _note_failure(error)


def _note_failure(error: Exception) -> bool:
    """Whether it may soon pass. If not, it is logged."""
    if not (may_pass := isinstance(error, StoreUnavailable | Refusal)):
        logger.error("Cannot attend to a game session's timers, bots or webhooks.", exc_info=error)
    return may_pass


def in_about(now: datetime, wait: timedelta) -> datetime:
    """On a whole second, so that all the processes that wait leave the same reminder."""
    return now.replace(microsecond=0) + wait
