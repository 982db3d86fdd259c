"""What every request gets: an id, a few headers, a line in the log, and its session's share."""

import asyncio
import os
import time
from collections.abc import Awaitable, Callable
from typing import Any

from litestar.types import ASGIApp, Receive, Send

from parlour_server import logs
from parlour_server.api.limits.shares import SHARE, metered
from parlour_server.api.middleware.proxies import REQUEST_ID, TrustedProxies
from parlour_server.api.monitoring.access_log import ENTRY, RequestLine
from parlour_server.api.request import EXEMPT, address_of, has_api_key
from parlour_server.api.responses import send_problem, shutting_down
from parlour_server.api.services import Services
from parlour_server.engine.operations.routes import no_such_path
from parlour_server.rules import Refusal
from parlour_server.sessions.members.credentials import normal_code
from parlour_server.store.protocol import payer


def with_middleware(get_services: Callable[[], Services], app: ASGIApp) -> ASGIApp:
    return TrustedProxies(RequestMiddleware(app, get_services), get_services().settings)


class RequestMiddleware:
    def __init__(self, app: ASGIApp, get_services: Callable[[], Services]) -> None:
        self._app: Any = app
        self._get_services = get_services

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        services, started = self._get_services(), time.perf_counter()
        services.start()  # A mounted application has no lifespan to do it.
        request_id = scope.get(REQUEST_ID) or os.urandom(8).hex()
        operation = getattr(scope.get("route_handler"), "operation_id", None) or "other"
        code = normal_code(scope.get("path_params", {}).get("code", "")) or None
        entry = scope[ENTRY] = RequestLine(request_id, scope["method"], operation, code)
        logs.request_id.set(request_id)

        def send_and_log(message: Any) -> Awaitable[None]:
            if message["type"] == "http.response.start":
                message["headers"] = [
                    *message["headers"],
                    (b"x-content-type-options", b"nosniff"),
                    (b"x-request-id", request_id.encode()),
                    # Tell the client now, or it may send a request on a connection that is closing.
                    *([(b"connection", b"close")] if services.live.stopping else ()),
                ]
                entry.answered = True
                services.access_log.add(entry, message["status"], time.perf_counter() - started)
            return send(message)

        port = services.settings.metrics_port
        if port and (scope["server"][1] == port) != (operation == "getMetrics"):
            await send_problem(no_such_path(), scope, send_and_log)
            return
        entered, share = services.shares.enter(code) if code else None, None
        if services.settings.no_rate_limits or has_api_key(scope, services.settings):
            scope[EXEMPT] = True
        elif entered:
            share = scope[SHARE] = entered
        # Always set: a connection's next request can inherit this one's context.
        payer.set(share)
        try:
            if share and share.is_spent:
                try:
                    await share.turn(address_of(scope), services.settings.table_streams)
                except Refusal as refusal:
                    await send_problem(refusal, scope, send_and_log)
                    return
            await metered(self._app(scope, receive, send_and_log), share)
        except asyncio.CancelledError:
            # A server that is stopping cancels the requests that take too long.
            if entry.answered or not services.live.stopping:
                raise
            await send_problem(shutting_down(), scope, send_and_log)
        finally:
            if entered:
                services.shares.leave(entered)
