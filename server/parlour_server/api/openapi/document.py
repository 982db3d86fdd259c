"""The OpenAPI document, made from the operations and the types that they really use."""

import inspect
from collections.abc import Iterator
from http import HTTPStatus
from typing import Any

import msgspec
from litestar import Router

from parlour_server.api import guards, problems
from parlour_server.api.controllers.admin import AdminController
from parlour_server.api.controllers.decks import DeckController
from parlour_server.api.controllers.devices import DeviceController
from parlour_server.api.controllers.play import PlayController
from parlour_server.api.controllers.probes import ProbeController
from parlour_server.api.controllers.sessions import SessionController
from parlour_server.api.controllers.specs import EVENT_STREAM, FORM, Content, Spec
from parlour_server.api.openapi import examples as sample
from parlour_server.api.openapi.generators import Json
from parlour_server.api.openapi.schemas import STREAM_ITEM, Schemas, code_list, code_names
from parlour_server.engine.callers import USER_HEADER
from parlour_server.engine.replies import Problem
from parlour_server.rules import Code, ErrorCode
from parlour_server.sessions.catalog import Catalog
from parlour_server.version import VERSION
from parlour_server.webhooks.outbox import WebhookMessage

CONTROLLERS = (
    SessionController,
    PlayController,
    DeviceController,
    DeckController,
    ProbeController,
    AdminController,
)

_Examples = dict[tuple[str, str], Json]
_BACKEND: list[Json] = [{"backendKey": []}, {"backendKey": [], "user": []}]
# What each guard asks for, and how it refuses.
_GUARDS: dict[object, tuple[list[Json], Code]] = {
    guards.member_token: ([{"token": []}, *_BACKEND], Code.unauthorized),
    guards.stream_token: ([{"token": []}, {"streamToken": []}, *_BACKEND], Code.unauthorized),
    guards.deck_token: ([{"deckToken": []}], Code.unauthorized),
    guards.metrics_key: ([{}, {"apiKey": []}, {"apiKeyAsBearer": []}], Code.api_key_required),
    guards.admin_key: ([{"adminKey": []}, {}], Code.admin_key_required),
    guards.api_key: ([{}, {"apiKey": []}, *_BACKEND], Code.api_key_required),
}
_INTRODUCTION = """\
Hidden-information party games over REST.

Create a game session, share its code, and each member gets a token. A token's view holds only what
that member may see, and lists the actions that they may send now, so a frontend needs no rules.
Clients must put up with fields, enum values, actions, events and error codes that they do not know.

Every error is a `Problem`, whose schema lists all codes. Besides an operation's own, any request
can meet `method_not_allowed`, `headers_too_large` and `internal_error`. In the examples, ids of
cards and members stand for those that a view's `actions` offer.
"""
_TAGS = {
    "sessions": "Creating, joining and ending game sessions.",
    "play": "Views, actions, streams, chat, history and records.",
    "decks": "Built-in decks, and people's own.",
    "operations": "Probes and metrics.",
    "admin": "For the operator. They are 404 unless the server has an admin key.",
    "webhooks": "What the server posts to `--webhook-url`, signed as standardwebhooks.com says.",
}
_BEARER = {"type": "http", "scheme": "bearer"}
_SCHEMES = {
    "token": _BEARER | {"description": "A seat's `token`; for reading, also its `stream_token`."},
    "streamToken": {
        "type": "apiKey",
        "in": "query",
        "name": "token",
        "description": "A seat's `stream_token`, for a browser's EventSource.",
    },
    "deckToken": _BEARER | {"description": "The `token` that a deck's upload gave."},
    "apiKey": {
        "type": "apiKey",
        "in": "header",
        "name": "X-API-Key",
        "description": "Needed if the server has a key. On any request, it lifts rate limits.",
    },
    "backendKey": _BEARER
    | {"description": "Does all that the API key does, and runs managed sessions."},
    "user": {
        "type": "apiKey",
        "in": "header",
        "name": USER_HEADER,
        "description": "The back end's id for whoever it acts for: up to 200 characters of UTF-8.",
    },
    "adminKey": _BEARER
    | {"description": "Needed if the server has an admin key. If not, all admin routes are 404."},
    "apiKeyAsBearer": _BEARER | {"description": "The same key, as Prometheus sends it."},
}
_RETRY_AFTER = {
    "description": "How many seconds to wait before trying again.",
    "required": True,
    "schema": {"type": "integer", "minimum": 1},
}
_CHALLENGE = {"description": "Always `Bearer`.", "required": True, "schema": {"type": "string"}}
_ERROR_HEADERS: dict[int, Json] = {
    HTTPStatus.UNAUTHORIZED: {"WWW-Authenticate": _CHALLENGE},
    HTTPStatus.TOO_MANY_REQUESTS: {"Retry-After": _RETRY_AFTER},
    HTTPStatus.SERVICE_UNAVAILABLE: {"Retry-After": _RETRY_AFTER},
}


