"""Chance from a keyed hash, so that a seed gives the same game on any Python version."""

import hmac
from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")


class Chance(Struct):
    """A stream of random choices. `position` counts those made; pass it to carry on from there."""

    seed: str
    stream: str
    position: int = 0

    def below(self, bound: int) -> int:
        counter = f"{self.stream}:{self.position}"
        digest = hmac.digest(self.seed.encode(), counter.encode(), "sha256")
        self.position += 1
        # With 256 bits, the remainder's bias is too small ever to be seen.
        return int.from_bytes(digest) % bound

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        remaining = list(items)
        return tuple([remaining.pop(self.below(left)) for left in range(len(remaining), 0, -1)])


def game_seed(session_seed: int, game_number: int) -> str:
    """One game's seed. Its record shows it, so a guess at the session's seed can be checked."""
    return hmac.digest(str(session_seed).encode(), str(game_number).encode(), "sha256").hex()
