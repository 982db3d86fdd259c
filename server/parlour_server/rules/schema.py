"""Building blocks for the types that cross the wire."""

import re
from typing import Annotated, Any

from msgspec import Meta, Struct, ValidationError

from parlour_server.rules.errors import Code, Refusal

MAX_SAFE_INTEGER = 2**53 - 1


def doc(description: str, **constraints: Any) -> Meta:
    """Describe a field for the OpenAPI document, with any of msgspec's constraints."""
    return Meta(description=description, **constraints)


PlayerId = str
Id = Annotated[str, Meta(min_length=1, max_length=100)]
Seed = Annotated[int, Meta(ge=-MAX_SAFE_INTEGER, le=MAX_SAFE_INTEGER)]


class Action(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    """Base of every action. A subclass's tag is `<game id>.<verb>`."""


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Base of every game's options. Each field needs a default."""

    seed: Annotated[
        Seed | None, doc("Makes games repeatable, for scripts. Views always show null.")
    ] = None


def action_type(action: type[Action]) -> str:
    return str(action.__struct_config__.tag)


def misshapen(error: ValidationError, within: str = "") -> Refusal:
    """The 400 for a value that is not of its type, naming the field."""
    message, path = str(error), ""
    if located := re.fullmatch(r"(.*) - at (?:`key` in )?`\$([^`]*)`", message, re.DOTALL):
        message, path = located.groups()
    if named := re.search(r"(?:missing required|unknown) field `(.*)`$", message, re.DOTALL):
        path += f".{named[1]}"
    field = (within + path).lstrip(".")[:100] or None
    return Refusal(Code.invalid_request, f"{field or 'The body'}: {message[:200]}.", field=field)
