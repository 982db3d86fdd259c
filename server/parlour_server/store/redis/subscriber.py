"""One subscriber connection to Redis, which is opened again whenever it breaks."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from typing import Any

from redis.asyncio import Redis
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import AskError, AuthenticationError, ClusterDownError, ResponseError

from parlour_server import background
from parlour_server.store.redis.replies import read_replies

_PING_SECONDS = 3
_SILENCE_SECONDS = 8
_FIRST_PAUSE_SECONDS = 0.2
_LONGEST_PAUSE_SECONDS = 1
# A Redis that refuses the login or the channels will do so until somebody changes its settings.
_LONGEST_PAUSE_IF_REFUSED_SECONDS = 30

# Called with a channel and a message. The message is empty when a subscription has just begun.
OnMessage = Callable[[str, bytes], None]
OnFault = Callable[[BaseException], None]


class Subscriber:
    """It does without redis-py's `PubSub`, which costs several times as much for each message."""

    def __init__(
        self,
        connect: Callable[[], Awaitable[Redis]],
        on_message: OnMessage,
        on_fault: OnFault,
        *,
        sharded: bool = False,
    ) -> None:
        self._connect, self._on_message, self._on_fault = connect, on_message, on_fault
        self._sharded = sharded
        self.channels: set[str] = set()
        self.unconfirmed: set[str] = set()
        self._unsent: set[str] = set()
        self._changed = asyncio.Event()
        self._heard_at = 0.0
        self._pause = _FIRST_PAUSE_SECONDS
        self._task: asyncio.Task[None] | None = None

    def add(self, channel: str) -> None:
        for each in (self.channels, self.unconfirmed, self._unsent):
            each.add(channel)
        self._changed.set()
        self._task = self._task or background.start(self._stay_connected())

    def remove(self, channel: str) -> None:
        if channel in self.channels:
            self.channels.remove(channel)
            self.unconfirmed.discard(channel)
            self._unsent.add(channel)
            self._changed.set()

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def _stay_connected(self) -> None:
        while True:
            longest = _LONGEST_PAUSE_SECONDS
            try:
                await self._serve_connection()
            except Exception as error:  # Whatever broke the connection, open a new one.
                self._on_fault(error)
                if isinstance(error, ResponseError | AuthenticationError):
                    longest = _LONGEST_PAUSE_IF_REFUSED_SECONDS
            self.unconfirmed = self.channels.copy()
            self._pause = min(2 * self._pause, longest)
            await asyncio.sleep(random.uniform(self._pause / 2, self._pause))

    async def _serve_connection(self) -> None:
        self._unsent = self.channels.copy()
        async with AsyncExitStack() as stack:
            async with asyncio.timeout(_SILENCE_SECONDS):
                client: Any = await stack.enter_async_context(await self._connect())
                connection = await client.connection_pool.get_connection()
            self._heard_at = time.monotonic()
            # On Python 3.11 a failed TaskGroup would leave this task marked as cancelled.
            jobs = (self._receive, self._send, self._ping)
            tasks = [asyncio.create_task(job(connection)) for job in jobs]
            try:
                await asyncio.gather(*tasks)
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.wait(tasks)

    async def _send(self, connection: AbstractConnection) -> None:
        names = ("SUNSUBSCRIBE", "SSUBSCRIBE") if self._sharded else ("UNSUBSCRIBE", "SUBSCRIBE")
        while True:
            self._changed.clear()
            unsent, self._unsent = self._unsent, set()
            # One command for each channel, since a sharded one cannot name several slots.
            if commands := [(names[each in self.channels], each) for each in unsent]:
                await connection.send_packed_command(connection.pack_commands(commands))
            await self._changed.wait()

    async def _ping(self, connection: AbstractConnection) -> None:
        while True:
            async with asyncio.timeout(self._heard_at + _SILENCE_SECONDS - time.monotonic()):
                await asyncio.sleep(_PING_SECONDS)
                await connection.send_command("PING")

    async def _receive(self, connection: AbstractConnection) -> None:
        await read_replies(connection, self._hear)

    def _hear(self, reply: Any) -> None:
        self._heard_at = time.monotonic()
        if isinstance(reply, list) and len(reply) == 3:
            self._take(reply[0], reply[1].decode(), reply[2])
        # After these two, the channel's slot is elsewhere, and it stays unconfirmed.
        elif isinstance(reply, Exception) and not isinstance(reply, AskError | ClusterDownError):
            raise reply

    def _take(self, kind: bytes, channel: str, message: Any) -> None:
        if kind in (b"message", b"smessage"):
            self._on_message(channel, message)
        elif kind in (b"subscribe", b"ssubscribe"):
            self._pause = _FIRST_PAUSE_SECONDS
            self.unconfirmed.discard(channel)
            # Tell the listener, since anything published before the subscription was missed.
            self._on_message(channel, b"")
        elif channel in self.channels:
            self.unconfirmed.add(channel)  # A node ends the subscriptions of a slot that leaves it.
