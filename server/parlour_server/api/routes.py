"""Turning operations into Litestar routes."""

import re
import time
from typing import Any

from litestar import Request, Response
from litestar.handlers import HTTPRouteHandler
from litestar.types import ASGIApp, Method

from parlour_server.api import decks, events, probes, problems, rates, sessions
from parlour_server.api.call import Call
from parlour_server.api.operation import Operation
from parlour_server.api.services import Services
from parlour_server.rules import Code, Refusal

OPERATIONS = (*sessions.OPERATIONS, *events.OPERATIONS, *decks.OPERATIONS, *probes.OPERATIONS)


def routes(services: Services) -> list[HTTPRouteHandler]:
    # These go first: Litestar's own answer to OPTIONS knows only a path's first handler.
    options = [_options(path) for path in dict.fromkeys(each.path for each in OPERATIONS)]
    return [*options, *(_route(each, services) for each in OPERATIONS)]


def _options(path: str) -> HTTPRouteHandler:
    methods = [method for each in OPERATIONS if each.path == path for method in _methods(each)]
    headers = {"Allow": ", ".join(sorted([*methods, "OPTIONS"]))}

    async def handle() -> Response[bytes]:
        return Response(b"", status_code=204, headers=headers)

    return HTTPRouteHandler(_typed(path), http_method="OPTIONS")(handle)


def _route(operation: Operation, services: Services) -> HTTPRouteHandler:
    async def handle(request: Request[Any, Any, Any]) -> ASGIApp:
        started = time.perf_counter()
        try:
            answer = await _guarded(operation, Call(services, operation, request))
        except Exception as error:
            answer = problems.respond(request, error)
        status = operation.status
        if isinstance(answer, Response):
            status = answer.status_code or status
            answer = answer.to_asgi_response(None, request, status_code=status)
        services.metrics.observe(operation.id, status, time.perf_counter() - started)
        return answer

    path, methods = _typed(operation.path), _methods(operation)
    # Each answer has its own status, and Litestar's default of 204 would forbid one for DELETE.
    return HTTPRouteHandler(path, http_method=methods, name=operation.id, status_code=200)(handle)


def _methods(operation: Operation) -> list[Method]:
    has_head = operation.method == "GET" and operation is not events.stream_events
    return [operation.method, "HEAD"] if has_head else [operation.method]


def _typed(path: str) -> str:
    return re.sub(r"{(\w+)}", r"{\1:str}", path)


async def _guarded(operation: Operation, call: Call) -> Response[bytes] | ASGIApp:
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
