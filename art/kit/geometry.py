"""Outlines (path data) and positions. Points are pairs, or a string such as "0,0 40,10! 9,50"."""

import math
from collections.abc import Sequence
from itertools import pairwise

from art.kit.svg import num

Point = tuple[float, float]
Points = str | Sequence[Point]
Box = tuple[float, float, float, float]


class Dice:
    """Seeded chance that is the same in every Python: `roll = Dice(3); roll(10, 20)`."""

    def __init__(self, seed: int) -> None:
        self._state = (seed + 1) * 0x9E3779B97F4A7C15

    def __call__(self, low: float = 0, high: float = 1) -> float:
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) % 2**64
        return low + (high - low) * (self._state >> 32) / 2**32

    def pick(self, options: Sequence[str]) -> str:
        return options[int(self(0, len(options)))]


def points(given: Points) -> list[Point]:
    if not isinstance(given, str):
        return list(given)
    pairs = (word.rstrip("!").split(",") for word in given.split())
    return [(float(x), float(y)) for x, y in pairs]


def _spell(*spots: Point) -> str:
    return " ".join(f"{num(x)} {num(y)}" for x, y in spots).replace(" -", "-")


def polar(x: float, y: float, r: float, degrees: float) -> Point:
    """The point r from (x, y); 0 degrees is right and 90 is down."""
    return x + r * math.cos(math.radians(degrees)), y + r * math.sin(math.radians(degrees))


def poly(given: Points, close: bool = True) -> str:
    return "M" + _spell(*points(given)) + "Z" * close


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    """A circle or ellipse as an outline, for `clip`, `line` and `solid`."""
    arc = f"a{num(rx)} {num(rx if ry is None else ry)} 0 1 0 "
    return f"M{_spell((x - rx, y))}{arc}{num(2 * rx)} 0{arc}{num(-2 * rx)} 0Z"


def _segments(given: Points, close: bool) -> list[tuple[Point, Point, Point, Point]]:
    spots = points(given)
    sharp = [w.endswith("!") for w in given.split()] if isinstance(given, str) else []
    count = len(spots)

    def handle(index: int, reach: float) -> Point:
        x, y = spots[index]
        if sharp and sharp[index]:
            return x, y
        before = spots[index - 1 if close else max(index - 1, 0)]
        after = spots[(index + 1) % count if close else min(index + 1, count - 1)]
        span = math.dist(before, after) or 1
        return x + (after[0] - before[0]) / span * reach, y + (after[1] - before[1]) / span * reach

    segments = []
    for start in range(count if close else count - 1):
        end = (start + 1) % count
        reach = math.dist(spots[start], spots[end]) * 0.36
        segments.append((spots[start], handle(start, reach), handle(end, -reach), spots[end]))
    return segments


def curve(given: Points, close: bool = False) -> str:
    """A smooth line through the points. In a string, `!` after a point makes it a corner."""
    segments = _segments(given, close)
    rest = " ".join(_spell(*segment[1:]) for segment in segments)
    return f"M{_spell(segments[0][0])}C{rest}" + "Z" * close


def blob(given: Points) -> str:
    """A smooth closed outline through the points."""
    return curve(given, close=True)


def along(given: Points, count: int) -> list[tuple[float, float, float]]:
    """Evenly spaced (x, y, heading in degrees) on the smooth line through the points."""
    fine: list[Point] = []
    for a, b, c, d in _segments(given, close=False):
        for step in range(1 if fine else 0, 25):
            t, s = step / 24, 1 - step / 24
            x, y = (
                s**3 * a[k] + 3 * s * s * t * b[k] + 3 * s * t * t * c[k] + t**3 * d[k]
                for k in (0, 1)
            )
            fine.append((x, y))
    gap = math.fsum(math.dist(p, q) for p, q in pairwise(fine)) / (count - 1)
    found: list[tuple[float, float, float]] = []
    walked = 0.0
    for p, q in pairwise(fine):
        length = math.dist(p, q)
        heading = math.degrees(math.atan2(q[1] - p[1], q[0] - p[0]))
        while length and len(found) < count and len(found) * gap <= walked + length + 1e-6:
            found.append((*polar(*p, len(found) * gap - walked, heading), heading))
        walked += length
    return found


def taper(given: Points, *widths: float) -> str:
    """The outline of a brush stroke through the points, its widths spread from end to end."""
    count = max(2 * len(points(given)), len(widths))
    left, right = [], []
    for index, (x, y, heading) in enumerate(along(given, count)):
        reach = index / (count - 1) * (len(widths) - 1)
        low = int(reach)
        half = (
            widths[low] + (widths[min(low + 1, len(widths) - 1)] - widths[low]) * (reach - low)
        ) / 2
        left.append(polar(x, y, half, heading - 90))
        right.append(polar(x, y, half, heading + 90))
    return curve(left) + "L" + curve(right[::-1])[1:] + "Z"


def spiral(
    x: float, y: float, outer: float, inner: float, turns: float, start: float = 0
) -> list[Point]:
    """Points winding inwards, clockwise unless `turns` is negative."""
    steps = max(3, round(abs(turns) * 7))
    return [
        polar(x, y, outer + (inner - outer) * i / steps, start + 360 * turns * i / steps)
        for i in range(steps + 1)
    ]


def scatter(
    seed: int, count: int, box: Box = (0, 0, 420, 720), size: Point = (1, 1), turn: float = 0
) -> list[tuple[float, float, float, float]]:
    """Well-spread (x, y, scale, turn) in the box (x, y, w, h), top first, ready for `place`."""
    roll = Dice(seed)
    spots: list[Point] = []
    for _ in range(count):
        tries = [(box[0] + roll(0, box[2]), box[1] + roll(0, box[3])) for _ in range(3)]
        spots.append(max(tries, key=lambda p: min((math.dist(p, q) for q in spots), default=0)))
    spots.sort(key=lambda spot: spot[1])
    return [(round(x), round(y), round(roll(*size), 2), round(roll(-turn, turn))) for x, y in spots]
