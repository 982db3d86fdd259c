"""The OpenAPI document, made from the operations and the types that they really use."""

import inspect
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
import yaml
from litestar.handlers import HTTPRouteHandler

from parlour_server.api import guards
from parlour_server.api.controllers.admin import AdminController
from parlour_server.api.controllers.decks import DeckController
from parlour_server.api.controllers.devices import DeviceController
from parlour_server.api.controllers.play import PlayController
from parlour_server.api.controllers.probes import ProbeController
from parlour_server.api.controllers.sessions import SessionController
from parlour_server.api.controllers.specs import EVENT_STREAM, JSON, Content, Spec
from parlour_server.api.openapi.generators import Json
from parlour_server.api.openapi.schemas import STREAM_ITEM, Schemas, code_list, code_names
from parlour_server.api.parameters import Parameter
from parlour_server.api.responses import PROBLEM
from parlour_server.engine.operations.routes import SESSION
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


def document(catalog: Catalog, server: str = "") -> Json:
    frame = yaml.safe_load(Path(__file__).with_name("frame.yaml").read_bytes())
    members = ((owner, member) for owner in CONTROLLERS for member in vars(owner).values())
    found: list[Any] = [each for each in members if isinstance(each[1], HTTPRouteHandler)]
    kinds = [kind for _, handler in found for kind in _kinds(handler.opt["spec"])]
    schemas = Schemas(catalog, [*kinds, WebhookMessage], frame)
    frame["body_examples"] |= _game_examples(catalog, frame["action_examples"])
    in_session = [h.operation_id for _, h in found if h.opt["spec"].path.startswith(SESSION)]
    by_code = {"code": "$response.body#/code"}
    seat = {name: {"operationId": name, "parameters": by_code} for name in in_session}
    frame["links"] |= dict.fromkeys(("createSession", "joinSession", "reclaimSeat"), seat)

    whole: Json = frame["document"] | {"servers": [{"url": server or "/"}]}
    whole["info"]["version"], whole["components"]["schemas"] = VERSION, schemas.components
    for owner, handler in found:
        (method,) = handler.http_methods - {"HEAD"}
        described = _operation(handler, [*(handler.tags or owner.tags)], schemas, frame)
        whole["paths"].setdefault(handler.opt["spec"].path, {})[method.lower()] = described
    return whole


def render(catalog: Catalog, server: str = "") -> bytes:
    return msgspec.json.format(msgspec.json.encode(document(catalog, server))) + b"\n"


def _game_examples(catalog: Catalog, session_actions: list[Json]) -> Json:
    """A game may have `create` and `actions` in `<id>.examples.json`, beside its class's module."""
    creations = {}
    actions = [*session_actions, {"type": "session.set_game", "game": next(iter(catalog.games))}]
    for game in catalog.games.values():
        file = Path(inspect.getfile(type(game))).with_name(f"{game.id}.examples.json")
        own = msgspec.json.decode(file.read_bytes()) if file.is_file() else {}
        creations[game.id] = own.get("create", {"game": game.id, "name": "Al"})
        actions += own.get("actions", [])
    return {"createSession": {JSON: creations}, "act": {JSON: {a["type"]: a for a in actions}}}


def _kinds(spec: Spec) -> Iterator[Any]:
    yield from (parameter.kind for parameter in spec.parameters)
    for content in (spec.body, spec.reply):
        if kind := content and content.kind:
            yield from kind.values() if isinstance(kind, dict) else [kind]


def _operation(handler: Any, tags: list[str], schemas: Schemas, frame: Json) -> Json:
    name, spec = handler.operation_id, handler.opt["spec"]
    parameters, examples = spec.parameters, frame["parameter_examples"]
    summary, _, description = (inspect.getdoc(spec.handler) or "").partition("\n\n")
    schemes, guard_error = _GUARDS.get(spec.guard, ([], None))
    described: Json = {
        "operationId": name,
        "tags": tags,
        "summary": summary,
        "description": description or f"{summary}.",
        "security": handler.security or schemes,
        "parameters": [_parameter(each, schemas, examples.get(name, {})) for each in parameters],
    }
    if spec.body:
        body = {"required": spec.body.required, **_content(spec.body, schemas, frame["files"])}
        described["requestBody"] = body
        for media_type, named in frame["body_examples"].get(name, {}).items():
            body["content"][media_type]["examples"] = {k: {"value": v} for k, v in named.items()}
    success = _content(spec.reply, schemas, frame["files"])
    if name in frame["links"]:
        success["links"] = frame["links"][name]
    own = _error_codes(spec) | {guard_error}
    own |= set() if "operations" in tags else {Code.overloaded}
    codes = [*(c for c in Code if c in own), *(schemas.game_codes if spec.runs_rules else ())]
    errors = _errors(codes, schemas, frame["error_headers"])
    return described | {"responses": {str(handler.status_code): success, **errors}}


def _parameter(parameter: Parameter, schemas: Schemas, examples: Json) -> Json:
    return {
        "name": parameter.name,
        "in": parameter.location,
        "description": parameter.description,
        "required": parameter.required,
        "schema": schemas.of[parameter.kind],
        **({"example": examples[parameter.name]} if parameter.name in examples else {}),
    }


def _content(content: Content, schemas: Schemas, files: Json) -> Json:
    def schema(media_type: str) -> Any:
        if media_type == EVENT_STREAM:
            return STREAM_ITEM
        return schemas.of[content.kind] if content.kind else files.get(media_type, files["other"])

    types = {each: {"schema": schema(each)} for each in content.media_types}
    return {"description": content.description, **({"content": types} if types else {})}


def _error_codes(spec: Spec) -> set[Code]:
    codes, parameters = set(spec.errors), spec.parameters
    codes |= {Code.not_found for each in parameters if each.location == "path"}
    codes |= {Code.invalid_request for each in parameters if each.kind is not str}
    if spec.body and spec.body.kind:
        codes |= {Code.invalid_request, Code.too_large, Code.unsupported_media_type}
    return codes


def _errors(codes: list[ErrorCode], schemas: Schemas, headers: dict[int, Json]) -> Json:
    responses: Json = {}
    for status in sorted({code.status for code in codes}):
        group = [code for code in codes if code.status == status]
        responses[str(status)] = {
            "description": code_list(group),
            "x-error-codes": code_names(group),
            "content": {PROBLEM: {"schema": schemas.of[Problem]}},
            **({"headers": headers[status]} if status in headers else {}),
        }
    return responses
