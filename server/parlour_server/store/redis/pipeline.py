"""One connection that a process's scripts share, for any Redis but a cluster.

Nobody waits for the connection, and the commands of one turn of the event loop leave in one write.
"""

import asyncio
from collections import deque
from contextvars import Context
from copy import copy
from typing import Any

from redis.asyncio import ConnectionPool
from redis.exceptions import ConnectionError as RedisConnectionError
from redis.exceptions import ReadOnlyError

from parlour_server import background
from parlour_server.store.redis.connections import Command, pack
from parlour_server.store.redis.replies import read_replies, transport_of

# A retired connection is closed after this long. It must be more than the store's TIMEOUT_SECONDS,
# so that all its callers have given up by then.
_RETIRED_SECONDS = 3


class Pipeline:
    def __init__(self, pool: ConnectionPool) -> None:
        self._pool = pool
        self._current: _Connection | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def unanswered(self) -> int:
        return len(self._current.waiting) if self._current else 0

    async def ask(self, command: Command) -> Any:
        """Retry once, in case the connection was stale, or led to a former master."""
        connection = self._connection()
        try:
            return await connection.send(command)
        except (RedisConnectionError, ReadOnlyError):
            connection.retire()
            return await self._connection().send(command)

    def retire(self) -> None:
        """Later commands get a new connection. Those under way may still be answered."""
        if self._current:
            self._current.retire()

    async def close(self) -> None:
        for task in (tasks := [*self._tasks]):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _connection(self) -> "_Connection":
        if self._current is None or not self._current.takes_commands():
            self._current = _Connection(self._pool)
            self._tasks.add(self._current.task)
            self._current.task.add_done_callback(self._tasks.discard)
        return self._current


class _Connection:
    """Commands can be sent at once. They wait here until the connection is open."""

    def __init__(self, pool: Any) -> None:
        self._loop = asyncio.get_running_loop()
        self._connection = pool.make_connection()
        # Sentinel's pool disowns the connections to a master that has been replaced.
        self._is_current = getattr(pool, "owns_connection", None)
        self._transport: asyncio.Transport | None = None
        self._is_retired = False
        self._unsent: list[bytes] = []
        # Redis answers in the order of the commands.
        self.waiting: deque[asyncio.Future[Any]] = deque()
        self.task = background.start(self._serve())
        self.task.add_done_callback(self._fail_waiting)
        self._fault: Exception = RedisConnectionError("The connection was given up.")

    def takes_commands(self) -> bool:
        if self._is_current and self._transport and not self._is_current(self._connection):
            self.retire()
        return not self._is_retired

    def send(self, command: Command) -> asyncio.Future[Any]:
        if self._transport and not self._unsent:
            self._loop.call_soon(self._flush, context=Context())
        self._unsent.append(pack(command))
        self.waiting.append(reply := self._loop.create_future())
        return reply

    def retire(self) -> None:
        if not self._is_retired:
            self._is_retired = True
            self._loop.call_later(_RETIRED_SECONDS if self.waiting else 0, self.task.cancel)

    def _flush(self) -> None:
        unsent, self._unsent = self._unsent, []
        if self._transport and not self._transport.is_closing():
            self._transport.write(b"".join(unsent))

    def _take(self, reply: Any) -> None:
        if not (future := self.waiting.popleft()).done():
            if isinstance(reply, Exception):
                future.set_exception(reply)
            else:
                future.set_result(reply)
        if self._is_retired and not self.waiting:
            self.task.cancel()

    async def _serve(self) -> None:
        try:
            await self._connection.connect()
            self._transport = transport_of(self._connection)
            self._flush()
            await read_replies(self._connection, self._take)
        except Exception as error:
            self._fault = error
        finally:
            self._is_retired = True
            if self._transport:
                self._transport.abort()  # Closing would wait to send to a Redis that may be dead.
            await self._connection.disconnect(nowait=True)

    def _fail_waiting(self, _: object) -> None:
        self._is_retired = True
        while self.waiting:
            # An exception for each caller, since each adds its own traceback.
            self._take(copy(self._fault))
