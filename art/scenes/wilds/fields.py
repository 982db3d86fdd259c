"""Open country."""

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
    darker,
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
    rect,
    scatter,
    solid,
    spiral,
    stamp,
    taper,
)
from art.motifs.anatomy import fur, limb
from art.motifs.creatures import bird, gull, swallow
from art.motifs.land import flower, grass, hill, house, tree
from art.motifs.people import SKINS, person
from art.motifs.sky import cloud
from art.motifs.things import ladder


@card
def scarecrow_conductor() -> Layers:
    """In a wheat field under a whirling storm, a pumpkin-headed scarecrow in a patched red
    tailcoat flings up his arms and conducts, his top hat flying off and his baton drawing down the
    lightning. Crows sit on five wires behind him like notes of music, and more wheel overhead.
    Wild and triumphant.
    """
    yield backdrop("#101828", "#3c5868", (0.74, "#e0dc98")) + glow(200, 280, 260, "#b8d8c8", 0.5)
    for r, start, colour in (
        (270, 150, "#101828"),
        (226, 200, "#54707c"),
        (190, 120, "#243444"),
        (156, 230, "#8aa8a8"),
        (120, 150, "#a8c4b8"),
    ):
        yield path(taper(spiral(200, 250, r, r - 50, 0.62, start), 1, 34, 26, 1), colour, 0.45)
    yield place(cloud("#4a5c70", "#1c2838"), [(370, 40, 1.3), (20, 40, 1.1)]) + glow(
        356, 110, 150, "#e8f0ff", 0.7
    )
    yield path(
        "M310-4L338 40 318 48 360 90 344 96 378 146 366 88 382 82 350 34 366 28 348-4Z", "#fffbd0"
    ) + line("M326 46l-44 26 6 22-26 18M372 84l30 20-4 30", "#fffbd0", 1.6)
    yield line(
        "".join(f"M-10 {410 + i * 17}Q210 {460 + i * 17} 430 {390 + i * 17}" for i in range(5)),
        "#141420",
        1.3,
    )
    yield place(
        bird("#141420", "#2c2c44"),
        [(24, 452, 1.3), (66, 424, 1.3), (312, 454, -1.3), (354, 410, -1.3), (396, 452, -1.3)],
    )
    yield (
        hill("-10,550 200,540 430,524", "#f3c848", "#7a4018")
        + at(372, 532, house("#8a7858", "#3c3038"), 0.45)
        + fur(3, (0, 550, 420, 70), "#8a4c18", 90, (8, -14))
    )
    straw = line("M0 0l-14-22M0 0l-5-28M0 0l5-28M0 0l14-22M0 0l-20-10M0 0l20-12", GOLD, 3)
    figure = (
        rect(203, 440, 14, 250, "#4a2c20")
        + line("M340 236L364 176", CREAM, 3)
        + place(
            straw,
            [
                (76, 270, 1.1, -50),
                (332, 246, 1.1, 36),
                (196, 490, 1.5, 200),
                (222, 490, 1.5, 170),
                (208, 310, 1.3, 180),
            ],
        )
    )
    coat = blob(
        "180,300! 130,306 84,262! 62,290! 80,330! 92,326! 104,356! 116,346! 168,366! 172,430 "
        "126,490 56,510! 100,526! 84,556! 170,530 208,470! 214,520 180,570! 240,540 258,490 "
        "248,430 250,360! 292,352! 294,332! 318,330! 318,308! 348,256! 320,236! 286,284 "
        "236,298!"
    )
    shirt = (
        path("M186 296H232L210 440Z", CREAM)
        + line("M186 298l-6 50 28 96 32-98-8-48", "#581428", 3)
        + at(
            160,
            490,
            rect(-14, -12, 28, 26, "#3f8c90") + line("M-14-12h28v26h-28Z", CREAM, 1.2, 1, "2 4"),
            1,
            14,
        )
        + at(290, 306, rect(-10, -10, 20, 20, GOLD), 1, -30)
        + line("M168 430h32M220 430h34", "#c89848", 6)
    )
    figure += (
        solid(coat, "#a82c3c", shirt, (7, -6), "#fff0d0")
        + path("M210 322l-20-10v22l20-10 20 10v-22Z", INK)
        + dots([(210, 352), (210, 378)], INK, 5)
    )
    pumpkin = solid(
        blob("0,-40 30,-46 56,-14 48,30 20,46 0,42 -20,46 -48,30 -56,-14 -30,-46"),
        "#d8641c",
        line(oval(0, 0, 16, 46) + oval(0, 0, 38, 46), "#7a2c14", 1.6, 0.6),
        (6, -5),
    ) + limb("0,-40 2,-52 12,-60", "#4f7040", 10, 5)
    carved = path(
        "M-36-4Q-24-34-10-6Q-22-14-36-4ZM36-4Q24-34 10-6Q22-14 36-4ZM0-4l6 10H-6ZM-34 12L-18 "
        "18-12 13-4 20H4L12 13 18 18 34 12Q24 38 0 38T-34 12Z",
        "#fff4a0",
    )
    figure += at(204, 258, pumpkin + glow(0, 8, 54, GOLD, 0.6) + carved, 1, -10) + at(
        146,
        190,
        path("M-26 0L-32-56 30-62 26 0Z", "#14101c")
        + rect(-27, -16, 54, 10, "#3f8c90")
        + ellipse(0, 0, 48, 8, "#14101c")
        + line("M30-62L26-4 46-2", "#a8b8c8", 1.4),
        0.9,
        -36,
    )
    yield at(-14, -46, figure, 1.08) + place(
        swallow("#0c0c18"),
        [(40, 176, 0.9, -60), (200, 70, 0.9, -10), (262, 140, 0.6, 20), (390, 290, 0.7, 80)],
    )
    for seed, y, stalk, grain in ((5, 690, "#8a5018", "#ffd868"), (8, 760, "#2c1810", "#4a2810")):
        ear = line("M0 0Q2-50 16-106", stalk, 1.6) + place(
            path("M0 0Q-5-6 0-13Q5-6 0 0Z", grain) + line("M0-12v-12", grain, 0.6),
            [(7 + i * 2, -66 - i * 8, 1, 14 + side) for i in range(6) for side in (-30, 30)],
        )
        yield place(
            ear,
            [
                (x * 26 - 40, y + spot[1], spot[2], spot[3] + 16)
                for x, spot in enumerate(
                    sorted(scatter(seed, 18, (0, 0, 420, 30), (0.8, 1.15), 10))
                )
            ],
        )


