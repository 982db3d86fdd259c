"""Starting `parlour serve`: whatever is wrong with its settings is found before anything runs."""

import asyncio
import logging
import os
import socket
import sqlite3
import sys
import tempfile
from contextlib import ExitStack, suppress
from datetime import timedelta

import click
import msgspec
import uvicorn
from litestar import Litestar

from parlour_server import logs
from parlour_server.api.plugin import ParlourPlugin
from parlour_server.api.services import open_store
from parlour_server.decks.errors import DeckError
from parlour_server.engine.bots.pool import BadPlayer
from parlour_server.serve import process
from parlour_server.serve.http_protocol import HttpProtocol
from parlour_server.serve.overload import OverloadMiddleware
from parlour_server.settings import METRICS_VARIABLE, Settings
from parlour_server.store.protocol import (
    Reminder,
    Store,
    StoreMisconfigured,
    StoreUnavailable,
    moment,
)
from parlour_server.webhooks.receiver import BadWebhook

logger = logging.getLogger(__name__)


def launch(settings: Settings, host: str, port: int, workers: int, warnings: list[str]) -> None:
    logs.configure(settings.log_level, settings.log_format)
    _check_address(host, port)
    app = _checked_app(settings)
    store = app.plugins.get(ParlourPlugin).services.store
    logger.info("Game sessions are kept in %s.", store.description)
    for warning in warnings:
        logger.warning(warning)
    _allow_many_connections()
    with ExitStack() as stack:
        if workers > 1:
            os.environ[process.SETTINGS_VARIABLE] = msgspec.json.encode(settings).decode()
            _share_metrics(stack)
        uvicorn.run(
            "parlour_server.serve.process:worker_app" if workers > 1 else OverloadMiddleware(app),
            factory=workers > 1,
            interface="asgi3",
            http=HttpProtocol,
            h11_max_incomplete_event_size=settings.max_header_bytes,
            host=host,
            port=port,
            workers=workers,
            log_config=None,
            # Turn off uvicorn's access log: URLs hold stream tokens and deck ids.
            access_log=False,
            proxy_headers=False,
            server_header=False,
            ws="none",
            timeout_keep_alive=settings.keep_alive,
            timeout_graceful_shutdown=process.FINISH_SECONDS,
            timeout_worker_healthcheck=30,
        )


def _check_address(host: str, port: int) -> None:
    try:
        family, *_, address = socket.getaddrinfo(host or None, port, flags=socket.AI_PASSIVE)[0]
        socket.create_server(address[:2], family=family).close()
    except (OSError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise click.ClickException(f"Cannot use --host {host} --port {port}: {cause}.") from None


def _checked_app(settings: Settings) -> Litestar:
    try:
        if settings.redis:
            asyncio.run(_check_login(settings))
        return process.standalone_app(settings)
    except (DeckError, BadPlayer, BadWebhook) as error:
        raise click.ClickException(" ".join(str(error).splitlines())) from None
    except (ValueError, OSError, sqlite3.Error, StoreMisconfigured) as error:
        store = "--redis" if settings.redis else f"the SQLite file in {settings.data}"
        raise click.ClickException(f"Cannot use {store}: {error}") from None


async def _check_login(settings: Settings) -> None:
    """A Redis that does not answer may come back. One that rejects the login stops start-up."""
    store = open_store(settings)
    logging.disable()  # The store would log what the error is about to say.
    try:
        await store.probe()
        if settings.backend_key:
            await _check_reminders(store)
    except StoreMisconfigured:
        raise
    except StoreUnavailable:
        pass
    finally:
        logging.disable(logging.NOTSET)
        await store.close()


async def _check_reminders(store: Store) -> None:
    try:
        await store.remind("probe", reminder := Reminder(moment(0), ""))
        await store.take_reminders("probe", 1, timedelta(0))
        await store.remind("probe", None, [reminder])
    except StoreMisconfigured:
        raise StoreMisconfigured("--backend-key needs +zadd +zrem +zrangebyscore.") from None


def _share_metrics(stack: ExitStack) -> None:
    try:
        folder = tempfile.TemporaryDirectory(prefix="parlour-metrics-")
        os.environ[METRICS_VARIABLE] = stack.enter_context(folder)
    except OSError:
        logger.warning("No temporary folder can be written, so /metrics shows one worker only.")


def _allow_many_connections() -> None:
    """Each stream is an open file, and the usual soft limit is 1,024."""
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):  # macOS reports no hard limit, and yet has one.
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
