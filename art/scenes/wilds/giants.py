"""Land that turns out to be somebody."""

from art.kit import (
    CREAM,
    GOLD,
    INK,
    RED,
    Layers,
    along,
    at,
    backdrop,
    blob,
    card,
    curve,
    darker,
    faint,
    glow,
    line,
    linear,
    mirror,
    mist,
    path,
    place,
    rect,
    scatter,
    solid,
    stipple,
)
from art.motifs.anatomy import scalloped, shut_eye, symmetric, tufted
from art.motifs.creatures import gull
from art.motifs.land import flower, house, pine, tree
from art.motifs.people import SKINS, person
from art.motifs.sky import cloud, rain, sun, wisp
from art.motifs.water import boat, ripples, sailboat
from art.motifs.woodland import peak


@card
def weeping_giant() -> Layers:
    """A mossy mountain is the head of a sorrowful stone giant, sunk to the chin in a lake, with
    pines and a cottage for hair. Two waterfalls pour from his closed eyes. In a red boat far
    below, someone stands holding up a white handkerchief. Grey rain, soft greens, deep melancholy.
    """
    yield backdrop("#3c4c5c", "#8aa0a0", "#d8dcc0") + place(
        cloud("#7a8c94", "#54646c"), [(50, 90, 1.3), (390, 150, 1.2)]
    )
    yield faint(0.5, place(peak("#5e7478"), [(0, 560, 2.2), (430, 560, 2.6)]))
    yield place(
        pine("#24493f"),
        [
            (x, y + 14, 0.6 + i * 7 % 5 / 9, a / 5)
            for i, (x, y, a) in enumerate(along("60,260 110,160 210,126 310,160 362,260", 15))
            if i != 8
        ],
    ) + at(236, 134, house(), 0.8, 4)
    stone = "#8c9488"
    yield at(
        210,
        0,
        mirror(
            solid(
                blob("146,330 176,310 188,350 172,420 146,436"),
                darker(stone, 0.15),
                line("M170 336q-14 30-6 60", "#3c484c", 4),
            )
        ),
    )
    cracks = line(
        "M-110 420l20 30-8 34 20 30M120 400l-14 40 14 22M-40 232l8 26-10 14M100 520l-24 30 6 "
        "30M-60 262q60-16 120 0M-44 244q44-12 88 0",
        "#3c484c",
        1.6,
        0.6,
    )
    moss = path(
        tufted("170,300 130,236 60,204 -20,216 -100,214 -170,300", 24, 14)
        + "M-170 300V100H170V300L100 190H-100Z",
        "#4f7c48",
    ) + path("M-170 290L-100 212-20 214 60 202 130 234 170 296V100H-170Z", "#4f7c48")
    shading = mirror(mist(72, 346, 66, 44, "#2c3848", 0.7) + mist(96, 430, 50, 40, "#d8d0b0", 0.5))
    yield at(
        210,
        0,
        solid(
            symmetric("0,126 100,156 152,260 158,420 140,540 110,630! 0,630!"),
            stone,
            path("M-170 100H170V640H-170Z", stipple(INK, 0.25, 2, 50)) + shading + cracks + moss,
            (-14, -6),
        ),
    )
    brow = path(scalloped("24,296 70,304 122,330 70,316 24,296", 11), "#5c8c4c")
    yield at(
        210,
        0,
        mirror(
            brow
            + path("M36 350Q70 326 112 358Q72 384 36 350Z", "#9ca498")
            + line("M36 350Q72 384 112 358", "#242c38", 4)
        ),
    )
    yield at(
        210,
        0,
        mist(8, 462, 56, 20, "#242c38")
        + solid(
            symmetric("0,320 14,330 22,400 44,436 34,456 18,454 0,466"), "#a0a898", light=(-8, -5)
        ),
    )
    yield (
        path(blob("152,530! 186,498 210,502 234,498 268,530! 210,518"), "#545c60")
        + path(blob("160,530! 210,518 260,530! 210,546"), "#a0a494")
        + line("M148 534Q210 500 272 534", "#242c38", 3.4)
    )
    yield (
        rect(0, 596, 420, 124, linear("#6aa8a8", "#173c4c"))
        + mist(210, 620, 150, 50, "#24404c", 0.5)
        + ripples(2, (0, 606, 420, 110), "#d8f0e8", 34)
    )
    fall = (
        path(
            "M62 368Q80 374 98 367C110 420 112 520 120 604H58C66 520 66 420 62 368Z",
            linear("#8ad0e8", "#f0ffff"),
        )
        + line(
            "M72 380q4 110-2 220M84 378q8 110 6 220M94 384q12 110 14 210",
            "#ffffff",
            2.4,
            0.9,
            "40 14 16 10",
        )
        + path(scalloped("44,608 64,590 110,588 136,608", 7), "#ffffff", 0.9)
    )
    yield at(210, 0, mirror(fall + mist(90, 596, 80, 36, "#ffffff", 0.7)))
    yield at(
        206,
        686,
        boat(
            RED,
            at(-4, -4, person("reach", GOLD), 0.7)
            + path("M14-68q10-16 30-14q-6 10 0 24q-16 0-30-10Z", "#ffffff"),
        ),
        1.1,
    ) + rain(3, (0, 0, 430, 600), CREAM, 80, opacity=0.3)
    yield place(gull(), [(50, 470, 0.8), (28, 496, 0.5), (386, 250, 0.6)])


