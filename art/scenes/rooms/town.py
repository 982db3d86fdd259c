"""Streets and houses with lives of their own."""

import math

from art.kit import (
    CREAM,
    FULL,
    GOLD,
    RED,
    Layers,
    Point,
    at,
    backdrop,
    card,
    circle,
    clip,
    curve,
    darker,
    dots,
    ellipse,
    glow,
    hatch,
    line,
    linear,
    mirror,
    mist,
    mix,
    oval,
    path,
    place,
    polar,
    poly,
    radial,
    rays,
    rect,
    scatter,
    solid,
    spiral,
    taper,
    vignette,
)
from art.motifs.creatures import cat, fish, gull, swallow
from art.motifs.land import flower, leaf
from art.motifs.people import SKINS, person
from art.motifs.sky import cloud, rain, stars, sun, wisp
from art.motifs.streets import skyline, townhouse
from art.motifs.things import door, key, ladder, lantern, umbrella
from art.motifs.water import rings, ripples


@card
def runaway_house() -> Layers:
    """A crooked timbered house strides away at dawn on two long legs in striped stockings,
    carrying a suitcase and trailing smoke and a line of washing. It steps over the rooftops,
    leaving a gap in the street where a tiny owner waves. Peach and lilac; comic and restless.
    """
    yield (
        backdrop("#8a7ac0", "#f0a8b0", (0.75, "#ffe4b0"))
        + at(372, 560, sun("#fff4c8"), 0.9)
        + place(wisp(CREAM, 0.5), [(340, 70, 0.9), (60, 440, 0.8)])
    )
    yield skyline(3, 606, "#d89cb0", size=24)
    yield place(cloud(CREAM, "#d8b0d0"), [(140, 62, 0.26), (92, 56, 0.4), (20, 62, 0.56)])
    yield rect(0, 676, 420, 44, linear("#6a4c88", "#40355f"))
    rows = ((14, 3, 0), (56, 2, 1), (166, 2, 3), (208, 3, 1), (250, 2, 2), (292, 2, 0), (404, 3, 3))
    for x, floors, gable in rows:
        yield at(
            x, 678, townhouse(("#9a74ac", "#b07ca8")[gable % 2], "#55407c", floors, gable), 0.86
        )
    yield line("M86 676V618L111 590 136 618V676", "#7a5a98", 2, dash="3 6") + at(
        110, 704, person("cheer", "#2b6777", hat="point", trim=CREAM), 0.56
    )
    stripes = path(FULL, hatch("#cf3440", 1, 26, 84, 13))
    yield solid(taper("196,350 160,460 56,486", 34, 22, 15), "#e8d4cc", stripes, (3, -3)) + solid(
        taper("250,350 322,470 326,650", 36, 22, 15), CREAM, stripes, (4, 0)
    )
    boot = solid("M-14-40H14L15-14Q54-16 56 6H6L2 0V6H-16Z", "#40283c", light=(3, -3)) + dots(
        [(8, -30), (9, -21)], GOLD, 4
    )
    yield at(326, 686, boot, 1.1, -10) + at(30, 494, boot, 1, 72)
    walls = "M-74 0L-70-78-94-92-90-170 0-262 92-170 96-92 72-78 76 0Z"
    beams = line(
        "M-100-90H100M-100-168H100M-70-4H76M0-262V-168M-88-92V-170M90-92V-170M-44-168L0-214 "
        "44-168M-70-78V0M72-78V0M-70-40l30-48M72-40l-30-48",
        "#5a3434",
        6,
    )
    home = (
        rect(-66, -268, 26, 70, "#a8483c")
        + rect(-70, -274, 34, 9, "#5a3434")
        + solid(walls, "#fff0d4", beams, (9, -3))
    )
    home += path(
        "M-118-150Q-50-200 2-290Q54-200 120-152L104-140Q44-186 2-250Q-44-186-102-138Z",
        linear("#2f9aa0", "#1c5468"),
    )
    eye = (
        rect(-21, -26, 42, 50, "#5a3434", r=5)
        + rect(-17, -22, 34, 42, radial(CREAM, GOLD))
        + ellipse(8, 2, 8, 11, "#40283c")
        + rect(-17, -22, 34, 11, "#2f8f9d")
        + rect(-24, 22, 48, 9, "#a8483c")
        + dots([(-16, 20), (-5, 19), (6, 20), (17, 19)], "#f06a88", 8)
    )
    home += (
        place(eye, [(-36, -130), (42, -130)])
        + at(6, -4, door(RED, "#5a3434"), 1.15)
        + at(70, -186, cat("#40283c"), 0.7, 20)
    )
    yield at(216, 366, home, turn=7)
    yield line("M314 270Q356 280 358 340", "#5a3434", 8) + at(
        358,
        340,
        line("M-12 16V0h24v16", "#40283c", 4)
        + solid(
            "M-46 14H46V76H-46Z",
            "#b8642c",
            line("M-28 14V76M28 14V76", "#6a3420", 6) + circle(0, 46, 11, "#8fd0c8"),
            (4, -3),
        ),
        turn=-12,
    )
    yield (
        line("M134 256Q70 290 0 250", "#5a3434", 1.5)
        + path("M112 265l-22 6-22 38 14 6 12-22-4 26 15 2Z", "#2f8f9d")
        + path("M72 273l-30-4-16 10 6 8 6-3-10 24 26 8 8-22 6 4Z", CREAM)
        + path("M22 261l-10-4-8 20-10 2 4 9 14-4Z", RED)
    )
    yield place(gull("#55407c"), [(370, 150, 0.8), (392, 176, 0.55)]) + at(
        222, 470, key("#8a5a20"), 0.8, 30
    )


