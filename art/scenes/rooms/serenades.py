"""Music that has taken root."""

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
    curve,
    dots,
    ellipse,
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
    radial,
    rect,
    solid,
    spiral,
    taper,
    vignette,
)
from art.motifs.creatures import bird, butterfly, snail
from art.motifs.indoors import quaver
from art.motifs.land import hill, leaf, pine
from art.motifs.people import SKINS, person
from art.motifs.sky import moon, snow
from art.motifs.things import key


@card
def gramophone_bloom() -> Layers:
    """An old gramophone has come into flower: its horn is a huge violet morning glory on a leafy
    stem, and golden butterflies pour out in place of music. A tiny couple waltzes on the record
    while a snail rides the crank. Warm yellow light; nostalgic and tender.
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
        linear("#ffffff", (0.3, "#f0f2f8"), (0.68, "#d4dcec", 0)),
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
