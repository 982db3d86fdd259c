"""Headers for pages and their files."""

from pathlib import PurePosixPath
from typing import Any

from litestar.datastructures import MutableScopeHeaders
from litestar.types import ASGIApp, Receive, Send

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


class PageHeaders:
    def __init__(self, app: ASGIApp, policy: str) -> None:
        self._app, self._policy = app, policy

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        async def send_page(message: Any) -> None:
            if message["type"] == "http.response.start" and message["status"] == 200:
                headers = MutableScopeHeaders.from_message(message)
                headers["cache-control"] = "no-cache"
                headers["content-security-policy"] = self._policy
                headers["referrer-policy"] = "no-referrer"
                if media_type := MEDIA_TYPES.get(PurePosixPath(scope["path"]).suffix):
                    headers["content-type"] = media_type
            await send(message)

        await self._app(scope, receive, send_page)
