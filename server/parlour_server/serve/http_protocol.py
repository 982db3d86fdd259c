"""Uvicorn's HTTP/1.1, with some changes.

Headers have a limit, and the body behind an `Upgrade` offer is read. An overloaded process refuses
a request as soon as it is parsed. Connections take less memory and CPU, and write to an `Outbox`.
"""

import asyncio
import time
from typing import Any

import httptools
import msgspec
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from parlour_server.api.problems import MEDIA_TYPE
from parlour_server.engine.replies import Problem
from parlour_server.rules import Code, Refusal
from parlour_server.serve.outbox import HeldTransport, Outbox
from parlour_server.serve.overload import RequestQueue

# Closing a socket that has unread bytes resets it, and the client would never see the answer.
_LINGER_SECONDS = 2
# Browsers send these, Parlour reads none, and they would be kept for as long as a stream is open.
_UNREAD_HEADERS = (b"sec-", b"user-agent", b"accept-language", b"referer", b"cookie", b"pragma")


class _Pipeline(list[Any]):
    """Requests that wait for the one before. Uvicorn's deque takes 760 bytes even when empty."""

    __slots__ = ()

    def appendleft(self, request: Any) -> None:
        self.insert(0, request)


class _Event:
    """`asyncio.Event`, without the deque that it would hold."""

    __slots__ = ("_is_set", "_waiters")

    def __init__(self, *, is_set: bool = False) -> None:
        self._is_set = is_set
        self._waiters: list[asyncio.Future[None]] = []

    def set(self) -> None:
        self._is_set = True
        while self._waiters:
            if not (waiter := self._waiters.pop()).done():
                waiter.set_result(None)

    def clear(self) -> None:
        self._is_set = False

    async def wait(self) -> None:
        if not self._is_set:
            self._waiters.append(waiter := asyncio.get_running_loop().create_future())
            await waiter


# A phone that dies closes nothing. The system would go on resending its stream's heartbeat for a
# quarter of an hour, and all that time its owner would count as online.
UNACKNOWLEDGED_SECONDS = 20


class HttpProtocol(HttpToolsProtocol):
    # Slots, because one more ordinary attribute would enlarge every connection's dictionary.
    __slots__ = ("_active_at", "_room")
    # Uvicorn passes a protocol nothing of ours, so `parlour serve` sets these on the class.
    max_header_bytes: int
    queue: RequestQueue
    transport: HeldTransport  # type: ignore[assignment]
    outbox = Outbox()

    def connection_made(self, transport: Any) -> None:
        super().connection_made(HeldTransport(transport, self.outbox))  # type: ignore[arg-type]
        self.pipeline = _Pipeline()  # type: ignore[assignment]
        self.flow._is_writable_event = _Event(is_set=True)  # type: ignore[assignment]
        self.queue.note_connection()
        # How many bytes may come before the headers end, or the body goes on. 0 once refused.
        self._room = self.max_header_bytes

    def data_received(self, data: bytes) -> None:
        self._active_at = time.monotonic()
        self.parser = self.parser or httptools.HttpRequestParser(self)
        while data and self._room and not self.transport.is_closing():
            piece, data = data[: self._room], data[self._room :]
            self._room -= len(piece)
            try:
                self.parser.feed_data(piece)
            except httptools.HttpParserUpgrade as upgrade:
                data = self._start_again_without_upgrade() + piece[upgrade.args[0] :] + data
            except httptools.HttpParserError:
                self.send_400_response("The request is not valid HTTP/1.1.")
            if not self._room:
                self._refuse_headers()
        if (
            self.cycle
            and self.cycle.scope["path"].endswith("/events")
            and self._is_between_requests()
        ):
            self.parser = None  # type: ignore[assignment]  # It would take 1 kB of an idle stream.

    def _is_between_requests(self) -> bool:
        return self.cycle.scope is self.scope and not self.cycle.more_body

    def on_headers_complete(self) -> None:
        self._room = self.max_header_bytes
        if self.parser.should_upgrade() or self._refuse_if_overloaded():
            return
        if not self.cycle:
            self.transport.give_up_on_silent_peer(UNACKNOWLEDGED_SECONDS)
        super().on_headers_complete()
        if self.scope["method"] == "GET":  # It may stay open, as a stream or a long poll.
            self.cycle.message_event = _Event()  # type: ignore[assignment]
            kept = [each for each in self.headers if not each[0].startswith(_UNREAD_HEADERS)]
            self.headers[:] = kept

    def on_body(self, body: bytes) -> None:
        self._room = self.max_header_bytes
        if self.cycle:
            super().on_body(body)

    def on_message_complete(self) -> None:
        self._room = self.max_header_bytes
        if self.cycle and not self.parser.should_upgrade():
            super().on_message_complete()

    def on_response_complete(self) -> None:
        """Uvicorn would set a new timer after every request. Here one that is set is kept."""
        self._active_at = time.monotonic()
        if self.timeout_keep_alive_task and not self.pipeline:
            self.flow.resume_reading()
        else:
            super().on_response_complete()

    def timeout_keep_alive_handler(self) -> None:
        self.timeout_keep_alive_task = None
        if self.cycle and not self.cycle.response_complete:
            return
        left = self._active_at + self.timeout_keep_alive - time.monotonic()
        if left > 0:
            again = self.timeout_keep_alive_handler
            self.timeout_keep_alive_task = self.loop.call_later(left, again)
        else:
            self.transport.close()

    def _refuse_if_overloaded(self) -> bool:
        """Uvicorn never learns of a refused request, and so it ignores the body."""
        if self.cycle and not self.cycle.response_complete:
            return False  # Answers must leave in the order of their requests.
        parser = self.parser
        # A client that waits for "100 Continue" may never send the body that the parser expects.
        stays = parser.get_http_version() == "1.1" and not self.expect_100_continue
        closing = not (stays and parser.should_keep_alive()) or self.flow.write_paused
        if refusal := self.queue.refusal(parser.get_method(), self.url, self.headers, closing):
            self.transport.write(refusal)
            if closing:
                self.transport.close()
            else:
                self.on_response_complete()
        return bool(refusal)

    def _start_again_without_upgrade(self) -> bytes:
        """The request's head without `Upgrade`, to be parsed again.

        Java and `curl --http2` offer h2c, and httptools then skips the body.
        """
        method, version = self.parser.get_method(), self.parser.get_http_version().encode()
        if method == b"CONNECT":  # It counts as an upgrade whatever its headers are.
            self.send_400_response("This server is not a proxy.")
        self.parser = httptools.HttpRequestParser(self)
        headers = (b"%s:%s\r\n" % header for header in self.headers if header[0] != b"upgrade")
        return b"%s %s HTTP/%s\r\n%s\r\n" % (method, self.url, version, b"".join(headers))

    def _refuse_headers(self) -> None:
        if self.transport.is_closing() or (self.cycle and not self.cycle.response_complete):
            self.transport.close()  # Another answer is under way.
            return
        detail = f"The URL and the headers may have at most {self.max_header_bytes} bytes together."
        body = msgspec.json.encode(Problem.of(Refusal(Code.headers_too_large, detail)))
        self.transport.write(
            b"HTTP/1.1 431 Request Header Fields Too Large\r\nconnection: close\r\n"
            b"content-type: %s\r\ncontent-length: %d\r\n\r\n%s"
            % (MEDIA_TYPE.encode(), len(body), body)
        )
        self.loop.call_later(_LINGER_SECONDS, self.transport.close)
