"""Connecting to one Redis, to Sentinel's master or to a cluster."""

import asyncio
import random
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from redis.asyncio import Redis, RedisCluster, Sentinel
from redis.asyncio.cluster import ClusterNode
from redis.asyncio.retry import Retry
from redis.backoff import ConstantBackoff, NoBackoff
from redis.exceptions import RedisClusterException, RedisError, ResponseError

from parlour_server import background
from parlour_server.store.redis.connections import Command, DirectConnections
from parlour_server.store.redis.pipeline import Pipeline
from parlour_server.store.redis.url import RedisUrl

_CONNECT_SECONDS = 2
# Shorter than the store's timeout, as redis-py looks for a new master only after its own.
_CLUSTER_REPLY_SECONDS = 2
_SENTINEL_REPLY_SECONDS = 0.5
_MASTER_CHECK_SECONDS = 0.5

Client = Redis | RedisCluster
Node = tuple[str, int]


class _Cluster(RedisCluster):
    def get_node(
        self, host: str | None = None, port: int | None = None, node_name: str | None = None
    ) -> ClusterNode | None:
        """Add an unknown node: redis-py does not list one that is receiving its first slot."""
        node = super().get_node(host, port, node_name)
        if node is None and host and port:
            node = ClusterNode(host, port, "primary", **self.connection_kwargs)
            self.nodes_manager.set_nodes(self.nodes_manager.nodes_cache, {node.name: node})
        return node


class RedisClients:
    def __init__(self, url: RedisUrl, connections: int) -> None:
        self._url = url
        self._options: dict[str, Any] = {
            # RESP2, because with RESP3 a stale pooled connection fails a request.
            "protocol": 2,
            "socket_connect_timeout": _CONNECT_SECONDS,
            # Callers set their own timeout. On Python 3.11, redis-py's can swallow a cancellation.
            "socket_timeout": None,
            # The store limits its own commands. The spare connections are for a cluster's upkeep.
            "max_connections": connections + 2,
            **url.options,
            **url.tls,
        }
        self._client: Client | None = None
        self.cluster: RedisCluster | None = None
        self._direct: DirectConnections | None = None
        # None on a cluster, and until the first contact.
        self.pipeline: Pipeline | None = None
        self._connecting = asyncio.Lock()
        self._sentinel = self._new_sentinel() if url.master else None
        self._master_check: asyncio.Task[None] | None = None

    async def send(self, commands: Sequence[Command], node: Node | None = None) -> list[Any]:
        """A command may be sent twice, so every write must be safe to repeat.

        `node` is for a command with no key, which a cluster could not route.
        """
        client: Any = self._client or await self._shared()
        if self._direct:
            return await self._direct.send(commands)
        if node:
            return [await client.get_node(*node).execute_command(*each) for each in commands]
        if len(commands) == 1:
            return [await client.execute_command(*commands[0])]
        pipeline = client.pipeline()
        for command in commands:
            pipeline.execute_command(*command)
        return list(await pipeline.execute())

    async def _shared(self) -> Client:
        if self._client is None:
            async with self._connecting:
                if self._client is None:
                    self._client = await self._connect()
        return self._client

    async def subscriber(self, node: Node | None = None) -> Redis:
        """A new client for pub/sub. A cluster passes each ordinary publication to every node."""
        await self._shared()
        known = [_address(each) for each in self.cluster.get_nodes()] if self.cluster else []
        return self._new_client(node or random.choice(known or self._url.nodes))

    def masters(self) -> list[Node]:
        return sorted(map(_address, self.cluster.get_primaries())) if self.cluster else []

    def master_of(self, key: str) -> Node | None:
        with suppress(RedisClusterException):
            if self.cluster and (node := self.cluster.get_node_from_key(key)):
                return _address(node)
        return None

    async def learn_slots_again(self) -> None:
        assert self.cluster
        with suppress(RedisError, RedisClusterException, OSError):
            await self.cluster.nodes_manager.initialize()

    async def ask_every_node(self, *command: str) -> list[Any]:
        """Each node's reply, or its error."""
        nodes = self.cluster.get_nodes() if self.cluster else []
        asking = (node.execute_command(*command) for node in nodes)
        return await asyncio.gather(*asking, return_exceptions=True)

    async def drop_idle_connections(self) -> None:
        if self.pipeline:
            self.pipeline.retire()
        with suppress(RedisError, OSError):
            if self.cluster:
                for node in self.cluster.get_nodes():
                    await node.disconnect_free_connections()
            elif self._direct:
                await self._direct.drop_idle()

    async def close(self) -> None:
        if self.pipeline:
            await self.pipeline.close()
        if check := self._master_check:
            self._master_check = None
            check.cancel()
            await asyncio.wait([check])
        for client in (self._client, *(self._sentinel.sentinels if self._sentinel else ())):
            if client:
                with suppress(RedisError, OSError):
                    await client.aclose()

    async def _connect(self) -> Client:
        if self._url.topology == "cluster" or await self._is_cluster_node():
            options = self._options.copy()
            options["socket_timeout"] = _CLUSTER_REPLY_SECONDS
            self.cluster = _Cluster(
                startup_nodes=[ClusterNode(*node) for node in self._url.nodes],
                # Keep the URL's hosts: their names still work if all the nodes' addresses change.
                dynamic_startup_nodes=False,
                retry=Retry(ConstantBackoff(0.05), 3),
                **options,
            )
            return self.cluster
        client = self._new_client(self._url.nodes[0])
        self._direct = DirectConnections(client.connection_pool)
        self.pipeline = Pipeline(client.connection_pool)
        if self._sentinel:
            self._master_check = background.start(self._follow_master(client.connection_pool))
        return client

    async def _is_cluster_node(self) -> bool:
        if self._sentinel or self._url.socket_path:
            return False
        async with self._new_client(self._url.nodes[0]) as client:
            try:
                return bool((await client.info("cluster")).get("cluster_enabled"))
            except ResponseError:
                await client.ping()  # INFO may be forbidden, or this Redis may refuse everything.
                return False

    def _new_client(self, node: Node) -> Redis:
        options = self._options.copy()
        options["retry"] = Retry(NoBackoff(), 0)
        if self._sentinel:
            master: Redis = self._sentinel.master_for(self._url.master, **options)
            return master
        host, port = node
        return Redis(
            host=host, port=port, unix_socket_path=self._url.socket_path or None, **options
        )

    def _new_sentinel(self) -> Sentinel:
        limits = dict.fromkeys(
            ("socket_timeout", "socket_connect_timeout"), _SENTINEL_REPLY_SECONDS
        )
        options = {"protocol": 2, **limits, **self._url.tls, **self._url.sentinel_login}
        return Sentinel(self._url.nodes, sentinel_kwargs=options)

    async def _follow_master(self, pool: Any) -> None:
        """Keep asking Sentinel, as a replaced master still takes writes, and loses them."""
        while self._master_check:
            with suppress(RedisError, OSError):
                await pool.get_master_address()
            await asyncio.sleep(_MASTER_CHECK_SECONDS)


def _address(node: ClusterNode) -> Node:
    return node.host, int(node.port)
