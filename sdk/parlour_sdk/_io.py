"""The few calls in which a blocking client differs from an async one."""

import asyncio
import time
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import NamedTuple, Protocol

import httpx
from httpx_sse import EventSource, ServerSentEvent

# Each open stream holds a connection, so a cap would starve the moves.
_LIMITS = httpx.Limits(max_connections=None, max_keepalive_connections=100, keepalive_expiry=4)


class Request(NamedTuple):
    method: str
    url: str
    query: dict[str, str | float]
    headers: dict[str, str]
    content: bytes | None
    timeout: httpx.Timeout

    def built_by(self, http: httpx.Client | httpx.AsyncClient) -> httpx.Request:
        method, url, query, headers, content, timeout = self
        return http.build_request(
            method, url, params=query, headers=headers, content=content, timeout=timeout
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
    def __init__(self, transport: httpx.AsyncBaseTransport | None) -> None:
        self.http = httpx.AsyncClient(transport=transport, limits=_LIMITS)

    async def send(self, request: Request) -> httpx.Response:
        response = await self.http.send(request.built_by(self.http), stream=True)
        if not is_stream(response):
            try:
                await response.aread()
            finally:
                await response.aclose()
        return response

    async def events(self, response: httpx.Response) -> AsyncGenerator[ServerSentEvent, None]:
        try:
            async with aclosing(EventSource(response).aiter_sse()) as events:
                async for event in events:
                    yield event
        finally:
            await response.aclose()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    async def close(self) -> None:
        await self.http.aclose()
