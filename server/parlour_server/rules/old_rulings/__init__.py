"""Earlier releases' rulings, kept so that their records replay. Never correct them.

Live games always get today's rulings. A replay says which record format each move was played under.
For format 1, `rules.text` and `rules.clues` then answer as they did, whichever game calls them.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_REPLAYED_FORMAT: ContextVar[int | None] = ContextVar("replayed_format", default=None)


def before(record_format: int) -> bool:
    """Whether this is the replay of a move that was played under an earlier format than this."""
    replayed = _REPLAYED_FORMAT.get()
    return replayed is not None and replayed < record_format


@contextmanager
def of_format(record_format: int) -> Iterator[None]:
    token = _REPLAYED_FORMAT.set(record_format)
    try:
        yield
    finally:
        _REPLAYED_FORMAT.reset(token)
