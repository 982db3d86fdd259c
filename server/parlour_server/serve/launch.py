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
from pathlib import Path

import click
import msgspec
import uvicorn
from uvicorn.supervisors import Multiprocess

from parlour_server import logs
from parlour_server.api.services import open_store
from parlour_server.decks.errors import DeckError
from parlour_server.engine.bots.pool import BadPlayer
from parlour_server.serve import process
from parlour_server.serve.http_protocol import HttpProtocol
from parlour_server.serve.overload import OverloadMiddleware
from parlour_server.serve.volume import require_lasting_volume
from parlour_server.settings import METRICS_VARIABLE, Settings
from parlour_server.store.protocol import Reminder, StoreMisconfigured, StoreUnavailable, moment
from parlour_server.store.redis import RedisStore
from parlour_server.store.redis.survey import EVICTS, Survey
from parlour_server.webhooks.receiver import BadWebhook

logger = logging.getLogger(__name__)


def launch(settings: Settings, host: str, port: int, workers: int, warnings: list[str]) -> None:
    logs.configure(settings.log_level, settings.log_format)
    _check_address(host, port, "--port")
    if settings.metrics_port == port:
        raise click.ClickException("--metrics-port must differ from --port.")
    if settings.metrics_port:
        _check_address(host, settings.metrics_port, "--metrics-port")
    app, survey = _checked_app(settings)
    logger.info("Game sessions are kept in %s.", app.plugin.services.store.description)
    if settings.redis:
        _log_durability(survey)
    for warning in warnings:
        logger.warning(warning)
    _allow_many_connections()
    with ExitStack() as stack:
        if workers > 1:
            os.environ[process.SETTINGS_VARIABLE] = msgspec.json.encode(settings).decode()
            _share_metrics(stack)
        config = uvicorn.Config(
            "parlour_server.serve.process:worker_app" if workers > 1 else app,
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
        _run(config, settings.metrics_port)


def _run(config: uvicorn.Config, metrics_port: int | None) -> None:
    """Like `uvicorn.run`, which can listen on only one port."""
    sockets = [config.bind_socket()] if metrics_port or config.workers > 1 else []
    if metrics_port:
        sockets.append(uvicorn.Config("", config.host, metrics_port, log_config=None).bind_socket())
    with suppress(KeyboardInterrupt):
        if config.workers > 1:
            Multiprocess(config, sockets=sockets).run()
        else:
            uvicorn.Server(config).run(sockets or None)


def _check_address(host: str, port: int, flag: str) -> None:
    try:
        family, *_, address = socket.getaddrinfo(host or None, port, flags=socket.AI_PASSIVE)[0]
        socket.create_server(address[:2], family=family).close()
    except (OSError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise click.ClickException(f"Cannot use --host {host} {flag} {port}: {cause}.") from None


def _checked_app(settings: Settings) -> tuple[OverloadMiddleware, Survey | None]:
    try:
        if settings.require_volume and not settings.redis:
            require_lasting_volume(Path(settings.data))
        survey = asyncio.run(_check_redis(settings)) if settings.redis else None
        return process.standalone_app(settings), survey
    except (DeckError, BadPlayer, BadWebhook) as error:
        raise click.ClickException(" ".join(str(error).splitlines())) from None
    except (ValueError, OSError, sqlite3.Error, StoreMisconfigured) as error:
        store = "--redis" if settings.redis else f"the SQLite file in {settings.data}"
        raise click.ClickException(f"Cannot use {store}: {error}") from None


async def _check_redis(settings: Settings) -> Survey | None:
    """A Redis that does not answer may come back. One that refuses or evicts stops start-up."""
    store, survey = open_store(settings), None
    assert isinstance(store, RedisStore)
    logging.disable()  # The store would log what the error is about to say.
    try:
        survey = await store.survey()
        if survey and survey.evicts and not settings.allow_eviction:
            raise StoreMisconfigured(EVICTS)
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
    return survey


def _log_durability(survey: Survey | None) -> None:
    if survey is None:
        logger.warning("Cannot tell whether Redis syncs its writes or evicts: INFO got no answer.")
    elif survey.appendfsync == "always":
        logger.info("Redis syncs every write, so a crash loses no move.")
    elif survey.appendfsync == "unknown":
        logger.warning("Cannot tell whether Redis syncs every write, since it forbids CONFIG GET.")
    else:
        logger.warning(
            "Redis does not sync every write, so a crash of it can lose moves. "
            "Set its appendonly to yes and its appendfsync to always."
        )


async def _check_reminders(store: RedisStore) -> None:
    try:
        await store.remind(reminder := Reminder(moment(0), ""))
        await store.take_reminders(0, timedelta(0))
        await store.remind(None, [reminder])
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

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS reports no hard limit, and yet refuses more than one that depends on the machine.
        wishes = (2**20, 61_440, 24_576, 10_240) if most == resource.RLIM_INFINITY else (most,)
        for wish in (wish for wish in wishes if wish > now):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wish, most))
                break
