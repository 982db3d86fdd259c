"""Among the trees."""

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
    curve,
    dots,
    ellipse,
    faint,
    glow,
    line,
    mirror,
    mist,
    oval,
    path,
    place,
    scatter,
    solid,
    spiral,
)
from art.motifs.anatomy import eye, fur, limb, shut_eye, symmetric, tufted
from art.motifs.creatures import bird, fish
from art.motifs.land import frond, hill, leaf
from art.motifs.people import SKINS, person
from art.motifs.things import key, lantern
from art.motifs.woodland import rabbit, stump, trunks


@card
def lantern_stag() -> Layers:
    """A white stag gazes straight out of a dark blue-green forest. Lit lanterns hang from its huge
    branching antlers, where red birds perch and a tiny child in yellow sits on a swing. A golden
    key hangs at its throat, and fireflies drift among the ferns. Solemn and welcoming.
    """
    yield backdrop("#061820", "#12484c", "#2b7a70") + glow(210, 330, 300, "#7fd0b0", 0.4)
    yield faint(0.5, trunks(2, "#124048", 9, 14)) + mist(210, 640, 330, 130, "#8fd0b8", 0.5)
    yield trunks(7, "#0a2830", 4, 26)
    horn = "#e9d3a0"
    antler = (
        limb("22,392 62,330 126,270 160,180 150,70", horn, 20, 15, 11, 2)
        + limb("46,350 34,310 44,268", horn, 11, 8, 1)
        + limb("92,302 76,230 84,160 56,84", horn, 13, 10, 7, 1)
        + limb("78,222 46,196 28,152", horn, 8, 6, 1)
        + limb("82,164 106,124 104,52", horn, 7, 5, 1)
        + limb("116,280 166,276 198,236", horn, 11, 8, 1)
        + limb("158,186 186,152 194,110", horn, 8, 6, 1)
        + line("M30 392Q56 344 96 306T162 200", "#a8875a", 2.4, 0.7)
        + place(
            leaf("#8fc080"),
            [
                (150, 84, 0.5, 40),
                (104, 70, 0.5, -40),
                (58, 90, 0.45, -50),
                (192, 124, 0.4, -30),
                (32, 164, 0.4, 30),
            ],
        )
    )
    yield at(210, 0, mirror(antler))
    lamps = [
        (42, 276, 34),
        (160, 196, 22),
        (246, 180, 34),
        (112, 140, 22),
        (308, 134, 16),
    ]
    yield line("".join(f"M{x} {y}v{drop}" for x, y, drop in lamps), horn, 1)
    yield place(lantern(), [(x, y + drop, 1.15) for x, y, drop in lamps])
    yield line("M354 280V366M382 272V366M350 367h36", horn, 1.6)
    yield at(364, 365, person("sit", GOLD, SKINS[2]), 0.6)
    yield place(bird(), [(108, 284, 0.8), (344, 244, -0.7), (30, 160, 0.6)])
    neck = symmetric("0,450 44,470 56,560 94,640 118,740! 0,740!")
    ruff = path(tufted("30,490 44,610 0,700 -44,610 -30,490", 20, 9), "#fffbea", 0.8)
    yield at(
        210,
        0,
        solid(
            neck,
            "#bcd2c8",
            fur(2, (-110, 540, 220, 180), "#5c8a88") + ruff + mist(0, 545, 56, 50, "#2b5a60", 0.6),
            (-10, -4),
        ),
    )
    ear = solid(blob("36,420! 66,384 116,376! 96,414 62,432"), "#dde4d2", light=(0, -3))
    yield at(210, 0, mirror(ear + path(blob("50,418! 72,395 102,386! 84,410"), "#c98f8c")))
    head = symmetric("0,382 32,388 50,424 46,464 27,510 21,544 0,556")
    blaze = path(symmetric("0,400 15,430 12,490 15,528 0,536"), "#c9b896", 0.5)
    yield at(
        210,
        0,
        solid(head, "#f1f0dc", blaze, (-5, -4))
        + mirror(at(31, 450, eye("#3a2418", "#3a2418"), 0.62, -22)),
    )
    yield at(
        210,
        0,
        path(symmetric("0,522 15,526 10,538 0,543"), INK) + ellipse(-4, 527, 5, 1.6, CREAM, 0.5),
    )
    yield line("M158 566Q210 664 262 566", RED, 2.4) + at(210, 612, key("#e0a030"), 0.95)
    yield place(
        frond("#071f26"),
        [(10, 735, 1.7, 4), (60, 750, 1.2, 20), (412, 735, -1.8, -2), (356, 750, -1.1, -20)],
    )
    yield place(
        glow(0, 0, 10, GOLD, 1) + circle(0, 0, 1.6, CREAM),
        scatter(3, 7, (10, 440, 110, 170)) + scatter(5, 7, (300, 440, 110, 170)),
    )


