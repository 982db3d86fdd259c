"""Open country."""

from art.kit import (
    CREAM,
    FULL,
    GOLD,
    INK,
    RED,
    Layers,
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
    mist,
    oval,
    path,
    place,
    rect,
    scatter,
    solid,
    spiral,
    stamp,
)
from art.motifs.anatomy import fur
from art.motifs.creatures import bird, gull, swallow
from art.motifs.land import flower, hill, house, tree
from art.motifs.people import SKINS, person
from art.motifs.sky import cloud


@card
def scarecrow_conductor() -> Layers:
    """In a wheat field under a rolling storm, a pumpkin-headed scarecrow in a patched tailcoat
    flings up his arms and conducts with a baton that draws down the lightning. Crows sit on five
    wires behind him like notes of music, and more wheel overhead. Wild and triumphant.
    """
    yield backdrop("#141c2c", "#34485c", (0.7, "#c8c890"))
    for x, y, r in ((80, 90, 110), (330, 190, 90)):
        yield line(curve(spiral(x, y, r, 8, 2.4, 60)), "#7a94a4", 13, 0.16)
    yield place(cloud("#4a5c70", "#1c2838"), [(360, 60, 1.5), (40, 40, 1.2)]) + glow(
        340, 120, 170, "#e8f0ff", 0.55
    )
    yield path(
        "M300-4L330 50 306 58 352 112 334 118 364 178 356 108 372 102 340 44 358 36 340-4Z",
        "#fffbd0",
    ) + line("M322 56l-50 30 6 24-30 20M362 104l36 20-4 30", "#fffbd0", 1.6)
    yield line(
        "".join(f"M-10 {400 + i * 17}Q210 {450 + i * 17} 430 {380 + i * 17}" for i in range(5)),
        "#141420",
        1.3,
    )
    yield place(
        bird("#141420", "#2c2c44"),
        [
            (26, 442, 1.2),
            (66, 414, 1.2),
            (106, 470, 1.2),
            (312, 444, -1.2),
            (354, 400, -1.2),
            (394, 442, -1.2),
        ],
    )
    yield hill("-10,540 200,524 430,540", "#f3c040", "#8a4c18") + fur(
        3, (0, 540, 420, 120), "#8a4c18", 140, (8, -18)
    )
    yield rect(203, 480, 14, 230, "#4a2c20")
    straw = line("M0 0l-14-22M0 0l-5-28M0 0l5-28M0 0l14-22M0 0l-20-10M0 0l20-12", GOLD, 3)
    yield line("M340 236L364 176", CREAM, 3) + place(
        straw,
        [
            (76, 270, 1.1, -50),
            (332, 246, 1.1, 36),
            (190, 540, 1.3, 190),
            (232, 540, 1.3, 160),
            (208, 310, 1.3, 180),
        ],
    )
    coat = blob(
        "180,300! 130,306 84,262! 62,290! 116,346 168,362! 172,440 140,510 84,560! 126,552! "
        "120,584! 180,540 208,480! 226,540! 250,520! 262,548! 252,440 250,356! 306,324 "
        "348,256! 320,236! 286,284 236,298!"
    )
    shirt = (
        path("M186 296H232L210 440Z", CREAM)
        + line("M186 298l-6 50 28 96 32-98-8-48", "#581428", 3)
        + at(
            176,
            470,
            rect(-14, -12, 28, 26, "#3f8c90") + line("M-14-12h28v26h-28Z", CREAM, 1.2, 1, "2 4"),
            1,
            14,
        )
        + at(290, 306, rect(-10, -10, 20, 20, GOLD), 1, -30)
    )
    yield (
        solid(coat, "#a82c3c", shirt, (7, -6), "#fff0d0")
        + path("M210 322l-20-10v22l20-10 20 10v-22Z", INK)
        + dots([(210, 352), (210, 378)], INK, 5)
    )
    pumpkin = solid(
        blob("0,-40 30,-46 56,-14 48,30 20,46 0,42 -20,46 -48,30 -56,-14 -30,-46"),
        "#f08428",
        line(oval(0, 0, 16, 46) + oval(0, 0, 38, 46), "#a8481c", 1.6, 0.6),
        (6, -5),
    )
    carved = path(
        "M-34-6Q-22-28-10-6Q-22-14-34-6ZM34-6Q22-28 10-6Q22-14 34-6ZM0-4l6 10H-6ZM-34 12L-18 "
        "18-12 13-4 20H4L12 13 18 18 34 12Q24 38 0 38T-34 12Z",
        "#4a1418",
    )
    yield at(204, 258, pumpkin + carved, 1, -10) + at(
        170,
        190,
        path("M-26 0L-32-56 30-62 26 0Z", "#1c1828")
        + rect(-27, -16, 54, 10, "#3f8c90")
        + ellipse(0, 0, 48, 8, "#1c1828")
        + line("M30-62L26-4 46-2", "#a8b8c8", 1.4),
        1,
        -28,
    )
    yield place(
        swallow("#0c0c18"), [(50, 200, 0.9, -40), (220, 80, 0.8, -10), (262, 160, 0.6, -30)]
    )
    ear = line("M0 0Q2-50 12-84", "#c88828", 2) + place(
        ellipse(0, -6, 3.6, 8, "#ffdc70"),
        [(8 + i * 2, -70 - i * 9, 1, 14 + side) for i in range(5) for side in (-34, 34)],
    )
    yield place(
        ear,
        [(x, y, s, t + 10) for x, y, s, t in scatter(5, 34, (-30, 710, 450, 60), (0.9, 1.3), 12)],
    )