@card
def cliff_kiss() -> Layers:
    """Two towering cliffs, one rust red and one violet, have the profiles of faces leaning in for
    a kiss, and the setting sun glows in the gap between their lips. On top, two tiny people run to
    meet across a rope bridge. A sailboat passes on the river far beneath. Slow, enormous love.
    """
    yield (
        backdrop("#c8507c", "#ff9c70", (0.55, "#ffe8a8"), "#f8a880")
        + at(212, 400, sun("#fffbe0"), 0.9)
        + place(wisp(), [(120, 50, 1.2), (330, 80, 0.9)])
    )
    yield (
        path("M100 660L170 610 210 630 260 600 330 660Z", "#d8788c")
        + rect(0, 650, 420, 70, linear("#ffd8a0", "#a85888"))
        + ripples(2, (100, 654, 220, 60), CREAM, 16, 0.8)
    )

    def strata(colour: str) -> str:
        return "".join(
            line(curve(f"-10,{y} 110,{y + 14} 260,{y - 8} 430,{y + 10}"), colour, 3 + y % 17, 0.16)
            for y in range(190, 720, 37)
        )

    him = blob(
        "-20,150! 70,138 128,150! 150,200 164,258 156,282 174,320 200,362 192,374 174,380! "
        "182,396 196,410 180,420! 192,432 176,450 178,486 150,514 96,522 76,570 92,650 "
        "130,730! -20,730!"
    )
    her = blob(
        "440,170! 350,158 292,172! 266,220 258,276 262,302 244,338 222,378 230,390 244,394! "
        "238,406 226,418 242,427! 230,440 246,456 248,488 276,510 326,514 348,570 332,650 "
        "296,730! 440,730!"
    )
    yield solid(
        him,
        "#b04838",
        strata("#ffd0a0")
        + line("M40 200l14 60-20 50 10 70M30 560l20 50-10 60M60 400q0 70 40 116", "#5a1c30", 2, 0.5)
        + glow(200, 410, 130, GOLD, 0.6)
        + mist(-10, 500, 110, 330, "#3a1430", 0.7),
        (9, 0),
        "#ffe8a8",
    )
    yield solid(
        her,
        "#643c84",
        strata("#f0b0e0")
        + line("M390 230l-14 60 18 50-8 70M390 580l-16 40 10 60", "#241448", 2, 0.5)
        + glow(220, 420, 130, "#ff9c80", 0.6)
        + glow(304, 390, 44, "#ff7090", 0.6)
        + mist(430, 500, 110, 330, "#1c1040", 0.7),
        (-9, 0),
        "#ffd8c0",
    )
    yield at(118, 300, shut_eye("#4a1428"), 1.9, 6) + at(298, 318, shut_eye("#1c1040"), 1.9, -6)
    yield path(scalloped("90,266 120,254 154,262 120,268 90,266", 11), "#4a5c38") + line(
        "M272 288q26-18 56 0", "#241448", 3
    )
    yield place(pine("#34483c"), [(10, 152, 0.9), (40, 146, 0.7), (70, 144, 0.55)]) + path(
        scalloped("-10,146 60,136 126,150 60,166 -10,200", 14), "#4a5c38"
    )
    yield (
        place(tree("#f08ab0", "#3c1a54"), [(396, 168, 0.95), (350, 164, 0.6)])
        + path(
            scalloped("296,172 360,158 430,166 430,400 380,300 350,210 296,172", 26),
            linear("#e878a8", "#8a3c88"),
        )
        + place(flower(), scatter(2, 9, (376, 180, 44, 130), (0.4, 0.8)))
    )
    bridge = "128,152 210,184 294,174"
    yield line(curve(bridge), "#4a1c38", 4, 1, "3 5") + line(
        "M128 152v-20Q200 182 294 154v20" + curve(bridge), "#4a1c38", 1.3
    )
    yield at(176, 174, person("run", "#23808c"), 0.52, 8) + at(
        250, 182, person("run", CREAM, SKINS[2], dress=True), 0.5, flip=True
    )
    yield at(212, 690, sailboat("#4a1c38"), 0.55) + place(
        gull("#7a3458"), [(190, 550, 0.7), (240, 570, 0.5)]
    )
