"""Wind, rain and what lies behind them."""

import math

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
    circle,
    clip,
    curve,
    dots,
    ellipse,
    glow,
    line,
    linear,
    mist,
    oval,
    path,
    place,
    points,
    radial,
    rays,
    rect,
    scatter,
    solid,
    spiral,
    stamp,
    taper,
)
from art.motifs.creatures import bird, cat, swallow
from art.motifs.land import flower, grass, hill, house, leaf, pine, tree
from art.motifs.people import SKINS, person
from art.motifs.sky import cloud, rain, snow, sun
from art.motifs.things import balloon, envelope, ladder, umbrella
from art.motifs.water import rings


@card
def private_rain() -> Layers:
    """On a brilliant yellow day, a man in a dark coat walks under a huge black umbrella, and it
    rains only beneath it. Lightning flickers in there, and flowers spring up wherever he has
    passed. A duck follows him happily. Gloomy, stubborn and a little funny.
    """
    yield backdrop("#ffc933", "#ffe27a", "#fff0b0") + at(366, 56, sun("#fffbe0"), 0.7)
    yield place(house("#fbd870", "#f0b840", "#fff4c0"), [(24, 600, 1.3), (396, 600, 1.5)]) + rect(
        0, 596, 420, 124, linear("#eeb040", "#d98a2c")
    )
    yield path("M66 240H378L366 640H84Z", linear("#26344c", (0.6, "#5a7c94"), "#8fb0b4")) + ellipse(
        225, 642, 146, 26, linear("#8fb0b4", "#3f6480")
    )
    yield glow(120, 330, 70, CREAM, 0.5) + path(
        "M128 262L100 330H118L98 396 146 314H126L148 262Z", "#fff0a0"
    )
    yield line("M206 520L188 584 160 634l22 6M226 520L252 578 258 640h24", "#141826", 15)
    yield solid(
        blob("206,368 240,378 252,460 264,556! 210,564 160,550! 174,440"),
        "#2a2c48",
        dots([(238, 430), (241, 462), (245, 494)], GOLD, 5),
        (6, -3),
        "#a8c8d8",
    )
    yield (
        circle(230, 346, 27, SKINS[0])
        + path("M252 340l17 17-17 2Z", SKINS[0])
        + path("M204 334q-6 22 10 32l4-30Z", "#8a8a98")
        + line("M238 345q5 4 9 1M238 364q5-4 10-1", INK, 1.8)
        + at(230, 326, path("M-38 4L-24-3C-26-40 26-40 24-3L38 4Q0 10-38 4Z", "#141826"), turn=10)
        + path("M202 364Q226 382 246 372L246 386Q220 394 208 386L196 446 180 440Z", RED)
    )
    yield (
        line("M222 90L284 450q2 16-12 16", "#c9a060", 4)
        + line("M212 406L232 452 274 428", "#3a3e60", 19)
        + circle(280, 425, 10, SKINS[0])
    )
    yield rain(2, (86, 250, 278, 370), "#e0f4fa", 170, 0, 0.6)
    canopy = (
        "M50 262C50 60 390 50 394 256Q356 230 318 262Q272 228 224 264Q176 230 128 264Q90 234 50 "
        "262Z"
    )
    yield line("M218 112l-4-32", INK, 5) + solid(
        canopy,
        "#23243c",
        line("M218 108Q138 150 128 264M218 108L224 264M218 108Q304 146 318 262", "#6a6c90", 1.6),
        (10, -8),
        "#ffe9a0",
    )
    yield (
        rings(310, 646, 34, CREAM)
        + rings(214, 654, 26, CREAM)
        + at(290, 130, bird("#2f8f9d"), 1.1, 22)
    )
    yield at(
        118,
        640,
        path("M-24-22Q-8-14 4-20Q-2-42 12-42T18-22Q26 0 0 0T-24-22Z", "#fffbea")
        + path("M20-37l12 4-12 4Z", "#f07a2c")
        + circle(14, -35, 1.5, INK)
        + line("M-10-12q8 8 16-1", "#b8c4c8", 1.5),
        1.15,
    )
    for i, (x, y, s, _) in enumerate(scatter(4, 15, (4, 620, 74, 90), (0.9, 1.5))):
        yield at(
            x,
            y,
            line("M0 0Q3-14 0-30", "#3f7a3c", 2)
            + at(1, -4, stamp(leaf()), 0.4, 44)
            + at(0, -32, stamp(flower((RED, CREAM, "#c0508c")[i % 3])), 0.8),
            s,
        )


