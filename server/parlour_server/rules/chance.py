"""Chance from a keyed hash, so that a seed gives the same game on any Python version."""

import hmac
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """A stream of random choices. `position` counts those made; pass it to carry on from there."""

    def __init__(self, seed: str, stream: str, position: int = 0) -> None:
        self._key = seed.encode()
        self._stream = stream
        self.position = position

    def below(self, bound: int) -> int:
        digest = hmac.digest(self._key, f"{self._stream}:{self.position}".encode(), "sha256")
        self.position += 1
        # With 256 bits, the remainder's bias is too small ever to be seen.
        return int.from_bytes(digest) % bound

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        remaining = list(items)
        return tuple(remaining.pop(self.below(len(remaining))) for _ in range(len(remaining)))


def game_seed(session_seed: int, game_number: int) -> str:
    """One game's seed. Its record shows it, so a guess at the session's seed can be checked."""
    return hmac.digest(str(session_seed).encode(), str(game_number).encode(), "sha256").hex()
