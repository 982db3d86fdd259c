"""Where the land ends."""

from art.kit import (
    CREAM,
    FULL,
    GOLD,
    INK,
    RED,
    Layers,
    Point,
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
    ellipse,
    glow,
    hatch,
    lighter,
    line,
    linear,
    mist,
    path,
    place,
    polar,
    poly,
    radial,
    rect,
    scatter,
    solid,
    taper,
)
from art.motifs.creatures import cat, fish, gull
from art.motifs.land import hill, lighthouse, tree
from art.motifs.people import SKINS, person
from art.motifs.sky import cloud, crescent, sparkle, star, stars, sun, wisp
from art.motifs.things import clock, door, key, lantern, umbrella
from art.motifs.water import boat, rings, ripples, sailboat, waves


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
    yield solid(taper("270,470 190,430 140,452 146,510", 60, 30, 20), "#17787f")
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
        scatter(4, 12, (120, 500, 60, 50)), CREAM, 9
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
        waves(3, 650, "#14808a", "#06303f", 80)
        + place(curl, [(190, 676, -0.8, 20), (290, 690, -1, 20), (400, 680, -0.8, 16)])
        + waves(5, 696, "#0d5c6b", "#06303f", 96)
    )


@card
def nautilus_house() -> Layers:
    """A giant spiral shell stands on a lilac beach, cut open to show a home in its chambers: a
    cat, a clock, a lantern, a key and a tree, in rooms that shrink towards the centre. Smoke curls
    from its chimney. A traveller with an umbrella has followed the tide to its red door. Quiet and
    inward.
    """
    yield (
        backdrop("#7f86c0", "#d9b8d8", (0.62, "#ffe6d0"))
        + place(cloud("#fff1e6", "#d0b0d8"), [(60, 130, 0.9), (390, 190, 0.6)])
        + place(gull(), [(150, 60), (186, 82, 0.7)])
    )
    yield rect(0, 440, 420, 120, linear("#6fa8c4", "#b8e0dc")) + ripples(
        1, (0, 444, 420, 80), CREAM, 24
    )
    yield (
        hill("-10,560 130,536 430,520", "#f0d4d0", "#a884ac")
        + line(curve("-10,560 130,536 430,520"), "#ffffff", 5, 0.8)
        + mist(210, 590, 200, 30, "#5a3c78")
    )
    yield (
        path(taper("262,150 276,100 326,80 340,40 390,24", 6, 22, 4), CREAM, 0.7)
        + rect(248, 152, 28, 70, "#a8504a")
        + rect(243, 146, 38, 10, "#7a3440")
    )

    def rim(angle: float, share: float = 1) -> Point:
        return polar(180, 392, 232 * 0.36 ** ((50 - angle) / 360) * share, angle)

    def room(start: int, end: int, outer: float) -> str:
        sweep = [start + (end - start) * i / 5 for i in range(6)]
        return (
            curve([rim(a, outer) for a in sweep])
            + "L"
            + curve([rim(a, 0.37) for a in reversed(sweep)])[1:]
            + "Z"
        )

    whole = curve([rim(a) for a in range(50, -311, -20)]) + "Z"
    yield path("M100 480Q70 590 170 592H330V500Z", linear("#8a7aa0", "#5a4a78"))
    yield (
        line(whole, "#c9764c", 26) + line(whole, "#fff1dc", 26, 1, "1 38") + path(whole, "#fff1dc")
    )
    walls = ("#f2a65a", "#3f8f94", "#5a3c78", "#f7cf7a", "#c9566a")
    for index, end in enumerate(range(50, -900, -38)):
        wall = walls[index % 5]
        yield path(
            room(end - 38, end, 0.98), radial(lighter(wall, 0.35), darker(wall, 0.15), r=0.7)
        ) + line(room(end - 38, end, 0.98), "#fff1dc", max(1.5, 7 - index * 0.3))
    yield (
        at(306, 412, cat(), 1.35)
        + at(*rim(-45, 0.62), lantern(), 1, 0)
        + at(*rim(-83, 0.68), clock(), 1.1)
        + at(128, 292, key("#5a3c78"), 0.8)
        + at(92, 378, tree(), 0.44)
        + at(*rim(-197, 0.7), fish(CREAM), 0.6)
        + at(*rim(-235, 0.68), star(), 0.9)
        + glow(180, 392, 40, GOLD, 0.9)
    )
    yield at(306, 536, door(), 1.4) + place(
        rect(-34, 0, 68, 13, linear("#fff1dc", "#b898b8"), r=3),
        [(306 - i * 7, 536 + i * 13, 1 + i * 0.08) for i in range(5)],
    )
    yield (
        mist(206, 678, 40, 7, "#5a3c78")
        + at(200, 676, person("walk", "#2f6f84") + at(20, -50, umbrella(GOLD), 0.95, -14), 0.85)
        + dots([(160 - i * 20, 682 + i * 4 + i % 2 * 7) for i in range(8)], "#7a5c90", 5)
        + at(364, 680, star("#e8604c"), 1.6, 20, squash=0.7)
    )


