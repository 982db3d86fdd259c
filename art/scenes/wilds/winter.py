"""Snow, and what melts it."""

from art.kit import (
    CREAM,
    GOLD,
    INK,
    RED,
    Layers,
    at,
    backdrop,
    blob,
    card,
    circle,
    dots,
    ellipse,
    glow,
    line,
    linear,
    mirror,
    mist,
    oval,
    path,
    place,
    radial,
    rays,
    rect,
    scatter,
    solid,
    taper,
)
from art.motifs.anatomy import fur, limb, shut_eye, symmetric, tufted
from art.motifs.land import flower, hill, leaf, pine
from art.motifs.sky import snow, sparkle, stars
from art.motifs.water import paper_boat, rings
from art.motifs.woodland import peak, rabbit


@card
def fox_fire() -> Layers:
    """On a deep blue snowy night, a red fox sits with its eyes closed while its great tail burns
    like a bonfire. Three white rabbits gather close for the warmth, one toasting a marshmallow,
    and the sparks rise to become stars. A cosy, uneasy truce.
    """
    yield backdrop("#0e1440", "#2c4484", "#6f8cc0") + stars(6, (0, 0, 420, 300), 50)
    yield place(
        pine("#22346c"),
        [(20, 540, 2.8), (110, 520, 1.7), (400, 530, 2.4), (330, 520, 1.3), (210, 520, 1.2)],
    )
    yield hill("-10,520 200,500 430,526", "#b9cbe8", "#5468a8") + glow(
        280, 390, 290, "#ff9a3c", 0.7
    )
    yield mist(260, 610, 220, 76, "#ffe0a8", 0.95) + mist(110, 604, 110, 16, "#39407c")
    flame = blob(
        "160,594! 270,588 356,520 378,420 362,330! 346,366! 342,280 306,210 316,120! 268,190 "
        "262,272! 240,232! 222,320 236,400! 214,378! 230,470 214,526 160,540!"
    )
    yield path(flame, linear("#ffe27a", (0.4, "#ff9430"), "#d8452a"))
    yield path(
        blob(
            "250,560! 326,510 344,420! 322,440! 318,350 292,270! 276,350 282,420! 256,392! 266,480"
        ),
        linear("#fffbe0", "#ffc24c"),
    )
    yield path(blob("280,534! 310,490 298,420! 284,470"), "#fffdf0")
    yield limb("350,270 362,230 350,190", "#ffb040", 1, 12, 1) + limb(
        "250,190 240,160 254,124", "#ffc850", 1, 10, 1
    )
    yield place(sparkle(GOLD), scatter(3, 13, (200, 20, 190, 150), (0.3, 1.1)))
    coat = "#e2602c"
    body = blob("84,330! 62,400 68,470 82,530 80,596! 170,600 212,560 196,480 152,410 146,340!")
    bib = path(tufted("132,340 128,420 92,500 52,440 60,340", 16, 8), CREAM)
    yield solid(
        body,
        coat,
        fur(3, (120, 400, 90, 180), "#8a2c20", 30)
        + bib
        + line("M178 506Q126 516 140 590", "#9a3420", 2),
        (8, -3),
        GOLD,
    )
    yield path(
        taper("90,500 92,550 90,600", 24, 16, 14) + taper("120,500 118,550 116,604", 26, 16, 14),
        linear((0, coat, 0), (0.3, coat), (0.6, "#3a1c28")),
    )
    yield path(oval(86, 600, 13, 6) + oval(114, 604, 14, 6) + oval(156, 600, 24, 7), "#3a1c28")
    ear = path("M14-30Q26-74 56-92Q70-50 52-10Z", coat) + path(
        "M28-30Q36-60 53-74Q60-48 49-22Z", "#3a1c28"
    )
    cheeks = mirror(path("M0 58Q10 20 30 12T76 10L60 60Z", CREAM))
    head = mirror(ear) + solid(
        symmetric("0,-42 40,-32 58,-4 76,14! 60,20! 64,28! 30,40 10,62 0,66"),
        coat,
        cheeks,
        (4, -3),
        GOLD,
        0.18,
    )
    yield at(
        110,
        316,
        head + ellipse(0, 60, 9, 7, INK) + mirror(at(27, 2, shut_eye(), 0.9, -18)),
        1.05,
        -10,
    )
    yield (
        mist(250, 690, 190, 16, "#39407c", 0.5)
        + line("M348 640L318 566", "#4a2c28", 2)
        + rect(310, 552, 14, 17, CREAM, r=4)
    )
    yield place(rabbit("#ffffff"), [(368, 662, -1.35), (270, 696, -1.05), (170, 694, 1.25)])
    yield snow(4, (0, 0, 420, 720), 50)


