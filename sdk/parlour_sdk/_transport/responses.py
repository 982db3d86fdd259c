"""Turning replies into models and exceptions."""

import math
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any, TypeVar

import httpx
import msgspec

from parlour_sdk import errors
from parlour_sdk._models.base import place_of

T = TypeVar("T")

_BY_STATUS: dict[int, type[errors.ApiError]] = {
    400: errors.BadRequest,
    401: errors.Unauthorized,
    403: errors.Forbidden,
    404: errors.NotFound,
    409: errors.Conflict,
    413: errors.TooLarge,
    422: errors.RuleViolation,
    429: errors.RateLimited,
    502: errors.Unavailable,
    503: errors.Unavailable,
    504: errors.Unavailable,
}
NOT_A_PROBLEM = "http_error"


class _Problem(msgspec.Struct):
    code: str
    detail: str
    title: str
    field: str | None
    params: dict[str, Any]
    template: str


def decode(content: bytes | str, model: type[T]) -> T:
    try:
        return msgspec.json.decode(content, type=model)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise errors.BadResponse(
            f"The reply cannot be read{place_of(error)}. Is this the URL of a Parlour server?"
        ) from None


def refusal(response: httpx.Response) -> errors.ApiError:
    try:
        problem = decode(response.content, _Problem)
    except errors.BadResponse:
        # A proxy's page may echo the request's headers, so none of it is quoted.
        advice = "Check the base URL." if response.status_code < 500 else "The server may be down."
        detail = f"HTTP {response.status_code}. {advice}"
        problem = _Problem(NOT_A_PROBLEM, detail, "", None, {}, detail)
    kind = _BY_STATUS.get(response.status_code, errors.ApiError)
    return (errors.StaleStep if problem.code == "stale_step" else kind)(
        problem.detail,
        code=problem.code,
        status=response.status_code,
        title=problem.title,
        field=problem.field,
        params=problem.params,
        template=problem.template,
        retry_after=retry_after(response.headers.get("retry-after", "")),
    )


def retry_after(header: str) -> float | None:
    try:
        seconds = float(header)
    except ValueError:
        try:
            seconds = (parsedate_to_datetime(header) - datetime.now(UTC)).total_seconds()
        except (TypeError, ValueError):
            return None
    return max(seconds, 0) if math.isfinite(seconds) else None
