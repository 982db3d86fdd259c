"""What waits in the dark."""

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
    faint,
    glow,
    line,
    linear,
    mirror,
    mist,
    path,
    place,
    polar,
    radial,
    solid,
    stipple,
    vignette,
)
from art.motifs.land import hill, pine
from art.motifs.people import person
from art.motifs.sky import moon
from art.motifs.things import door, key, lantern
from art.motifs.woodland import mouse, rabbit, taper_candle


@card
def hungry_cave() -> Layers:
    """A cave gapes in a dark, pine-topped crag like a mouth, fanged with stalactites, and two
    yellow eyes have opened in the rock above. A red stair carpet winds out of it like a tongue,
    towards a small traveller with a lantern. Deep in the throat, a little door is lit. Bats
    circle. Eerie and inviting.
    """
    yield backdrop("#243c40", (0.4, "#9cb888")) + at(340, 60, moon("#e0f0c0"), 0.7)
    yield place(
        pine("#162630"),
        [
            (20, 220, 0.8),
            (64, 150, 0.7),
            (96, 116, 0.5),
            (150, 96, 0.7),
            (184, 84, 0.5),
            (290, 112, 0.6),
            (366, 176, 0.7),
            (402, 226, 0.8),
        ],
    )
    rock = "M-10 250L40 190 60 140 120 100 190 78 240 84 310 110 362 160 380 206 430 260V730H-10Z"
    facets = path(
        "M60 140L120 100 100 170ZM190 78L240 84 206 200 180 140ZM310 110L362 160 320 170ZM-10"
        " 290L60 240 20 380ZM430 280L370 250 404 400Z",
        "#6a8c90",
        0.3,
    )
    yield solid(
        rock, "#283448", facets + path(FULL, stipple("#9ab8b0", 0.2, 1.6, 60)), (4, -7), "#b8d8a8"
    )
    socket = (
        glow(84, 200, 80, "#d8e040", 0.5)
        + path("M36 206L70 172 136 166 124 212 80 226Z", "#0c0c1c")
        + path("M48 205L76 182 126 174 116 205 82 216Z", radial("#fffcb0", "#e0a820"))
        + ellipse(84, 200, 5, 16, "#0c0c1c")
        + path("M26 204L60 156 150 142 138 170 72 184Z", linear("#54707c", "#1c2438"))
    )
    yield at(210, 0, mirror(socket + path("M10 232l14 6-2 16-12-4Z", "#0c0c1c")))
    mouth = blob("24,470 60,330 140,284 210,280 280,284 360,330 396,470 350,600 210,636 70,600")
    throat = "".join(
        path(blob([polar(226, 440, r * (1 + a % 7 / 40), a) for a in range(0, 360, 30)]), colour)
        for r, colour in ((150, "#340e2c"), (108, "#541634"), (72, "#8a2838"), (42, "#d0603c"))
    )
    yield (
        line(mouth, "#44586a", 16)
        + path(mouth, "#1c0a20")
        + clip(mouth, throat)
        + glow(228, 440, 90, GOLD, 0.8)
        + at(228, 462, door(GOLD, "#5c1838"), 0.8)
    )
    fang = path(
        "M-17-8Q0-16 17-8Q10 10 8 30T0 80Q-6 50-9 34T-17-8Z",
        linear((0, "#44586a"), (0.35, "#b8c4b0"), "#fff4d0"),
    ) + path("M4-12L17-8Q10 10 8 30T0 80Z", INK, 0.25)
    yield place(
        fang,
        [
            (x, y, s, (210 - x) / 30)
            for (x, y, _), s in zip(
                along("52,350 110,296 210,282 310,296 368,350", 9),
                (0.9, 1.9, 1, 0.75, 1, 0.7, 0.95, 1.7, 0.8),
                strict=True,
            )
        ],
    )
    yield hill("-10,630 210,610 430,630", "#34484c", "#101424")
    carpet = blob(
        "216,462! 240,462! 222,492 268,540 290,590 262,640 262,684 200,712 120,696 112,646 "
        "176,590 206,548 190,496"
    )
    treads = line(
        "".join(f"M100 {464 + i * i + 6 * i}h200" for i in range(1, 11)), "#701428", 3, 0.55
    )
    yield solid(
        carpet, "#dc3840", treads + line("M232 590Q196 630 186 676", "#8a1830", 3, 0.6), (3, -6)
    )
    yield place(
        fang,
        [
            (50, 574, 0.9, 188),
            (88, 614, 1.5, 184),
            (126, 622, 0.7, 180),
            (306, 626, 0.7, 180),
            (338, 610, 1.5, 176),
            (372, 570, 0.9, 172),
        ],
    )
    yield (
        mist(340, 700, 120, 36, "#9cb888", 0.4)
        + at(
            330,
            704,
            person("point", "#3c9cb0", hat="point", trim=CREAM, scarf=True),
            1.05,
            flip=True,
        )
        + at(297, 623, lantern(), 0.95)
    )
    bat = mirror(path("M0-3L3-8 4-2Q14-14 26-6Q19-4 18 3Q12-1 9 5Q4 2 0 8Z", "#0c0c1c"))
    yield place(bat, [(60, 50, 0.9, -14), (240, 34, 0.6, 10), (332, 56, 0.9, 16)]) + at(
        40, 690, key("#b8c8a8"), 0.8, -70
    )


