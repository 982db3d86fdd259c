"""Rooms ruled by one great round face."""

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
    ellipse,
    fading,
    faint,
    glow,
    line,
    linear,
    mirror,
    mist,
    oval,
    path,
    place,
    polar,
    radial,
    rays,
    rect,
    solid,
    stamp,
    taper,
    vignette,
)
from art.motifs.creatures import cat, swallow
from art.motifs.indoors import boards, gear, mouse, wallpaper
from art.motifs.people import SKINS, person
from art.motifs.streets import skyline
from art.motifs.things import lantern


@card
def clock_stopper() -> Layers:
    """Seen from inside a dark clock tower, a huge glowing dial fills the wall. A small figure
    hangs from the minute hand while two others haul on a rope to hold time back. The hour marks
    are breaking loose and flying off as birds, among giant cogs. Amber and black; desperate.
    """
    yield backdrop("#1c1210", "#3a2014") + glow(220, 290, 400, "#d8862e", 0.7)
    yield circle(220, 290, 226, "#1c1210") + circle(
        220, 290, 210, radial("#fffbe0", (0.6, "#ffdc88"), "#e8962e")
    )
    yield clip(oval(220, 290, 210), faint(0.25, skyline(4, 420, "#a8501e", size=40)))
    yield (
        line(oval(220, 290, 196) + oval(220, 290, 138), "#3a2014", 4)
        + line(oval(220, 290, 203), "#3a2014", 12, 0.7, ".1 21.15")
        + line(
            "".join(oval(*polar(220, 290, 66, a), 66) for a in range(0, 360, 60)),
            "#a8601e",
            1.4,
            0.45,
        )
    )
    yield place(
        path("M-9-22H9L4 22H-4Z", "#2a1812"),
        [(*polar(220, 290, 167, a), 1, a + 90) for a in range(0, 241, 30)],
    )
    yield place(
        swallow("#2a1812"),
        [(222, 124, 0.8, -60), (296, 136, 1, -40), (364, 196, 0.9, -50), (274, 92, 0.6, -50)],
    ) + place(swallow("#ffd880"), [(376, 70, 1, -40), (316, 34, 0.7, -50), (400, 128, 0.55, -30)])
    hand = (
        path("M-5 44L-7-120Q-26-134-8-152L0-196 8-152Q26-134 7-120L5 44Z", "#1c1210")
        + circle(0, -136, 6, "#ffe9a8")
        + circle(0, 44, 13, "#1c1210")
    )
    yield (
        at(220, 290, hand, 0.68, 118)
        + at(220, 290, hand, 1, -84)
        + at(
            220,
            290,
            gear("#1c1210", 10) + circle(0, 0, 34, "#1c1210") + circle(0, 0, 10, GOLD),
            0.5,
        )
    )
    yield at(126, 420, person("cheer", "#c02c2c", scarf=True, trim="#1f6f78"), 1.45, 5)
    yield place(gear("#5a3418", 14), [(396, 540, 1.9), (20, 60, 2.1, 8)]) + place(
        gear("#120a0c"), [(130, 8, 1.1, 14), (-6, 500, 1.4), (392, 690, 1.9, 12)]
    )
    yield (
        path("M0 640H330v20H0ZM40 660h24L10 720H-14ZM230 660h24l50 60h-24Z", "#120a0c")
        + rect(0, 638, 330, 3, "#e8962e")
        + mist(170, 590, 150, 60, "#e8962e", 0.35)
    )
    rope = "M56 274L92 520Q98 540 120 546L236 572 300 574Q326 590 322 636"
    yield (
        line("M116 526L84 640M116 526L140 640", "#120a0c", 7)
        + at(116, 524, gear("#c8862e", 16), 0.46)
        + line(rope, "#5a2c14", 5.5)
        + line(rope, "#f3c878", 2.6, dash="4 4")
    )
    yield (
        at(208, 640, person("hold", "#2f9aa0", SKINS[2], hat="cap"), 1.15, 20, flip=True)
        + at(280, 640, person("hold", "#e8dcc0", SKINS[1], dress=True), 1.05, 24, flip=True)
        + at(46, 639, mouse("#c8a888"), 0.9)
        + line("M150 660v14", "#120a0c", 2)
        + at(150, 672, lantern(), 0.9)
    )


