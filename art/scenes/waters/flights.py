"""Sea creatures that have taken to the air."""

import math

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
    curve,
    dots,
    ellipse,
    glow,
    hatch,
    lighter,
    line,
    linear,
    mirror,
    mist,
    path,
    place,
    scatter,
    solid,
    taper,
)
from art.motifs.creatures import fish
from art.motifs.land import grass, hill, house, leaf, tree
from art.motifs.people import SKINS, person
from art.motifs.sky import cloud, cloud_bank, stars


@card
def jellyfish_balloon() -> Layers:
    """A glowing pink jellyfish rises like a hot-air balloon through a mint and peach dawn. Two
    travellers ride in a wicker basket tied among its ribbons, one pointing ahead, with an anchor
    dangling below. Smaller jellyfish drift over misty peaks. Weightless and adventurous.
    """
    yield backdrop("#2f7f90", "#8fd0c0", "#fde8c0", "#f9b898") + stars(4, (0, 0, 420, 120), 24)
    yield (
        path(
            "M-10 640L50 560 110 626 170 590 250 660 350 540 430 620V730H-10Z",
            linear("#a07ca8", "#f9c8b0"),
        )
        + path("M350 540L336 600 366 640 430 620ZM50 560L44 610 110 626Z", "#6a5890", 0.35)
        + cloud_bank(3, 676, "#fff1dc", "#e8a8b0", 36)
    )
    bell = "M-150 0C-170-200 170-200 150 0" + "q-18 30-37.5 6q-19 24-37.5-6" * 4 + "Z"
    ribs = line(
        "".join(f"M0-150Q{k * 50} -120 {k * 42} 14" for k in range(-3, 4)), "#fff0f0", 2, 0.55
    )
    jelly = "".join(
        line(
            curve(
                [
                    (x + 12 * math.sin(i * 1.7 + x) - i * i * 0.8, i * (44 + x % 13))
                    for i in range(7)
                ]
            ),
            "#fff4ec",
            1.8,
            0.8,
        )
        for x in range(-136, 140, 34)
    )
    for ribbon, colour in (
        ("-50,0 -76,70 -56,130 -104,200 -90,270 -130,350", "#e0508c"),
        ("56,0 80,70 58,140 88,210 60,280 74,350", "#e0508c"),
        ("-16,0 -30,50 -8,100 -30,150 -18,200", "#f790a8"),
        ("20,0 34,50 14,100 32,140 20,180", "#b8448c"),
    ):
        jelly += path(
            taper(ribbon, 30, 12, 26, 8, 18, 5, 10, 1), linear(colour, lighter(colour, 0.3))
        )
    jelly += ellipse(0, 2, 146, 26, "#8c2c74") + solid(
        bell,
        "#f56c98",
        glow(0, -40, 150, "#fff0b0", 1)
        + ribs
        + dots([(k * 21, -16 - abs(k) * 1.5) for k in range(-6, 7)], CREAM, 7)
        + line("M-112-76Q-90-124-40-134", "#ffffff", 7, 0.6),
        (-8, -5),
        shade=0.18,
    )
    yield place(jelly, [(366, 430, 0.24, 8), (48, 330, 0.17, 6), (380, 50, 0.13, 4)]) + place(
        jelly, [(214, 206, 1, 5)]
    )
    yield (
        line("M110 216L146 510M306 234L230 510M190 226L172 510M240 228L206 510", "#6a3c48", 1.2)
        + at(168, 532, person("stand", "#2f7f90", SKINS[3], hat="top", trim=INK), 0.72)
        + at(206, 532, person("point", GOLD, scarf=True, trim=RED), 0.66)
    )
    yield (
        solid(
            "M142 508H234L226 560Q188 568 150 560Z",
            "#b9783c",
            path(FULL, hatch("#5c3018", 0.5, 7, 45)) + path(FULL, hatch("#5c3018", 0.5, 7, -45)),
        )
        + line("M141 508H235", "#7a4428", 7)
        + line("M190 564Q194 590 182 610", "#6a3c48", 1.2)
        + at(182, 610, line("M0 0V34M-8 8H8M-15 22Q0 46 15 22", "#40355f", 3.4), turn=14)
    )


@card
def manta_kite() -> Layers:
    """A girl runs through a golden wheat field flying a giant manta ray as her kite. It fills the
    sky with indigo wings spotted like stars, red bows tied along its tail, and a shoal of silver
    fish streams after it. A far-off farmhouse sits on the horizon. Joyful and free.
    """
    yield backdrop("#9fd0d8", "#e8f0d8", "#fff0c0") + place(
        cloud("#ffffff", "#d8e4d8"), [(350, 540, 1.5), (50, 540, 1), (60, 70, 0.8)]
    )
    wing = (
        "0,-92! 22,-92! 24,-122 36,-128 44,-92! 100,-66 170,-36 232,40! 170,24 100,50 44,100! "
        "26,132 0,116!"
    )
    other = " ".join("-" + word for word in wing.split()[-2:0:-1])
    marks = mirror(
        path(blob("20,-64! 70,-60 130,-30! 70,-22"), "#dfeaf4", 0.85)
        + dots(scatter(2, 26, (14, -20, 150, 70)), "#dfeaf4", 3)
        + dots(scatter(3, 7, (14, -10, 90, 80)), GOLD, 5)
    ) + mist(0, 0, 40, 120, "#6f86d0", 0.7)
    tail = "176,310 140,390 80,420 56,470 90,510"
    yield (
        line("M220 220Q330 470 286 572", "#5c4030", 1.3)
        + path(taper(tail, 10, 3, 1), "#273469")
        + place(
            path("M0 0L-8-15H8ZM0 0L-8 15H8Z", RED),
            [(x, y, 1, a) for x, y, a in along(tail, 6)[1:]],
        )
    )
    yield at(
        216,
        206,
        solid(blob(wing + " " + other), "#2c3a84", marks, (4, -8), "#a8c8f0")
        + dots([(-42, -84), (42, -84)], CREAM, 9)
        + dots([(-42, -85), (42, -85)], INK, 5),
        0.92,
        22,
    )
    yield place(
        fish("#7fa4bc"),
        [
            (x, y - x * 0.5, s, t - 52)
            for x, y, s, t in scatter(2, 15, (10, 290, 110, 110), (0.35, 0.62), 10)
        ],
    )
    yield (
        hill("-10,548 200,560 430,536", "#e0b050")
        + at(344, 552, house(), 0.5)
        + at(378, 550, tree("#7a8840"), 0.4)
        + hill("-10,610 160,580 430,596", "#f3c55e", "#b8742a")
        + grass(3, (0, 600, 420, 50), "#d09a3c", 60)
    )
    yield at(260, 664, person("reach", RED, SKINS[1], dress=True, scarf=True, trim=CREAM), 1.05, -2)
    ear = line("M0 0Q0-40 8-76", "#a8681f", 1.6) + place(
        leaf("#ffe08a"),
        [(3 + i * 1.2, -48 - i * 7, 0.3, 12 + side) for i in range(5) for side in (-30, 30)],
    )
    yield hill("-10,680 200,656 430,668", "#cf8c2e", "#7d4a1f") + place(
        ear, scatter(5, 70, (-10, 700, 430, 50), (0.6, 1), 14)
    )
