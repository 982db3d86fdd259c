"""Weather that somebody has to make."""

import math

from art.kit import (
    CREAM,
    FULL,
    GOLD,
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
    hatch,
    line,
    linear,
    mist,
    oval,
    path,
    place,
    points,
    polar,
    radial,
    rays,
    rect,
    scatter,
    solid,
)
from art.motifs.creatures import swallow
from art.motifs.land import flower, hill, house, pine, tree
from art.motifs.people import SKINS, person
from art.motifs.sky import cloud, rain, snow, sun
from art.motifs.things import balloon, ladder, umbrella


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
        + rect(0, 640, 420, 80, linear("#a4a8a8", "#7c808a"))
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
    yield at(312, 548, person("reach", RED, SKINS[1], scarf=True, dress=True), 1.2, -22, flip=True)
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


@card
def rainbow_painter() -> Layers:
    """Over a colourless landscape, a painter on a hanging plank is brushing a huge rainbow onto
    the sky, and has got only halfway. The rest is a dotted outline. Drips from the wet paint have
    coloured one tree and one cottage far below. Patient, unfinished and optimistic.
    """
    yield backdrop("#8c8884", "#d0cac0", "#f0eadc") + path(FULL, hatch("#383430", 0.08, 5, 30))
    yield hill("-10,590 100,560 280,610 430,570", "#b0aca4")
    bands = ("#e03c3c", "#f28a2c", "#fbd040", "#58b858", "#2c94d0", "#7c4cb0")
    for i, colour in enumerate(bands):
        r, end = 440 - i * 27, (262, 258, 261, 255, 258, 252)[i]

        def arc(radius: float, last: float) -> str:
            return curve(
                [
                    (340 + x * 0.72, 590 + y * 1.12)
                    for x, y in (polar(0, 0, radius, 176 + (last - 176) * k / 6) for k in range(7))
                ]
            )

        yield (
            line(arc(r, 310), "#58544c", 1.6, 0.8, "2 8")
            + line(arc(r, end), colour, 30)
            + line(arc(r + 4, end + 3), colour, 4)
            + line(arc(r - 6, end + 2), colour, 3)
            + line(arc(r + 5, end - 2), "#ffffff", 1.4, 0.35, "60 30 20 50")
        )
    yield place(cloud("#f4f0e8", "#a4a09c"), [(350, 54, 1.1), (40, 80, 0.7)])
    for x, top, low, band in (
        (206, 340, 470, 5),
        (226, 310, 400, 4),
        (246, 290, 520, 5),
        (190, 380, 430, 2),
    ):
        yield line(f"M{x} {top}V{low}", bands[band], 3.4) + dots(
            [(x, low), (x, low + 26), (x, low + 66)], bands[band], 7
        )
    yield line("M292 56L284 372M404 56L410 372", "#4a4038", 1.6) + rect(
        272, 370, 146, 9, "#6c5038", r=2
    )
    yield at(
        334,
        370,
        person("reach", "#fffbf0", SKINS[2], hat="cap", trim=RED)
        + dots([(-4, -44), (6, -36)], bands[4], 4)
        + dots([(4, -52), (-8, -35)], bands[0], 4)
        + line("M22-78L44-116", "#6c5038", 2.6)
        + path("M39-118l9 5q10-8 6-22q-12 4-15 17Z", bands[5]),
        1.3,
        flip=True,
    )
    for x, band in ((372, 0), (394, 2)):
        yield path(f"M{x - 9} 350h18l-2 20h-14Z", "#737380") + ellipse(x, 350, 9, 3, bands[band])
    yield (
        hill("-10,600 110,610 270,650 430,630", "#98948c", "#58544c")
        + mist(200, 660, 150, 56, "#6cc050", 1)
        + at(246, 664, house("#fbd040", "#7c4cb0", CREAM), 1.1)
        + at(170, 662, tree("#f0607c"), 1.1)
        + place(tree("#84807c", "#48443c"), [(392, 650, 0.8), (30, 690, 0.9)])
        + at(338, 654, house("#c8c4bc", "#68645c", "#48443c"), 0.7)
        + place(flower(), scatter(2, 9, (130, 668, 150, 26), (0.3, 0.5)))
        + at(96, 684, person("point", "#84807c", "#c8c4bc"), 0.5)
    )
