"""What a handler says of itself for the OpenAPI document."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NamedTuple

from parlour_server.api.parameters import Parameter, parameters_of
from parlour_server.api.request import ParlourRequest
from parlour_server.engine import replies
from parlour_server.rules import Code
from parlour_server.sessions.catalog import Catalog, union
from parlour_server.sessions.wire import Message

JSON = "application/json"
FORM = "multipart/form-data"
EVENT_STREAM = "text/event-stream"
_JOIN_CODE = "The join code. Case, spaces and hyphens do not matter."

Handler = Callable[..., Awaitable[Any]]
Guard = Callable[[ParlourRequest], Awaitable[None]]


class PerGame(NamedTuple):
    """A union whose members depend on the installed games. It is a named schema."""

    name: str
    description: str
    resolve: Callable[[Catalog], Any]


class Content(NamedTuple):
    """A body. `kind` is a type or a `PerGame`; None stands for a file."""

    description: str
    kind: Any = None
    media_types: Sequence[str] = (JSON,)
    required: bool = True


class Spec(NamedTuple):
    """Errors of a handler's guard, parameters, body and game session need no listing."""

    path: str
    handler: Handler
    guard: Guard | None
    body: Content | None
    reply: Content
    errors: Sequence[Code]
    # Whether a game may refuse the request, with an error code of its own.
    runs_rules: bool

    @property
    def parameters(self) -> list[Parameter]:
        """With the join code, which handlers find in the request's context."""
        code = Parameter("code", "code", "path", str, _JOIN_CODE, required=True)
        return [*([code] if "{code}" in self.path else []), *parameters_of(self.handler)]


VIEW = PerGame("View", "A game session, as one member may see it.", lambda games: games.view)
ACTION = PerGame("Action", "Something that a member does.", lambda games: games.action)
ENTRY = PerGame("HistoryEntry", "Something that happened.", lambda games: games.entry)
RECORD = PerGame("Record", "A finished game: enough to replay it.", lambda games: games.record)
CREATE = PerGame("CreateRequest", "A new game session, and its host.", lambda games: games.create)
DECK = PerGame(
    "Deck",
    "A deck and its cards.",
    lambda games: union(map(replies.deck_type, games.kinds.values())),
)
EVENTS: dict[str, Any] = {
    "view": VIEW,
    "patch": list[replies.PatchOperation],
    "message": Message,
    "happened": ENTRY,
    "presence": replies.Presence,
    "closed": replies.Closed,
}

STORE_ERRORS = (Code.rate_limited, Code.store_unavailable, Code.shutting_down, Code.cannot_open)
SESSION_ERRORS = (Code.session_not_found, Code.session_damaged, *STORE_ERRORS)
