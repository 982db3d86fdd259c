"""A process's one subscriber connection to Redis."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from typing import Any

from redis.asyncio import Redis
from redis.asyncio.connection import AbstractConnection

from parlour_server import background
from parlour_server.store.protocol import Listener

_PING_SECONDS = 3
_SILENCE_SECONDS = 8
_RECONNECT_SECONDS = 0.2


class RedisFeed:
    def __init__(
        self,
        connect: Callable[[], Awaitable[Redis]],
        channel_prefix: str,
        on_fault: Callable[[BaseException], None],
    ) -> None:
        self._on_fault = on_fault
        self._connect = connect
        self._prefix = channel_prefix
        self._listeners: dict[str, Listener] = {}
        self._changed_codes: set[str] = set()
        self._changed = asyncio.Event()
        self._heard_at = 0.0
        self._task: asyncio.Task[None] | None = None

    def listen(self, code: str, listener: Listener) -> None:
        self._listeners[code] = listener
        self._note_change(code)
        if self._task is None:
            self._task = background.start(self._stay_connected())

    def unlisten(self, code: str) -> None:
        self._listeners.pop(code, None)
        self._note_change(code)

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    def _note_change(self, code: str) -> None:
        self._changed_codes.add(code)
        self._changed.set()

    async def _stay_connected(self) -> None:
        while True:
            try:
                await self._serve_connection()
            except Exception as error:  # Reconnect, whatever the cause.
                self._on_fault(error)
            await asyncio.sleep(_RECONNECT_SECONDS)

    async def _serve_connection(self) -> None:
        self._changed_codes = set(self._listeners)
        async with AsyncExitStack() as stack:
            async with asyncio.timeout(_SILENCE_SECONDS):
                client: Any = await stack.enter_async_context(await self._connect())
                # Without redis-py's PubSub, which costs several times as much for each message.
                connection = await client.connection_pool.get_connection()
                # Nothing is published here; it keeps the connection in subscriber mode.
                await connection.send_command("SUBSCRIBE", self._prefix)
            self._heard_at = time.monotonic()
            # On Python 3.11 a failed TaskGroup would leave this task marked as cancelled.
            jobs = (self._send, self._receive, self._ping)
            tasks = [asyncio.create_task(job(connection)) for job in jobs]
            try:
                await asyncio.gather(*tasks)
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.wait(tasks)

    async def _send(self, connection: AbstractConnection) -> None:
        while True:
            self._changed.clear()
            codes, self._changed_codes = self._changed_codes, set()
            wanted = [self._prefix + code for code in codes if code in self._listeners]
            unwanted = [self._prefix + code for code in codes if code not in self._listeners]
            if wanted:
                await connection.send_command("SUBSCRIBE", *wanted)
            if unwanted:
                await connection.send_command("UNSUBSCRIBE", *unwanted)
            await self._changed.wait()

    async def _ping(self, connection: AbstractConnection) -> None:
        while True:
            async with asyncio.timeout(self._heard_at + _SILENCE_SECONDS - time.monotonic()):
                await asyncio.sleep(_PING_SECONDS)
                await connection.send_command("PING")

    async def _receive(self, connection: AbstractConnection) -> None:
        while True:
            kind, *details = await connection.read_response()
            self._heard_at = time.monotonic()
            # Also report a new subscription, as changes before it were not heard.
            if kind in (b"message", b"subscribe"):
                code = details[0].decode().removeprefix(self._prefix)
                data = details[1] if kind == b"message" else b""
                if listener := self._listeners.get(code):
                    listener(code, int(data) if data.isdigit() else None)
