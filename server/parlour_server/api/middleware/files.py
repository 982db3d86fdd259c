"""For files that are the same for everybody: their headers, 304 or else gzip.

Nothing that depends on a token may pass through here. Its compressed size could give it away.
"""

import asyncio
import gzip
import re
from collections import OrderedDict
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import PurePosixPath
from typing import Any

from litestar.datastructures import Headers, MutableScopeHeaders
from litestar.types import ASGIApp, Receive, Send
from litestar.utils.scope.state import ScopeState

# Not left to `mimetypes`: Windows' registry can give types under which browsers refuse a file.
MEDIA_TYPES = {
    ".avif": "image/avif",
    ".css": "text/css; charset=utf-8",
    ".gif": "image/gif",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}
_COMPRESSIBLE = ("text/", "application/json", "image/svg+xml")
_SIZES = range(500, 4_000_000)
# The cache's size, before compression. The web client, manual and built-in pictures all fit.
_CACHED_BYTES = 64_000_000
_TAG = re.compile(r'"[^"]*"')
_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)

_thread = ThreadPoolExecutor(1, "gzip")
# Each file's compression and its size before that, by its tag.
_cache: OrderedDict[str, tuple[Future[bytes], int]] = OrderedDict()


class PublicFiles:
    """Adds caching and gzip to any 200 response that has an `ETag`.

    `policy` is for pages and their files: it is their Content-Security-Policy.
    """

    def __init__(self, app: ASGIApp, policy: str = "") -> None:
        self._app, self._policy = app, policy

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        held: Any = None  # The response's start, while its body is gathered.
        body = bytearray()

        async def send_file(message: Any) -> None:
            nonlocal held
            if held:
                body.extend(message.get("body", b""))
                if not message.get("more_body"):
                    await _finish(scope, held, bytes(body), send)
            elif message.get("status") == 200 and _prepare(scope, message, self._policy):
                held = message
            else:
                await send(message)

        await self._app(scope, receive, send_file)


def _prepare(scope: Any, start: Any, policy: str) -> bool:
    """Set the status and the headers. True if the body must change."""
    asked, headers = Headers.from_scope(scope), MutableScopeHeaders.from_message(start)
    if policy:
        headers["cache-control"] = "no-cache"
        headers["content-security-policy"] = policy
        headers["referrer-policy"] = "no-referrer"
        if known_type := MEDIA_TYPES.get(PurePosixPath(scope["path"]).suffix):
            headers["content-type"] = known_type
    if not (tag := headers.get("etag")):
        return False
    size, media_type = int(headers.get("content-length", 0)), headers.get("content-type", "")
    # A host application may have compressed it already.
    is_plain = "content-encoding" not in headers
    if compress := is_plain and media_type.startswith(_COMPRESSIBLE) and size in _SIZES:
        headers.add("vary", "Accept-Encoding")
        compress = scope["method"] == "GET" and bool(_GZIP.search(asked.get("accept-encoding", "")))
    if compress:
        headers["etag"] = f"W/{tag}"
    # Tags are compared without their `W/`, which a proxy that compresses adds too.
    known = ",".join(asked.getall("if-none-match", ()))
    if known == "*" or tag in _TAG.findall(known):
        start["status"] = 304
        del headers["content-length"]
    return compress or start["status"] == 304


async def _finish(scope: Any, start: Any, content: bytes, send: Send) -> None:
    if start["status"] == 304:
        content = b""
    else:
        headers = MutableScopeHeaders.from_message(start)
        content = await _compress(headers["etag"], content)
        headers["content-encoding"], headers["content-length"] = "gzip", str(len(content))
        # A Litestar in which ours is mounted ignores Content-Encoding, and would compress the file
        # again. Only this internal mark stops it.
        ScopeState.from_scope(scope).is_cached = True
    await send(start)
    await send({"type": "http.response.body", "body": content, "more_body": False})


async def _compress(tag: str, content: bytes) -> bytes:
    """Each file once, on a thread, however many ask for it at the same time."""
    if tag not in _cache:
        _cache[tag] = _thread.submit(gzip.compress, content, mtime=0), len(content)
        while sum(size for _, size in _cache.values()) > _CACHED_BYTES:
            _cache.popitem(last=False)
    _cache.move_to_end(tag)
    return await asyncio.shield(asyncio.wrap_future(_cache[tag][0]))
