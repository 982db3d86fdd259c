"""Counting and logging requests, in batches, which cost much less than one at a time."""

import asyncio
import contextvars
import logging
import time

from msgspec import Struct

from parlour_server import logs
from parlour_server.api.monitoring.metrics import Metrics

# The key of a request's `Entry` in its ASGI scope.
ENTRY = "parlour.entry"
_BATCH_SECONDS = 0.05
# Operations that are polled every few seconds, and are logged only when they fail.
_PROBES = frozenset({"getHealth", "getReadiness", "getMetrics"})


class Entry(Struct):
    """One request's log line. It omits the path, which can hold a join code or a deck's id."""

    request_id: str
    method: str
    operation: str
    # The join code, of which the log gets only a hash.
    code: str | None = None
    error: str | None = None
    answered: bool = False


class AccessLog:
    def __init__(self, metrics: Metrics, hasher: logs.SessionHasher) -> None:
        self._metrics, self._hasher = metrics, hasher
        self._pending: list[tuple[Entry, int, float, float]] = []

    def add(self, entry: Entry, status: int, seconds: float) -> None:
        if not self._pending:
            loop = asyncio.get_running_loop()
            loop.call_later(_BATCH_SECONDS, self.flush, context=contextvars.Context())
        self._pending.append((entry, status, seconds, time.time()))

    def flush(self) -> None:
        pending, self._pending, lines = self._pending, [], []
        for entry, status, seconds, at in pending:
            self._metrics.observe(entry.operation, status, seconds)
            level = logging.WARNING if status >= 500 else logging.INFO
            if logs.wants(level) and (status >= 400 or entry.operation not in _PROBES):
                fields: dict[str, object] = {
                    "request_id": entry.request_id,
                    "method": entry.method,
                    "operation": entry.operation,
                    "session": entry.code and self._hasher(entry.code),
                    "status": status,
                    "error": entry.error,
                    "ms": round(seconds * 1000, 1),
                }
                lines.append(logs.line(at, level, "request", fields))
        logs.write(lines)
