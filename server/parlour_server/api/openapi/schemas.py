"""The OpenAPI document's schemas: msgspec's, plus what client generators need."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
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

    def __init__(self, catalog: Catalog, used: Iterable[Any], frame: Json) -> None:
        kinds = list(dict.fromkeys([Problem, *used]))
        resolved = [k.resolve(catalog) if isinstance(k, PerGame) else k for k in kinds]
        unions = [kind.name for kind in kinds if isinstance(kind, PerGame)]
        reserved = [*unions, *frame["streams"], *map(_event_schema_name, EVENTS)]
        schemas, components = schema_components(resolved, reserved)
        self.of = dict(zip(kinds, schemas, strict=True))
        for kind in kinds:
            if isinstance(kind, PerGame):
                components[kind.name] = {"description": kind.description, **self.of[kind]}
                self.of[kind] = {"$ref": REF.format(name=kind.name)}
        for schema in components.values():
            _describe_tag(schema)
        components |= _events({name: self.of[kind] for name, kind in EVENTS.items()}, frame)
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


def _events(data: dict[str, Json], frame: Json) -> Json:
    """The schemas of a stream, given that of each event's data."""
    schemas: Json = frame["streams"]
    schemas["Patch"]["allOf"] = [data["patch"]]
    data = data | {"patch": {"$ref": REF.format(name="Patch")}}
    for event, schema in data.items():
        own = schemas[_event_schema_name(event)] = deepcopy(frame["event"])
        own["description"], own["properties"]["event"]["enum"] = f"One `{event}` event.", [event]
        own["properties"]["data"]["contentSchema"] = schema
        ref = REF.format(name=_event_schema_name(event))
        schemas["Event"]["discriminator"]["mapping"][event] = ref
        schemas["Event"]["oneOf"].append({"$ref": ref})
    schemas["StreamItem"]["anyOf"] = [*data.values(), *schemas["Event"]["oneOf"]]
    return schemas


def _event_schema_name(event: str) -> str:
    return f"Stream{event.title()}"
