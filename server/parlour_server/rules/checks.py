"""Checks that every game makes, so that all refuse in the same words."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from parlour_server.rules.errors import Code, Refusal, require
from parlour_server.rules.text import is_visible


class _HasId(Protocol):
    @property
    def id(self) -> str: ...


_Card = TypeVar("_Card", bound=_HasId)


def require_role(role: str | None, *allowed: str) -> None:
    wanted = " or ".join(allowed)
    detail = f"This action is for the role {wanted}; yours is {role or 'spectator'}."
    require(role in allowed, Code.wrong_role, detail)


def require_phase(phase: str, *allowed: str) -> None:
    wanted = " or ".join(allowed)
    require(phase in allowed, Code.wrong_phase, f"Wait for phase {wanted}; it is {phase} now.")


def require_visible(text: str, field: str) -> None:
    detail = f"The {field} has nothing visible in it; type something."
    require(is_visible(text), Code.invalid_text, detail, field)


def find_card(cards: Iterable[_Card], card_id: str, wanted: str, field: str = "card") -> _Card:
    for card in cards:
        if card.id == card_id:
            return card
    raise Refusal(Code.no_such_card, f"Choose {wanted}.", field=field)
