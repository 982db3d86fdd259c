"""Under the sea."""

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
    darker,
    dots,
    ellipse,
    glow,
    lighter,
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
from art.motifs.people import SKINS, person
from art.motifs.sky import cloud, sun, wisp
from art.motifs.things import door, key, lantern
from art.motifs.water import bubble, ripples, sailboat, waves


@card
def angler_streetlamp() -> Layers:
    """In black water, a monstrous anglerfish with needle teeth dangles a street lamp as its lure.
    In the pool of warm light a man sits on a park bench reading a book, quite unaware, his
    umbrella propped beside him. Tiny pink fish flee. Cosy and terribly dangerous.
    """
    yield backdrop("#0a2440", "#040a1c", "#061226") + dots(scatter(3, 90), "#7fc9d0", 1.6, 0.35)
    yield solid(blob("330,190! 352,110! 372,160! 400,100! 412,160! 440,130! 440,260!"), "#143650")
    yield path(blob("150,290! 400,330! 380,520 170,480!"), radial("#5c1434", "#16081e"))
    tooth = path("M-6 0Q-5-30 4-52Q3-24 7 0Z", linear("#fff6d8", "#7f9aa6"))
    yield place(
        tooth,
        [
            (x, y - 6, 1.15 - i * 0.08 + i % 2 * 0.25, 176)
            for i, (x, y, _) in enumerate(along("156,300 250,322 350,384", 8))
        ],
    )
    yield place(
        tooth,
        [
            (x, y + 8, 1.6 - i * 0.12 - i % 2 * 0.4, -6 - i * 2)
            for i, (x, y, _) in enumerate(along("142,474 250,478 346,424", 8))
        ],
    )
    body = blob(
        "140,296! 196,214 310,170 450,200! 450,560! 330,590 200,560 126,468! 250,476 340,426 "
        "362,394! 260,322"
    )
    yield solid(
        body,
        "#1b4660",
        path(FULL, stipple("#4fb0b8", 0.35, 3, 70))
        + mist(440, 420, 170, 300, "#040a1c", 0.9)
        + line("M384 330q24 60 0 140M404 330q24 60 0 140", "#040a1c", 3),
        (-10, 3),
        "#e8b866",
        0.45,
    )
    yield (
        glow(276, 256, 56, "#9ff0e0", 0.4)
        + circle(276, 256, 27, "#061226")
        + circle(276, 256, 22, radial("#f2ffe0", "#7fd0c0"))
        + circle(266, 264, 7, "#040a1c")
    )
    yield path(
        taper("260,190 220,90 130,62 76,120 72,230", 16, 7, 4),
        linear("#2d6478", "#c9a060", to=(-1, 1)),
    )
    yield hill("-10,650 140,636 430,672", "#16304a", "#040a1c")
    yield path("M58 290H86L176 660H-30Z", linear((0, "#ffe08a", 0.7), (1, "#ffc860", 0.16))) + mist(
        78, 660, 130, 30, "#ffd880", 0.9
    )
    yield at(72, 222, lantern(), 2.2)
    yield line("M34 628v32M128 628v32M36 628v-38M126 628v-38", "#2a1a20", 4) + line(
        "M28 626H134M30 596H132M30 609H132", "#b0623a", 7
    )
    yield at(
        70,
        624,
        person("sit", RED, hat="top", trim=INK)
        + path("M22-18L20-38 32-33 42-42 42-22 32-14Z", CREAM),
        1.15,
    )
    yield line("M148 660l-8-52q-2-8 6-8", CREAM, 2) + path("M148 660l-12-40 12-2Z", "#ff6f91")
    yield (
        place(
            fish("#ff6f91"),
            [(40, 60, -0.5, 20), (70, 34, -0.4, 24), (24, 104, -0.36, 30), (300, 60, 0.4, -30)],
        )
        + place(bubble(), [(92, 530, 0.4), (100, 504, 0.6), (90, 470, 0.5)])
        + place(frond("#0d3a4a"), [(380, 730, -1.1), (330, 740, -0.7)])
    )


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