@card
def north_wind() -> Layers:
    """A vast cloud with an old man's face puffs out his cheeks and blows a village off its green
    hill. Cottages, letters and an umbrella tumble away on the curling gust. One woman holds on to
    a bent tree, streaming sideways like a flag. Blustery, silver and mischievous.
    """
    yield backdrop("#24384c", "#4f7c88", "#c4dcc8")
    yield place(cloud("#8fa8b4", "#4a6878"), [(330, 80, 1.3), (60, 440, 1.2)])
    puffs = (
        (20, 50, 70),
        (104, 46, 54),
        (160, 84, 42),
        (-10, 150, 70),
        (0, 260, 66),
        (40, 340, 56),
        (110, 346, 44),
        (152, 318, 30),
    )
    for x, y, r in puffs:
        yield solid(oval(x, y, r), "#cfdce0", light=(5, -7), shade=0.16)
    face = blob(
        "60,110 140,92 184,130 190,170! 226,212 218,228 198,232! 206,252 226,262 220,274! "
        "222,290 196,296 160,322 80,310 34,220"
    )
    yield (
        solid(face, "#eef0e6", light=(7, -7), shade=0.18)
        + circle(132, 250, 52, radial("#fbd8cc", (0.6, "#f0b4b0", 0.7), (1, "#f0b4b0", 0)))
        + line("M164 212C196 240 186 290 146 302", "#8a9cb0", 2.4)
        + ellipse(216, 275, 6, 8, "#33434f")
    )
    yield (
        line("M126 182q20 14 42 0M136 188l-4 8M148 190v8M160 187l3 8", "#33434f", 3)
        + path(taper("186,164 150,152 112,148 96,128 112,120", 10, 20, 3), "#9fb4c0")
        + place(
            line(curve(spiral(0, 0, 24, 3, 1.4)), "#8fa4b8", 2),
            [(30, 60), (104, 44, 0.8, 90), (10, 170), (24, 320, 1, 200), (104, 350, 0.7)],
        )
    )
    for gust in (
        "230,272 310,250 384,190 380,130 338,130 340,164",
        "230,278 320,290 430,260",
        "230,282 320,330 370,410 320,470 270,440 296,410",
        "230,286 270,350 210,440 220,510 320,540 430,500",
    ):
        yield path(taper(gust, 2, 13, 8, 1), "#f4f8ea", 0.55)
    yield hill("-10,640 200,660 430,600", "#7fa884") + hill(
        "-10,600 110,596 280,670 430,700", "#5a9450", "#1f4a3c"
    )
    yield (
        place(
            house(),
            [
                (346, 350, 1.45, 38),
                (356, 228, 0.8, 130),
                (236, 500, 1.15, -24),
                (290, 150, 0.5, 200),
            ],
        )
        + at(384, 480, umbrella(GOLD), 0.8, 110)
        + place(
            envelope(),
            [(290, 400, 0.8, 30), (396, 90, 0.7, -30), (170, 450, 0.7, 50), (400, 560, 0.7, 10)],
        )
    )
    yield (
        path(taper("70,630 84,566 130,526 176,520", 22, 10, 3), "#3a2c2c")
        + place(
            leaf("#e8903c"),
            [(x, y, s, 90 + t) for x, y, s, t in scatter(2, 22, (96, 500, 80, 44), (0.5, 0.8), 24)],
        )
        + place(leaf("#e8903c"), scatter(3, 10, (200, 380, 210, 250), (0.3, 0.5), 180))
    )
    yield (
        at(172, 574, person("reach", RED, dress=True), 0.95, -104)
        + path("M206 664l40 14 20-10-38-14Z", "#4a3a2c")
        + at(246, 672, cat(), 0.6)
        + grass(2, (0, 640, 200, 80), "#a9c863", 20)
    )


@card
def sky_zip() -> Layers:
    """A grey, rainy sky over a grey town is being unzipped. Through the widening gap blaze a blue
    summer day, a golden sun and escaping swallows. A child in red swings from the huge brass zip
    pull, while people below trudge on under dark umbrellas. Hopeful and daring.
    """
    yield (
        backdrop("#383c4c", "#6f7480", "#a4a8a8")
        + place(cloud("#7c808c", "#545868"), [(30, 300, 1.1), (400, 380, 1.2), (60, 470, 0.7)])
        + rain(1, (0, 0, 430, 640), "#d8dce0", 170)
    )
    left, right = "6,-10 70,130 176,270 214,392", "430,30 340,150 248,280 218,392"
    gap = curve(left) + "L" + curve(points(right)[::-1])[1:] + "V-10Z"
    yield glow(216, 200, 280, "#ffe9a0", 0.4) + clip(
        gap,
        rect(0, 0, 420, 400, linear("#1f8ce0", "#7fd4f0", "#fff4c0"))
        + rays(220, 120, 300, CREAM, 0.5, 14)
        + at(220, 120, sun(), 1.15)
        + place(cloud("#ffffff", "#cfe8f8"), [(100, 110, 0.7), (300, 220, 0.7)])
        + at(330, 110, balloon(), 0.8, 10),
    )
    yield line(curve(left) + curve(right) + "M216 392V620", "#2a2c3c", 17)
    tooth = rect(-3.5, -4, 7, 17, linear("#ffe9a0", "#b9822c"), r=2)
    yield place(
        tooth,
        [(x, y, 1, a + 180) for x, y, a in along(left, 32)]
        + [(x, y, 1, a) for x, y, a in along(right, 30)]
        + [(216 + (4 if i % 2 else -4), 400 + i * 8, 0.9, 90 if i % 2 else -90) for i in range(27)],
    )
    yield (
        place(
            house("#7c808a", "#565a68", "#a4a8a8"),
            [(x, 640 + x % 3 * 5, 1.2 + x % 4 * 0.12) for x in range(10, 440, 67)],
        )
        + rect(0, 640, 420, 80, linear("#565a68", "#2a2c3c"))
        + mist(220, 676, 110, 22, GOLD, 0.6)
    )
    yield solid("M186 366Q216 352 246 366L236 416H196Z", "#e0a63c", light=(-3, -3)) + at(
        216,
        384,
        solid(
            "M-10 0H10L20 88Q0 104-20 88Z", "#f2bf4b", ellipse(0, 76, 10, 11, "#565a68"), (-3, -2)
        ),
        turn=-24,
    )
    yield at(274, 574, person("reach", RED, SKINS[1], scarf=True), 1.2, 4, flip=True)
    yield place(swallow("#173a5e"), [(214, 256, 0.7, 60), (140, 150, -0.6, 10)]) + place(
        swallow(GOLD), [(110, 290, -0.9, -20), (340, 290, 0.8, 20), (60, 380, -0.6, -20)]
    )
    yield place(
        person("walk", "#454858", "#b9b8bb") + at(20, -50, umbrella("#23243c"), 0.9, -16),
        [(60, 700, 0.65), (130, 690, -0.55), (350, 706, -0.7)],
    )


