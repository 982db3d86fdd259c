"""Taking a request's address, scheme, host and id from a trusted proxy's headers."""

import logging
import re
import time
from functools import lru_cache
from ipaddress import ip_address, ip_network
from typing import Any

from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from parlour_server.api.request import FORWARDED_HOST
from parlour_server.settings import Settings

# A key in the ASGI scope.
REQUEST_ID = "parlour.request_id"

_FORWARDED_FOR = b"x-forwarded-for"
# Only hexadecimal ids are logged, so that an id is never a token or a player's word.
_ID = re.compile(rb"[0-9A-Fa-f-]{16,64}")

logger = logging.getLogger(__name__)


class TrustedProxies:
    def __init__(self, app: Any, settings: Settings) -> None:
        self._app, self._hops, proxies = app, settings.proxy_hops, settings.trusted_proxies
        self._trusts_all = "*" in proxies
        self._networks = [ip_network(proxy, strict=False) for proxy in proxies if proxy != "*"]
        trusted = ["*"] if self._trusts_all or self._hops else [*map(str, self._networks)]
        self._forwarded = ProxyHeadersMiddleware(app, trusted)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        app = self._app
        sent = [header for header in scope["headers"] if header[0].startswith(b"x-")]
        if sent and scope.get("client"):
            chain = [a for name, text in sent if name == _FORWARDED_FOR for a in text.split(b",")]
            peer, headers = scope["client"][0], dict(sent)
            if len(chain) >= self._hops if self._hops else self._is_trusted(peer):
                app = self._forwarded
                if self._hops:
                    # Each proxy adds one address. The client wrote whatever comes before those.
                    others = [header for header in scope["headers"] if header[0] != _FORWARDED_FOR]
                    scope["headers"] = [*others, (_FORWARDED_FOR, chain[-self._hops])]
                if found := _ID.fullmatch(headers.get(b"x-request-id", b"")):
                    scope[REQUEST_ID] = found[0].decode()
                if host := headers.get(b"x-forwarded-host", b"").split(b",")[-1].strip():
                    scope[FORWARDED_HOST] = host.decode("latin-1")
            # An ASGI server that embeds Parlour may have applied the header already.
            elif chain and peer.encode() not in map(bytes.strip, chain):
                _warn_once_in(hour=time.monotonic() // 3600)
        await app(scope, receive, send)

    def _is_trusted(self, host: str) -> bool:
        try:
            return self._trusts_all or any(ip_address(host) in each for each in self._networks)
        except ValueError:  # A test client, or a Unix socket.
            return False


@lru_cache(maxsize=1)
def _warn_once_in(hour: float) -> None:
    logger.warning(
        "A request was forwarded by a proxy that is not trusted, so all who use that proxy share "
        "one address's limits. Name it in --trusted-proxies, or set the right --proxy-hops."
    )
