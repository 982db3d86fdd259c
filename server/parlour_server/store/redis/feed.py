"""Hearing of changes to game sessions in Redis."""

from redis.asyncio import Redis

from parlour_server.store.protocol import Listener
from parlour_server.store.redis.clients import RedisClients
from parlour_server.store.redis.sharding import ShardedSubscriptions
from parlour_server.store.redis.subscriber import OnFault, Subscriber


class RedisFeed:
    """One connection for ordinary publications and, on a cluster, more for sharded ones."""

    def __init__(self, clients: RedisClients, channel_prefix: str, on_fault: OnFault) -> None:
        self._clients, self._prefix, self._on_fault = clients, channel_prefix, on_fault
        self._listeners: dict[str, Listener] = {}
        self._ordinary = Subscriber(self._connect, self._report, on_fault)
        self._sharded: ShardedSubscriptions | None = None

    def listen(self, code: str, listener: Listener) -> None:
        self._listeners[code] = listener
        self._ordinary.add(self._prefix + code)
        if self._sharded:
            self._sharded.add(self._prefix + code)

    def unlisten(self, code: str) -> None:
        self._listeners.pop(code, None)
        self._ordinary.remove(self._prefix + code)
        if self._sharded:
            self._sharded.remove(self._prefix + code)

    async def close(self) -> None:
        await self._ordinary.close()
        if self._sharded:
            await self._sharded.close()

    async def _connect(self) -> Redis:
        client = await self._clients.subscriber()
        # Only the first contact tells whether this Redis is a cluster.
        if self._clients.cluster and not self._sharded:
            self._sharded = ShardedSubscriptions(
                self._clients, self._report, self._on_fault, self._ask_for_ordinary
            )
            for code in self._listeners:
                self._sharded.add(self._prefix + code)
        return client

    def _ask_for_ordinary(self) -> None:
        self._ordinary.add(self._prefix)

    def _report(self, channel: str, message: bytes) -> None:
        code = channel.removeprefix(self._prefix)
        if listener := self._listeners.get(code):
            listener(code, int(message) if message.isdigit() else None)
