"""Instruments that have become ways across."""

from art.kit import (
    CREAM,
    GOLD,
    INK,
    RED,
    Layers,
    along,
    at,
    backdrop,
    card,
    clip,
    dots,
    fading,
    glow,
    line,
    linear,
    mist,
    path,
    place,
    polar,
    poly,
    rect,
    solid,
    taper,
)
from art.motifs.creatures import cat, fish, gull, swallow
from art.motifs.indoors import quaver
from art.motifs.land import hill, leaf, pine
from art.motifs.people import SKINS, person
from art.motifs.sky import cloud, moon, sun
from art.motifs.streets import townhouse
from art.motifs.things import balloon, door, ladder, umbrella
from art.motifs.water import rings, ripples, sailboat


def _key_river() -> str:
    """A keyboard that leaves its piano and widens towards the viewer."""
    near = along("96,300 200,312 262,352 226,420 110,462 50,560 110,680 200,770", 47)
    far = along("112,268 230,276 322,340 300,446 206,506 190,566 280,626 440,690", 47)
    outline = poly([(round(x), round(y)) for x, y, _ in near + far[::-1]])
    joints, sharps = "", ""
    for i, ((ax, ay, _), (bx, by, _)) in enumerate(zip(near, far, strict=True)):
        joints += poly([(ax, ay), (bx, by)], close=False)
        if i % 7 not in (0, 3):
            sharps += line(
                poly([(bx, by), (bx + (ax - bx) * 0.56, by + (ay - by) * 0.56)], close=False),
                "#141026",
                5 + i * 0.17,
            )
    keys = (
        path(outline, linear("#fff8e4", "#e4f4f0"))
        + line(joints, "#7f86a3", 1.1)
        + clip(outline, sharps)
    )
    return at(0, 12, path(outline, "#4f86a0")) + keys


@card
def piano_river() -> Layers:
    """The keyboard of a red grand piano slides off and winds towards us as a river of black and
    white keys, through a flooded blue hall. A child rides down it in a paper boat. Swallows fly
    out from under the lid and water lilies float below tall moonlit windows. Flowing and free.
    """
    yield backdrop("#101a48", (0.5, "#28508f"))
    arch = path("M-42 330V80a42 42 0 0 1 84 0V330Z", linear("#4a7cc0", "#b4e0ea")) + line(
        "M0 38V330M-42 90h84M-42 170h84M-42 250h84", "#1b2a63", 3
    )
    yield place(arch, [(70, 0), (210, 0), (350, 0)]) + at(368, 68, moon(), 0.26)
    yield rect(0, 360, 420, 360, linear("#2f7fa0", "#0a2448"))
    yield path(
        "M28 362h84L60 640H-70ZM168 362h84L280 640H140ZM308 362h84L490 640H360Z",
        fading("#b4e0ea", 0.3),
    ) + ripples(4, (0, 370, 420, 340), "#b4e0ea", 44, 0.4)
    for x, y in ((52, 404), (150, 414), (268, 384)):
        yield rings(x, y, 34, CREAM) + path(
            f"M{x - 13} 290h26l-4 26q6 8-1 16L{x + 5} {y}h-10L{x - 8} 332q-7-8-1-16Z",
            linear("#c8343c", "#5a1430", to=(1, 0)),
        )
    yield solid(
        "M36 232L96 96C150 70 190 128 236 134S312 160 306 214Z",
        "#a82438",
        glow(170, 230, 130, GOLD, 0.8),
        (-3, -5),
    )
    yield (
        path("M30 240L60 222 300 208Q330 220 300 238L220 256Z", linear("#ffe9a0", "#dc8a30"))
        + line("M70 230L290 214M100 238L300 220M140 244L296 228", "#8a4a1c", 0.9)
        + line("M268 236L246 140", GOLD, 3.4)
    )
    yield solid(
        "M28 238L214 250Q310 240 316 220V268Q300 296 214 316L28 300Z",
        "#d23a3c",
        line("M28 248L214 260Q300 250 316 232", GOLD, 1.6),
        (-3, -6),
    )
    yield (
        path("M44 262L112 268 98 302 30 296Z", CREAM)
        + line(
            "M56 264l-13 32M67 265l-13 32M78 266l-13 32M89 267l-13 32M100 268l-13 32", "#7f86a3", 1
        )
        + line("M56 265l-6 15M67 266l-6 15M89 268l-6 15M100 269l-6 15", "#141026", 5)
    )
    yield _key_river()
    yield place(
        swallow(CREAM),
        [(196, 190, 0.7, -24), (300, 130, 0.85, -34), (366, 176, 0.6, -14), (272, 56, 0.55, -44)],
    )
    yield mist(140, 590, 80, 14, "#1b2a63", 0.5) + at(
        136,
        586,
        at(-12, 0, person("cheer", "#1f7a78", SKINS[2], scarf=True, trim=RED), 0.55)
        + path("M-32-19L0-11 32-19 19 0H-19Z", GOLD)
        + path("M0-11L32-19 19 0Z", "#dc9a30"),
        2,
        10,
    )
    lily = path("M0 0L26 6A30 10 0 1 1 30 0Z", "#3f9a78") + place(
        leaf("#ffc4d0"), [(0, 0, 0.5, a) for a in (-64, 64, -30, 30, 0)]
    )
    yield place(lily, [(346, 530, 1.2), (384, 450, 0.75), (40, 690, 1.2), (376, 606, 0.8)]) + at(
        268, 556, fish(), 0.9, -40
    )


