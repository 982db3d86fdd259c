"""The OpenAPI document, made from the operations and the types that they really use."""

import inspect
from collections.abc import Iterator
from http import HTTPStatus
from itertools import groupby
from typing import Any

import msgspec

from parlour_server import __version__
from parlour_server.api import events, problems
from parlour_server.api.operation import Content, Operation, PerGame
from parlour_server.api.routes import OPERATIONS
from parlour_server.rules import Code
from parlour_server.tables.catalog import Catalog, types_of

Json = dict[str, Any]

_REF = "#/components/schemas/{name}"
_INTRODUCTION = """\
Hidden-information party games over REST.

Create a game session, share its code, and each member gets a token. A token's view holds only what
that member may see, and lists the actions that they may send now, so a frontend needs no rules.
Clients must put up with fields, actions, events and error codes that they do not know.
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
_LINKS = {"createSession": _SEAT_LINKS, "joinSession": _SEAT_LINKS, "uploadDeck": _DECK_LINKS}


def document(catalog: Catalog, public_url: str | None = None) -> Json:
    schemas = _Schemas(catalog)
    paths: dict[str, Json] = {}
    for operation in OPERATIONS:
        paths.setdefault(operation.path, {})[operation.method.lower()] = _operation(
            operation, schemas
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


class _Schemas:
    """All schemas are made in one go, so that two games' types never share a name."""

    def __init__(self, catalog: Catalog) -> None:
        kinds = list(dict.fromkeys([problems.Problem, *_kinds()]))
        resolved = [k.resolve(catalog) if isinstance(k, PerGame) else k for k in kinds]
        schemas, components = msgspec.json.schema_components(resolved, ref_template=_REF)
        self.of = dict(zip(kinds, schemas, strict=True))
        for kind in kinds:
            if isinstance(kind, PerGame):
                union = {"oneOf" if key == "anyOf" else key: v for key, v in self.of[kind].items()}
                components[kind.name] = {"description": kind.description, **union}
                self.of[kind] = kind.ref
        for schema in components.values():
            _describe_tag(schema)
        _type_options(components, catalog)
        self.components = dict(sorted(components.items()))


def _kinds() -> Iterator[Any]:
    for operation in OPERATIONS:
        yield from (param.kind for param in operation.params)
        for content in (operation.body, operation.reply):
            if content and isinstance(content.kind, dict):
                yield from content.kind.values()
            elif content and content.kind:
                yield content.kind


def _describe_tag(schema: Json) -> None:
    for name, field in schema.get("properties", {}).items():
        if list(field) == ["enum"]:
            field |= {"type": "string", "description": f"Says which {name} this is."}


def _type_options(components: Json, catalog: Catalog) -> None:
    """These actions' options are checked against the game of the moment, not by their own type."""
    options = [
        components[types_of(type(game)).create.__name__]["properties"]["options"]["$ref"]
        for game in catalog.games.values()
    ]
    for name in ("SessionSetOptions", "SessionSetGame"):
        components[name]["properties"]["options"]["anyOf"] = [{"$ref": ref} for ref in options]
    components["SessionSetGame"]["properties"]["game"]["enum"] = list(catalog.games)


def _operation(operation: Operation, schemas: _Schemas) -> Json:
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
        "parameters": [
            {
                "name": param.name,
                "in": param.location,
                "description": param.description,
                "required": param.required,
                "schema": schemas.of[param.kind],
            }
            for param in operation.params
        ],
    }
    if operation.body:
        described["requestBody"] = {"required": True, **_content(operation.body, schemas)}
    described["responses"] = {str(operation.status): success, **_errors(operation, schemas)}
    return described


def _content(content: Content, schemas: _Schemas) -> Json:
    if events.MEDIA_TYPE in content.media_types:
        schema = {"oneOf": [_event(name, schemas.of[kind]) for name, kind in content.kind.items()]}
        media: Json = {"schema": schema}
    else:
        media = {"schema": schemas.of[content.kind] if content.kind else {"description": "A file."}}
    types = dict.fromkeys(content.media_types, media)
    return {"description": content.description, **({"content": types} if types else {})}


def _event(name: str, data: Json) -> Json:
    return {
        "type": "object",
        "description": f"One `{name}` event.",
        "required": ["event", "data"],
        "properties": {
            "event": {"const": name, "description": "The event's name."},
            "id": {"type": "string", "description": "Send it back as `Last-Event-ID`."},
            "data": {
                "type": "string",
                "description": "One line of JSON.",
                "contentMediaType": "application/json",
                "contentSchema": data,
            },
        },
    }


def _errors(operation: Operation, schemas: _Schemas) -> Json:
    codes = set(operation.errors)
    if any(param.location == "path" for param in operation.params):
        codes.add(Code.not_found)
    ordered = sorted((code for code in Code if code in codes), key=lambda code: code.status)
    responses: Json = {}
    for status, group in groupby(ordered, key=lambda code: code.status):
        responses[str(status)] = {
            "description": "\n".join(f"- `{code.name}`: {code.meaning}" for code in group),
            "content": {problems.MEDIA_TYPE: {"schema": schemas.of[problems.Problem]}},
        }
        if status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
            responses[str(status)]["headers"] = {"Retry-After": _RETRY_AFTER}
    return responses
