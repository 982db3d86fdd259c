"""Parlour as part of a Litestar application, or as a whole one."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import cached_property, partial
from urllib.parse import unquote, urlsplit

from litestar import Litestar, Router
from litestar.config.app import AppConfig
from litestar.config.cors import CORSConfig
from litestar.plugins import InitPlugin

from parlour_server.api import pages
from parlour_server.api.errors import ErrorResponse
from parlour_server.api.middleware.requests import with_middleware
from parlour_server.api.openapi.document import CONTROLLERS
from parlour_server.api.request import ParlourRequest
from parlour_server.api.services import Services
from parlour_server.rules import Refusal
from parlour_server.settings import Settings
from parlour_server.store.protocol import StoreUnavailable


class ParlourPlugin(InitPlugin):
    """Adds the API, its manual and the web client under `path`, and changes nothing else."""

    def __init__(self, settings: Settings | None = None, path: str = "/") -> None:
        self.settings, self.path = settings or Settings(), path
        # A function, because Litestar makes deep copies of all else that a router holds.
        self.get_services: Callable[[], Services] = lambda: self.services

    @cached_property
    def services(self) -> Services:
        return Services(self.settings)

    def drain(self) -> None:
        """End all streams and fail `/readyz`. An ASGI server waits for streams before it stops."""
        self.services.live.stop()

    def on_app_init(self, app_config: AppConfig) -> AppConfig:
        # Build the services now, so that a wrong setting fails early: a mount has no lifespan.
        self.get_services()
        app_config.route_handlers.append(self.router(self.path))
        app_config.lifespan.append(self._lifespan)
        return app_config

    def router(self, path: str) -> Router:
        respond = partial(ErrorResponse, self.get_services)
        return Router(
            path,
            route_handlers=[*CONTROLLERS, *pages.routes(path)],
            middleware=[partial(with_middleware, self.get_services)],
            # The host's handlers for its own exceptions are more specific, and so they win.
            exception_handlers=dict.fromkeys((Refusal, StoreUnavailable, Exception), respond),
            request_class=ParlourRequest,
            # Parlour has an OpenAPI document of its own, and its own limits on bodies.
            include_in_schema=False,
            request_max_body_size=None,
        )

    @asynccontextmanager
    async def _lifespan(self, app: Litestar) -> AsyncIterator[None]:
        services = self.services
        # Connect to the store, or log why not, before the first player's request.
        with suppress(StoreUnavailable):
            await services.store.probe()
        services.start()
        try:
            yield
        finally:
            await services.close()
            del self.services  # Tests start one application many times.


def create_app(settings: Settings | None = None) -> Litestar:
    """A whole server. It can also be mounted, under any path, in any ASGI application."""
    plugin = ParlourPlugin(settings)
    public_path = unquote(urlsplit(plugin.services.public_url).path)
    return Litestar(
        # A proxy may pass the public URL's path on, or take it off.
        [plugin.router(public_path)] if public_path else [],
        plugins=[plugin],
        cors_config=CORSConfig(
            allow_origins=list(plugin.settings.cors_origins),
            allow_methods=["GET", "HEAD", "POST", "DELETE"],
            expose_headers=["Retry-After", "X-Request-Id"],
            max_age=7200,
        ),
        exception_handlers={Exception: partial(ErrorResponse, plugin.get_services)},
        logging_config=None,
        openapi_config=None,
    )
