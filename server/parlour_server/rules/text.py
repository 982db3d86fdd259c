"""Comparing what people type: loosely for a win, closely for a loss. See docs/games/rules.md."""

from collections.abc import Iterable

from parlour_server.rules import old_rulings
from parlour_server.rules._language import matching
from parlour_server.rules.old_rulings import text as old


def equals_any(text: str, forms: Iterable[str]) -> bool:
    """Whether a person would say that the text is one of the forms. Use it for a win."""
    if old_rulings.before(2):
        return old.equals_any(text, forms)
    return any(matching.equals(text, form) for form in matching.candidates(text, forms))


def nearly_equals_any(text: str, forms: Iterable[str]) -> bool:
    """Whether the text is within a typing slip of a form, so that a person should rule on it."""
    return any(matching.nearly_equals(text, form) for form in forms)


def contains_any(text: str, forms: Iterable[str]) -> bool:
    """Whether the text equals a form, or holds it as whole words with its own accents.

    Use it for a loss. A form in a script without spaces counts only as all of the text.
    """
    if old_rulings.before(2):
        return old.contains_any(text, forms)
    return any(matching.contains(text, form) for form in matching.candidates(text, forms))


def mentions_any(text: str, forms: Iterable[str]) -> bool:
    """Whether the text would give a form away. Use it for a refusal, which costs nothing.

    It finds more than `contains_any`: a longer form without its accents, and a form in a script
    without spaces wherever it stands.
    """
    if old_rulings.before(2):
        return old.mentions_any(text, forms)
    return any(matching.mentions(text, form) for form in matching.candidates(text, forms))
