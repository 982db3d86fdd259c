"""Making an action from an offer, and telling whether an action is on offer."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any

import msgspec
from jsonschema import Draft202012Validator

from parlour_server.rules import Offer
from parlour_server.rules.offers import JsonSchema
from parlour_server.testing.sampling import sample

Body = dict[str, Any]


def take_up(offer: Offer, rng: Random, texts: Sequence[str] = ()) -> Body:
    chosen = [name for name in offer.fields if name in offer.required or rng.random() < 0.5]
    return {"type": offer.type} | {name: sample(offer.fields[name], rng, texts) for name in chosen}


def matching(offers: Iterable[Offer], body: Body, defaults: Mapping[str, Any]) -> Offer | None:
    """The offer that allows this action. To send a field's default is to leave it out."""
    for offer in offers:
        if offer.type == body["type"] and all(name in body for name in offer.required):
            sent = ((name, value) for name, value in body.items() if name != "type")
            if all(
                (name in offer.fields and fits(offer.fields[name], value))
                or (name not in offer.required and name in defaults and defaults[name] == value)
                for name, value in sent
            ):
                return offer
    return None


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
