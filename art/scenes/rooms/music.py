"""Instruments that do more than play."""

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
    clip,
    curve,
    dots,
    ellipse,
    fading,
    glow,
    hatch,
    line,
    linear,
    mirror,
    mist,
    oval,
    path,
    place,
    polar,
    poly,
    radial,
    rect,
    solid,
    spiral,
    taper,
    vignette,
)
from art.motifs.creatures import bird, butterfly, cat, fish, gull, snail, swallow
from art.motifs.indoors import quaver
from art.motifs.land import hill, leaf, pine
from art.motifs.people import SKINS, person
from art.motifs.sky import moon, snow, sun, wisp
from art.motifs.streets import townhouse
from art.motifs.things import balloon, key, umbrella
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
def gramophone_bloom() -> Layers:
    """An old gramophone has come into flower: its horn is a huge violet morning glory on a leafy
    stem, and golden butterflies pour out in place of music. A tiny couple waltzes on the record
    while a snail climbs the crank. Warm yellow light; nostalgic and tender.
    """
    yield (
        backdrop("#f6b85a", "#ffe6a8", "#f3c070")
        + path(FULL, hatch(CREAM, 0.22, 46, 0, 18))
        + glow(250, 220, 280, CREAM, 0.8)
    )
    yield rect(0, 630, 420, 90, linear("#3f7f70", "#173c42")) + mist(
        220, 684, 200, 26, "#0c2028", 0.9
    )
    yield solid(
        taper("110,548 60,490 58,400 110,320 190,270", 16, 18, 26, 52), "#5f9a4a", light=(-4, -2)
    )
    yield solid(
        "M70 366Q110 300 100 170L300 370Q170 330 98 388Z",
        "#b98ad8",
        line("M84 376Q130 300 140 240M86 378Q160 310 230 320", CREAM, 3, 0.5),
        (-4, -6),
    )
    yield place(
        leaf("#4f8a44"),
        [(76, 392, 1.5, 14), (76, 392, 1.5, 72), (56, 456, 1.7, -32), (62, 474, 1.8, 62)],
    )
    rim = [polar(0, 0, 162 if i % 2 else 148, i * 18) for i in range(20)]
    ribs = "".join(
        taper([(-16, 10), polar(-4, 6, 80, a - 5), polar(0, 0, 158, a)], 14, 24, 1)
        for a in range(18, 360, 72)
    )
    veins = "".join(
        curve([(-16, 10), polar(-4, 6, 80, a - 5), polar(0, 0, 156, a)]) for a in range(0, 360, 18)
    )
    bloom = path(
        blob(rim),
        radial(
            (0.1, CREAM),
            (0.36, "#d6a0e6"),
            (0.7, "#7040b8"),
            "#3c2488",
            centre=(0.46, 0.53),
            r=0.56,
        ),
    )
    bloom += (
        path(ribs, "#e0489a", 0.6)
        + line(veins, CREAM, 0.9, 0.35)
        + line(blob(rim), "#c9a0f0", 3)
        + glow(-16, 10, 74, "#fff4c0", 1)
        + circle(-18, 12, 20, radial("#8a4a1c", (0.5, "#f3b83c"), (1, "#ffe9a0", 0)))
    )
    yield at(226, 236, bloom, turn=40, squash=0.82)
    wings = butterfly("#ff9a1e")
    yield place(
        wings,
        [
            (236, 228, 0.7, 50),
            (276, 222, 1, 70),
            (306, 170, 1.3, 30),
            (364, 150, 1.4, 50),
            (330, 84, 1.8, 10),
            (388, 46, 1.1, 40),
            (244, 44, 1, -30),
            (384, 268, 1, 80),
        ],
    )
    yield line("M320 616h38v-30h26", "#8a6a2c", 6) + at(376, 583, snail(RED, CREAM), 0.9, flip=True)
    yield path("M76 572L116 530H298L334 572Z", "#b8703a") + solid(
        "M84 574H326V664H84Z", "#8a4426", line("M102 592H308V646H102Z", GOLD, 1.6, 0.8), (-8, 0)
    )
    yield (
        rect(72, 568, 266, 11, "#5a2a1c", r=4)
        + rect(70, 660, 270, 20, linear("#8a4426", "#40201c"), r=5)
        + at(180, 619, key(), 1, -90)
    )
    yield (
        ellipse(212, 546, 104, 23, "#1d1a33")
        + line(
            oval(212, 545, 88, 18) + oval(212, 545, 68, 14) + oval(212, 545, 50, 10), "#8a84a8", 0.8
        )
        + ellipse(212, 545, 30, 6, RED)
    )
    yield at(188, 546, person("hold", "#22406a", SKINS[2], hat="top", trim=INK), 0.98, 3) + at(
        236, 546, person("hold", RED, SKINS[1], dress=True), 0.92, 5, flip=True
    )
    yield (
        line(curve([(96, 660), (56, 640), *spiral(40, 590, 26, 4, 1.4, 140)]), "#4f8a44", 3)
        + place(leaf("#6fa04a"), [(80, 656, 0.8, -10), (60, 642, 0.8, -110)])
        + vignette("#a8502e", 0.35)
    )


