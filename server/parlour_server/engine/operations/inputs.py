"""Decoding what a client sends, strictly and within limits."""

import codecs
from functools import cache
from typing import Annotated, Any, get_args

import msgspec
from msgspec import Meta

from parlour_server.rules import Code, Refusal, require
from parlour_server.rules.schema import MAX_SAFE_INTEGER, misshapen
from parlour_server.shapes.templates import Wording
from parlour_server.shapes.wording import json_fault

MAX_JSON_BYTES = 64 * 1024
MAX_JSON_DEPTH = 16
MAX_KEY_LENGTH = 255
MAX_WAIT_SECONDS = 30
# The errors of a request that cannot be decoded.
SHAPE_ERRORS = (Code.invalid_request, Code.too_large, Code.unsupported_media_type)

Count = Annotated[int, Meta(ge=0, le=MAX_SAFE_INTEGER)]
Wait = Annotated[float, Meta(ge=0, le=MAX_WAIT_SECONDS)]
IdempotencyKey = Annotated[str, Meta(min_length=1, max_length=MAX_KEY_LENGTH)]
EventId = Annotated[str, Meta(pattern="^[0-9]{0,16}$")]


def require_size(size: int, most: int) -> None:
    if size > most:
        raise Refusal(Code.too_large, "The body may have at most {most} bytes.", most=most)


def decode_parameter(name: str, text: str, kind: Any) -> Any:
    """A number or a boolean is written as in JSON, though Python's and C#'s `True` is taken too."""
    base = getattr(kind, "__origin__", kind)  # Without its constraints.
    try:
        written = text.lower() if base is bool else text
        value = _DECODER.decode(written) if base in (bool, int, float) else text
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise misshapen(error, name, kind) from None
    except (ValueError, RecursionError):
        detail = '"{name}" must be true or false.' if base is bool else '"{name}" must be a number.'
        raise Refusal(Code.invalid_request, detail, field=name, name=name) from None


def decode_json(content: bytes, kind: Any) -> Any:
    too_deep = "The body may nest at most {most} deep."
    try:
        value = _DECODER.decode(content.removeprefix(codecs.BOM_UTF8))
    except RecursionError:
        raise Refusal(Code.invalid_request, too_deep, most=MAX_JSON_DEPTH) from None
    except ValueError as error:
        raise Refusal(Code.invalid_request, Wording("The body ", json_fault(error), ".")) from None
    require(_fits(value, MAX_JSON_DEPTH), Code.invalid_request, too_deep, most=MAX_JSON_DEPTH)
    kind = _narrowed(kind, value)
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise misshapen(error, kind=kind) from None


def _narrowed(kind: Any, value: object) -> Any:
    """The member of a union that the value's tag names: msgspec is slow with a whole union."""
    field, members = _members_by_tag(kind)
    tag = value.get(field) if isinstance(value, dict) else None
    return members.get(tag, kind) if isinstance(tag, str) else kind


@cache
def _members_by_tag(kind: Any) -> tuple[str | None, dict[str, Any]]:
    configs = {member: member.__struct_config__ for member in get_args(kind)}
    field = next((config.tag_field for config in configs.values()), None)
    return field, {config.tag: member for member, config in configs.items()}


def _number(literal: str) -> float:
    # JSON Schema counts 3.0 as an integer, and some clients write every number that way.
    value = float(literal)
    return int(value) if value.is_integer() else value


def _fits(value: object, depth: int) -> bool:
    if isinstance(value, dict):
        value = list(value.values())
    if not isinstance(value, list):
        return True
    return depth > 0 and all(_fits(item, depth - 1) for item in value)


_DECODER = msgspec.json.Decoder(float_hook=_number)
