"""Server-Sent Events."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from typing import Annotated, Any

import msgspec
from litestar.types import ASGIApp, Receive, Scope, Send
from msgspec import Meta

from parlour_server.api import shapes
from parlour_server.api.call import Call
from parlour_server.api.operation import Content, Param, operation
from parlour_server.rules import Code, require
from parlour_server.store.protocol import StoreUnavailable
from parlour_server.tables import chat, members, views, wire
from parlour_server.tables.model import Member
from parlour_server.tables.rooms import Room

MEDIA_TYPE = "text/event-stream"
HEARTBEAT_SECONDS = 15
STALL_SECONDS = 60
EVENTS: dict[str, Any] = {"view": shapes.VIEW, "message": wire.Message, "closed": shapes.Closed}

LAST_EVENT_ID = Param(
    "Last-Event-ID",
    "header",
    Annotated[str, Meta(pattern="^[0-9]{0,16}$")],
    "The id of the last event received. The chat goes on from there.",
)
_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-cache, no-store, no-transform"),
    (b"x-accel-buffering", b"no"),
]


@operation(
    "streamEvents",
    "GET /v1/sessions/{code}/events",
    tag="play",
    security=["token", "streamToken"],
    params=[shapes.CODE, LAST_EVENT_ID],
    reply=Content("An endless stream of events.", EVENTS, [MEDIA_TYPE]),
    errors=[Code.invalid_request, Code.too_many_streams, *shapes.MEMBER_ERRORS],
)
async def stream_events(call: Call) -> ASGIApp:
    """Follow a game session

    The stream opens with the current view, then replays the chat. Each `view` is whole, and a
    slow reader skips to the newest. `closed` ends the stream for good; after any other end,
    reconnect. A comment comes whenever 15 seconds pass in silence.
    """
    token = await call.token(otherwise=call.request.query_params.get("token"))
    session = await call.tables.read(call.code)
    member, read_only = members.authenticate(session.table, token)
    detail = "URLs get logged, so ?token= takes only the stream_token."
    require(read_only or call.bearer, Code.unauthorized, detail)
    position = int(call.get(LAST_EVENT_ID) or 0)
    session = await call.tables.catch_up(session, position)
    position = min(position, session.table.version)

    async def stream(scope: Scope, receive: Receive, send: Send) -> None:
        with call.services.rooms.enter(session, member.id) as room:
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            await while_connected(_pump(_events(call, room, member, position), send), receive)

    return stream


async def _events(call: Call, room: Room, reader: Member, position: int) -> AsyncIterator[bytes]:
    """An event's id is a place in the chat: every message up to it has been sent.

    Once the chat is all sent it is the version, which on a reconnect reveals a write that was lost.
    """
    base_url, catalog, store = call.base_url, call.services.catalog, call.services.store
    shown = 0
    while True:
        session = room.session
        table = session.table
        # Not by id: if a failover loses somebody's joining, the next to join gets their id.
        member = next((m for m in table.present if m.token_hash == reader.token_hash), None)
        if member is None or room.ended in ("deleted", "expired"):
            reason = "removed" if member is None else room.ended
            yield _event("closed", position, {"reason": reason})
            return
        try:
            # A page at a time, as a reader that never reads keeps this much in memory.
            messages, reached = await chat.page_after(store, table, reader.id, position)
        except StoreUnavailable:
            if room.ended:
                return
            yield b": the store is away\n\n"
            await asyncio.sleep(1)
            continue
        batch: list[tuple[str, int, object]] = [("message", each.id, each) for each in messages]
        opening, caught_up = not shown, reached == table.version
        if opening or (caught_up and table.version > shown):
            view = views.view(session, member, catalog, base_url, room.now)
            batch.insert(0 if opening else len(batch), ("view", position, view))
            shown = table.version
        for number, (name, place, data) in enumerate(batch, 1):
            event = _event(name, reached if number == len(batch) else place, data)
            yield b"retry: 1000\n" + event if opening and number == 1 else event
        position = reached
        if room.ended == "stopping":
            return
        if caught_up and not await room.wait_past(shown, HEARTBEAT_SECONDS):
            yield b": heartbeat\n\n"


def _event(name: str, position: int, data: object) -> bytes:
    return b"event: %s\nid: %d\ndata: %s\n\n" % (name.encode(), position, msgspec.json.encode(data))


async def _pump(chunks: AsyncIterator[bytes], send: Send) -> None:
    # Sending waits while the socket is full, and nothing queues up behind it meanwhile.
    async for chunk in chunks:
        try:
            async with asyncio.timeout(STALL_SECONDS):
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
        except TimeoutError:
            return
    await send({"type": "http.response.body", "body": b"", "more_body": False})


async def while_connected(work: Coroutine[Any, Any, object], receive: Receive) -> None:
    """Do the work, but only until the client hangs up."""
    async with asyncio.TaskGroup() as tasks:
        working, hang_up = tasks.create_task(work), tasks.create_task(_until_disconnect(receive))
        working.add_done_callback(lambda _: hang_up.cancel())
        hang_up.add_done_callback(lambda _: working.cancel())


async def _until_disconnect(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


OPERATIONS = (stream_events,)
