"""Seas, ripples and boats."""

from art.kit import (
    CREAM,
    RED,
    Box,
    Dice,
    circle,
    darker,
    lighter,
    line,
    linear,
    num,
    oval,
    path,
    radial,
    scatter,
)


def waves(seed: int, y: float, top: str, under: str, size: float = 50, foam: str = CREAM) -> str:
    """A row of peaked waves across the card, filled to the bottom. Stack several for depth."""
    roll = Dice(seed)
    x = -size * roll(0.2, 1)
    d = f"M{num(x)} {num(y)}"
    while x < 420:
        step = size * roll(0.8, 1.4)
        d += f"C{num(x + step * 0.1)} {num(y + size * 0.34)} {num(x + step * 0.7)} "
        d += f"{num(y + size * 0.3)} {num(x + step)} {num(y + roll(-0.12, 0.08) * size)}"
        x += step
    fill = linear(top, (min(1, size * 1.5 / max(1, 740 - y)), under))
    return path(d + "V740H-99Z", fill) + line(d, foam, 0.6 + size / 60, 0.6)


def ripples(seed: int, box: Box, colour: str, count: int = 40, opacity: float = 0.5) -> str:
    """Level glints that lengthen towards the viewer."""
    d = ""
    for x, y, s, _ in scatter(seed, count, box, (0.5, 1.3)):
        half = round(s * (7 + 20 * (y - box[1]) / box[3]))
        d += f"M{x - half} {y}q{half}-2 {2 * half} 0q-{half} 2-{2 * half} 0"
    return path(d, colour, opacity)


def rings(x: float, y: float, r: float, colour: str, flat: float = 0.22) -> str:
    """Circles spreading on still water."""
    return "".join(
        line(oval(x, y, r * k, r * k * flat), colour, 1.3, 1 - k * 0.75) for k in (0.45, 0.72, 1)
    )


def bubble(colour: str = CREAM) -> str:
    """Radius 10."""
    return circle(0, 0, 10, radial((0.6, colour, 0.05), (1, colour, 0.6))) + line(
        "M-6-2Q-5-6-1-6", colour, 1.4
    )


def boat(colour: str = RED, crew: str = "") -> str:
    """A rowing boat, 100 long, afloat on y = 0, with `crew` drawn inside it."""
    hull = path(
        "M-50-20Q0-8 54-26Q46-4 32 2H-36Q-47-5-50-20Z", linear(colour, darker(colour, 0.45))
    )
    return (
        crew
        + hull
        + line("M-46-11Q0-1 47-14", darker(colour, 0.6), 0.8, 0.6)
        + line("M-50-20Q0-8 54-26", lighter(colour, 0.65), 2.6)
    )


def sailboat(hull: str = RED, sail: str = CREAM) -> str:
    """100 long and 125 tall, afloat on y = 0."""
    canvas = path(
        "M-2-112Q-14-60-44-28Q-20-32-2-24ZM4-104Q40-70 48-30Q24-36 6-26Q16-64 4-104Z",
        linear(sail, darker(sail, 0.18), to=(1, 1)),
    )
    return boat(
        hull, line("M1-10V-124", darker(hull, 0.6), 2.4) + canvas + path("M1-125l-20 4 20 6Z", hull)
    )


def paper_boat(colour: str = CREAM) -> str:
    """60 long, afloat on y = 0."""
    return (
        path("M0-36L17-8H-17Z", darker(colour, 0.1))
        + path("M0-36L17-8H0Z", darker(colour, 0.25))
        + path("M-32-19L0-11 32-19 19 0H-19Z", colour)
        + path("M0-11L32-19 19 0Z", darker(colour, 0.14))
    )
