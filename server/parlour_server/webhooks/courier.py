"""Delivering each managed session's history: in order, at least once, one message at a time."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from copy import copy
from datetime import datetime, timedelta

import msgspec
from prometheus_client import Counter, Gauge

from parlour_server import background
from parlour_server.engine.engine import Engine
from parlour_server.engine.storage import compression
from parlour_server.engine.visits import Visits
from parlour_server.rules import Code, Refusal
from parlour_server.sessions.model import Session
from parlour_server.store.faults import FaultLog
from parlour_server.store.protocol import StoredValueDamaged, StoreUnavailable
from parlour_server.webhooks.outbox import Outbox
from parlour_server.webhooks.receiver import TIMEOUT_SECONDS, Receiver

_LEASE = timedelta(seconds=TIMEOUT_SECONDS + 2)
# Retries get only half of these, so that failing sessions leave room for the others.
_MOST_POSTS = 400


class Courier:
    def __init__(self, engine: Engine, receiver: Receiver, posts: Counter, backlog: Gauge) -> None:
        self._engine, self._receiver = engine, receiver
        self._post_counter, self._backlog_gauge = posts, backlog
        self._name, self._faults = secrets.token_hex(4), FaultLog("--webhook-url")
        self._posts: set[asyncio.Task[None]] = set()
        self._backlog: dict[str, int] = {}
        # Kept until the next visit, in case the session expires or is deleted before that.
        self._committed: dict[str, Session] = {}
        self.visits = Visits(engine, "webhooks", self._visit, lambda each: bool(each.data.managed))
        engine.subscribe(self._note_commit)
        engine.before_delete = self._collect

    async def close(self) -> None:
        await self.visits.close()
        if self._posts:
            await asyncio.wait(self._posts, timeout=1)
        await background.cancel([*self._posts])
        await self._receiver.close()

    def _note_commit(self, session: Session) -> None:
        if session.data.managed:
            self._committed[session.data.code] = session

    async def _collect(self, code: str) -> None:
        with suppress(Refusal, StoredValueDamaged):  # A damaged session can still be deleted.
            now, session, _ = await self._engine.repository.load(code)
            if session and session.data.managed:
                async for outbox in self._changing(code, now):
                    await outbox.collect(self._engine.store, session)

    async def _visit(self, code: str) -> tuple[datetime, datetime] | None:
        """Collect new entries, and begin a post if one is due. It does not wait for that post."""
        committed, store = self._committed.get(code), self._engine.store
        try:
            now, session, _ = await self._engine.repository.load(code)
        except Refusal as refusal:
            if refusal.code is not Code.session_damaged:
                raise
            now, session = (await store.read(code, [])).now, None
        async for outbox in self._changing(code, now):
            for each in filter(None, (committed, session)):
                await outbox.collect(store, each)
            has_room = len(self._posts) < _MOST_POSTS // (2 if outbox.failures else 1)
            if is_mine := bool(outbox.undelivered) and outbox.next_try <= now and has_room:
                outbox.lease(now + _LEASE)
        if committed and self._committed[code] is committed:
            del self._committed[code]
        if is_mine:
            self._posts.add(post := background.start(self._post(code, outbox, now)))
            post.add_done_callback(self._posts.discard)
        if not outbox.undelivered:
            return None
        if outbox.next_try <= now:  # There was no room for another post.
            return now, now.replace(microsecond=0) + timedelta(seconds=2)
        return now, outbox.next_try

    async def _post(self, code: str, leased: Outbox, now: datetime) -> None:
        began = time.monotonic()
        fault = await self._receiver.post(msgspec.json.encode(leased.sending))
        self._post_counter.labels("failed" if fault else "delivered").inc()
        if fault:
            self._faults.tell(fault)
        now += timedelta(milliseconds=int((time.monotonic() - began) * 1000))
        with suppress(StoreUnavailable):  # The lease will lapse, and the message be sent again.
            async for outbox in self._changing(code, now):
                # If the lease has lapsed, another process may have gone on to later messages.
                if outbox.next_try == leased.next_try:
                    outbox.settle(now, is_delivered=not fault)
            if outbox.undelivered:
                self.visits.wake(code)

    async def _changing(self, code: str, now: datetime) -> AsyncIterator[Outbox]:
        """Gives the outbox for a change, and again for as long as another change gets in first."""
        store, key = self._engine.store, f"outbox:{code}"
        while True:
            stored, outbox = await store.get_blob(key), Outbox()
            with suppress(ValueError):  # If it is damaged, the whole history is delivered again.
                outbox = msgspec.json.decode(compression.expand(stored or b""), type=Outbox)
            before = copy(outbox)
            yield outbox
            if outbox == before:
                break
            outbox.writer = self._name
            life = max(outbox.kept_until - now, timedelta(seconds=1))
            packed = compression.compress(msgspec.json.encode(outbox))
            if await store.swap_blob(key, stored, packed, life):
                break
        backlog = outbox.undelivered if outbox.writer == self._name else 0
        self._backlog_gauge.inc(backlog - self._backlog.pop(code, 0))
        if backlog:
            self._backlog[code] = backlog