@card
def giant_steps() -> Layers:
    """A giant so tall that only the legs fit in the picture, in striped stockings and red boots,
    stops mid-stride over sunny fields. One huge boot hangs in the air while a tiny child raises
    both hands so that a duck and her ducklings can cross the lane. Clouds drift round the giant's
    shins. Comic and courteous.
    """
    yield (
        backdrop("#3f98c0", "#b8e0dc", (0.7, "#ffecb8"))
        + glow(0, 470, 280, "#fff4c0", 1)
        + place(cloud(), [(40, 130, 0.9), (230, 470, 0.5)])
    )
    yield hill("-10,500 120,476 280,496 430,470", "#a8c8a8") + hill(
        "-10,540 200,516 430,530", "#b8cc60", "#2f6c40"
    )
    fields = "M-10 540Q50 526 130 520L70 574-10 604ZM214 570L430 556V620L250 640Z"
    yield path(fields, "#f0c850") + path(fields, hatch("#b87828", 0.5, 7, 70))
    yield (
        path(
            "M196 516C150 570 40 600 0 730H270C170 640 190 570 204 516Z",
            linear("#fff0c8", "#d8b888"),
        )
        + place(house(), [(40, 528, 0.5), (78, 522, 0.4)])
        + place(tree(), [(12, 536, 0.45), (116, 522, 0.35), (226, 522, 0.3)])
    )
    outline = blob(
        "-56,-180! 0,-174 56,-180! 50,-110 60,-50 56,0! -60,0 -150,0! -160,-36 -126,-66 "
        "-76,-76 -52,-110"
    )
    details = (
        line("M-50-164l26 12-26 12 26 12-28 12 22 18-34 2 18 20-36-6", CREAM, 3)
        + line("M-116-70Q-96-40-100 0M56-70Q10-60 6 0M-56-168Q0-160 56-168", "#701c28", 2, 1, "5 5")
        + mist(-126, -44, 26, 12, CREAM, 0.6)
        + rect(4, -128, 34, 30, "#e89048", r=4)
        + line("M4-128h34v30H4Z", "#701c28", 3, 1, "1 7")
    )
    stocking = solid(
        blob("-46,-170! -56,-290 -68,-400 -60,-760! 80,-760! 84,-400 72,-290 46,-170!"),
        CREAM,
        path("M-99-760H99V0H-99Z", hatch("#24487c", 1, 60, 86, 30)),
        (-14, 0),
    )
    leg = stamp(
        stocking
        + solid(outline, "#cc3c34", details, (-9, -6))
        + path("M-156-4H58V24H4V10H-20Q-90 24-150 14Z", "#3c2428")
        + dots([(x, 6) for x in range(-140, -30, 16)], "#d8b888", 3)
        + line("M-52-166q-40-30-40-4t40 4q-30 10-30 44", CREAM, 3)
    )
    yield (
        mist(350, 590, 130, 18, "#1c4030", 0.8)
        + at(366, 566, leg, 0.8)
        + ladder((410, 596), (386, 500), CREAM, 10)
    )
    yield mist(340, 240, 70, 260, "#1c2c58", 0.25) + at(190, 440, leg, 1.08, 16)
    yield (
        place(cloud("#ffffff", "#b8d0e8"), [(190, 74, 1.1), (400, 130, 0.95)])
        + place(gull("#24487c"), [(50, 200, 0.8), (86, 220, 0.55)])
        + at(72, 336, bird("#2f7fb0"), 1, -6, flip=True)
    )
    yield dots([(80, 450), (104, 472), (140, 466), (92, 494)], "#6a4830", 4) + mist(
        140, 650, 150, 40, "#3c3850", 0.5
    )
    yield at(112, 646, person("cheer", "#24487c", SKINS[2], hat="cap", trim=RED), 1)

    def duck(down: str) -> str:
        return (
            line("M-2 0v-6M3 0v-6", "#e8702c", 1.6)
            + path(
                "M-14-18Q-4-13 2-16A7 7 0 1 1 11-17Q12-4-1-4Q-12-5-14-18Z",
                linear(down, darker(down, 0.15)),
            )
            + line("M-6-12q5 6 11 0", darker(down), 0.8)
            + path("M13-25l7 3-7 2Z", "#e8702c")
            + circle(9, -24, 1.2, INK)
        )

    yield place(
        duck("#ffc010"), [(44, 696, 1, -8), (100, 694), (138, 696, 1, 8), (178, 692), (218, 694)]
    ) + at(276, 696, duck("#ffffff"), 2.1)
    yield grass(3, (290, 680, 130, 46), "#1c4c38", 26, 22) + place(
        flower(), scatter(2, 9, (320, 650, 100, 66), (0.35, 0.7))
    )
