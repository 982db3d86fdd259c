"""Hedges and seed heads."""

from art.kit import (
    CREAM,
    FULL,
    GOLD,
    INK,
    RED,
    Dice,
    Layers,
    Point,
    at,
    backdrop,
    blob,
    card,
    circle,
    curve,
    dots,
    faint,
    glow,
    line,
    linear,
    mask,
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
from art.motifs.anatomy import eye, limb
from art.motifs.creatures import swallow
from art.motifs.land import grass, hill, house, pine
from art.motifs.people import SKINS, person
from art.motifs.sky import sparkle
from art.motifs.things import key, ladder


@card
def red_thread_maze() -> Layers:
    """From high above, at lilac dusk, a hedge maze in a snowy park has the shape of a human head
    in profile, with a blue pond for its eye. A red thread winds from a small figure at the neck to
    the middle of the mind, where a golden key glows. Black birds fly over. Puzzled and searching.
    """
    yield path(FULL, linear("#ffd8c0", "#d8c8e8", "#7880c0", to=(0.6, 1))) + path(
        FULL, stipple("#ffffff", 0.5, 1.6, 60)
    )
    yield "".join(
        line(curve(f"-10,{y} 140,{y - 30} 300,{y + 10} 430,{y - 20}"), "#ffffff", 14, 0.14)
        for y in (60, 470, 560, 650, 700)
    )
    head = blob(
        "110,630! 124,520 100,440 44,360 30,230 90,110 210,68 320,110 360,200 362,262 356,286"
        " 376,330 400,376 388,390 364,396! 374,426 356,440! 368,456 352,476 354,516 326,540 "
        "272,540 266,580 284,630!"
    )
    rows = (
        (4, 6),
        (2, 8),
        (1, 8),
        (1, 9),
        (0, 9),
        (0, 9),
        (0, 7),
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

    def centre(cell: tuple[int, int]) -> Point:
        return 52 + cell[0] * 32, 94 + cell[1] * 32

    roll, trail, seen = Dice(11), [(5, 16)], {(5, 16)}
    lanes, thread = "M212 606V660", trail[:]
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
        lanes += poly([centre((x, y)), centre(step)], close=False)
        seen.add(step)
        trail.append(step)
        if step == (4, 5):
            thread = trail[:]
    walls = (
        line(head, "#ffffff", 14)
        + path(head, "#ffffff")
        + line(lanes, "#000000", 19)
        + circle(180, 250, 48, "#000000")
    )
    yield (
        at(14, 22, path(head, "#48488c", 0.4))
        + path(head, "#b8b4e0")
        + glow(180, 254, 240, "#ffe8a0", 1)
        + circle(180, 254, 54, "#fff4c8")
    )
    yield at(1, 6, mask(walls, path(FULL, "#102c34"))) + mask(
        walls,
        path(FULL, radial("#b8c850", "#3f8850", "#1c5050", centre=(0.43, 0.35), r=0.6))
        + path(FULL, stipple("#d8f0b0", 0.4, 2.4, 30)),
    )
    yield at(
        0,
        3,
        line(
            curve([(152, 674), (190, 684), (212, 650), *map(centre, thread[:-1]), (166, 226)]),
            "#e01c30",
            3.6,
        ),
    )
    yield (
        glow(180, 254, 70, "#ffffff", 0.8)
        + at(164, 224, key("#c87810"), 1.35, -30)
        + place(sparkle("#e8a020"), [(206, 236, 0.8), (156, 270, 0.6)])
    )
    yield at(320, 288, eye("#2c78b8", "#c8ecf8"), 1.5, flip=True)
    yield (
        mist(150, 708, 50, 6, "#38387c")
        + at(134, 708, person("hold", RED, hat="point", trim=RED), 0.62)
        + dots([(104, 710), (90, 704), (74, 710), (58, 704), (42, 710), (26, 704)], "#5860a0", 5)
    )
    fir = (
        path("M-14-4L60 30 20-14Z", "#38387c", 0.3)
        + pine("#245058")
        + path("M0-100L-12-73 0-78 8-76Z", "#ffffff")
    )
    yield place(
        fir,
        [
            (14, 480, 0.7),
            (46, 550, 0.9),
            (16, 620, 0.8),
            (66, 630, 0.6),
            (396, 600, 0.7),
            (350, 660, 0.85),
            (316, 706, 0.6),
            (396, 716, 0.8),
        ],
    ) + place(swallow(), [(46, 66, 0.9, -20), (104, 30, 0.5, -10), (376, 70, 0.7, -30)])


@card
def dandelion_travellers() -> Layers:
    """A huge white dandelion clock glows against a teal and apricot twilight. The wind is carrying
    its seeds away, and tiny travellers hang from them, some with suitcases. One person stays
    behind on a leaf, waving, and a ladder leans on the stalk. A bittersweet farewell.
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
