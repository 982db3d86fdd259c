"""Things that last only so long."""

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
    clip,
    curve,
    dots,
    ellipse,
    glow,
    line,
    linear,
    mist,
    oval,
    path,
    place,
    radial,
    rect,
    scatter,
    solid,
    stamp,
    stipple,
    taper,
)
from art.motifs.creatures import butterfly, snail
from art.motifs.people import person
from art.motifs.sky import crescent, stars
from art.motifs.things import key, umbrella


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
    yield line(oval(84, 612, 22, 20), "#b87a2c", 9) + solid(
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
            (26, 660, 1, 4),
            (58, 724, 1.05, 8),
            (128, 730, 0.8, 6),
            (392, 690, -1.15, -7),
            (282, 730, -0.75, -6),
        ],
    )
    yield (
        mist(336, 620, 60, 70, "#e8762e", 0.5)
        + path(taper("352,716 350,660 342,622 324,606", 11, 9, 6), "#0c060c")
        + ellipse(320, 606, 12, 9, "#0c060c")
        + line("M350 680v34", "#b87a48", 10)
        + line("M318 594q-12-18 2-32t0-34", "#d8b8b0", 2, 0.5)
    )
    yield place(
        butterfly("#e8c8a8"),
        [(58, 150, 1.2, 60), (356, 70, 0.9, -130), (362, 380, 1.3, -50), (78, 410, 0.8, 40)],
    ) + dots(scatter(4, 22, (110, 20, 220, 200)), GOLD, 2.2, 0.8)


@card
def hourglass_castle() -> Layers:
    """Inside a great hourglass, a sandcastle under a starry night is slowly sinking away. The sand
    falls into the lower bulb, where a small figure shelters under a red umbrella, already buried
    to the boots. A snail creeps over the top. Cold teal and ochre; quiet and inevitable.
    """
    yield (
        backdrop("#dce8d8", "#8fb4b0", "#3f6a74")
        + path("M0 0H150L420 330V620Z", CREAM, 0.22)
        + rect(0, 650, 420, 70, linear("#2c4450", "#141f2b"))
        + mist(230, 690, 220, 20, "#060c14", 0.9)
    )
    glass = (
        "M104 84C50 220 130 290 200 350Q204 364 200 378C130 436 50 510 104 648H316C370 510 290 "
        "436 220 378Q216 364 220 350C290 290 370 220 316 84Z"
    )
    sand = "#e8b060"
    keep = (
        "M-74 10V-60h8v8h8v-8h8v8h8v-8h6V-30H-22V-92h9v9h9v-9h8v9h9v-9h9V-30H38V-68h6v8h8v-8h8v8h"
        "8v-8h6V10Z"
    )
    castle = (
        solid(
            keep,
            sand,
            path(
                "M-10 10V-12a10 10 0 0 1 20 0V10ZM-4-56v-12a4 4 0 0 1 8 0v12ZM-59-26v-10a4 4 "
                "0 0 1 8 0v10ZM52-34v-10a4 4 0 0 1 8 0v10Z",
                "#6a3420",
            ),
            (-5, -1),
        )
        + line("M0-92v-26", CREAM)
        + path("M0-119l22 7-22 7Z", RED)
    )
    inside = (
        rect(60, 80, 300, 290, linear("#0a1438", "#2f5a94"))
        + stars(5, (90, 90, 240, 150), 50)
        + at(134, 126, crescent(), 0.36)
        + at(204, 256, castle, 1.08, 12)
        + path("M70 226Q150 234 206 270Q270 240 350 230V366H70Z", linear("#f6cc80", "#c8843c"))
        + line("M140 260Q190 280 208 330M280 262Q230 284 213 330", "#a8642c", 1.6, 0.7, "1 5")
    )
    inside += (
        rect(60, 366, 300, 290, linear("#1c5864", "#6fb8a8"))
        + glow(210, 520, 130, CREAM, 0.4)
        + path("M205 360h10l-2 110h-6Z", "#f6cc80")
    )
    inside += (
        at(192, 622, person("hold", "#22305c", scarf=True, trim=CREAM), 1.15)
        + at(220, 556, umbrella(), 1.3, -6)
        + path("M180 468Q210 446 240 462Q210 456 180 468Z", "#f6cc80")
    )
    for fall in ("208,456 168,476 150,520 144,600", "212,456 256,464 280,510 286,600"):
        inside += path(taper(fall, 3, 4, 9), "#f6cc80", 0.65) + dots(
            [(x + i * 7 % 11 - 5, y) for i, (x, y, _) in enumerate(along(fall, 30))], "#ffe9b8", 2
        )
    heap = curve("70,630 140,586 206,604 286,582 350,630") + "V660H70Z"
    yield clip(
        glass,
        inside
        + path(heap, linear("#f6cc80", "#b8702c"))
        + path(heap, stipple("#7a4420"))
        + at(250, 622, key("#7a4420"), 0.7, -70)
        + line(glass, "#ffffff", 18, 0.16),
    ) + line(glass, "#f4fff8", 2.4)
    yield path(
        taper("308,110 318,180 296,244", 1, 9, 1) + taper("150,444 110,500 102,570", 1, 8, 1),
        "#ffffff",
        0.55,
    )
    wood = linear("#a8643c", "#3a1c1c", to=(1, 0))
    post = path(
        "M42 84h22q-8 20 0 40q6 20-6 40V330q12 12 0 22q16 14 0 28q12 10 0 22V568q12 20 6 "
        "40q-8 20 0 40H42q8-20 0-40q-6-20 6-40V402q-12-12 0-22q-16-14 0-28q-12-10 "
        "0-22V164q-12-20-6-40q8-20 0-40Z",
        wood,
    )
    plate = (
        rect(30, 0, 360, 14, wood, r=5)
        + rect(18, 13, 384, 22, wood, r=9)
        + rect(30, 12, 360, 2.5, GOLD)
    )
    yield (
        place(post, [(0, 0), (314, 0)])
        + at(0, 646, stamp(plate))
        + at(0, 88, stamp(plate), squash=-1)
        + at(290, 54, snail("#c8503c", "#7a6a58"), 1.3)
    )
