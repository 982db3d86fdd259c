"""Houses that leave, and houses that cannot."""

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
    dots,
    ellipse,
    hatch,
    line,
    linear,
    mist,
    num,
    oval,
    path,
    place,
    radial,
    rect,
    scatter,
    solid,
    taper,
)
from art.motifs.creatures import cat, gull
from art.motifs.land import flower, house, leaf, tree
from art.motifs.people import SKINS, person
from art.motifs.sky import cloud, sun, wisp
from art.motifs.streets import skyline, townhouse
from art.motifs.things import door, key, lantern


@card
def runaway_house() -> Layers:
    """A crooked timbered house with windows for eyes strides away at dawn on two long bird's legs,
    swinging a lantern and trailing smoke and a line of washing. It drops its key as it steps past
    the rooftops, leaving a gap in the street where a tiny owner waves. Peach and lilac; comic and
    restless.
    """
    yield (
        backdrop("#8a7ac0", "#f0a8b0", (0.75, "#ffe4b0"))
        + at(372, 560, sun("#fff4c8"), 0.9)
        + place(wisp(CREAM, 0.5), [(340, 70, 0.9), (60, 440, 0.8)])
    )
    yield skyline(3, 606, "#d89cb0", size=24)
    yield place(cloud(CREAM, "#d8b0d0"), [(140, 62, 0.26), (92, 56, 0.4), (20, 62, 0.56)])
    yield rect(0, 676, 420, 44, linear("#6a4c88", "#40355f"))
    rows = ((14, 3, 0), (56, 2, 1), (166, 2, 3), (208, 3, 1), (250, 2, 2), (292, 2, 0), (404, 3, 3))
    for x, floors, gable in rows:
        yield at(
            x, 678, townhouse(("#9a74ac", "#b07ca8")[gable % 2], "#55407c", floors, gable), 0.86
        )
    yield line("M86 676V618L111 590 136 618V676", "#7a5a98", 2, dash="3 6") + at(
        110, 704, person("cheer", "#2b6777", hat="point", trim=CREAM), 0.56
    )
    scales = path(FULL, hatch("#a8501e", 0.5, 9, 70, 1.4))
    toes = "".join(
        path(taper(toe, 15, 11, 1), "#e8942c")
        for toe in ("0,0 36,2 70,14", "0,0 26,16 46,34", "0,0 -20,6 -36,18")
    )
    yield solid(
        taper("170,420 150,500 140,508 66,480", 20, 17, 22, 13, 13), "#d8842c", scales, (3, -3)
    ) + at(66, 480, toes, 0.85, 110)
    yield at(330, 676, toes, 1, -8) + solid(
        taper("276,420 282,520 288,540 330,678", 22, 17, 25, 15, 15), "#f0a030", scales, (4, 0)
    )
    thigh = solid(
        "M-40 0Q-46 56-14 96L-8 84 0 102 8 84 16 96Q46 56 40 0Z",
        "#8f4438",
        line("M-24 36q8 14 16 0M4 40q8 14 16 0M-10 62q8 14 16 0", "#f0b888", 2),
        (5, -2),
    )
    yield place(thigh, [(182, 350, 1, 12), (258, 356, 1.05, -12)]) + place(
        leaf("#8f4438"), [(150, 346, 2.3, a) for a in (-66, -88, -110)]
    )
    walls = "M-74 0L-70-78-94-92-90-170 0-262 92-170 96-92 72-78 76 0Z"
    beams = line(
        "M-100-90H100M-100-168H100M-70-4H76M0-262V-168M-88-92V-170M90-92V-170M-44-168L0-214 "
        "44-168M-70-78V0M72-78V0M-70-40l30-48M72-40l-30-48",
        "#5a3434",
        6,
    )
    home = (
        rect(-66, -268, 26, 70, "#a8483c")
        + rect(-70, -274, 34, 9, "#5a3434")
        + solid(walls, "#fff0d4", beams, (9, -3))
    )
    home += path(
        "M-118-150Q-50-200 2-290Q54-200 120-152L104-140Q44-186 2-250Q-44-186-102-138Z",
        linear("#2f9aa0", "#1c5468"),
    )
    eye = (
        rect(-21, -26, 42, 50, "#5a3434", r=5)
        + rect(-17, -22, 34, 42, radial(CREAM, GOLD))
        + ellipse(8, 2, 8, 11, "#40283c")
        + rect(-17, -22, 34, 11, "#2f8f9d")
        + rect(-24, 22, 48, 9, "#a8483c")
        + dots([(-16, 20), (-5, 19), (6, 20), (17, 19)], "#f06a88", 8)
    )
    home += (
        place(eye, [(-36, -130), (42, -130)])
        + at(6, -4, door(RED, "#5a3434"), 1.15)
        + at(70, -186, cat("#40283c"), 0.7, 20)
    )
    yield at(216, 366, home, turn=7)
    yield line("M314 250Q366 226 372 262", "#5a3434", 4) + at(
        372, 262, lantern(frame="#40283c"), 1.6, 14
    )
    yield (
        line("M134 256Q70 290 0 250", "#5a3434", 1.5)
        + path("M112 265l-22 6-22 38 14 6 12-22-4 26 15 2Z", "#2f8f9d")
        + path("M72 273l-30-4-16 10 6 8 6-3-10 24 26 8 8-22 6 4Z", CREAM)
        + path("M22 261l-10-4-8 20-10 2 4 9 14-4Z", RED)
    )
    yield place(gull("#55407c"), [(370, 150, 0.8), (392, 176, 0.55)]) + at(
        222, 470, key("#8a5a20"), 0.8, 30
    )