@card
def dollhouse_eye() -> Layers:
    """Two tiny people take tea in a red parlour, not noticing the enormous green eye that fills
    the window behind them. Giant fingers reach down from above to set another chair in place. A
    black cat sits at the edge of the rug. A doll's house seen from inside; polite and dreadful.
    """
    yield (
        path(FULL, "#14101c")
        + rect(50, 90, 320, 440, linear("#6a1830", "#b8343c"))
        + rect(50, 90, 320, 440, wallpaper(GOLD, 0.24))
    )
    yield (
        boards(530, "#b8804c", "#40202c")
        + rect(50, 470, 320, 62, "#1c4048")
        + line(
            "M50 470H370" + "".join(f"M{x} 482h48v38h-48Z" for x in range(60, 360, 63)),
            "#4f8a88",
            2,
        )
    )
    yield mirror(
        path("M0 20L50 90V532L0 610Z", linear("#30102c", "#7a2034"))
        + path("M0 520L50 470V532L0 610Z", "#122c38")
        + line("M0 20L50 90H210", "#e0b878", 6),
        210,
    )
    window = "M84 440V280a126 126 0 0 1 252 0V440Z"
    white = "M70 336Q130 236 220 244T350 326Q290 400 206 396T70 336Z"
    iris = (
        circle(204, 326, 68, radial((0.35, "#e8e870"), (0.7, "#3fa878"), "#0c4040"))
        + rays(204, 326, 76, "#083030", 0.9, 26)
        + circle(204, 330, 30, "#060c10")
        + circle(182, 302, 12, "#ffffff")
        + line(white, "#5a3050", 30, 0.22)
    )
    lashes = "".join(
        taper([(x, y), polar(x, y, 20, a - 90), polar(x, y, 38, a * 1.5 - 84)], 7, 0)
        for x, y, a in along("92,304 140,262 220,244 290,268 332,304", 11)
    )
    face = (
        rect(80, 150, 260, 300, radial("#e8a888", "#f6d8b8", "#c8907c", r=0.7))
        + path(taper("70,226 150,180 250,174 350,216", 26, 24, 6), "#6a3c2c")
        + line("M90 274Q210 170 340 276M110 400Q210 440 320 388", "#b8745c", 3, 0.7)
        + path(white, "#fffdf4")
        + clip(white, iris)
        + line(white, "#a85850", 4)
        + line("M70 336Q130 236 220 244T350 326", "#241420", 8)
        + path(lashes, "#241420")
    )
    yield (
        line(window, "#3a1024", 26, 0.5)
        + clip(window, face + path("M84 300L230 150h36L84 340Z", "#ffffff", 0.2))
        + line(window, "#f8ecd4", 11)
        + rect(68, 438, 284, 13, "#f8ecd4", r=3)
        + line("M84 412H336M147 412v28M210 412v28M273 412v28", "#f8ecd4", 4)
    )
    yield mirror(
        solid(
            "M54 132H150Q130 230 78 330Q96 400 92 470H54Z",
            "#2b7a78",
            line(
                "M76 132Q76 250 64 330V470M104 132Q98 240 70 330L78 470M128 132Q116 230 74 326",
                "#123c48",
                3,
                0.6,
            ),
            (5, 0),
        )
        + line("M54 336l26-6", GOLD, 6),
        210,
    ) + line("M50 132H370", GOLD, 5)
    yield (
        ellipse(210, 646, 186, 50, "#1f5864")
        + line(oval(210, 646, 170, 42), GOLD, 3, 0.8, "2 9")
        + path("M120 532H300L380 720H40Z", fading("#ffe0b0", 0.35))
    )
    chair = (
        line("M-18 0V-92M-18-40H22V0M-18-16H22", "#e0a848", 5)
        + rect(-20, -47, 46, 8, "#d8485c", r=4)
        + ellipse(-18, -76, 7, 20, "#d8485c")
    )
    yield (
        place(chair, [(112, 650, 1.1), (308, 650, -1.1)])
        + at(114, 599, person("sit", "#f3c860", SKINS[2], dress=True), 1.15)
        + at(
            306, 599, person("sit", "#6a9ad0", hair="#d8d0d0", hat="top", trim=INK), 1.15, flip=True
        )
    )
    yield (
        line("M210 620V660M186 668Q210 646 234 668", "#40201c", 7)
        + solid(
            "M158 588Q210 572 262 588L268 630q-10 10-19 2q-10 10-20 2q-10 10-19 1q-10 "
            "9-19-1q-10 8-20-2q-10 8-19-2Z",
            CREAM,
            light=(-5, 0),
        )
        + line("M224 564q16-2 2 14M198 576q-10-2-12-16", "#8fc8d8", 4)
        + ellipse(210, 572, 17, 14, "#8fc8d8")
        + circle(210, 556, 3.4, GOLD)
        + path("M138 566h16q0 12-8 12t-8-12ZM266 566h16q0 12-8 12t-8-12Z", "#ffffff")
    )
    yield at(66, 700, cat("#100a18"), 1.3, 6)
    skin = "#ecbc98"
    yield solid(
        blob("330,-20! 296,40 300,110 322,142 340,128 336,76 366,40 400,-20!"),
        skin,
        ellipse(316, 122, 11, 16, "#fbe0d0"),
        (-6, -3),
    ) + at(356, 226, stamp(chair), 1.1, 4)
    yield solid(
        blob("370,-20! 380,50 350,104 346,140 374,140 414,96 450,30! 450,-20!"),
        skin,
        ellipse(362, 124, 12, 16, "#fbe0d0") + line("M386 70l20 12M390 62l18 10", "#b8745c", 1.6),
        (-6, -3),
    ) + vignette("#14081c", 0.4)