@card
def two_towns() -> Layers:
    """A blue night town hangs upside down from the top of the sky, above a sunlit orange town.
    From a ladder in each, two people stretch towards one another, passing a single red flower
    across the gap, in front of a disc that is half moon and half sun. Longing, almost within
    reach.
    """
    yield backdrop(
        "#0a1030", (0.3, "#26337c"), (0.5, "#9a68a8"), (0.66, "#ffb890"), "#fff0b8"
    ) + stars(31, (0, 60, 420, 270), 80)
    yield (
        rays(210, 360, 330, CREAM, 0.6, 9, (5, 180))
        + glow(210, 360, 220, CREAM, 0.6)
        + circle(210, 360, 112, linear("#ffe9a0", (0.5, "#ffe9a0"), "#ffb43c"))
    )
    yield path(
        "M98 360a112 112 0 0 1 224 0q-56 30-112 0t-112 0Z", linear("#e8f0ff", "#b8c8f0")
    ) + path(
        oval(150, 306, 15) + oval(270, 300, 10) + oval(290, 338, 16) + oval(186, 272, 8),
        "#8fa0d8",
        0.5,
    )

    def town(walls: tuple[str, ...], roof: str, haze: str, window: str, seed: int) -> str:
        art = skyline(seed, 610, haze, size=28)
        for i, (x, floors) in enumerate(
            ((22, 5), (398, 6), (346, 4), (76, 3), (292, 2), (236, 1), (186, 2), (132, 2))
        ):
            art += at(
                x,
                726,
                townhouse(walls[i % 3], roof, floors, (i + seed) % 4, window),
                1.2,
                (x - 210) / -50,
            )
        return art

    yield town(("#f08a4c", "#f8c070", "#e0645a"), "#a83838", "#f4b088", "#fff8e4", 4) + ladder(
        (128, 640), (170, 440), "#7a3424", 22
    )
    yield at(
        420,
        720,
        town(("#35549b", "#4a4a98", "#2b6a98"), "#86a6d6", "#16205a", GOLD, 9)
        + ladder((128, 640), (170, 440), "#6a8cd0", 22),
        turn=180,
    )
    yield at(170, 466, person("reach", "#c8303c", SKINS[2], dress=True), 1.05, 3) + at(
        250, 240, person("reach", "#22306e", scarf=True), 1.05, 183
    )
    yield (
        line("M203 373L211 354", "#2f6a40", 2.4)
        + at(206, 366, leaf("#3f8f50"), 0.32, 80)
        + at(212, 350, flower("#e0203c"), 1.15)
    )
    yield place(swallow("#8a3c50"), [(330, 486, 0.6, -20), (60, 440, 0.5, -10)]) + place(
        fish("#9fd0f0"), [(84, 240, 0.6, 170), (56, 264, 0.45, 176)]
    )


