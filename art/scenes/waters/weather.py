"""Wind and rain."""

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
    curve,
    dots,
    ellipse,
    glow,
    line,
    linear,
    oval,
    path,
    place,
    radial,
    rect,
    scatter,
    solid,
    spiral,
    stamp,
    taper,
)
from art.motifs.creatures import bird, cat
from art.motifs.land import flower, frond, grass, hill, house, leaf
from art.motifs.people import SKINS, person
from art.motifs.sky import cloud, rain, sun
from art.motifs.things import envelope, umbrella
from art.motifs.water import rings


@card
def private_rain() -> Layers:
    """On a brilliant yellow day, a man in a dark coat walks under a huge black umbrella, and it
    rains only beneath it. Lightning flickers in there, and flowers spring up wherever he has
    passed. A duck follows him happily. Gloomy, stubborn and a little funny.
    """
    yield backdrop("#ffc933", "#ffe27a", "#fff0b0") + at(366, 56, sun("#fffbe0"), 0.7)
    yield place(house("#fbd870", "#f0b840", "#fff4c0"), [(24, 600, 1.3), (396, 600, 1.5)]) + rect(
        0, 596, 420, 124, linear("#eeb040", "#d98a2c")
    )
    yield path("M66 240H378L366 640H84Z", linear("#26344c", (0.6, "#5a7c94"), "#8fb0b4")) + ellipse(
        225, 642, 146, 26, linear("#8fb0b4", "#3f6480")
    )
    yield glow(120, 330, 70, CREAM, 0.5) + path(
        "M128 262L100 330H118L98 396 146 314H126L148 262Z", "#fff0a0"
    )
    yield line("M206 520L188 584 160 634l22 6M226 520L252 578 258 640h24", "#141826", 15)
    yield solid(
        blob("206,368 240,378 252,460 264,556! 210,564 160,550! 174,440"),
        "#2a2c48",
        dots([(238, 430), (241, 462), (245, 494)], GOLD, 5),
        (6, -3),
        "#a8c8d8",
    )
    yield (
        circle(230, 346, 27, SKINS[0])
        + path("M252 340l17 17-17 2Z", SKINS[0])
        + path("M204 334q-6 22 10 32l4-30Z", "#8a8a98")
        + line("M238 345q5 4 9 1M238 364q5-4 10-1", INK, 1.8)
        + at(230, 326, path("M-38 4L-24-3C-26-40 26-40 24-3L38 4Q0 10-38 4Z", "#141826"), turn=10)
        + path("M202 364Q226 382 246 372L246 386Q220 394 208 386L196 446 180 440Z", RED)
    )
    yield (
        line("M222 90L284 450q2 16-12 16", "#c9a060", 4)
        + line("M212 406L232 452 274 428", "#3a3e60", 19)
        + circle(280, 425, 10, SKINS[0])
    )
    yield rain(2, (86, 250, 278, 370), "#e0f4fa", 170, 0, 0.6)
    canopy = (
        "M50 262C50 60 390 50 394 256Q356 230 318 262Q272 228 224 264Q176 230 128 264Q90 234 50 "
        "262Z"
    )
    yield line("M218 112l-4-32", INK, 5) + solid(
        canopy,
        "#23243c",
        line("M218 108Q138 150 128 264M218 108L224 264M218 108Q304 146 318 262", "#6a6c90", 1.6),
        (10, -8),
        "#ffe9a0",
    )
    yield (
        rings(310, 646, 34, CREAM)
        + rings(214, 654, 26, CREAM)
        + at(290, 130, bird("#2f8f9d"), 1.1, 22)
    )
    yield at(
        118,
        640,
        path("M-24-22Q-8-14 4-20Q-2-42 12-42T18-22Q26 0 0 0T-24-22Z", "#fffbea")
        + path("M20-37l12 4-12 4Z", "#f07a2c")
        + circle(14, -35, 1.5, INK)
        + line("M-10-12q8 8 16-1", "#b8c4c8", 1.5),
        1.15,
    )
    for i, (x, y, s, _) in enumerate(scatter(4, 15, (4, 620, 74, 90), (0.9, 1.5))):
        yield at(
            x,
            y,
            line("M0 0Q3-14 0-30", "#3f7a3c", 2)
            + at(1, -4, stamp(leaf()), 0.4, 44)
            + at(0, -32, stamp(flower((RED, CREAM, "#c0508c")[i % 3])), 0.8),
            s,
        )


