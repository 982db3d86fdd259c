"""Patient work by the sea."""

from art.kit import (
    CREAM,
    FULL,
    GOLD,
    INK,
    Layers,
    along,
    at,
    backdrop,
    blob,
    card,
    circle,
    clip,
    darker,
    dots,
    ellipse,
    glow,
    line,
    linear,
    mirror,
    mist,
    oval,
    path,
    pattern,
    place,
    polar,
    radial,
    rays,
    rect,
    scatter,
    solid,
    stipple,
    taper,
)
from art.motifs.creatures import fish, snail
from art.motifs.land import frond, hill, leaf
from art.motifs.people import SKINS
from art.motifs.sky import cloud
from art.motifs.things import key
from art.motifs.water import bubble, sailboat, waves


@card
def diver_gardener() -> Layers:
    """On the bright turquoise seabed, a diver in a brass helmet carefully waters one tall
    sunflower, though there is water all around. Bubbles pour upward from the can. Small fish
    gather at the bloom like bees, and a snail passes a white picket fence. Devoted and absurd.
    """
    yield backdrop("#9be6d2", "#2aa8a8", "#0f6478") + rays(
        330, -60, 760, "#f6ffd8", 0.45, 8, (70, 140)
    )
    yield hill("-10,520 70,480 190,540 330,500 430,530", "#1c8590", "#126878") + place(
        frond("#157482"), [(20, 560, 2), (400, 560, -1.6)]
    )
    yield hill("-10,610 200,590 430,612", "#e9d9a0", "#7fa08c") + path(
        "M0 615H420V720H0Z", stipple("#5a7a70")
    )
    yield line("M240 574H430M240 596H430", "#bfe0d4", 4) + place(
        path("M-6 0V-48L0-57 6-48V0Z", "#e6f5e4"), [(x, 612) for x in range(250, 430, 24)]
    )
    yield line("M96 286C20 250 150 150 70 90S60 10 50-10", "#0d4a5c", 7)
    yield mist(130, 662, 110, 16, "#1c5a66") + path(
        taper("312,660 304,520 336,370 312,220", 13, 8), "#2c7040"
    )
    yield place(
        leaf("#4a9a48"), [(306, 560, 1.9, 58), (330, 410, 1.8, 50), (332, 380, 1.7, -62)]
    ) + path("M270 668Q312 634 354 668Z", "#7a5a44")
    petal = path("M0-30Q-18-60 0-92Q18-60 0-30Z", linear("#ffe066", "#f29a26"))
    head = (
        place(petal, [(0, 0, 0.9, a + 12) for a in range(0, 360, 24)])
        + place(petal, [(0, 0, 1, a) for a in range(0, 360, 24)])
        + circle(0, 0, 42, radial("#3d2314", "#8a4a1f"))
        + dots([polar(0, 0, 4.4 * i**0.5, i * 137.5) for i in range(76)], "#e0a040", 2.6)
    )
    yield glow(302, 200, 170, "#fff6b0", 0.6) + at(302, 200, head, 1, -24, squash=0.92)
    suit = "#e8703f"
    yield solid(taper("98,500 86,570 84,640", 48, 38), darker(suit, 0.2)) + solid(
        taper("128,500 152,570 146,640", 50, 38), suit
    )
    yield place(
        path("M-22 0V-30H18Q20-20 36-16Q42-10 40 0Z", "#26384a")
        + rect(-24, -4, 66, 7, "#c9963c", r=2),
        [(82, 658), (146, 662)],
    )
    yield solid(
        blob("84,370 146,372 164,450 154,524 76,524 62,440"),
        suit,
        rect(50, 486, 120, 15, "#4a3028") + rect(128, 482, 20, 23, GOLD, r=3),
        (8, -4),
    )
    can = (
        path("M20 46L74 12 77 18 24 62Z", "#9db4bc")
        + ellipse(77, 14, 6, 13, "#e2eeee")
        + line("M-22 20C-24-14 22-14 22 20", "#6f8894", 5)
        + solid("M-27 16H27L31 72H-31Z", "#b9ccd0", light=(6, 0))
    )
    yield (
        at(212, 446, can, 1, 20)
        + solid(taper("108,396 150,448 204,444", 40, 26), suit, light=(0, -4))
        + circle(208, 443, 14, "#4a3028")
    )
    yield path("M70 366Q118 340 166 366L160 392Q118 410 74 392Z", "#b47a2c") + dots(
        [(84, 386), (106, 393), (130, 393), (150, 386)], "#ffe9a0", 5
    )
    yield (
        solid(oval(122, 320, 54), "#e0a63c", light=(7, -7))
        + ellipse(142, 324, 31, 35, "#8a5a1f")
        + ellipse(144, 324, 25, 29, "#123c4c")
        + circle(142, 328, 19, SKINS[1])
        + line("M134 326q4 4 8 0M149 326q4 4 8 0M141 338q5 4 10-1", INK, 1.4)
        + line("M128 312q4-10 14-12", CREAM, 2.5, 0.7)
        + ellipse(86, 320, 9, 15, "#8a5a1f")
    )
    yield place(bubble(), scatter(4, 20, (256, 310, 44, 170), (0.35, 1.1)))
    yield place(
        fish("#fff1c4") + line("M-3-6V6M4-7V7", INK, 3),
        [(190, 130, 0.7, 24), (180, 214, 0.6, -10), (376, 88, -0.65, -36), (250, 76, 0.5, 50)],
    ) + at(372, 698, snail("#ec7a86"), 1.1, flip=True)


