"""Requests answered in this process, by the engine of an installed `parlour-server`."""

import asyncio
import threading
import time
from collections.abc import AsyncGenerator, Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.metadata import entry_points
from os import PathLike
from typing import Any
from weakref import WeakSet

import httpx
from httpx_sse import ServerSentEvent

from parlour_sdk._transport.connection import picture_path
from parlour_sdk._transport.io import Request

# How often a blocked thread wakes, so that Ctrl-C works on Windows.
_LOOK_UP_SECONDS = 1.0
_URL = "http://parlour.invalid/"
_servers: WeakSet[Any] = WeakSet()


@cache
def server_type() -> Any:
    """Find the local server through an entry point, since the SDK does not import the server."""
    for entry in entry_points(group="parlour.local"):
        return entry.load()
    raise ImportError(
        "A local client needs the package parlour-server. "
        "Install it from Parlour's repository with: pip install ."
    )


def local_picture(url: str) -> bytes | None:
    """The file of a local game's picture, which no browser could fetch. None for any other."""
    path = picture_path(url)
    if path and url.startswith((_URL, "/")):
        # A new server has the built-in decks, and those in use may have others.
        for server in (*_servers, server_type()()):
            if (answer := server.answer("GET", path, "", {}, b"")).status == 200:
                return bytes(answer.content)
    return None


class _Change:
    """Something to wait for, which any thread can announce."""

    def __init__(self, blocking: bool) -> None:
        self._event = threading.Event() if blocking else asyncio.Event()
        self._loop = None if blocking else asyncio.get_running_loop()

    def announce(self) -> None:
        if self._loop is None:
            self._event.set()
        elif not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._event.set)

    async def wait(self, seconds: float) -> None:
        if isinstance(self._event, threading.Event):
            self._event.wait(min(seconds, _LOOK_UP_SECONDS))
        else:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._event.wait()
        self._event.clear()


class LocalIO:
    def __init__(
        self,
        games: Iterable[Any],
        decks: str | PathLike[str] | None,
        backend_key: str | None,
        *,
        blocking: bool,
    ) -> None:
        self.server = server_type()(games, decks, backend_key and backend_key.strip())
        _servers.add(self.server)
        self._blocking = blocking
        self._closed = False

    async def send(self, request: Request) -> httpx.Response:
        if not self._blocking:
            await asyncio.sleep(0)  # As with a real request, other tasks get their turn.
        answer = self._ask(request)
        if answer.wait:
            deadline = time.monotonic() + answer.wait
            with self._changes(answer) as change:
                while (answer := self._ask(request)).wait and time.monotonic() < deadline:
                    await change.wait(deadline - time.monotonic())
        if answer.next_events:
            headers, extensions = (
                {"content-type": "text/event-stream"},
                {"answer": answer},
            )
            return httpx.Response(200, headers=headers, extensions=extensions)
        return httpx.Response(answer.status, content=answer.content)

    async def events(self, response: httpx.Response) -> AsyncGenerator[ServerSentEvent, None]:
        answer = response.extensions["answer"]
        next_events: Callable[[], list[tuple[str, int, bytes]]] = answer.next_events
        with self._changes(answer) as change:
            while not self._closed:
                events = next_events()
                for name, place, data in events:
                    yield ServerSentEvent(name, data.decode(), str(place))
                if not events:
                    await change.wait(_LOOK_UP_SECONDS)

    async def sleep(self, seconds: float) -> None:
        if self._blocking:
            time.sleep(seconds)
        else:
            await asyncio.sleep(seconds)

    async def close(self) -> None:
        self._closed = True

    def _ask(self, request: Request) -> Any:
        if self._closed:
            raise RuntimeError("Cannot send a request, as the client has been closed.")
        token = request.headers.get("Authorization", "").removeprefix("Bearer ")
        parameters = {name: str(value) for name, value in request.query.items()} | request.headers
        path = request.url.removeprefix(self.server.url)
        return self.server.answer(request.method, path, token, parameters, request.content or b"")

    @contextmanager
    def _changes(self, answer: Any) -> Iterator[_Change]:
        change = _Change(self._blocking)
        self.server.waiters[change.announce] = answer.reader
        try:
            yield change
        finally:
            del self.server.waiters[change.announce]
