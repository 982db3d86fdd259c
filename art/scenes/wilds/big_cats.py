"""Portraits of the great cats."""

from art.kit import (
    CREAM,
    RED,
    Layers,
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
    mist,
    oval,
    path,
    place,
    polar,
    rect,
    scatter,
    solid,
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
    """A tiger's face looms close out of dark jungle leaves, its green eyes glancing up in dismay.
    The black stripes are peeling from its brow and flying away as swallows across a pale full
    moon, leaving one side of its face bare orange. Fierce and bewildered.
    """
    yield backdrop("#58b098", "#1c6a60", "#06222c") + at(290, 130, moon("#f8f4c8"), 2.1)
    yield place(frond("#175a54"), [(-10, 420, 3.2, 4), (440, 520, -2.6, 0)])
    coat, black = "#f08228", "#1c1424"
    shoulders = "".join(
        taper(f"{x},{y} {x - 40},{y + 30} {x - 84},{y + 36}", 20, 14, 1)
        for x, y in ((170, 620), (190, 670))
    )
    yield at(
        204,
        0,
        solid(
            symmetric("0,500 130,560 190,740! 0,740!"),
            "#c85c24",
            mirror(path(shoulders, black)) + mist(0, 720, 90, 110, CREAM, 0.9),
        ),
    )
    ear = solid(
        blob("66,-122 92,-172 138,-176 152,-130 126,-80"),
        coat,
        path(blob("92,-112 106,-152 132,-154 128,-104"), "#4a2428"),
        (0, -5),
    )
    ruff = path(
        tufted("110,-70 168,30 140,110 50,156 0,150", 15, 15) + "M0 0L110-70 0 150Z", "#f0e0c8"
    )
    patches = path(
        blob("28,-14 40,-56 84,-62 104,-30 74,4") + blob("60,110 108,66 150,10! 160,90 90,150"),
        CREAM,
    )
    bridge = path(symmetric("0,-60 20,-30 30,30 36,58! 0,60!"), fading("#c04c1c", 0.8, (0, -1)))
    face = mirror(ear + ruff) + solid(
        symmetric("0,-140 76,-128 128,-66 146,20 110,100 50,140 0,146"),
        coat,
        mirror(patches) + bridge,
        (4, -7),
        shade=0.18,
    )
    cheek = [
        ("146,-6 122,36 76,58", 18),
        ("134,62 108,92 74,100", 15),
        ("132,-58 116,-16 84,18", 15),
        ("108,-100 92,-78 56,-72", 15),
        ("70,-126 44,-104 4,-104", 14),
        ("46,-86 24,-76 6,-80", 9),
    ]
    stripes = [taper(spine, 1, width, 1) for spine, width in cheek]
    face += at(0, 0, path("".join(stripes), black), flip=True) + path(stripes[1], black)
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
    face += mirror(path(socket, "#b8e060"))
    face += clip(socket, circle(68, -30, 11, black) + circle(65, -33, 3, CREAM)) + at(
        0, 0, clip(socket, circle(54, -29, 11, black) + circle(57, -32, 3, CREAM)), flip=True
    )
    face += mirror(line(socket + "M34-8l-4 18M92-36l10-6", black, 4.5))
    yield at(204, 476, face, 1.08, -5)
    yield (
        limb("232,390 262,376 280,346", black, 1, 13, 1)
        + limb("300,410 326,390 334,356", black, 1, 14, 1)
        + path("M206 360q30-6 34-44q12 10 34 0q-16 36-68 44Z", black)
    )
    yield place(
        swallow(black),
        [
            (262, 268, 1.4, -55),
            (356, 262, 1.2, -70),
            (190, 214, 1.1, -50),
            (296, 170, 1.25, -40),
            (236, 110, 0.85, -60),
            (336, 96, 0.8, -35),
            (282, 48, 0.55, -50),
            (388, 36, 0.45, -30),
        ],
    )
    yield (
        place(leaf("#0f4c48"), [(0, 730, 4.6, 14), (420, 740, 4.4, -16)])
        + place(leaf("#2b8468"), [(10, 750, 3.6, 48), (410, 760, 3.6, -50)])
        + place(flower("#ff7a98"), [(40, 684, 2), (384, 698, 1.5)])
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
    yield limb("214,620 290,610 330,560 356,510", "#3f8038", 11, 8, 6) + path(
        blob("350,522 346,490 376,456! 380,500"), "#a8501c"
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
