"""The first release's rulings, kept so that its records replay. Never correct them.

Live games always get today's rulings. A replay turns these on for each move that they judged, and
`rules.text` and `rules.clues` then answer as they did, whichever game calls them.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_IN_FORCE = ContextVar("old_rulings", default=False)


def in_force() -> bool:
    return _IN_FORCE.get()


@contextmanager
def applied_if(condition: bool) -> Iterator[None]:
    token = _IN_FORCE.set(condition)
    try:
        yield
    finally:
        _IN_FORCE.reset(token)
