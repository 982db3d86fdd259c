"""What every request gets: an id, a few headers, a line in the log, and its session's share."""

import asyncio
import logging
import os
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from litestar.types import ASGIApp, Receive, Send

from parlour_server import logs
from parlour_server.api.context import CONTEXT, Context
from parlour_server.api.limits.shares import metered
from parlour_server.api.middleware.proxies import REQUEST_ID, TrustedProxies
from parlour_server.api.responses import send_problem, shutting_down
from parlour_server.api.services import Services
from parlour_server.engine.operations.routes import no_such_path
from parlour_server.rules import Refusal
from parlour_server.store.protocol import payer

# Operations that are polled every few seconds, and are logged only when they fail.
_PROBES = frozenset({"getHealth", "getReadiness", "getServing", "getMetrics"})


def with_middleware(get_services: Callable[[], Services], app: ASGIApp) -> ASGIApp:
    return TrustedProxies(partial(_serve, get_services, app), get_services().settings)


async def _serve(
    get_services: Callable[[], Services], app: Any, scope: Any, receive: Receive, send: Send
) -> None:
    services = get_services()
    services.start()  # A mounted application has no lifespan to do it.
    request_id = scope.get(REQUEST_ID) or os.urandom(8).hex()
    context = scope[CONTEXT] = Context(scope, services, request_id)
    logs.request_id.set(request_id)

    def send_and_log(message: Any) -> Awaitable[None]:
        if message["type"] == "http.response.start":
            message["headers"] = [
                *message["headers"],
                (b"x-content-type-options", b"nosniff"),
                (b"x-request-id", context.id.encode()),
                # Tell the client now, or it may send a request on a connection that is closing.
                *([(b"connection", b"close")] if context.services.live.stopping else ()),
            ]
            context.answered = True
            _log(context, message["status"])
        return send(message)

    port = services.settings.metrics_port
    if port and (scope["server"][1] == port) != (context.operation == "getMetrics"):
        await send_problem(no_such_path(), scope, send_and_log)
        return
    entered = services.shares.enter(context.code) if context.code else None
    share = context.share = entered if context.is_limited else None
    # Always set: a connection's next request can inherit this one's context variables.
    payer.set(share.charge if share else None)
    try:
        if share and share.is_spent:
            await share.turn(context.address, services.settings.table_streams)
        await metered(app(scope, receive, send_and_log), share)
    except Refusal as refusal:
        await send_problem(refusal, scope, send_and_log)
    except asyncio.CancelledError:
        # A server that is stopping cancels the requests that take too long.
        if context.answered or not services.live.stopping:
            raise
        await send_problem(shutting_down(), scope, send_and_log)
    finally:
        if entered:
            services.shares.leave(entered)


def _log(context: Context, status: int) -> None:
    """The line omits the path, which can hold a join code or a deck's id."""
    services, operation = context.services, context.operation
    seconds = time.perf_counter() - context.started
    services.metrics.observe(operation, status, seconds, context.limit)
    if status >= 400 or operation not in _PROBES:
        fields = {
            "request_id": context.id,
            "method": context.method,
            "operation": operation,
            "session": services.hasher(context.code) if context.code else None,
            "status": status,
            "error": context.error,
            "limit": context.limit,
            "ms": round(seconds * 1000, 1),
        }
        logs.write(logging.WARNING if status >= 500 else logging.INFO, "request", fields)
