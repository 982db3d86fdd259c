"""What lies under the hill."""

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
    ellipse,
    faint,
    glow,
    hatch,
    line,
    linear,
    mist,
    oval,
    path,
    pattern,
    place,
    polar,
    radial,
    rect,
    scatter,
    solid,
    stipple,
    taper,
)
from art.motifs.anatomy import limb, shut_eye, symmetric
from art.motifs.creatures import bird
from art.motifs.land import grass, hill, leaf
from art.motifs.people import SKINS, person
from art.motifs.sky import cloud, sparkle, sun
from art.motifs.things import key, lantern


@card
def dragon_bedtime() -> Layers:
    """In a cavern of violet crystals, a green dragon lies curled asleep on a heap of gold, wearing
    a striped nightcap. A tiny knight sits on its tail and reads it a story by lantern light, his
    sword laid aside. Smoke rings drift up from its nostril. Tender and drowsy.
    """
    yield backdrop("#140c30", "#38206c", "#241450") + glow(230, 260, 260, "#9a6ae0", 0.55)
    crystal = (
        path("M-14 0L-18-70 0-100 18-70 14 0Z", linear("#e0b8ff", "#5a34a8"))
        + path("M0-100L18-70 14 0H2L4-66Z", "#2c1868", 0.45)
        + line("M-18-70L4-66 0-100", "#fff0ff", 1, 0.7)
    )
    yield faint(
        0.45,
        place(
            crystal,
            [(x, -10, s, 180 + t) for x, _, s, t in scatter(2, 14, (0, 0, 420, 1), (0.7, 1.7), 14)],
        ),
    )
    yield place(
        crystal,
        [
            (10, 0, 2, 160),
            (50, -10, 1.2, 172),
            (410, 0, 1.7, 200),
            (10, 540, 2.6, 4),
            (410, 520, 2.4, -6),
        ],
    )
    coins = pattern(
        30, 20, ellipse(8, 5, 7, 3.4, "#fff0a0") + ellipse(22, 14, 7, 3.4, "#b87020", 0.7), -12
    )
    heap = "-10,600 100,520 280,510 430,580"
    yield hill(heap, "#ffcb4c", "#8a4820") + path(curve(heap) + "V730H-10Z", coins, 0.7)
    green, spike = "#2fa088", path("M-13 4Q-6-12 4-24Q6-8 13 4Z", "#f08a5c")
    scales = path(
        FULL,
        pattern(20, 16, line("M0 0q10 14 20 0M-10 8q10 14 20 0q10 14 20 0", "#0f5458", 1.2, 0.45)),
    )
    yield place(
        spike, [(x, y, 1.3, a) for x, y, a in along("96,400 150,316 250,290 350,340 394,440", 11)]
    )
    yield solid(
        blob("80,470 120,344 250,290 360,352 396,470 350,560 160,560"), green, scales, (-6, -12)
    )
    yield solid(
        blob(
            "226,400! 220,290 252,190! 330,226 404,330! 366,326 350,376! 322,356 296,402! 266,380"
        ),
        "#c8587c",
        line("M252 190Q330 280 350 376M252 190Q290 300 296 402", "#6a2858", 3),
        (-4, -5),
    ) + line("M226 400Q214 290 252 190Q340 220 404 330", "#27887c", 8)
    tail = "370,490 372,580 290,640 170,650 90,630"
    yield (
        place(
            spike,
            [
                (*polar(x, y, 26 - i * 2, a - 90), 1 - i * 0.05, a)
                for i, (x, y, a) in enumerate(along(tail, 10))
            ],
        )
        + solid(taper(tail, 64, 54, 34, 10), green, scales, (-3, -7))
        + path("M100 634L84 606 46 612 70 650Z", "#f08a5c")
    )
    yield limb("236,440 278,420 296,384", CREAM, 22, 14, 1)
    head = blob(
        "260,480 226,424 170,420 126,458 80,466 52,452 28,476 36,524 100,548 200,552 246,530"
    )
    yield mist(170, 556, 150, 24, "#3c1c20", 0.7) + solid(
        head, "#4cc0a0", path(blob("20,514! 110,522 190,508! 240,560 20,570"), "#d8e8a8"), (-3, -8)
    )
    yield (
        line("M34 514Q120 532 186 508l8-8", "#0f4448", 2.6)
        + path("M70 521l6 15 7-13ZM130 522l7 14 6-16Z", "#ffffff")
        + at(172, 472, shut_eye("#0f3438"), 1.6, -6)
        + ellipse(54, 478, 7, 5, "#0f4448")
        + glow(206, 500, 24, "#ff7090", 0.6)
    )
    yield (
        solid(
            blob("156,428! 160,372 120,356 92,376! 110,330 176,322 226,370 240,436!"),
            CREAM,
            path(FULL, hatch(RED, 1, 26, 70, 12)),
            (-4, -4),
        )
        + line("M154 430Q196 414 242 440", "#ffffff", 14)
        + circle(90, 382, 13, "#ffffff")
    )
    yield "".join(
        line(oval(x, y, r, r * 0.45), "#e8d8ff", 4, 0.7 - r / 70)
        for x, y, r in ((50, 424, 10), (58, 370, 16), (72, 296, 23), (100, 210, 32))
    )
    book = path("M14-26L28-20 42-36 36-46 26-34 12-40Z", CREAM) + line("M14-25L28-19 43-35", RED, 3)
    helm = path("M-11-50V-60a11 11 0 0 1 23-2H0V-46Z", "#d8e0f0") + limb(
        "0,-70 -10,-80 -24,-70", RED, 3, 10, 1
    )
    yield (
        glow(250, 590, 110, GOLD, 0.6)
        + at(282, 618, person("sit", "#c0cce0") + helm + book, 1.1, flip=True)
        + at(196, 596, lantern(), 1.1)
    )
    yield (
        line("M300 700L384 668", "#e8f0ff", 5)
        + line("M300 700l-18 7M296 690l8 20", "#4a2440", 5)
        + at(130, 680, key(CREAM), 0.8, -60)
        + place(crystal, [(10, 740, 1.2, 10), (44, 740, 0.7, 24)])
        + place(sparkle(), scatter(6, 9, (10, 40, 400, 200), (0.3, 0.8)))
    )


