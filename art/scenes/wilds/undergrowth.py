"""Parties down among the roots."""

from art.kit import (
    CREAM,
    FULL,
    GOLD,
    RED,
    Layers,
    at,
    backdrop,
    blob,
    card,
    circle,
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
    solid,
)
from art.motifs.creatures import snail
from art.motifs.land import grass, hill
from art.motifs.sky import crescent, stars
from art.motifs.things import balloon, door
from art.motifs.woodland import mouse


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
