"""Serving operations: as Litestar routes and, for the two busiest, by a shortcut past Litestar."""

import asyncio
import re
from functools import partial
from typing import Any

from litestar import Response
from litestar.config.cors import CORSConfig
from litestar.handlers import HTTPRouteHandler
from litestar.types import ASGIApp, Method

from parlour_server.api import decks, events, exchange, probes, problems, rates, sessions
from parlour_server.api.call import Call
from parlour_server.api.edge import HOST
from parlour_server.api.operation import Operation
from parlour_server.api.reply import App, Receive, Scope, Send, encoded
from parlour_server.api.services import Services
from parlour_server.rules import Code, Refusal

OPERATIONS = (*sessions.OPERATIONS, *events.OPERATIONS, *decks.OPERATIONS, *probes.OPERATIONS)

_BUSY_PATH = re.compile(r"/v1/sessions/(\w+)/(\w+)")
_BUSIEST = {("POST", "actions"): sessions.act, ("GET", "events"): events.stream_events}


def routes(services: Services) -> list[HTTPRouteHandler]:
    # These go first: Litestar's own answer to OPTIONS knows only a path's first handler.
    options = [_options(path) for path in dict.fromkeys(each.path for each in OPERATIONS)]
    return [*options, *(_route(each, services) for each in OPERATIONS)]


class Shortcut:
    """Takes moves and streams in their usual spelling, with the CORS headers that they need."""

    def __init__(self, app: Any, cors: CORSConfig, services: Services) -> None:
        self.app = app
        self._cors, self._services = cors, services
        self._cors_headers = encoded(cors.simple_headers)

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Any:
        found = scope["type"] == "http" and _BUSY_PATH.fullmatch(scope["path"])
        if found and (operation := _BUSIEST.get((scope["method"], found[2]))):
            headers = dict(reversed(scope["headers"]))
            if HOST.fullmatch(headers.get(b"host", b"")):
                scope["path_params"] = {"code": found[1]}
                if origin := headers.get(b"origin"):
                    exchange.current.get().headers += self._allowing(origin)
                return _serve(operation, self._services, scope, receive, send)
        return self.app(scope, receive, send)

    def _allowing(self, origin: bytes) -> list[tuple[bytes, bytes]]:
        cors = self._cors
        if cors.is_allow_all_origins or not cors.is_origin_allowed(origin.decode("latin-1")):
            return self._cors_headers
        return [*self._cors_headers, (b"access-control-allow-origin", origin), (b"vary", b"Origin")]


def _options(path: str) -> HTTPRouteHandler:
    methods = [method for each in OPERATIONS if each.path == path for method in _methods(each)]
    headers = {"Allow": ", ".join(sorted([*methods, "OPTIONS"]))}

    async def handle() -> Response[bytes]:
        return Response(b"", status_code=204, headers=headers)

    return HTTPRouteHandler(_typed(path), http_method="OPTIONS")(handle)


def _route(operation: Operation, services: Services) -> HTTPRouteHandler:
    app: Any = partial(_serve, operation, services)

    async def handle() -> ASGIApp:
        return app  # type: ignore[no-any-return]

    path, methods = _typed(operation.path), _methods(operation)
    # Each answer has its own status, and Litestar's default of 204 would forbid one for DELETE.
    return HTTPRouteHandler(path, http_method=methods, name=operation.id, status_code=200)(handle)


def _methods(operation: Operation) -> list[Method]:
    has_head = operation.method == "GET" and operation is not events.stream_events
    return [operation.method, "HEAD"] if has_head else [operation.method]


def _typed(path: str) -> str:
    return re.sub(r"{(\w+)}", r"{\1:str}", path)


async def _serve(
    operation: Operation, services: Services, scope: Scope, receive: Receive, send: Send
) -> None:
    exchange.current.get().entry.operation = operation.id
    try:
        answer = await _guarded(operation, Call(services, operation, scope, receive))
    # Only a shutdown that has run out of patience cancels a request.
    except (Exception, asyncio.CancelledError) as error:
        answer = problems.reply(error)
    await answer(scope, receive, send)


async def _guarded(operation: Operation, call: Call) -> App:
    """Count wrong codes, and tell an address that has tried too many nothing about right ones."""
    try:
        return await operation.handler(call)
    except Refusal as refusal:
        if (
            refusal.code in (Code.session_not_found, Code.unauthorized)
            and "{code}" in operation.path
        ):
            wrong_code = refusal.code is Code.session_not_found
            await call.limit(rates.WRONG_CODES, call.address, count=wrong_code)
        raise