@card
def rabbit_shadow() -> Layers:
    """In an ochre cave painted with handprints and running deer, a small white rabbit sits up
    beside a candle. The shadow it throws on the wall is a gigantic howling wolf. Three mice watch
    from a ledge, and a painted moon hangs at the wolf's nose. Secretly brave.
    """
    yield (
        backdrop("#8a4020", "#d8883c", "#f3b858")
        + glow(120, 600, 480, "#ffe8a8", 0.9)
        + path(FULL, stipple("#6a2c18", 0.25, 1.8, 56))
    )
    yield line(
        "M0 250l50 20 20 50-14 40M420 380l-40 20-10 50M200 0l10 40-24 30", "#7a3418", 1.4, 0.5
    )
    hand = circle(0, 0, 9, "#a8301c") + line(
        "M-6 0l-10-8M-5-5l-4-15M0-6v-17M4-5l4-15M7-2l8-11", "#a8301c", 4.4
    )
    deer = path(blob("-20,-4 0,-9 16,-8 24,-20 33,-16! 24,-10 18,4 -14,5"), "#8a2c1c") + line(
        "M-16 2l-14 12M-12 3l-4 14M14 2l14 8M12 3l6 14M24-20l-6-14M21-27l-9-3M22-26l6-9",
        "#8a2c1c",
        2,
    )
    yield faint(
        0.65,
        place(hand, [(56, 330, 1.2, -14), (92, 372, 0.9, 16), (372, 200, 1.1, 20)])
        + place(deer, [(64, 440, 1.1, -8), (104, 484, 0.8, -6), (330, 120, 0.9, 8)]),
    )
    yield path("M96 70A40 40 0 1 0 124 132A34 34 0 0 1 96 70Z", CREAM, 0.9)
    wolf = blob(
        "176,640! 178,590 200,580! 190,470 158,400! 170,404! 144,344! 158,350! 146,290! "
        "156,294! 152,256 126,216 104,186! 116,182! 164,220! 156,200! 148,202! 146,186! "
        "138,186! 122,146! 134,132! 176,160 214,176 240,198! 300,186! 274,226! 312,226! "
        "280,262! 300,300! 288,298! 312,350! 300,348! 340,420 362,500 364,550! 384,500 "
        "380,430! 412,490 410,570 370,630!"
    )
    yield (
        line(wolf, "#4a1c20", 12, 0.16)
        + path(wolf, linear("#2c1020", (0.7, "#4a1c24"), "#6a3028"))
        + path("M196 200q14-2 24 14q-16 2-24-14Z", "#f8c060")
    )
    yield hill("-10,620 200,612 430,622", "#c07434", "#3c1818") + path(
        "M150 676L178 612H384L206 682Z", "#5c2826"
    )
    yield path(
        "M-10-10H430V150L404 70 388 110 370 44 330 30 316 70 298 24 230 14 160 20 146 52 130 "
        "16 60 36 44 110 28 70 8 220-10 240Z",
        "#2c1218",
    )
    yield (
        glow(80, 620, 130, CREAM, 0.8)
        + ellipse(70, 684, 28, 7, "#5a3020")
        + at(70, 682, taper_candle(), 1.7)
    )
    yield at(172, 684, rabbit("#ffffff"), 1.9, flip=True)
    yield (
        path("M270 730L290 700 350 690 430 696V730Z", "#2c1218")
        + place(mouse("#d8b8a0"), [(312, 699, -0.9), (352, 693, -1.05), (394, 696, -0.85)])
        + vignette("#2c1018", 0.5)
    )
