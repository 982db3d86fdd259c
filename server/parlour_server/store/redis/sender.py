"""The way that every command takes to Redis: the queue, the timeout, and what an error means."""

import asyncio
import re
import time
from collections.abc import Sequence
from typing import Any

from redis.exceptions import NoScriptError, OutOfMemoryError, ReadOnlyError
from redis.exceptions import TimeoutError as RedisTimeoutError

from parlour_server.store.faults import FaultLog
from parlour_server.store.protocol import (
    Measure,
    StoredValueDamaged,
    StoreMisconfigured,
    StoreRefusesWrites,
    StoreUnavailable,
)
from parlour_server.store.redis.clients import RedisClients
from parlour_server.store.redis.cluster import Node
from parlour_server.store.redis.connections import Command, ConnectionBroken

_TIMEOUT_SECONDS = 2.5
# How long a command may wait for a connection while Redis is answering others.
_QUEUE_SECONDS = 10
_RETRY_SECONDS = 0.05
_SMALLER_SECONDS = 0.5

# Matched by text: redis-py has no class for some, and Redis 6 wraps them all inside a script.
_WRITE_REFUSAL = re.compile(r"\b(OOM|READONLY|MISCONF|NOREPLICAS|EVICTS)\b")
# A Redis at its `maxclients` says so only without TLS. Otherwise it just drops the connection.
_NO_ROOM = re.compile(r"max number of clients|closed by server|ConnectionReset|BrokenPipe")
_WRONG_SETTING = re.compile(
    r"^(Authentication\w*|NoPermission)Error|DB index is out of range|certificate verify failed"
    r"|user executing the script can't|ACL failure in script|unknown command .EVAL"
    r"|Unknown Redis command called from"
)


class Sender:
    def __init__(self, clients: RedisClients, faults: FaultLog, measure: Measure) -> None:
        self._clients, self._faults, self._measure = clients, faults, measure
        # redis-py's pools raise when they are full, instead of queueing.
        self._free_connections = asyncio.Semaphore(clients.connections)
        self._timed_out_at = 0.0
        # Calls that are waiting for a connection.
        self.queued = 0

    async def send(self, commands: Sequence[Command], node: Node | None = None) -> list[Any]:
        """A command may be sent twice, so every write must be safe to repeat.

        `node` is for a command with no key, which a cluster could not route.
        Raises `StoreUnavailable`, or `NoScriptError` for a script that Redis has yet to load.
        """
        began = time.monotonic()
        with self._measure():
            while True:
                await self._wait_for_connection()
                has_room = True
                try:
                    async with asyncio.timeout(_TIMEOUT_SECONDS):
                        return await (await self._clients.pool()).send(commands, node)
                except NoScriptError:
                    raise
                # When a connection breaks, redis-py can raise other exceptions than its own.
                except Exception as error:
                    has_room = not _is_turned_away(error)
                    if has_room or time.monotonic() - began > _TIMEOUT_SECONDS:
                        raise await self._recover_from(error, has_room) from None
                finally:
                    if has_room:
                        self._free_connections.release()
                    else:  # The pool stays smaller for a while, and commands queue.
                        self._clients.note_no_room()
                        loop = asyncio.get_running_loop()
                        loop.call_later(_SMALLER_SECONDS, self._free_connections.release)
                await asyncio.sleep(_RETRY_SECONDS)

    async def _wait_for_connection(self) -> None:
        """A burst of commands may queue for a while, but not behind a Redis that is silent."""
        began = time.monotonic()
        self.queued += 1
        try:
            await self._free_connections.acquire()
        finally:
            self.queued -= 1
        if self._timed_out_at > began or time.monotonic() - began > _QUEUE_SECONDS:
            self._free_connections.release()
            raise StoreUnavailable("No connection to Redis came free in time.")

    async def _recover_from(self, error: Exception, has_room: bool) -> StoreUnavailable:
        """Logs the error, and gives the exception for the caller."""
        fault = self._clients.url.describe(error)
        self._faults.tell(fault)
        if isinstance(error, TimeoutError | RedisTimeoutError) or not has_room:
            self._timed_out_at = time.monotonic()
        if isinstance(error, TimeoutError | ReadOnlyError) or "READONLY" in fault:
            # The idle connections lead to the same dead server or former master.
            await self._clients.close_idle()
        if isinstance(error, OutOfMemoryError | ReadOnlyError) or _WRITE_REFUSAL.search(fault):
            return StoreRefusesWrites(fault)
        if "WRONGTYPE" in fault:
            return StoredValueDamaged(fault)
        return (StoreMisconfigured if _WRONG_SETTING.search(fault) else StoreUnavailable)(fault)


def _is_turned_away(error: Exception) -> bool:
    text = f"{error} {error.__context__!r}"
    return not isinstance(error, ConnectionBroken) and bool(_NO_ROOM.search(text))
