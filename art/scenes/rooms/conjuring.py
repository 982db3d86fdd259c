"""A conjuring trick, reversed."""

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
    dots,
    ellipse,
    fading,
    glow,
    line,
    linear,
    mirror,
    mist,
    oval,
    path,
    place,
    rays,
    rect,
    solid,
    taper,
)
from art.motifs.creatures import swallow
from art.motifs.indoors import boards, drape
from art.motifs.land import leaf
from art.motifs.people import SKINS
from art.motifs.sky import star


@card
def rabbit_magician() -> Layers:
    """Between red theatre curtains, a tall white rabbit in a tailcoat pulls a small, startled
    magician out of a top hat. It waves a carrot for a wand as doves and stars fly up. In the front
    row, the audience all have long ears. Bright and gleeful, with the tables turned.
    """
    yield (
        backdrop("#0c3c50", "#1f8a88")
        + rays(190, 300, 420, "#c8f8d8", 0.45, 18)
        + glow(190, 330, 230, "#fff0b0", 0.45)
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
        taper("184,356 232,326 280,290", 30, 24, 20), "#2b4c90"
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
    yield dots([(128, 360), (185, 356)], "#2b4c90", 30)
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
        path("M252 536H348L354 562H246Z", "#a82048")
        + line("M300 560V606M300 590l-28 20M300 590l28 20", "#40201c", 6)
        + line("M247 564H353", GOLD, 6, dash="1 8")
    )
    yield (
        solid("M262 462L268 538H332L338 462Z", "#241c3c", rect(250, 474, 100, 14, RED), (-5, 0))
        + ellipse(300, 460, 58, 14, "#3c3458")
        + ellipse(300, 460, 38, 8, "#0c0818")
        + path("M262 460H338L362 350H238Z", fading(GOLD, 0.5, (0, -1)))
    )
    skin = SKINS[0]
    magician = (
        line("M-6 84L-26 106-12 132M8 84L26 112 14 140", "#241c3c", 10)
        + line("M-12 132l-12 2M14 140h12", RED, 7)
        + path("M-14 22Q-46 60-44 96L0 80 46 98Q46 60 14 22Z", "#e03848")
        + line("M-14 30L-38 38-52 18M14 30L38 36 48 14", "#241c3c", 9)
        + dots([(-54, 13), (50, 9)], "#ffffff", 12)
        + path("M-17 24H17L15 86H-15Z", "#241c3c")
        + path("M-9 24H9L0 66Z", CREAM)
    )
    magician += (
        dots([(-21, 2), (21, 2)], skin, 10)
        + solid(oval(0, 0, 21, 24), skin, light=(-3, -3))
        + path("M-21-6Q-22-22-6-28L-4-44H6L7-28Q22-22 21-6Q12-20 0-14Q-12-20-21-6Z", "#c8622c")
        + dots([(-8, -3), (8, -3)], "#ffffff", 12)
        + dots([(-9, -4), (7, -4)], INK, 4)
        + ellipse(0, 16, 4, 5, "#6a1028")
        + line("M0 8Q-12 14-19 4M0 8Q12 14 19 4", "#8f3c1c", 3.4)
    )
    yield at(300, 338, magician, 0.95, -5) + solid(
        oval(292, 288, 19, 16), fur, line("M296 292l4 12M286 294l2 12", "#b8a8b8"), (3, -3)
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
