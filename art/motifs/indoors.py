"""Floors, walls and the small things of a house."""

from itertools import pairwise

from art.kit import (
    CREAM,
    GOLD,
    INK,
    RED,
    at,
    circle,
    darker,
    dots,
    ellipse,
    glow,
    line,
    linear,
    num,
    oval,
    path,
    pattern,
    place,
    polar,
    poly,
    rect,
    solid,
    taper,
)


def boards(y: float, top: str, under: str, vanish: float = 210) -> str:
    """A plank floor from y down, in perspective."""
    joints = "".join(
        f"M{x} {num(y)}L{num(vanish + (x - vanish) * 2.3)} 720" for x in range(-4, 430, 31)
    )
    return rect(0, y, 420, 720 - y, linear(top, under)) + line(
        joints, darker(under, 0.5), 1.2, 0.35
    )


def chequer(y: float, dark: str, light: str, horizon: float, size: float = 44) -> str:
    """A tiled floor from y down, whose lines meet at the height `horizon`."""
    rows = [1.0]
    while horizon + rows[-1] * (y - horizon) < 720:
        rows.append(rows[-1] * 1.17)
    tiles = "".join(
        poly(
            [
                (round(210 + (column + side) * size * near), horizon + near * (y - horizon))
                for side, near in ((0, back), (1, back), (1, front), (0, front))
            ]
        )
        for row, (back, front) in enumerate(pairwise(rows))
        for column in range(-9, 9)
        if (row + column) % 2 and abs(column + 0.5) * size * back < 210 + size * back
    )
    return rect(0, y, 420, 720 - y, light) + path(tiles, dark)


def wallpaper(colour: str, opacity: float = 0.2) -> str:
    """A fill of little sprigs."""
    sprig = path(
        "M0 10Q-7-2 0-11Q7-2 0 10Q-13 9-13-1Q-4 0 0 10Q13 9 13-1Q4 0 0 10Z", colour, opacity
    )
    between = dots([(45, 18), (15, 56)], colour, 3, opacity)
    return pattern(60, 76, place(sprig, [(15, 18), (45, 56)]) + between)


def drape(colour: str = RED) -> str:
    """A stage curtain tied back at the card's left edge."""
    folds = "".join(
        taper(f"{12 + i * 27},-10 {8 + i * 19},220 {i * 6},430", 15, 12, 2)
        + taper(f"{i * 6},440 {i * 11},580 {i * 15},730", 2, 6, 8)
        for i in range(5)
    )
    cloth = "M-20-10H138C132 200 90 360 32 436C58 520 70 620 72 730H-20Z"
    return solid(cloth, colour, path(folds, darker(colour, 0.6), 0.5), (5, 0)) + line(
        "M-4 444Q18 446 34 432M30 438v30", GOLD, 5
    )


def flame() -> str:
    """26 tall, burning on the origin."""
    return (
        glow(0, -11, 44, GOLD, 0.8)
        + path("M0 0C-13-5-4-17 1-27C3-17 12-5 0 0Z", "#ffb43c")
        + path("M0-1C-7-4-2-11 0-16C2-10 6-4 0-1Z", CREAM)
    )


def mouse(fur: str = "#a79cab") -> str:
    """30 tall, sitting up on the origin and facing right."""
    return (
        line("M-8-2C-24 2-18-14-29-13", "#e9a3a0", 1.4)
        + path("M-10 0C-15-12-6-20-2-22Q2-30 9-27L19-22Q13-17 8-17Q12-7 7-2L11 0Z", fur)
        + circle(-1, -29, 6, fur)
        + circle(-0.5, -29, 3.8, "#f0b0ac")
        + dots([(9, -23.5), (19, -22)], INK, 2.2)
        + line("M4-13l8 1", darker(fur), 2)
    )


def gear(colour: str, teeth: int = 12) -> str:
    """A spoked wheel of radius 50, centred on the origin."""
    step = 360 / teeth
    rim = poly(
        [
            polar(0, 0, r, (i + part) * step)
            for i in range(teeth)
            for r, part in ((42, 0), (50, 0.14), (50, 0.42), (42, 0.56))
        ]
    )
    spokes = "".join(poly([(0, 0), polar(0, 0, 34, a)], close=False) for a in range(0, 360, 72))
    return (
        line(spokes, colour, 6)
        + path(rim + oval(0, 0, 31), colour)
        + circle(0, 0, 10, colour)
        + circle(0, 0, 4, darker(colour, 0.5))
    )


def quaver(colour: str = GOLD) -> str:
    """A musical note, 28 tall, with its head on the origin."""
    return at(0, 0, ellipse(0, 0, 6, 4.3, colour), turn=-22) + path(
        "M4-1V-26h2Q7-21 12-18T13-7Q14-15 6-18V-1Z", colour
    )
