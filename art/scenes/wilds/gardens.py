"""Hedges and seed heads."""

from art.kit import (
    CREAM,
    FULL,
    GOLD,
    INK,
    RED,
    Dice,
    Layers,
    at,
    backdrop,
    blob,
    card,
    circle,
    clip,
    curve,
    dots,
    faint,
    glow,
    line,
    linear,
    mist,
    num,
    path,
    place,
    polar,
    poly,
    radial,
    rect,
    scatter,
    stamp,
    stipple,
)
from art.motifs.anatomy import limb
from art.motifs.creatures import swallow
from art.motifs.land import grass, hill, house, pine
from art.motifs.people import SKINS, person
from art.motifs.things import key, ladder


@card
def red_thread_maze() -> Layers:
    """From high above, a dark hedge maze fills a snowy garden in the shape of a human head in
    profile. A red thread winds through it from the neck, where a small figure holds the end, to
    the middle of the mind, where a golden key glows. Black birds fly over. Puzzled and searching.
    """
    yield backdrop("#dce6f0", "#f8f4ec", "#c8d4e8") + path(FULL, stipple("#8aa0c8", 0.3, 1.6, 60))
    head = blob(
        "110,640! 124,520 100,440 44,360 30,230 90,110 210,68 320,110 360,200 362,262 356,286"
        " 376,330 400,376 388,390 364,396! 374,426 356,440! 368,456 352,476 354,516 326,540 "
        "272,540 266,580 284,640!"
    )
    size, left, top = 32, 36, 78
    rows = (
        (4, 6),
        (2, 8),
        (1, 8),
        (1, 9),
        (0, 9),
        (0, 9),
        (0, 9),
        (0, 9),
        (1, 9),
        (1, 9),
        (2, 9),
        (3, 9),
        (3, 9),
        (3, 8),
        (3, 6),
        (3, 6),
        (3, 6),
    )
    cells = {(x, y) for y, (first, last) in enumerate(rows) for x in range(first, last + 1)}
    roll, trail, seen = Dice(11), [(5, 16)], {(5, 16)}
    lanes, thread = "", trail[:]
    while trail:
        x, y = trail[-1]
        ahead = [
            cell
            for cell in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
            if cell in cells - seen
        ]
        if not ahead:
            trail.pop()
            continue
        step = ahead[int(roll(0, len(ahead)))]
        lanes += poly(
            [(left + 16 + i * size, top + 16 + j * size) for i, j in ((x, y), step)], close=False
        )
        seen.add(step)
        trail.append(step)
        if step == (4, 5):
            thread = trail[:]
    lanes += "M212 606V650"
    leaves = path(FULL, stipple("#8cc878", 0.6, 3, 30))
    yield (
        at(10, 12, path(head, "#6a80b8", 0.4))
        + line(head, "#1c4838", 14)
        + path(head, linear("#2f7048", "#143c38"))
        + clip(head, leaves)
    )
    yield line(lanes, "#8a9cc8", 16) + at(1.5, 2, line(lanes, "#f8f6f0", 12))
    yield line(
        curve(
            [
                (150, 676),
                (196, 680),
                (213, 650),
                *((left + 17 + x * size, top + 18 + y * size) for x, y in thread),
            ]
        ),
        "#e02838",
        3.4,
    )
    yield (
        circle(182, 254, 50, "#1c4838")
        + circle(182, 254, 43, radial("#fffbe0", "#f8c860"))
        + glow(182, 254, 110, GOLD, 0.6)
        + at(166, 226, key("#a85810"), 1.3, -30)
    )
    yield (
        mist(136, 706, 40, 6, "#6a80b8")
        + at(128, 706, person("hold", RED, hat="point", trim=RED), 0.6)
        + line("M144 671l6 5", "#e02838", 3)
        + dots([(100, 708), (86, 702), (70, 708), (54, 702), (38, 708), (22, 702)], "#8aa0c8", 5)
    )
    yield place(
        pine("#2f6050"),
        [(40, 560, 0.8), (66, 610, 0.6), (366, 660, 0.8), (334, 700, 0.6), (396, 706, 0.6)],
    ) + place(swallow(), [(50, 60, 0.8, -20), (104, 30, 0.5, -10), (376, 70, 0.6, -30)])


