"""One description of each operation, from which both its route and its spec are made."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

import msgspec
from msgspec.inspect import LiteralType, StrType, type_info

from parlour_server.api.reply import App
from parlour_server.rules import Code
from parlour_server.sessions.catalog import Catalog

if TYPE_CHECKING:
    from parlour_server.api.call import Call

JSON = "application/json"

Handler = Callable[["Call"], Awaitable[App]]
Scheme = Literal["token", "streamToken", "deckToken", "apiKey"]


@dataclass(frozen=True)
class Param:
    name: str
    location: Literal["path", "query", "header"]
    kind: Any
    description: str
    required: bool = False

    @cached_property
    def decode(self) -> Callable[[str], Any]:
        """Text is taken as it stands. Any other kind is read as a JSON number."""
        decode = msgspec.json.Decoder(self.kind).decode
        if isinstance(type_info(self.kind), StrType | LiteralType):
            return lambda text: decode(msgspec.json.encode(text))
        return decode


@dataclass(frozen=True)
class PerGame:
    """A union with a member for each installed game, or action: a named schema in the spec."""

    name: str
    description: str
    resolve: Callable[[Catalog], Any]

    @property
    def ref(self) -> dict[str, str]:
        return {"$ref": f"#/components/schemas/{self.name}"}


@dataclass(frozen=True)
class Content:
    """A body. `kind` is a type or a `PerGame`; None stands for a file."""

    description: str
    kind: Any = None
    media_types: Sequence[str] = (JSON,)


@dataclass(frozen=True, kw_only=True)
class Operation:
    """The handler's docstring gives the summary and the description."""

    id: str
    method: Literal["GET", "POST", "DELETE"]
    path: str
    tag: str
    handler: Handler
    reply: Content
    status: int = 200
    params: Sequence[Param] = ()
    body: Content | None = None
    # Any one of them will do; None means that the operation may be open.
    security: Sequence[Scheme | None] = ()
    errors: Sequence[Code] = ()


def operation(operation_id: str, route: str, **details: Any) -> Callable[[Handler], Operation]:
    method, path = route.split()
    return lambda handler: Operation(
        **{"id": operation_id, "method": method, "path": path, "handler": handler, **details}
    )
