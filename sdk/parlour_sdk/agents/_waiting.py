"""Telling a slow provider from a slow player, when the player's time runs out."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

# A list, so that a player's thread, which gets a copy of the context, can change it.
_awaited: ContextVar[list[str]] = ContextVar("awaited")


@contextmanager
def watching_providers() -> Iterator[list[str]]:
    """Gives a list that holds the providers whose replies are being waited for."""
    token = _awaited.set([])
    try:
        yield _awaited.get()
    finally:
        _awaited.reset(token)


@contextmanager
def waiting_for(provider: str) -> Iterator[None]:
    """The provider stays in the list if a time limit, which is no `Exception`, ends the wait."""
    awaited = _awaited.get([])
    awaited.append(provider)
    try:
        yield
    except Exception:
        awaited.remove(provider)
        raise
    awaited.remove(provider)
