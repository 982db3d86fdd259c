"""Waves that turn into something else."""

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
    dots,
    ellipse,
    glow,
    hatch,
    line,
    linear,
    mist,
    path,
    place,
    poly,
    radial,
    rect,
    scatter,
    solid,
    taper,
)
from art.motifs.creatures import cat, fish
from art.motifs.land import lighthouse
from art.motifs.people import person
from art.motifs.sky import crescent, sparkle, star, sun, wisp
from art.motifs.water import sailboat, waves


@card
def sea_quilt() -> Layers:
    """A child sleeps in a wooden bed, seen from above, under a quilt that turns into the open sea.
    Its blue patches swell into waves, where a sailboat rides and a whale's tail dives. A
    lighthouse serves as the bedside lamp, and a cat keeps watch by the pillow. Drowsy and safe.
    """
    yield (
        backdrop("#3a2450", "#6a3f62")
        + path(FULL, hatch("#f0b8a0", 0.08, 34, 0, 14))
        + place(sparkle("#e8b090"), scatter(2, 14, (0, 0, 420, 260), (0.3, 0.6)))
    )
    yield (
        solid(
            "M84 300V110Q130 104 160 70Q230 16 300 70Q330 104 376 110V300Z",
            "#a8643c",
            at(230, 78, crescent(GOLD), 0.3),
            (-5, -5),
        )
        + line("M82 96V300M378 96V300", "#7a4230", 14)
        + dots([(82, 86), (378, 86)], "#c9884c", 24)
    )
    yield rect(84, 200, 292, 120, "#d9c4cc") + solid(
        blob("108,126! 230,124 352,126! 348,190 356,250! 230,252 104,250! 112,190"),
        "#fff1dc",
        light=(-7, -7),
        shade=0.18,
    )
    face = (
        path(blob("0,-62 54,-46 78,0 92,40 50,52 -50,50 -76,20 -58,-36"), "#3a2028")
        + circle(0, 4, 46, radial("#c98858", "#a96c48"))
        + path("M-50 2Q-50-52 4-50Q52-46 48 0Q20-8 6-30Q-14-4-50 2Z", "#3a2028")
        + line("M-30 10q10 9 20 0M10 10q10 9 20 0M-6 33q6 4 12 0M-2 22h4", "#3a2028", 2.2)
        + dots([(-29, 26), (29, 26)], RED, 14, 0.3)
    )
    yield at(222, 200, face, 1, -14) + at(336, 262, cat("#e8903c", INK), 1.4, flip=True)
    quilt = "M78 268Q230 226 382 268Q392 350 440 400V730H-20V410Q66 360 78 268Z"
    patches = ""
    for row in range(4):
        for column in range(-4, 4):
            corners = [
                (230 + c * (52 + r * 12), 256 + r * 50 + c * c * 2.4)
                for c, r in (
                    (column, row),
                    (column + 1, row),
                    (column + 1, row + 1),
                    (column, row + 1),
                )
            ]
            patches += path(
                poly(corners), ("#4f9cc8", "#8fd0dc", "#2f6ca8")[(row + column) % 3]
            ) + line(poly(corners[:3], False), CREAM, 1.2, 0.8, "3 5")
    yield (
        solid(
            quilt,
            "#3f86b8",
            patches + place(star(CREAM), [(200, 334, 0.9), (338, 390), (120, 396)]),
        )
        + solid("M74 262Q230 218 386 262L390 296Q230 254 70 298Z", CREAM, light=(0, -3))
        + dots([(178, 254), (188, 252), (198, 252), (208, 253)], "#b87850", 12)
    )
    yield (
        path("M-5 276H62V400H-5Z", "#5c3028")
        + rect(-5, 270, 74, 10, "#a8643c")
        + glow(36, 160, 170, GOLD, 0.45)
        + at(34, 270, lighthouse(), 0.9)
    )
    yield (
        waves(1, 424, "#5aaed0", "#2f6ca8", 46)
        + line("M0 462Q100 440 210 462T420 456", CREAM, 1.2, 0.6, "3 6")
        + waves(2, 484, "#3f90c0", "#22508c", 60)
        + at(136, 562, sailboat(), 1.15, -9)
        + waves(3, 550, "#2f74ac", "#1a3c78", 76)
    )
    yield (
        solid(
            blob(
                "290,660! 306,596 304,566! 262,548 250,514! 290,524 314,542! 334,518 374,508!"
                " 362,548 328,566! 336,610 346,660!"
            ),
            "#1a2450",
            light=(-3, -3),
            rim="#9fd0e8",
        )
        + waves(4, 620, "#245a98", "#142a60", 90)
        + waves(7, 684, "#1a4080", "#0e1c48", 110)
    )


