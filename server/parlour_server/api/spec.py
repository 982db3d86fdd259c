"""The OpenAPI document, made from the operations and the types that they really use."""

import inspect
from collections.abc import Iterator
from http import HTTPStatus
from typing import Any

import msgspec

from parlour_server import __version__
from parlour_server.api import events, problems, spec_examples
from parlour_server.api.operation import Content, Operation, Param
from parlour_server.api.routes import OPERATIONS
from parlour_server.api.spec_schemas import EVENT, Json, Schemas, code_list
from parlour_server.rules import Code
from parlour_server.sessions.catalog import Catalog

_Examples = dict[tuple[str, str], Json]

_INTRODUCTION = """\
Hidden-information party games over REST.

Create a game session, share its code, and each member gets a token. A token's view holds only what
that member may see, and lists the actions that they may send now, so a frontend needs no rules.
Clients must put up with fields, enum values, actions, events and error codes that they do not know.

Every error is a `Problem`, whose schema lists all codes. Besides an operation's own, any request
can meet `method_not_allowed` and `internal_error`. In the examples, ids of cards and members stand
for those that a view's `actions` offer.
"""
_TAGS = {
    "sessions": "Creating, joining and ending game sessions.",
    "play": "Views, actions, streams, chat and records.",
    "decks": "Built-in decks, and people's own.",
    "operations": "Probes and metrics.",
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
# What a newcomer's seat leads to. Tokens travel in a header, and no link carries them.
_SEAT_LINKS = {
    each.id: {"operationId": each.id, "parameters": {"code": "$response.body#/code"}}
    for each in OPERATIONS
    if "{code}" in each.path
}
_DECK_LINKS = {
    name: {"operationId": name, "parameters": {"id": "$response.body#/id"}}
    for name in ("getDeck", "deleteDeck")
}
_VIEW_LINKS = {
    "act": _SEAT_LINKS["act"],
    "getRecord": {
        "operationId": "getRecord",
        "parameters": {"code": "$response.body#/code", "n": "$response.body#/game_number"},
    },
}
_LINKS = {
    "createSession": _SEAT_LINKS,
    "joinSession": _SEAT_LINKS,
    "getView": _VIEW_LINKS,
    "act": _VIEW_LINKS,
    "uploadDeck": _DECK_LINKS,
}


def document(catalog: Catalog, public_url: str | None = None) -> Json:
    schemas, examples = Schemas(catalog, _kinds()), spec_examples.bodies(catalog)
    paths: dict[str, Json] = {}
    for operation in OPERATIONS:
        paths.setdefault(operation.path, {})[operation.method.lower()] = _operation(
            operation, schemas, examples
        )
    return {
        "openapi": "3.1.0",
        "info": {"title": "Parlour", "version": __version__, "description": _INTRODUCTION},
        **({"servers": [{"url": public_url}]} if public_url else {}),
        "tags": [{"name": name, "description": text} for name, text in _TAGS.items()],
        "paths": paths,
        "components": {"schemas": schemas.components, "securitySchemes": _SCHEMES},
    }


def render(catalog: Catalog, public_url: str | None = None) -> bytes:
    return msgspec.json.format(msgspec.json.encode(document(catalog, public_url))) + b"\n"


def _kinds() -> Iterator[Any]:
    for operation in OPERATIONS:
        yield from (param.kind for param in operation.params)
        for content in (operation.body, operation.reply):
            if content and isinstance(content.kind, dict):
                yield from content.kind.values()
            elif content and content.kind:
                yield content.kind


def _operation(operation: Operation, schemas: Schemas, examples: _Examples) -> Json:
    summary, _, description = (inspect.getdoc(operation.handler) or "").partition("\n\n")
    success = _content(operation.reply, schemas)
    if operation.id in _LINKS:
        success["links"] = _LINKS[operation.id]
    described: Json = {
        "operationId": operation.id,
        "tags": [operation.tag],
        "summary": summary,
        "description": description or f"{summary}.",
        "security": [{scheme: []} if scheme else {} for scheme in operation.security],
        "parameters": [_parameter(operation, param, schemas) for param in operation.params],
    }
    if operation.body:
        body = described["requestBody"] = {"required": True, **_content(operation.body, schemas)}
        for media_type, media in body["content"].items():
            if named := examples.get((operation.id, media_type)):
                media["examples"] = {name: {"value": value} for name, value in named.items()}
    described["responses"] = {str(operation.status): success, **_errors(operation, schemas)}
    return described


def _parameter(operation: Operation, param: Param, schemas: Schemas) -> Json:
    example = spec_examples.PARAMETERS.get((operation.id, param.name))
    return {
        "name": param.name,
        "in": param.location,
        "description": param.description,
        "required": param.required,
        "schema": schemas.of[param.kind],
        **({"example": example} if example else {}),
    }


def _content(content: Content, schemas: Schemas) -> Json:
    types = {each: _media(content, each, schemas) for each in content.media_types}
    return {"description": content.description, **({"content": types} if types else {})}


def _media(content: Content, media_type: str, schemas: Schemas) -> Json:
    if media_type == events.MEDIA_TYPE:
        return {"schema": EVENT}
    if content.kind:
        return {"schema": schemas.of[content.kind]}
    # Any bytes are a well-formed file; only reading them can tell more.
    return {} if media_type.startswith("image/") else {"schema": {"description": "A file."}}


def _errors(operation: Operation, schemas: Schemas) -> Json:
    codes = set(operation.errors)
    if any(param.location == "path" for param in operation.params):
        codes.add(Code.not_found)
    responses: Json = {}
    for status in sorted({code.status for code in codes}):
        group = [code for code in Code if code in codes and code.status == status]
        responses[str(status)] = {
            "description": code_list(group),
            "x-error-codes": [code.name for code in group],
            "content": {problems.MEDIA_TYPE: {"schema": schemas.of[problems.Problem]}},
        }
        if status in _ERROR_HEADERS:
            responses[str(status)]["headers"] = _ERROR_HEADERS[status]
    return responses
