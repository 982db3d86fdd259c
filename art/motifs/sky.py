"""Stars, moons, clouds and weather. Single things are centred on the origin."""

from art.kit import (
    CREAM,
    GOLD,
    Box,
    Dice,
    circle,
    darker,
    dots,
    fading,
    glow,
    lighter,
    line,
    linear,
    num,
    oval,
    path,
    place,
    polar,
    poly,
    radial,
    scatter,
)


def sparkle(colour: str = CREAM) -> str:
    """A four-pointed glint, 20 across."""
    return path("M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10Z", colour)


def star(colour: str = GOLD) -> str:
    """A glowing five-pointed star, 20 across."""
    outline = poly([polar(0, 0, 4.8 if i % 2 else 10, i * 36 - 90) for i in range(10)])
    return glow(0, 0, 26, colour, 0.55) + path(outline, radial(CREAM, colour))


def stars(seed: int, box: Box = (0, 0, 420, 480), count: int = 90, colour: str = CREAM) -> str:
    return (
        dots(scatter(seed, count, box), colour, 1.2, 0.55)
        + dots(scatter(seed + 1, count // 4, box), colour, 2.2, 0.9)
        + place(sparkle(colour), scatter(seed + 2, count // 14, box, (0.35, 0.75)))
    )


def moon(colour: str = CREAM) -> str:
    """A full moon of radius 50."""
    craters = (
        oval(-17, -15, 12, 10)
        + oval(16, 12, 14)
        + oval(-13, 25, 6)
        + oval(17, -27, 5)
        + oval(-33, 9, 4)
    )
    face = radial(colour, (0.6, colour), darker(colour, 0.16), centre=(0.38, 0.35), r=0.7)
    return (
        glow(0, 0, 140, colour, 0.6)
        + circle(0, 0, 50, face)
        + path(craters, darker(colour, 0.5), 0.14)
    )


def crescent(colour: str = CREAM) -> str:
    """A new moon of radius 50, open to the right."""
    return glow(-14, 4, 110, colour, 0.4) + path(
        "M14-48A50 50 0 1 0 40 30A42 42 0 0 1 14-48Z", colour
    )


def sun(colour: str = GOLD) -> str:
    """A disc of radius 50 with haloes."""
    return (
        glow(0, 0, 190, colour, 0.8)
        + circle(0, 0, 82, colour, 0.14)
        + circle(0, 0, 64, colour, 0.22)
        + circle(0, 0, 50, linear(lighter(colour, 0.7), colour))
    )


def cloud(top: str = CREAM, under: str = "#c9b8d8") -> str:
    """A heaped cloud, 200 wide, sitting on y = 0."""
    heap = (
        "M-100 0Q-98-15-76-15A21 21 0 0 1-46-35A33 33 0 0 1 16-49A24 24 0 0 1 52-29A19 19 0 0 1 "
        "78-13Q98-13 104 0Q0 9-100 0Z"
    )
    folds = "M-62 1A18 18 0 0 1-32-15A22 22 0 0 1 8-18A17 17 0 0 1 36-8Q56-10 62 2Q0 7-62 1Z"
    return path(heap, linear((0.2, top), under)) + path(folds, fading(top, 0.7))


def cloud_bank(
    seed: int, y: float, top: str, under: str, size: float = 40, slope: float = 0
) -> str:
    """Billows right across the card, filled to the bottom. Stack several for depth."""
    roll, x, d = Dice(seed), -30.0, f"M-30 {num(y)}"
    while x < 430:
        step = size * roll(0.6, 1.9)
        x += step
        d += f"A{num(step * 0.6)} {num(step * 0.55)} 0 0 1 {num(x)} "
        d += f"{num(y + slope * x + roll(-0.3, 0.3) * size)}"
    depth = min(1, (size * 2.6 + abs(slope) * 300) / max(1, 760 - y))
    return path(d + "V760H-30Z", linear(top, (depth, under)))


def wisp(colour: str = CREAM, opacity: float = 0.5) -> str:
    """A thin streak of cloud, 200 wide."""
    return path(
        "M-100 0Q-60-7-35-6Q-10-18 22-9Q60-9 100 0Q60 3 30 3Q50 8 70 9Q0 14-50 8Q-30 6-24 3Z",
        colour,
        opacity,
    )


def rain(
    seed: int, box: Box, colour: str, count: int = 90, slant: float = -4, opacity: float = 0.5
) -> str:
    drops = "".join(
        f"M{x} {y}l{num(slant * s)} {num(16 * s)}"
        for x, y, s, _ in scatter(seed, count, box, (0.5, 1.4))
    )
    return line(drops, colour, 1.1, opacity)


def snow(seed: int, box: Box = (0, 0, 420, 720), count: int = 90) -> str:
    return dots(scatter(seed, count, box), "#ffffff", 2, 0.7) + dots(
        scatter(seed + 1, count // 3, box), "#ffffff", 4, 0.85
    )
