"""Ways of writing a schema that change nothing on the wire, and that generated clients need."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

Json = dict[str, Any]

_JSON_TYPES = {str: "string", int: "integer"}
_BOUNDS = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")
_MAX_INT32 = 2**31 - 1


def nested(schemas: Iterable[Any]) -> Iterator[Json]:
    """These schemas, and all that are written inside them."""
    for schema in schemas:
        if isinstance(schema, dict):
            yield schema
            yield from nested(schema.get("properties", {}).values())
            yield from nested(schema.get(key) for key in ("items", "additionalProperties"))
            for key in ("anyOf", "oneOf", "prefixItems"):
                yield from nested(schema.get(key, ()))


def adapt(schema: Json, components: Json) -> None:
    kinds = {type(value) for value in schema.get("enum", ())}
    if len(kinds) == 1 and (name := _JSON_TYPES.get(kinds.pop())):
        schema.setdefault("type", name)
    # Generators for typed languages assume 32 bits unless the schema says otherwise.
    is_large = any(abs(schema.get(bound, 0)) > _MAX_INT32 for bound in _BOUNDS)
    if schema.get("type") == "integer" and is_large:
        schema.setdefault("format", "int64")
    # Generators write such a default into code that does not compile.
    if isinstance(schema.get("default"), dict):
        schema["x-default"] = schema.pop("default")
    # JSON Schema assumes this. openapi-generator assumes the opposite, and fails on a new field.
    if "properties" in schema and "discriminator" not in schema:
        schema.setdefault("additionalProperties", True)
    if "discriminator" in schema:
        _tell_members_apart(schema, components)


def keep_defaults_unsent(schema: Json) -> None:
    """For an object that holds only changes: generated clients would fill in every `default`."""
    for field in schema["properties"].values():
        if "default" in field:
            default = field["x-default"] = field.pop("default")
            sentence = f"Default: `{msgspec.json.encode(default).decode()}`."
            field["description"] = f"{field.get('description', '')} {sentence}".lstrip()


def _tell_members_apart(union: Json, components: Json) -> None:
    if "anyOf" in union:
        union["oneOf"] = union.pop("anyOf")
    tag, mapping = union["discriminator"]["propertyName"], union["discriminator"]["mapping"]
    # Without a tag of the union's own, C# gives it the enum of the last member alone.
    own = {"description": f"Says which {tag} this is.", "type": "string", "enum": list(mapping)}
    union |= {"properties": {tag: own}, "unevaluatedProperties": True}
    # Go checks a tag's pattern, but neither its enum nor the discriminator.
    for value, ref in mapping.items():
        field = components[ref.rpartition("/")[2]]["properties"][tag]
        # No backslash, which would have to survive a Go struct tag.
        if re.fullmatch(r"[\w.-]+", value, re.ASCII):
            field["pattern"] = f"^{value.replace('.', '[.]')}$"
