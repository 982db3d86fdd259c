"""The exception handler: which error a request is answered with."""

import logging
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from litestar import Response
from litestar.exceptions import HTTPException
from litestar.types import Receive, Scope, Send

from parlour_server.api import guards
from parlour_server.api.context import CONTEXT
from parlour_server.api.limits import rates
from parlour_server.api.middleware.requests import with_middleware
from parlour_server.api.request import ParlourRequest
from parlour_server.api.responses import send_problem
from parlour_server.api.services import Services
from parlour_server.engine.engine import no_such_session
from parlour_server.engine.operations.inputs import SHAPE_ERRORS
from parlour_server.engine.operations.routes import no_such_path, wrong_method
from parlour_server.engine.replies import FAULT
from parlour_server.rules import Code, Refusal
from parlour_server.store.protocol import StoreUnavailable

logger = logging.getLogger(__name__)


class ErrorResponse(Response[bytes]):
    """Picks its error when it is sent: that can need the store, and a handler cannot await."""

    def __init__(self, get_services: Callable[[], Services], _: Any, error: Exception) -> None:
        super().__init__(b"")
        self._get_services, self._error = get_services, error

    def to_asgi_response(self, app: Any, request: Any, **details: Any) -> Any:
        # A request that matched no route has not been through the middleware.
        was_routed = CONTEXT in request.scope
        return self._send if was_routed else with_middleware(self._get_services, self._send)

    async def _send(self, scope: Scope, receive: Receive, send: Send) -> None:
        error = self._error
        if isinstance(error, Refusal) and "code" in scope["path_params"]:
            error = await _foremost(ParlourRequest(scope), error)
        headers = error.headers if isinstance(error, HTTPException) else None
        await send_problem(_as_refusal(error), scope, send, headers)


async def _foremost(request: ParlourRequest, refusal: Refusal) -> Exception:
    """The error to report: too many wrong codes first, then a bad token, then a bad shape."""
    guard = request.route_handler.opt["spec"].guard
    if guard is guards.admin_key:
        return refusal
    takes_token = guard in (guards.member_token, guards.stream_token)
    code = request.context.code
    try:
        if refusal.code in SHAPE_ERRORS and takes_token:
            try:
                await request.operations.check_caller(to_act=request.method == "POST")
            except Refusal as graver:
                refusal = graver
        if refusal.code is Code.session_damaged:
            # Make the live session read again, so that its streams learn of the damage too.
            request.services.live.read_again(code)
        if refusal.code in (Code.session_not_found, Code.unauthorized):
            missed = code if refusal.code is Code.session_not_found else None
            await _hinder_guessing(request, missed, takes_token)
    except (Refusal, StoreUnavailable) as error:
        return error
    return refusal


async def _hinder_guessing(request: ParlourRequest, missed: str | None, with_token: bool) -> None:
    """Limit guessing: a 401 shows that a code exists, so a persistent guesser gets 404 instead."""
    await request.limit_guesses(rates.WRONG_CODES, None if with_token else missed)
    if with_token:
        # An expired session's token looks like a made-up one. Neither locks the address out:
        # after a few, a code that exists is answered like one that does not.
        try:
            await request.limit_guesses(rates.LOST_SEATS, missed)
        except Refusal:
            raise no_such_session() from None


def _as_refusal(error: Exception) -> Refusal | HTTPException:
    match error:
        case Refusal():
            return error
        case StoreUnavailable():
            detail = "The database cannot be reached. Try again, with the same Idempotency-Key."
            return Refusal(Code.store_unavailable, detail, retry_after=1)
        case HTTPException(status_code=HTTPStatus.NOT_FOUND):
            return no_such_path()
        case HTTPException(status_code=HTTPStatus.METHOD_NOT_ALLOWED):
            return wrong_method()
        case HTTPException(status_code=HTTPStatus.BAD_REQUEST):
            return Refusal(Code.invalid_request, "The request is malformed; see /docs.")
        case HTTPException() if error.status_code != HTTPStatus.INTERNAL_SERVER_ERROR:
            return error  # From a guard or middleware of the host application.
    logger.error("A request failed.", exc_info=error)
    return FAULT
