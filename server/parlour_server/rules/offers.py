"""What a viewer may do now."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Annotated, Any

import msgspec
from msgspec import Struct

from parlour_server.rules.schema import Action, action_type, doc

JsonSchema = dict[str, Any]


class Offer(Struct, frozen=True):
    """An action that the viewer may send now. One with two forms is offered twice."""

    type: Annotated[str, doc("The action's `type`.")]
    fields: Annotated[
        dict[str, JsonSchema], doc("Each field's JSON Schema; an `enum` lists the choices.")
    ]
    required: Annotated[list[str], doc("The fields that must be sent.")]
    description: Annotated[str, doc("What the action does, in English.")] = ""
    needs_step: Annotated[bool, doc("Whether to send the view's `step` with it.")] = True


def offer(action: type[Action], /, **narrowed: Mapping[str, Any]) -> Offer:
    """Offer an action with its own field schemas, except those that are narrowed here."""
    whole = _declared(action)
    if not narrowed:
        return whole
    fields = whole.fields.copy()
    for name, schema in narrowed.items():
        fields[name] = dict(schema)
    return Offer(whole.type, fields, whole.required, whole.description, whole.needs_step)


def offer_form(action: type[Action], /, **fields: Mapping[str, Any]) -> Offer:
    """Offer one form of an action: exactly these fields, all required."""
    whole, schemas = _declared(action), {name: dict(each) for name, each in fields.items()}
    return Offer(whole.type, schemas, list(fields), whole.description, whole.needs_step)


def one_of(choices: Iterable[str]) -> JsonSchema:
    """The schema of a field that takes one of these strings."""
    return {"type": "string", "enum": list(choices)}


@cache
def _declared(action: type[Action]) -> Offer:
    fields = msgspec.structs.fields(action)
    schemas = {field.encode_name: msgspec.json.schema(field.type) for field in fields}
    for schema in schemas.values():
        schema.pop("description", None)
    required = [field.encode_name for field in fields if field.required]
    name, description = action_type(action), " ".join((action.__doc__ or "").split())
    return Offer(name, schemas, required, description, action.needs_step)
