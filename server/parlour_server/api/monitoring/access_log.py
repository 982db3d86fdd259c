"""Counting and logging each request."""

import logging

from msgspec import Struct

from parlour_server import logs
from parlour_server.api.monitoring.metrics import Metrics

# The key of a request's `RequestLine` in its ASGI scope.
ENTRY = "parlour.entry"
# Operations that are polled every few seconds, and are logged only when they fail.
_PROBES = frozenset({"getHealth", "getReadiness", "getServing", "getMetrics"})


class RequestLine(Struct):
    """One request's log line. It omits the path, which can hold a join code or a deck's id."""

    request_id: str
    method: str
    operation: str
    # The join code, of which the log gets only a hash.
    code: str | None = None
    error: str | None = None
    # Which limit a 429 came from.
    limit: str | None = None
    answered: bool = False


class AccessLog:
    def __init__(self, metrics: Metrics, hasher: logs.SessionHasher) -> None:
        self._metrics, self._hasher = metrics, hasher

    def add(self, entry: RequestLine, status: int, seconds: float) -> None:
        self._metrics.observe(entry.operation, status, seconds)
        if entry.limit:
            self._metrics.limited.labels(entry.limit).inc()
        if status >= 400 or entry.operation not in _PROBES:
            fields = {
                "request_id": entry.request_id,
                "method": entry.method,
                "operation": entry.operation,
                "session": entry.code and self._hasher(entry.code),
                "status": status,
                "error": entry.error,
                "limit": entry.limit,
                "ms": round(seconds * 1000, 1),
            }
            logs.write(logging.WARNING if status >= 500 else logging.INFO, "request", fields)
