"""Checks that most games make. Each raises a `Refusal` if it fails."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from parlour_server.rules.errors import Code, Refusal
from parlour_server.rules.plain_text import is_visible
from parlour_server.shapes.templates import Wording, either


class _HasId(Protocol):
    @property
    def id(self) -> str: ...


_Card = TypeVar("_Card", bound=_HasId)


def require_role(role: str | None, *allowed: str, detail: str | None = None) -> None:
    """Give a `detail` in the game's own words, such as `Only the Guide can place tokens.`"""
    if role not in allowed:
        yours = 'yours is "{role}".' if role else "you have none."
        default = Wording("This action needs the role ", _any_of(allowed), ", and ", yours)
        raise Refusal(Code.wrong_role, detail or default, role=role, roles=allowed)


def require_phase(phase: str, *allowed: str, detail: str | None = None) -> None:
    """Give a `detail` in the game's own words. Without one, the caller is told the phase."""
    if phase not in allowed:
        now = ', and the game is in "{phase}".'
        default = Wording("This action needs the phase ", _any_of(allowed), now)
        raise Refusal(Code.wrong_phase, detail or default, phase=phase, phases=allowed)


def require_visible(text: str, field: str) -> None:
    """Refuse a text of only spaces or invisible characters."""
    if not is_visible(text):
        raise Refusal(
            Code.invalid_text, "The {name} is blank. Type something.", field=field, name=field
        )


def find_card(cards: Iterable[_Card], card_id: str, wanted: str, field: str = "card") -> _Card:
    """The card with this id. If there is none, the refusal says `Choose <wanted>.`"""
    for card in cards:
        if card.id == card_id:
            return card
    raise Refusal(Code.no_such_card, f"Choose {wanted}.", field=field)


def _any_of(names: Iterable[str]) -> str:
    return either([f'"{name}"' for name in names] or ['""'])