@card
def winter_cello() -> Layers:
    """A cello stands forgotten in the snow, and its neck has grown into a bare tree with a few
    last red leaves. Warm light glows from its sound holes. A small figure has left a long line of
    footprints to come and listen, and a robin sings on a branch. Pale grey and amber; lonely and
    still.
    """
    yield backdrop("#7f8aa3", "#c9ced8", (0.72, "#f6e6dc")) + at(330, 300, moon("#fffaf0"), 0.6)
    yield place(
        pine("#a9b0c4"),
        [(20, 520, 0.9), (54, 520, 0.6), (350, 520, 0.6), (384, 520, 1), (412, 524, 0.7)],
    )
    yield hill("-10,520 120,504 300,520 430,508", "#fdfcf6", "#bcc8e0")
    yield mist(130, 664, 170, 24, "#5c6896", 0.55)
    limbs = (
        ("0,-330 -4,-420 8,-490 -4,-600", 20),
        ("0,-400 -50,-450 -84,-520 -140,-556", 13),
        ("0,-420 54,-462 100,-530 110,-596", 13),
        ("2,-384 70,-410 130,-416 190,-470", 10),
        ("-40,-442 -100,-450 -160,-490", 7),
        ("-78,-510 -70,-560 -84,-610", 6),
        ("6,-490 44,-540 50,-600", 7),
        ("84,-500 140,-520 180,-570", 6),
        ("4,-510 -34,-550 -40,-590", 5),
        ("120,-414 160,-400 206,-410", 4),
        ("-100,-450 -130,-424 -170,-424", 4),
    )
    crown = "".join(path(taper(limb, width, width * 0.6, 1), "#3a2226") for limb, width in limbs)
    crown += place(
        leaf("#d63c35"),
        [
            (-140, -556, 0.5, -120),
            (110, -590, 0.5, 60),
            (190, -470, 0.55, 150),
            (-160, -490, 0.5, 200),
            (44, -540, 0.5, 70),
            (-70, -560, 0.5, -50),
            (140, -520, 0.5, 130),
            (-168, -424, 0.5, 190),
        ],
    )
    half = (
        "C44-322 86-306 86-256C86-228 70-218 74-200C46-196 46-140 84-132C80-114 110-96 110-52C110"
        " 6 56 22 0 22"
    )
    back = (
        "C-56 22-110 6-110-52C-110-96-80-114-84-132C-46-140-46-196-74-200C-70-218-86-228-86-256C-"
        "86-306-44-322 0-318Z"
    )
    body = "M0-318" + half + back
    wood = glow(-10, -130, 170, "#ffb44c", 0.8) + line(body, "#5a2418", 9, 0.6)
    hole = (
        glow(38, -128, 50, GOLD, 0.9)
        + path(taper("28,-176 36,-160 38,-116 50,-92", 2, 9, 9, 2), "#fff3bf")
        + dots([(24, -174), (55, -95)], "#fff3bf", 11)
    )
    cello = (
        at(12, 3, path(body, "#4a1c1c"))
        + solid(body, "#b04e22", wood, (-7, -4))
        + mirror(hole)
        + crown
    )
    cello += path("M-9-400H9L15-186H-15ZM-17-84H17L6 4H-6Z", "#241620") + path(
        "M-21-122Q0-134 21-122v7H-21Z", "#f3d8a0"
    )
    cello += (
        line(
            "M-6-398L-12-124-9-80M-2-398L-4-126-3-80M2-398L4-126 3-80M6-398L12-124 9-80",
            CREAM,
            0.9,
            0.9,
        )
        + line("M-22-376h44M-22-358h44", "#241620", 4)
        + dots([(x, y) for x in (-23, 23) for y in (-376, -358)], "#241620", 10)
    )
    cello += (
        mirror(path(blob("12,-318! 40,-326 74,-308 88,-270! 72,-288 56,-292 40,-306"), "#ffffff"))
        + at(96, -418, bird("#7d5a44", "#e8562e"), 1.3)
        + place(quaver("#3a2226"), [(136, -456, 0.5, 10)])
    )
    yield at(176, 640, cello, turn=-3)
    yield path(
        blob("20,676! 90,640 170,648 250,634 330,676! 180,700"),
        linear("#ffffff", (0.7, "#d4dcec"), (1, "#d4dcec", 0)),
    ) + mist(290, 660, 90, 20, GOLD, 0.4)
    yield place(
        ellipse(0, 0, 4, 1.7, "#8d9cc0"),
        [
            (x + i % 2 * 7, y, 0.5 + i * 0.05)
            for i, (x, y, _) in enumerate(along("310,526 384,560 398,610 362,664", 15))
        ],
    )
    yield (
        mist(346, 676, 34, 6, "#5c6896")
        + at(
            342, 674, person("stand", "#2c4a78", hat="point", trim=RED, scarf=True), 0.86, flip=True
        )
        + snow(6, count=110)
    )


