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
    clip,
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
    radial,
    rays,
    rect,
    scatter,
    solid,
    taper,
    vignette,
)
from art.motifs.creatures import bird, butterfly, swallow
from art.motifs.indoors import boards, drape, wallpaper
from art.motifs.land import leaf
from art.motifs.people import person
from art.motifs.sky import cloud, crescent, sparkle, star, stars
from art.motifs.things import key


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


def _mask(colour: str, features: str, ribbon: str = RED) -> str:
    """A face 70 tall, centred on the origin."""
    shell = "M0-34C34-34 32-4 26 12Q16 38 0 38T-26 12C-32-4-34-34 0-34Z"
    return (
        line("M-28-12q-12 18-4 34t-4 20M28-12q12 18 4 34t4 20", ribbon, 2)
        + at(4, 6, path(shell, "#10081c", 0.4))
        + solid(shell, colour, line("M1-8l4 17h-7", darker(colour), 1.4) + features, (-4, -3))
    )


@card
def mask_wall() -> Layers:
    """A woman in a long dark gown stands before a wall of masks that laugh, weep, sleep and scowl,
    among them a fox and a moon. She has lifted one away on a stick, and where her own face should
    be there is only starry sky. Mustard and plum; elegant and unsettling.
    """
    yield (
        backdrop("#5a4418", "#b08a2c", "#4a3018")
        + path(FULL, wallpaper("#3d2314", 0.22))
        + glow(240, 300, 250, "#ffe08a", 0.6)
    )
    eyes = path("M-21-7Q-13-16-5-6Q-13-2-21-7ZM21-7Q13-16 5-6Q13-2 21-7Z", INK)
    laugh = path(
        "M-21-5Q-13-19-5-5Q-13-10-21-5ZM21-5Q13-19 5-5Q13-10 21-5ZM-17 13Q0 21 17 13Q12 31 0 "
        "31T-17 13Z",
        INK,
    )
    weep = path(
        "M-22-2Q-16-12-6-13Q-8-1-22-2ZM22-2Q16-12 6-13Q8-1 22-2ZM-12 28Q0 6 12 28Q0 22-12 28Z", INK
    ) + path("M-16 2q-7 13 0 13t0-13Z", "#ffffff")
    sleep = line("M-21-7q8 8 15 0M21-7q-8 8-15 0M-4 22h8", INK, 2) + dots(
        [(-17, 9), (17, 9)], RED, 11, 0.4
    )
    scowl = (
        path("M-23-15L-4-5Q-18 2-23-15ZM23-15L4-5Q18 2 23-15Z", INK)
        + rect(-13, 17, 26, 9, CREAM, r=3)
        + line("M-6 17v9M0 17v9M6 17v9", INK, 1)
    )
    yield (
        at(66, 84, _mask("#f3e6d0", laugh), 1.15, -8)
        + at(166, 62, _mask("#6f9ac8", weep, CREAM), 1, 5)
        + at(358, 84, _mask("#cf3a34", scowl, INK), 1.15, 8)
        + at(56, 226, _mask("#7dbba0", sleep), 1.05, 6)
        + at(372, 232, _mask("#f0b0b8", weep, INK), 0.95, -6)
        + at(50, 520, _mask("#9a6ac0", laugh, CREAM), 0.95, -6)
    )
    fox = mirror(
        path("M0-22L12-24 32-48 32-8 40 8 0 42Z", "#e0702c")
        + path("M0 42L40 8Q12 2 0 30Z", CREAM)
        + path("M7 0L25-10Q22 2 7 0ZM19-24l9-13v20Z", INK)
    ) + circle(0, 39, 5, INK)
    yield (
        at(372, 384, fox, 0.95, 5)
        + at(268, 58, crescent() + line("M-42-6q6 6 12 0M-30 24q6 3 10-2", INK, 2), 0.68)
        + at(46, 350, key("#3d2314"))
    )
    yield path(
        blob("250,170 310,200 322,280 300,350 250,360 190,330 176,250 196,194"), "#7a2418"
    ) + solid(oval(268, 158, 38, 34), "#8f3018")
    yield path(
        "M226 330H272L278 388 320 410 250 470 184 412 222 388Z", linear("#b8907c", (0.4, "#f0d4b8"))
    )
    gown = (
        "M186 406Q246 470 318 404Q348 414 346 460L300 540Q400 600 420 730H90Q120 600 204 540L168 "
        "470Q160 418 186 406Z"
    )
    yield solid(
        gown,
        "#3c1a54",
        line(
            "M224 550Q170 630 160 730M252 556Q244 640 250 730M284 550Q330 630 340 730",
            "#190d2b",
            5,
            0.5,
        )
        + path("M196 524Q250 544 310 524v22Q250 566 196 546Z", "#14747c"),
        (-9, -3),
        "#c890d8",
    )
    yield line("M222 384Q250 424 279 384", CREAM, 6, dash=".1 7.5") + line(
        "M186 406Q246 470 318 404", GOLD, 3
    )
    face = "M248 196C316 196 306 274 294 304Q274 354 248 354T202 304C190 274 180 196 248 196Z"
    yield line(face, "#f0d4b8", 7) + clip(
        face,
        rect(180, 190, 140, 170, linear("#070c28", "#2f56b0"))
        + stars(8, (190, 200, 116, 150), 56)
        + at(270, 256, crescent(), 0.26)
        + at(240, 338, cloud("#9ab4e8", "#4a63a8"), 0.42),
    )
    yield path(
        "M250 188Q232 236 186 258Q176 184 250 188Q322 186 312 262Q270 236 250 188Z",
        linear("#a8401e", "#7a2418"),
    ) + line("M238 196Q214 206 198 234M264 198Q290 208 302 236", "#d8702e", 1.6)
    yield (
        path(taper("190,428 150,510 116,520 118,450", 40, 34, 26, 18), "#4c2468")
        + line("M122 480L134 350", GOLD, 4)
        + path(blob("108,452! 108,426 122,412 136,420 134,440 127,454!"), "#f0d4b8")
    )
    yield at(
        138,
        318,
        _mask(
            "#fff4e4",
            eyes
            + dots([(-17, 9), (17, 9)], RED, 11, 0.35)
            + path("M-10 20Q-3 15 0 18Q3 15 10 20Q0 30-10 20Z", RED)
            + line("M-22-16q8-7 16-2M22-16q-8-7-16-2", "#7a2418", 1.2),
        ),
        1.6,
        -8,
    )
    yield (
        path(taper("326,430 348,520 296,586", 40, 30, 20), "#4c2468")
        + path(blob("290,576! 270,590 256,612 282,606 304,594!"), "#f0d4b8")
        + vignette("#190d2b", 0.55)
    )


