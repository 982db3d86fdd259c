"""Uvicorn's HTTP/1.1, with the faults mended that would break a promise of docs/guarantees.md.

- It puts no bound on a request's headers.
- It parses all pipelined requests at once, so one connection can take all memory. And while one
  waits, it never tells the request being answered that the client has gone.
- It drops the body of a request that offers `Upgrade: h2c`, as Java's and `curl --http2`'s do.
- It leaves a connection to a dead phone open for a quarter of an hour.

Uvicorn has no public way to change these, so this file uses its private parts, and pyproject.toml
caps its version. After raising the cap, run tests/api/test_http.py and test_presence.py.
"""

import socket
import sys
from typing import Any

import httptools
import msgspec
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from parlour_server.api.responses import PROBLEM
from parlour_server.engine.replies import Problem
from parlour_server.rules import Code, Refusal

# The system closes a connection once bytes sent on it have gone unacknowledged for this long.
UNACKNOWLEDGED_SECONDS = 20
# The parser cannot stop in the middle of a piece, so this bounds the requests that wait.
_PIECE_BYTES = 1024
_MOST_UNPARSED_BYTES = 65_536
# Closing a socket that has unread bytes resets it, and the client would never see the answer.
_LINGER_SECONDS = 2


class HttpProtocol(HttpToolsProtocol):
    # Slots, because more ordinary attributes would double every connection's dictionary.
    __slots__ = ("_answering", "_header_room", "_unparsed")

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._unparsed, self._answering = bytearray(), self.cycle
        self._reset_header_room()
        if sys.platform == "linux":
            option = socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNACKNOWLEDGED_SECONDS * 1000
            transport.get_extra_info("socket").setsockopt(*option)

    def connection_lost(self, exc: Exception | None) -> None:
        self.cycle = self._answering  # Uvicorn would tell only the last request that it parsed.
        super().connection_lost(exc)

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._answering = cycle
        self._unset_keepalive_if_required()
        super()._start_asgi_task(cycle, app)

    def data_received(self, data: bytes) -> None:
        if self._header_room:  # Otherwise the request was refused, and the rest is ignored.
            self._unparsed += data
            self._parse()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        if self._unparsed:
            self._parse()

    def _parse(self) -> None:
        """Parse until a request has to wait for the one before it."""
        while self._unparsed and not (self.pipeline or self.transport.is_closing()):
            piece = self._unparsed[: min(self._header_room, _PIECE_BYTES)]
            del self._unparsed[: len(piece)]
            self._header_room -= len(piece)
            try:
                self.parser.feed_data(piece)
            except httptools.HttpParserUpgrade as upgrade:
                self._unparsed[:0] = self._restart_without_upgrade() + piece[upgrade.args[0] :]
            except httptools.HttpParserError:
                self.send_400_response("The request is not valid HTTP/1.1.")
            if not self._header_room:
                self._refuse_headers()
        if self.pipeline:
            self.flow.resume_reading()  # Only a socket that is read shows that its client has gone.
        # Not through `self.flow`, whose pause ends whenever a handler asks for its body.
        if len(self._unparsed) > _MOST_UNPARSED_BYTES:
            self.transport.pause_reading()
        elif not self.flow.read_paused:
            self.transport.resume_reading()

    def on_headers_complete(self) -> None:
        self._reset_header_room()
        if not self.parser.should_upgrade():
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._reset_header_room()
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._reset_header_room()
        if not self.parser.should_upgrade():
            super().on_message_complete()

    def _reset_header_room(self) -> None:
        """Uvicorn itself applies this setting only to its slower parser, h11."""
        self._header_room = self.config.h11_max_incomplete_event_size or sys.maxsize

    def _restart_without_upgrade(self) -> bytes:
        """Gives the request's head without `Upgrade`, for a new parser to read."""
        method, version = self.parser.get_method(), self.parser.get_http_version().encode()
        if method == b"CONNECT":  # It counts as an upgrade whatever its headers are.
            self.send_400_response("This server is not a proxy.")
        self.parser = httptools.HttpRequestParser(self)
        headers = (b"%s:%s\r\n" % header for header in self.headers if header[0] != b"upgrade")
        return b"%s %s HTTP/%s\r\n%s\r\n" % (method, self.url, version, b"".join(headers))

    def _refuse_headers(self) -> None:
        self._unparsed.clear()
        if self.transport.is_closing() or (self.cycle and not self.cycle.response_complete):
            self.transport.close()  # Another answer is under way.
            return
        most = self.config.h11_max_incomplete_event_size
        detail = "The URL and the headers may have at most {most} bytes together."
        body = msgspec.json.encode(Problem.of(Refusal(Code.headers_too_large, detail, most=most)))
        self.transport.write(
            b"HTTP/1.1 431 Request Header Fields Too Large\r\nconnection: close\r\n"
            b"content-type: %s\r\ncontent-length: %d\r\n\r\n%s"
            % (PROBLEM.encode(), len(body), body)
        )
        self.loop.call_later(_LINGER_SECONDS, self.transport.close)
