"""What lies under the hill."""

from art.kit import (
    CREAM,
    FULL,
    GOLD,
    INK,
    RED,
    Dice,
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
    vignette,
)
from art.motifs.anatomy import limb, shut_eye, symmetric
from art.motifs.creatures import bird
from art.motifs.land import grass, hill, leaf
from art.motifs.people import SKINS, person
from art.motifs.sky import cloud, sun
from art.motifs.things import key, lantern


@card
def dragon_bedtime() -> Layers:
    """In a cavern of violet crystals, a green dragon lies curled asleep on a heap of gold, wearing
    a striped nightcap. A tiny knight sits on its tail and reads it a story by lantern light, his
    sword laid aside. Smoke rings drift up from its nostril. Tender and drowsy.
    """
    yield backdrop("#140c30", "#38206c", "#241450") + glow(230, 240, 260, "#9a6ae0", 0.6)
    crystal = (
        path("M-14 0L-18-70 0-100 18-70 14 0Z", linear("#e0b8ff", "#5a34a8"))
        + path("M0-100L18-70 14 0H2L4-66Z", "#2c1868", 0.45)
        + line("M-18-70L4-66 0-100", "#fff0ff", 1, 0.7)
    )
    yield faint(
        0.35,
        place(
            crystal,
            [(x, -10, s, 180 + t) for x, _, s, t in scatter(2, 14, (0, 0, 420, 1), (0.6, 1.4), 14)],
        ),
    )
    yield place(
        crystal, [(0, 0, 1.8, 160), (50, -10, 1.1, 172), (420, 0, 1.4, 200), (0, 560, 2, 4)]
    )
    yield hill("-10,540 100,490 280,490 430,540", "#f3b040", "#4a2030")
    yield place(
        ellipse(0, 1.5, 8, 4, "#8a4818") + ellipse(0, 0, 8, 3.6, "#ffe080"),
        scatter(4, 90, (0, 530, 420, 190), (0.6, 1.2), 30),
    )
    green, spike = "#27947f", path("M-13 6Q-6-12 4-24Q6-8 13 6Z", "#f08a5c")
    scales = path(
        FULL,
        pattern(20, 16, line("M0 0q10 14 20 0M-10 8q10 14 20 0q10 14 20 0", "#0f5458", 1.2, 0.45)),
    )
    back = "150,330 210,270 300,266 372,340 396,460 380,570 300,640 190,654 100,634"
    yield place(spike, [(x, y, 1.35 - i * 0.04, a) for i, (x, y, a) in enumerate(along(back, 21))])
    yield path("M98 630Q96 606 80 596Q60 612 36 608Q46 640 76 656Q80 640 98 636Z", "#f08a5c")
    yield solid(
        blob("130,420 " + back + " 84,626! 190,624 280,596 322,546! 260,530 160,510"),
        green,
        scales + line("M350 420Q280 410 276 480T322 546", "#0f4850", 3, 0.7),
        (-6, -9),
    )
    yield (
        solid(
            blob(
                "256,380! 226,270 236,130! 330,176 404,290! 366,284 352,340! 322,316 300,380!"
                " 280,356"
            ),
            "#c8587c",
            line("M236 130Q330 230 352 340M236 130Q286 260 300 380", "#6a2858", 3),
            (-4, -5),
        )
        + limb("258,386 228,270 236,128", "#3cb094", 20, 11, 7)
        + limb("234,130 330,176 404,290", "#3cb094", 8, 5, 1)
        + path("M231 132l-7-26 18 22Z", CREAM)
    )
    yield solid(
        blob("270,500 230,540 130,540 96,560 120,576 220,576 284,546"), "#34a48c", light=(0, -5)
    ) + path("M102 554l-18 10 18 2ZM108 566l-14 13 20-4Z", CREAM)
    head = blob(
        "254,470 222,404 166,400 124,440 82,450 54,436 28,460 36,508 100,532 196,540 242,518"
    )
    yield mist(180, 480, 130, 100, "#0c2838", 0.7) + limb(
        "226,440 268,428 292,392", CREAM, 22, 14, 1
    )
    yield solid(
        head,
        "#68d0a8",
        path(blob("20,498! 110,506 190,492! 240,550 20,560"), "#e8f0b0")
        + dots([(100, 462), (114, 468), (112, 456)], green, 5),
        (-3, -8),
    )
    yield (
        line("M34 498Q120 516 186 492l8-8", "#0f4448", 2.6)
        + path("M70 505l6 15 7-13ZM130 506l7 14 6-16Z", "#ffffff")
        + at(170, 456, shut_eye("#0f3438"), 1.6, -6)
        + ellipse(54, 462, 7, 5, "#0f4448")
        + glow(206, 484, 24, "#ff7090", 0.6)
    )
    yield (
        solid(
            blob("146,414! 146,360 128,338 100,356! 104,316 150,298 204,340 234,420!"),
            CREAM,
            path(FULL, hatch(RED, 1, 26, 70, 12)),
            (-4, -4),
        )
        + line("M144 416Q190 398 236 424", "#ffffff", 15)
        + circle(98, 362, 13, "#ffffff")
    )
    yield "".join(
        line(oval(x, y, r, r * 0.45), "#e8d8ff", 4, 0.8 - r / 70)
        for x, y, r in ((48, 406, 10), (48, 350, 16), (64, 276, 23), (100, 196, 32))
    )
    book = path("M14-26L28-20 42-36 36-46 26-34 12-40Z", CREAM) + line("M14-25L28-19 43-35", RED, 3)
    helm = path("M-11-50V-60a11 11 0 0 1 23-2H0V-46Z", "#d8e0f0") + limb(
        "0,-70 -10,-80 -24,-70", RED, 3, 10, 1
    )
    yield (
        glow(240, 600, 120, GOLD, 0.55)
        + at(286, 612, person("sit", "#d0d8ec") + helm + book, 1.1, flip=True)
        + at(196, 590, lantern(), 1.1)
    )
    yield (
        line("M310 700L394 672", "#e8f0ff", 5)
        + line("M310 700l-18 6M306 690l7 20", "#2c1430", 5)
        + at(130, 694, key(CREAM), 0.8, -80)
        + place(crystal, [(10, 750, 1.1, 10), (44, 750, 0.7, 24)])
        + vignette("#140c30", 0.4)
    )


