"""Stages, and who is really running the show."""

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
    darker,
    dots,
    ellipse,
    fading,
    glow,
    hatch,
    lighter,
    line,
    linear,
    mirror,
    mist,
    oval,
    path,
    pattern,
    place,
    points,
    poly,
    rays,
    rect,
    solid,
    taper,
    vignette,
)
from art.motifs.creatures import bird, swallow
from art.motifs.indoors import boards, drape
from art.motifs.land import leaf
from art.motifs.people import person
from art.motifs.sky import sparkle, star


def _limb(joints: str, colour: str, width: float) -> str:
    """Turned wooden rods with a ball at each joint."""
    spots = points(joints)
    return (
        line(poly(spots, close=False), colour, width)
        + at(-width / 5, -1, line(poly(spots, close=False), lighter(colour, 0.4), width / 3))
        + dots(spots[1:-1], darker(colour, 0.3), width + 3)
        + dots(spots[1:-1], GOLD, 3)
    )


@card
def marionette_scissors() -> Layers:
    """A wooden harlequin puppet in a diamond-patterned suit reaches up with silver scissors to cut
    its own strings. Two already hang loose. A huge pale hand holds the crossbar above, and a small
    bird waits on the puppet's free hand. One spotlight on a dark teal stage; tense and defiant.
    """
    yield (
        backdrop("#06161f", "#0d3440")
        + path(FULL, hatch("#020b14", 0.35, 38, 0, 14))
        + boards(610, "#1c4a50", "#0a2028")
    )
    yield (
        path("M330 0H420L380 660H30Z", linear((0, "#c8f0d8", 0.05), (1, "#c8f0d8", 0.34)))
        + ellipse(205, 660, 175, 34, "#d9e8c0", 0.7)
        + mist(180, 664, 90, 14, "#06161f", 0.8)
    )
    yield line("M104 142L124 470M210 122L196 268M318 104L322 330", CREAM, 1.3)
    yield line("M150 98q-14 60-2 96t-18 40M270 146q8 30-4 54", CREAM, 1.2, 0.8)
    yield line("M100 142L322 104M148 96L272 146", "#b07a40", 11) + line(
        "M100 139L322 101", "#e8b870", 2.5
    )
    hand = blob(
        "250,-20! 222,24 176,48 150,86 152,120 166,118 172,92 196,76! 184,108 190,138 205,134"
        " 206,108 220,86! 218,112 228,134 241,127 238,106 248,86! 254,106 268,118 277,108 "
        "270,92 282,62 306,34 350,-20!"
    )
    yield (
        solid(hand, "#b9c8cc", light=(5, -3))
        + path("M226 2L300 56 380-20H240Z", "#3c1a54")
        + line("M226 4L298 56", CREAM, 9)
    )
    wood = "#e0aa68"
    yield _limb("192,470 126,478 146,566", wood, 17) + _limb("220,470 232,560 214,644", wood, 17)
    yield path(
        "M138 558l20-2 2 28q-26 18-58-10 22 6 36-16ZM204 636h21l3 28q-36 6-62-18 26 6 38-10Z", RED
    ) + dots([(102, 573), (166, 645)], GOLD, 9)
    yield (
        _limb("170,364 120,398 66,378", wood, 14)
        + _limb("236,362 292,372 322,326", wood, 14)
        + ellipse(58, 375, 14, 8, wood)
    )
    diamonds = pattern(
        30,
        46,
        rect(0, 0, 30, 46, "#f3c04e")
        + path("M15 0L30 23 15 46 0 23Z", "#cf3038")
        + path("M0 0H15L0 23ZM30 0H15L30 23Z", "#14747c"),
    )
    yield solid(
        "M160 354Q202 336 246 352Q238 400 226 432Q244 460 250 494L226 482 208 500 188 484 162"
        " 496Q166 456 182 432Q166 396 160 354Z",
        RED,
        path(FULL, diamonds),
        (7, -3),
    ) + line("M182 433h44", INK, 7)
    yield place(
        leaf(CREAM), [(202, 338, 1.15, a) for a in (-92, 92, -116, 116, -142, 142, 168, -168)]
    )
    face = (
        solid(oval(0, 0, 36, 40), "#f3cf9c", light=(5, -4))
        + ellipse(-8, -4, 7, 8, "#ffffff")
        + ellipse(19, -4, 6, 8, "#ffffff")
        + dots([(-5, -7), (21, -7)], INK, 8)
        + dots([(-17, 15), (25, 14)], RED, 13, 0.45)
        + path("M8 2l32 2-31 8Z", "#d9904c")
        + line("M-2 24q8 3 15-1M-17-18l15 2M13-16l13-3", "#7a2a24", 2.2)
    )
    cap = path(
        "M-37-12C-44-46-70-44-84-26C-84-76-20-84 4-54C20-78 56-72 62-46C48-54 38-42 "
        "34-18Q0-36-37-12Z",
        linear("#e8483c", "#a01c34"),
    ) + dots([(-84, -22), (63, -42)], GOLD, 12)
    yield at(200, 300, face + cap, turn=-12)
    blade = path("M-5 6Q-10-40 0-86L5 0Z", linear("#ffffff", "#8fa4b8", to=(1, 0))) + line(
        "M0 0V14" + oval(0, 26, 9, 12), "#d4e0e8", 4.5
    )
    yield (
        place(blade, [(322, 298, 1, -22), (322, 298, -1, 18)])
        + circle(322, 298, 3, INK)
        + circle(322, 326, 10, wood)
        + at(320, 250, glow(0, 0, 34, CREAM) + sparkle(), 1.1)
    )
    yield (
        line("M62 380q-16 40 0 70t-14 70M216 660q50 24 70 4t50 6", CREAM, 1.2)
        + at(54, 369, bird("#55b0dc"), 1.2)
        + vignette("#020b14", 0.5)
    )


