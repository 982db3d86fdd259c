"""Sending commands to one Redis, or to Sentinel's master, on redis-py's connections.

`Redis.execute_command` checks a connection and reports on it for every command, which adds about a
tenth to the CPU of a move. So connections are taken from its pool once, and reused here.
"""

import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

import hiredis
from redis.asyncio import ConnectionPool
from redis.exceptions import ConnectionError as RedisConnectionError
from redis.exceptions import ReadOnlyError, ResponseError

Word = str | bytes | int
Command = tuple[Word, ...]
_pack: Callable[[Any], bytes] = hiredis.pack_command


class ConnectionBroken(RedisConnectionError):
    """A connection was open, and then failed."""


class Connections:
    def __init__(self, pool: ConnectionPool) -> None:
        self._pool: Any = pool
        # Each with the time of its last use. The last is used first, so that spare ones grow old.
        self._idle: deque[tuple[Any, float]] = deque()
        # Sentinel's pool disowns the connections to a master that has been replaced.
        self._is_current = getattr(pool, "owns_connection", lambda connection: True)

    async def send(self, commands: Sequence[Command], node: object = None) -> list[Any]:
        """One round trip. Retry once if the connection was closed, or led to a former master."""
        while self._idle and not self._is_current(self._idle[-1][0]):
            await self._discard(self._idle.pop()[0])
        try:
            return await self._exchange(commands, self._idle.pop()[0] if self._idle else None)
        except (ConnectionBroken, ReadOnlyError):
            await self.close_idle()
            return await self._exchange(commands, None)

    async def close_idle(self, for_seconds: float = 0) -> None:
        while self._idle and time.monotonic() - self._idle[0][1] >= for_seconds:
            await self._discard(self._idle.popleft()[0])

    async def close(self) -> None:
        await self._pool.aclose()

    async def _exchange(self, commands: Sequence[Command], idle: Any) -> list[Any]:
        connection = idle or await self._pool.get_connection()
        try:
            await connection.send_packed_command(b"".join(map(_pack, commands)), check_health=False)
            replies = [await connection.read_response() for _ in commands]
        except BaseException as error:
            if isinstance(error, ResponseError) and len(commands) == 1:
                self._idle.append((connection, time.monotonic()))
            else:
                await self._discard(connection)  # Replies may still be on their way.
            if type(error) is RedisConnectionError:
                raise ConnectionBroken(error) from None
            raise
        self._idle.append((connection, time.monotonic()))
        return replies

    async def _discard(self, connection: Any) -> None:
        await connection.disconnect(nowait=True)
        await self._pool.release(connection)
