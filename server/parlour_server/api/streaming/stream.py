"""Server-Sent Events, as a bare ASGI response: Litestar's own takes much more memory."""

import asyncio
import time
from contextlib import closing, suppress
from typing import Any

from litestar.types import Receive

from parlour_server.api.limits.shares import metered
from parlour_server.api.request import ParlourRequest
from parlour_server.api.streaming.following import Following, hang_up
from parlour_server.engine.streaming.events import EventCursor
from parlour_server.engine.streaming.live import LiveSession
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
    """Thousands sit idle, so none keeps a decoded session.

    The request's own task waits for the client to hang up, while another sends. If sending ends
    first, it ends that wait by expiring its timeout.
    """

    def __init__(
        self, request: ParlourRequest, session: Session, member: Member, cursor: EventCursor
    ) -> None:
        self._cursor = cursor
        self._preamble = b"retry: 1000\n"
        self._ended = False
        self._timeout: asyncio.Timeout | None = None
        self._last_sent = time.monotonic()
        self._following = Following(request, session, member)
        if (roster := self._following.reader.live.roster).json is None:
            request.services.live.rosters.sync(roster)

    async def __call__(self, scope: Any, receive: Receive, send: Any) -> None:
        with closing(self._following) as following, suppress(TimeoutError):
            async with asyncio.timeout(None) as self._timeout:
                await send({"type": "http.response.start", "status": 200, "headers": [*_HEADERS]})
                events = metered(self._send_events(send), following.context.share)
                sending = asyncio.create_task(events)
                sending.add_done_callback(self._stop)
                self._check_silence()
                try:
                    await hang_up(receive)
                    # Cancelling it in the middle of a read would cost the store a connection.
                    self._ended = True
                    following.reader.wake()
                    await sending
                finally:
                    self._silence_timer.cancel()
                    self._timeout = None
                    if not sending.cancel():
                        sending.result()  # Raises what sending raised, if anything.

    async def _send_events(self, send: Any) -> None:
        reader, context, cursor = self._following.reader, self._following.context, self._cursor
        live, share = reader.live, context.share
        while not self._ended:
            if share and share.is_spent:
                # Views are skipped during this wait, so a busy session costs less.
                await share.turn(("streams", context.address))
            chunk = await self._next_chunk(live)
            # Sending waits while the socket is full, and nothing queues up behind it.
            await send({"type": "http.response.body", "body": chunk, "more_body": True})
            del chunk
            self._last_sent = time.monotonic()
            has_all = cursor.has_reached(live.version) and cursor.online == live.roster.json
            if has_all and not (self._ended or live.ended):
                await reader.until_woken()
        await send({"type": "http.response.body", "body": b"", "more_body": False})

    def _stop(self, *_: object) -> None:
        if self._timeout and not self._timeout.expired():
            self._timeout.reschedule(0)

    async def _next_chunk(self, live: LiveSession) -> bytes:
        cursor, events = self._cursor, []
        self._ended |= live.ended is not None
        if live.ended and live.ended != "stopping":
            events = cursor.close(live.ended)
        elif not cursor.has_reached(live.version):
            session = live.copy.session
            is_fresh = time.monotonic() - session.read_at < _FRESH_SECONDS
            try:
                events = await cursor.next_events(session, None if is_fresh else live.copy.now)
            except StoreUnavailable:
                await asyncio.sleep(0 if self._ended else 1)
                return b": waiting for the database\n\n"
        if cursor.online != live.roster.json:
            events += cursor.presence(live.roster.json)
        self._ended |= cursor.closed
        parts, self._preamble = [self._preamble], b""
        for name, event_id, json in events:
            parts.append(b"event: %b\nid: %d\ndata: %b\n\n" % (name.encode(), event_id, json))
        return b"".join(parts) or b": heartbeat\n\n"

    def _check_silence(self) -> None:
        """Send a heartbeat on a quiet stream, and end one whose client takes nothing."""
        silence = time.monotonic() - self._last_sent
        if silence >= STALL_SECONDS:
            self._stop()
        elif silence >= HEARTBEAT_SECONDS:
            self._cursor.shrink()
            self._following.reader.wake()
        wait = HEARTBEAT_SECONDS - silence % HEARTBEAT_SECONDS
        self._silence_timer = asyncio.get_running_loop().call_later(wait, self._check_silence)