@card
def north_wind() -> Layers:
    """A vast cloud with an old man's face puffs out his cheeks and blows a village off its green
    hill. Cottages, letters and an umbrella tumble away on the curling gust. One woman holds on to
    a bent tree, streaming sideways like a flag. Blustery, silver and mischievous.
    """
    yield backdrop("#24384c", "#4f7c88", "#c4dcc8")
    yield place(cloud("#8fa8b4", "#4a6878"), [(330, 80, 1.3), (60, 440, 1.2)])
    puffs = (
        (20, 50, 70),
        (104, 46, 54),
        (160, 84, 42),
        (-10, 150, 70),
        (0, 260, 66),
        (40, 340, 56),
        (110, 346, 44),
        (152, 318, 30),
    )
    for x, y, r in puffs:
        yield solid(oval(x, y, r), "#cfdce0", light=(5, -7), shade=0.16)
    face = blob(
        "60,110 140,92 184,130 190,170! 226,212 218,228 198,232! 206,252 226,262 220,274! "
        "222,290 196,296 160,322 80,310 34,220"
    )
    yield (
        solid(face, "#eef0e6", light=(7, -7), shade=0.18)
        + circle(132, 250, 52, radial("#fbd8cc", (0.6, "#f0b4b0", 0.7), (1, "#f0b4b0", 0)))
        + line("M164 212C196 240 186 290 146 302", "#8a9cb0", 2.4)
        + ellipse(216, 275, 6, 8, "#33434f")
    )
    yield (
        line("M126 182q20 14 42 0M136 188l-4 8M148 190v8M160 187l3 8", "#33434f", 3)
        + path(taper("186,164 150,152 112,148 96,128 112,120", 10, 20, 3), "#9fb4c0")
        + place(
            line(curve(spiral(0, 0, 24, 3, 1.4)), "#8fa4b8", 2),
            [(30, 60), (104, 44, 0.8, 90), (10, 170), (24, 320, 1, 200), (104, 350, 0.7)],
        )
    )
    for gust in (
        "230,272 310,250 384,190 380,130 338,130 340,164",
        "230,278 320,290 430,260",
        "230,282 320,330 370,410 320,470 270,440 296,410",
        "230,286 270,350 210,440 220,510 320,540 430,500",
    ):
        yield path(taper(gust, 2, 13, 8, 1), "#f4f8ea", 0.75)
    yield hill("-10,640 200,660 430,600", "#7fa884") + hill(
        "-10,600 110,596 280,670 430,700", "#5a9450", "#1f4a3c"
    )
    yield (
        place(
            house(),
            [
                (346, 350, 1.45, 38),
                (356, 228, 0.8, 130),
                (250, 470, 1.1, -24),
                (290, 150, 0.5, 200),
            ],
        )
        + at(326, 530, umbrella(GOLD), 0.95, 70)
        + place(
            envelope(),
            [(290, 400, 0.8, 30), (396, 90, 0.7, -30), (170, 450, 0.7, 50), (400, 560, 0.7, 10)],
        )
    )
    yield (
        path(taper("70,630 84,566 130,526 176,520", 22, 10, 3), "#3a2c2c")
        + place(frond("#e8903c"), [(84, 566, 0.8, 14), (96, 548, 0.9, 36), (110, 536, 0.75, 58)])
        + place(leaf("#e8903c"), scatter(3, 10, (200, 380, 210, 250), (0.3, 0.5), 180))
    )
    yield (
        at(190, 584, person("reach", RED, dress=True), 1.1, -100)
        + at(262, 672, cat(), 0.9, 8)
        + grass(2, (0, 640, 200, 80), "#a9c863", 20)
    )
    yield line("M210 610q60-16 120 0M250 634q60-14 130-4M232 584q30-8 60-4", "#f4f8ea", 1.6, 0.6)
