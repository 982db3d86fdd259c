"""Hearing of changes to game sessions, with one redis-py `PubSub` for each master.

`ClusterPubSub` would not do: it polls the masters in turn, does not notice one that has gone
silent, and logs the names of channels, which hold join codes.
"""

import asyncio
import random
import re
from collections.abc import Callable
from typing import Any

from redis.asyncio.client import PubSub
from redis.exceptions import AskError, AuthenticationError, ClusterDownError, ResponseError

from parlour_server import background
from parlour_server.store.protocol import Listener
from parlour_server.store.redis.clients import RedisClients
from parlour_server.store.redis.cluster import Node

# A PING this often shows whether a connection has gone silent.
_PING_SECONDS = 3
_REPLY_SECONDS = 5
_FIRST_PAUSE_SECONDS = 0.4
_LONGEST_PAUSE_SECONDS = 1
# A Redis that refuses the login or the channels will do so until somebody changes its settings.
_LONGEST_PAUSE_IF_REFUSED_SECONDS = 30

# Redis 6 does not know these commands, and a user may be denied them. Its error names them.
_SHARDED_COMMAND = re.compile(r"\bs(un)?subscribe\b", re.IGNORECASE)


class _Subscriber:
    """The subscriptions at one node, for as long as one connection lasts.

    On a cluster, changes are published within their shard, but deletions go to every node, as do
    all changes where SPUBLISH is refused. So each channel is subscribed to in both ways there.
    """

    def __init__(self, sharded: bool) -> None:
        self.sharded = sharded
        self.channels: set[str] = set()
        self._changed: asyncio.Queue[str] = asyncio.Queue()

    def add(self, channel: str) -> None:
        self.channels.add(channel)
        self._changed.put_nowait(channel)

    def remove(self, channel: str) -> None:
        if channel in self.channels:
            self.channels.remove(channel)
            self._changed.put_nowait(channel)

    async def send_changes(self, pubsub: PubSub) -> None:
        while True:
            wanted = (channel := await self._changed.get()) in self.channels
            await (pubsub.subscribe if wanted else pubsub.unsubscribe)(channel)
            if self.sharded:
                await (pubsub.ssubscribe if wanted else pubsub.sunsubscribe)(channel)

    async def next_message(self, pubsub: PubSub) -> Any:
        while True:
            try:
                return await pubsub.get_message(timeout=None)
            except (AskError, ClusterDownError):
                pass  # These include MOVED. The channel stays unconfirmed, and is tried again.
            except ResponseError as error:
                if not _SHARDED_COMMAND.search(str(error)):
                    raise
                self.sharded = False


async def _keep_pinging(pubsub: PubSub) -> None:
    while True:
        await pubsub.ping()
        await asyncio.sleep(_PING_SECONDS)


class RedisFeed:
    """One rule mends every fault: a subscription that stays unconfirmed is made again."""

    def __init__(
        self, clients: RedisClients, channel_prefix: str, on_fault: Callable[[Exception], None]
    ) -> None:
        self._clients, self._prefix, self._on_fault = clients, channel_prefix, on_fault
        self._listeners: dict[str, Listener] = {}
        self._subscribers: dict[Node, _Subscriber] = {}
        self._unconfirmed: set[str] = set()
        self._longest_pause = _LONGEST_PAUSE_SECONDS
        self._is_retrying = False
        self._tasks: set[asyncio.Task[None]] = set()

    def listen(self, code: str, listener: Listener) -> None:
        self._listeners[self._prefix + code] = listener
        self._subscribe(self._prefix + code)
        self._expect_confirmation(self._prefix + code)

    def unlisten(self, code: str) -> None:
        self._listeners.pop(self._prefix + code, None)
        self._unconfirmed.discard(self._prefix + code)
        for subscriber in self._subscribers.values():
            subscriber.remove(self._prefix + code)

    async def close(self) -> None:
        self._listeners.clear()
        await background.cancel([*self._tasks])

    def _keep(self, task: asyncio.Task[None]) -> None:
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _subscribe(self, channel: str) -> None:
        node = self._clients.node_of(channel)
        if node and node not in self._subscribers:
            self._subscribers[node] = _Subscriber(sharded=bool(self._clients.cluster))
            self._keep(background.start(self._serve(node)))
        for place, subscriber in self._subscribers.items():
            (subscriber.add if place == node else subscriber.remove)(channel)

    def _expect_confirmation(self, channel: str) -> None:
        if channel in self._listeners:
            self._unconfirmed.add(channel)
            if not self._is_retrying:
                self._is_retrying = True
                self._keep(background.start(self._retry_unconfirmed()))

    async def _retry_unconfirmed(self) -> None:
        pause = _FIRST_PAUSE_SECONDS
        while waiting := self._unconfirmed.copy():
            await asyncio.sleep(random.uniform(pause / 2, pause))
            if waiting.isdisjoint(self._unconfirmed):
                pause = _FIRST_PAUSE_SECONDS
                continue
            pause = min(2 * pause, self._longest_pause)
            try:
                async with asyncio.timeout(_REPLY_SECONDS):
                    await self._clients.locate_keys()
            except Exception as error:
                self._note_fault(error)
            for channel in waiting & self._unconfirmed:
                self._subscribe(channel)
        self._is_retrying = False

    async def _serve(self, node: Node) -> None:
        subscriber = self._subscribers[node]
        try:
            async with self._clients.new_client(node) as client, client.pubsub() as pubsub:
                await self._listen(subscriber, pubsub)
        except Exception as error:
            self._note_fault(error)
        for channel in self._subscribers.pop(node).channels:
            self._expect_confirmation(channel)

    async def _listen(self, subscriber: _Subscriber, pubsub: PubSub) -> None:
        """Until the connection fails. If sending fails it is broken, which reading notices too."""
        loop = asyncio.get_running_loop()
        async with asyncio.timeout(_REPLY_SECONDS) as silence:
            await pubsub.connect()  # type: ignore[no-untyped-call]
            works = subscriber.send_changes(pubsub), _keep_pinging(pubsub)
            sending = [*map(asyncio.create_task, works)]
            try:
                while message := await subscriber.next_message(pubsub):
                    if message["type"] == "pong":
                        silence.reschedule(loop.time() + _PING_SECONDS + _REPLY_SECONDS)
                    self._hear(subscriber, message)
            finally:
                for task in sending:
                    task.cancel()
                await asyncio.gather(*sending, return_exceptions=True)

    def _hear(self, subscriber: _Subscriber, message: dict[str, Any]) -> None:
        kind, channel = message["type"], (message["channel"] or b"").decode()
        if channel not in subscriber.channels:
            return
        code, listener = channel.removeprefix(self._prefix), self._listeners[channel]
        if kind in ("message", "smessage"):
            listener(code, int(message["data"]) if message["data"].isdigit() else None)
        elif kind == ("ssubscribe" if subscriber.sharded else "subscribe"):
            self._unconfirmed.discard(channel)
            self._longest_pause = _LONGEST_PAUSE_SECONDS
            listener(code, None)  # Whatever was published before now was missed.
        elif kind == "sunsubscribe":
            self._expect_confirmation(channel)  # A node ends these when their slot leaves it.

    def _note_fault(self, error: Exception) -> None:
        if isinstance(error, ResponseError | AuthenticationError):
            self._longest_pause = _LONGEST_PAUSE_IF_REFUSED_SECONDS
        self._on_fault(error)