def operations() -> Iterator[tuple[str, str, Any]]:
    """The path, the method and the Litestar handler of each operation."""
    routes: list[Any] = Router("/", route_handlers=CONTROLLERS).routes
    for route in routes:
        for handler in route.route_handlers:
            # A probe's second path is named only in its description.
            if handler.operation_id and route.path not in ("/probes/health", "/probes/ready"):
                (method,) = handler.http_methods - {"HEAD"}
                yield route.path_format, method.lower(), handler


def document(catalog: Catalog, server: str = "") -> Json:
    found = sorted(operations(), key=_place_in_source)
    kinds = [kind for *_, handler in found for kind in _kinds(handler)] + [WebhookMessage]
    schemas, examples, links = Schemas(catalog, kinds), sample.bodies(catalog), _links(found)
    paths: dict[str, Json] = {}
    for path, method, handler in found:
        paths.setdefault(path, {})[method] = _operation(handler, schemas, examples, links)
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Parlour",
            "version": VERSION,
            "description": _INTRODUCTION,
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "servers": [{"url": server or "/"}],
        "tags": [{"name": name, "description": text} for name, text in _TAGS.items()],
        "paths": paths,
        "webhooks": {"session.changed": {"post": _webhook(schemas.of[WebhookMessage])}},
        "components": {"schemas": schemas.components, "securitySchemes": _SCHEMES},
    }


def render(catalog: Catalog, server: str = "") -> bytes:
    return msgspec.json.format(msgspec.json.encode(document(catalog, server))) + b"\n"


def _webhook(schema: Json) -> Json:
    return {
        "operationId": "sessionChanged",
        "tags": ["webhooks"],
        "summary": "New history entries of a managed session",
        "security": [],
        "requestBody": {"required": True, "content": {"application/json": {"schema": schema}}},
        "responses": {"204": {"description": "Any 2xx will do. Else it is sent again."}},
    }


def _place_in_source(operation: tuple[str, str, Any]) -> tuple[int, int]:
    method = operation[2].fn
    return CONTROLLERS.index(type(method.__self__)), method.__code__.co_firstlineno


def _links(found: list[tuple[str, str, Any]]) -> Json:
    """OpenAPI links from each reply to the next operations. Links cannot carry the token header."""

    def link(name: str, **fields: str) -> Json:
        parameters = {key: f"$response.body#/{field}" for key, field in fields.items()}
        return {name: {"operationId": name, "parameters": parameters}}

    seat: Json = {}
    for path, _, handler in found:
        if path.startswith("/v1/sessions/{code}"):
            seat |= link(handler.operation_id, code="code")
    view = link("act", code="code") | link("getRecord", code="code", n="game_number")
    deck = link("getDeck", id="id") | link("deleteDeck", id="id")
    return {
        "createSession": seat,
        "joinSession": seat,
        "reclaimSeat": seat,
        "getView": view,
        "act": view,
        "uploadDeck": deck,
    }


