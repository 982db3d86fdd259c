"""Small things of wood, field and mountain. They stand on the origin and face right."""

from art.kit import (
    CREAM,
    GOLD,
    INK,
    RED,
    Dice,
    blob,
    circle,
    darker,
    dots,
    ellipse,
    glow,
    lighter,
    line,
    linear,
    oval,
    path,
    rect,
)


def rabbit(coat: str = CREAM) -> str:
    """70 tall, sitting up."""
    body = blob("-19,0! -23,-15 -12,-30 1,-33 4,-43 14,-46 25,-36 21,-30 13,-27 13,-12 19,-3 18,0!")
    return (
        circle(-24, -7, 6, lighter(coat, 0.6))
        + path("M10-43Q4-60 13-71Q19-57 14-43Z", darker(coat, 0.18))
        + path(body + "M5-41Q-8-53-4-69Q9-60 11-43Z", linear(darker(coat, 0.2), coat, to=(1, 0)))
        + line("M6-46Q0-54-1-62", "#e5809c", 2)
        + line("M-10-19Q4-17 1-3h6", darker(coat, 0.35), 1)
        + circle(15, -39, 1.6, INK)
        + circle(24.5, -36, 1.5, "#e5809c")
    )


def mouse(coat: str = "#cdbfc0") -> str:
    """36 tall, sitting up."""
    return (
        line("M-9-2C-24 2-20-16-31-13", "#e8a5a5", 1.4)
        + path("M-9 0Q-16-14-2-22Q2-32 18-22Q14-17 7-16Q12-6 7 0Z", linear(coat, darker(coat, 0.2)))
        + circle(-2, -29, 6.5, coat)
        + circle(-2, -29, 4, "#e8a5a5")
        + line("M5-12l8-2M2 0h9", "#e8a5a5", 2)
        + dots([(9, -24), (18, -22)], INK, 2.2)
    )


def bee() -> str:
    """24 long, centred on the origin."""
    return (
        path("M2-4C-16-20 2-22 2-4C4-22 16-14 2-4Z", "#ffffff", 0.8)
        + ellipse(0, 0, 10, 6.5, GOLD)
        + line("M-4-5v10M2-5v10", INK, 2.6)
        + circle(10, 0, 4, INK)
    )


def toadstool(cap: str = RED) -> str:
    """34 tall."""
    return (
        path("M-5 0Q-2-10-3-20H3Q3-8 6 0Z", "#ecd9b0")
        + path("M-17-17C-15-39 15-39 17-17Q0-13-17-17Z", linear(cap, darker(cap)))
        + dots([(-8, -23), (1, -29), (8, -21)], CREAM, 4)
    )


def taper_candle(wax: str = CREAM) -> str:
    """52 tall, alight."""
    return (
        glow(0, -42, 30, GOLD, 0.7)
        + rect(-3.5, -34, 7, 34, wax, r=1)
        + line("M-3-6l6-4M-3-15l6-4M-3-24l6-4", "#ffffff", 1.6, 0.7)
        + path("M0-35C-9-38-2-47 0-54C3-47 8-38 0-35Z", linear(GOLD, "#ffffff"))
    )


def trunks(seed: int, colour: str, count: int, width: float, foot: float = 720) -> str:
    """A rank of tree trunks across the card, running off its top edge."""
    roll, d = Dice(seed), ""
    for index in range(count):
        x = round((index + roll(0.1, 0.9)) * 420 / count)
        w, lean = round(width * roll(0.6, 1.3)), round(roll(-18, 18))
        fork, side = round(foot * roll(0.25, 0.5)), 1 if index % 2 else -1
        d += f"M{x - w} {foot}q{w // 2} -20 {w // 2} -90L{x + lean - w // 3} 0h{2 * w // 3}"
        d += f"L{x + w // 2} {foot - 90}q0 70 {w // 2} 90Z"
        bough = f"M{x + lean // 2} {fork}q{side * 36} -40 {side * 46} -130"
        d += bough + f"q{-side * 12} 80 {-side * 46} {120 - w // 2}Z"
    return path(d, colour)


def peak(rock: str, cap: str = CREAM) -> str:
    """A snow-capped mountain, 200 wide and 130 tall."""
    return (
        path("M-100 0L-52-66-40-62 0-130 30-88 42-92 100 0Z", rock)
        + path("M0-130L30-88 42-92 54-72 34-76 24-62 10-82-6-64-14-84-32-75Z", cap)
        + path("M0-130L30-88 42-92 100 0H10L22-40-2-70 6-96Z", darker(rock, 0.7), 0.25)
    )


def stump(bark: str, wood: str = "#e8cf9c") -> str:
    """60 wide and 34 tall."""
    return (
        path("M-32 2Q-19-6-19-28H19Q19-6 33 2L14 0 6 6-6 1Z", linear(bark, darker(bark), to=(1, 0)))
        + ellipse(0, -28, 19, 6, wood)
        + line(oval(0, -28, 12, 3.5) + oval(0, -28, 5, 1.4), bark, 0.8)
    )
