"""What the API's controllers share."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from litestar import Controller, HttpMethod, Response, route
from litestar.handlers import HTTPRouteHandler
from litestar.params import HeaderParameter, PathParameter, QueryParameter

from parlour_server.api.controllers.specs import SESSION_ERRORS, Content, Guard, Handler, Spec
from parlour_server.api.guards import limit_wrong_keys, member_token
from parlour_server.api.parameters import parameters_of, read_parameters
from parlour_server.api.request import ParlourRequest
from parlour_server.engine.operations.routes import Route
from parlour_server.rules import Code

READ = [HttpMethod.GET, HttpMethod.HEAD]
Decorator = Callable[[Handler], HTTPRouteHandler]


def query(description: str) -> Any:
    return QueryParameter(description=description)


def in_path(description: str) -> Any:
    return PathParameter(description=description)


def in_header(name: str, description: str) -> Any:
    return HeaderParameter(name=name, description=description)


def api_route(
    name: str,
    method: str,
    path: str | list[str],
    reply: Content,
    *errors: Code,
    guard: Guard | None = None,
    body: Content | None = None,
    runs_rules: bool = False,
    **details: Any,
) -> Decorator:
    """Litestar's `route`, with strict parameters, and a `Spec` for the OpenAPI document."""
    details.setdefault("http_method", READ if method == "GET" else method)
    paths = [path] if isinstance(path, str) else path

    def decorate(handler: Handler) -> HTTPRouteHandler:
        parameters = parameters_of(handler)

        # The guards are not given to Litestar, which copies the whole route for each, every time.
        async def checked(self: Controller, request: ParlourRequest) -> Any:
            await limit_wrong_keys(request)
            if guard:
                await guard(request)
            request.check_forwarded_host()
            return await handler(self, request, **read_parameters(request, parameters))

        checked.__annotations__["return"] = handler.__annotations__["return"]
        spec = Spec(paths[0], handler, guard, body, reply, errors, runs_rules)
        typed = [each.replace("}", ":str}") for each in paths]
        return route(typed, operation_id=name, spec=spec, **details)(checked)

    return decorate


def operation(route: Route, reply: Content, *errors: Code, **details: Any) -> Decorator:
    """The `api_route` of an operation that the local server has too."""
    details.setdefault("guard", member_token if route.is_for_members else None)
    errors += SESSION_ERRORS if "{code}" in route.path else ()
    return api_route(route.name, route.method, route.path, reply, *errors, **details)


class ApiController(Controller):
    def get_route_handlers(self) -> list[Any]:
        """Adds OPTIONS: Litestar's own answer lists only the methods of a path's first handler."""
        handlers: list[Any] = super().get_route_handlers()
        methods: defaultdict[str, set[str]] = defaultdict(lambda: {"OPTIONS"})
        for handler in handlers:
            for path in handler.paths:
                methods[path] |= handler.http_methods
        return [*(_options(path, allowed) for path, allowed in methods.items()), *handlers]


def _options(path: str, methods: set[str]) -> Any:
    async def allow() -> Response[bytes]:
        return Response(b"", status_code=204, headers={"Allow": ", ".join(sorted(methods))})

    return route(path, http_method=HttpMethod.OPTIONS)(allow)
