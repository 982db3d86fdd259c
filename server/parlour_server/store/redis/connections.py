"""Sending commands straight over redis-py's connections, for any Redis but a cluster.

redis-py's client takes a connection from the pool, checks it and reports on it for every
command, which costs several times what the command does.
"""

from collections.abc import Callable, Sequence
from typing import Any

import hiredis
from redis.asyncio import ConnectionPool
from redis.exceptions import ConnectionError as RedisConnectionError
from redis.exceptions import ResponseError

Word = str | bytes | int
Command = tuple[Word, ...]
pack: Callable[[Any], bytes] = hiredis.pack_command


class DirectConnections:
    def __init__(self, pool: ConnectionPool) -> None:
        self._pool: Any = pool
        self._idle: list[Any] = []
        # Sentinel's pool disowns the connections to a master that has been replaced.
        self._is_current = getattr(pool, "owns_connection", lambda connection: True)

    async def send(self, commands: Sequence[Command]) -> list[Any]:
        """Send the commands in one round trip. Retry once, in case the connection was stale."""
        packed = b"".join(map(pack, commands))
        try:
            return await self._exchange(packed, len(commands))
        except RedisConnectionError:
            await self.drop_idle()
            return await self._exchange(packed, len(commands))

    async def drop_idle(self) -> None:
        while self._idle:
            await self._discard(self._idle.pop())

    async def _exchange(self, packed: bytes, count: int) -> list[Any]:
        while self._idle and not self._is_current(self._idle[-1]):
            await self._discard(self._idle.pop())
        connection = self._idle.pop() if self._idle else await self._pool.get_connection()
        try:
            await connection.send_packed_command(packed, check_health=False)
            replies = [await connection.read_response() for _ in range(count)]
        except BaseException as error:
            if isinstance(error, ResponseError) and count == 1:
                self._idle.append(connection)
            else:
                await self._discard(connection)  # Replies may still be on their way.
            raise
        self._idle.append(connection)
        return replies

    async def _discard(self, connection: Any) -> None:
        await connection.disconnect(nowait=True)
        await self._pool.release(connection)
