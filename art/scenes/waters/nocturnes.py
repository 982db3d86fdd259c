"""Who looks after the night."""

from art.kit import (
    CREAM,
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
    glow,
    line,
    linear,
    mirror,
    mist,
    path,
    pattern,
    place,
    rect,
    scatter,
    solid,
    taper,
)
from art.motifs.creatures import cat
from art.motifs.land import frond, grass, hill, house, pine
from art.motifs.people import SKINS, person
from art.motifs.sky import crescent, moon, star, stars, sun, wisp
from art.motifs.things import key, ladder, lantern
from art.motifs.water import bubble


@card
def moon_laundry() -> Layers:
    """High above violet rooftops, a woman on a ladder pegs freshly washed moons on a line: full,
    half and crescent, all dripping light. One red sock hangs among them, and the next moon soaks
    in a tub of suds beside a cat. Homely, patient work in the middle of the night.
    """
    yield backdrop("#1c0d33", "#4b1f66", "#a1487f", "#f29a86") + stars(21, (0, 0, 420, 430), 80)
    yield place(
        house("#7a3c74", "#5c2c68"), [(x, 610 + x % 37, 1.1) for x in range(0, 440, 52)]
    ) + rect(0, 600, 420, 120, "#5c2c68", 0.6)
    pale = "#ffeec2"
    peg = path("M-4-12H4L3 12H1L0 2-1 12H-3Z", "#d98a4a")
    yield line("M-10 50Q200 130 430 40M-10 200Q200 290 430 232", "#f3d3d8", 1.6)
    yield at(64, 112, crescent(pale), 0.8, 10) + at(
        200,
        136,
        glow(-14, 0, 100, pale, 0.45)
        + path("M8-50A50 50 0 1 0 8 50Q-4 0 8-50Z", pale)
        + dots([(-24, -12), (-16, 22)], "#e3cfae", 13),
        0.9,
    )
    yield at(352, 106, crescent(pale), 0.8, -14, flip=True)
    yield at(
        268,
        88,
        path("M-2 0H18L17 34Q36 40 32 50T2 48Q-5 44-3 32Z", RED)
        + line("M0 8H16M0 16H16", CREAM, 3),
    )
    yield at(150, 338, moon(pale), 1.95) + at(384, 264, star(), 2, 4)
    yield place(
        peg,
        [
            (70, 76),
            (200, 90),
            (276, 83),
            (348, 68),
            (128, 240, 1.4, -8),
            (172, 244, 1.4, 8),
            (384, 242),
        ],
    )
    drip = path("M0-9Q9 5 0 6Q-9 5 0-9Z", pale)
    yield place(
        drip,
        [
            (150, 452, 1.2),
            (118, 476, 0.8),
            (168, 500),
            (142, 540, 0.9),
            (70, 172, 0.7),
            (200, 200, 0.7),
            (344, 166, 0.7),
        ],
    )
    yield path("M-10 660L60 622H430V730H-10Z", linear("#38194f", "#190d2b")) + path(
        "M-10 660L60 622H430V730H-10Z",
        pattern(26, 16, line("M0 2Q13 22 26 2", "#743a8a", 1.2, 0.6)),
    )
    yield ladder((338, 640), (296, 300), "#e2a878", 34)
    yield at(
        298,
        392,
        person("reach", "#43c1ac", SKINS[2], dress=True, scarf=True, trim=CREAM),
        1.6,
        flip=True,
    )
    yield at(146, 606, crescent(pale), 0.85, 40)
    yield solid(
        "M80 606H216L202 672Q148 684 94 672Z",
        "#4f8f9c",
        line("M80 626Q148 638 216 626M80 656Q148 668 216 656", "#24405c", 4),
        (-8, 0),
    )
    yield dots(scatter(3, 16, (84, 598, 130, 12)), "#f5e0ee", 18) + place(
        bubble(), scatter(4, 7, (40, 510, 200, 80), (0.5, 1.1))
    )
    yield at(252, 680, cat("#f5e0ee", INK), 1.2, flip=True)


