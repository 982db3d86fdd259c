"""The OpenAPI document's schemas: msgspec's, plus what client generators need."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import inspect

from parlour_server.api.controllers.specs import EVENTS, PerGame
from parlour_server.api.openapi.generators import Json, adapt, keep_defaults_unsent, nested
from parlour_server.api.openapi.names import REF, schema_components
from parlour_server.engine.replies import Problem
from parlour_server.rules import Code, ErrorCode
from parlour_server.sessions.catalog import Catalog, types_of
from parlour_server.shapes.introspection import alternatives

STREAM_ITEM = {"$ref": REF.format(name="StreamItem")}


class Schemas:
    """All schemas are made in one go, so that two games' types never share a name."""

    def __init__(self, catalog: Catalog, used: Iterable[Any]) -> None:
        kinds = list(dict.fromkeys([Problem, *used]))
        resolved = [k.resolve(catalog) if isinstance(k, PerGame) else k for k in kinds]
        unions = [kind.name for kind in kinds if isinstance(kind, PerGame)]
        reserved = [*unions, *_events({name: {} for name in EVENTS})]
        schemas, components = schema_components(resolved, reserved)
        self.of = dict(zip(kinds, schemas, strict=True))
        for kind in kinds:
            if isinstance(kind, PerGame):
                components[kind.name] = {"description": kind.description, **self.of[kind]}
                self.of[kind] = {"$ref": REF.format(name=kind.name)}
        for schema in components.values():
            _describe_tag(schema)
        components |= _events({name: self.of[kind] for name, kind in EVENTS.items()})
        for schema in nested([*components.values(), *self.of.values()]):
            adapt(schema, components)
            if schema.get("title") == "DeckKind" and schema.get("type") == "string":
                del schema["title"]
                schema["enum"] = sorted(catalog.kinds)
        _mark_times(components, resolved)
        _type_options(components, catalog)
        self.game_codes = catalog.game_codes
        code, codes = components["Problem"]["properties"]["code"], [*Code, *self.game_codes]
        code["description"] += "\n\n" + code_list(codes)
        code["enum"] = code_names(codes)
        self.components = dict(sorted(components.items()))


def code_names(codes: Iterable[ErrorCode]) -> list[str]:
    """Each name once, though two games may both use it."""
    return list(dict.fromkeys(code.name for code in codes))


def code_list(codes: Iterable[ErrorCode]) -> str:
    return "\n".join(f"- `{code.name}` ({code.status}): {code.meaning}" for code in codes)


def _describe_tag(schema: Json) -> None:
    for name, field in schema.get("properties", {}).items():
        if list(field) == ["enum"]:
            field["description"] = f"Says which {name} this is."


def _mark_times(components: Json, kinds: list[Any]) -> None:
    """Mark times as `date-time`. msgspec does so only if their type demands a time zone."""
    times = set(_time_fields(inspect.multi_type_info(kinds), None, set()))
    for schema in components.values():
        for name, field in schema.get("properties", {}).items():
            for form in nested([field]) if (schema.get("title"), name) in times else ():
                if form.get("type") == "string":
                    form.setdefault("format", "date-time")


def _time_fields(kinds: Iterable[inspect.Type], place: object, seen: set[type]) -> Iterator[object]:
    """The struct's and the field's name for each time in these types, which stand at `place`."""
    for kind in (each for union in kinds for each in alternatives(union)):
        match kind:
            case inspect.DateTimeType():
                yield place
            case inspect.CollectionType(item_type=inner) | inspect.DictType(value_type=inner):
                yield from _time_fields([inner], place, seen)
            case inspect.StructType(cls=cls, fields=fields) if cls not in seen:
                seen.add(cls)
                for field in fields:
                    yield from _time_fields([field.type], (cls.__name__, field.encode_name), seen)


def _type_options(components: Json, catalog: Catalog) -> None:
    """Give these actions' options a schema: they are checked against the session's current game."""
    options = [
        components[types_of(type(game)).create.__name__]["properties"]["options"]["$ref"]
        for game in catalog.games.values()
    ]
    for ref in options:
        keep_defaults_unsent(components[ref.rpartition("/")[2]])
    for name in ("SessionSetOptions", "SessionSetGame"):
        components[name]["properties"]["options"]["anyOf"] = [{"$ref": ref} for ref in options]
    components["SessionSetGame"]["properties"]["game"]["enum"] = list(catalog.games)


def _events(data: dict[str, Json]) -> Json:
    # For a bare list in a union, Java's generator writes code that does not compile.
    patch = {"description": "A JSON Patch (RFC 6902).", "allOf": [data["patch"]]}
    data = data | {"patch": {"$ref": REF.format(name="Patch")}}
    names = {event: f"Stream{event.title()}" for event in data}
    mapping = {event: REF.format(name=name) for event, name in names.items()}
    union = {
        "description": "One Server-Sent Event.",
        "oneOf": [{"$ref": ref} for ref in mapping.values()],
        "discriminator": {"propertyName": "event", "mapping": mapping},
    }
    item = {
        "description": "What a client reads from a stream. Some give a whole `Event`, and others, "
        "such as @hey-api/openapi-ts, only its `data`, decoded.",
        "anyOf": [*data.values(), *({"$ref": ref} for ref in mapping.values())],
    }
    events = {names[event]: _event(event, data[event]) for event in data}
    return {"Event": union, "StreamItem": item, "Patch": patch} | events


def _event(name: str, data: Json) -> Json:
    return {
        "description": f"One `{name}` event.",
        "type": "object",
        "properties": {
            "event": {"description": "The event's name.", "type": "string", "enum": [name]},
            "id": {"description": "Send it back as `Last-Event-ID`.", "type": "string"},
            "retry": {"description": "Milliseconds to wait before a reconnect.", "type": "integer"},
            "data": {
                "description": "One line of JSON.",
                "type": "string",
                "contentMediaType": "application/json",
                "contentSchema": data,
            },
        },
        "required": ["event", "data"],
    }
