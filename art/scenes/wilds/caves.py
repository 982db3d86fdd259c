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
    solid,
    stipple,
    vignette,
)
from art.motifs.anatomy import eye, limb, scalloped
from art.motifs.land import hill
from art.motifs.people import person
from art.motifs.sky import moon
from art.motifs.things import door, key, lantern
from art.motifs.woodland import mouse, rabbit, taper_candle


@card
def hungry_cave() -> Layers:
    """A cave gapes in a black hillside like a mouth, fanged with stalactites, and two yellow eyes
    have opened in the rock above. A red carpet rolls out of it like a tongue, towards a small
    traveller with a lantern. Deep in the throat, a little door is lit. Bats circle. Eerie and
    inviting.
    """
    yield backdrop("#243c40", "#7a9c78") + at(356, 50, moon("#e0f0c0"), 0.55)
    rock = "M-10 200L30 130 44 50 100 96 170 70 240 84 310 96 384 70 392 150 430 210V730H-10Z"
    facets = path(
        "M44 50L100 96 70 170ZM170 70L240 84 206 190ZM384 70L310 96 356 160ZM-10 260L60 240 "
        "20 380ZM430 270L370 250 404 400Z",
        "#5a7480",
        0.25,
    )
    yield solid(
        rock, "#242c40", facets + path(FULL, stipple("#9ab8b0", 0.2, 1.6, 60)), (4, -7), "#b8d8a8"
    )
    yield at(
        210,
        0,
        mirror(
            glow(88, 186, 80, "#d8e040", 0.5)
            + at(88, 186, eye("#f0a020", "#f0f070", slit=True), 2, -14)
            + limb("36,186 80,152 150,132", "#12162a", 4, 20, 2)
            + ellipse(16, 236, 6, 11, "#0c0c1c")
        ),
    )
    mouth = blob("24,470 60,330 140,280 210,276 280,280 360,330 396,470 350,600 210,636 70,600")
    throat = "".join(
        path(scalloped([polar(210, 462, r, a) for a in range(-180, 181, 45)], 16, r), colour)
        for r, colour in ((150, "#3c1030"), (112, "#5c1838"), (76, "#8a2838"), (44, "#d0603c"))
    )
    yield (
        line(mouth, "#3c4c5c", 16)
        + path(mouth, "#200a24")
        + clip(mouth, throat)
        + glow(210, 462, 90, GOLD, 0.8)
        + at(210, 486, door(GOLD, "#5c1838"), 0.8)
    )
    fang = path(
        "M-17-8Q0-16 17-8Q10 10 8 30T0 80Q-6 50-9 34T-17-8Z",
        linear("#f0ecd0", "#8a9c90", to=(1, 0)),
    ) + line("M-12 10q12 5 23 0M-8 32q8 3 15 0", "#6a7c78", 1, 0.6)
    yield place(
        fang,
        [
            (x, y, s, (210 - x) / 22)
            for (x, y, _), s in zip(
                along("52,350 110,294 210,280 310,294 368,350", 9),
                (0.8, 1.7, 0.9, 0.75, 0.9, 0.7, 0.95, 1.6, 0.8),
                strict=True,
            )
        ],
    )
    yield hill("-10,630 210,610 430,630", "#34484c", "#101424")
    carpet = (
        "M198 486H222C226 530 280 550 284 610S330 680 300 706Q220 730 150 704C120 680 160 650 150"
        " 600S196 530 198 486Z"
    )
    yield solid(
        carpet,
        "#d8323c",
        line("M210 496C214 560 220 600 226 660", "#8a1830", 3, 0.6) + line(carpet, GOLD, 7),
        (0, -4),
    )
    yield place(
        fang,
        [
            (50, 570, 0.9, 188),
            (88, 610, 1.4, 184),
            (126, 626, 0.7, 180),
            (304, 626, 0.7, 180),
            (338, 606, 1.4, 176),
            (372, 566, 0.9, 172),
        ],
    )
    yield (
        mist(220, 694, 40, 7, INK)
        + at(206, 692, person("point", "#2f7f90", hat="point", trim=CREAM, scarf=True), 1.05)
        + at(239, 611, lantern(), 0.95)
    )
    bat = mirror(path("M0-3L3-8 4-2Q14-14 26-6Q19-4 18 3Q12-1 9 5Q4 2 0 8Z", "#0c0c1c"))
    yield place(bat, [(140, 40, 0.9, -14), (230, 30, 0.6, 10), (316, 52, 0.8, 16)]) + at(
        60, 680, key("#b8c8a8"), 0.8, -70
    )


@card
def rabbit_shadow() -> Layers:
    """In an ochre cave painted with handprints and running deer, a small white rabbit sits up
    beside a candle. The shadow it throws on the wall is a gigantic howling wolf. Three mice watch
    from a ledge, and a painted moon hangs above the wolf's jaws. Secretly brave.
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
        "M150 676L178 614H380L206 682Z", "#4a1c24", 0.8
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