@card
def octopus_knits() -> Layers:
    """A coral-red octopus in round spectacles is knitting the sea. Blue wavy stitches spill from
    its needles and spread into real water, where a sailboat is already afloat. Its spare arms hold
    a teacup, a ball of wool and a key against a warm cream sky. Busy and contented.
    """
    yield (
        backdrop("#f6cf8e", "#fff0cf", "#fff0cf")
        + circle(210, 220, 186, "#fff8e4", 0.6)
        + place(cloud("#fffbea", "#f6d9a8"), [(50, 70, 0.6), (390, 470, 0.7)])
    )
    skin = "#e85a48"
    arms = (
        "180,270 100,300 46,260 48,190 76,170",
        "240,270 320,290 372,240 364,170 340,150",
        "180,280 110,360 50,380 30,430 56,452 70,430",
        "240,280 310,350 376,356 394,400 372,416",
        "190,290 150,400 110,470 76,500",
        "230,290 280,400 318,450 350,452",
    )
    for arm in reversed(arms):
        yield solid(
            taper(arm, 44, 24, 14, 4),
            skin if arm in arms[:2] else darker(skin, 0.14),
            dots(
                [polar(x, y, 9 - i * 0.45, a + 90) for i, (x, y, a) in enumerate(along(arm, 15))],
                "#ffd9bf",
                6,
            ),
            (-2, -3),
        )
    yield solid(
        blob("210,66 288,104 298,186 266,250 270,296 210,312 150,296 154,250 122,186 132,104"),
        skin,
        dots(scatter(2, 14, (150, 80, 130, 80)), "#ffb08a", 7, 0.7),
        (-9, -7),
    )
    eye = (
        circle(178, 228, 25, CREAM)
        + circle(182, 238, 9, INK)
        + path("M153 228a25 25 0 0 1 50 0Z", "#c2423e")
        + line(oval(178, 228, 26) + "M204 224q6-6 12 0", "#3d2314", 3)
        + mist(160, 268, 16, 10, "#ffb08a")
    )
    yield mirror(eye, 210) + line("M198 274q12 10 24 0", "#7a1f2b", 2.6)
    cloth = "M150 376L210 392 270 376C276 480 330 540 430 560V730H-10V580C90 550 146 480 150 376Z"
    rows = "".join(
        waves(i, y, top, darker(top, 0.3), 22 + i * 7)
        for i, (y, top) in enumerate(((430, "#55b0dc"), (470, "#2673ab"), (516, "#55b0dc")))
    )
    stitch = pattern(12, 10, line("M2 1l4 7 4-7", "#e2f6fa", 2, 0.5))
    yield clip(cloth, path(FULL, "#2673ab") + rows + path(FULL, stitch))
    yield (
        waves(4, 590, "#3c98c8", "#1f5f98", 50)
        + at(300, 640, sailboat(), 0.95, 6)
        + waves(5, 634, "#2673ab", "#173a5e", 64)
        + at(96, 650, fish(GOLD), 1, -40)
        + waves(6, 684, "#1d5488", "#122c4c", 80)
    )
    yield line("M106 364L250 402M314 364L170 402", "#a06a2c", 5) + dots(
        [(106, 364), (314, 364)], "#6a3c1c", 13
    )
    yield mirror(
        path(taper("176,290 138,322 126,366 144,384 152,366", 32, 16, 5), linear(skin, "#f58060")),
        210,
    )
    yield line("M270 380Q340 330 322 140", "#2673ab", 2) + solid(
        oval(346, 122, 31),
        "#3c98c8",
        line(
            "M316 104q40 0 56 40M312 118q34 0 48 36M326 92q34 4 52 36M320 144q0-24 14-36",
            "#b0e2ee",
            1.8,
        ),
    )
    yield (
        path("M48 136H94Q92 164 71 164T48 136Z", "#2b6777")
        + line("M48 142q-15 4 4 14M50 167H92", "#2b6777", 4)
        + line("M66 126q-8-10 0-18t0-16", "#c9a070", 2)
        + at(372, 410, key("#a06a2c"), 0.9)
    )
