"""Server-Sent Events."""

import asyncio
import time
from contextlib import suppress
from typing import Annotated, Any

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from parlour_server.api import shapes
from parlour_server.api.call import Call
from parlour_server.api.following import Following
from parlour_server.api.operation import Content, Param, operation
from parlour_server.api.reply import App, Receive, Scope, Send
from parlour_server.rules import Code, require
from parlour_server.sessions import chat, members, views, wire
from parlour_server.sessions.model import Member, Session
from parlour_server.store.protocol import StoreUnavailable

MEDIA_TYPE = "text/event-stream"
HEARTBEAT_SECONDS = 15
STALL_SECONDS = 60
# A view that has waited longer than this is given the present time.
_FRESH_SECONDS = 0.05
EVENTS: dict[str, Any] = {"view": shapes.VIEW, "message": wire.Message, "closed": shapes.Closed}

LAST_EVENT_ID = Param(
    "Last-Event-ID",
    "header",
    Annotated[str, Meta(pattern="^[0-9]{0,16}$")],
    "The id of the last event received. The chat goes on from there.",
)
_EVENT = b"event: %s\nid: %d\ndata: %s\n\n"
_HEADERS = (
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-cache, no-store, no-transform"),
    (b"x-accel-buffering", b"no"),
)


@operation(
    "streamEvents",
    "GET /v1/sessions/{code}/events",
    tag="play",
    security=["token", "streamToken"],
    params=[shapes.CODE, LAST_EVENT_ID],
    reply=Content("An endless stream of events.", EVENTS, [MEDIA_TYPE]),
    errors=[Code.invalid_request, Code.too_many_streams, *shapes.MEMBER_ERRORS],
)
async def stream_events(call: Call) -> App:
    """Follow a game session

    The stream opens with the current view, then replays the chat. Each `view` is whole, and a
    slow reader skips to the newest. `closed` ends the stream for good; after any other end,
    reconnect. A comment comes whenever 15 seconds pass in silence.
    """
    token = await call.token(otherwise=next(iter(call.query("token")), None))
    session = await call.tables.read(call.code)
    member, read_only = members.authenticate(session.data, token)
    detail = "URLs get logged, so ?token= takes only the stream_token."
    require(read_only or call.bearer, Code.unauthorized, detail)
    position = int(call.get(LAST_EVENT_ID) or 0)
    session = await call.tables.catch_up(session, position)
    return _Stream(call, session, member, min(position, session.data.version))


class _Stream:
    """An event's id is a place in the chat: every message up to it has been sent.

    Once the chat is all sent it is the version, which on a reconnect reveals a write that was lost.
    Thousands of these sit idle, so none keeps hold of its request or of a session.
    """

    def __init__(self, call: Call, session: Session, member: Member, position: int) -> None:
        self._services = call.services
        self._base_url = call.base_url
        self._token_hash = member.token_hash
        self._position, self._shown = position, 0
        self._ended = False
        self._last_sent = time.monotonic()
        self._following = Following(call.services.rooms, call.receive, session, member)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope["headers"].clear()  # A browser's take 2 kB.
        with self._following, suppress(TimeoutError):
            async with asyncio.timeout(None) as self._patience:
                await send({"type": "http.response.start", "status": 200, "headers": [*_HEADERS]})
                self._check_pulse()
                try:
                    await self._pump(send)
                finally:
                    self._pulse.cancel()

    async def _pump(self, send: Send) -> None:
        following = self._following
        while following.connected and not self._ended:
            if chunk := await self._next_chunk():
                # Sending waits while the socket is full, and nothing queues up behind it.
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
                del chunk
                self._last_sent = time.monotonic()
            if following.connected and not self._ended and self._is_up_to_date():
                await following.reader.sleep()
        await send({"type": "http.response.body", "body": b"", "more_body": False})

    def _is_up_to_date(self) -> bool:
        room = self._following.reader.room
        return not room.ended and room.version == self._shown == self._position

    async def _next_chunk(self) -> bytes:
        if self._is_up_to_date():
            return b": heartbeat\n\n"
        room = self._following.reader.room
        session = room.session
        data = session.data
        # Not by id: if a failover loses somebody's joining, the next to join gets their id.
        member = members.with_token_hash(data, self._token_hash)
        if member is None or room.ended in ("deleted", "expired"):
            self._ended = True
            reason = "removed" if member is None else room.ended
            return _EVENT % (b"closed", self._position, msgspec.json.encode({"reason": reason}))
        self._ended = room.ended is not None
        if 0 < self._shown < data.version and self._position >= data.last_message_id:
            # Most changes are moves, with no chat to send.
            self._position = self._shown = data.version
            return _EVENT % (b"view", data.version, self._view(session, member))
        try:
            # A page at a time, as a reader that never reads keeps this much in memory.
            page = await chat.page_after(self._services.store, data, member.id, self._position)
        except StoreUnavailable:
            await asyncio.sleep(0 if self._ended else 1)
            return b": the store is away\n\n"
        messages, reached = page
        events = [(b"message", each.id, msgspec.json.encode(each)) for each in messages]
        opening = not self._shown
        if opening or reached == data.version > self._shown:
            view = (b"view", self._position, self._view(session, member))
            events.insert(0 if opening else len(events), view)
            self._shown = data.version
        self._position = reached
        chunk = b"retry: 1000\n" if opening else b""
        for number, (name, place, payload) in enumerate(events, 1):
            chunk += _EVENT % (name, reached if number == len(events) else place, payload)
        return chunk

    def _view(self, session: Session, member: Member) -> bytes:
        shared = views.shared_views(session, self._services.catalog)
        if time.monotonic() - session.read_at < _FRESH_SECONDS:
            return shared.encoded(member, self._base_url)
        now = self._following.reader.room.now
        return msgspec.json.encode(replace(shared.of(member, self._base_url), now=now))

    def _check_pulse(self) -> None:
        """One timer serves heartbeats and stalls, and no event has to set it again."""
        silence = time.monotonic() - self._last_sent
        if silence >= STALL_SECONDS:
            self._patience.reschedule(0)
        elif silence >= HEARTBEAT_SECONDS:
            self._following.reader.wake()
        wait = HEARTBEAT_SECONDS - silence % HEARTBEAT_SECONDS
        self._pulse = asyncio.get_running_loop().call_later(wait, self._check_pulse)


OPERATIONS = (stream_events,)
