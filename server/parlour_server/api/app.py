"""The ASGI application."""

import asyncio
import os
import signal
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from types import FrameType

import msgspec
from litestar import Litestar
from litestar.config.cors import CORSConfig

from parlour_server.api import pages, problems, routes
from parlour_server.api.edge import Edge
from parlour_server.api.services import Services
from parlour_server.settings import SETTINGS_VARIABLE, Settings
from parlour_server.store.protocol import StoreUnavailable


def create_app(services: Services) -> Edge:
    @asynccontextmanager
    async def lifespan(app: Litestar) -> AsyncIterator[None]:
        _before_shutdown(services.rooms.stop)
        # The store logs a wrong password or address now, and not at the first player's request.
        with suppress(StoreUnavailable):
            await services.store.probe()
        try:
            yield
        finally:
            await services.store.close()

    app = Litestar(
        [*routes.routes(services), *pages.routes(services)],
        cors_config=CORSConfig(
            allow_origins=list(services.settings.cors_origins),
            allow_methods=["GET", "HEAD", "POST", "DELETE"],
            expose_headers=["Retry-After"],
            max_age=7200,
        ),
        exception_handlers={Exception: problems.respond},
        lifespan=[lifespan],
        logging_config=None,
        openapi_config=None,
    )
    return Edge(app, services.settings)


def create_worker_app() -> Edge:
    """For the worker processes of `parlour serve`, which get their settings from it."""
    return create_app(Services(msgspec.json.decode(os.environ[SETTINGS_VARIABLE], type=Settings)))


def _before_shutdown(callback: Callable[[], None]) -> None:
    """Uvicorn waits for open responses before it tells the app anything, and streams never end."""
    if threading.current_thread() is not threading.main_thread():
        return
    loop = asyncio.get_running_loop()

    def chain(number: signal.Signals) -> None:
        previous = signal.getsignal(number)

        def handle(received: int, frame: FrameType | None) -> None:
            loop.call_soon_threadsafe(callback)
            if callable(previous):
                previous(received, frame)

        if callable(previous):
            signal.signal(number, handle)

    chain(signal.SIGINT)
    chain(signal.SIGTERM)
