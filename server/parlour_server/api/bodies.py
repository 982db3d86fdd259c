"""Reading request bodies, strictly and within limits."""

import codecs
from functools import cache
from typing import Any, get_args

import msgspec

from parlour_server.api.reply import Receive
from parlour_server.rules import Code, Refusal, require
from parlour_server.rules.schema import misshapen
from parlour_server.time_limit import TimeLimit

MAX_JSON_BYTES = 64 * 1024
MAX_JSON_DEPTH = 16
MAX_PAUSE_SECONDS = 30

_PAUSE = TimeLimit(MAX_PAUSE_SECONDS)


async def read_bytes(receive: Receive, announced: int, limit: int) -> bytes:
    too_large = f"The body may have at most {limit} bytes."
    require(announced <= limit, Code.too_large, too_large)
    body, more = bytearray(), True
    while more:
        try:
            with _PAUSE:
                event = await receive()
        except TimeoutError:
            detail = f"The body paused for {MAX_PAUSE_SECONDS} seconds; send it again."
            raise Refusal(Code.invalid_request, detail) from None
        if event["type"] != "http.request":
            raise Refusal(Code.invalid_request, "The body was cut off; send it again.")
        body += event.get("body", b"")
        more = event.get("more_body", False)
        require(len(body) <= limit, Code.too_large, too_large)
    return bytes(body)


def decode_json(content: bytes, kind: Any) -> Any:
    too_deep = f"The body may nest at most {MAX_JSON_DEPTH} deep."
    try:
        value = _DECODER.decode(content.removeprefix(codecs.BOM_UTF8))
    except RecursionError:
        raise Refusal(Code.invalid_request, too_deep) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal(Code.invalid_request, f"The body is not JSON in UTF-8: {error}.") from None
    require(_fits(value, MAX_JSON_DEPTH), Code.invalid_request, too_deep)
    try:
        return msgspec.convert(value, _narrowed(kind, value))
    except msgspec.ValidationError as error:
        raise misshapen(error) from None


def _narrowed(kind: Any, value: object) -> Any:
    """The member of a union that the value's tag names. msgspec studies a union anew each time."""
    field, members = _members_by_tag(kind)
    tag = value.get(field) if isinstance(value, dict) else None
    return members.get(tag, kind) if isinstance(tag, str) else kind


@cache
def _members_by_tag(kind: Any) -> tuple[str | None, dict[str, Any]]:
    configs = {member: member.__struct_config__ for member in get_args(kind)}
    field = next((config.tag_field for config in configs.values()), None)
    return field, {config.tag: member for member, config in configs.items()}


def _number(literal: str) -> float:
    # JSON Schema calls 3.0 an integer, and so the OpenAPI document does.
    value = float(literal)
    return int(value) if value.is_integer() else value


def _fits(value: object, depth: int) -> bool:
    if isinstance(value, dict):
        value = list(value.values())
    if not isinstance(value, list):
        return True
    return depth > 0 and all(_fits(item, depth - 1) for item in value)


_DECODER = msgspec.json.Decoder(float_hook=_number)
