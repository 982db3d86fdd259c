"""Writes to sockets wait for the end of the event loop's turn, and are then made together.

A reply's head and body so leave in one packet. And a busy process goes from Python to the kernel
and back less often, which keeps the processor's caches warm.
"""

import asyncio
import socket
import sys
from contextlib import suppress
from contextvars import Context
from typing import Any

# More than this is written at once, so that a full socket can make its writer wait.
_MOST_BYTES_HELD = 32 * 1024


class Outbox:
    def __init__(self) -> None:
        self._waiting: list[HeldTransport] = []

    def add(self, transport: "HeldTransport") -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._flush, context=Context())
        self._waiting.append(transport)

    def _flush(self) -> None:
        waiting, self._waiting = self._waiting, []
        for transport in waiting:
            transport.flush()


class HeldTransport:
    """The part of a transport that uvicorn uses."""

    __slots__ = ("_held", "_outbox", "_transport")

    def __init__(self, transport: asyncio.Transport, outbox: Outbox) -> None:
        self._transport, self._outbox, self._held = transport, outbox, b""

    def write(self, data: bytes) -> None:
        if not self._held:
            self._outbox.add(self)
        self._held += data
        if len(self._held) > _MOST_BYTES_HELD:
            self.flush()

    def flush(self) -> None:
        held, self._held = self._held, b""
        if held and not self._transport.is_closing():
            self._transport.write(held)

    def get_extra_info(self, name: str, default: Any = None) -> Any:
        # With no socket to ask, uvicorn takes the addresses that the transport already knows.
        info = default if name == "socket" else self._transport.get_extra_info(name, default)
        # It accepts only a host and a port, and an IPv6 address has two more parts.
        return info[:2] if isinstance(info, tuple) else info

    def give_up_on_silent_peer(self, seconds: float) -> None:
        """Have the system close the connection once sent bytes go unacknowledged for this long."""
        if sys.platform == "linux":
            with suppress(OSError):  # It may be closed already.
                connection = self._transport.get_extra_info("socket")
                limit = int(seconds * 1000)
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, limit)

    def pause_reading(self) -> None:
        self._transport.pause_reading()

    def resume_reading(self) -> None:
        self._transport.resume_reading()

    def is_closing(self) -> bool:
        return self._transport.is_closing()

    def close(self) -> None:
        self.flush()
        self._transport.close()