@card
def wave_horse() -> Layers:
    """A towering green wave rears up as a horse, its mane breaking into white foam, against a
    burning orange sky. Fish swim inside its neck. On a rock below, a tiny girl calmly holds up an
    apple for it. Wild power meeting gentleness.
    """
    yield (
        backdrop("#b8323a", "#f07a3c", "#ffd28a", "#ffd28a")
        + at(96, 400, sun("#fff0c0"), 1.1)
        + place(wisp("#ffd9a0"), [(60, 80, 0.9), (30, 330, 0.7)])
    )
    yield waves(1, 560, "#3aa098", "#0d5c6b", 40)
    crest = "196,136 270,116 346,170 396,280 430,400"
    curl = path(
        taper("0,10 22,-22 56,-32 74,-14 62,2 52,-8", 34, 20, 10, 2), linear("#ffffff", "#bfe8dc")
    )
    yield place(
        curl, [(x, y, 1.05 + i % 3 * 0.2, a - 30) for i, (x, y, a) in enumerate(along(crest, 11))]
    )
    yield solid(
        blob(
            "270,430! 210,428 160,420 138,440 140,490 150,520! 146,548! 180,548! 172,516! "
            "168,462! 210,486 260,520!"
        ),
        "#1c8c8c",
        path("M140 522h44v30h-44Z", "#e8fff4"),
        (-4, -2),
    )
    yield path(blob("206,150! 208,104 226,76! 238,112 236,150!"), "#17787f")
    outline = blob(
        "180,150! 170,112 178,80! 202,108 212,134! 280,138 346,206 390,330 440,430! 440,730! "
        "120,730! 226,620 246,520 232,440 252,350 236,270! 206,296 170,304! 140,346 122,376 "
        "92,380 66,358 68,326 104,254 138,186"
    )
    flow = line(
        "M250 170C340 240 300 400 330 500S300 660 240 720M290 190C370 300 340 400 372 500S360"
        " 660 320 720M270 330C262 420 310 520 240 660",
        "#bff0dc",
        2.4,
        0.4,
    )
    inner = (
        mist(160, 220, 150, 170, "#b8f0d0", 0.85)
        + mist(360, 660, 240, 260, "#06303f", 0.8)
        + flow
        + mist(88, 360, 50, 44, "#0d5c6b", 0.6)
        + place(
            fish("#ffd670"),
            [
                (306, 300, 0.8, -110),
                (340, 380, 0.65, -104),
                (292, 420, 0.9, -96),
                (336, 500, 0.6, -84),
            ],
        )
    )
    yield solid(outline, "#23a09a", inner, (-9, 2), "#fff0c0")
    yield (
        line("M236 270Q240 236 212 222M92 378q14-12 22-28", "#0d5c6b", 2.2, 0.7)
        + path("M142 222q12-18 30-10q-8 18-30 10Z", "#06303f")
        + circle(156, 215, 2.4, CREAM)
        + at(84, 340, ellipse(0, 0, 5, 10, "#06303f"), turn=24)
    )
    yield place(curl, [(196, 140, -0.8, -50), (204, 146, -0.6, -90)]) + place(
        curl, [(x - 12, y + 14, 0.6, a) for x, y, a in along(crest, 8)[1:]]
    )
    yield dots(scatter(3, 40, (270, 30, 150, 150)), CREAM, 3.4) + dots(
        scatter(4, 12, (140, 548, 50, 24)), CREAM, 9
    )
    yield (
        solid(
            "M-10 730V590L30 566 96 570 122 620 150 730Z", "#4a2438", light=(4, -6), rim="#f7a060"
        )
        + at(58, 570, person("reach", CREAM, dress=True), 0.95)
        + circle(85, 477, 8, "#d01f2e")
        + line("M85 470l3-6", INK, 1.6)
    )
    yield (
        place(curl, [(196, 668, -0.9, 30), (300, 672, -1.1, 30), (410, 668, -0.9, 26)])
        + waves(3, 650, "#14808a", "#06303f", 80)
        + dots(scatter(6, 40, (150, 600, 270, 60)), CREAM, 3)
        + waves(5, 696, "#0d5c6b", "#06303f", 96)
    )
