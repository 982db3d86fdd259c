"""Every error, as RFC 9457 problem details."""

import asyncio
import logging
from http import HTTPStatus
from typing import Annotated, Any

import msgspec
from litestar import Request, Response
from litestar.exceptions import HTTPException
from msgspec import Struct

from parlour_server.api import exchange
from parlour_server.api.reply import Reply, encoded
from parlour_server.rules import Code, Refusal, doc
from parlour_server.store.protocol import StoreUnavailable

MEDIA_TYPE = "application/problem+json"

logger = logging.getLogger(__name__)


class Problem(Struct, frozen=True):
    """Why a request failed. Except after a 5xx, it has changed nothing."""

    type: Annotated[str, doc("Always `about:blank`; branch on `code`.")]
    title: Annotated[str, doc("The HTTP status in words.")]
    status: Annotated[int, doc("The HTTP status.")]
    code: Annotated[
        str,
        doc(
            "A stable name for the cause. Later releases may add more.",
            extra_json_schema={"enum": [code.name for code in Code]},
        ),
    ]
    detail: Annotated[str, doc("What is wrong and what to do, for people. Show it as text.")]
    field: Annotated[str | None, doc("The field, parameter or header at fault, if one is.")]


def reply(error: BaseException) -> Reply:
    refusal = _as_refusal(error)
    status = refusal.code.status
    exchange.current.get().entry.error = refusal.code.name
    headers = {"Content-Type": MEDIA_TYPE, "Cache-Control": "no-store"}
    if isinstance(error, HTTPException):
        headers |= error.headers or {}
    if refusal.retry_after is not None:
        headers["Retry-After"] = str(refusal.retry_after)
    if status == HTTPStatus.UNAUTHORIZED:
        headers["WWW-Authenticate"] = "Bearer"
    title = HTTPStatus(status).phrase
    problem = Problem(
        "about:blank", title, status, refusal.code.name, refusal.detail, refusal.field
    )
    return Reply(status, encoded(headers), msgspec.json.encode(problem))


def respond(request: Request[Any, Any, Any], error: Exception) -> Response[bytes]:
    """For what Litestar refuses before any operation is reached."""
    answer = reply(error)
    headers = {name.decode(): value.decode() for name, value in answer.headers}
    return Response(answer.body, status_code=answer.status, headers=headers)


def shutting_down() -> Refusal:
    detail = "This server is stopping. Send the request again, with the same Idempotency-Key."
    return Refusal(Code.shutting_down, detail, retry_after=1)


def _as_refusal(error: BaseException) -> Refusal:
    match error:
        case Refusal():
            return error
        case asyncio.CancelledError():
            return shutting_down()
        case StoreUnavailable():
            detail = "The store is away. Send the request again, with the same Idempotency-Key."
            return Refusal(Code.store_unavailable, detail, retry_after=1)
        case HTTPException(status_code=HTTPStatus.NOT_FOUND):
            return Refusal(Code.not_found, "There is nothing at this path; see /docs.")
        case HTTPException(status_code=HTTPStatus.METHOD_NOT_ALLOWED):
            return Refusal(Code.method_not_allowed, "This path takes another method; see /docs.")
        case HTTPException() if error.status_code < HTTPStatus.INTERNAL_SERVER_ERROR:
            return Refusal(Code.invalid_request, "The request is malformed; see /docs.")
    logger.error("A request failed", exc_info=error)
    return Refusal(Code.internal_error, "The server has a fault; its log has the cause.")
