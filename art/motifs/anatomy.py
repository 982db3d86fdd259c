"""Parts for drawing large animals and plants: symmetry, ragged edges, eyes and fur."""

from itertools import pairwise

from art.kit import (
    CREAM,
    GOLD,
    INK,
    Box,
    Dice,
    Point,
    Points,
    along,
    blob,
    circle,
    clip,
    ellipse,
    line,
    num,
    path,
    polar,
    scatter,
    taper,
)


def symmetric(half: str) -> str:
    """A closed outline from its right half, which starts and ends on x = 0."""
    words = half.split()
    return blob(" ".join(words + ["-" + word for word in words[-2:0:-1]]))


def scalloped(edge: Points, count: int, seed: int = 1) -> str:
    """A billowing outline, like a treetop. Go round clockwise and end where you began."""
    roll = Dice(seed)
    spots = [(x + roll(-4, 4), y + roll(-4, 4)) for x, y, _ in along(edge, count)]
    arcs = "".join(f"A1 1 0 0 1 {num(x, 0)} {num(y, 0)}" for x, y in spots[1:])
    return f"M{num(spots[0][0], 0)} {num(spots[0][1], 0)}{arcs}Z"


def tufted(edge: Points, count: int, depth: float, seed: int = 1) -> str:
    """A shaggy outline. Go round clockwise; the tufts lean the way that you go."""
    roll, spots = Dice(seed), along(edge, count)
    d = f"M{num(spots[0][0], 0)} {num(spots[0][1], 0)}"
    for (x, y, heading), (next_x, next_y, _) in pairwise(spots):
        tip = polar(next_x, next_y, depth * roll(0.5, 1.3), heading - 65)
        bend = (x + next_x) / 2, (y + next_y) / 2
        d += "Q" + " ".join(num(value, 0) for value in (*bend, *tip))
        d += f"L{num(next_x, 0)} {num(next_y, 0)}"
    return d + "Z"


def limb(spine: Points, colour: str, *widths: float) -> str:
    """A flat tapering stroke: a branch, a stripe, a far leg."""
    return path(taper(spine, *widths), colour)


def eye(iris: str = GOLD, white: str = CREAM, slit: bool = False) -> str:
    """An almond eye, 40 wide, centred on the origin, with its outer corner on the right."""
    lids = "M-20 5Q-8-17 20-5Q10 17-20 5Z"
    ball = circle(0, -1, 10, iris) + ellipse(0, -1, 2.2 if slit else 5.5, 9 if slit else 5.5, INK)
    return path(lids, white) + clip(lids, ball) + line(lids, INK, 2.4) + circle(-3, -4, 2.2, CREAM)


def shut_eye(colour: str = INK) -> str:
    """A closed eye with lashes, 24 wide, centred on the origin."""
    return line("M-12-2Q0 9 12-2", colour, 2.2) + line("M-7 2l-2 4M0 4v4M7 2l2 4", colour, 1.2)


def fur(seed: int, box: Box, colour: str, count: int = 50, lie: Point = (2, 12)) -> str:
    """Short strokes that all lie one way, for the inside of a `solid`."""
    strokes = "".join(
        f"M{x} {y}q{num(lie[0] * s / 2 + 2, 0)} {num(lie[1] * s / 2, 0)} "
        f"{num(lie[0] * s, 0)} {num(lie[1] * s, 0)}"
        for x, y, s, _ in scatter(seed, count, box, (0.6, 1.4))
    )
    return line(strokes, colour, 1.2, 0.45)
