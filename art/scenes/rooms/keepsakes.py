"""Furniture and ornaments that hold more than they should."""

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
    clip,
    curve,
    darker,
    dots,
    glow,
    hatch,
    line,
    linear,
    mist,
    oval,
    path,
    place,
    poly,
    radial,
    rect,
    scatter,
    solid,
    stamp,
    stipple,
    taper,
)
from art.motifs.creatures import bird, butterfly, fish, snail
from art.motifs.indoors import boards
from art.motifs.land import flower, grass, leaf, pine
from art.motifs.people import SKINS, person
from art.motifs.sky import crescent, snow, stars, sun
from art.motifs.things import key, umbrella
from art.motifs.water import sailboat


@card
def hourglass_castle() -> Layers:
    """Inside a great hourglass, a sandcastle under a starry night is slowly sinking away. The sand
    falls into the lower bulb, where a small figure shelters under a red umbrella, already buried
    to the knees. A snail creeps over the top. Cold teal and ochre; quiet and inevitable.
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


@card
def season_drawers() -> Layers:
    """In a dark room, a tall wooden chest keeps the four seasons in its glowing drawers. A
    blossoming tree grows from the top one, a sunny sea with a sailboat slops out of the second,
    red leaves blow from the third, and the bottom one spills snow and a snowman. A child reaches
    up. Playful and abundant.
    """
    yield (
        backdrop("#1c2444", "#2c4460")
        + path(FULL, hatch("#86a6d6", 0.07, 36, 0, 14))
        + boards(620, "#3c3450", "#1c1830")
    )
    yield (
        glow(200, 110, 220, "#ff9ac0", 0.6)
        + glow(350, 300, 190, GOLD, 0.6)
        + glow(50, 440, 170, "#f0702c", 0.6)
        + glow(300, 630, 190, "#9fd0f0", 0.6)
    )
    yield solid(
        "M84 196Q110 400 96 650L102 684H118L126 654H294L302 684H318L324 650Q310 400 336 196Z",
        "#7a4028",
        light=(-7, 0),
    ) + rect(72, 182, 276, 18, linear("#c8844c", "#6a3424"), r=6)

    def drawer(x: float, y: float, turn: float, light: str, contents: str, spill: str = "") -> str:
        hollow = path(
            poly([(112, y - 38), (308, y - 38), (x + 120, y + 6), (x - 120, y + 6)]),
            linear(darker(light, 0.55), light),
        )
        panel = line("M-104 10H104q0 8 8 8V42q-8 0-8 8H-104q0-8-8-8V18q8 0 8-8Z", "#6a3424", 2, 0.7)
        knobs = place(
            circle(2, 3, 9, "#4a2418", 0.6)
            + circle(0, 0, 8, radial(CREAM, "#d8982c", centre=(0.35, 0.3))),
            [(-62, 30), (62, 30)],
        )
        return hollow + at(
            x,
            y,
            contents + solid("M-124 0H124V60H-124Z", "#b8703c", panel, (-3, -4)) + knobs + spill,
            turn=turn,
        )

    snowman = (
        solid(oval(0, -16, 27), "#ffffff")
        + solid(oval(0, -54, 19), "#ffffff", light=(-3, -4))
        + dots([(-8, -58), (4, -58)], INK, 3.4)
        + path("M-2-54l-22 5 22 2Z", "#f07a28")
        + line("M-15-38q16 7 30-1l8 18", RED, 6)
        + path("M-20-68h40v-4h-8v-18h-24v18h-8Z", INK)
    )
    icicles = path(
        "".join(f"M{x} 6l4 {12 + x * 7 % 19} 4-{12 + x * 7 % 19}Z" for x in range(-120, 40, 15)),
        "#d8f0fa",
    )
    drift = blob(
        "-130,6 -104,-14 -40,-20 40,-14 116,-18 146,30 200,70! 200,140! -130,140! -40,100 "
        "40,70 44,20 -40,12"
    )
    yield (
        drawer(
            226,
            592,
            2,
            "#cfe8ff",
            place(pine("#2b6a60"), [(-70, -10, 0.42), (-40, -12, 0.3), (60, -10, 0.4)]),
            icicles + solid(drift, "#f0f6ff", light=(-4, -8), shade=0.15),
        )
        + at(360, 680, snowman, 1.1, 5)
        + snow(3, (250, 520, 170, 120), 30)
    )
    autumn = place(leaf("#d8382c"), scatter(2, 18, (-116, -6, 232, 12), (0.6, 0.95), 70)) + place(
        leaf("#f8b030"), scatter(3, 14, (-116, 2, 232, 10), (0.5, 0.8), 80)
    )
    gust = along("80,470 30,440 26,380 60,330 36,270", 12)
    yield (
        drawer(188, 480, -4, "#ff9a40", autumn)
        + place(leaf("#f0582c"), [(x + 10, y, 0.8, a * 3) for x, y, a in gust[::2]])
        + place(leaf("#f8b030"), [(x - 8, y, 0.65, a * 5) for x, y, a in gust[1::2]])
    )
    sea = (
        at(104, -40, sun(), 0.72)
        + at(-36, -8, sailboat(), 0.5, -6)
        + path("M-122 2V-14" + "q12 12 24.4 0" * 10 + "V2Z", linear("#8fe8e0", "#1fa0c0"))
    )
    fall = (
        path(
            "M60-6Q150-26 154 50Q158 100 148 150Q140 100 132 110Q128 30 110 50Q100 10 84 "
            "26Q64 24 60-6Z",
            linear("#5fd0d8", "#2a88c8"),
        )
        + line("M100 0Q140 0 144 80M96 10q20 4 26 24", CREAM, 2, 0.7)
        + dots([(148, 164), (132, 128), (154, 182)], "#5fd0d8", 6)
    )
    yield drawer(236, 368, 4, "#b8f0f0", sea, fall) + at(392, 400, fish(), 0.75, 60)
    clumps = [
        (0, -186, 1.1),
        (-66, -160, 1),
        (70, -164, 1.05),
        (-122, -112, 0.85),
        (124, -116, 0.8),
        (-40, -116, 0.8),
        (48, -112, 0.75),
    ]
    clump = path(
        oval(0, -12, 30, 26) + oval(-26, 6, 24, 20) + oval(26, 6, 25, 20) + oval(0, 12, 26, 18),
        linear("#ffd8dc", "#e0608f"),
    ) + place(flower("#fff8f0", "#e5608c"), scatter(3, 8, (-40, -30, 80, 52), (0.45, 0.8), 40))
    limbs = "".join(
        path(taper([(0, 4), (x / 5 - 6, -56), (x, y)], 20, 8, 3), "#3a2028")
        for x, y, _ in clumps[:5]
    )
    spring = (
        limbs
        + place(clump, clumps)
        + grass(3, (-118, 2, 228, 4), "#5fa848", 30, 22)
        + place(flower(GOLD, RED), [(-90, -20, 0.8), (-54, -14, 0.7), (50, -20, 0.8)])
    )
    yield (
        drawer(200, 252, -3, "#e8f8b0", spring)
        + at(322, 183, bird(), 1.1)
        + at(40, 210, butterfly(), 0.9, -20)
    )
    yield at(62, 694, person("reach", "#f3e0c0", SKINS[2], dress=True), 1.15, 4)
