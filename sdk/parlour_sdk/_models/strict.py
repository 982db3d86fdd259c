"""Strict rules: what scripts may not do, though people who trust each other may."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from msgspec.structs import replace

from parlour_sdk._models.actions import Action
from parlour_sdk._models.session import View
from parlour_sdk.errors import RuleViolation

V = TypeVar("V", bound=View)


@dataclass(frozen=True, kw_only=True)
class StrictRules(Generic[V]):
    # The types of action that are neither offered nor taken.
    banned: Collection[str] = ()
    # By type of action: why this move, by the player with this whole view, is a cheat; or None.
    objections: Mapping[str, Callable[[V, Action], str | None]] = field(default_factory=dict)
    # A view without what a player could only cheat with.
    hide: Callable[[V], V] = lambda view: view

    def restricted(self, view: V) -> V:
        if view.state is None:
            return view
        offers = [offer for offer in view.actions if offer.type not in self.banned]
        return self.hide(replace(view, actions=offers))

    def concerns(self, action_type: str) -> bool:
        return action_type in self.banned or action_type in self.objections

    def check(self, view: V, action: Action) -> None:
        """For a type of action that it `concerns`."""
        if action["type"] in self.banned:
            objection: str | None = f"Strict rules do not allow {action['type']}."
        else:
            objection = self.objections[action["type"]](view, action)
        if objection:
            raise RuleViolation(objection, code="against_strict_rules", status=422)
