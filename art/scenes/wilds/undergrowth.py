"""Parties down among the roots."""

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
    dots,
    ellipse,
    glow,
    hatch,
    line,
    mist,
    num,
    oval,
    path,
    place,
    polar,
    radial,
    rect,
    scatter,
    solid,
    stamp,
)
from art.motifs.anatomy import limb, tufted
from art.motifs.creatures import snail
from art.motifs.land import grass, hill, leaf
from art.motifs.sky import crescent, stars
from art.motifs.things import balloon, door
from art.motifs.woodland import mouse, taper_candle, toadstool


@card
def toadstool_carousel() -> Layers:
    """Seen from down in the grass on a purple night, a giant red toadstool spins as a fairground
    ride. Mice fly out on swings beneath its glowing gills and rim of lights. More mice queue at a
    door in the stalk, one with a balloon, and a snail arrives late. Giddy and festive.
    """
    yield (
        backdrop("#150a2c", "#4a1c62", "#8a3a78")
        + stars(4, (0, 0, 420, 260), 60)
        + at(56, 56, crescent(), 0.5)
    )
    yield grass(2, (-10, 690, 440, 30), "#3a1650", 16, 260) + glow(214, 380, 300, "#ffb060", 0.75)
    yield hill("-10,660 210,626 430,664", "#7a4a58", "#1c0d2c") + mist(210, 660, 170, 36, GOLD, 0.5)
    gills = line(
        "".join(
            f"M0 6L{num(x)} {num(y / 3.6)}"
            for x, y in (polar(0, 0, 190, a) for a in range(0, 360, 8))
        ),
        "#c8743c",
        1.4,
        0.7,
    )
    cap = "M-192 0C-180-110-70-170 0-170S180-110 192 0Q0-70-192 0Z"
    spots = path(
        oval(-96, -92, 26, 17)
        + oval(-10, -132, 28, 14)
        + oval(84, -98, 24, 17)
        + oval(-8, -74, 22, 15)
        + oval(146, -50, 14, 12)
        + oval(-152, -44, 13, 11),
        CREAM,
    )
    top = (
        solid(cap, "#e03c38", spots, (-8, -8))
        + ellipse(0, 0, 192, 52, radial("#fff4c0", "#f3a04c"))
        + gills
        + line(oval(0, 0, 192, 52), "#a02430", 5)
    )
    top += place(
        glow(0, 0, 15, GOLD, 1) + circle(0, 0, 4, "#fffbea"),
        [(x, y / 3.7) for x, y in (polar(0, 0, 192, a) for a in range(0, 360, 15))],
    )
    yield at(
        210, 240, top + line("M0-170v-34", CREAM, 2) + path("M0-204l38 8-38 12Z", "#43c1ac"), 1, -9
    )
    stripes = path(FULL, hatch("#e5809c", 0.6, 44, 58, 13))
    yield solid(
        blob("190,244! 192,400 174,560 160,640 214,662 268,640 254,540 234,400 230,240! 210,232"),
        "#fbe8c4",
        stripes,
        (-10, 0),
    )
    yield solid(
        "M190 300Q210 308 232 298L254 346Q240 340 232 354Q220 344 210 358Q198 344 188 354Q182"
        " 342 170 348Z",
        CREAM,
        light=(-3, -3),
    )
    yield glow(214, 630, 60, GOLD) + at(214, 660, door("#2f9f94"), 1.1)
    for x, y, length, turn, coat, seat in (
        (76, 296, 130, 14, "#fff4e6", "#43c1ac"),
        (140, 300, 230, 13, "#d8a878", RED),
        (338, 256, 130, -17, "#e4d0d0", GOLD),
        (284, 280, 232, -13, "#fff4e6", "#43c1ac"),
    ):
        rider = (
            line(f"M-20 {length}L0 0 20 {length}", CREAM, 1)
            + at(0, length, mouse(coat), 1.6)
            + rect(-24, length, 48, 7, seat, r=3)
        )
        yield at(x, y, rider, turn=turn)
    yield at(106, 656, balloon("#43c1ac"), 0.8, -22) + place(
        mouse(), [(146, 672, 1), (98, 670, 0.9), (54, 680, 1.05)]
    )
    yield at(336, 684, snail(), 1.4, flip=True) + grass(5, (-10, 722, 440, 14), "#12081f", 30, 34)