@card
def owl_brings_night() -> Layers:
    """An enormous owl rises over a golden evening valley, and its outspread wings are the night
    itself, deep blue and full of stars. Its eyes are two moons and it carries a key in its talons.
    Below, one small child runs along the road towards a lit cottage. Solemn and watchful.
    """
    yield backdrop("#d85a4a", "#f59a4e", "#ffd885", "#ffeab0") + at(90, 590, sun("#fff0b8"), 0.8)
    yield place(wisp(CREAM), [(330, 520, 0.9), (70, 470, 0.7)])
    yield (
        hill("-10,600 110,584 260,552 430,580", "#d9834e")
        + hill("-10,610 120,630 300,600 430,612", "#a9504a")
        + hill("-10,690 160,660 430,680", "#5e2a48")
    )
    yield path(taper("130,730 190,680 270,650 250,626 322,606", 70, 24, 10, 5), "#f7c377")
    yield (
        at(336, 610, house(), 0.7)
        + place(
            pine("#5e2a48"), [(376, 614, 0.6), (398, 620, 0.45), (34, 690, 0.9), (70, 684, 0.6)]
        )
        + at(196, 684, person("run", "#2f8f9d", scarf=True, trim=CREAM), 0.55)
    )
    feather = path(
        "M0 0C-30-60-34-190 0-250C30-190 26-60 0 0Z", linear("#101844", "#2c3c8c")
    ) + line("M0-60V-232", "#6c82cc", 1, 0.6)
    wing = place(
        feather, [(170 - i, 300 - i * 9, 0.72 + i * 0.042, -162 + i * 15) for i in range(10)]
    )
    wing += place(feather, [(170, 290 - i * 8, 0.42 + i * 0.035, -150 + i * 19) for i in range(8)])
    yield place(feather, [(210, 330, 0.68, 180 + a) for a in (-22, 22, -8, 8)]) + mirror(wing, 210)
    yield stars(5, (0, 110, 130, 250), 44) + stars(8, (290, 110, 130, 250), 44)
    down = place(line("M-5 0l5 6 5-6", "#c5d3f5", 1.6), scatter(3, 34, (150, 290, 120, 130)))
    yield solid(
        blob("210,200 286,270 274,380 210,442 146,380 134,270"), "#3d4fa0", down, (0, 9), "#ffb877"
    )
    yield solid(
        blob("210,150 262,146 300,112! 298,180 296,240 210,290 124,240 122,180 120,112! 158,146"),
        "#25327a",
        light=(0, 5),
        rim="#8fa0e0",
    )
    eye = (
        path(blob("210,200! 176,166 136,190 140,246 210,274!"), linear("#8ea2dc", "#5266b4"))
        + circle(172, 213, 28, "#0b1233")
        + glow(172, 213, 50, GOLD, 0.6)
        + circle(172, 213, 24, "#ffe9a8")
        + circle(178, 210, 16, "#0b1233")
        + path("M134 172Q184 168 210 214Q176 182 134 172Z", "#101844")
    )
    yield (
        mirror(eye + line("M194 424l4 24M198 448l-8 10M198 448l6 12", GOLD, 4), 210)
        + path("M210 220l10 14-10 28-10-28Z", GOLD)
        + at(210, 448, key("#fff4d9"), 1.4)
    )


@card
def window_moth() -> Layers:
    """A huge pale green moth with long trailing wings hovers in wine-red darkness. The spots on
    its wings are lit windows, with a cat in one and a person in another. Far beneath, a girl in
    the tall grass holds up the small lantern that has drawn it. Tender and eerie.
    """
    yield (
        backdrop("#1e0a1c", "#4d1228", "#7c2434")
        + glow(210, 260, 300, "#c0506a", 0.4)
        + stars(31, count=50, colour="#ffc9b0")
    )
    fore = blob("-6,-30! -80,-110 -176,-138 -196,-100 -160,-10 -110,34 -6,16!")
    hind = blob("-6,0! -120,20 -134,80 -84,140 -68,210 -88,282 -56,268 -40,190 -20,100")
    veins = line(
        "".join(
            f"M-6-6Q{x // 2} {y // 2 - 16} {x} {y}"
            for x, y in ((-196, -108), (-184, -66), (-164, -20), (-130, 24))
        ),
        "#5f9f86",
        1.1,
        0.7,
    )
    pane = (
        glow(0, 0, 56, GOLD, 0.9)
        + path("M-22 26V-10a22 22 0 0 1 44 0V26Z", "#6a2a3c")
        + path("M-17 21V-10a17 17 0 0 1 34 0V21Z", linear(CREAM, "#ffb347"))
        + rect(-27, 23, 54, 5, "#6a2a3c")
    )
    wings = solid(
        hind,
        "#9fd8b4",
        line("M-6 0Q-40 140-70 280M-6 0L-130 80M-6 0L-84 140", "#5f9f86", 1.1, 0.7)
        + mist(-70, 270, 60, 90, "#f59aa6", 1)
        + line(hind, "#fff0b8", 9, 0.6),
    )
    wings += solid(
        fore,
        "#c8eec6",
        veins
        + line(fore, "#fff0b8", 12, 0.6)
        + line(curve("-6,-30 -80,-110 -176,-138"), "#b5527a", 15),
    )
    wings += at(-112, -52, pane, 1.1) + at(
        -78, 74, pane + line("M0-27V21M-17-4H17", "#6a2a3c", 3), 0.7
    )
    wings += line("M-4-62Q-14-104-44-124", GOLD, 1.6) + "".join(
        at(x, y, line(f"M0-{9 - abs(i - 5)}V{9 - abs(i - 5)}", GOLD, 1.4), turn=a)
        for i, (x, y, a) in enumerate(along("-6,-70 -19,-100 -44,-124", 11))
    )
    body = (
        solid(
            blob("0,-48 20,-20 15,50 0,92 -15,50 -20,-20"),
            "#fdf3dc",
            line(
                "M-20 14q20 10 40 0M-20 32q20 10 40 0M-20 50q20 10 40 0M-20 66q20 10 40 0",
                "#d9b9a0",
                2,
            ),
            (-3, 3),
        )
        + circle(0, -52, 15, CREAM)
        + dots([(-10, -57), (10, -57)], "#3a1226", 9)
    )
    tenants = at(-110, -29, cat("#3a1226"), 0.75) + at(
        112, -29, path("M-13 0Q-13-20 0-20T13 0Z", "#3a1226") + circle(0, -27, 8, "#3a1226")
    )
    yield at(210, 232, mirror(wings) + body + tenants, 1, -7)
    yield glow(226, 590, 170, "#ff9a4a", 0.6) + hill("-10,690 200,672 430,696", "#220a1c")
    yield at(190, 680, person("reach", CREAM, dress=True), 1.1) + at(222, 576, lantern(), 0.9)
    yield (
        grass(2, (0, 690, 420, 40), "#170614", 50, 44)
        + place(frond("#170614"), [(20, 720, 1.4), (400, 724, -1.2)])
        + dots(scatter(5, 22, (130, 440, 190, 170)), GOLD, 2.4, 0.8)
    )