@card
def lamp_lovers() -> Layers:
    """On a rainy night, two iron street lamps bend across a cobbled lane until their glowing heads
    touch, making the shape of a heart. One wears a red scarf. Beneath them a lone passer-by walks
    on under an umbrella, and a cat sits in the golden reflections. Violet and gold; romantic and
    wistful.
    """
    yield backdrop("#190d2b", "#4a2468", (0.74, "#b8648c")) + skyline(
        5, 470, "#6a3878", "#f0a890", 26
    )
    for x, y, scale, wall in (
        (116, 536, 1.2, "#55286c"),
        (62, 556, 1.9, "#3c1a54"),
        (-14, 584, 2.8, "#281240"),
    ):
        yield place(
            townhouse(wall, darker(wall), 4, round(scale) % 4, "#b8688c"),
            [(x, y, scale), (420 - x, y, -scale)],
        )
    yield path("M0 580L140 532H280L420 580V720H0Z", linear("#8a4878", "#1c1030"))
    yield line(
        "".join(
            f"M{x} {y}q{(y - 490) // 16} -5 {(y - 490) // 8} 0"
            for x, y, _, _ in scatter(3, 90, (0, 556, 410, 164))
        ),
        "#190d2b",
        1.8,
        0.5,
    )
    yield (
        mist(210, 640, 120, 100, "#ffb860", 0.6)
        + ripples(5, (150, 548, 120, 166), "#ffe0a0", 40, 0.8)
        + glow(210, 250, 280, "#ffb860", 0.75)
    )
    post = "M182 610V560C182 440 36 370 36 220C36 96 170 72 174 176"
    yield mirror(path(post + "L210 210V560Z", "#ffd080", 0.13), 210)
    iron = "#140a24"
    lamp = (
        glow(0, 50, 96, "#fff0b8", 0.9)
        + path("M-33 26H33L22 92H-22Z", radial("#ffffff", (0.5, "#fff0b0"), "#ffb43c"))
        + line("M-33 26L-22 92H22L33 26", iron, 4)
        + path("M-42 29Q-14 16-8-2H8Q14 16 42 29ZM-25 91H25L8 104 0 118-8 104Z", iron)
        + line("M-17 54q6 6 12 0M7 54q6 6 12 0M-2 71q6 5 12-1", "#a8501e", 2.2)
        + dots([(-15, 66), (19, 65)], "#ff7a68", 9, 0.5)
    )
    scroll = line(curve([(40, 262), (48, 206), *spiral(82, 196, 28, 5, 1.3, -130)]), iron, 3.6)
    yield mirror(
        line(post, iron, 11)
        + at(3, 0, line(post, "#f0a860", 1.6, 0.8))
        + scroll
        + path("M160 626v-14l10-8 3-50h-5v-8h28v8h-5l3 50 10 8v14Z", iron)
        + at(166, 166, lamp, 1.08, -8),
        210,
    )
    yield (
        path(taper("366,304 384,340 372,384 400,420", 16, 20, 18), "#d02c3c")
        + path(taper("366,304 400,316 424,300", 14, 18, 16), "#a81c34")
        + line("M354 296l24 12M350 306l22 12", "#e8444c", 11)
    )
    yield (
        mist(88, 692, 46, 8, iron, 0.9)
        + at(
            88,
            690,
            at(14, -56, umbrella("#43c1ac"), 0.95, -14) + person("walk", "#e8dcc8", SKINS[1]),
            1.1,
            flip=True,
        )
        + at(300, 664, cat(iron), 1.05, flip=True)
        + rings(340, 696, 34, "#ffd8a0")
    )
    yield rain(9, (0, 0, 430, 700), "#f5e0ee", 130, -4, 0.4)


@card
def stairwell_eye() -> Layers:
    """Looking straight down a dizzy spiral stairwell, whose red-carpeted steps wind round and
    round, we find an enormous green eye staring back up from the bottom. A small figure with a
    lantern is going down, following a dropped ball of yellow wool. Bone white and crimson; vertigo
    and dread.
    """
    yield path(FULL, "#0c1418")
    white = "M-92 0Q0-92 92 0Q0 84-92 0Z"
    iris = (
        circle(0, -2, 41, radial((0.3, "#e8f080"), (0.7, "#2fa878"), "#0c4040"))
        + rays(0, -2, 44, "#083030", 0.9, 22)
        + circle(0, -2, 17, "#060c10")
        + circle(-12, -15, 7, "#ffffff")
    )
    lashes = "".join(
        taper([polar(0, 60, 100, a), polar(0, 60, 126, a + (a + 90) / 9)], 5, 0)
        for a in range(-134, -40, 11)
    )
    yield at(
        214,
        350,
        glow(0, 0, 170, "#5fa898", 1)
        + path(lashes, "#060c10")
        + path(white, radial((0.5, "#fffdf0"), "#a8c0b8"))
        + clip(white, iris)
        + line(white, "#060c10", 5),
        turn=-10,
    )

    def spot(step: float, across: float) -> Point:
        x, y = polar(214, 350, 92 * 1.0205**step * (1 + across * 0.95), step * 11.25 + 20)
        return round(x), round(y)

    for step in range(78):
        depth = max(0, 0.86 - step / 62)
        tread = [spot(step, 0), spot(step + 1.1, 0), spot(step + 1.1, 1), spot(step, 1)]
        carpet = [
            spot(step, 0.22),
            spot(step + 1.1, 0.22),
            spot(step + 1.1, 0.62),
            spot(step, 0.62),
        ]
        shadow = [spot(step + 0.68, 0), *tread[1:3], spot(step + 0.68, 1)]
        yield (
            path(poly(tread), mix("#f4ead0", "#12343c", depth))
            + path(poly(carpet), mix("#d02c38", "#240c24", depth))
            + path(poly(shadow), "#140c24", 0.32)
        )
    rail = curve([spot(step, 0) for step in range(0, 79, 2)])
    yield (
        line(rail, "#080c14", 36, 0.2)
        + line(rail, "#080c14", 20, 0.3)
        + line(rail, "#1c1418", 9)
        + line(rail, "#e0aa48", 3)
    )
    wool = [spot(step, 0.42 + math.sin(step) * 0.07) for step in range(40, 19, -2)]
    yield line(curve([(150, 622), *wool]), GOLD, 2) + at(
        *wool[-1],
        circle(0, 0, 12, GOLD)
        + line("M-10-5q10-2 17 13M-5-10q12 2 15 12M-11 2q8 0 12 9", "#b8742a", 1.2),
    )
    yield vignette("#0c0818", 0.5) + at(
        132,
        666,
        person("hold", "#22406a", hat="point", trim=CREAM) + at(27, -58, lantern()),
        1.05,
        12,
    )
