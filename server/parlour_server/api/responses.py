"""Sending a whole response that must not be cached: JSON, or an error as RFC 9457 has it.

These are bare ASGI applications, because Litestar's `Response` takes long to build.
"""

from collections.abc import Mapping
from http import HTTPStatus
from http.client import responses
from typing import Any

import msgspec
from litestar.exceptions import HTTPException
from litestar.types import ASGIApp

from parlour_server.api.context import CONTEXT
from parlour_server.engine.replies import Problem
from parlour_server.rules import Code, Refusal

PROBLEM = "application/problem+json"


def reply(value: object, media_type: str = "application/json") -> ASGIApp:
    """With the route's status. Bytes are sent as they are."""
    body = value if isinstance(value, bytes) else msgspec.json.encode(value)

    async def send_reply(scope: Any, receive: Any, send: Any) -> None:
        await send_body(send, scope["route_handler"].status_code, media_type, body, {})

    return send_reply


async def send_problem(
    error: Refusal | HTTPException, scope: Any, send: Any, more: Mapping[str, str] | None = None
) -> None:
    headers = dict(more or {})
    if isinstance(error, HTTPException):
        status, detail = error.status_code, error.detail
        title = responses.get(status, "")
        problem = Problem("about:blank", title, status, "http_error", detail, detail, None, {})
    else:
        problem = Problem.of(error)
        if error.retry_after is not None:
            headers["Retry-After"] = str(error.retry_after)
        if problem.status == HTTPStatus.UNAUTHORIZED:
            headers["WWW-Authenticate"] = "Bearer"
    scope[CONTEXT].error = problem.code
    if problem.status == HTTPStatus.TOO_MANY_REQUESTS:
        scope[CONTEXT].limit = problem.params.get("limit")
    await send_body(send, problem.status, PROBLEM, msgspec.json.encode(problem), headers)


async def send_body(
    send: Any, status: int, media_type: str, body: bytes, more: Mapping[str, str]
) -> None:
    headers = [
        (b"content-type", media_type.encode()),
        (b"content-length", b"%d" % len(body)),
        (b"cache-control", b"no-store"),
    ]
    for name, text in more.items():
        headers.append((name.lower().encode(), text.encode("latin-1")))
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body, "more_body": False})


def shutting_down() -> Refusal:
    detail = "This server is stopping. Send the request again, with the same Idempotency-Key."
    return Refusal(Code.shutting_down, detail, retry_after=1)
