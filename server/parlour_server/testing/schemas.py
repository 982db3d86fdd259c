"""Making values that fit an offer's JSON Schemas, and telling whether a value does."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from string import ascii_lowercase
from typing import Any

import msgspec
from jsonschema import Draft202012Validator

from parlour_server.rules import Offer
from parlour_server.rules.offers import JsonSchema

Body = dict[str, Any]
_PLAIN_WORDS = ("Lantern", "two words", "Zq")
# Larger counts only make games longer.
_NEAR = 4
_DRAWS_EACH_UNIQUE_ITEM = 100


def take_up(offer: Offer, rng: Random, texts: Sequence[str] = ()) -> Body:
    chosen = [name for name in offer.fields if name in offer.required or rng.random() < 0.5]
    return {"type": offer.type} | {name: sample(offer.fields[name], rng, texts) for name in chosen}


def sample(schema: JsonSchema, rng: Random, texts: Sequence[str] = (), root: Any = None) -> Any:
    """A value that should fit. Constraints such as `pattern` need `examples` to go with them."""
    root = root or schema
    if "$ref" in schema:
        return sample(root["$defs"][schema["$ref"].rpartition("/")[2]], rng, texts, root)
    if "const" in schema:
        return schema["const"]
    if "enum" in schema:
        return rng.choice(schema["enum"] or [None])
    if schema.get("examples") and (not texts or rng.random() < 0.5):
        return rng.choice(schema["examples"])
    if forms := schema.get("anyOf") or schema.get("oneOf"):
        return sample(rng.choice(forms), rng, texts, root)
    kind = schema.get("type", "string")
    match rng.choice(kind) if isinstance(kind, list) else kind:
        case "string":
            text = rng.choice(texts or _PLAIN_WORDS)
            return text.ljust(schema.get("minLength", 0), "x")[: schema.get("maxLength")]
        case "integer" | "number":
            low, high = bounds(schema)
            return rng.choice([low, high, rng.randint(low, high)]) if low <= high else low
        case "boolean":
            return rng.random() < 0.5
        case "array":
            return _array(schema, rng, texts, root)
        case "object":
            fields = schema.get("properties", {})
            return {name: sample(field, rng, texts, root) for name, field in fields.items()}
    return None


def bounds(schema: JsonSchema) -> tuple[int, int]:
    low = schema.get("minimum", schema.get("exclusiveMinimum", -1) + 1)
    high = schema.get("maximum", schema.get("exclusiveMaximum", low + _NEAR + 1) - 1)
    return int(low), int(high)


def _array(schema: JsonSchema, rng: Random, texts: Sequence[str], root: Any) -> list[Any]:
    if "prefixItems" in schema:
        return [sample(item, rng, texts, root) for item in schema["prefixItems"]]
    least, item = schema.get("minItems", 0), schema.get("items", {})
    size = rng.randint(least, min(schema.get("maxItems", least + _NEAR), least + _NEAR))
    if not schema.get("uniqueItems"):
        return [sample(item, rng, texts, root) for _ in range(size)]
    items: list[Any] = []
    for _ in range(size * _DRAWS_EACH_UNIQUE_ITEM):
        if (value := sample(item, rng, texts, root)) in items:
            # There may be fewer texts than items.
            texts = ["".join(rng.choices(ascii_lowercase, k=6))]
        elif len(items := [*items, value]) == size:
            break
    return items


def is_free_text(schema: JsonSchema, value: Any) -> bool:
    """Whether this is typed text, which the rules may refuse although it fits the schema."""
    if "enum" in schema or "const" in schema or value in schema.get("examples", ()):
        return False
    if isinstance(value, list):
        return any(is_free_text(schema.get("items", {}), item) for item in value)
    return isinstance(value, str)


def fits(schema: JsonSchema, value: Any) -> bool:
    if isinstance(value, str) and schema.keys() == {"type", "enum"} and schema["type"] == "string":
        return value in schema["enum"]
    return _validator(msgspec.json.encode(schema)).is_valid(value)


@lru_cache(maxsize=1024)
def _validator(schema: bytes) -> Draft202012Validator:
    return Draft202012Validator(msgspec.json.decode(schema))
