"""Decoding what a client sends, strictly and within limits."""

import codecs
import re
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, get_args

import msgspec
from msgspec import Meta
from msgspec.inspect import FloatType, IntType, type_info

from parlour_server.rules import Code, Refusal, require
from parlour_server.rules.schema import MAX_SAFE_INTEGER, misshapen
from parlour_server.rules.wording import json_fault

MAX_JSON_BYTES = 64 * 1024
MAX_JSON_DEPTH = 16
MAX_KEY_LENGTH = 255
MAX_WAIT_SECONDS = 30

Count = Annotated[int, Meta(ge=0, le=MAX_SAFE_INTEGER)]
Wait = Annotated[float, Meta(ge=0, le=MAX_WAIT_SECONDS)]
SeatKey = Annotated[str, Meta(min_length=32, max_length=MAX_KEY_LENGTH)]
ActionKey = Annotated[str, Meta(min_length=1, max_length=MAX_KEY_LENGTH)]
EventId = Annotated[str, Meta(pattern="^[0-9]{0,16}$")]


def require_size(size: int, most: int) -> None:
    if size > most:
        raise Refusal(Code.too_large, "The body may have at most {most} bytes.", most=most)


def decode_parameter(name: str, text: str, kind: Any) -> Any:
    return parameter_decoder(name, kind)(text)


@cache
def parameter_decoder(name: str, kind: Any) -> Callable[[str], Any]:
    """Turns a parameter's text into its type. A number is written as in JSON."""
    read: Callable[[str], Any] = str
    if kind is bool:
        read = _read_bool
    elif isinstance(type_info(kind), IntType | FloatType):
        read = _DECODER.decode
    # msgspec remembers how to check a struct, but studies any other type again at each call.
    box: Any = msgspec.defstruct("Box", [("value", kind)], array_like=True)

    def decode(text: str) -> Any:
        try:
            value = read(text)
            try:
                return msgspec.convert((value,), box).value
            except msgspec.ValidationError:
                return msgspec.convert(value, kind)  # For an error that does not name the box.
        except msgspec.ValidationError as error:
            raise misshapen(error, name, kind) from None
        except (ValueError, RecursionError):
            detail = f'"{name}" must be {"true or false" if kind is bool else "a number"}.'
            raise Refusal(Code.invalid_request, detail, field=name) from None

    return decode


def _read_bool(text: str) -> Any:
    return _DECODER.decode(text.lower())  # Python and C# write `True`.


def decode_json(content: bytes, kind: Any) -> Any:
    if content.count(b"{") + content.count(b"[") <= MAX_JSON_DEPTH:
        try:
            return _decoder_of(kind).decode(content)
        except ValueError:
            pass  # The slower way below forgives more, and explains the rest.
    too_deep = "The body may nest at most {most} deep."
    try:
        value = _DECODER.decode(content.removeprefix(codecs.BOM_UTF8))
    except RecursionError:
        raise Refusal(Code.invalid_request, too_deep, most=MAX_JSON_DEPTH) from None
    except ValueError as error:
        detail = f"The body {json_fault(error)}."
        if place := re.search(r"byte (\d+)", detail):
            raise Refusal(Code.invalid_request, detail, byte=int(place[1])) from None
        raise Refusal(Code.invalid_request, detail) from None
    require(_fits(value, MAX_JSON_DEPTH), Code.invalid_request, too_deep, most=MAX_JSON_DEPTH)
    kind = _narrowed(kind, value)
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise misshapen(error, kind=kind) from None


@cache
def _decoder_of(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind, float_hook=_number)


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