@card
def bear_cellist() -> Layers:
    """In a golden autumn birch wood, a big brown bear sits on a stump with its eyes shut, playing
    a red cello. The music rises as a stream of blue fish that swim away between the trees. A white
    rabbit listens beside a top hat set out for coins. Mellow and absorbed.
    """
    yield backdrop("#e89a38", "#ffdf8e", "#fff1c4", "#e9a648")
    yield faint(0.45, trunks(4, "#d9903c", 10, 10, 600))
    birches = "M22 620L30 0H56L54 620ZM352 600L372 0H392L376 600ZM118 560L112 0H126L134 560Z"
    marks = "".join(
        f"M{x} {y}h{round(16 * s)}"
        for x, y, s, _ in scatter(3, 260, (10, 0, 390, 600), (0.4, 1.2))
        if x < 56 or 100 < x < 134 or x > 340
    )
    yield solid(birches, "#fff6e0", line(marks, "#4a3028", 3, 0.8), (-4, 0))
    for seed, colour in ((1, "#c8562c"), (2, "#ee9a2c"), (3, "#ffd25c")):
        yield place(leaf(colour), scatter(seed, 20, (-10, -10, 440, 70), (0.6, 1.1), 180))
    yield hill("-10,590 160,560 430,584", "#d0702c", "#6e2a22") + mist(210, 664, 190, 30, "#3d1418")
    yield at(170, 660, stump("#6a4028"), 2.6)
    pelt = "#5e3622"
    body = blob("70,560 66,450 104,350 180,316 254,346 290,450 292,560 190,606")
    yield solid(body, pelt, fur(1, (60, 330, 230, 260), "#c98a4a", 80), (8, -8), GOLD)
    yield solid(blob("76,540 130,520 160,570 146,630 158,662 100,668 84,620"), pelt, light=(5, -5))
    yield solid(
        blob("250,530 306,526 326,580 318,626 342,656 282,662 262,600"), pelt, light=(5, -5)
    )
    face = (
        mirror(circle(44, -46, 19, pelt) + circle(44, -45, 10, "#b9784a"))
        + solid(symmetric("0,-58 44,-44 66,10 46,50 0,62"), "#6e4028", light=(5, -6), rim=GOLD)
        + path(symmetric("0,-4 16,4 28,34 0,55"), "#e0b078")
        + path(symmetric("0,11 14,14 9,25 0,29"), INK)
        + line("M0 28v9M-13 37Q0 46 13 37", INK, 2)
        + mirror(at(30, -8, shut_eye("#1d0f10"), 0.9, 8) + line("M20-28q8-2 16 4", "#c98a4a", 2.4))
    )
    yield at(174, 290, face, 1.1, 14)
    box = symmetric("0,-112 38,-104 54,-66 42,-32! 34,-12 48,18! 68,62 50,104 0,116")
    cello = (
        line("M0 110v46", INK, 3)
        + solid(box, "#d2482a", glow(-10, 40, 70, "#ffb04c", 0.7), (5, -5))
        + mirror(line("M17-14q-7 4-1 22t7 24", INK, 2.6))
        + path("M-6-230H6L11-16H-11ZM-11 52H11L4 104H-4Z", "#241420")
        + line("M0-228v-22M-13-236h26M-12-246h24", "#8a2c1c", 6)
        + circle(0, -260, 10, "#b93c24")
        + line(curve(spiral(0, -260, 7, 1, 1.4)), INK, 1)
        + line("M-3-228L-6 54M0-228V54M3-228L6 54", CREAM, 0.7)
        + line("M-13 26h26", GOLD, 4)
    )
    yield at(222, 528, cello, 1, 13)
    yield solid(
        blob("262,380 290,352 268,338 256,352! 266,326 300,326 330,374 318,420 280,440!"),
        pelt,
        light=(4, -4),
    ) + solid(oval(270, 346, 20, 17), "#6e4028", light=(3, -3))
    yield line("M116 510L342 556", CREAM, 2) + line("M112 502Q230 530 342 549v7", "#3d1418", 3)
    yield solid(
        blob("112,376 132,420 112,462 154,488 158,520 122,526 58,488 62,420"),
        "#6e4028",
        light=(4, -5),
        rim=GOLD,
    ) + line("M146 500l13 3M143 510l13 4", CREAM, 2.4)
    tune = "320,500 374,420 366,300 290,200 190,150 70,150"
    yield line(curve(tune), "#ffffff", 26, 0.3)
    yield place(
        fish("#1f7fa0"),
        [
            (x + i % 2 * 14 - 7, y + i % 3 * 11 - 11, 0.55 + i * 0.08, a)
            for i, (x, y, a) in enumerate(along(tune, 11))
        ],
    )
    yield place(leaf("#f3b53e"), scatter(8, 16, (0, 670, 420, 50), (0.4, 0.7), 170))
    yield at(378, 700, rabbit(), 1.05, flip=True)
    yield (
        path("M32 668h40l-3 36H35Z", INK)
        + ellipse(52, 668, 31, 7, "#383050")
        + dots([(46, 667), (57, 668)], GOLD, 8)
    )
