"""Taking a request's address, scheme, host and id from a trusted proxy's headers."""

import re
from collections.abc import Sequence
from ipaddress import ip_address, ip_network
from typing import Any

from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from parlour_server.api.request import FORWARDED_HOST

# A key in the ASGI scope.
REQUEST_ID = "parlour.request_id"

# Only hexadecimal ids are logged, so that an id is never a token or a player's word.
_ID = re.compile(rb"[0-9A-Fa-f-]{16,64}")


class TrustedProxies:
    def __init__(self, app: Any, proxies: Sequence[str]) -> None:
        self._app, self._trusts_all = app, "*" in proxies
        self._networks = [ip_network(proxy, strict=False) for proxy in proxies if proxy != "*"]
        trusted = ["*"] if self._trusts_all else [str(network) for network in self._networks]
        self._forwarded = ProxyHeadersMiddleware(app, trusted)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        app = self._app
        if scope.get("client") and self._is_trusted(scope["client"][0]):
            app, headers = self._forwarded, dict(scope["headers"])
            if found := _ID.fullmatch(headers.get(b"x-request-id", b"")):
                scope[REQUEST_ID] = found[0].decode()
            if host := headers.get(b"x-forwarded-host", b"").split(b",")[-1].strip():
                scope[FORWARDED_HOST] = host.decode("latin-1")
        await app(scope, receive, send)

    def _is_trusted(self, host: str) -> bool:
        try:
            return self._trusts_all or any(ip_address(host) in each for each in self._networks)
        except ValueError:  # A test client, or a Unix socket.
            return False
