"""Taking in new connections while the process is busy.

uvloop accepts one connection in each of its turns. The others would wait unseen in the kernel,
those of /healthz too. So a busy process accepts them itself, and can then refuse a request without
the cost of setting up a transport and a protocol for it.
"""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import httptools
import uvloop

from parlour_server import background
from parlour_server.serve.http_protocol import HttpProtocol
from parlour_server.serve.overload import RequestQueue

# A flood of connections must leave time for the requests that were let in.
_MOST_AT_ONCE = 256
# A longer request takes the usual way in.
_PEEK_BYTES = 8192
_PEEK = socket.MSG_PEEK | socket.MSG_DONTWAIT


class Loop(uvloop.Loop):
    """Uvicorn shows its listening sockets to nobody but the event loop."""

    async def create_server(self, protocol_factory: Any, *details: Any, **more: Any) -> Any:
        server = await super().create_server(protocol_factory, *details, **more)
        queue = HttpProtocol.queue
        queue.accept_waiting = Door(server, protocol_factory, queue).accept_waiting
        return server


class Door:
    def __init__(
        self, server: Any, make_protocol: Callable[[], asyncio.Protocol], queue: RequestQueue
    ) -> None:
        self._server, self._make_protocol, self._queue = server, make_protocol, queue
        self._entering: set[asyncio.Task[None]] = set()

    def accept_waiting(self) -> None:
        for listening in self._server.sockets or ():
            # Either none is left, or the loop will meet the same fault and deal with it.
            with suppress(OSError), listening.dup() as listener:
                for _ in range(_MOST_AT_ONCE):
                    connection, _ = listener.accept()
                    if self._queue.is_refusing and _refuse(connection, self._queue):
                        connection.close()
                    else:
                        self._entering.add(task := background.start(self._let_in(connection)))
                        task.add_done_callback(self._entering.discard)

    async def _let_in(self, connection: socket.socket) -> None:
        try:
            await asyncio.get_running_loop().connect_accepted_socket(
                self._make_protocol, connection
            )
        except OSError:
            connection.close()  # The client has gone.


def _refuse(connection: socket.socket, queue: RequestQueue) -> bool:
    """Answer 503 if the request would wait too long, and has arrived whole.

    Bytes that came after the socket was closed would reset it, and the answer could be lost.
    """
    request = _Request()
    parser = httptools.HttpRequestParser(request)
    try:
        parser.feed_data(sent := connection.recv(_PEEK_BYTES, _PEEK))
    except (OSError, httptools.HttpParserError, httptools.HttpParserUpgrade):
        return False
    if not (request.is_whole and request.count == 1):
        return False
    refusal = queue.refusal(parser.get_method(), request.url, request.headers, closing=True)
    if refusal:
        with suppress(OSError):  # The client has gone.
            connection.recv(len(sent))
            connection.send(refusal, socket.MSG_DONTWAIT)
    return bool(refusal)


class _Request:
    """What the parser finds in a connection's first bytes."""

    def __init__(self) -> None:
        self.url, self.count, self.is_whole = b"", 0, False
        self.headers: list[tuple[bytes, bytes]] = []

    def on_message_begin(self) -> None:
        self.count += 1

    def on_url(self, url: bytes) -> None:
        self.url += url

    def on_header(self, name: bytes, value: bytes) -> None:
        self.headers.append((name.lower(), value))

    def on_message_complete(self) -> None:
        self.is_whole = True
