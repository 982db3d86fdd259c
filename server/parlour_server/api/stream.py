"""Server-Sent Events, as a bare ASGI response: Litestar's own takes much more memory."""

import asyncio
import time
from contextlib import suppress
from contextvars import copy_context
from typing import Any

from litestar.types import Receive

from parlour_server.api.following import Following, hang_up
from parlour_server.api.request import ParlourRequest
from parlour_server.api.shares import metered
from parlour_server.engine.events import EventCursor
from parlour_server.sessions.model import Member, Session
from parlour_server.store.protocol import StoreUnavailable

HEARTBEAT_SECONDS = 15
STALL_SECONDS = 60
# A view that has waited longer than this to be sent gets a fresh `now`.
_FRESH_SECONDS = 0.05
_HEADERS = (
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-cache, no-store, no-transform"),
    (b"x-accel-buffering", b"no"),
)


class EventStream:
    """Thousands of these sit idle, so none keeps a decoded session, or a task to send with."""

    def __init__(
        self, request: ParlourRequest, session: Session, member: Member, cursor: EventCursor
    ) -> None:
        self._cursor = cursor
        self._preamble = b"retry: 1000\n"
        self._ended = False
        self._last_sent = time.monotonic()
        self._send: Any = None
        self._sending: asyncio.Task[None] | None = None
        self._context = copy_context()
        self._following = Following(request, session, member, self._wake)
        self._following.reader.cursor = cursor
        if (roster := self._following.reader.live.roster).json is None:
            request.services.live.rosters.sync(roster)

    async def __call__(self, scope: Any, receive: Receive, send: Any) -> None:
        with self._following, suppress(TimeoutError):
            async with asyncio.timeout(None) as self._patience:
                await send({"type": "http.response.start", "status": 200, "headers": [*_HEADERS]})
                self._send = send
                self._check_pulse()
                self._wake()
                try:
                    await hang_up(receive)
                    self._ended = True
                    # Cancelling it in the middle of a read would cost the store a connection.
                    await (self._sending or asyncio.sleep(0))
                finally:
                    self._send = None
                    self._pulse.cancel()
                    if self._sending and not self._sending.cancel():
                        self._sending.result()  # Raises what sending raised, if anything.

    def _wake(self) -> None:
        if self._send and not self._sending:
            work = metered(self._send_news(self._send), self._following.share)
            self._sending = self._following.reader.live.loop.create_task(
                work, context=self._context
            )

    async def _send_news(self, send: Any) -> None:
        following = self._following
        try:
            while not self._ended:
                if following.share and following.share.is_spent:
                    # Wait for the session's share. Views are skipped meanwhile, so a busy session
                    # costs less.
                    await following.share.turn(("streams", following.address))
                if chunk := await self._next_chunk():
                    # Sending waits while the socket is full, and nothing queues up behind it.
                    await send({"type": "http.response.body", "body": chunk, "more_body": True})
                    del chunk
                    self._last_sent = time.monotonic()
                if not self._ended and self._is_up_to_date():
                    self._sending = None
                    return
            await send({"type": "http.response.body", "body": b"", "more_body": False})
        finally:
            if self._sending:
                self._stop()

    def _stop(self) -> None:
        if self._send and not self._patience.expired():
            self._patience.reschedule(0)

    def _is_up_to_date(self) -> bool:
        live, cursor = self._following.reader.live, self._cursor
        has_all = cursor.has_reached(live.version) and cursor.online == live.roster.json
        return has_all and not live.ended

    async def _next_chunk(self) -> bytes:
        if self._is_up_to_date():
            return b": heartbeat\n\n"
        live, cursor = self._following.reader.live, self._cursor
        self._ended, events = live.ended is not None, []
        if live.ended and live.ended != "stopping":
            events = cursor.close(live.ended)
        elif not cursor.has_reached(live.version):
            session = live.session
            is_fresh = time.monotonic() - session.read_at < _FRESH_SECONDS
            try:
                events = await cursor.next_events(session, None if is_fresh else live.now)
            except StoreUnavailable:
                await asyncio.sleep(0 if self._ended else 1)
                return b": waiting for the database\n\n"
        events += cursor.presence(live.roster.json)
        self._ended |= cursor.closed
        chunk, self._preamble = self._preamble, b""
        for name, place, json in events:
            chunk += b"event: %s\nid: %d\ndata: %s\n\n" % (name.encode(), place, json)
        return chunk

    def _check_pulse(self) -> None:
        """One timer serves both heartbeats and stalls, so sending an event sets no timer."""
        silence = time.monotonic() - self._last_sent
        if silence >= STALL_SECONDS:
            self._stop()
        elif silence >= HEARTBEAT_SECONDS:
            self._wake()
        wait = HEARTBEAT_SECONDS - silence % HEARTBEAT_SECONDS
        self._pulse = asyncio.get_running_loop().call_later(wait, self._check_pulse)
