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
    stamp,
    stipple,
)
from art.motifs.anatomy import fur, scalloped, shut_eye, tufted
from art.motifs.creatures import gull
from art.motifs.land import flower, house, pine, tree
from art.motifs.people import SKINS, person
from art.motifs.sky import cloud, rain, sun, wisp
from art.motifs.water import boat, ripples, sailboat
from art.motifs.woodland import peak


@card
def weeping_giant() -> Layers:
    """A mountain is the tilted head of a sorrowful stone giant, sunk in a lake, with a mossy beard
    and with pines and a cottage for hair. Two waterfalls pour from his closed eyes. In a red boat
    far below, someone stands holding up a white handkerchief. Grey rain, soft greens, deep
    melancholy.
    """
    yield backdrop("#2c3c50", "#8aa4a4", "#f0e8c0")
    yield place(cloud("#7a8c94", "#44566a"), [(30, 110, 1.2), (400, 70, 1.3)]) + faint(
        0.5, place(peak("#5e7478"), [(0, 560, 2.2), (440, 560, 2.6)])
    )
    yield solid("M-10 600V500L40 470 90 420H330L380 450 430 500V600Z", "#4a5c64", light=(-8, -8))
    head = place(
        pine("#24493f"),
        [
            (x, y + 20, 0.6 + i * 7 % 5 / 9, a / 6)
            for i, (x, y, a) in enumerate(along("-156,270 -110,170 0,128 110,170 156,270", 15))
        ],
    )
    head += mirror(
        solid(
            "M140 326L170 304 186 336 172 410 140 436Z",
            "#74807c",
            line("M168 334l-10 30 4 26", "#3c484c", 4),
        )
    )
    planes = mirror(
        path("M20 322L128 330 140 384 70 398 28 376Z", "#2c3848", 0.35)
        + path("M56 410L134 396 124 450 76 470Z", CREAM, 0.2)
    ) + path("M100 200L170 260V600H100L138 400Z", "#243040", 0.3)
    cracks = line(
        "M-120 390l14 30-8 24M120 400l-14 30 12 22M-20 232l8 26-10 14 6 20M-70 268l40-10 64 2"
        " 36 10",
        "#3c484c",
        1.6,
        0.6,
    )
    head += solid(
        "M-90 170L0 140 96 168 146 250 152 400 130 600H-130L-152 400-144 250Z",
        "#98a094",
        path("M-170 100H170V640H-170Z", stipple(INK, 0.25, 2, 50)) + planes + cracks,
        (-10, -4),
    )
    head += solid(
        tufted(
            "-156,300 -140,210 -80,146 0,132 80,146 140,210 156,300 116,236 40,214 -30,220 "
            "-110,234 -156,300",
            46,
            9,
        ),
        "#54844c",
        light=(-4, -8),
    )
    head += at(30, 186, house(), 0.9) + place(
        pine("#2c5a44"), [(-30, 190, 0.6), (-64, 206, 0.75), (-104, 220, 0.55), (90, 210, 0.6)]
    )
    head += mirror(
        path(tufted("130,336 74,320 22,300 30,284 80,298 130,336", 16, 6), "#3f7044")
        + path("M36 350Q70 326 112 358Q72 384 36 350Z", "#a8b0a0")
        + line("M36 350Q72 384 112 358", "#242c38", 4)
    )
    beard = tufted(
        "150,420 156,520 130,640 -130,640 -156,520 -150,420 -90,478 0,470 90,478 150,420", 44, 10
    )
    head += solid(beard, "#3c6c48", fur(2, (-140, 480, 280, 130), "#b8d888", 70, (0, 22)), (-6, -6))
    head += path("M-34 532Q0 494 34 532Q0 522-34 532Z", "#16222c") + path(
        "M-26 534Q0 522 26 534Q0 548-26 534Z", "#a0a494"
    )
    head += mirror(
        path(blob("0,462! 46,466 80,500 88,552! 56,514 0,494!"), linear("#8cb060", "#54844c"))
    )
    head += path("M-14 320H14L24 410 44 446 20 462 0 470-20 462-44 446-24 410Z", "#b4baa8") + path(
        "M4 320H14L24 410 44 446 20 462 0 470-20 462-44 446 8 442Z", "#5c6868"
    )
    yield at(206, 400, at(0, -400, head), turn=7)
    yield (
        rect(0, 596, 420, 124, linear("#6aa8a8", "#173c4c"))
        + mist(200, 616, 190, 46, "#1c3c3c", 0.6)
        + ripples(2, (0, 606, 420, 110), "#d8f0e8", 34)
    )
    water = (
        "M-14 0Q0 6 16 2C20 50 24 70 20 104L28 112C34 160 36 200 42 246H-30C-24 200-26 160-18 "
        "120L-10 108C-16 70-12 40-14 0Z"
    )
    fall = (
        path(water, linear("#78c8e0", "#f0ffff"))
        + line(
            "M-6 12q4 110-10 220M2 12q8 110 4 220M10 14q12 110 18 210",
            "#ffffff",
            2.2,
            0.9,
            "40 14 16 10",
        )
        + mist(4, 112, 34, 12, "#ffffff", 0.9)
    )
    yield at(132, 360, stamp(fall)) + at(286, 378, stamp(fall), flip=True, squash=0.93)
    yield place(
        mist(0, -6, 84, 36, "#ffffff", 0.8)
        + path(scalloped("-46,4 -26,-12 20,-14 46,4", 7), "#ffffff", 0.9),
        [(136, 606), (280, 606)],
    )
    yield at(
        196,
        690,
        boat(
            RED,
            at(-4, -4, person("reach", GOLD), 0.7)
            + path("M14-68q10-16 30-14q-6 10 0 24q-16 0-30-10Z", "#ffffff"),
        ),
        1.05,
    ) + rain(3, (0, 0, 430, 600), CREAM, 80, opacity=0.3)
    yield place(gull(), [(36, 440, 0.8), (22, 470, 0.5), (390, 190, 0.6)]) + at(
        380, 500, wisp(CREAM, 0.35)
    )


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
