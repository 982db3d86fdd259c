"""Reading request bodies, strictly and within limits."""

import asyncio
import codecs
from typing import Any

import msgspec
from litestar import Request

from parlour_server.rules import Code, Refusal, require
from parlour_server.rules.schema import misshapen

MAX_JSON_BYTES = 64 * 1024
MAX_JSON_DEPTH = 16
MAX_PAUSE_SECONDS = 30


async def read_bytes(request: Request[Any, Any, Any], limit: int) -> bytes:
    too_large = f"The body may have at most {limit} bytes."
    require((request.content_length or 0) <= limit, Code.too_large, too_large)
    body, more = bytearray(), True
    while more:
        try:
            async with asyncio.timeout(MAX_PAUSE_SECONDS):
                event = await request.receive()
        except TimeoutError:
            detail = f"The body paused for {MAX_PAUSE_SECONDS} seconds; send it again."
            raise Refusal(Code.invalid_request, detail) from None
        if event["type"] != "http.request":
            raise Refusal(Code.invalid_request, "The body was cut off; send it again.")
        body += event.get("body", b"")
        more = event.get("more_body", False)
        require(len(body) <= limit, Code.too_large, too_large)
    return bytes(body)


async def read_json(request: Request[Any, Any, Any], kind: Any) -> Any:
    media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    detail = "Send the body with Content-Type: application/json."
    require(media_type == "application/json", Code.unsupported_media_type, detail)
    content = (await read_bytes(request, MAX_JSON_BYTES)).removeprefix(codecs.BOM_UTF8)
    too_deep = f"The body may nest at most {MAX_JSON_DEPTH} deep."
    try:
        value = _DECODER.decode(content)
    except RecursionError:
        raise Refusal(Code.invalid_request, too_deep) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal(Code.invalid_request, f"The body is not JSON in UTF-8: {error}.") from None
    require(_fits(value, MAX_JSON_DEPTH), Code.invalid_request, too_deep)
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise misshapen(error) from None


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
