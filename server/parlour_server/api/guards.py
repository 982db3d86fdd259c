"""The checks that come before a handler."""

from parlour_server.api.context import is_key
from parlour_server.api.limits import rates
from parlour_server.api.request import ParlourRequest
from parlour_server.engine.callers import require_token
from parlour_server.rules import Code, require
from parlour_server.sessions.members import credentials
from parlour_server.settings import SHORTEST_SAFE_KEY


async def member_token(request: ParlourRequest) -> None:
    """Require a token that is within its rate. The engine checks whether it is valid."""
    await _count_token(request, request.bearer)


async def stream_token(request: ParlourRequest) -> None:
    """Like `member_token`, for browsers that can give a stream no header."""
    await _count_token(request, request.caller.token)


async def deck_token(request: ParlourRequest) -> None:
    await _count_token(request, request.bearer, "the deck's")


async def api_key(request: ParlourRequest) -> None:
    allowed = request.services.settings.api_key is None or request.context.has_api_key
    require(allowed, Code.api_key_required, "Send this server's key as X-API-Key.")


async def metrics_key(request: ParlourRequest) -> None:
    settings = request.services.settings
    if not (settings.metrics_port or is_key(request.bearer, settings.api_key)):
        await api_key(request)


async def admin_key(request: ParlourRequest) -> None:
    """Wrong keys are rate-limited like wrong codes, but counted separately."""
    settings = request.services.settings
    require(settings.admin_key, Code.not_found, "This server has no admin key, so no admin routes.")
    is_right = is_key(request.bearer, settings.admin_key)
    if not settings.no_rate_limits:
        store = request.services.store
        await rates.enforce(store, rates.WRONG_ADMIN_KEYS, request.address, count=not is_right)
    detail = "Send this server's admin key as Authorization: Bearer KEY."
    require(is_right, Code.admin_key_required, detail)


async def limit_wrong_keys(request: ParlourRequest) -> None:
    """Any Bearer value that is neither a token nor a key may be a guess at the back-end key."""
    sent, settings = request.bearer, request.services.settings
    is_limited = settings.backend_key and not settings.no_rate_limits
    if not (is_limited and sent) or sent.startswith(credentials.PREFIXES):
        return
    keys = settings.backend_key, settings.api_key, settings.admin_key
    is_wrong = not any(is_key(sent, key) for key in keys)
    # Players may share the back end's address. Their wrong keys must not shut it out, unless its
    # key is so short that they could hit on it.
    if is_wrong or (request.context.has_backend_key and len(sent) < SHORTEST_SAFE_KEY):
        store = request.services.store
        await rates.enforce(store, rates.WRONG_BACKEND_KEYS, request.address, count=is_wrong)


async def _count_token(request: ParlourRequest, token: str, whose: str = "your seat's") -> None:
    require_token(token, whose)
    if not request.services.allowance.take(token):
        await request.limit(rates.TOKEN, token)