@card
def snowman_suitor() -> Layers:
    """A snowman in a top hat and red scarf leans towards a huge, blushing sun and holds up a red
    flower. He is melting fast into a blue puddle, where a paper boat floats and green grass and
    crocuses break through the snow. The sky is pink. Hopelessly in love.
    """
    yield backdrop("#f08a8c", "#f9b8a8", "#c8a8d8", "#9ab0e0")
    yield rays(320, 120, 620, "#fff4c0", 0.55, 22)
    petals = place(
        path("M-16-96Q-18-122 0-150Q2-122 16-96Z", "#ffb040"),
        [(0, 0, 1 - a % 40 / 200, a) for a in range(0, 360, 20)],
    )
    face = (
        place(shut_eye("#a8482c"), [(-48, 6, 1.4, 8), (16, 14, 1.4, 8)])
        + glow(-62, 38, 28, RED, 0.7)
        + glow(32, 48, 32, RED, 0.7)
        + line("M-20 16l-7 24 10 3M-38 58q14 14 32 4", "#a8482c", 2.6)
    )
    yield at(
        320,
        120,
        glow(0, 0, 230, CREAM) + petals + circle(0, 0, 100, radial("#fff4b0", "#ffcb4c")) + face,
    )
    yield place(peak("#9a90c8"), [(340, 540, 1.1), (30, 540, 0.8)]) + hill(
        "-10,520 180,530 430,510", "#f4ecf4", "#a8b4e0"
    )
    yield path(
        blob("20,640 90,596 260,580 396,596 400,660 300,706 110,700"), linear("#a9cc68", "#4f9460")
    )
    yield path(
        blob("40,636 120,606 270,606 352,630 310,654 290,682 170,684 110,664"),
        linear("#5aa0d8", "#a8dcf0"),
    ) + rings(160, 640, 120, CREAM, 0.2)
    white = "#f6f6ff"
    yield limb("116,420 70,450 50,494", "#5a3428", 6, 4, 3) + line(
        "M56 478l-18 6M54 484l8 16", "#5a3428", 2.4
    )
    yield solid(
        blob(
            "70,610 60,540 100,476 190,474 232,540 232,600 256,630 200,640 170,634 130,646 48,634"
        ),
        white,
        light=(12, -8),
        shade=0.22,
    )
    yield solid(
        blob(
            "100,440 116,376 180,360 226,410 216,474 204,484 200,512 190,510 186,492 160,494 "
            "152,522 142,518 138,490"
        ),
        white,
        light=(9, -7),
        shade=0.22,
    )
    yield solid(oval(186, 322, 48, 46), white, light=(7, -6), shade=0.2)
    yield (
        path(blob("142,346! 180,366 218,360! 214,378 172,384 136,364!"), RED)
        + limb("146,358 104,366 70,352 30,374", RED, 18, 22, 20, 24)
        + line("M62 344v20M86 350l-4 20", CREAM, 4)
    )
    yield (
        dots([(184, 306), (208, 298)], INK, 8)
        + dots([(184, 338), (193, 342), (203, 342), (212, 337)], INK, 4)
        + glow(170, 326, 16, RED, 0.6)
        + path("M200 312L258 286 206 326Z", "#f07c28")
    )
    yield dots([(192, 412), (194, 442), (200, 556)], INK, 10)
    yield at(
        164,
        286,
        path("M-30 0L-35-62H35L30 0Z", linear(INK, "#4a4470", to=(1, 0)))
        + rect(-31, -18, 62, 12, RED)
        + ellipse(0, 0, 52, 8, INK),
        1,
        -26,
    )
    yield limb("214,420 276,400 312,350", "#5a3428", 8, 5, 4) + line(
        "M306 360l20-4M306 360l-8-18", "#5a3428", 3
    )
    yield (
        line("M306 378Q318 340 320 310", "#3f7f4c", 3)
        + at(316, 342, leaf(), 0.6, 60)
        + at(321, 296, flower(RED), 2.5)
    )
    yield place(
        path("M0-9Q10 6 0 7Q-10 6 0-9Z", "#6ab4e8"),
        [(236, 470), (244, 510, 0.8), (226, 366, 0.7), (262, 560), (84, 470, 0.7)],
    )
    yield at(290, 650, paper_boat(), 0.8, 4)
    crocus = line("M0 0v-16M0 0l-7-12M0 0l8-11", "#2f7048", 2) + path(
        "M0-13Q-12-18-8-31L-3-25 0-34 3-25 8-31Q12-18 0-13Z", "#8a4ab8"
    )
    yield place(
        crocus,
        [
            (372, 640, 1),
            (352, 684, 1.3),
            (384, 670, 1),
            (62, 682, 1.2),
            (96, 700, 1),
            (330, 604, 0.7),
        ],
    )