@card
def cloud_shearing() -> Layers:
    """A huge sheep made of cloud floats in a clear blue sky, eyes shut in bliss. A shepherd at the
    top of a very long ladder clips its fleece with golden shears, and the tufts fall as snow on
    one cottage in a green summer valley. More cloud sheep wait their turn. Soft and airy.
    """
    yield backdrop("#2a7cc4", "#6cc0e8", "#e0f6ec")
    sheep = line("M-80 60l-6 72M-46 70l4 68M50 70l-4 66M84 56l10 70", "#33304c", 13)
    tuft = circle(
        0, 0, 36, radial("#ffffff", (0.6, "#fbf6f0"), "#c4c8e8", centre=(0.4, 0.3), r=0.75)
    ) + line("M-10 4a10 10 0 1 1 12 8", "#c4c8e8", 1.6)
    sheep += (
        place(
            tuft,
            [(142, -30, 0.6)]
            + [
                (math.cos(a * 0.449) * 108, math.sin(a * 0.449) * 66, 1 + a % 3 * 0.08, a * 7)
                for a in range(14)
            ],
        )
        + ellipse(0, 0, 100, 60, "#f6f2f2")
        + place(tuft, scatter(2, 11, (-84, -40, 160, 76), (0.8, 1.1), 30))
    )
    sheep += (
        path(
            blob("-146,-40! -178,-44 -196,-22! -166,-20")
            + blob("-102,-42! -70,-40 -56,-14! -86,-16"),
            "#33304c",
        )
        + solid(
            blob("-124,-62 -94,-36 -102,14 -130,40 -154,12 -156,-36"), "#454064", light=(-3, -3)
        )
        + line("M-149-14q7 7 14 0M-120-12q7 7 14 0M-137 18l7 6 7-5M-130 24v6", "#f4e0e4", 2)
        + place(tuft, [(-142, -56, 0.45), (-108, -58, 0.45), (-125, -66, 0.55)])
    )
    yield place(sheep, [(70, 64, 0.22), (170, 44, 0.15), (62, 450, -0.26), (212, 218, 1.04, -3)])
    yield (
        hill("-10,600 90,560 250,604 430,570", "#8cc8a0")
        + hill("-10,640 170,612 430,650", "#7cb850", "#2f7040")
        + path(blob("90,634 170,610 250,626 232,664 130,668"), "#fbfcff")
        + at(172, 642, house("#e8b070", "#ffffff"), 0.95)
        + at(122, 650, pine("#cfe3ee"), 0.5)
    )
    yield place(
        tuft,
        [(250, 372, 0.36), (206, 386, 0.26), (176, 420, 0.2), (226, 430, 0.18), (190, 466, 0.14)],
    ) + snow(2, (124, 420, 110, 210), 70)
    yield ladder((376, 690), (334, 330), "#a8643c", 24) + at(
        344, 412, person("point", RED, SKINS[1], hat="brim"), 1.1, flip=True
    )
    yield at(
        306,
        326,
        path("M6 4L-46-26Q-16-22 8-3ZM6-4L-52 6Q-20 12 8 3Z", "#e8a424")
        + line(oval(12, 8, 6) + oval(14, -6, 6), "#e8a424", 3),
        turn=14,
    )
    yield place(tree(), [(36, 660, 0.7), (290, 660, 0.5)]) + place(
        flower(), scatter(3, 16, (0, 676, 420, 40), (0.3, 0.55))
    )
