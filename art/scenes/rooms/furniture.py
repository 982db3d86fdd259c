"""Furniture that holds more than it should."""

from art.kit import (
    CREAM,
    FULL,
    GOLD,
    INK,
    RED,
    Layers,
    along,
    at,
    backdrop,
    blob,
    card,
    circle,
    darker,
    dots,
    glow,
    hatch,
    line,
    linear,
    oval,
    path,
    place,
    poly,
    radial,
    rect,
    scatter,
    solid,
    taper,
)
from art.motifs.creatures import bird, butterfly, fish
from art.motifs.indoors import boards
from art.motifs.land import flower, grass, leaf, pine
from art.motifs.people import SKINS, person
from art.motifs.sky import snow, sun
from art.motifs.water import sailboat


@card
def season_drawers() -> Layers:
    """In a dark room, a tall wooden chest keeps the four seasons in its glowing drawers. A
    blossoming tree grows from the top one, a sunny sea with a sailboat slops out of the second,
    red leaves blow from the third, and the bottom one spills snow and a snowman. A child reaches
    up. Playful and abundant.
    """
    yield (
        backdrop("#1c2444", "#2c4460")
        + path(FULL, hatch("#86a6d6", 0.07, 36, 0, 14))
        + boards(620, "#3c3450", "#1c1830")
    )
    yield (
        glow(200, 110, 220, "#ff9ac0", 0.6)
        + glow(350, 300, 190, GOLD, 0.6)
        + glow(50, 440, 170, "#f0702c", 0.6)
        + glow(300, 630, 190, "#9fd0f0", 0.6)
    )
    yield solid(
        "M84 196Q110 400 96 650L102 684H118L126 654H294L302 684H318L324 650Q310 400 336 196Z",
        "#7a4028",
        light=(-7, 0),
    ) + rect(72, 182, 276, 18, linear("#c8844c", "#6a3424"), r=6)

    def drawer(x: float, y: float, turn: float, light: str, contents: str, spill: str = "") -> str:
        hollow = path(
            poly([(112, y - 38), (308, y - 38), (x + 120, y + 6), (x - 120, y + 6)]),
            linear(darker(light, 0.55), light),
        )
        panel = line("M-104 10H104q0 8 8 8V42q-8 0-8 8H-104q0-8-8-8V18q8 0 8-8Z", "#6a3424", 2, 0.7)
        knobs = place(
            circle(2, 3, 9, "#4a2418", 0.6)
            + circle(0, 0, 8, radial(CREAM, "#d8982c", centre=(0.35, 0.3))),
            [(-62, 30), (62, 30)],
        )
        return hollow + at(
            x,
            y,
            contents + solid("M-124 0H124V60H-124Z", "#b8703c", panel, (-3, -4)) + knobs + spill,
            turn=turn,
        )

    snowman = (
        solid(oval(0, -16, 27), "#ffffff")
        + solid(oval(0, -54, 19), "#ffffff", light=(-3, -4))
        + dots([(-8, -58), (4, -58)], INK, 3.4)
        + path("M-2-54l-22 5 22 2Z", "#f07a28")
        + line("M-15-38q16 7 30-1l8 18", RED, 6)
        + path("M-20-68h40v-4h-8v-18h-24v18h-8Z", INK)
    )
    icicles = path(
        "".join(f"M{x} 6l4 {12 + x * 7 % 19} 4-{12 + x * 7 % 19}Z" for x in range(-120, 40, 15)),
        "#d8f0fa",
    )
    drift = blob(
        "-130,6 -104,-14 -40,-20 40,-14 116,-18 146,30 200,70! 200,140! -130,140! -40,100 "
        "40,70 44,20 -40,12"
    )
    yield (
        drawer(
            226,
            592,
            2,
            "#cfe8ff",
            place(pine("#2b6a60"), [(-70, -10, 0.42), (-40, -12, 0.3), (60, -10, 0.4)]),
            icicles + solid(drift, "#f0f6ff", light=(-4, -8), shade=0.15),
        )
        + at(360, 680, snowman, 1.1, 5)
        + snow(3, (250, 520, 170, 120), 30)
    )
    autumn = place(leaf("#d8382c"), scatter(2, 18, (-116, -6, 232, 12), (0.6, 0.95), 70)) + place(
        leaf("#f8b030"), scatter(3, 14, (-116, 2, 232, 10), (0.5, 0.8), 80)
    )
    gust = along("80,470 30,440 26,380 60,330 36,270", 12)
    yield (
        drawer(188, 480, -4, "#ff9a40", autumn)
        + place(leaf("#f0582c"), [(x + 10, y, 0.8, a * 3) for x, y, a in gust[::2]])
        + place(leaf("#f8b030"), [(x - 8, y, 0.65, a * 5) for x, y, a in gust[1::2]])
    )
    sea = (
        at(104, -40, sun(), 0.72)
        + at(-36, -8, sailboat(), 0.5, -6)
        + path("M-122 2V-14" + "q12 12 24.4 0" * 10 + "V2Z", linear("#8fe8e0", "#1fa0c0"))
    )
    fall = (
        path(
            "M60-6Q150-26 154 50Q158 100 148 150Q140 100 132 110Q128 30 110 50Q100 10 84 "
            "26Q64 24 60-6Z",
            linear("#5fd0d8", "#2a88c8"),
        )
        + line("M100 0Q140 0 144 80M96 10q20 4 26 24", CREAM, 2, 0.7)
        + dots([(148, 164), (132, 128), (154, 182)], "#5fd0d8", 6)
    )
    yield drawer(236, 368, 4, "#b8f0f0", sea, fall) + at(392, 400, fish(), 0.75, 60)
    clumps = [
        (0, -186, 1.1),
        (-66, -160, 1),
        (70, -164, 1.05),
        (-122, -112, 0.85),
        (124, -116, 0.8),
        (-40, -116, 0.8),
        (48, -112, 0.75),
    ]
    clump = path(
        oval(0, -12, 30, 26) + oval(-26, 6, 24, 20) + oval(26, 6, 25, 20) + oval(0, 12, 26, 18),
        linear("#ffd8dc", "#e0608f"),
    ) + place(flower("#fff8f0", "#e5608c"), scatter(3, 8, (-40, -30, 80, 52), (0.45, 0.8), 40))
    limbs = "".join(
        path(taper([(0, 4), (x / 5 - 6, -56), (x, y)], 20, 8, 3), "#3a2028")
        for x, y, _ in clumps[:5]
    )
    spring = (
        limbs
        + place(clump, clumps)
        + grass(3, (-118, 2, 228, 4), "#5fa848", 30, 22)
        + place(flower(GOLD, RED), [(-90, -20, 0.8), (-54, -14, 0.7), (50, -20, 0.8)])
    )
    yield (
        drawer(200, 252, -3, "#e8f8b0", spring)
        + at(322, 183, bird(), 1.1)
        + at(40, 210, butterfly(), 0.9, -20)
    )
    yield at(62, 694, person("reach", "#f3e0c0", SKINS[2], dress=True), 1.15, 4)
