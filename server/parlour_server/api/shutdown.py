"""Leaving a deployment without failing anybody."""

import asyncio
import contextvars
import logging
import os
import signal
import threading
from collections.abc import Callable
from types import FrameType

# A balancer gets this long to notice that /readyz fails, while requests are still served.
NOTICE_SECONDS = 2
# Requests that are under way then get this long.
FINISH_SECONDS = 5
LAST_SECOND = 9

logger = logging.getLogger(__name__)


def drain_on_signal(begin: Callable[[], None]) -> None:
    """Uvicorn would stop listening at once, and then wait for streams that never end."""
    if threading.current_thread() is not threading.main_thread():
        return
    loop = asyncio.get_running_loop()

    def come_before_uvicorn(number: signal.Signals, notice: float) -> None:
        stop = signal.getsignal(number)
        if not callable(stop):
            return

        def drain() -> None:
            logger.info("Draining: /readyz fails, and streams are ending.")
            begin()
            loop.call_later(notice, stop, number, None)

        def handle(received: int, frame: FrameType | None) -> None:
            # On a thread, so that nothing which holds up the event loop can hold up this.
            deadline = threading.Timer(LAST_SECOND, os._exit, [1])
            deadline.daemon = True
            deadline.start()
            loop.call_soon_threadsafe(drain, context=context)

        signal.signal(number, handle)

    # A signal interrupts some request, whose id must not get into the log's last lines.
    context = contextvars.copy_context()
    come_before_uvicorn(signal.SIGINT, 0)
    come_before_uvicorn(signal.SIGTERM, NOTICE_SECONDS)
