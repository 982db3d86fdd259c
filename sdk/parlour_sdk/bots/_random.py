"""A player that knows no rules."""

import math
import operator
import string
from collections.abc import Mapping
from random import Random
from typing import Any, SupportsIndex

from parlour_sdk._models.actions import Action
from parlour_sdk.bots._runner import Player
from parlour_sdk.models import View

# With `uniqueItems`, a value that repeats is drawn again.
_DRAWS_EACH_ITEM = 100


def random_player(seed: SupportsIndex | None = None) -> Player[View]:
    """Plays any game from `view.actions` alone. It never chats, leaves or uses a host's powers."""
    chance = Random(None if seed is None else operator.index(seed))

    def play(view: View) -> Action | None:
        offers = [offer for offer in view.actions if not offer.type.startswith("session.")]
        if not offers:
            return None
        offer = chance.choice(offers)
        fields = {name: _field(offer.fields[name], chance) for name in offer.required}
        return {"type": offer.type, **fields}

    return play


def _field(schema: Mapping[str, Any], chance: Random) -> object:
    return _value(schema, chance, schema.get("$defs", {}))


def _value(schema: Mapping[str, Any], chance: Random, named: Mapping[str, Any]) -> object:
    """A value that fits a JSON Schema. An example is known to pass rules that it cannot state."""
    if "$ref" in schema:
        schema = named[schema["$ref"].rpartition("/")[2]]
    if "const" in schema:
        return schema["const"]
    if listed := schema.get("enum") or schema.get("examples"):
        return chance.choice(listed)
    if forms := schema.get("anyOf") or schema.get("oneOf"):
        return _value(chance.choice(forms), chance, named)
    kind = schema.get("type", "string")
    match chance.choice(kind) if isinstance(kind, list) else kind:
        case "string":
            length = max(schema.get("minLength", 0), min(schema.get("maxLength", 8), 8))
            return "".join(chance.choices(string.ascii_lowercase, k=length))
        case "integer" | "number" as numeric:
            return _number(schema, chance, whole=numeric == "integer")
        case "boolean":
            return chance.random() < 0.5
        case "array":
            return _array(schema, chance, named)
        case "object":
            properties = schema.get("properties", {})
            return {
                k: _value(properties.get(k, {}), chance, named) for k in schema.get("required", ())
            }
    return None


def _number(schema: Mapping[str, Any], chance: Random, *, whole: bool) -> float:
    gap = 1 if whole else 1e-9
    low = max(schema.get("minimum", -math.inf), schema.get("exclusiveMinimum", -math.inf) + gap)
    high = min(schema.get("maximum", math.inf), schema.get("exclusiveMaximum", math.inf) - gap)
    low = min(0, high) if low == -math.inf else low
    high = low + 10 if high == math.inf else high
    return chance.randint(math.ceil(low), math.floor(high)) if whole else chance.uniform(low, high)


def _array(schema: Mapping[str, Any], chance: Random, named: Mapping[str, Any]) -> list[object]:
    if "prefixItems" in schema:
        return [_value(item, chance, named) for item in schema["prefixItems"]]
    items = schema.get("items", {})
    length = max(schema.get("minItems", 0), min(schema.get("maxItems", 1), 1))
    if len(items.get("enum", ())) >= length and "enum" in items:
        return chance.sample(items["enum"], length)
    values: list[object] = []
    for _ in range(length * _DRAWS_EACH_ITEM):
        value = _value(items, chance, named)
        if not (schema.get("uniqueItems") and value in values):
            values.append(value)
        if len(values) == length:
            break
    return values
