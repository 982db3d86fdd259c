"""Taking a request's address, scheme, host and id from a trusted proxy's headers."""

import re
from collections.abc import Awaitable, Sequence
from typing import Any

from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

# Keys in the ASGI scope.
REQUEST_ID, FORWARDED_HOST = "parlour.request_id", "parlour.host"

# Only hexadecimal ids are logged, so that an id is never a token or a player's word.
_ID = re.compile(rb"[0-9A-Fa-f-]{16,64}")


class TrustedProxies:
    def __init__(self, app: Any, proxies: Sequence[str]) -> None:
        self._app = app
        self._forwarded: Any = ProxyHeadersMiddleware(app, list(proxies))

    def __call__(self, scope: Any, receive: Any, send: Any) -> Awaitable[None]:
        app = self._app
        if scope.get("client") and scope["client"][0] in self._forwarded.trusted_hosts:
            app, headers = self._forwarded, dict(scope["headers"])
            if found := _ID.fullmatch(headers.get(b"x-request-id", b"")):
                scope[REQUEST_ID] = found[0].decode()
            if host := headers.get(b"x-forwarded-host", b"").split(b",")[-1].strip():
                scope[FORWARDED_HOST] = host.decode("latin-1")
        serving: Awaitable[None] = app(scope, receive, send)
        return serving
