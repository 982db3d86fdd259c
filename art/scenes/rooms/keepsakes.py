"""Furniture and ornaments that hold more than they should."""

import math

from art.kit import (
    CREAM,
    FULL,
    GOLD,
    INK,
    RED,
    Dice,
    Layers,
    along,
    at,
    backdrop,
    blob,
    card,
    circle,
    clip,
    curve,
    dots,
    ellipse,
    fading,
    glow,
    line,
    linear,
    mirror,
    mist,
    num,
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
from art.motifs.indoors import boards, wallpaper
from art.motifs.land import flower, grass, house, leaf, tree
from art.motifs.people import SKINS, person
from art.motifs.sky import cloud, crescent, stars, sun
from art.motifs.things import key, ladder, umbrella
from art.motifs.water import sailboat


def _flying_book(cover: str) -> str:
    """An open book beating its covers like wings, 130 across."""
    wing = (
        path("M0 10Q24-22 66-16L58 16Q24 8 0 34Z", cover)
        + path("M0 6Q20-30 62-26L55 8Q22 2 0 29Z", "#e8d0a8")
        + path("M0 4Q14-40 52-42L50-4Q20-4 0 27Z", linear("#d8b888", (0.4, "#fffaf0"), to=(1, 0)))
    )
    return mirror(
        wing + line("M12-6Q24-26 43-30M12 2Q24-17 43-21M12 9Q24-8 42-12", "#a88860", 1.2)
    ) + path(taper("0,28 -5,44 3,60", 4, 4, 1), RED)


@card
def book_migration() -> Layers:
    """In a towering library, the books are leaving. They flap off the shelves like birds and
    stream out of a high round window into the sunset, and the largest carries a child away on its
    pages. A librarian on a ladder swings a butterfly net in vain. Mahogany and gold; exhilarating.
    """
    yield backdrop("#241420", "#5a2c24") + glow(230, 130, 330, "#f0a050", 0.6)
    yield (
        line(oval(226, 126, 92), "#b8783c", 18)
        + clip(
            oval(226, 126, 86),
            rect(130, 30, 200, 190, linear("#58b0b8", (0.55, "#ffe9b0"), "#ff9a60"))
            + at(190, 200, cloud(), 0.6),
        )
        + line(oval(226, 126, 93), "#5a2c24", 5, dash=".1 14")
    )
    yield path("M150 170L20 720H400L304 166Q226 256 150 170Z", fading("#ffd890", 0.5))
    roll, spines = (
        Dice(4),
        dict.fromkeys(("#a83838", "#2b6777", "#c8923c", "#4f7a48", "#6a3c70"), ""),
    )
    shelves = ""
    for row in range(11):
        y, x, reach = 30 + row * row * 2.6 + row * 46, 0.0, 122 - row * 4.4
        tilt = 0.55 - row * 0.075
        shelves += f"M-4 {num(y)}l{num(reach + 4)} {num(reach * tilt)}"
        while x < reach - 10:
            wide, tall = round(roll(7, 13)), round(roll(28, 40) + row * 3)
            if roll() > 0.2:
                spines[roll.pick(list(spines))] += (
                    f"M{num(x)} {round(y + x * tilt)}v{-tall}l{wide} {num(wide * tilt)}v{tall}Z"
                )
            x += wide + 1
    case = (
        path("M0 0H124L76 720H0Z", "#1c0e18")
        + "".join(path(d, colour) for colour, d in spines.items())
        + line(shelves, "#7a4428", 7)
        + path("M0 0H124L76 720H0Z", fading("#140a14", 0.7, (-1, 0)))
        + line("M126 0L78 720", "#8f5430", 11)
        + line("M131 0L83 720", "#f0b060", 1.6)
    )
    yield stamp(case) + at(434, -14, stamp(case), 1.03, flip=True)
    yield (
        place(
            _flying_book("#2b6777"),
            [(250, 96, 0.2, 10), (190, 150, 0.36, -20), (296, 262, 0.62, 24), (110, 630, 0.9, -26)],
        )
        + place(
            _flying_book("#b8343c"),
            [(214, 76, 0.14), (256, 170, 0.42, 16), (150, 268, 0.7, -18), (216, 584, 0.5, 14)],
        )
        + place(
            _flying_book("#6a3c70"),
            [(280, 124, 0.24, 20), (214, 226, 0.46, -4), (60, 330, 0.55, -34)],
        )
    )
    yield at(196, 444, _flying_book("#1f7a88"), 2.6, -10) + at(
        196, 462, person("sit", RED, SKINS[1], scarf=True, hat="point", trim="#22406a"), 1.15, -14
    )
    yield ladder((296, 730), (352, 520), "#e0a858", 26) + at(
        322,
        668,
        line("M27-90L46-122", "#f3dca8", 2.4)
        + path("M44-122Q10-130 8-152Q30-156 58-150Z", CREAM, 0.45)
        + at(52, -136, line(oval(0, 0, 7, 16), CREAM, 2), turn=26)
        + person("reach", "#4f7a48", hair="#d8d0d0", dress=True),
        0.95,
        -4,
        flip=True,
    )


@card
def caged_house() -> Layers:
    """A little house with lit windows, a tree and a person on the doorstep is kept in a golden
    birdcage. Outside, a gigantic blue bird leans down to peer in, holding the key in its beak.
    Blossom branches frame a soft pink sky. Pretty, but it is not clear who is the pet.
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
    """A tall blue chest keeps the four seasons in its open drawers. Blossom and a bird burst from
    the top one, a sunny sea with a sailboat slops out of the second, red leaves blow from the
    third, and the bottom one spills snow, icicles and a snowman. A child tugs at a handle. Playful
    and abundant.
    """
    yield (
        backdrop("#f0d8b0", "#d8a888")
        + path(FULL, wallpaper("#a8584c", 0.16))
        + boards(620, "#8a5440", "#4a2c30")
        + rect(0, 606, 420, 16, "#f6e8d0")
        + mist(220, 672, 200, 26, "#241420", 0.8)
    )
    blue = "#2f6484"
    yield (
        path("M330 150L400 190V620L330 660Z", "#4a2c40", 0.22)
        + solid(
            "M92 160H328V650L320 684H304L296 654H124L116 684H100L92 650Z", "#234a68", light=(-7, 0)
        )
        + rect(80, 146, 260, 18, linear("#4f8cac", "#234a68"), r=5)
    )

    def drawer(x: float, y: float, turn: float, contents: str, spill: str = "") -> str:
        hollow = path(poly([(106, y - 40), (314, y - 40), (x + 122, y), (x - 122, y)]), "#101c30")
        front = (
            solid(
                "M-124 0H124V66H-124Z",
                blue,
                line("M-112 10H112V56H-112Z", "#8fc0d0", 1.4, 0.7),
                (-3, -4),
            )
            + line("M-76 30q14 22 28 0M48 30q14 22 28 0", GOLD, 4)
            + circle(0, 30, 4, GOLD)
        )
        return hollow + at(x, y, contents + front + spill, turn=turn)

    snowman = (
        solid(oval(0, -16, 27), "#ffffff")
        + solid(oval(0, -54, 19), "#ffffff", light=(-3, -4))
        + dots([(-8, -58), (4, -58)], INK, 3.4)
        + path("M-2-54l-22 5 22 2Z", "#f07a28")
        + line("M-15-38q16 7 30-1l8 18", RED, 6)
        + path("M-20-68h40v-4h-8v-18h-24v18h-8Z", INK)
    )
    drift = path(
        blob("-130,6 -110,-18 -40,-26 40,-16 116,-20 132,8 100,14 -40,12"),
        linear("#ffffff", "#cfe3ee"),
    )
    icicles = path(
        "".join(f"M{x} 8l5 {16 + x * 7 % 23} 5-{16 + x * 7 % 23}Z" for x in range(-120, 120, 17)),
        "#d8f0fa",
    )
    yield (
        drawer(226, 580, 2, "", icicles + drift)
        + path(
            blob("250,700 310,664 350,600! 366,650 430,680 420,720 300,724"),
            linear("#ffffff", "#b8cce4"),
        )
        + at(362, 672, snowman, 1.05, 5)
    )
    autumn = place(leaf("#d8482c"), scatter(2, 18, (-116, -6, 232, 12), (0.6, 0.95), 70)) + place(
        leaf("#f0a030"), scatter(3, 14, (-116, 2, 232, 10), (0.5, 0.8), 80)
    )
    yield (
        drawer(190, 462, -3, autumn)
        + place(leaf("#d8482c"), [(56, 456, 0.8, -70), (24, 400, 0.6, 20), (40, 520, 0.6, -130)])
        + place(leaf("#e8862a"), [(58, 414, 0.6, -30), (18, 470, 0.6, 200), (30, 350, 0.45, 50)])
    )
    sea = (
        at(84, -30, sun(), 0.6)
        + at(-40, -10, sailboat(), 0.52, -6)
        + path("M-122 2V-12" + "q12 12 24.4 0" * 10 + "V2Z", linear("#8fe8e0", "#1fa0c0"))
    )
    yield drawer(
        236,
        340,
        4,
        sea,
        path(
            "M84-6Q140-20 146 40Q150 80 142 120Q134 70 126 40Q116 8 96 22Q84 20 84-6Z",
            linear("#5fd0d8", "#2a98c8"),
        )
        + dots([(143, 134), (150, 152), (141, 170)], "#2a98c8", 6),
    ) + at(394, 330, fish(), 0.75, 50)
    crown = scatter(7, 44, (-110, -190, 220, 110), (0.8, 1.4), 40)
    crown = [spot for spot in crown if math.hypot(spot[0] / 116, (spot[1] + 126) / 66) < 1]
    spring = (
        path(
            blob("-116,-110 -84,-166 -20,-190 60,-182 112,-134 90,-84 0,-76 -70,-76"),
            radial("#fbc4cc", "#e5709c"),
        )
        + path(
            taper("0,4 -6,-50 -50,-120", 20, 10, 2)
            + taper("-4,-40 24,-80 66,-124", 10, 6, 1)
            + taper("0,-60 4,-150", 7, 1),
            "#5a3030",
        )
        + place(flower("#fff2f0", "#e5608c"), crown)
        + grass(3, (-118, 2, 228, 4), "#6fb850", 36, 24)
        + place(flower(GOLD, RED), [(-90, -22, 0.8), (-54, -16, 0.7), (50, -22, 0.8)])
    )
    yield (
        drawer(200, 218, -2, spring)
        + at(306, 147, bird(), 1.2)
        + at(50, 170, butterfly(), 0.9, -20)
    )
    yield at(118, 700, person("reach", "#d8482c", SKINS[2], dress=True), 0.92, 4)