@card
def candle_dancer() -> Layers:
    """The flame of a dripping candle is a ballerina, poised on the wick on one toe with her arms
    raised and her skirt made of fire. An audience of matchsticks stands around the brass holder,
    one of them already burnt, while pale moths circle. Gold in deep darkness; brief and
    spellbinding.
    """
    yield (
        backdrop("#120814", "#2a0e1a")
        + glow(210, 250, 380, "#c8401e", 0.75)
        + glow(210, 240, 200, "#ff9a30", 0.6)
    )
    yield path(
        "M210 404C40 370 110 200 170 120Q206 70 204 14C270 100 330 190 326 290Q316 390 210 404Z",
        radial((0, "#ffb43c", 0.1), (1, "#ff7a28", 0.4), centre=(0.5, 0.6)),
    )
    yield line(oval(210, 240, 168) + oval(210, 240, 200), "#ffb43c", 1.4, 0.3, "1 9")
    skin = "#fff3c8"
    yield path(taper("208,268 210,330 210,366 211,402", 24, 13, 12, 6, 3), skin) + path(
        taper("212,268 262,284 300,270 340,244", 24, 14, 12, 6, 3), skin
    )
    tongue = path(
        "M0 0C-30-24-14-58-8-72Q0-88 14-102C8-70 36-30 0 0Z",
        linear("#ff5a20", (0.5, "#ffb02e"), "#fff0a8"),
    )
    yield place(
        tongue,
        [
            (206, 244, s, a)
            for s, a in (
                (1.08, -98),
                (-1.08, 92),
                (1, -122),
                (-0.9, 116),
                (0.8, -148),
                (-0.72, 146),
                (0.62, 176),
                (0.72, -78),
                (-0.72, 74),
            )
        ],
    )
    yield path(
        blob(
            "196,246! 195,222 184,196 188,178 198,172! 197,158! 207,158! 209,171! 222,178 "
            "219,206 216,246!"
        ),
        skin,
    ) + path("M186 196Q196 188 204 198Q212 188 221 194L216 246 206 256 196 246 194 220Z", "#ffc84c")
    yield path(
        taper("192,182 160,146 166,108 190,88", 11, 8, 6, 3)
        + taper("218,182 256,160 282,130 302,120", 11, 8, 6, 3),
        skin,
    )
    yield (
        path(blob("200,126 214,138 211,157 198,163 188,156 184,147! 187,142 188,132"), skin)
        + path(
            "M186 136C190 112 222 112 214 78C244 110 228 124 222 134Q220 150 211 156Q208 136 "
            "186 136Z",
            "#ff9a28",
        )
        + line("M190 145q3 3 6 0", "#c8501e", 1.2)
    )
    yield rect(0, 620, 420, 100, linear("#4a1c1a", "#160810")) + mist(
        210, 660, 230, 56, "#e8762e", 0.5
    )
    yield line(oval(338, 606, 24, 22), "#b87a2c", 9) + solid(
        oval(210, 640, 128, 27), "#c8862e", ellipse(210, 636, 104, 17, "#6a3418"), (0, -4)
    )
    yield solid(
        "M160 424H260V630Q210 650 160 630Z",
        "#e8b078",
        rect(150, 420, 120, 220, linear("#fff0b8", (0.5, "#e89a58", 0.6), "#7a3428")),
        (-7, 0),
    )
    yield (
        path(
            blob(
                "156,424! 152,470 160,520 170,470 180,458 186,490 196,456 214,452 224,480 "
                "226,552 238,548 240,470 252,462 258,492 266,470 264,424!"
            ),
            linear("#fff6d0", "#f0b878"),
        )
        + ellipse(210, 424, 54, 13, "#fffbe4")
        + ellipse(210, 425, 40, 8, "#ffd060")
        + line("M210 426q-3-12 1-22", "#3a1a14", 4)
        + path(blob("146,636 170,622 200,634 250,626 278,640 236,650 180,650"), "#e8b078")
    )
    stick = rect(-5, -92, 10, 92, linear("#7a3c24", "#f0b868", to=(1, 0)))
    match = (
        stick
        + ellipse(0, -100, 11, 15, radial("#ff7a48", "#8f1424", centre=(0.7, 0.25), r=0.8))
        + dots([(1, -104), (7, -105)], CREAM, 3.6)
        + dots([(1.5, -105), (7.5, -106)], INK, 1.8)
    )
    yield place(
        match,
        [
            (30, 668, 1, 4),
            (66, 694, 1.15, 8),
            (112, 716, 0.9, 6),
            (392, 690, -1.15, -7),
            (300, 724, -0.8, -6),
        ],
    )
    yield (
        path(taper("352,716 350,660 342,622 324,606", 11, 9, 6), "#0c060c")
        + ellipse(320, 606, 12, 9, "#0c060c")
        + line("M350 680v34", "#b87a48", 10)
        + line("M318 594q-12-18 2-32t0-34", "#d8b8b0", 2, 0.5)
    )
    yield place(
        butterfly("#e8c8a8"),
        [(58, 150, 1.2, 60), (356, 70, 0.9, -130), (362, 380, 1.3, -50), (78, 410, 0.8, 40)],
    ) + dots(scatter(4, 22, (110, 20, 220, 200)), GOLD, 2.2, 0.8)