@card
def hedgehog_birthday() -> Layers:
    """In a dark hollow under brambles, a hedgehog in a blue party hat wears a forest of lit
    birthday candles in place of its longest spines. Bunting hangs overhead and three cups are laid
    on toadstool tables, but only a snail has come, with a present. Warm and a little lonely.
    """
    yield backdrop("#1c0f14", "#3c2018", "#20100e") + glow(190, 380, 330, "#e08a30", 0.75)
    for seed, spine, colour in (
        (1, "-10,470 30,240 170,110 430,130", "#4a2818"),
        (2, "430,440 390,220 280,70 100,-10", "#2c1614"),
        (3, "-10,150 130,40 300,30 430,-10", "#170c10"),
    ):
        thorns = [(x, y, 1, a + i % 2 * 180) for i, (x, y, a) in enumerate(along(spine, 14))]
        yield limb(spine, colour, 16, 10, 5) + place(path("M-7-2Q2-8 4-20L8-2Z", colour), thorns)
        yield place(
            leaf(colour),
            [
                (x, y, 1.3, a + 30 + i % 2 * 130 + seed * 9)
                for i, (x, y, a) in enumerate(along(spine, 9))
            ],
        )
    berry = dots(
        [(0, 0), (-7, 7), (7, 7), (-7, 16), (7, 16), (0, 10), (0, 23)], "#7a2c68", 11
    ) + dots([(-7, 9), (1, 12), (1, 25), (8, 18), (8, 8)], "#f0b0a0", 2.4)
    yield place(berry, [(70, 96, 1.1), (98, 76, 0.9), (350, 150, 1.1, -20), (250, 46)])
    string = "20,200 200,236 410,190"
    yield line(curve(string), "#d6ba8a", 1.2)
    for i, (x, y, a) in enumerate(along(string, 11)[1:-1]):
        yield at(x, y, path("M-14 0H14L0 32Z", ("#e8604c", "#4fb0b0", GOLD)[i % 3]), turn=a)
    yield hill("-10,560 210,540 430,560", "#8a5428", "#1c0f14") + mist(
        190, 590, 200, 24, "#1c0f14", 0.9
    )
    yield path(oval(110, 586, 24, 9) + oval(244, 588, 26, 9), "#d8987c")
    waxes = ("#f08aa0", "#6cc8c8", CREAM, "#f3c55e")
    for i, angle in enumerate(range(-158, -44, 11)):
        yield at(
            *polar(170, 540, 128 + i % 2 * 12, angle),
            stamp(taper_candle(waxes[i % 4])),
            1.9 + i % 2 * 0.4,
            (angle + 90) * 0.42,
        )
    back = tufted("290,500 270,560 170,578 60,566 34,500 90,412 190,388 270,430 290,500", 52, 15)
    quills = path(
        "".join(
            f"M{x} {y}l{round(-22 * s)} {round(-18 * s)} {round(27 * s)} {round(13 * s)}Z"
            for x, y, s, _ in scatter(2, 120, (40, 400, 260, 180), (0.7, 1.3))
        ),
        "#e8b870",
        0.75,
    )
    yield solid(back, "#4a2c22", quills, (0, -10), GOLD)
    for i, (x, y, _, _) in enumerate(scatter(6, 8, (80, 440, 140, 80))):
        yield at(x, y, stamp(taper_candle(waxes[i % 4])), 1.7, (x - 170) / 6)
    yield solid(
        blob("240,470 284,454 322,484 382,494! 366,526 310,566 250,574 222,526"),
        "#f0cfa0",
        glow(292, 532, 26, RED, 0.5),
        (0, -7),
    )
    yield (
        circle(244, 480, 16, "#f0cfa0")
        + circle(245, 481, 9, "#d8907c")
        + circle(380, 498, 11, INK)
        + circle(377, 493, 3, CREAM)
    )
    yield (
        circle(306, 504, 8, INK)
        + circle(304, 501, 2.6, CREAM)
        + line("M292 491q10-1 18-9M322 540q14-8 30-8", "#5a3022", 2)
    )
    yield at(
        286,
        464,
        solid(
            "M-26 0L0-78 26 0Q0 10-26 0Z",
            "#2f98b8",
            path("M-30-80H30V10H-30Z", hatch(CREAM, 0.9, 20, 60, 6)),
            (-4, 0),
        )
        + circle(0, -80, 8, RED),
        1,
        16,
    )
    cup = path("M-6-40h12q0 8-6 8t-6-8Z", CREAM) + line("M6-39q5 1-1 5", CREAM, 1)
    yield place(toadstool() + cup, [(46, 686, 1.9), (130, 704, 2), (214, 690, 1.7)])
    yield at(
        340,
        680,
        snail() + rect(-13, -42, 19, 17, "#4fb0b0") + line("M-3-25v-17l-6-6v6h12v-6l-6 6", RED, 2),
        1.9,
        flip=True,
    )
