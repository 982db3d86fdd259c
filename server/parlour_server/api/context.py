"""What is known of a request before its handler runs, and what the log is told of its answer."""

import hmac
import time
from typing import Any

from parlour_server.api.limits import rates
from parlour_server.api.limits.shares import Share
from parlour_server.api.services import Services
from parlour_server.sessions.members.credentials import normal_code

# The key of a request's `Context` in its ASGI scope.
CONTEXT = "parlour.context"


class Context:
    share: Share | None = None
    answered = False
    # For the log: the error's code, and which limit a 429 came from.
    error: str | None = None
    limit: str | None = None

    def __init__(self, scope: Any, services: Services, request_id: str) -> None:
        self.id, self.method, self.started = request_id, scope["method"], time.perf_counter()
        self.operation = getattr(scope.get("route_handler"), "operation_id", None) or "other"
        self.services, settings = services, services.settings
        self.code = normal_code(scope.get("path_params", {}).get("code", ""))
        self.address = rates.network(scope["client"][0] if scope.get("client") else "")
        scheme, _, token = header(scope, b"authorization").partition(" ")
        self.bearer = token.strip(" \t") if scheme.lower() == "bearer" else ""
        self.has_backend_key = is_key(self.bearer, settings.backend_key)
        # The back-end key does all that the API key does.
        api_key = header(scope, b"x-api-key")
        self.has_api_key = self.has_backend_key or is_key(api_key, settings.api_key)
        self.is_limited = not (settings.no_rate_limits or self.has_api_key)


def header(scope: Any, wanted: bytes) -> str:
    for name, value in scope["headers"]:
        if name == wanted:
            return str(value, "latin-1")
    return ""


def is_key(sent: str, key: str | None) -> bool:
    return bool(key and sent and hmac.compare_digest(key.encode(), sent.encode("latin-1")))