def _kinds(handler: Any) -> Iterator[Any]:
    yield from (parameter.kind for parameter in guards.parameters_of(handler.fn))
    for content in filter(None, (handler.opt["spec"].body, handler.opt["spec"].reply)):
        yield from (
            content.kind.values()
            if isinstance(content.kind, dict)
            else filter(None, [content.kind])
        )


def _operation(handler: Any, schemas: Schemas, examples: _Examples, links: Json) -> Json:
    name, spec, parameters = (
        handler.operation_id,
        handler.opt["spec"],
        guards.parameters_of(handler.fn),
    )
    summary, _, description = (inspect.getdoc(handler.fn) or "").partition("\n\n")
    guarded = [_GUARDS[guard] for guard in handler.guards if guard in _GUARDS]
    described: Json = {
        "operationId": name,
        "tags": list(handler.tags or handler.resolve_tags()),
        "summary": summary,
        "description": description or f"{summary}.",
        "security": handler.security or [each for schemes, _ in guarded for each in schemes],
        "parameters": [_parameter(name, parameter, schemas) for parameter in parameters],
    }
    if spec.body:
        body = {"required": spec.body.required, **_content(spec.body, schemas)}
        described["requestBody"] = body
        for media_type, media in body["content"].items():
            if named := examples.get((name, media_type)):
                media["examples"] = {key: {"value": value} for key, value in named.items()}
    success = _content(spec.reply, schemas) | ({"links": links[name]} if name in links else {})
    own = _error_codes(spec, parameters) | {code for _, code in guarded}
    own |= set() if "operations" in described["tags"] else {Code.overloaded}
    codes = [*(c for c in Code if c in own), *(schemas.game_codes if spec.runs_rules else ())]
    described["responses"] = {str(handler.status_code): success, **_errors(codes, schemas)}
    return described


def _parameter(operation_id: str, parameter: guards.Parameter, schemas: Schemas) -> Json:
    example = sample.PARAMETERS.get((operation_id, parameter.name))
    return {
        "name": parameter.name,
        "in": parameter.location,
        "description": parameter.description,
        "required": parameter.required,
        "schema": schemas.of[parameter.kind],
        **({"example": example} if example else {}),
    }


def _content(content: Content, schemas: Schemas) -> Json:
    types = {each: _media(content, each, schemas) for each in content.media_types}
    return {"description": content.description, **({"content": types} if types else {})}


def _media(content: Content, media_type: str, schemas: Schemas) -> Json:
    if media_type == EVENT_STREAM:
        return {"schema": STREAM_ITEM}
    if content.kind:
        return {"schema": schemas.of[content.kind]}
    # Any bytes are a well-formed file; only reading them can tell more.
    # Java's generated client can send a file only as a string, so text is not called binary.
    binary = {} if media_type.startswith("text/") else {"format": "binary"}
    file = {"description": "A file.", "type": "string", **binary}
    if media_type == FORM:
        files = {"description": "Under any field name.", "type": "array", "items": file}
        form = {"type": "object", "properties": {"files": files}, "additionalProperties": True}
        return {"schema": form}
    return {"schema": file}


def _error_codes(spec: Spec, parameters: list[guards.Parameter]) -> set[Code]:
    codes = set(spec.errors)
    codes |= {Code.not_found for each in parameters if each.location == "path"}
    codes |= {Code.invalid_request for each in parameters if each.kind is not str}
    if spec.body and spec.body.kind:
        codes |= {Code.invalid_request, Code.too_large, Code.unsupported_media_type}
    return codes


def _errors(codes: list[ErrorCode], schemas: Schemas) -> Json:
    responses: Json = {}
    for status in sorted({code.status for code in codes}):
        group = [code for code in codes if code.status == status]
        responses[str(status)] = {
            "description": code_list(group),
            "x-error-codes": code_names(group),
            "content": {problems.MEDIA_TYPE: {"schema": schemas.of[Problem]}},
        }
        if status in _ERROR_HEADERS:
            responses[str(status)]["headers"] = _ERROR_HEADERS[status]
    return responses
