"""The few calls in which a blocking client differs from an async one."""

import asyncio
import time
from collections.abc import AsyncGenerator
from contextlib import aclosing
from http.cookiejar import CookieJar
from typing import NamedTuple, Protocol

import httpx
from httpx_sse import EventSource, ServerSentEvent

# Each open stream holds a connection, so a cap would starve the moves.
_LIMITS = httpx.Limits(max_connections=None, max_keepalive_connections=100, keepalive_expiry=4)
_MOST_IDLE = 256


class Request(NamedTuple):
    method: str
    url: str
    query: dict[str, str | float]
    headers: dict[str, str]
    content: bytes | None
    timeout: httpx.Timeout

    def built_by(self, http: httpx.Client | httpx.AsyncClient) -> httpx.Request:
        method, url, query, headers, content, timeout = self
        # A user's id need not be ASCII.
        encoded = httpx.Headers(headers, encoding="utf-8")
        return http.build_request(
            method, url, params=query, headers=encoded, content=content, timeout=timeout
        )


class IO(Protocol):
    async def send(self, request: Request) -> httpx.Response:
        """Send, and read the body unless it is an event stream."""

    def events(self, response: httpx.Response) -> AsyncGenerator[ServerSentEvent, None]:
        """The events of a stream, which is closed afterwards."""

    async def sleep(self, seconds: float) -> None: ...
    async def close(self) -> None: ...


def is_stream(response: httpx.Response) -> bool:
    kind: str = response.headers.get("content-type", "")
    return response.is_success and kind.startswith("text/event-stream")


class BlockingIO:
    def __init__(self, transport: httpx.BaseTransport | None) -> None:
        self.http = httpx.Client(transport=transport, limits=_LIMITS)

    async def send(self, request: Request) -> httpx.Response:
        response = self.http.send(request.built_by(self.http), stream=True)
        if not is_stream(response):
            try:
                response.read()
            finally:
                response.close()
        return response

    async def events(self, response: httpx.Response) -> AsyncGenerator[ServerSentEvent, None]:
        try:
            for event in EventSource(response).iter_sse():
                yield event
        finally:
            response.close()

    async def sleep(self, seconds: float) -> None:
        time.sleep(seconds)

    async def close(self) -> None:
        self.http.close()


class AsyncIO:
    """Each request in flight has an httpx client, and so a connection, to itself.

    One shared pool would look at all its connections for every request, which makes the cost of
    many tables grow with their square. A caller's own transport is shared, as it is their pool.
    """

    def __init__(self, transport: httpx.AsyncBaseTransport | None) -> None:
        self._shared = transport and httpx.AsyncClient(transport=transport)
        self._tls = httpx.create_ssl_context()
        self._cookies = CookieJar()
        self._all: set[httpx.AsyncClient] = set()
        # Idle clients, most recently used last: that one's connection is likeliest to be open.
        self._idle: list[httpx.AsyncClient] = []
        self._closed = False

    async def send(self, request: Request) -> httpx.Response:
        http = self._borrow()
        try:
            response = await http.send(request.built_by(http), stream=True)
        except BaseException:
            await self._give_back(http)
            raise
        response.extensions["client"] = http
        if not is_stream(response):
            try:
                await response.aread()
            finally:
                await self._end(response)
        return response

    async def events(self, response: httpx.Response) -> AsyncGenerator[ServerSentEvent, None]:
        try:
            async with aclosing(EventSource(response).aiter_sse()) as events:
                async for event in events:
                    yield event
        finally:
            await self._end(response)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    async def close(self) -> None:
        self._closed = True
        for http in [self._shared] if self._shared else list(self._all):
            await http.aclose()

    def _borrow(self) -> httpx.AsyncClient:
        if self._closed:
            raise RuntimeError("Cannot send a request, as the client has been closed.")
        if self._shared or self._idle:
            return self._shared or self._idle.pop()
        http = httpx.AsyncClient(verify=self._tls, cookies=self._cookies, limits=_LIMITS)
        self._all.add(http)
        return http

    async def _end(self, response: httpx.Response) -> None:
        try:
            await response.aclose()
        finally:
            await self._give_back(response.extensions["client"])

    async def _give_back(self, http: httpx.AsyncClient) -> None:
        if http is not self._shared:
            self._idle.append(http)
        if len(self._idle) > _MOST_IDLE:
            self._all.remove(oldest := self._idle.pop(0))
            await oldest.aclose()
