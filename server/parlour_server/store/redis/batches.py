"""The commands of one turn of the event loop share a round trip to Redis."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from copy import copy
from typing import Any

from parlour_server import background
from parlour_server.store.protocol import StoreUnavailable
from parlour_server.store.redis.connections import Command

# Gives a reply or an error for each command. It raises only if all have failed.
Exchange = Callable[[Sequence[Command]], Awaitable[list[Any]]]
# A larger burst is split, so that the first replies do not wait for the last.
_MOST_COMMANDS = 32

_Batch = dict[asyncio.Future[Any], Command]


class Batcher:
    def __init__(self, exchange: Exchange) -> None:
        self._exchange = exchange
        self._open: _Batch | None = None
        self._sending: set[asyncio.Task[None]] = set()

    def send(self, command: Command) -> asyncio.Future[Any]:
        """Gives the reply, or the error as a value."""
        if self._open is None or len(self._open) == _MOST_COMMANDS:
            self._open = {}
            self._sending.add(task := background.start(self._send(self._open)))
            task.add_done_callback(self._sending.discard)
        self._open[reply := asyncio.get_running_loop().create_future()] = command
        return reply

    async def close(self) -> None:
        for task in (tasks := [*self._sending]):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _send(self, batch: _Batch) -> None:
        if self._open is batch:
            self._open = None
        replies: list[Any] = [StoreUnavailable("The store is closing.")] * len(batch)
        try:
            replies = await self._exchange([*batch.values()])
        except StoreUnavailable as error:
            # An exception for each caller, since each adds its own traceback.
            replies = [copy(error) for _ in batch]
        finally:
            for future, reply in zip(batch, replies, strict=True):
                if not future.done():
                    future.set_result(reply)
