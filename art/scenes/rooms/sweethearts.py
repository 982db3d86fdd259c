"""Love across a town."""

from art.kit import (
    CREAM,
    GOLD,
    Layers,
    at,
    backdrop,
    card,
    circle,
    curve,
    darker,
    dots,
    glow,
    line,
    linear,
    mirror,
    mist,
    oval,
    path,
    place,
    radial,
    rays,
    scatter,
    spiral,
    taper,
)
from art.motifs.creatures import cat, fish, swallow
from art.motifs.land import flower, leaf
from art.motifs.people import SKINS, person
from art.motifs.sky import rain, stars
from art.motifs.streets import skyline, townhouse
from art.motifs.things import ladder, umbrella
from art.motifs.water import rings, ripples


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
    yield backdrop("#2c2468", (0.3, "#6a4098"), (0.74, "#e890a0")) + skyline(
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
    post = "M182 610V560C182 440 30 370 30 210C30 70 156 56 160 160"
    yield mirror(
        path(
            post + "L210 210V610Z",
            linear((0, "#ff9a88", 0.5), (0.4, "#ffc890", 0.75), (1, "#ffd8a0", 0.15)),
        ),
        210,
    )
    iron = "#140a24"
    lamp = (
        glow(0, 50, 96, "#fff0b8", 0.9)
        + path("M-33 26H33L22 92H-22Z", radial("#ffffff", (0.5, "#fff0b0"), "#ffb43c"))
        + line("M-33 26L-22 92H22L33 26", iron, 4)
        + path("M-42 29Q-14 16-8-2H8Q14 16 42 29ZM-25 91H25L8 104 0 118-8 104Z", iron)
        + line("M-17 54q6 6 12 0M7 54q6 6 12 0M-2 71q6 5 12-1", "#a8501e", 2.2)
        + dots([(-15, 66), (19, 65)], "#ff7a68", 9, 0.5)
    )
    scroll = line(curve([(32, 236), (44, 180), *spiral(76, 170, 24, 5, 1.3, -130)]), iron, 3.6)
    yield mirror(
        line(post, iron, 14)
        + at(3, 0, line(post, "#f0a860", 1.6, 0.8))
        + scroll
        + path("M160 626v-14l10-8 3-50h-5v-8h28v8h-5l3 50 10 8v14Z", iron)
        + at(160, 156, lamp, 1.25, -7),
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
