"""The games that the SDK has types for. `parlour_sdk.games` adds them.

Any other game, such as a plugin, is played through plain `View`s and dicts.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any, Generic, TypeVar

from parlour_sdk._language.embedding import ModelSource
from parlour_sdk._models.account import Account
from parlour_sdk._models.actions import Action
from parlour_sdk._models.cards import Picture
from parlour_sdk._models.scoring import Scoring
from parlour_sdk._models.session import View
from parlour_sdk._models.strict import StrictRules

V = TypeVar("V", bound=View)


@dataclass(frozen=True, kw_only=True)
class TypedGame(Generic[V]):
    """All that the rest of the SDK knows about one game."""

    id: str
    name: str
    view_type: type[V]
    # The module with a class for each of its history entries.
    entries: ModuleType
    # The rules and the position in words, for a language model.
    account: Callable[[V], Account]
    # The pictures that the viewer has before them.
    pictures: Callable[[V], list[Picture]] = lambda view: []
    # The practice bot's move, from its view, the ids of the people at the table, and its seed.
    practice: Callable[[V, Collection[str], int | None, ModelSource], Action | None]
    # What `strict=True` takes away.
    strict: StrictRules[V] | None = None
    # How the arena deals its cards and scores its decisions.
    scoring: Scoring[V] | None = None
    # The options that `play` sets unless its caller does.
    script_options: Mapping[str, object] = field(default_factory=dict)
    # For `table_in`: the players and options that lead to a phase which a usual game skips.
    rare_phases: Mapping[str, tuple[int, Mapping[str, object]]] = field(default_factory=dict)


GAMES: dict[str, TypedGame[Any]] = {}


def view_type(game: str) -> type[View]:
    return GAMES[game].view_type if game in GAMES else View
