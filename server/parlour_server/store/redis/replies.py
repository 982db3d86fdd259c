"""Reading Redis's replies as they arrive, on a connection that redis-py has opened.

redis-py reads through a stream and a task, which costs a move about a twentieth of its CPU.
"""

import asyncio
from collections.abc import Callable
from typing import Any, NoReturn

import hiredis
from redis.exceptions import ConnectionError as RedisConnectionError
from redis.exceptions import InvalidResponse

_CLOSED = "Connection closed by server."


def transport_of(connection: Any) -> asyncio.Transport:
    transport: asyncio.Transport = connection._writer.transport
    return transport


async def read_replies(connection: Any, on_reply: Callable[[Any], None]) -> NoReturn:
    """Call back with each reply, which may be an error. Raises what ends the connection."""
    transport = transport_of(connection)
    if transport.is_closing() or connection._reader.at_eof():
        raise RedisConnectionError(_CLOSED)
    transport.set_protocol(reader := _Reader(transport, connection._parser.parse_error, on_reply))
    raise await reader.fault


class _Reader(asyncio.Protocol):
    def __init__(
        self,
        transport: asyncio.Transport,
        parse_error: Callable[[str], Exception],
        on_reply: Callable[[Any], None],
    ) -> None:
        self._former, self._on_reply = transport.get_protocol(), on_reply
        self._parser = hiredis.Reader(protocolError=InvalidResponse, replyError=parse_error)
        self.fault: asyncio.Future[Exception] = asyncio.get_running_loop().create_future()

    def data_received(self, data: bytes) -> None:
        try:
            self._parser.feed(data)
            # RESP2 has no booleans, so False can only mean that the reply is not complete.
            while not self.fault.done() and (reply := self._parser.gets()) is not False:
                self._on_reply(reply)
        except Exception as error:
            self._end(error)

    def connection_lost(self, error: Exception | None) -> None:
        self._former.connection_lost(error)  # redis-py waits for this when it closes.
        self._end(RedisConnectionError(str(error or _CLOSED)))

    def _end(self, error: Exception) -> None:
        if not self.fault.done():
            self.fault.set_result(error)
