"""Small objects that recur through the deck, so that one clue can fit several cards."""

import math

from art.kit import (
    CREAM,
    GOLD,
    INK,
    RED,
    Point,
    at,
    circle,
    darker,
    dots,
    glow,
    lighter,
    line,
    linear,
    num,
    oval,
    path,
    polar,
    radial,
    rect,
)


def key(colour: str = GOLD) -> str:
    """50 long, hanging from its ring at the origin."""
    return line(oval(0, 8, 7.5) + "M0 16V49M0 46h9M0 38h7M-4 21h8", colour, 3.2)


def lantern(colour: str = GOLD, frame: str = INK) -> str:
    """36 tall, hanging from the origin."""
    return (
        glow(0, 22, 52, colour, 0.85)
        + path("M-8 12H8L10 33H-10Z", radial(CREAM, colour))
        + line(oval(0, 3, 3) + "M-8 12L-10 33M8 12L10 33", frame, 1.3)
        + path("M-11 13L0 5 11 13ZM-12 32h24l-3 4H-9Z", frame)
    )


def ladder(foot: Point, top: Point, colour: str = "#8a5a3a", width: float = 20) -> str:
    length = math.dist(foot, top)
    half, gap = width / 2, width * 0.75
    rungs = "".join(
        f"M{num(-half)} {num(-gap * i)}h{num(width)}" for i in range(1, int(length / gap) + 1)
    )
    rails = f"M{num(-half)} 0v{num(-length)}M{num(half)} 0v{num(-length)}"
    turn = math.degrees(math.atan2(top[0] - foot[0], foot[1] - top[1]))
    return at(
        *foot,
        line(rungs, darker(colour, 0.15), width / 10) + line(rails, colour, width / 7),
        turn=turn,
    )


def umbrella(colour: str = RED) -> str:
    """80 wide and 80 tall, with its handle at the origin."""
    canopy = "M-40-46C-36-82 36-82 40-46Q28-54 15-45Q0-54-15-45Q-28-54-40-46Z"
    return (
        line("M0-79V0q0 7-7 6", INK, 1.8)
        + path(canopy, linear(colour, darker(colour), to=(1, 0)))
        + path("M0-73Q13-66 15-45Q0-54-15-45Q-13-66 0-73Z", lighter(colour, 0.25))
    )


def balloon(colour: str = RED) -> str:
    """A toy balloon, 90 tall, with the end of its string at the origin."""
    skin = radial(lighter(colour, 0.5), (0.4, colour), darker(colour), centre=(0.35, 0.3), r=0.8)
    return line("M0 0Q-6-14 0-26T0-52", darker(colour, 0.5), 0.8) + path(
        "M0-54C-26-66-18-92 0-92S26-66 0-54l3 4h-6Z", skin
    )


def door(colour: str = RED, frame: str = CREAM) -> str:
    """An arched door, 60 tall, standing on the origin."""
    return (
        path("M-19 0V-42a19 19 0 0 1 38 0V0Z", frame)
        + path("M-15 0V-42a15 15 0 0 1 30 0V0Z", linear(colour, darker(colour)))
        + line("M-5-55V0M5-55V0", darker(colour, 0.5), 0.7)
        + circle(10, -25, 2, GOLD)
    )


def clock(rim: str = GOLD, face: str = CREAM) -> str:
    """Radius 22, centred on the origin, with dots for hours."""
    return (
        circle(0, 0, 22, linear(rim, darker(rim)))
        + circle(0, 0, 18, face)
        + dots([polar(0, 0, 15, a) for a in range(0, 360, 30)], INK, 1.5)
        + line("M-6-7L0 0 8-10", INK, 1.6)
    )


def envelope(colour: str = CREAM) -> str:
    """A sealed letter, 30 wide, centred on the origin."""
    return (
        rect(-15, -10, 30, 20, colour, r=1)
        + path("M-15-10L0 3 15-10Z", darker(colour, 0.14))
        + circle(0, 2, 2.8, RED)
    )