@card
def iceberg_palace() -> Layers:
    """A lone penguin stands on a small tip of ice under a pale pink sky, as a little boat sails
    by. Hidden below the waterline, the iceberg is a vast upside-down palace of blue towers with
    golden windows. A narwhal noses past the deepest spire. Cold, secret and splendid.
    """
    yield (
        backdrop("#f4c4cc", (0.22, "#fff1dc"))
        + at(84, 112, sun("#fffaf0"), 0.5)
        + place(wisp("#ffffff"), [(330, 50, 0.8), (110, 126, 0.6)])
    )
    yield rect(0, 160, 420, 560, linear("#3f86b8", (0.4, "#1f4684"), "#0c1440")) + rays(
        210, 60, 560, "#cfeeff", 0.25, 9, (50, 130)
    )

    def tower(x: float, height: float, width: float, colour: str) -> str:
        half, neck = width / 2, height + width * 1.2
        shaft = rect(
            -half,
            0,
            width,
            height,
            linear(lighter(colour, 0.3), colour, darker(colour, 0.25), to=(1, 0)),
        )
        dome = blob(
            f"{-half},{height}! {-half * 1.2},{height + half} {-half * 0.4},{neck} "
            f"0,{height + width * 1.8}! {half * 0.4},{neck} "
            f"{half * 1.2},{height + half} {half},{height}!"
        )
        pane = glow(0, 6, 20, GOLD, 0.6) + path("M-5 0V12a5 5 0 0 0 10 0V0Z", "#ffe08a")
        return at(
            x,
            200,
            shaft
            + solid(dome, colour, light=(-5, 0))
            + rect(-half - 4, height - 5, width + 8, 7, "#e6f8fa", r=3)
            + place(pane, [(0, y, width / 44) for y in range(int(height) - 36, 60, -44)]),
        )

    for x, height, width, colour in (
        (66, 130, 30, "#4f8cc0"),
        (356, 110, 30, "#4f8cc0"),
        (166, 300, 30, "#4f8cc0"),
        (262, 280, 30, "#4f8cc0"),
        (114, 210, 44, "#86c4e2"),
        (310, 190, 44, "#86c4e2"),
        (212, 340, 62, "#aee0f0"),
    ):
        yield tower(x, height, width, colour)
    yield (
        path(
            "M130 250H296V350h-14v12h-14v-12h-14v12h-14v-12H186v12h-14v-12h-14v12h-14v-12H130Z",
            linear("#8cc8e4", "#c4ecf6"),
        )
        + glow(212, 306, 70, GOLD, 0.7)
        + at(212, 280, door("#ffc24a", "#f4fcfc"), 1, 180)
        + place(
            path("M-5 0V18a5 5 0 0 0 10 0V0Z", "#ffe08a"), [(x, 304) for x in (148, 170, 254, 276)]
        )
    )
    yield path(
        "M160 160H268L350 184 386 236 340 262 300 250 268 286 214 272 160 290 112 256 76 272 "
        "36 232 84 184Z",
        linear("#d8f4f8", "#8cc8e4"),
    ) + path(
        "M200 160L160 290 112 256 140 200ZM268 160L300 250 340 262 386 236 320 210ZM226 "
        "190L268 286 214 272Z",
        "#4f8cc0",
        0.35,
    )
    yield (
        path("M160 161L186 124 200 130 214 108H234L268 161Z", "#ffffff")
        + path("M234 108L268 161H216Z", "#bcd4ec")
        + line("M0 160H420", "#ffffff", 2, 0.8)
        + ripples(2, (0, 164, 420, 16), "#ffffff", 16)
    )
    yield at(
        224,
        108,
        path("M-10 0C-20-14-9-24-8-34C-6-46 9-44 8-33C16-20 14-8 9 0Z", INK)
        + ellipse(4, -15, 7, 13, "#ffffff")
        + path("M7-38l9 3-9 2ZM-4 1l4-4 14 4Z", "#f2903a")
        + circle(3, -37, 1.3, CREAM)
        + line("M-8-29H8M-7-29l-9 7", RED, 3.4),
        1.15,
    ) + at(360, 161, sailboat(), 0.42)
    narwhal = (
        path("M36-4L104-16 37 2Z", CREAM)
        + solid(
            blob("42,0 20,-19 -30,-12 -62,2! -80,-12! -74,6! -82,20! -60,9! -10,20 26,17"),
            "#8fa8d0",
            dots(scatter(1, 12, (-40, -14, 60, 14)), "#3c5490", 2.6),
            (0, -3),
        )
        + circle(26, 0, 2, INK)
        + path("M8 12l-14 18 0-16Z", "#5c78b0")
    )
    yield at(92, 640, narwhal, 0.9, -8) + place(
        fish("#8cc8e4"), scatter(3, 8, (310, 540, 90, 130), (-0.5, -0.3), 10)
    )
