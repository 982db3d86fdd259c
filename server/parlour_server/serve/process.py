"""What `parlour serve` does to its whole process, which an embedded Parlour leaves alone."""

import asyncio
import contextvars
import gc
import logging
import os
import signal
import threading
from collections.abc import Callable
from types import FrameType

import msgspec

from parlour_server import logs
from parlour_server.api.plugin import ParlourPlugin, create_app
from parlour_server.serve.overload import OverloadMiddleware
from parlour_server.settings import Settings

SETTINGS_VARIABLE = "_PARLOUR_WORKER_SETTINGS"
_NEW_OBJECTS_BETWEEN_COLLECTIONS = 20_000
# A balancer gets this long to notice that /readyz fails, while requests are still served.
NOTICE_SECONDS = 2
# Requests that are under way then get this long.
FINISH_SECONDS = 5
# The process exits at this time, whatever holds it up.
LAST_SECOND = 9

logger = logging.getLogger(__name__)


def standalone_app(settings: Settings) -> OverloadMiddleware:
    """The application, for a process that runs nothing else."""
    app = create_app(settings)
    plugin = app.plugins.get(ParlourPlugin)

    def start() -> None:
        drain_on_signal(plugin.drain)
        services = plugin.services
        sharing = services.metrics.share_process_figures(services.live, services.players)
        app.state.tasks = [*map(asyncio.create_task, (sharing, services.metrics.watch_loop()))]
        # Objects from start-up are never freed, and scanning them again would pause every game.
        gc.collect()
        gc.freeze()
        gc.set_threshold(_NEW_OBJECTS_BETWEEN_COLLECTIONS)

    app.on_startup.append(start)
    return OverloadMiddleware(app)


def worker_app() -> OverloadMiddleware:
    """For the processes of `--workers`, which get their settings from the first."""
    settings = Settings(**msgspec.json.decode(os.environ[SETTINGS_VARIABLE]))
    logs.configure(settings.log_level, settings.log_format)
    return standalone_app(settings)


def drain_on_signal(begin: Callable[[], None]) -> None:
    """Call `begin` before uvicorn stops, or it would wait for streams that never end."""
    loop = asyncio.get_running_loop()

    def wrap_handler(number: signal.Signals, notice: float) -> None:
        stop = signal.getsignal(number)
        if not callable(stop):
            return

        def drain() -> None:
            logger.info("Draining: /readyz fails, and streams are ending.")
            begin()
            loop.call_later(notice, stop, number, None)

        def handle(received: int, frame: FrameType | None) -> None:
            # Use a thread, so that the exit happens even if the event loop is blocked.
            deadline = threading.Timer(LAST_SECOND, os._exit, [1])
            deadline.daemon = True
            deadline.start()
            loop.call_soon_threadsafe(drain, context=context)

        signal.signal(number, handle)

    # Keep this context, or the log would give the shutdown the id of an interrupted request.
    context = contextvars.copy_context()
    wrap_handler(signal.SIGINT, 0)
    wrap_handler(signal.SIGTERM, NOTICE_SECONDS)