@card
def accordion_bridge() -> Layers:
    """A giant accordion is stretched across a deep gorge as a bridge between two cliff-top towns.
    A little procession with balloons and an umbrella dances over its red bellows, and notes tumble
    into the mist, where a sailboat passes far below. Orange sunset; merry and precarious.
    """
    yield backdrop(
        "#d9486a", (0.25, "#ff9a58"), (0.5, "#ffe0a0"), (0.8, "#e89aa0"), "#7a5aa0"
    ) + at(214, 232, sun("#fff0b8"), 1.5)
    yield place(wisp("#ffd8b0", 0.6), [(120, 80), (330, 50, 0.7)])
    yield path(
        "M0 420L110 440 140 520 176 640 150 720H0ZM420 410L316 446 280 540 252 640 290 720H420Z",
        linear("#d9809a", "#8a62a4"),
    )
    yield (
        path("M176 630H252L330 720H110Z", linear("#ffe0c0", "#6fb0c0"))
        + at(216, 684, sailboat("#40205a"), 0.36)
        + mist(210, 610, 170, 40, "#ffe0d0", 0.7)
    )
    yield (
        place(townhouse("#7a3a74", "#40205a", 4), [(14, 276, 1.1), (410, 250, 1.1)])
        + at(54, 280, townhouse("#a8507c", "#40205a", 2, 1), 0.85)
        + at(368, 256, townhouse("#a8507c", "#40205a", 3, 3), 0.8)
    )
    strata = line(
        "M0 470l70 14M0 540l50 6 40 20M10 630l80 14M420 450l-70 20M420 530l-60 8-20 16M420 "
        "620l-90 20",
        "#a8527f",
        2,
        0.5,
    )
    yield solid(
        "M-20 274H78L66 420 88 470 70 530 104 600 96 660 126 740H-20Z",
        "#41225c",
        strata,
        (7, -3),
        "#ff9a78",
    ) + solid(
        "M440 250H342L356 400 334 460 350 520 318 590 330 650 296 740H440Z",
        "#41225c",
        strata,
        (-7, -3),
        "#ff9a78",
    )
    folds = along("78,346 150,384 216,392 280,372 344,324", 23)
    ends = [
        (polar(x, y, 50 + i % 2 * 12, a - 90), polar(x, y, 50 + i % 2 * 12, a + 90))
        for i, (x, y, a) in enumerate(folds)
    ]
    for i in range(22):
        yield path(
            poly([*ends[i], *ends[i + 1][::-1]]),
            linear("#7a1430", "#4a1030") if i % 2 else linear("#ff6a4c", "#c02038"),
        )
    yield line("".join(poly(pair, close=False) for pair in ends[1::2]), CREAM, 1.8) + dots(
        [tip for pair in ends[1::2] for tip in pair], GOLD, 5
    )
    case = solid(
        "M-26-62q0-10 10-10H16q10 0 10 10V62q0 10-10 10H-16q-10 0-10-10Z", "#14747c", light=(-4, -4)
    )
    keys = (
        rect(-30, -62, 34, 124, CREAM, r=3)
        + line("".join(f"M-30 {y}H3" for y in range(-50, 60, 12)), "#7f86a3", 1)
        + line("".join(f"M-12 {y}H2" for y in (-50, -38, -14, -2, 10, 34, 46)), INK, 6)
    )
    yield at(60, 338, case + keys + line("M16-64V64", GOLD, 3), 1.05, 27) + at(
        360,
        312,
        case
        + dots([(x, y + x // 2) for x in (-2, 12) for y in range(-52, 52, 16)], CREAM, 8)
        + line("M-16-64V64", GOLD, 3),
        1.05,
        -36,
    )
    yield at(
        150,
        318,
        at(26, -58, balloon("#14747c"), 1.1, -10)
        + person("hold", "#40205a", SKINS[2], hat="top", trim="#40205a"),
        0.72,
        8,
    )
    yield (
        at(204, 330, person("cheer", "#14747c", dress=True), 0.74, -4)
        + at(
            256,
            318,
            at(27, -88, umbrella(), 0.8, 14) + person("reach", "#743a8a", SKINS[1], scarf=True),
            0.68,
            -8,
        )
        + at(292, 296, cat("#40205a"), 0.6, -26)
    )
    yield at(
        112,
        300,
        at(24, -66, balloon(GOLD), 1.2, -16) + person("run", "#22406a", SKINS[3]),
        0.52,
        16,
    )
    yield place(
        quaver("#41225c"),
        [
            (166, 494, 1.2, -14),
            (240, 506, 1.4, 16),
            (200, 556, 1, 8),
            (244, 584, 0.7, -20),
            (204, 614, 0.55),
        ],
    ) + place(gull("#41225c"), [(270, 110, 0.9), (304, 130, 0.6)])
