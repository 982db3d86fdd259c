"""What the API's controllers share."""

from collections import defaultdict
from typing import Any

from litestar import Controller, HttpMethod, Response, route
from litestar.handlers import HTTPRouteHandler

from parlour_server.api.guards import member_token, strict_parameters
from parlour_server.engine.operations.routes import Route

READ = [HttpMethod.GET, HttpMethod.HEAD]


class api_route(HTTPRouteHandler):
    """Litestar's `route`, with strict parameters."""

    def __init__(self, path: str | list[str], *, guards: Any = (), **details: Any) -> None:
        # Last, so that a missing token or key is reported before a bad parameter.
        super().__init__(path, guards=[*guards, strict_parameters], **details)


def operation(route: Route, **details: Any) -> api_route:
    """The `api_route` of an operation that the local server has too."""
    details.setdefault("http_method", READ if route.method == "GET" else route.method)
    details.setdefault("guards", [member_token] if route.is_for_members else [])
    return api_route(route.path.replace("}", ":str}"), operation_id=route.name, **details)


class ApiController(Controller):
    def get_route_handlers(self) -> list[Any]:
        handlers: list[Any] = super().get_route_handlers()
        methods: defaultdict[str, set[str]] = defaultdict(lambda: {"OPTIONS"})
        for handler in handlers:
            for path in handler.paths:
                methods[path] |= handler.http_methods
        return [*(_options(path, allowed) for path, allowed in methods.items()), *handlers]


def _options(path: str, methods: set[str]) -> Any:
    """Litestar's own answer to OPTIONS lists only the methods of a path's first handler."""

    @route(path, http_method=HttpMethod.OPTIONS)
    async def allow() -> Response[bytes]:
        return Response(b"", status_code=204, headers={"Allow": ", ".join(sorted(methods))})

    return allow
