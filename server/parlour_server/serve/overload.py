"""ASGI middleware that queues requests, so that a process with too much to do says so at once.

Left alone, the event loop would start every request as it came, and all would be late. Here it
starts them in small batches. So sockets are read promptly, each request's wait is known, and one
that would wait too long is refused for a small part of what serving it costs.
"""

import asyncio
import logging
import math
from collections import deque
from time import monotonic
from typing import Any

import msgspec
from litestar import Litestar

from parlour_server import background
from parlour_server.api.context import header
from parlour_server.api.plugin import ParlourPlugin
from parlour_server.api.responses import PROBLEM, send_body
from parlour_server.engine.replies import Problem
from parlour_server.rules import Code, Refusal

BATCH = 16
# A queue this short is not an overload, even if a stall of the machine has made it old.
SHORT_QUEUE = 50
# No batch starts while more calls than this wait for the store.
_STORE_BACKLOG = 16
# A flood of arrivals must leave time for the requests that wait.
ARRIVALS_BETWEEN_BATCHES = 256
_RETRY_SECONDS = 1
_WARNING_SECONDS = 30
_PROBES = ("/healthz", "/readyz", "/probes/health", "/probes/ready", "/probes/serving", "/metrics")
_NEWCOMERS = ("/v1/sessions", "/v1/decks", "/players")

_DETAIL = "This server is too busy. Send the request again in a moment."
_BODY = msgspec.json.encode(Problem.of(Refusal(Code.overloaded, _DETAIL)))
_HEADERS = {"Retry-After": str(_RETRY_SECONDS), "Access-Control-Expose-Headers": "Retry-After"}

logger = logging.getLogger(__name__)


class _Queue:
    """Waiting requests of one kind, oldest first."""

    def __init__(self, name: str, max_wait: float) -> None:
        self.name, self.max_wait = name, max_wait
        self.waiting: deque[tuple[float, asyncio.Future[bool]]] = deque()
        self.refused_at = -math.inf

    @property
    def delay(self) -> float:
        return monotonic() - self.waiting[0][0] if len(self.waiting) > SHORT_QUEUE else 0

    def start_oldest(self) -> bool:
        """False if none is left. On the way, it refuses those of a burst that are far too late."""
        while self.waiting:
            in_time = self.delay < 4 * self.max_wait
            if not (may_start := self.waiting.popleft()[1]).done():
                may_start.set_result(in_time)
                if in_time:
                    return True
        return False


class OverloadMiddleware:
    def __init__(self, app: Litestar) -> None:
        self._app, self.plugin = app, app.plugins.get(ParlourPlugin)
        max_wait = self.plugin.settings.max_wait_ms / 1000
        self._play, self._new = _Queue("play", max_wait), _Queue("new", max_wait)
        # Thousands reconnect together when a replica stops, and EventSource gives up after a 503.
        self._streams = _Queue("stream", 20 * max_wait)
        self._queues = deque([self._play, self._streams, self._new])
        # Requests that may still start in this batch. While it is 0, `_start_batches` is running.
        self._room = BATCH
        self._arrivals = 0
        self._warned_at = -math.inf

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self._arrivals += 1
        if self._room:
            self._room -= 1
            if not self._room:
                self._batches = background.start(self._start_batches())
        elif (queue := self._queue_for(scope)) and not await self._wait_in(queue):
            await self._refuse(queue, scope, send)
            return
        await self._app(scope, receive, send)

    def _queue_for(self, scope: Any) -> _Queue | None:
        method, path = scope["method"], scope["path"].rstrip("/")
        if method == "OPTIONS" or path.endswith(_PROBES):
            return None
        if method == "POST" and path.endswith(_NEWCOMERS):
            return self._new
        return self._streams if path.endswith("/events") else self._play

    async def _wait_in(self, queue: _Queue) -> bool:
        """False if the request is to be refused. Games under way come before new ones."""
        play, now = self._play, monotonic()
        play_suffers = play.delay > play.max_wait / 2 or now - play.refused_at < _RETRY_SECONDS
        if queue.delay > queue.max_wait or (queue is self._new and play_suffers):
            return False
        may_start: asyncio.Future[bool] = asyncio.Future()
        queue.waiting.append((now, may_start))
        return await may_start

    async def _start_batches(self) -> None:
        while not self._room:
            await self._take_in_arrivals()
            while self.plugin.services.store.backlog > _STORE_BACKLOG:
                await asyncio.sleep(0.001)
            self._room = BATCH
            while self._room and any(queue.waiting for queue in self._queues):
                self._queues.rotate()
                self._room -= self._queues[0].start_oldest()

    async def _take_in_arrivals(self) -> None:
        """Let the event loop turn until no more requests come.

        uvloop accepts one connection in each turn. With a batch in every turn, new connections
        would wait unseen in the kernel, those of /healthz too.
        """
        self._arrivals, seen = 0, -1
        while seen < self._arrivals < ARRIVALS_BETWEEN_BATCHES:
            seen = self._arrivals
            await asyncio.sleep(0)

    async def _refuse(self, queue: _Queue, scope: Any, send: Any) -> None:
        now = queue.refused_at = monotonic()
        self.plugin.services.metrics.overloaded.labels(queue.name).inc()
        if now - self._warned_at > _WARNING_SECONDS:
            self._warned_at = now
            logger.warning("Overloaded: some requests get 503. Add workers or replicas.")
        origin, cors = header(scope, b"origin"), self._app.cors_config
        allowed = origin and cors and cors.is_origin_allowed(origin)
        headers = _HEADERS | {"Access-Control-Allow-Origin": origin} if allowed else _HEADERS
        await send_body(send, 503, PROBLEM, _BODY, headers)
