"""Everything that the SDK raises. Each exception has a stable `code` and a `detail`."""

from collections.abc import Mapping
from typing import Any

__all__ = [
    "ApiError",
    "BadRequest",
    "BadResponse",
    "CannotPlay",
    "Conflict",
    "ConnectionFailed",
    "ContentFiltered",
    "Forbidden",
    "ModelError",
    "NotFound",
    "ParlourError",
    "RateLimited",
    "RuleViolation",
    "SeatGone",
    "StaleStep",
    "TooLarge",
    "Unauthorized",
    "Unavailable",
    "WaitTimeout",
    "WrongGame",
]


class ParlourError(Exception):
    """Base of every error."""

    code = "error"

    def __init__(self, detail: str) -> None:
        super().__init__(detail)
        self.detail = detail

    def __str__(self) -> str:
        return f"{self.detail} [{self.code}]"


class ApiError(ParlourError):
    """The server refused a request.

    `field` names the field at fault, if there is one. `params` are the detail's numbers and names,
    and `template` is the detail with a `{name}` for each.
    """

    def __init__(
        self,
        detail: str,
        *,
        code: str = "http_error",
        status: int = 0,
        title: str = "",
        field: str | None = None,
        retry_after: float | None = None,
        params: Mapping[str, Any] | None = None,
        template: str | None = None,
    ) -> None:
        super().__init__(detail)
        self.code = code
        self.status = status
        self.title = title
        self.field = field
        self.retry_after = retry_after
        self.params = dict(params or {})
        self.template = template or detail


class BadRequest(ApiError):
    """400: the request does not have the documented shape."""


class Unauthorized(ApiError):
    """401: the token or API key is missing, wrong or no longer good."""


class Forbidden(ApiError):
    """403: this role may not do that."""


class NotFound(ApiError):
    """404: no such game session, deck or record."""


class Conflict(ApiError):
    """409: not now, such as in this phase or at a full table."""


class StaleStep(Conflict):
    """409: the game had moved on before the move arrived."""


class TooLarge(ApiError):
    """413: the body is over the server's limit."""


class RuleViolation(ApiError):
    """422: well formed, but against the rules."""


class RateLimited(ApiError):
    """429, for longer than the client retries. `retry_after` says how long to wait."""


class Unavailable(ApiError):
    """502, 503 or 504, for longer than the client retries. A move may have landed."""


class ConnectionFailed(ParlourError):
    """No reply came for as long as the client retries. A move may have landed."""

    code = "connection_failed"


class BadResponse(ParlourError):
    """The reply is not what a Parlour server sends."""

    code = "bad_response"


class SeatGone(ParlourError):
    """There is nothing more to wait for.

    `reason` is `removed` (left or kicked), `transferred`, `deleted`, `expired`, `damaged`, or
    `ended` when the game session is gone and the server no longer knows why.
    """

    code = "seat_gone"

    def __init__(self, detail: str, *, reason: str = "ended") -> None:
        super().__init__(detail)
        self.reason = reason


class WaitTimeout(ParlourError, TimeoutError):
    """What was waited for did not happen in time."""

    code = "wait_timeout"


class WrongGame(ParlourError):
    """A seat typed for one game met a game session that plays `game`."""

    code = "wrong_game"

    def __init__(self, detail: str, *, game: str = "") -> None:
        super().__init__(detail)
        self.game = game


class CannotPlay(ParlourError):
    """The practice bot could only guess at this table. The message says what would work."""


class ModelError(ParlourError):
    """A language model's server did not give a reply."""

    code = "model_error"


class ContentFiltered(ModelError):
    """A provider's content filter refused one prompt or reply. Other games may still be played."""

    code = "content_filtered"
