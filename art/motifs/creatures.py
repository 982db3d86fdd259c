"""Small animals, facing right."""

from art.kit import (
    CREAM,
    GOLD,
    INK,
    RED,
    circle,
    curve,
    darker,
    dots,
    lighter,
    line,
    linear,
    mirror,
    path,
    spiral,
)


def gull(colour: str = CREAM) -> str:
    """A far-off bird, 30 across."""
    return path("M-15-3Q-6-9 0-1Q7-11 16-7Q7-6 0 3Q-6-4-15-3Z", colour)


def swallow(colour: str = INK) -> str:
    """A bird in flight, 56 long, centred on the origin."""
    return path(
        "M24-3L18-5Q13-9 7-4Q6-20-16-30Q-7-15-6-2L-32-4-17 3-30 12-5 6Q-5 16-12 26Q6 19 9 "
        "5Q16 3 18-1Z",
        colour,
    )


def bird(colour: str = RED, breast: str = CREAM) -> str:
    """A songbird, 30 tall, perched on the origin."""
    return (
        line("M-1 0v-7M3 0v-7", INK, 1)
        + path("M12-25l7 2-7 2Z", GOLD)
        + path("M-21-9L-4-19Q-1-31 8-29Q14-27 13-19Q13-4-2-6L-8-9-19-5Z", colour)
        + path("M13-20Q13-5 0-6Q3-17 13-20Z", breast)
        + path("M3-18Q1-7-13-10Q-6-19 3-18Z", darker(colour))
        + circle(8, -24, 1.1, INK)
    )


def fish(colour: str = "#ff8a4c") -> str:
    """46 long, centred on the origin."""
    return (
        path("M-10 0L-26-10Q-21 0-26 10ZM-4-6L-3-14 9-7Z", darker(colour, 0.15))
        + path("M-15 0C-2-12 13-11 21 0C13 10-2 11-15 0Z", linear(colour, lighter(colour, 0.45)))
        + line("M9-5Q6 0 9 5", darker(colour), 0.8)
        + circle(14, -1.5, 1.4, INK)
    )


def cat(colour: str = INK, eyes: str = GOLD) -> str:
    """46 tall, sitting on the origin."""
    return (
        path("M-13 0C-18-14-8-24-4-28Q-9-34-6-47L0-41H6L12-47Q15-34 9-28Q13-14 10 0Z", colour)
        + line("M-11-2C-28-1-19-16-26-21", colour, 3.6)
        + dots([(0, -35), (7, -35)], eyes, 2.4)
    )


def butterfly(colour: str = GOLD) -> str:
    """30 across, centred on the origin."""
    wing = path("M0 0C4-16 19-15 15-4Q13 1 6 1C17 6 6 18 0 3Z", colour) + circle(10, -7, 2, CREAM)
    return mirror(wing) + line("M0 7V-4l-3-6M0-4l3-6", INK, 1.1)


def snail(shell: str = "#d98a4a", body: str = "#ecd9b0") -> str:
    """40 long, on the origin."""
    return (
        path("M-22 0Q-8-6 8-6Q9-18 15-17Q21-14 16-4Q14 0 8 0Z", body)
        + line("M13-16l-1-8M16-16l5-7", body, 1.2)
        + circle(-3, -14, 12, shell)
        + line(curve(spiral(-3, -14, 10, 1, 1.7, 90)), darker(shell, 0.4), 1.2)
    )