@card
def dandelion_travellers() -> Layers:
    """A huge white dandelion clock glows against a teal and apricot twilight. The wind is carrying
    its seeds away, and from each hangs a tiny traveller, some with suitcases. One person stays
    behind on a leaf, waving, beside a ladder up the stalk. A bittersweet farewell.
    """
    yield backdrop("#0c3448", "#1c7480", (0.72, "#78b098"), "#f8c080") + glow(
        130, 420, 230, "#d8f8e0", 0.4
    )
    yield (
        faint(0.15, dots(scatter(2, 12), CREAM, 34))
        + hill("-10,690 200,700 430,664", "#3c7068")
        + place(house("#5c8878", "#2c5058"), [(340, 684, 0.4), (376, 676, 0.34)])
    )
    yield limb("130,420 118,560 150,730", "#1c4c44", 9, 11, 15)
    tuft = line(
        "".join(
            f"M0 0L{num(x)} {num(y)}" for x, y in (polar(0, 0, 22, a) for a in range(-170, 0, 16))
        ),
        "#ffffff",
        0.8,
    ) + mist(0, -8, 25, 16, "#ffffff", 0.35)
    seed = line("M0-14V-100", CREAM, 0.7, 0.7) + at(0, -100, stamp(tuft))
    for scale, step in ((1.06, 11), (0.8, 16), (0.52, 26)):
        yield place(seed, [(130, 420, scale + a % 3 / 40, a) for a in range(78, 376, step)])
    yield circle(130, 420, 19, radial("#f0d898", "#8a6838")) + dots(
        scatter(2, 16, (118, 408, 24, 24)), "#5a3c20", 2.4
    )
    case = rect(-22, -46, 22, 16, "#8a4828", r=2) + line("M-15-46v-4h8v4", INK, 1.4)
    for x, y, scale, coat, skin, bag in (
        (300, 330, 1, RED, 0, case),
        (196, 190, 0.8, GOLD, 2, ""),
        (346, 150, 0.62, "#f08ab0", 1, case),
        (250, 84, 0.42, CREAM, 3, ""),
        (360, 500, 0.6, GOLD, 3, case),
        (100, 110, 0.4, RED, 1, ""),
    ):
        rider = person("reach", coat, SKINS[skin], dress=not bag, scarf=bool(bag), trim=CREAM) + at(
            4, 14, bag
        )
        yield at(
            x,
            y,
            line("M0 4V-52", CREAM, 1.6) + at(0, -52, stamp(tuft), 2.3) + at(-24, 84, rider, 0.92),
            scale,
            14,
        )
    yield place(
        line("M0 0v30", CREAM, 1) + stamp(tuft),
        [
            (236, 290, 0.7, 40),
            (390, 50, 0.5, 30),
            (320, 36, 0.35, 20),
            (396, 260, 0.55, 30),
            (170, 44, 0.4, 20),
        ],
    )
    blade = "M0 0L30-34 40-22 70-52 80-34 116-56 120-38 170-40 130-10 122-20 90 4 80-8 48 12 40 2Z"
    yield at(
        146,
        700,
        path(blade, linear("#3f8c60", "#143c3c")) + line("M0 0Q80-36 166-39", "#8cc890", 1.4),
    ) + at(140, 716, path(blade, "#143c3c"), 1, 14, flip=True)
    yield (
        ladder((84, 720), (112, 546), "#e8d0a0", 14)
        + at(256, 664, person("point", "#6a3878", hair="#e8e8f0", dress=True), 0.72, -8)
        + grass(3, (0, 724, 420, 8), "#0c2c34", 30, 26)
    )