@card
def giant_steps() -> Layers:
    """A giant so tall that only the legs fit in the picture, in striped stockings and red boots,
    stops mid-stride over patchwork fields. One huge boot hangs in the air while a tiny child holds
    up a hand so that a line of ducklings can cross the lane. Clouds drift at the giant's knees.
    Comic and courteous.
    """
    yield backdrop("#78c0d8", "#d8f0e8", "#fbf6d0") + at(60, 330, cloud(), 0.6)
    yield hill("-10,500 120,476 280,496 430,470", "#a0c8a0") + hill(
        "-10,540 200,516 430,530", "#a8c860", "#4f8c40"
    )
    yield (
        path("M-10 540L110 522 70 580-10 600ZM250 600L430 570V640L300 660Z", "#f0d060")
        + path("M110 522L200 516 190 560 70 580Z", "#78ac50")
        + path("M-10 540L110 522 70 580-10 600Z", hatch("#b88828", 0.5, 7, 60))
    )
    yield (
        path("M196 516C150 570 40 600 20 730H250C170 640 190 570 204 516Z", "#f0e0b8")
        + place(house(), [(40, 522, 0.5), (76, 516, 0.4)])
        + place(tree(), [(12, 530, 0.45), (116, 520, 0.35)])
    )
    stripes = path(FULL, hatch("#24487c", 1, 56, 84, 28))
    outline = blob(
        "-52,-190! 0,-182 52,-190! 50,-110 60,-50 56,0! -60,0 -150,0! -160,-36 -126,-66 "
        "-76,-76 -50,-110"
    )
    laces = (
        line("M-50-168l26 12-26 12 26 12-28 12 22 18-34 2 18 20-36-6", CREAM, 3)
        + line("M-116-70Q-96-40-100 0M56-70Q10-60 6 0", "#701c28", 2, 1, "5 5")
        + mist(-126, -44, 26, 12, CREAM, 0.6)
    )
    boot = stamp(
        solid(outline, "#cc3c34", laces, (-9, -6))
        + path("M-156-4H58V22H4V10H-20Q-90 22-150 14Z", "#3c2428")
        + line("M-50-170q-40-30-40-4t40 4q-30 10-30 44", CREAM, 3)
    )
    yield (
        mist(330, 590, 130, 20, "#1c4030", 0.7)
        + solid(
            blob("316,420! 308,300 296,180 300,-20! 420,-20! 416,170 412,280 398,420!"),
            CREAM,
            stripes,
            (-12, 0),
        )
        + at(358, 570, boot, 0.86)
    )
    yield solid(
        blob("166,250! 150,190 96,110 110,50 200,-20! 310,-20! 250,50 208,100 250,170 270,262!"),
        CREAM,
        stripes,
        (-12, 0),
    ) + at(186, 424, boot, 1.04, 10)
    yield place(
        cloud("#ffffff", "#b8d0e8"), [(20, 120, 0.9), (410, 150, 0.8), (330, 30, 1.3)]
    ) + place(gull("#24487c"), [(40, 200, 0.8), (76, 220, 0.55)])
    yield dots([(80, 440), (104, 462), (140, 456), (92, 480)], "#6a4830", 4) + mist(
        130, 650, 130, 34, "#3c4830", 0.45
    )
    yield at(96, 650, person("reach", "#24487c", SKINS[2], hat="cap", trim=RED), 0.95)
    duck = (
        line("M-2 0v-6M3 0v-6", "#e8702c", 1.6)
        + path("M-14-18Q-4-13 2-16A7 7 0 1 1 11-17Q12-4-1-4Q-12-5-14-18Z", "#ffc820")
        + path("M13-25l7 3-7 2Z", "#e8702c")
        + circle(9, -24, 1.2, INK)
    )
    yield place(
        duck, [(60, 698), (100, 696), (140, 694), (180, 692), (222, 690), (276, 690, 1.8)]
    ) + place(flower(), scatter(2, 9, (310, 660, 110, 56), (0.35, 0.7)))