@card
def caged_house() -> Layers:
    """A little house with lit windows, a tree and a person on the doorstep is kept in a golden
    birdcage. Outside, a gigantic blue bird leans down to peer in, holding the key in its beak. A
    blossom branch crosses the soft pink sky. Pretty, but it is not clear who is the pet.
    """
    yield backdrop("#fff0dc", "#f9c1c4", "#d8789c") + circle(150, 430, 190, CREAM, 0.3)
    yield path(taper("440,424 340,410 250,440 150,560", 30, 18, 3), "#b06888", 0.5)
    blue = "#2f78b8"
    yield path(taper("380,330 400,480 384,640", 60, 44, 8), "#1c3c78") + path(
        taper("360,340 362,470 340,590", 40, 30, 4), "#2a5a9c"
    )
    yield path(taper("440,404 330,392 280,400", 30, 22, 12), "#5a2c40") + line(
        "M330 340l-6 48-14 12M324 388l4 16M372 346l-4 46-12 12M368 392l6 14", "#e8a040", 6
    )
    body = blob(
        "176,150 196,84 256,56 322,76 372,140 430,220 440,320 380,366 300,346 240,286 214,214"
    )
    feathers = line(
        "".join(f"M{x} {y}q7 10 15 1" for x, y, _, _ in scatter(2, 16, (236, 210, 70, 110))),
        "#d8622e",
        1.6,
        0.6,
    )
    yield place(
        leaf("#1c4c90"), [(268, 70, 1.6, 30), (280, 76, 1.7, 56), (296, 84, 1.4, 80)]
    ) + solid(
        body,
        blue,
        path(blob("170,170 240,176 300,200 340,280 370,380 220,330"), linear("#ffd890", "#f08a48"))
        + feathers,
        (-7, -9),
    )
    yield place(
        leaf("#1c4c90"), [(340 + i * 16, 190 - i * 8, 4.2 - i * 0.2, 164 - i * 5) for i in range(4)]
    ) + place(leaf("#4f9ad4"), [(322 + i * 17, 172 - i * 9, 2.1, 160 - i * 7) for i in range(4)])
    yield (
        circle(232, 134, 25, CREAM)
        + circle(229, 137, 19, "#e8a040")
        + circle(226, 140, 14, INK)
        + circle(221, 133, 4.5, "#ffffff")
    )
    yield (
        at(138, 200, key("#8a4a1c"), 1.35, 8)
        + path("M182 136Q146 160 132 206Q170 196 208 176Z", "#3a2c48")
        + line("M134 204Q164 174 196 160", "#8a7aa0", 1.6)
    )
    dome = "M30 640V450C30 290 290 290 290 450V640Z"
    yield (
        mist(170, 684, 190, 24, "#6a2450", 0.7)
        + path(dome, linear("#7fc0d0", "#fff0c8"), 0.75)
        + at(230, 430, cloud("#ffffff"), 0.36)
        + path("M30 640Q70 590 160 596T290 640Z", "#6fae60")
        + at(240, 624, tree("#4f9479"), 1.3)
        + at(136, 622, house(), 2.2)
        + at(84, 636, person("reach", "#743a8a", SKINS[2]), 0.55)
    )
    bars = (
        "".join(
            f"M{160 + k} 646V450Q{160 + k} {num(346 - abs(k) / 14)} 160 330"
            for k in (-112, -84, -48, 0, 48, 84, 112)
        )
        + "M30 450Q160 478 290 450"
        + dome
    )
    yield (
        line(bars, "#8a5420", 4.4)
        + at(-0.8, 0, line(bars, "#f8d060", 2.4))
        + line(oval(160, 304, 14), "#b8782a", 5)
        + ellipse(160, 328, 22, 9, "#e0a838")
    )
    yield (
        solid(
            "M20 636Q160 660 300 636V666Q160 698 20 666Z",
            "#e0a838",
            line("M28 652Q160 680 296 652", "#8a5420", 5, dash=".1 13"),
            (-5, -4),
        )
        + rect(192, 560, 30, 30, "#c88a28", r=6)
        + circle(207, 571, 4, INK)
        + path("M207 571l4 13h-8Z", INK)
    )
    yield (
        path(
            taper("-10,150 50,90 130,20", 13, 7, 1)
            + taper("30,108 36,50 20,0", 6, 2)
            + taper("10,130 50,170 60,230", 6, 1),
            "#5a2c40",
        )
        + place(
            flower("#ffffff", "#e5608c"),
            [
                (x + i % 2 * 14 - 7, y, 1 + i % 3 * 0.25, i * 20)
                for i, (x, y, _) in enumerate(along("58,226 40,150 26,40 60,84 126,24", 12))
            ],
        )
        + place(leaf("#ffffff"), scatter(3, 7, (310, 470, 100, 230), (0.25, 0.35), 90))
    )
