"""How far an outline can reach."""

import re

_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?")
_ARITY = {"m": 2, "l": 2, "t": 2, "h": 1, "v": 1, "q": 4, "s": 4, "c": 6, "a": 7}


def bounds(d: str) -> tuple[float, float, float, float]:
    """(left, top, right, bottom) of a box that holds the path data d, with room to spare."""
    x = y = 0.0
    start = handle = (x, y)
    seen: list[tuple[float, float]] = []
    for letter, text in re.findall(r"([MLTHVQSCAZ])([^MLTHVQSCAZ]*)", d, re.IGNORECASE):
        kind = letter.lower()
        if kind == "z":
            x, y = start
            continue
        numbers = [float(word) for word in _NUMBER.findall(text)]
        for first in range(0, len(numbers) - _ARITY[kind] + 1, _ARITY[kind]):
            step = numbers[first : first + _ARITY[kind]]
            dx, dy = (x, y) if letter.islower() else (0, 0)
            if kind in "hv":
                spots = [(step[0] + dx, y) if kind == "h" else (x, step[0] + dy)]
            else:
                pairs = step[5:] if kind == "a" else step
                spots = [(a + dx, b + dy) for a, b in zip(pairs[::2], pairs[1::2], strict=True)]
            end = spots[-1]
            if kind in "st":
                spots.insert(0, (2 * x - handle[0], 2 * y - handle[1]))
            if kind == "a":
                reach = max(2 * step[0], 2 * step[1], abs(end[0] - x) + abs(end[1] - y))
                seen += [(x - reach, y - reach), (x + reach, y + reach)]
            seen += spots
            handle = spots[-2] if spots[1:] else end
            x, y = end
            if kind == "m" and not first:
                start = end
    xs, ys = zip(*seen, strict=True)
    return min(xs), min(ys), max(xs), max(ys)