@card
def heart_root() -> Layers:
    """A slice through a vegetable garden. Up in the daylight, a gardener tugs at one leafy sprout;
    under the ground it is an enormous beetroot in the shape of a glowing heart, with fine roots
    curling from it. Around it lie two thin carrots, a buried key, a fish bone and a rabbit asleep
    in its burrow. Hidden feeling.
    """
    yield (
        backdrop("#7cc0c8", (0.3, "#fbf0c8"))
        + at(350, 70, cloud(), 0.6)
        + at(50, 50, sun(), 0.4)
        + hill("-10,190 100,164 280,196 430,170", "#a8cc90")
    )
    yield place(
        path("M-5 0V-38L0-46 5-38V0ZM5-32h12v5H5Z", "#fffbea"),
        [(x, 230) for x in range(4, 430, 22)],
    )
    for ridge, colour in (
        ("-10,230 210,224 430,230", "#6a4028"),
        ("-10,310 140,290 300,320 430,300", "#502c24"),
        ("-10,450 120,470 300,440 430,460", "#3c2024"),
        ("-10,620 160,596 300,630 430,606", "#281420"),
    ):
        yield hill(ridge, colour)
    yield rect(0, 232, 420, 490, stipple("#d8a870", 0.3, 2, 60)) + place(
        path(blob("-9,0 -3,-6 8,-4 9,4 -2,6"), "#8a6858", 0.5),
        scatter(3, 26, (0, 250, 420, 470), (0.5, 1.5), 90),
    )
    yield glow(214, 430, 290, "#ff5060", 0.75)
    roll, roots = Dice(5), ""
    for x, y, heading in along("352,370 330,460 270,534 216,600 160,534 98,460 76,370", 22):
        turn, angle, spots = roll(-26, 26), heading - 90, [(x, y)]
        for step in range(5):
            angle += turn * step * 0.8
            spots.append(polar(*spots[-1], 22 - step * 3, angle))
        roots += curve(spots)
    yield line(roots, "#ffa8a0", 1.3, 0.65) + limb(
        "214,570 208,630 230,668 214,700 196,690", "#e04868", 22, 7, 3, 1
    )
    yield path(
        "M214 222Q216 290 176 316L214 360 252 316Q226 290 226 222Z", linear("#8c9c48", "#a81c50")
    )
    heart = symmetric("0,340! 44,296 104,296 144,358 124,446 54,526 0,604!")
    rings_within = "".join(
        at(0, 420 * (1 - k), line(heart, "#ffd0b8", 7 / k, 0.3), k) for k in (0.8, 0.6, 0.4)
    ) + at(0, 336, path(heart, "#fff0d0"), 0.2)
    yield at(
        214, 0, solid(heart, "#c01c54", glow(0, 416, 170, "#ff9868", 1) + rings_within, (-8, -8))
    )
    carrot = path("M-7 0Q0-5 7 0L0 54Z", "#f08a30") + line(
        "M0-2l-8-20M0-2v-26M0-2l9-19", "#4f9440", 3.4
    )
    yield place(carrot, [(330, 230), (382, 230, 0.85, 5)]) + grass(
        2, (0, 230, 420, 5), "#5c9c40", 50, 11
    )
    yield line(
        "M220 228Q214 180 184 142M221 228Q220 170 206 130M223 228Q226 190 232 160", "#a82858", 3.6
    ) + place(leaf("#3f9448"), [(206, 134, 1.6, -8), (232, 164, 1.5, 28), (188, 148, 1, -6)])
    yield at(184, 228, person("hold", "#2f6f98", SKINS[1], hat="brim"), 1.35, -24) + at(
        378, 186, bird(), 0.9, flip=True
    )
    yield (
        line("M30 620Q10 580-10 580", "#a8703c", 26)
        + path(blob("14,660 30,616 80,610 110,650 96,696 34,696"), radial("#f3c070", "#a8703c"))
        + ellipse(60, 676, 30, 18, CREAM)
        + circle(82, 676, 14, CREAM)
        + limb("80,666 60,650 40,650", "#ffffff", 5, 10, 1)
        + at(86, 676, shut_eye(), 0.35)
        + circle(29, 680, 6, "#ffffff")
    )
    yield at(30, 264, key(), 1, -76) + at(
        350,
        670,
        line("M-26 0H20M-14-8v16M-5-11v22M4-12v24M13-11v22M-26 0l-9-9M-26 0l-9 9", "#e8d8b8", 2.4)
        + path("M19-12Q34-8 38 0Q34 8 19 12Z", "#e8d8b8")
        + circle(27, -2, 2, INK),
        1,
        -14,
    )
