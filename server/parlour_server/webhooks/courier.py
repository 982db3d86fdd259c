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
from parlour_server.engine import leases
from parlour_server.engine.engine import Engine
from parlour_server.engine.storage import compression
from parlour_server.engine.visits import Visits, in_about
from parlour_server.rules import Refusal
from parlour_server.sessions.model import Session
from parlour_server.store.faults import FaultLog
from parlour_server.store.protocol import StoredValueDamaged, StoreUnavailable
from parlour_server.webhooks.outbox import Outbox, WebhookMessage
from parlour_server.webhooks.receiver import Receiver

# Retries get only half of these, so that failing sessions leave room for the others.
_MOST_POSTS = 400


class Courier:
    def __init__(
        self, engine: Engine, visits: Visits, receiver: Receiver, posts: Counter, backlog: Gauge
    ) -> None:
        self._engine, self._visits, self._receiver = engine, visits, receiver
        self._post_counter, self._backlog_gauge = posts, backlog
        self._name, self._faults = secrets.token_hex(4), FaultLog("--webhook-url")
        self._posts: set[asyncio.Task[None]] = set()
        self._backlog: dict[str, int] = {}
        engine.before_delete = self._collect_last

    async def close(self) -> None:
        if self._posts:
            await asyncio.wait(self._posts, timeout=1)
        await background.cancel([*self._posts])
        await self._receiver.close()

    def is_needed(self, session: Session) -> bool:
        return bool(session.data.managed)

    async def visit(self, code: str, now: datetime, session: Session | None) -> datetime | None:
        """Collect new entries, and begin a post if one is due. It does not wait for that post."""
        outbox = await self._collect(code, now, session)
        if not outbox.sending:
            return None
        if outbox.next_try > now:
            return outbox.next_try
        if len(self._posts) >= _MOST_POSTS // (2 if outbox.failures else 1):
            return in_about(now, timedelta(seconds=2))
        self._posts.add(post := background.start(self._post_alone(code, now)))
        post.add_done_callback(self._posts.discard)
        return in_about(now, leases.LIFE)  # In case the process that posts is killed.

    async def _collect_last(self, code: str) -> None:
        with suppress(Refusal, StoredValueDamaged):  # A damaged session can still be deleted.
            now, session, _ = await self._engine.repository.load(code)
            if session and session.data.managed:
                await self._collect(code, now, session)

    async def _collect(self, code: str, now: datetime, session: Session | None = None) -> Outbox:
        async for outbox in self._changing(code, now):
            if session:
                await outbox.collect(self._engine.store, session)
        return outbox

    async def _post_alone(self, code: str, now: datetime) -> None:
        with suppress(StoreUnavailable):  # The next visit sends the message again.
            async with leases.hold(self._engine.store, "webhook", code) as is_held:
                if not is_held:
                    return
                outbox = await self._collect(code, now)  # The last holder may have posted.
                if outbox.sending and outbox.next_try <= now:
                    await self._post(code, now, outbox.sending)
            # Other processes leave to this one what they collected while it held the lease.
            if (await self._collect(code, now)).sending:
                self._visits.wake(self, code)

    async def _post(self, code: str, now: datetime, message: WebhookMessage) -> None:
        began = time.monotonic()
        fault = await self._receiver.post(msgspec.json.encode(message))
        self._post_counter.labels("failed" if fault else "delivered").inc()
        if fault:
            self._faults.tell(fault)
        now += timedelta(seconds=time.monotonic() - began)
        async for outbox in self._changing(code, now):
            # If the lease has lapsed, another process may have gone on to later messages.
            if outbox.sending == message:
                outbox.settle(now, is_delivered=not fault)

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