@card
def rabbit_magician() -> Layers:
    """Between red theatre curtains, a tall white rabbit in a tailcoat pulls a small, startled
    magician out of a top hat. It waves a carrot for a wand as doves and stars fly up. In the front
    row, the audience all have long ears. Bright and gleeful, with the tables turned.
    """
    yield (
        backdrop("#2a1450", "#6a2c80")
        + rays(190, 300, 420, "#ff9ac0", 0.5, 18)
        + glow(190, 330, 230, "#ffc890", 0.6)
        + boards(560, "#e0a050", "#6a2c24")
    )
    yield mirror(at(-34, 0, drape("#c8243c")), 210)
    yield place(
        path("M-56-10H56V20Q0 76-56 20Z", linear("#6a1028", "#d8303c"))
        + line("M-56 20Q0 76 56 20", GOLD, 4),
        [(x, 0) for x in (42, 154, 266, 378)],
    )
    yield mist(200, 612, 160, 18, "#2a1030", 0.8)
    fur = "#fbf3ea"
    yield path("M116 440Q84 520 62 570Q112 556 140 500Z", "#101c45") + circle(98, 500, 19, fur)
    yield solid(
        blob(
            "116,470 190,470 196,540 178,590! 222,598 222,612! 160,612! 158,550! 142,592! "
            "162,602 158,616! 112,614! 110,540"
        ),
        fur,
        light=(5, -2),
    )
    yield solid(
        "M122 340Q156 320 190 340Q214 420 200 500Q150 520 104 492Q100 410 122 340Z",
        "#22407c",
        path("M146 330H190L206 490 180 506 164 486Z", GOLD)
        + path("M146 330H188L176 404Z", CREAM)
        + dots([(179, 426), (181, 446), (182, 466)], "#8a4426", 6),
        (6, -2),
    )
    yield path(taper("128,360 92,384 68,342", 30, 24, 20), "#2b4c90") + path(
        taper("184,356 240,340 284,292", 30, 24, 20), "#2b4c90"
    )
    yield at(
        66,
        336,
        place(leaf("#6fb04a"), [(0, 20, 0.8, a) for a in (150, 180, 210)])
        + path("M-11 18Q0 30 11 18Q10-30 0-76Q-10-30-11 18Z", "#ff8a2e")
        + line("M-7-20h7M1-38h4", "#c8501e")
        + circle(0, 0, 13, fur),
        turn=4,
    ) + place(
        star(), [(74, 244, 1.2), (96, 206, 0.6), (250, 200, 0.7), (346, 330, 0.7), (236, 420, 0.6)]
    )
    yield solid(
        blob("132,250! 104,180 108,96! 146,160 156,246!"),
        fur,
        path(taper("142,240 124,180 114,122", 4, 20, 0), "#f4a0b0"),
        (3, 0),
    )
    yield solid(
        blob("156,246! 166,160 200,116 250,160! 204,156 186,200 180,250!"),
        fur,
        path(taper("168,240 176,184 196,142", 3, 13, 0), "#f4a0b0"),
        (3, 0),
    )
    yield solid(blob("160,230 198,252 220,294 198,326 150,332 112,306 120,256"), fur, light=(5, -5))
    yield (
        line("M160 276q10-11 20 0M162 304q18 20 40 4l8-12", "#40205a", 2.6)
        + path("M187 314l1 12 13-3-1-13Z", "#ffffff")
        + line("M187 314l1 12 13-3-1-13", "#40205a", 1.2)
        + ellipse(213, 289, 8, 6, "#ec6a88")
        + circle(148, 298, 11, "#f4a0b0", 0.6)
        + line("M138 296l-46-8M138 304l-44 6M220 298l26-2", CREAM, 1.2)
    )
    yield path("M166 340l-22-12v26ZM166 340l22-12v26Z", RED)
    yield (
        path("M252 536H348L354 562H246Z", "#14747c")
        + line("M300 560V606M300 590l-28 20M300 590l28 20", "#40201c", 6)
        + line("M247 564H353", GOLD, 6, dash="1 8")
    )
    yield (
        solid("M262 462L268 538H332L338 462Z", "#241c3c", rect(250, 474, 100, 14, RED), (-5, 0))
        + ellipse(300, 460, 58, 14, "#3c3458")
        + ellipse(300, 460, 38, 8, "#0c0818")
        + path("M262 460H338L362 350H238Z", fading(GOLD, 0.5, (0, -1)))
    )
    surprise = (
        circle(6.5, -85, 3, "#ffffff")
        + circle(7, -85, 1.3, INK)
        + line("M3-79q4 1 7-2q2 2 6 0", INK, 1.6)
        + path("M2-73h5l4 24Z", CREAM)
    )
    yield (
        at(306, 448, person("run", "#30284c") + surprise, 1.45, -3, flip=True)
        + circle(290, 290, 15, fur)
        + line("M296 296l12 14", "#35222b", 8)
    )
    yield place(swallow(CREAM), [(310, 196, 0.85, -40), (282, 118, -0.6, 30)])
    viewer = path(oval(0, 0, 27, 25) + oval(0, 44, 40, 28), "#1c0c28") + place(
        leaf("#1c0c28"), [(-8, -14, 1.5, -12), (8, -14, 1.6, 14)]
    )
    yield place(glow(0, 0, 44, "#ffe9a0", 0.9), [(x, 660) for x in range(80, 420, 88)]) + place(
        viewer,
        [
            (34, 700, 1.1, 6),
            (124, 712, 1, -8),
            (214, 716, 0.85),
            (300, 708, 1, 10),
            (390, 698, 1.1, -6),
        ],
    )
