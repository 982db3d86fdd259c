"""What every answer gets: a request id, a few headers, and an entry in the journal."""

import random
import time
from collections.abc import Awaitable
from contextvars import ContextVar
from typing import Any

from parlour_server import logs
from parlour_server.api.journal import Entry
from parlour_server.api.reply import Headers, Scope, Send
from parlour_server.api.services import Services

# Not in the scope, which would make a cycle of every request for the collector to find.
current: ContextVar["Exchange"] = ContextVar("exchange")


class Exchange:
    __slots__ = ("_send", "_services", "_started", "entry", "headers")

    def __init__(
        self, services: Services, scope: Scope, send: Send, request_id: str | None
    ) -> None:
        self._services, self._send = services, send
        self._started = time.perf_counter()
        request_id = request_id or f"{random.getrandbits(64):016x}"
        self.entry = Entry(request_id, scope["method"])
        self.headers: Headers = [
            (b"x-content-type-options", b"nosniff"),
            (b"x-request-id", request_id.encode()),
        ]
        current.set(self)
        logs.request_id.set(request_id)

    def send(self, message: Any) -> Awaitable[None]:
        if message["type"] == "http.response.start":
            if self._services.rooms.stopping:
                # A client that keeps its connection would lose a request when it is closed.
                self.headers.append((b"connection", b"close"))
            message["headers"], self.headers = [*message["headers"], *self.headers], []
            seconds = time.perf_counter() - self._started
            self._services.journal.add(self.entry, message["status"], seconds)
        return self._send(message)
