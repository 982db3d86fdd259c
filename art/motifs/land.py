"""Hills, plants and buildings. Single things stand on the origin."""

from art.kit import (
    CREAM,
    GOLD,
    INK,
    RED,
    Box,
    Points,
    along,
    at,
    circle,
    curve,
    darker,
    dots,
    fading,
    glow,
    lighter,
    line,
    linear,
    oval,
    path,
    place,
    polar,
    rect,
    scatter,
    solid,
)


def hill(ridge: Points, top: str, under: str | None = None) -> str:
    """Ground under a smooth ridge that runs from the left edge to the right."""
    return path(curve(ridge) + "V730H-20Z", linear(top, under or darker(top)))


def pine(colour: str = "#1f4d46") -> str:
    """100 tall."""
    half = "M0-100Q6-82 14-72L7-73Q13-58 22-48L12-50Q19-34 29-25L17-26Q23-17 33-10Q14-7 0-11Z"
    return (
        rect(-3, -14, 6, 14, darker(colour, 0.5))
        + at(0.4, 0, path(half, colour), flip=True)
        + path(half, darker(colour, 0.25))
    )


def tree(leaves: str = "#54803f", bark: str = "#4a3028") -> str:
    """A round-headed tree, 100 tall."""
    crown = (
        oval(0, -74, 27, 25) + oval(-24, -55, 20, 17) + oval(24, -56, 21, 18) + oval(0, -50, 22, 14)
    )
    lit = oval(-7, -82, 16, 13) + oval(-28, -60, 12, 9) + oval(18, -62, 11, 8)
    trunk = "M-7 0Q-2-14-3-32L-16-50-1-39 2-58 4-38 17-50 4-29Q3-12 8 0Z"
    return (
        path(crown, linear(leaves, darker(leaves, 0.4)))
        + path(lit, fading(lighter(leaves, 0.35)))
        + path(trunk, bark)
    )


def grass(seed: int, box: Box, colour: str, count: int = 40, height: float = 14) -> str:
    blades = ""
    for x, y, s, lean in scatter(seed, count, box, (0.6, 1.3), 5):
        h = round(height * s)
        blades += f"M{x} {y}q0 {-h // 2} {lean - 4} {-h}q5 {h // 2} {6 - lean} {h}q1 {-h // 2} "
        blades += f"6 {-h + 3}q-3 {h // 2}-3 {h - 3}Z"
    return path(blades, colour)


def leaf(colour: str = "#54803f") -> str:
    """40 long, pointing up."""
    return path("M0 0C-15-10-11-28 0-40C11-28 15-10 0 0Z", colour) + path(
        "M0 0V-40C11-28 15-10 0 0Z", darker(colour, 0.2)
    )


def frond(colour: str = "#2b6a60") -> str:
    """A leafy sprig, 120 tall, for foregrounds."""
    spine = "0,0 3,-45 20,-95"
    spots = [
        (x, y, 0.9 - i * 0.07, a + 90 + side)
        for i, (x, y, a) in enumerate(along(spine, 7))
        for side in (-48, 48)
        if i
    ]
    return line(curve(spine), colour, 2) + place(leaf(colour), [*spots, (20, -95, 0.6, 20)])


def flower(petals: str = CREAM, heart: str = GOLD) -> str:
    """A flower head, 20 across, centred on the origin."""
    return dots([polar(0, 0, 6, a) for a in range(-90, 270, 72)], petals, 8) + circle(
        0, 0, 3.2, heart
    )


def house(wall: str = "#f2dcb8", roof: str = RED, window: str = GOLD) -> str:
    """A cottage, 60 wide and 62 tall."""
    return (
        path("M-28 0V-32L-12-54 4-32V0Z", wall)
        + path("M4 0V-33H30V0ZM12-50v-13h7v13Z", darker(wall))
        + path("M-13-57H17L35-30H4Z", roof)
        + line("M-31-30L-13-56", darker(roof), 3)
        + path("M-16-38h8v9h-8ZM11-23h11v11H11Z", window)
        + path("M-18 0v-14a6 6 0 0 1 12 0V0Z", darker(roof, 0.5))
    )


def lighthouse(band: str = RED, wall: str = CREAM) -> str:
    """150 tall; the lamp is at (0, -122)."""
    bands = path("M-30-30L30-42v-18L-30-48ZM-30-70L30-82v-18L-30-88Z", band) + path(
        "M-6 0v-13a5 5 0 0 1 10 0V0ZM-3-60v-9h5v9Z", INK
    )
    return (
        solid("M-24 0L-14-108H14L24 0Q0 7-24 0Z", wall, bands, (-5, 0))
        + glow(0, -122, 62, GOLD, 1)
        + rect(-11, -134, 22, 24, CREAM)
        + line("M-11-134v24M11-134v24M-20-118h40M-20-118v9M20-118v9M0-148v-7", INK, 1.4)
        + rect(-22, -110, 44, 5, INK, r=2)
        + path("M-16-133Q-10-145 0-150Q10-145 16-133Z", band)
    )
