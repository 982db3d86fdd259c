"""Other people's applications, each with Parlour under /play. Uvicorn runs these factories."""

import gc
import json
import logging
import os
import signal

from litestar import Litestar, Response, asgi, get
from litestar.config.compression import CompressionConfig
from litestar.exceptions import NotFoundException, PermissionDeniedException

from parlour_server import ParlourPlugin, Settings, create_app

# Litestar would compress streams too, and hold their events back.
COMPRESSION = CompressionConfig("gzip", exclude="/events")


class Banned(Exception):
    pass


def process_state():
    return {
        "sigterm": signal.getsignal(signal.SIGTERM).__module__,
        "frozen": gc.get_freeze_count(),
        "threshold": gc.get_threshold()[0],
        "handlers": [type(each).__module__ for each in logging.getLogger().handlers],
    }


@get("/mine")
async def mine() -> dict:
    return process_state()


async def doorman(connection, handler):
    if connection.scope["method"] == "POST":
        await connection.body()
    match connection.headers.get("x-visitor"):
        case "stranger":
            raise PermissionDeniedException("Members only")
        case "banned":
            raise Banned


def plugin():
    return Litestar(
        [mine],
        guards=[doorman],
        compression_config=COMPRESSION,
        exception_handlers={
            Banned: lambda request, error: Response("Go away", status_code=451),
            NotFoundException: lambda request, error: Response("Not here", status_code=404),
        },
        plugins=[ParlourPlugin(Settings(), path="/play")],
    )


def litestar_mount():
    mount = asgi("/play", is_mount=True, copy_scope=True)(create_app())
    return Litestar([mine, mount], compression_config=COMPRESSION)


def webhooks_mount():
    settings = Settings(**json.loads(os.environ["SETTINGS"]))
    return Litestar([asgi("/play", is_mount=True, copy_scope=True)(create_app(settings))])


def fastapi_mount():
    from fastapi import FastAPI

    app = FastAPI()
    app.get("/mine")(process_state)
    app.mount("/play", create_app(Settings()))
    return app
