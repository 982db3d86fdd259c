"""Connecting to one Redis, to Sentinel's master or to a cluster."""

import asyncio
import time
from contextlib import suppress
from typing import Any

from redis.asyncio import Redis, Sentinel
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError, ResponseError

from parlour_server import background
from parlour_server.store.redis.cluster import Cluster, Node
from parlour_server.store.redis.connections import Connections
from parlour_server.store.redis.url import RedisUrl

_CONNECT_SECONDS = 2
_SENTINEL_SECONDS = 0.5
_MASTER_CHECK_SECONDS = 0.5
_IDLE_SECONDS = 20
# For a while after Redis had no room, idle connections go sooner: another process may need them.
_CROWDED_IDLE_SECONDS = 0.5


class RedisClients:
    """A plain URL may lead to a cluster, which only the first contact shows."""

    def __init__(self, url: RedisUrl, connections: int) -> None:
        self.url, self.connections = url, connections
        self._options: dict[str, Any] = {
            # RESP2, because with RESP3 a stale pooled connection fails a request.
            "protocol": 2,
            "socket_connect_timeout": _CONNECT_SECONDS,
            # Callers set their own timeout. On Python 3.11, redis-py's can swallow a cancellation.
            "socket_timeout": None,
            # `Sender` limits the commands. The spare two are for learning a cluster's slots.
            "max_connections": connections + 2,
            **url.options,
            **url.tls,
        }
        self._pool: Connections | Cluster | None = None
        self._connecting = asyncio.Lock()
        self._sentinel = self._new_sentinel() if url.master else None
        self._master_check: asyncio.Task[None] | None = None
        self._closer: asyncio.Task[None] | None = None
        self._crowded_until = 0.0

    @property
    def cluster(self) -> Cluster | None:
        return self._pool if isinstance(self._pool, Cluster) else None

    async def pool(self) -> Connections | Cluster:
        """The connections that commands share."""
        if self._pool is None:
            async with self._connecting:
                self._pool = self._pool or await self._connect()
                self._closer = self._closer or background.start(self._keep_closing_idle())
        return self._pool

    def node_of(self, key: str) -> Node | None:
        """Where to connect for this key; None if that is not known yet."""
        if self.cluster:
            return self.cluster.master_of(key)
        return self.url.nodes[0] if self._pool else None

    async def locate_keys(self) -> None:
        """Bring `node_of` up to date."""
        if isinstance(pool := await self.pool(), Cluster):
            await pool.learn_slots_again()

    async def masters(self) -> list[Node]:
        await self.locate_keys()
        return self.cluster.masters() if self.cluster else self.url.nodes[:1]

    def new_client(self, node: Node) -> Redis:
        """A client that retries nothing. Under Sentinel it leads to the master, not to `node`."""
        options = self._options.copy()
        options["retry"] = Retry(NoBackoff(), 0, supported_errors=())
        if self._sentinel:
            master: Redis = self._sentinel.master_for(self.url.master, **options)
            return master
        host, port = node
        return Redis(host=host, port=port, unix_socket_path=self.url.socket_path or None, **options)

    def note_no_room(self) -> None:
        self._crowded_until = time.monotonic() + _IDLE_SECONDS

    async def close_idle(self, for_seconds: float = 0) -> None:
        if self._pool:
            with suppress(RedisError, OSError):
                await self._pool.close_idle(for_seconds)

    async def close(self) -> None:
        tasks, self._master_check = [self._master_check, self._closer], None
        await background.cancel(tasks)
        for sentinel in self._sentinel.sentinels if self._sentinel else ():
            with suppress(RedisError, OSError):
                await sentinel.aclose()
        if self._pool:
            with suppress(RedisError, OSError):
                await self._pool.close()

    async def _connect(self) -> Connections | Cluster:
        if self.url.topology == "cluster" or await self._is_cluster_node():
            return Cluster(self.url.nodes, self._options)
        pool = self.new_client(self.url.nodes[0]).connection_pool
        if self._sentinel:
            self._master_check = background.start(self._follow_master(pool))
        return Connections(pool)

    async def _keep_closing_idle(self) -> None:
        while True:
            await asyncio.sleep(_CROWDED_IDLE_SECONDS)
            is_crowded = time.monotonic() < self._crowded_until
            await self.close_idle(_CROWDED_IDLE_SECONDS if is_crowded else _IDLE_SECONDS)

    async def _is_cluster_node(self) -> bool:
        if self._sentinel or self.url.socket_path:
            return False
        async with self.new_client(self.url.nodes[0]) as client:
            try:
                return bool((await client.info("cluster")).get("cluster_enabled"))
            except ResponseError:
                await client.ping()  # INFO may be forbidden, or this Redis may refuse everything.
                return False

    def _new_sentinel(self) -> Sentinel:
        limits = dict.fromkeys(("socket_timeout", "socket_connect_timeout"), _SENTINEL_SECONDS)
        options = {"protocol": 2, **limits, **self.url.tls, **self.url.sentinel_login}
        return Sentinel(self.url.nodes, sentinel_kwargs=options)

    async def _follow_master(self, pool: Any) -> None:
        """Keep asking Sentinel, as a replaced master still takes writes, and loses them."""
        while self._master_check:
            with suppress(RedisError, OSError):
                await pool.get_master_address()
            await asyncio.sleep(_MASTER_CHECK_SECONDS)
