"""Litestar guards: the checks that come before a handler."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, NamedTuple, get_args, get_type_hints

from litestar.handlers import BaseRouteHandler
from litestar.params import ParameterKwarg

from parlour_server.api.limits import rates
from parlour_server.api.request import FORWARDED_HOST, HOST, is_key
from parlour_server.engine.callers import require_token
from parlour_server.engine.operations.inputs import decode_parameter
from parlour_server.rules import Code, Refusal, require
from parlour_server.sessions.members import credentials
from parlour_server.settings import SHORTEST_SAFE_KEY

# A `ParlourRequest`. Litestar's type for guards does not know of a router's `request_class`.
_Request = Any


class Parameter(NamedTuple):
    name: str
    location: str
    kind: Any
    description: str
    required: bool


async def member_token(request: _Request, _: BaseRouteHandler) -> None:
    """Require a token that is within its rate. The engine checks whether it is valid."""
    await _count_token(request, request.bearer)


async def stream_token(request: _Request, _: BaseRouteHandler) -> None:
    """Like `member_token`, for browsers that can give a stream no header."""
    await _count_token(request, request.caller.token)


async def deck_token(request: _Request, _: BaseRouteHandler) -> None:
    await _count_token(request, request.bearer, "the deck's")


async def api_key(request: _Request, _: BaseRouteHandler) -> None:
    allowed = request.services.settings.api_key is None or request.has_api_key
    require(allowed, Code.api_key_required, "Send this server's key as X-API-Key.")


async def metrics_key(request: _Request, handler: BaseRouteHandler) -> None:
    settings = request.services.settings
    if not (settings.metrics_port or is_key(request.bearer, settings.api_key)):
        await api_key(request, handler)


async def admin_key(request: _Request, _: BaseRouteHandler) -> None:
    """Wrong keys are rate-limited like wrong codes, but counted separately."""
    settings = request.services.settings
    require(settings.admin_key, Code.not_found, "This server has no admin key, so no admin routes.")
    is_right = is_key(request.bearer, settings.admin_key)
    if not settings.no_rate_limits:
        store = request.services.store
        await rates.enforce(store, rates.WRONG_ADMIN_KEYS, request.address, count=not is_right)
    detail = "Send this server's admin key as Authorization: Bearer KEY."
    require(is_right, Code.admin_key_required, detail)


async def limit_wrong_keys(request: _Request, _: BaseRouteHandler) -> None:
    """Any Bearer value that is neither a token nor a key may be a guess at the back-end key."""
    sent, settings = request.bearer, request.services.settings
    if not sent or sent.startswith(credentials.PREFIXES):
        return
    keys = settings.backend_key, settings.api_key, settings.admin_key
    is_wrong = not any(is_key(sent, key) for key in keys)
    # Players may share the back end's address. Their wrong keys must not shut it out, unless its
    # key is so short that they could hit on it.
    if is_wrong or (request.has_backend_key and len(sent) < SHORTEST_SAFE_KEY):
        store = request.services.store
        await rates.enforce(store, rates.WRONG_BACKEND_KEYS, request.address, count=is_wrong)


async def strict_parameters(request: _Request, handler: BaseRouteHandler) -> None:
    """Check parameters strictly. Litestar would accept `?step=null`, or a repeated parameter."""
    if (host := request.scope.get(FORWARDED_HOST)) and not HOST.fullmatch(host):
        raise Refusal(Code.invalid_request, "X-Forwarded-Host is not a host's name.")
    for name, location, kind, description, required in parameters_of(handler.fn):
        texts = request.parameter_texts(name, location)
        if len(texts) > 1 or (required and not texts):
            detail = "Give {name} exactly once. {meaning}"
            raise Refusal(Code.invalid_request, detail, field=name, name=name, meaning=description)
        if texts and kind is not str:
            decode_parameter(name, texts[0], kind)


@cache
def parameters_of(handler: Callable[..., Any]) -> list[Parameter]:
    """A handler's path, query and header parameters, from its signature."""
    found = []
    for name, annotation in get_type_hints(handler, include_extras=True).items():
        *constraints, marker = getattr(annotation, "__metadata__", [None])
        if isinstance(marker, ParameterKwarg):
            kind = annotation.__origin__
            if optional := type(None) in get_args(kind):
                kind = get_args(kind)[0]
            kind = Annotated[kind, *constraints] if constraints else kind
            place, text = marker.param_type.value, marker.description or ""
            name = marker.name or name
            found.append(Parameter(name, place, kind, text, not optional))
    return found


async def _count_token(request: _Request, token: str, whose: str = "your seat's") -> None:
    require_token(token, whose)
    if not request.services.allowance.take(token):
        await request.limit(rates.TOKEN, token)
