"""The random player's moves, and the kit's, fit the schemas that they come from."""

from random import Random

import jsonschema
import pytest

from parlour_sdk.bots import _random
from parlour_server.testing.schemas import sample

DIGIT = {"type": "integer", "minimum": 1, "maximum": 4}


@pytest.mark.parametrize(
    "schema",
    [
        {"const": 3},
        {"type": "string", "minLength": 12},
        {"type": "string", "maxLength": 2},
        {"type": "integer", "maximum": -4},
        {"type": "integer", "exclusiveMinimum": 2, "exclusiveMaximum": 4},
        {"type": "number", "minimum": 0.2, "maximum": 0.3},
        {"type": ["boolean", "null"]},
        {"anyOf": [{"type": "integer", "minimum": 50}, {"type": "null"}]},
        {"type": "array", "items": {"enum": list("abc")}, "minItems": 3, "uniqueItems": True},
        {"type": "array", "items": DIGIT, "minItems": 4, "maxItems": 9, "uniqueItems": True},
        {"type": "array", "items": {"type": "boolean"}, "minItems": 2, "uniqueItems": True},
        {"type": "array", "items": {"type": "string"}, "minItems": 6, "uniqueItems": True},
        {"type": "array", "prefixItems": [{"type": "integer"}, {"type": "string"}], "minItems": 2},
        {"type": "object", "properties": {"x": {"type": "integer"}}, "required": ["x"]},
    ],
)
def test_the_random_player_fills_in_fields_that_a_plugin_may_offer(schema):
    for seed in range(5):
        jsonschema.validate(_random._value(schema, Random(seed), {}), schema)
        if schema.get("uniqueItems"):
            jsonschema.validate(sample(schema, Random(seed)), schema)
