"""HTTP, event streams and WebSockets by hand, so that the load takes little of the machine."""

import asyncio
import base64
import json
import os
from collections.abc import Callable, Mapping
from typing import Any, Self

Listener = Callable[[bytes], None]


def http_request(method: str, path: str, headers: Mapping[str, str], body: bytes = b"") -> bytes:
    lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    head = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{lines}"
    if body:
        head += f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n"
    return f"{head}\r\n".encode() + body


class Refused(RuntimeError):
    def __init__(self, status: int, body: bytes) -> None:
        super().__init__(f"The server refused: {body!r}")
        self.status = status


class Connection(asyncio.Protocol):
    def __init__(self, listener: Listener | None = None) -> None:
        self.buffer = b""
        self.listener = listener or (lambda message: None)

    async def open(self, port: int) -> Self:
        await asyncio.get_running_loop().create_connection(lambda: self, "127.0.0.1", port)
        return self

    def connection_made(self, transport: Any) -> None:
        self.transport = transport

    def close(self) -> None:
        self.transport.close()


class Http(Connection):
    """One request at a time. A reply that is no success is an error."""

    is_kept_open = True

    def send(self, request: bytes) -> asyncio.Future[bytes]:
        self._reply: asyncio.Future[bytes] = asyncio.Future()
        self.transport.write(request)
        return self._reply

    async def post(self, path: str, body: object, headers: Mapping[str, str] = {}) -> Any:
        request = http_request("POST", path, headers, json.dumps(body).encode())
        return json.loads(await self.send(request))

    def data_received(self, data: bytes) -> None:
        self.buffer += data
        head, ended, body = self.buffer.partition(b"\r\n\r\n")
        if ended and len(body) == int(head.lower().partition(b"content-length:")[2].split()[0]):
            self.buffer, self.is_kept_open = b"", b"connection: close" not in head
            if self._reply.cancelled():
                return
            if head.startswith(b"HTTP/1.1 2"):
                self._reply.set_result(body)
            else:
                self._reply.set_exception(Refused(int(head[9:12]), body))


class EventStream(Connection):
    """Gives its listener each view or patch. Parlour never splits an event between chunks."""

    def data_received(self, data: bytes) -> None:
        *events, self.buffer = (self.buffer + data).split(b"\n\n")
        for event in events:
            head, _, view = event.partition(b"\ndata: ")
            if b"event: view" in head or b"event: patch" in head:
                self.listener(view)


class SocketIo(Connection):
    """Socket.IO over a WebSocket. Gives its listener each packet, and answers pings."""

    def connection_made(self, transport: Any) -> None:
        self.transport, self._upgraded = transport, False
        headers = {
            "Connection": "Upgrade",
            "Upgrade": "websocket",
            "Sec-WebSocket-Version": "13",
            "Sec-WebSocket-Key": base64.b64encode(os.urandom(16)).decode(),
        }
        transport.write(http_request("GET", "/socket.io/?EIO=4&transport=websocket", headers))

    def send(self, packet: bytes) -> None:
        size = len(packet)
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        # A mask of zeros leaves the payload as it is.
        self.transport.write(b"\x81" + length + bytes(4) + packet)

    def data_received(self, data: bytes) -> None:
        self.buffer += data
        if not self._upgraded:
            if b"\r\n\r\n" not in self.buffer:
                return
            self._upgraded, self.buffer = True, self.buffer.partition(b"\r\n\r\n")[2]
        while len(self.buffer) >= 2:
            start = {126: 4, 127: 10}.get(self.buffer[1], 2)
            end = start + (int.from_bytes(self.buffer[2:start]) or self.buffer[1])
            if len(self.buffer) < end:
                return
            packet, self.buffer = self.buffer[start:end], self.buffer[end:]
            if packet == b"2":
                self.send(b"3")
            else:
                self.listener(packet)
