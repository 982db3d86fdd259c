"""Following a game session by event stream or long polling, through any outage."""

import math
import time
from collections.abc import AsyncGenerator
from contextlib import aclosing

import httpx
import msgspec

from parlour_sdk._models.base import Model
from parlour_sdk._models.entries import Entry
from parlour_sdk._models.session import Message, Presence, View
from parlour_sdk._seats.entries import decode_entry
from parlour_sdk._transport import patches
from parlour_sdk._transport.connection import PASSING_FAULTS, Backoff, Call, Connection
from parlour_sdk._transport.io import is_stream
from parlour_sdk._transport.responses import NOT_A_PROBLEM, decode
from parlour_sdk.errors import (
    ApiError,
    BadResponse,
    NotFound,
    ParlourError,
    SeatGone,
    Unauthorized,
    WaitTimeout,
)

LONGEST_WAIT = 30
# Some hosts cut a request off after 30 s.
LONGEST_POLL = 25
# How long after a wait's deadline its last reply may still arrive.
_LAST_REPLY_SECONDS = 2
_WHY_GONE = {
    "removed": "This member has left or was removed.",
    "transferred": "This seat has moved to another device.",
    "deleted": "The host or the server's operator has ended the game session.",
    "expired": "The game session went unused for too long, and has expired.",
    "damaged": "The stored game session is damaged. The host can delete it.",
    "ended": "The game session was deleted or has expired.",
}


class _Closed(Model, frozen=True):
    reason: str


async def stream(
    connection: Connection, path: str, token: str, after: int | None = None
) -> AsyncGenerator[View | Message | Entry | Presence, None]:
    """Each view that is newer than the last, each message and entry once, and who is online."""
    version = message_id = entry_id = -1
    headers = {
        "Accept": "text/event-stream",
        "Accept-Encoding": "identity",  # A proxy that compresses a stream holds its events back.
        "Cache-Control": "no-store",
    }
    if after is not None:
        headers["Last-Event-ID"] = f"{after:d}"
    backoff = Backoff()
    while True:
        fault, opened = None, time.monotonic()
        document: object = None
        try:
            call = Call("GET", f"{path}/events", token, {"patch": "true"}, headers)
            response = await connection.once(call, read=connection.silence)
            if not is_stream(response):
                raise BadResponse("The reply is not an event stream. Try watch(poll=True).")
            async with aclosing(connection.io.events(response)) as events:
                async for event in events:
                    if event.id:
                        headers["Last-Event-ID"] = event.id
                    if event.event == "closed":
                        raise _gone(decode(event.data, _Closed).reason)
                    if event.event == "presence":
                        yield decode(event.data, Presence)
                    # A heartbeat reads as a `message` with no data.
                    if event.event == "message" and event.data:
                        message = decode(event.data, Message)
                        if message.id > message_id:
                            message_id = message.id
                            yield message
                    elif event.event == "happened":
                        entry = decode_entry(event.data)
                        if entry.id > entry_id:
                            entry_id = entry.id
                            yield entry
                    elif event.event in ("view", "patch"):
                        if event.event == "view":
                            document = decode(event.data, object)
                        else:
                            patches.apply(document, decode(event.data, list[patches.Operation]))
                        # Through JSON, so that no view shares a part with the next.
                        view = decode(msgspec.json.encode(document), View)
                        if view.version > version:
                            version = view.version
                            yield view
        except httpx.RequestError:
            pass
        except ParlourError as error:
            fault = _passing(error)
        # A stream that drops as soon as it opens must not be reopened at full speed.
        if fault is None and time.monotonic() - opened > 1:
            backoff = Backoff()
        await connection.io.sleep(backoff.pause(fault))


async def next_view(
    connection: Connection, path: str, token: str, after: int | None, deadline: float = math.inf
) -> View:
    """The first view later than version `after`, or the current one if that is None."""
    backoff = Backoff()
    while True:
        asked, fault = time.monotonic(), None
        left = max(deadline - asked, 0)
        wait = round(min(LONGEST_POLL, connection.silence * 0.75, left), 3)
        query = {} if after is None else {"after": after, "wait": wait}
        patience = min(connection.silence, connection.timeout if after is None else math.inf)
        try:
            call = Call("GET", path, token, query)
            reply = await connection.once(call, read=min(patience, left + _LAST_REPLY_SECONDS))
        except ParlourError as error:
            fault = _passing(error)
        else:
            view = decode(reply.content, View)
            if after is None or view.version > after:
                return view
        now = time.monotonic()
        if now >= deadline:
            raise WaitTimeout("The wait timed out." + (f" {fault.detail}" if fault else ""))
        if fault is None and now - asked >= wait / 2:
            backoff = Backoff()
        else:
            await connection.io.sleep(min(backoff.pause(fault), deadline - now))


def _passing(error: ParlourError) -> ParlourError:
    """Return the error if a retry may succeed. Otherwise raise it."""
    if isinstance(error, PASSING_FAULTS):
        return error
    if isinstance(error, ApiError) and error.status >= 500:
        return error
    if isinstance(error, Unauthorized | NotFound):
        if error.code != NOT_A_PROBLEM:
            reason = "removed" if isinstance(error, Unauthorized) else "ended"
            raise _gone(error.params.get("reason", reason)) from error
        if isinstance(error, NotFound):
            # Some proxies say 404 while they have no server to pass the request to.
            return error
    raise error


def _gone(reason: str) -> SeatGone:
    return SeatGone(_WHY_GONE.get(reason, "The server has closed this seat."), reason=reason)
