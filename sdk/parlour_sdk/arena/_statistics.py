"""95% intervals. The games of a deal share their cards, so a deal is one sample."""

import math
from collections import Counter
from typing import NamedTuple

_Z = 1.96


class Estimate(NamedTuple):
    """A rate, or a difference of two, from 0 or -1 to 1, and what number it is out of."""

    value: float
    low: float
    high: float
    out_of: int


def rate(deals: Counter[tuple[float, int]]) -> Estimate:
    """From how many deals had each number of successes and of tries.

    It is Wilson's interval, for as many independent tries as would vary as much as these deals.
    """
    tries = sum(count * times for (_, count), times in deals.items())
    value = math.fsum(hits * times for (hits, _), times in deals.items()) / tries
    spread = math.fsum(
        times * (hits - value * count) ** 2 for (hits, count), times in deals.items()
    )
    size: float = deals.total()
    if spread > 1e-9:
        size = min(max(value * (1 - value) * tries**2 / spread, size), tries)
    middle = (value * size + _Z**2 / 2) / (size + _Z**2)
    half = _Z * math.sqrt(size * value * (1 - value) + _Z**2 / 4) / (size + _Z**2)
    return Estimate(value, max(middle - half, 0), min(middle + half, 1), tries)


def paired_difference(deals: Counter[float]) -> Estimate:
    """From how many deals had each difference between two players' shares of wins.

    As Bonett and Price do, it adds a deal that each won, so that a few deals never look certain.
    """
    count = deals.total()
    total = math.fsum(difference * times for difference, times in deals.items())
    squares = math.fsum(difference**2 * times for difference, times in deals.items())
    middle = total / (count + 2)
    half = _Z * math.sqrt(((squares + 2) / (count + 2) - middle**2) / (count + 2))
    return Estimate(total / count, max(middle - half, -1), min(middle + half, 1), count)
