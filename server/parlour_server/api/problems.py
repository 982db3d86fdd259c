"""Sending an error as RFC 9457 problem details."""

from collections.abc import Mapping
from http import HTTPStatus
from http.client import responses
from typing import Any

import msgspec
from litestar.exceptions import HTTPException
from litestar.response.base import ASGIResponse

from parlour_server.api.monitoring.access_log import ENTRY
from parlour_server.engine.replies import Problem
from parlour_server.rules import Code, Refusal

MEDIA_TYPE = "application/problem+json"


async def send_problem(
    error: Refusal | HTTPException,
    scope: Any,
    receive: Any,
    send: Any,
    extra_headers: Mapping[str, str] | None = None,
) -> None:
    headers = {"Cache-Control": "no-store", **(extra_headers or {})}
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
    scope[ENTRY].error = problem.code
    if problem.status == HTTPStatus.TOO_MANY_REQUESTS:
        scope[ENTRY].limit = problem.params.get("limit")
    body = msgspec.json.encode(problem)
    response = ASGIResponse(
        body=body, status_code=problem.status, media_type=MEDIA_TYPE, headers=headers
    )
    await response(scope, receive, send)


def shutting_down() -> Refusal:
    detail = "This server is stopping. Send the request again, with the same Idempotency-Key."
    return Refusal(Code.shutting_down, detail, retry_after=1)
