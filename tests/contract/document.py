"""The committed OpenAPI document, and ways to walk any such document."""

import json
from pathlib import Path

ROOT = Path(__file__).parents[2]
FILE = ROOT / "openapi" / "openapi.json"


def load():
    return json.loads(FILE.read_text(encoding="utf-8"))


def operations(document):
    """Each operation by its `METHOD /path`."""
    return {
        f"{method.upper()} {path}": operation
        for path, item in document["paths"].items()
        for method, operation in item.items()
    }


def by_id(document):
    return {operation["operationId"]: operation for operation in operations(document).values()}


def action_types(document):
    return set(document["components"]["schemas"]["Action"]["discriminator"]["mapping"])


def examples(document, operation_id):
    """An operation's example bodies, as (media type, value)."""
    content = by_id(document)[operation_id]["requestBody"]["content"]
    return [
        (media_type, example["value"])
        for media_type, media in content.items()
        for example in media.get("examples", {}).values()
    ]


def resolved(document, schema):
    """What a `$ref` points to, with the keywords beside it."""
    if "$ref" not in schema:
        return schema
    target = document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    return resolved(document, target) | {k: v for k, v in schema.items() if k != "$ref"}


def nested(schema, place):
    """A schema and all those inside it, each with its place."""
    if not isinstance(schema, dict):
        return
    yield place, schema
    for name, field in schema.get("properties", {}).items():
        yield from nested(field, f"{place}.{name}")
    for key in ("items", "additionalProperties", "contentSchema"):
        yield from nested(schema.get(key), f"{place}[]")
    for member in (*schema.get("anyOf", ()), *schema.get("oneOf", ())):
        yield from nested(member, place)


def all_schemas(document):
    """Every schema that the document has, each with its place."""
    for name, schema in document["components"]["schemas"].items():
        yield from nested(schema, name)
    for route, operation in operations(document).items():
        for parameter in operation["parameters"]:
            yield from nested(parameter["schema"], f"{route} {parameter['name']}")
        for body in (operation.get("requestBody", {}), *operation["responses"].values()):
            for media in body.get("content", {}).values():
                yield from nested(media.get("schema"), route)
