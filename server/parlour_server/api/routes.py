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


def route(operation: Operation, services: Services) -> HTTPRouteHandler:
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

    methods: list[Method] = [operation.method]
    if operation.method == "GET" and operation is not events.stream_events:
        methods.append("HEAD")
    path = re.sub(r"{(\w+)}", r"{\1:str}", operation.path)
    # Each answer has its own status, and Litestar's default of 204 would forbid one for DELETE.
    return HTTPRouteHandler(path, http_method=methods, name=operation.id, status_code=200)(handle)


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
