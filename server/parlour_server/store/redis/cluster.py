"""Sending commands to a cluster, through redis-py's client, which follows slots as they move.

Only this file uses an undocumented part of redis-py, `nodes_manager`. The client has no public way
to learn the slots again, and fails a command whose slot is moving to a node that had none before.
"""

import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from redis.asyncio import RedisCluster
from redis.asyncio.cluster import ClusterNode
from redis.asyncio.retry import Retry
from redis.backoff import ConstantBackoff
from redis.exceptions import RedisClusterException, RedisError

from parlour_server.store.redis.connections import Command

# Shorter than the store's timeout, as redis-py looks for a new master only after its own.
_REPLY_SECONDS = 2

Node = tuple[str, int]


class _Client(RedisCluster):
    def get_node(
        self, host: str | None = None, port: int | None = None, node_name: str | None = None
    ) -> ClusterNode | None:
        """Add an unknown node: redis-py does not list one that is receiving its first slot."""
        node = super().get_node(host, port, node_name)
        if node is None and host and port:
            node = ClusterNode(host, port, "primary", **self.connection_kwargs)
            self.nodes_manager.set_nodes(self.nodes_manager.nodes_cache, {node.name: node})
        return node


class Cluster:
    def __init__(self, nodes: Sequence[Node], options: dict[str, Any]) -> None:
        self._used_at = 0.0
        options = {**options, "socket_timeout": _REPLY_SECONDS}
        self._client: Any = _Client(
            startup_nodes=[ClusterNode(*node) for node in nodes],
            # Keep the URL's hosts: their names still work if all the nodes' addresses change.
            dynamic_startup_nodes=False,
            retry=Retry(ConstantBackoff(0.05), 3),
            **options,
        )

    async def send(self, commands: Sequence[Command], node: Node | None = None) -> list[Any]:
        """Each command goes to its key's master, unless `node` is given."""
        self._used_at = time.monotonic()
        if node or len(commands) == 1:
            target = self._client.get_node(*node) if node else self._client
            return [await target.execute_command(*command) for command in commands]
        pipeline = self._client.pipeline()
        for command in commands:
            pipeline.execute_command(*command)
        return list(await pipeline.execute())

    def masters(self) -> list[Node]:
        return sorted((node.host, int(node.port)) for node in self._client.get_primaries())

    def master_of(self, key: str) -> Node | None:
        with suppress(RedisClusterException):
            node = self._client.get_node_from_key(key)
            return node.host, int(node.port)
        return None

    async def learn_slots_again(self) -> None:
        with suppress(RedisError, RedisClusterException, OSError):
            await self._client.nodes_manager.initialize()

    async def close_idle(self, for_seconds: float = 0) -> None:
        if time.monotonic() - self._used_at >= for_seconds:
            for node in self._client.get_nodes():
                await node.disconnect_free_connections()

    async def close(self) -> None:
        await self._client.aclose()
