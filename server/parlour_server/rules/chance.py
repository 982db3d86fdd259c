"""Chance from a keyed hash, so that a seed gives the same game on any Python version."""

import hmac
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")


class Chance(Struct):
    """A stream of random choices. `position` counts those made; pass it to carry on from there."""

    seed: str
    stream: str
    position: int = 0

    def below(self, bound: int) -> int:
        mac = _keyed(self.seed).copy()
        mac.update(f"{self.stream}:{self.position}".encode())
        self.position += 1
        # With 256 bits, the remainder's bias is too small ever to be seen.
        return int.from_bytes(mac.digest()) % bound

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        remaining = list(items)
        return tuple([remaining.pop(self.below(left)) for left in range(len(remaining), 0, -1)])


@lru_cache(maxsize=1024)
def _keyed(seed: str) -> hmac.HMAC:
    """Setting up the key takes longer than hashing a counter."""
    return hmac.new(seed.encode(), digestmod="sha256")


def game_seed(session_seed: int, game_number: int) -> str:
    """One game's seed. Its record shows it, so a guess at the session's seed can be checked."""
    return hmac.digest(str(session_seed).encode(), str(game_number).encode(), "sha256").hex()
