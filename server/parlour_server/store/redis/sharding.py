"""Sharded pub/sub, which keeps a cluster from passing every publication to every node.

Every process listens for both kinds of publication. One that can hear only the ordinary kind
subscribes to the channel that is the bare prefix, as all processes of release 0.1.0 do. While that
channel has a subscriber on any node, everybody publishes the ordinary way.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from redis.exceptions import NoPermissionError, ResponseError

from parlour_server import background
from parlour_server.store.redis.clients import Node, RedisClients
from parlour_server.store.redis.subscriber import OnFault, OnMessage, Subscriber

_CHECK_SECONDS = 0.25

logger = logging.getLogger(__name__)


class ShardedSubscriptions:
    """A connection to each master that holds one of the channels."""

    def __init__(
        self,
        clients: RedisClients,
        on_message: OnMessage,
        on_fault: OnFault,
        on_refusal: Callable[[], None],
    ) -> None:
        self._clients, self._on_message = clients, on_message
        self._on_fault, self._on_refusal = on_fault, on_refusal
        self._subscribers: dict[Node, Subscriber] = {}
        # Channels whose slot has no known master.
        self._homeless: set[str] = set()
        self._refused = False
        self._following = background.start(self._follow_slots())

    def add(self, channel: str) -> None:
        if self._refused:
            return
        if (node := self._clients.master_of(channel)) is None:
            self._homeless.add(channel)
            return
        if node not in self._subscribers:
            connect = partial(self._clients.subscriber, node)
            self._subscribers[node] = Subscriber(
                connect, self._on_message, self._fail, sharded=True
            )
        self._subscribers[node].add(channel)

    def remove(self, channel: str) -> None:
        self._homeless.discard(channel)
        for subscriber in self._subscribers.values():
            subscriber.remove(channel)

    async def close(self) -> None:
        self._following.cancel()
        await asyncio.wait([self._following])
        for subscriber in self._subscribers.values():
            await subscriber.close()

    def _fail(self, error: BaseException) -> None:
        if not _is_refusal(error):
            self._on_fault(error)
        elif not self._refused:
            self._refused = True
            logger.info("This cluster refuses SSUBSCRIBE, so pub/sub is not sharded.")
            self._on_refusal()

    async def _follow_slots(self) -> None:
        """A subscription that stays unconfirmed has lost its slot or its master."""
        waiting: set[str] = set()
        while self._subscribers or not self._refused:
            await asyncio.sleep(_CHECK_SECONDS)
            if stuck := waiting & self._unconfirmed():
                await self._clients.learn_slots_again()
                for channel in stuck & self._unconfirmed():
                    self.remove(channel)
                    self.add(channel)
                await asyncio.sleep(3 * _CHECK_SECONDS)
            waiting = self._unconfirmed()
            for node, subscriber in list(self._subscribers.items()):
                # Keep a healthy connection open, for the next channel on its node.
                if self._refused or not (subscriber.channels or node in self._clients.masters()):
                    await self._subscribers.pop(node).close()

    def _unconfirmed(self) -> set[str]:
        return self._homeless.union(*(each.unconfirmed for each in self._subscribers.values()))


class ShardedPublishing:
    """Says how to publish, from what the cluster's nodes said a moment ago."""

    def __init__(self, clients: RedisClients, channel_prefix: str) -> None:
        self._clients, self._prefix = clients, channel_prefix
        self._sharded = self._refused = False
        self._recent: set[str] = set()
        self._checking: asyncio.Task[None] | None = None

    def is_wanted_for(self, channel: str) -> bool:
        if self._refused or not self._clients.cluster:
            return False
        self._recent.add(channel)
        self._checking = self._checking or background.start(self._check())
        return self._sharded

    async def close(self) -> None:
        if checking := self._checking:
            checking.cancel()
            await asyncio.wait([checking])

    async def _check(self) -> None:
        while self._recent and not self._refused:
            await asyncio.sleep(2 * _CHECK_SECONDS)
            recent, self._recent = self._recent, set()
            was_sharded, self._sharded = self._sharded, await self._all_hear_sharded()
            if was_sharded and not self._sharded:
                await self._publish_again(recent | self._recent)
        self._checking = None

    async def _all_hear_sharded(self) -> bool:
        """A node that does not answer is left out: its subscribers are cut off too."""
        replies: list[Any] = await self._clients.ask_every_node("PUBSUB", "NUMSUB", self._prefix)
        if any(map(_is_refusal, replies)):
            self._refused = True
            logger.info("This cluster refuses PUBSUB NUMSUB, so pub/sub is not sharded.")
        return not self._refused and not any(r[1] for r in replies if isinstance(r, list))

    async def _publish_again(self, channels: set[str]) -> None:
        """Repeat recent publications, for a process that began to listen since the last check."""
        # A listener that misses this still compares versions every few seconds.
        with suppress(Exception):
            for channel in channels:
                await self._clients.send([("PUBLISH", channel, "")])


def _is_refusal(error: object) -> bool:
    """Redis 6 does not know the command, or the user may not run it."""
    unknown = isinstance(error, ResponseError) and "unknown" in str(error).lower()
    return unknown or isinstance(error, NoPermissionError)
