"""Portraits of the great cats."""

from art.kit import (
    CREAM,
    RED,
    Layers,
    along,
    at,
    backdrop,
    blob,
    card,
    circle,
    clip,
    darker,
    dots,
    ellipse,
    fading,
    lighter,
    line,
    linear,
    mirror,
    oval,
    path,
    place,
    polar,
    rect,
    scatter,
    solid,
    stamp,
    taper,
)
from art.motifs.anatomy import eye, limb, symmetric, tufted
from art.motifs.creatures import swallow
from art.motifs.land import flower, frond, hill, leaf
from art.motifs.people import SKINS, person
from art.motifs.sky import cloud, moon
from art.motifs.things import ladder
from art.motifs.woodland import bee


@card
def tiger_swallows() -> Layers:
    """A tiger's face looms out of dark jungle leaves, its green eyes glancing up. On one side its
    black stripes are peeling away in long ribbons that turn into swallows and fly off across a
    huge full moon, leaving that cheek pale and bare. Fierce and bewildered.
    """
    yield backdrop("#2c7c74", "#8cd0a8", "#0a3438") + at(290, 170, moon("#f8f4c8"), 2.9)
    yield place(frond("#175a54"), [(-20, 400, 3.2, 0), (450, 760, -2.2, 0)])
    coat, black = "#f08228", "#1c1424"
    shoulders = "".join(
        taper(f"{x},{y} {x - 40},{y + 30} {x - 84},{y + 36}", 20, 14, 1)
        for x, y in ((150, 620), (170, 664))
    )
    yield at(
        164,
        0,
        solid(
            symmetric("0,500 116,570 170,740! 0,740!"),
            "#c85c24",
            mirror(path(shoulders, black))
            + path(tufted("70,640 0,740 -70,640", 12, 10), "#d8c4a8"),
        ),
    )
    ear = solid(
        blob("66,-122 88,-166 130,-170 144,-128 122,-80"),
        coat,
        path(blob("92,-112 102,-148 126,-150 124,-104"), "#4a2428"),
        (0, -5),
    )
    ruff = path(tufted("110,-70 164,30 136,110 50,156 0,150", 15, 15), "#f0e0c8")
    patches = path(
        blob("28,-14 40,-52 84,-58 104,-30 74,4") + blob("60,110 108,66 150,10! 160,90 90,150"),
        CREAM,
    )
    bridge = path(symmetric("0,-60 20,-30 30,30 36,58! 0,60!"), fading("#c04c1c", 0.8, (0, -1)))
    face = mirror(ear + ruff) + solid(
        symmetric("0,-140 76,-128 128,-66 146,20 110,100 50,140 0,146"),
        coat,
        mirror(patches) + bridge + rect(0, -150, 150, 300, fading(CREAM, 0.85, (-1, 0))),
        (4, -7),
        shade=0.18,
    )
    cheek = [
        ("146,-6 122,36 76,58", 20),
        ("134,62 108,92 74,100", 16),
        ("132,-58 116,-16 84,18", 17),
        ("114,-92 92,-74 56,-68", 16),
        ("84,-122 50,-102 -10,-106", 16),
        ("56,-88 24,-76 -10,-82", 11),
        ("50,-134 20,-124 -16,-128", 10),
        ("76,10 60,30 42,34", 8),
    ]
    face += at(
        0, 0, path("".join(taper(spine, 1, width, 1) for spine, width in cheek), black), flip=True
    )
    face += (
        ellipse(0, 134, 38, 28, "#e8d4b8")
        + ellipse(0, 116, 18, 10, "#5a2028")
        + mirror(
            path(oval(33, 92, 37, 30), linear("#fffbea", "#ecdcc0"))
            + dots([(26, 88), (40, 84), (34, 99), (48, 95)], black, 3)
            + line("M52 88q50-10 100 4M54 98q50 2 90 26M48 106q40 12 62 40", "#ffffff", 1.2)
        )
    )
    face += path(symmetric("0,52 28,52 20,70 0,84!"), "#d8686c") + line(
        "M0 82v24M-22 62l10 6M22 62l-10 6", black, 3
    )
    socket = "M34-8Q44-48 92-36Q80 2 34-8Z"
    face += mirror(path(socket, linear("#78b040", "#d8f070")))
    face += clip(socket, circle(68, -28, 10, black) + circle(65, -31, 3, CREAM)) + at(
        0, 0, clip(socket, circle(54, -27, 10, black) + circle(57, -30, 3, CREAM)), flip=True
    )
    face += mirror(line(socket + "M34-8l-4 18M92-36l10-6", black, 4.5))
    yield at(164, 506, face, 0.98, -8)
    for spine in (
        "170,420 200,390 186,330 204,276",
        "226,424 274,396 276,330 300,272",
        "256,502 316,470 334,410 366,366",
        "256,552 320,552 356,520 380,486",
    ):
        x, y, heading = along(spine, 9)[-1]
        yield limb(spine, black, 1, 17, 9, 3, 9) + at(
            *polar(x, y, 8, heading), stamp(swallow(black)), 1.15, heading
        )
    yield place(
        swallow(black),
        [
            (226, 176, 1.3, -60),
            (340, 190, 1.15, -50),
            (280, 110, 0.9, -60),
            (356, 100, 0.7, -35),
            (216, 84, 0.6, -70),
            (310, 50, 0.45, -40),
        ],
    )
    yield (
        place(leaf("#0f4c48"), [(-14, 740, 4, 10), (420, 750, 4, -20)])
        + place(leaf("#2b8468"), [(0, 760, 3.2, 48), (400, 770, 3.6, -50)])
        + place(flower("#ff7a98"), [(30, 694, 1.8), (374, 690, 1.8)])
    )


