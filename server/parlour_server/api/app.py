"""The ASGI application."""

import asyncio
import gc
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import msgspec
from litestar import Litestar
from litestar.config.cors import CORSConfig

from parlour_server import logs
from parlour_server.api import pages, problems, routes, shutdown
from parlour_server.api.edge import Edge
from parlour_server.api.services import Services
from parlour_server.settings import SETTINGS_VARIABLE, Settings
from parlour_server.store.protocol import StoreUnavailable

_NEW_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def create_app(services: Services) -> Edge:
    @asynccontextmanager
    async def lifespan(app: Litestar) -> AsyncIterator[None]:
        shutdown.drain_on_signal(services.rooms.stop)
        # This connects, or logs why not, before the first player's request.
        with suppress(StoreUnavailable):
            await services.store.probe()
        sharing = asyncio.create_task(services.metrics.share_process_figures())
        # What exists by now lives for ever, and looking through it again would pause every game.
        gc.collect()
        gc.freeze()
        gc.set_threshold(_NEW_OBJECTS_BETWEEN_COLLECTIONS)
        try:
            yield
        finally:
            sharing.cancel()
            services.journal.flush()
            await services.store.close()

    cors = CORSConfig(
        allow_origins=list(services.settings.cors_origins),
        allow_methods=["GET", "HEAD", "POST", "DELETE"],
        expose_headers=["Retry-After", "X-Request-Id"],
        max_age=7200,
    )
    app = Litestar(
        [*routes.routes(services), *pages.routes(services)],
        cors_config=cors,
        exception_handlers={Exception: problems.respond},
        lifespan=[lifespan],
        logging_config=None,
        openapi_config=None,
    )
    return Edge(routes.Shortcut(app, cors, services), services)


def create_worker_app() -> Edge:
    """For the worker processes of `parlour serve`, which get their settings from it."""
    settings = msgspec.json.decode(os.environ[SETTINGS_VARIABLE], type=Settings)
    logs.configure(settings.log_level, settings.log_format)
    return create_app(Services(settings))