@card
def heart_root() -> Layers:
    """A slice through a vegetable garden. Up in the daylight, a gardener tugs at one small sprout;
    under the ground, its root is an enormous glowing crimson heart, with rootlets spreading like
    veins. Around it lie two thin carrots, a buried key, a fish bone and a rabbit asleep in its
    burrow. Hidden feeling.
    """
    yield (
        backdrop("#a8d8d8", (0.24, "#fbf6d8")) + at(340, 70, cloud(), 0.6) + at(50, 50, sun(), 0.4)
    )
    yield line(
        "".join(f"M{x} 190v-40" for x in range(6, 420, 22)) + "M0 162H420", "#ffffff", 6, 0.8
    )
    for ridge, colour in (
        ("-10,190 210,184 430,190", "#6a4028"),
        ("-10,290 140,270 300,300 430,280", "#502c24"),
        ("-10,440 120,460 300,430 430,450", "#3c2024"),
        ("-10,620 160,596 300,630 430,606", "#281420"),
    ):
        yield hill(ridge, colour)
    yield rect(0, 192, 420, 530, stipple("#d8a870", 0.3, 2, 60)) + place(
        path(blob("-9,0 -3,-6 8,-4 9,4 -2,6"), "#8a6858", 0.6),
        scatter(3, 26, (0, 220, 420, 500), (0.5, 1.5), 90),
    )
    yield glow(214, 420, 270, "#ff4060", 0.6)
    for spine in (
        "214,570 204,630 226,680 214,724",
        "170,530 130,580 120,640",
        "260,526 300,570 350,580 400,620",
        "90,430 50,460 6,456",
        "340,420 380,450 416,500",
        "80,350 44,330 10,340",
        "346,340 384,316 416,322",
        "208,640 176,670 166,710",
        "320,576 322,610 304,640",
    ):
        yield limb(spine, "#e8607c", 9, 4, 1)
    yield limb("222,184 208,240 214,330", "#e87890", 5, 9, 26)
    heart = symmetric("0,322! 44,278 104,278 142,340 122,432 54,516 0,596!")
    veins = "".join(
        taper(s, 7, 4, 0.5)
        for s in (
            "0,322 -8,400 10,470 0,560",
            "-4,370 -50,390 -84,440",
            "-2,400 50,410 90,390",
            "6,460 40,470 56,500",
            "-40,386 -70,360 -104,356",
            "50,410 70,440 96,450",
        )
    )
    yield at(
        214,
        0,
        solid(
            heart,
            "#d82850",
            glow(-20, 390, 140, "#ffb090", 0.85)
            + path(veins, "#98103c", 0.5)
            + line("M-118 336q10-36 46-40", CREAM, 6, 0.6),
            (-10, -10),
        ),
    )
    carrot = path("M-7 0Q0-5 7 0L0 54Z", "#f08a30") + line(
        "M0-2l-8-20M0-2v-26M0-2l9-19", "#4f9440", 3.4
    )
    yield place(carrot, [(330, 190), (382, 190, 0.85, 5)]) + grass(
        2, (0, 190, 420, 5), "#5c9c40", 50, 11
    )
    yield (
        line("M222 188Q216 150 190 130", "#4f9440", 3.4)
        + place(leaf("#5cac48"), [(200, 140, 0.9, 30), (192, 132, 0.8, -6)])
        + at(186, 188, person("hold", "#2f6f98", SKINS[1], hat="brim"), 1.1, -24)
    )
    yield at(380, 166, bird(), 0.9, flip=True)
    yield (
        line("M30 600Q10 560-10 560", "#a8703c", 26)
        + path(blob("14,640 30,596 80,590 110,630 96,676 34,676"), radial("#f3c070", "#a8703c"))
        + ellipse(60, 656, 30, 18, CREAM)
        + circle(82, 656, 14, CREAM)
        + limb("80,646 60,630 40,630", "#ffffff", 5, 10, 1)
        + at(86, 656, shut_eye(), 0.35)
        + circle(29, 660, 6, "#ffffff")
    )
    yield at(40, 240, key(), 1, -66) + at(
        350,
        680,
        line("M-26 0H20M-14-8v16M-5-11v22M4-12v24M13-11v22M-26 0l-9-9M-26 0l-9 9", "#e8d8b8", 2.4)
        + path("M19-12Q34-8 38 0Q34 8 19 12Z", "#e8d8b8")
        + circle(27, -2, 2, INK),
        1,
        -14,
    )
