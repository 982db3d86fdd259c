"""What the API's controllers share."""

from collections import defaultdict
from typing import Any

from litestar import Controller, HttpMethod, Response, route
from litestar.handlers import HTTPRouteHandler
from litestar.params import PathParameter, QueryParameter

from parlour_server.api.controllers.specs import SESSION_ERRORS, Content, Spec
from parlour_server.api.guards import member_token, strict_parameters
from parlour_server.engine.operations.routes import Route
from parlour_server.rules import Code

READ = [HttpMethod.GET, HttpMethod.HEAD]


def query(description: str) -> Any:
    return QueryParameter(description=description)


def in_path(description: str) -> Any:
    return PathParameter(description=description)


def api_route(
    name: str, method: str, path: str | list[str], reply: Content, *errors: Code, **details: Any
) -> HTTPRouteHandler:
    """Litestar's `route`, with strict parameters. `details` may have the rest of a `Spec` too."""
    spec = Spec(reply, errors, details.pop("body", None), details.pop("runs_rules", False))
    details.setdefault("http_method", READ if method == "GET" else method)
    # Last, so that a missing token or key is reported before a bad parameter.
    guards = [*details.pop("guards", ()), strict_parameters]
    return route(path, operation_id=name, guards=guards, spec=spec, **details)


def operation(route: Route, reply: Content, *errors: Code, **details: Any) -> HTTPRouteHandler:
    """The `api_route` of an operation that the local server has too."""
    details.setdefault("guards", [member_token] if route.is_for_members else [])
    errors += SESSION_ERRORS if "{code}" in route.path else ()
    path = route.path.replace("}", ":str}")
    return api_route(route.name, route.method, path, reply, *errors, **details)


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
