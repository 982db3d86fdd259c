"""Whether a Redis would keep what it is given, as its own settings say."""

import asyncio
from contextlib import suppress
from typing import Any, NamedTuple

from redis.exceptions import ResponseError

from parlour_server.store.redis.clients import RedisClients
from parlour_server.store.redis.cluster import Node

EVICTS = (
    "Redis would evict running games when it is full. Set its maxmemory-policy to noeviction, "
    "or accept that loss with --allow-eviction."
)
_SECONDS = 2
# The values of `appendfsync`, from the least safe. With "off" there is no append-only file.
_SYNCING = ("off", "no", "everysec", "unknown", "always")


class Survey(NamedTuple):
    """On a cluster, each field is that of the worst master that answered."""

    evicts: bool
    appendfsync: str
    # The share of `maxmemory` that is in use; 0 if there is none.
    fullness: float


async def survey(clients: RedisClients) -> Survey | None:
    """None if Redis does not answer, or forbids INFO.

    It bypasses `Sender`, which would log a forbidden command as a fault.
    """
    found: list[Survey] = []

    async def ask(node: Node) -> None:
        found.append(await _survey_master(clients, node))

    with suppress(Exception):  # When a connection breaks, redis-py can raise anything.
        async with asyncio.timeout(_SECONDS):
            await asyncio.gather(*map(ask, await clients.masters()), return_exceptions=True)
    if not found:
        return None
    evicts, syncing, fullness = zip(*found, strict=True)
    return Survey(any(evicts), min(syncing, key=_SYNCING.index), max(fullness))


async def _survey_master(clients: RedisClients, node: Node) -> Survey:
    async with clients.new_client(node) as client:
        info: dict[str, Any] = await client.info()
        syncing = "off" if info.get("aof_enabled") == 0 else "unknown"
        if info.get("aof_enabled"):
            with suppress(ResponseError):  # Managed services often forbid CONFIG.
                syncing = (await client.config_get("appendfsync")).get("appendfsync") or syncing
    # A service that hides its `maxmemory` still has one.
    most, policy = info.get("maxmemory"), info.get("maxmemory_policy", "noeviction")
    fullness = info["used_memory"] / most if most else 0
    return Survey(most != 0 and policy != "noeviction", syncing, fullness)
