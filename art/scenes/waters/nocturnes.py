"""Who looks after the night."""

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
    glow,
    line,
    linear,
    mirror,
    mist,
    path,
    pattern,
    place,
    radial,
    rect,
    scatter,
    solid,
    taper,
)
from art.motifs.creatures import cat
from art.motifs.land import hill, house, leaf, pine
from art.motifs.people import SKINS, person
from art.motifs.sky import crescent, moon, star, stars, sun, wisp
from art.motifs.things import key, ladder
from art.motifs.water import bubble


@card
def moon_laundry() -> Layers:
    """High above terracotta rooftops on a green evening, a woman on a ladder pegs freshly washed
    moons on a line: full, half and crescent, all dripping light. One red sock hangs among them,
    and the next moon soaks in a tub of suds beside a white cat. Homely, patient work.
    """
    yield backdrop("#2c4a54", "#4f8478", "#a8c08c", "#fbe6a8") + stars(21, (0, 0, 420, 260), 50)
    yield place(
        house("#f0c890", "#c8603c"), [(x, 610 + x % 37, 1.1) for x in range(0, 440, 52)]
    ) + rect(0, 600, 420, 120, "#c8804c", 0.35)
    pale = "#ffeec2"
    peg = path("M-4-12H4L3 12H1L0 2-1 12H-3Z", "#d98a4a")
    yield line("M-10 50Q200 130 430 40M-10 200Q200 290 430 232", CREAM, 1.6)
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
    yield path("M-10 660L60 622H430V730H-10Z", linear("#b04c34", "#5c2028")) + path(
        "M-10 660L60 622H430V730H-10Z",
        pattern(26, 16, line("M0 2Q13 22 26 2", "#f0a070", 1.2, 0.6)),
    )
    yield ladder((338, 640), (296, 300), "#6c4030", 34)
    yield at(
        307,
        398,
        person("reach", "#8c3c84", SKINS[2], dress=True, scarf=True, trim=CREAM),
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
    """An enormous owl drapes its wings over a golden evening valley, and the wings are the night
    itself, deep blue and full of stars, with a crescent moon. It holds a key in its talons. In the
    last gap of sunset a small child runs along the road towards a lit cottage. Solemn and
    watchful.
    """
    yield (
        backdrop("#7c3058", (0.3, "#e8684a"), (0.6, "#ffc468"), (0.8, "#fff0b8"))
        + at(200, 566, sun("#fff8d8"), 0.8)
        + place(wisp(CREAM), [(230, 480, 0.7)])
    )
    yield (
        hill("-10,580 130,584 260,562 430,580", "#e8944e")
        + hill("-10,610 120,630 300,600 430,612", "#b8584a")
        + hill("-10,690 160,660 430,680", "#6e2e48", "#2c1840")
    )
    yield path(taper("150,740 190,684 250,652 226,628 272,608", 90, 30, 12, 5), "#f7c377")
    yield (
        at(282, 610, house(), 0.75)
        + place(pine("#4a2448"), [(324, 614, 0.6), (40, 716, 1), (380, 720, 0.8)])
        + at(196, 690, person("run", "#2f8f9d", scarf=True, trim=CREAM), 0.68)
    )
    wing = blob(
        "190,210! 120,130 40,84 -20,80! -20,660! 14,640 28,590! 52,586 66,520! 92,516 "
        "102,452! 128,446 136,390! 166,380 200,320!"
    )
    quills = line(
        "M28 590Q20 400 60 250M66 520Q60 380 90 260M102 452Q96 360 116 270M136 390Q130 330 140 280",
        "#5c74c8",
        1.4,
        0.6,
    )
    coverts = "".join(
        line(f"M-16 {y}" + "q12 34 30 14" * 6, "#5c74c8", 1.4, 0.5) for y in (120, 166, 212)
    )
    yield place(leaf("#1b2460"), [(210, 330, 2.5, 180 + a) for a in (-24, 24, -8, 8)]) + mirror(
        solid(
            wing,
            "#182264",
            mist(50, 340, 120, 200, "#4458c0", 0.6) + quills + coverts,
            (0, 5),
            "#ffb877",
        ),
        210,
    )
    for x in (0, 316):
        yield stars(x, (x, 150, 104, 310), 70) + stars(x + 5, (x * 1.2, 460, 40, 110), 16)
    yield at(362, 340, crescent(), 0.5) + place(
        star(), [(50, 300, 0.9), (80, 410, 0.6), (24, 500, 0.7), (392, 470, 0.7)]
    )
    down = place(line("M-5 0l5 6 5-6", "#3d4fa0", 1.8), scatter(3, 30, (160, 240, 100, 120)))
    yield solid(
        blob("210,150 280,220 270,320 210,378 150,320 140,220"),
        "#5a6cc0",
        mist(210, 290, 70, 110, "#e8ecfc", 1) + down,
        (0, 7),
        "#ffb877",
    )
    yield solid(
        blob("210,90 262,86 304,44! 298,120 296,180 210,230 124,180 122,120 116,44! 158,86"),
        "#2c3a8c",
        light=(0, 5),
        rim="#8fa0e0",
    )
    eye = (
        path(blob("210,140! 176,106 136,130 140,186 210,214!"), linear("#f4f0f4", "#9fb0e4"))
        + circle(172, 153, 27, "#0b1233")
        + circle(172, 153, 23, radial("#ffe9a8", "#f7a83c"))
        + circle(173, 155, 14, "#0b1233")
        + circle(168, 150, 3.4, CREAM)
        + path("M134 112Q184 108 210 154Q176 122 134 112Z", "#101844")
    )
    yield (
        mirror(eye + line("M192 364l6 18M198 382l-8 10M198 382l6 12", GOLD, 4), 210)
        + path("M210 160l10 14-10 28-10-28Z", "#e8903c")
        + at(210, 384, key("#fff4d9"), 1.4)
    )