@card
def sunflower_lion() -> Layers:
    """Under a bright blue sky, the tallest sunflower in a field has a drowsy lion's face, its
    petals making his mane. Its stalk has grown a tufted tail, and bees circle, one settling on his
    nose. A tiny gardener on a ladder waters him from a safe distance. Lazy and proud.
    """
    yield backdrop("#1c68b8", "#55b0dc", "#d8f0e8") + place(
        cloud(), [(60, 520, 1), (380, 480, 0.8)]
    )
    yield hill("-10,590 200,570 430,586", "#9ab838", "#24592f")
    bloom = dots([polar(0, 0, 9, a) for a in range(0, 360, 36)], "#ffcf30", 7) + circle(
        0, 0, 6, "#6a3818"
    )
    yield place(
        bloom, [(x, y, (y - 550) / 90) for x, y, _, _ in scatter(3, 70, (0, 580, 420, 100))]
    )
    yield limb("214,620 280,600 290,530 330,490 362,510", "#dc9c48", 13, 10, 8) + path(
        tufted("356,500 384,510 394,560 360,536 356,500", 10, 7), "#7a3818"
    )
    yield solid(taper("200,380 222,520 204,730", 26, 26, 34), "#4f9440", light=(-5, 0)) + place(
        leaf("#4f9c40"), [(214, 570, 3.2, -62), (212, 680, 3.4, 66)]
    )
    for colour, reach, offset in (("#c8601c", 1.06, 0), ("#f39c20", 0.94, 9), ("#ffd23c", 0.78, 3)):
        petal = path(
            "M0-80C-34-120-22-160 4-190C14-160 34-120 0-80Z",
            linear(lighter(colour, 0.25), darker(colour, 0.12)),
        ) + line("M0-100Q-4-140 2-170", darker(colour), 1.2, 0.4)
        yield place(petal, [(210, 246, reach + a % 7 / 90, a + offset) for a in range(0, 360, 18)])
    brown = "#5a2c18"
    face = circle(0, 0, 100, "#8a4418") + mirror(
        circle(66, -72, 25, "#dc9c48") + circle(66, -70, 14, brown)
    )
    face += solid(
        symmetric("0,-88 56,-76 84,-20 72,44 40,92 0,108"),
        "#e8b05c",
        path(symmetric("0,-50 16,-30 28,30! 0,34!"), fading("#b86828", 0.8, (0, -1))),
        (-6, -6),
    )
    face += path(symmetric("0,66 30,74 22,102 0,112"), CREAM) + mirror(
        ellipse(23, 58, 28, 21, "#fcecc4")
        + line("M0 46v16q14 22 44 8", brown, 2.4)
        + dots([(20, 56), (30, 52), (31, 61)], brown, 2.4)
        + line("M44 54l48-6M46 61l44 8", CREAM, 1)
    )
    face += path(symmetric("0,24 25,25 16,40 0,50!"), brown)
    face += mirror(
        at(
            40,
            -16,
            eye("#a85c18")
            + path("M-21 4Q-8-19 21-5Z", "#c8843c")
            + line("M-24 14l3-10L22-5", brown, 3),
            0.95,
        )
        + line("M20-42q18-12 40-2", "#a86028", 3)
    )
    yield at(210, 246, face, 1.05, -7)
    yield line("M20 60q40-50 60-10t-10-10", CREAM, 1, 0.7, "2 6") + place(
        bee(), [(212, 264, 1, -10), (50, 52, 1.1, 20), (378, 60, -1.1), (388, 410, -0.9, 20)]
    )
    yield ladder((50, 730), (74, 500), CREAM, 24) + at(
        70, 540, person("hold", RED, SKINS[3], hat="brim"), 0.8
    )
    yield at(
        100,
        496,
        rect(-9, -8, 20, 18, "#5a7890", r=3) + line("M10 6L28-6M25-10l6 8", "#5a7890", 3.4),
        1,
        24,
    ) + line(
        "M130 504q24 4 34 34M130 508q14 8 18 34M132 500q34 0 48 34", "#2673ab", 1.6, 0.9, "3 5"
    )