@card
def eye_lagoon() -> Layers:
    """A great eye lies open in golden sand dunes. Its iris is a blue lagoon with a small red boat
    rowing round the black pupil, and its lashes are palm trees. One tear spills over the lid and
    falls as a waterfall, where someone waits with an umbrella. Hot, still and sorrowful.
    """
    yield backdrop("#f7d9a0", "#e8a468", "#c9704c")
    yield hill("-10,70 120,30 290,70 430,40", "#f0b878", "#d98850") + solid(
        taper("10,150 130,92 290,84 420,140", 4, 44, 30, 2),
        "#9a4c3c",
        path(FULL, hatch("#48203a", 0.3, 7, 60)),
    )
    yield mist(210, 250, 250, 130, "#99483f", 0.6) + line(
        "M30 260Q200 120 400 262M60 410Q210 486 370 404", "#99483f", 2.4, 0.5
    )
    eye = "M16 330C100 190 310 180 404 322C320 440 120 450 16 330Z"
    streaks = line(
        "".join(
            poly([polar(212, 312, 52, a), polar(212, 312, 76 + a % 23, a)], False)
            for a in range(0, 360, 9)
        ),
        "#c8f8e8",
        1.4,
        0.45,
    )
    iris = (
        circle(
            212, 312, 106, radial((0.35, "#12608c"), (0.7, "#2ab4bc"), (0.9, "#7fe0cc"), "#14586c")
        )
        + streaks
        + circle(212, 312, 46, "#0b1233")
        + stars(2, (184, 284, 56, 56), 14)
        + at(230, 296, crescent(), 0.26)
    )
    yield clip(
        eye,
        path(eye, radial("#fffbea", (0.6, "#fff1d6"), "#e0b098"))
        + iris
        + line("M16 330C100 190 310 180 404 322", "#48203a", 50, 0.22),
    )
    yield line(eye, "#99483f", 4) + path(
        "M8 336C90 172 320 164 414 326C310 190 100 200 8 336Z", "#48203a"
    )
    blade = path("M0 0Q16-16 36 2Q18-5 0 0Z", "#1f5c4c")
    palm = path(taper("0,0 2,-30 12,-62", 7, 3), "#48203a") + place(
        blade,
        [
            (12, -62, s, a)
            for s, a in ((1, 20), (1, -20), (0.8, -62), (-1, -14), (-1, 24), (-0.8, 62))
        ],
    )
    yield place(
        palm,
        [
            (x, y, (0.7 + min(i, 9 - i) * 0.1) * (1 if i > 3 else -1), a * 0.8)
            for i, (x, y, a) in enumerate(along("50,280 130,226 214,212 300,230 376,284", 9))
        ],
    )
    yield rings(178, 386, 40, CREAM) + at(
        178,
        384,
        boat(RED, at(0, -12, person("sit", CREAM, SKINS[2], hat="brim"), 0.6))
        + line("M12-26L-18 12", "#48203a", 2),
        0.66,
    )
    yield (
        hill("-10,540 110,490 280,550 430,500", "#eeb070", "#b85c44")
        + path("M110 490Q150 560 60 620L300 640 280 550Q190 506 110 490Z", "#99483f", 0.25)
        + hill("-10,620 130,640 320,596 430,610", "#dc8850", "#7a3440")
    )
    yield (
        ellipse(290, 668, 104, 26, linear("#7fe0cc", "#1f8ca0"))
        + path(
            "M250 404Q280 398 296 382C318 440 304 560 322 664H262C276 560 282 450 250 404Z",
            linear("#5fd0c8", "#e6fff4"),
        )
        + line("M286 420Q296 520 282 640M300 470L306 650", "#1f8ca0", 1.6, 0.5, "30 14")
        + dots(scatter(3, 14, (256, 654, 74, 14)), "#f4fffa", 14)
        + rings(292, 670, 90, CREAM)
    )
    yield at(156, 684, person("hold", "#273469") + at(26, -56, umbrella(), 0.9, 12), 0.85) + place(
        gull("#48203a"), [(60, 460, 0.8), (92, 446, 0.55)]
    )
