"""What is done to every request before routing: proxies, and the public URL's path."""

from typing import Any
from urllib.parse import unquote, urlsplit

from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from parlour_server.settings import Settings


class Edge:
    def __init__(self, app: Any, settings: Settings) -> None:
        self._app = ProxyHeadersMiddleware(app, list(settings.trusted_proxies))
        self._public_path = urlsplit(settings.public_url or "").path
        self._prefix = unquote(self._public_path)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_without_sniffing(message: Any) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], (b"x-content-type-options", b"nosniff")]
            await send(message)

        if self._prefix and scope["path"] == self._prefix:
            # The web client's links are relative, so its URL needs the slash.
            await self._redirect_to_slash(scope, send)
            return
        # A proxy may or may not have taken the prefix off.
        if self._prefix and scope["path"].startswith(f"{self._prefix}/"):
            scope["path"] = scope["path"].removeprefix(self._prefix)
        if scope.get("client") and scope["client"][0] in self._app.trusted_hosts:
            _take_forwarded_host(scope)
        await self._app(scope, receive, send_without_sniffing)

    async def _redirect_to_slash(self, scope: Any, send: Any) -> None:
        query = b"?" + scope["query_string"] if scope["query_string"] else b""
        headers = [(b"location", f"{self._public_path}/".encode() + query)]
        await send({"type": "http.response.start", "status": 308, "headers": headers})
        await send({"type": "http.response.body"})


def _take_forwarded_host(scope: Any) -> None:
    if forwarded := dict(scope["headers"]).get(b"x-forwarded-host"):
        others = [header for header in scope["headers"] if header[0] != b"host"]
        scope["headers"] = [*others, (b"host", forwarded.split(b",")[-1].strip())]
