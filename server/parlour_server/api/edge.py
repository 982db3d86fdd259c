"""What is done to every request before routing: proxies, and the public URL's path."""

import re
from collections.abc import Awaitable
from typing import Any
from urllib.parse import unquote, urlsplit

from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from parlour_server.api.exchange import Exchange
from parlour_server.api.reply import Receive, Reply, Scope, Send
from parlour_server.api.services import Services

HOST = re.compile(rb"([A-Za-z0-9._-]{1,253}|\[[0-9A-Fa-f:.]{2,45}\])(:[0-9]{1,5})?")
# Hexadecimal, as proxies make them, and so never a token or a word.
_REQUEST_ID = re.compile(rb"[0-9A-Fa-f-]{16,64}")


class Edge:
    def __init__(self, app: Any, services: Services) -> None:
        self.app = app
        self._services = services
        self._proxied = ProxyHeadersMiddleware(app, list(services.settings.trusted_proxies))
        self._public_path = urlsplit(services.settings.public_url or "").path
        self._prefix = unquote(self._public_path)

    # Not a coroutine: each layer of those stays in memory for as long as a stream is open.
    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        app = self.app
        if scope["type"] == "http":
            request_id = None
            if scope.get("client") and scope["client"][0] in self._proxied.trusted_hosts:
                app, request_id = self._proxied, _take_forwarded(scope)
            send = Exchange(self._services, scope, send, request_id).send
            if self._prefix and scope["path"] == self._prefix:
                # The web client's links are relative, so its URL needs the slash.
                query = b"?" + scope["query_string"] if scope["query_string"] else b""
                app = Reply(308, [(b"location", f"{self._public_path}/".encode() + query)])
            # A proxy may or may not have taken the prefix off.
            elif self._prefix and scope["path"].startswith(f"{self._prefix}/"):
                scope["path"] = scope["path"].removeprefix(self._prefix)
        serving: Awaitable[None] = app(scope, receive, send)
        return serving


def _take_forwarded(scope: Scope) -> str | None:
    """Adopt the proxy's host, and give its id for the request."""
    headers = dict(scope["headers"])
    if forwarded := headers.get(b"x-forwarded-host"):
        others = [header for header in scope["headers"] if header[0] != b"host"]
        scope["headers"] = [*others, (b"host", forwarded.split(b",")[-1].strip())]
    found = _REQUEST_ID.fullmatch(headers.get(b"x-request-id", b""))
    return found[0].decode() if found else None