@card
def accordion_bridge() -> Layers:
    """A giant accordion is stretched across a deep green gorge as a bridge between two cliff-top
    towns. A little procession with balloons and an umbrella dances over its red bellows, and notes
    tumble towards a sailboat on the winding river far below. Lemon morning light; merry and
    precarious.
    """
    yield backdrop("#f0b848", (0.3, "#fff0b0"), (0.6, "#e4f0c8"), "#7fc0b0") + at(
        170, 190, sun("#fffbe0"), 1.3
    )
    yield place(cloud("#fffbe8", "#f8d888"), [(270, 76, 0.6), (90, 60, 0.4)])
    yield hill("-10,470 130,450 220,500 320,440 430,460", "#b4dcc0") + hill(
        "-10,520 120,540 210,556 300,516 430,520", "#84c0a8", "#3f8f84"
    )
    yield path(
        taper("214,550 190,580 244,616 196,670 230,740", 3, 22, 50, 110),
        linear("#fffbe0", "#a8e4dc"),
    ) + at(204, 680, sailboat(), 0.42)
    yield place(
        pine("#4f9a8c"), [(140, 600, 0.4), (158, 640, 0.5), (286, 590, 0.36), (290, 680, 0.6)]
    ) + mist(210, 530, 200, 40, CREAM, 0.7)
    yield (
        place(
            townhouse("#fbe8c8", "#c8483c", 4, window="#2b6777"),
            [(12, 316, 1.05), (408, 208, 0.95)],
        )
        + at(50, 316, townhouse("#f0a878", "#8f3440", 2, 1, CREAM), 0.8)
        + at(370, 208, townhouse("#f0a878", "#8f3440", 2, 3, CREAM), 0.75)
    )
    left = (
        "M-20 312H76Q88 330 70 360L60 450 84 466 78 520 54 548 96 574 104 640 88 664 128 690 136 "
        "740H-20Z"
    )
    right = (
        "M440 204H344Q332 224 352 250L364 360 340 384 346 450 370 474 330 510 322 590 340 612 308"
        " 650 300 740H440Z"
    )
    facets = path(
        "M60 450L84 466 78 520 54 548 40 500ZM96 574L104 640 88 664 62 610ZM128 690L136 "
        "740H84ZM340 384L346 450 370 474 384 400ZM330 510L322 590 340 612 366 540ZM308 "
        "650L300 740H356Z",
        "#4fa090",
        0.6,
    ) + path(
        "M0 440L26 470 14 590 44 660 30 720H0ZM420 330L398 380 408 500 378 600 392 720H420Z",
        "#081c2c",
        0.45,
    )
    yield solid(left, "#17505c", facets, (6, -3), "#d8f0a8") + solid(
        right, "#17505c", facets, (-6, -3), "#d8f0a8"
    )
    yield (
        place(pine("#0c3038"), [(74, 566, 0.6, 8), (108, 684, 0.7, 6), (346, 502, 0.6, -8)])
        + place(door(GOLD, "#0c3038"), [(34, 620, 0.5), (380, 580, 0.5)])
        + ladder((372, 690), (380, 582), "#d8b878", 11)
    )
    folds = along("70,378 146,398 220,384 290,338 350,272", 27)
    ends = [
        (polar(x, y, 42 + i % 2 * 11, a - 90), polar(x, y, 42 + i % 2 * 11, a + 90))
        for i, (x, y, a) in enumerate(folds)
    ]
    for i in range(26):
        yield path(
            poly([*ends[i], *ends[i + 1][::-1]]),
            linear("#8a1430", "#4a1030") if i % 2 else linear("#ff6a4c", "#c02038"),
        )
    yield line("".join(poly(pair, close=False) for pair in ends[1::2]), CREAM, 1.8) + dots(
        [tip for pair in ends[1::2] for tip in pair], GOLD, 5
    )
    case = solid(
        "M-26-62q0-10 10-10H16q10 0 10 10V62q0 10-10 10H-16q-10 0-10-10Z", "#b82038", light=(-4, -4)
    )
    keys = (
        rect(-30, -62, 34, 124, CREAM, r=3)
        + line("".join(f"M-30 {y}H3" for y in range(-50, 60, 12)), "#7f86a3", 1)
        + line("".join(f"M-12 {y}H2" for y in (-50, -38, -14, -2, 10, 34, 46)), INK, 6)
    )
    yield at(50, 372, case + keys + line("M16-64V64", GOLD, 3), 0.95, 15) + at(
        364,
        256,
        case
        + dots([(x, y + x // 2) for x in (-2, 12) for y in range(-52, 52, 16)], CREAM, 8)
        + line("M-16-64V64", GOLD, 3),
        0.95,
        -48,
    )
    yield at(
        104, 338, at(24, -66, balloon(), 1.5, -16) + person("run", "#22406a", SKINS[3]), 0.62, 8
    ) + at(
        150,
        346,
        at(26, -58, balloon("#14747c"), 1.2, -10)
        + person("hold", "#40205a", SKINS[2], hat="top", trim="#40205a"),
        0.9,
    )
    yield (
        at(206, 334, person("cheer", "#14747c", dress=True), 0.88, -10)
        + at(
            254,
            304,
            at(27, -88, umbrella(), 0.8, 14)
            + person("reach", "#743a8a", SKINS[1], scarf=True, trim=RED),
            0.8,
            -14,
        )
        + at(294, 262, cat("#40205a"), 0.7, -36)
    )
    yield place(
        quaver("#8a1430"),
        [
            (150, 496, 1.2, -14),
            (262, 468, 1.4, 16),
            (208, 520, 1, 8),
            (262, 556, 0.75, -20),
            (224, 610, 0.55),
        ],
    ) + place(gull("#17505c"), [(290, 120, 0.9), (320, 100, 0.6)])
