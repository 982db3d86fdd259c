"""Things that happen after dark."""

from art.kit import (
    CREAM,
    GOLD,
    RED,
    Layers,
    at,
    backdrop,
    blob,
    card,
    circle,
    clip,
    curve,
    dots,
    fading,
    glow,
    line,
    linear,
    mist,
    oval,
    path,
    place,
    polar,
    rays,
    rect,
    scatter,
    solid,
)
from art.motifs.creatures import cat, fish, gull
from art.motifs.land import frond, hill, house, lighthouse, pine
from art.motifs.people import SKINS, person
from art.motifs.sky import cloud_bank, crescent, moon, star, stars
from art.motifs.things import key
from art.motifs.water import boat, bubble, rings, ripples, sailboat


@card
def lighthouse_whale() -> Layers:
    """A great blue whale swims through a starry sky, carrying a red-and-white lighthouse and a
    cottage on its back. The beam sweeps the night while a child fishes from its brow for a star.
    Far below, a tiny sailboat crosses the clouds. Calm and protective.
    """
    yield backdrop("#0a1030", "#1d2f70", "#4a63a8", "#e0a9a8")
    yield mist(120, 330, 300, 120, "#6fa5d8", 0.3) + stars(3, (0, 0, 420, 560), 130)
    yield at(350, 66, crescent(), 0.45, -20)
    yield cloud_bank(2, 612, "#f8d4bd", "#9a86b8", 30)
    yield at(300, 640, sailboat(), 0.4, -5)
    yield cloud_bank(5, 660, "#c9b2d2", "#565a9c", 42) + cloud_bank(
        9, 712, "#6b6fae", "#2c3572", 56
    )
    yield path("M206 166L-10 60V226Z", fading("#ffe9a0", 0.8, (-1, 0)))
    yield path("M206 166L430 132V226Z", fading("#ffe9a0", 0.6, (1, 0)))
    yield path(blob("170,470! 170,530 205,566! 208,520 215,470!"), "#1d3770")
    body = blob(
        "22,410 52,350 140,322 240,346 306,396 346,384 356,336! 322,312 306,268! 344,280 "
        "368,304! 386,276 416,266! 408,310 378,338! 376,410 322,482 220,514 110,498 44,460"
    )
    throat = path(
        blob("10,420! 80,432 140,428! 220,462 340,450! 250,540 40,520"),
        linear("#e6eef0", "#93b4d6"),
    )
    pleats = "".join(
        curve(
            f"{20 + i * 9},{434 + i * 11} {130 + i * 4},{448 + i * 13} {300 - i * 12},{470 + i * 9}"
        )
        for i in range(5)
    )
    spots = dots(scatter(4, 34, (90, 345, 220, 70)), "#b9dcf5", 3, 0.4)
    yield solid(
        body, "#3f79bd", throat + line(pleats, "#5b83b8", 1.4, 0.7) + spots, (-3, -11), "#ffe9b8"
    )
    yield line("M23 422Q80 438 128 428q9-2 13-9", "#16295c", 2.4)
    yield (
        circle(150, 404, 7, "#101c45")
        + circle(148, 402, 2.2, CREAM)
        + line("M139 394q11-8 23 1", "#1d3770", 1.6)
    )
    yield solid(blob("186,456 204,510 280,560! 262,500 218,446"), "#3468ab", light=(3, -5))
    yield path(
        blob("112,326! 150,306 210,308 270,362! 236,350 206,352 170,334"),
        linear("#7fb08a", "#2b5f66"),
    )
    yield (
        at(206, 322, lighthouse(), 1.28)
        + at(152, 320, house(), 0.62)
        + at(252, 348, pine(), 0.5, 8)
    )
    yield at(76, 337, person("sit", GOLD, hat="point", trim=RED), 0.5, flip=True)
    yield line("M66 327Q50 270 14 280V540", CREAM, 1, 0.8) + at(14, 550, star(), 1.1, 12)
    yield place(gull(), [(290, 226, 0.7, -10), (118, 248, 0.55, 8), (94, 266, 0.4)])


@card
def moon_catch() -> Layers:
    """On a still green lake at night, a fisher in a red boat has netted the moon. It hangs huge
    and glowing under the water, with small fish circling it, while a round black hole is left
    among the stars. A cat watches from the stern. Hushed and a little guilty.
    """
    yield backdrop("#0c2630", (0.3, "#3f8580")) + stars(11, (0, 0, 420, 190), 80)
    yield (
        glow(320, 74, 70, "#9fd8c0", 0.4)
        + circle(320, 74, 38, "#04101a")
        + line(oval(320, 74, 38), CREAM, 1.2, 0.7, "2 6")
    )
    yield hill("-10,196 60,176 170,214 300,204 430,168", "#1c5257")
    yield place(
        pine("#123c40"), [(18, 232, 0.9), (48, 232, 0.6), (372, 232, 0.55), (402, 232, 0.85)]
    )
    yield rect(0, 230, 420, 490, linear("#3a9a8c", (0.25, "#14606a"), "#051a2a"))
    yield ripples(3, (0, 234, 420, 46), "#c8f0d8", 34)
    yield rays(214, 500, 360, "#e8ffd0", 0.3, 16) + at(214, 500, moon("#fff3bf"), 2.3)
    bag = "M222 262C200 340 92 410 94 504A120 120 0 0 0 334 504C336 410 240 340 222 262Z"
    cords = "".join(f"M222 262Q{214 + k * 62} 470 {214 + k * 4} 650" for k in range(-4, 5))
    cords += "".join(f"M80 {y}Q214 {y + 64} 350 {y}" for y in range(300, 600, 30))
    yield clip(bag, line(cords, "#7a6a3c", 1.3, 0.75)) + line(bag, "#d9cf94", 1.6)
    crew = at(-2, -6, person("hold", GOLD, SKINS[1], hat="brim", trim=CREAM), 0.62, -12) + at(
        -36, -16, cat(), 0.5
    )
    yield at(160, 252, boat(RED, crew), 1.9, 5) + line("M180 175Q216 190 222 264", "#e9dfa8", 1.8)
    yield rings(222, 264, 50, CREAM, 0.14)
    yield place(
        fish(),
        [
            (*polar(214, 500, 152 + i % 3 * 13, a), 0.6 + i % 2 * 0.25, a + 90)
            for i, a in enumerate((-52, -30, -8, 24, 62, 128, 158, 186, 216))
        ],
    )
    yield place(
        frond("#06222c"),
        [(10, 730, 1.5, 6), (60, 740, 1, 14), (410, 735, -1.6, -4), (356, 745, -0.9, -12)],
    )
    yield at(196, 676, key("#c9b56a"), 0.7, -70) + place(
        bubble(), scatter(2, 7, (270, 300, 70, 90), (0.25, 0.6))
    )
