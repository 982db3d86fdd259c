"""The types with which a game adds entries to a game session's history."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Generic, Literal, TypeVar

from msgspec import Struct

from parlour_server.rules.schema import Action, PlayerId, doc

ViewT = TypeVar("ViewT")


class Entry(Struct, frozen=True, tag_field="type"):
    """Base of every history entry. A subclass's tag is `<game id>.<what happened>`.

    The server adds the fields `id`, `at`, `game_number` and `name`.
    """

    player: Annotated[PlayerId | None, doc("Who did it; null if the rules did, or it is secret.")]
    text: Annotated[str, doc("An English sentence. It holds what people typed: show it as text.")]


@dataclass(slots=True)
class Change(Generic[ViewT]):
    """One transition of a game, between two views of a spectator's. The set-up has no `before`.

    `player` acted, left or took a seat. `player` and `action` may be secret; the views are not.
    """

    cause: Literal["setup", "action", "timeout", "vacate", "fill"]
    player: PlayerId | None
    action: Action | None
    before: ViewT | None
    after: ViewT
    names: Mapping[PlayerId, str]
