"""A queue in front of the application, so that a process with too much to do says so at once.

Left alone, the event loop would begin every request as it came, and all would be late. Here it
begins a few in each of its turns. That keeps turns short, so sockets are read promptly, the wait is
known, and a request that would wait too long is refused for a small part of what serving it costs.
"""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable
from contextvars import Context
from functools import lru_cache
from typing import Any

import msgspec
from litestar import Litestar

from parlour_server.api.plugin import ParlourPlugin
from parlour_server.api.problems import MEDIA_TYPE
from parlour_server.engine.replies import Problem
from parlour_server.rules import Code, Refusal

_EACH_TURN = 16
# No more requests begin while this many calls wait for the store.
_STORE_BACKLOG = 16
# A queue this short is not an overload, even if a stall of the machine has made it old.
_SHORT_LINE = 50
_RETRY_SECONDS = 1
_WARNING_SECONDS = 30
_PROBES = ("/healthz", "/readyz", "/metrics")
_NEWCOMERS = ("/v1/sessions", "/v1/decks", "/players")

_Headers = list[tuple[bytes, bytes]]

_DETAIL = "This server is too busy. Send the request again in a moment."
_BODY = msgspec.json.encode(Problem.of(Refusal(Code.overloaded, _DETAIL)))
_HEADERS = (
    (b"content-type", MEDIA_TYPE.encode()),
    (b"content-length", b"%d" % len(_BODY)),
    (b"cache-control", b"no-store"),
    (b"retry-after", b"%d" % _RETRY_SECONDS),
)

logger = logging.getLogger(__name__)


class _Line:
    """Requests of one kind, in the order of their arrival."""

    def __init__(self, name: str, patience: float) -> None:
        self.name, self.patience = name, patience
        self.waiting: deque[tuple[float, asyncio.Future[bool]]] = deque()
        self.refused_at = -float("inf")

    def delay(self, now: float) -> float:
        return now - self.waiting[0][0] if len(self.waiting) > _SHORT_LINE else 0

    def join(self) -> asyncio.Future[bool]:
        """Gives whether the request may begin, once its turn has come."""
        turn: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self.waiting.append((time.monotonic(), turn))
        return turn

    def let_one_in(self, now: float) -> bool:
        """Start the oldest request.

        The tail of a burst is refused here if it has waited too long.
        """
        while self.waiting:
            in_time = self.delay(now) < 4 * self.patience
            if not (turn := self.waiting.popleft()[1]).done():
                turn.set_result(in_time)
                if in_time:
                    return True
        return False


class RequestQueue:
    """An ASGI wrapper that queues requests. It costs almost nothing while none is waiting."""

    def __init__(self, app: Litestar) -> None:
        self._app, self.plugin = app, app.plugins.get(ParlourPlugin)
        patience = self.plugin.settings.max_wait_ms / 1000
        self._play, self._new = _Line("play", patience), _Line("new", patience)
        # Thousands reconnect together when a replica stops, and EventSource gives up after a 503.
        self._streams = _Line("stream", 20 * patience)
        self._lines = deque([self._play, self._streams, self._new])
        # How many more may begin. Whenever it is 0, a call of `_next_turn` is due.
        self._room = _EACH_TURN
        self._has_accepted = False
        # Accepts the connections that wait in the kernel, if the event loop is slow to.
        self.accept_waiting: Callable[[], None] = lambda: None
        self._warned_at = -float("inf")

    def __call__(self, scope: Any, receive: Any, send: Any) -> Awaitable[None]:
        if self._room:
            self._room -= 1
            if not self._room:
                self._schedule()
        elif line := self._line_of(scope["method"], scope["path"]):
            return self._wait_in(line, scope, receive, send)
        return self._app(scope, receive, send)

    def note_connection(self) -> None:
        self._has_accepted = True

    @property
    def is_refusing(self) -> bool:
        return not self._room and any(map(self._is_too_long, self._lines))

    def refusal(self, method: bytes, url: bytes, headers: _Headers, closing: bool) -> bytes | None:
        """The whole HTTP response, if a request that has just arrived would wait too long."""
        if self._room:
            return None
        line = self._line_of(method.decode(), url.partition(b"?")[0].decode("latin-1"))
        if line is None or not self._is_too_long(line):
            return None
        self._note_refusal(line)
        return _response(self._allowed_origin(headers), method == b"HEAD", closing)

    def _line_of(self, method: str, path: str) -> _Line | None:
        path = path.rstrip("/")
        if method == "OPTIONS" or path.endswith(_PROBES):
            return None
        if method == "POST" and path.endswith(_NEWCOMERS):
            return self._new
        return self._streams if path.endswith("/events") else self._play

    def _is_too_long(self, line: _Line) -> bool:
        now, play = time.monotonic(), self._play
        if line.delay(now) > line.patience:
            return True
        return line is self._new and (
            play.delay(now) > play.patience / 2 or now - play.refused_at < _RETRY_SECONDS
        )

    async def _wait_in(self, line: _Line, scope: Any, receive: Any, send: Any) -> None:
        if await line.join():
            await self._app(scope, receive, send)
        else:
            self._note_refusal(line)
            headers = _headers(self._allowed_origin(scope["headers"]))
            await send({"type": "http.response.start", "status": 503, "headers": headers})
            await send({"type": "http.response.body", "body": _BODY})

    def _schedule(self, seconds: float = 0) -> None:
        asyncio.get_running_loop().call_later(seconds, self._next_turn, context=Context())

    def _next_turn(self) -> None:
        if self._has_accepted:
            self._has_accepted = False
            self.accept_waiting()
        if self.plugin.services.store.backlog > _STORE_BACKLOG:
            self._schedule(0.001)
        else:
            self._let_some_in()

    def _let_some_in(self) -> None:
        self._room, now = _EACH_TURN, time.monotonic()
        while self._room and any(line.waiting for line in self._lines):
            self._lines.rotate()
            self._room -= self._lines[0].let_one_in(now)
        if not self._room:
            self._schedule()

    def _note_refusal(self, line: _Line) -> None:
        now = line.refused_at = time.monotonic()
        self.plugin.services.metrics.overloaded(line.name).inc()
        if now - self._warned_at > _WARNING_SECONDS:
            self._warned_at = now
            logger.warning("Overloaded: some requests get 503. Add workers or replicas.")

    def _allowed_origin(self, headers: _Headers) -> bytes | None:
        origin, cors = dict(headers).get(b"origin"), self._app.cors_config
        is_allowed = origin and cors and cors.is_origin_allowed(origin.decode("latin-1"))
        return origin if is_allowed else None


def _headers(origin: bytes | None) -> _Headers:
    headers = [*_HEADERS]
    if origin:
        headers.append((b"access-control-allow-origin", origin))
        headers.append((b"access-control-expose-headers", b"Retry-After"))
    return headers


@lru_cache(maxsize=16)
def _response(origin: bytes | None, head_only: bool, closing: bool) -> bytes:
    headers = _headers(origin) + [(b"connection", b"close")] * closing
    lines = b"".join(b"%b: %b\r\n" % header for header in headers)
    return b"HTTP/1.1 503 Service Unavailable\r\n%b\r\n%b" % (lines, b"" if head_only else _BODY)
