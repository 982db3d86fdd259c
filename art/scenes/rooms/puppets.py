"""A puppet with plans of its own."""

from art.kit import (
    CREAM,
    FULL,
    GOLD,
    INK,
    RED,
    Layers,
    at,
    backdrop,
    blob,
    card,
    circle,
    darker,
    dots,
    ellipse,
    glow,
    lighter,
    line,
    linear,
    mist,
    oval,
    path,
    pattern,
    place,
    points,
    poly,
    rect,
    solid,
    vignette,
)
from art.motifs.creatures import bird
from art.motifs.indoors import boards
from art.motifs.land import leaf, pine
from art.motifs.sky import cloud, crescent, sparkle, star


def _limb(joints: str, colour: str, width: float) -> str:
    """Turned wooden rods with a ball at each joint."""
    spots = points(joints)
    return (
        line(poly(spots, close=False), colour, width)
        + at(-width / 5, -1, line(poly(spots, close=False), lighter(colour, 0.4), width / 3))
        + dots(spots[1:-1], darker(colour, 0.3), width + 3)
        + dots(spots[1:-1], GOLD, 3)
    )


@card
def marionette_scissors() -> Layers:
    """A wooden harlequin puppet in a diamond-patterned suit raises silver scissors to cut its own
    strings. Two already hang loose, and a bluebird sits on its freed hand. A huge pale hand holds
    the crossbar above. On the dark teal stage, under a hanging moon, another puppet lies slumped.
    Tense and defiant.
    """
    yield (
        backdrop("#06161f", "#14505c")
        + line("M60 0V206M384 0V150M372 0V420M130 0V190", "#3f8088", 1)
        + at(60, 236, crescent("#8fc0b8"), 0.6)
        + place(star("#8fc0b8"), [(384, 160, 1.3), (130, 198, 0.8)])
        + at(372, 452, cloud("#4f9098", "#286470"), 0.55)
    )
    yield place(
        pine("#1c5c64"), [(20, 620, 2.2), (84, 620, 1.3), (340, 620, 1.2), (400, 620, 1.7)]
    ) + boards(610, "#3a6058", "#0a2028")
    yield (
        path("M-10 0H70L400 660H60Z", linear((0, "#f0f8d0", 0.04), (1, "#f0f8d0", 0.26)))
        + mist(220, 660, 200, 44, "#fff0c0", 0.9)
        + mist(230, 666, 90, 12, "#06161f", 0.8)
        + glow(230, 340, 220, "#c8f0d8", 0.3)
    )
    slumped = (
        line("M0-12L24-22 40-2M0-10L44-4M2-44L16-14", "#0a1c26", 7)
        + path("M-12-4Q-14-50 8-52L14-6Z", "#0a1c26")
        + circle(20, -52, 13, "#0a1c26")
        + path("M14-64L52-66 32-46Z", "#0a1c26")
    )
    yield at(22, 652, slumped, 1.2)
    yield line("M104 142L124 470M210 122L196 268M318 104L322 330", CREAM, 2)
    yield line("M150 98q-14 60-2 96t-18 40M270 146q8 30-4 54", CREAM, 1.2, 0.8)
    yield line("M100 142L322 104M148 96L272 146", "#b07a40", 11) + line(
        "M100 139L322 101", "#e8b870", 2.5
    )
    hand = blob(
        "250,-20! 222,24 176,48 150,86 152,120 166,118 172,92 196,76! 184,108 190,138 205,134"
        " 206,108 220,86! 218,112 228,134 241,127 238,106 248,86! 254,106 268,118 277,108 "
        "270,92 282,62 306,34 350,-20!"
    )
    yield (
        solid(hand, "#b9c8cc", light=(5, -3))
        + path("M226 2L300 56 380-20H240Z", "#3c1a54")
        + line("M226 4L298 56", CREAM, 9)
    )
    wood = "#e0aa68"
    yield _limb("192,470 126,478 146,566", wood, 17) + _limb("220,470 232,560 214,644", wood, 17)
    yield path(
        "M138 558l20-2 2 28q-26 18-58-10 22 6 36-16ZM204 636h21l3 28q-36 6-62-18 26 6 38-10Z", RED
    ) + dots([(102, 573), (166, 645)], GOLD, 9)
    yield (
        _limb("170,364 120,398 66,378", wood, 14)
        + _limb("236,362 292,372 322,326", wood, 14)
        + ellipse(58, 375, 14, 8, wood)
    )
    diamonds = pattern(
        30,
        46,
        rect(0, 0, 30, 46, "#f3c04e")
        + path("M15 0L30 23 15 46 0 23Z", "#cf3038")
        + path("M0 0H15L0 23ZM30 0H15L30 23Z", "#14747c"),
    )
    yield solid(
        "M160 354Q202 336 246 352Q238 400 226 432Q244 460 250 494L226 482 208 500 188 484 162"
        " 496Q166 456 182 432Q166 396 160 354Z",
        RED,
        path(FULL, diamonds),
        (7, -3),
    ) + line("M182 433h44", INK, 7)
    yield place(
        leaf(CREAM), [(202, 338, 1.15, a) for a in (-92, 92, -116, 116, -142, 142, 168, -168)]
    )
    face = (
        solid(oval(0, 0, 36, 40), "#f3cf9c", light=(5, -4))
        + ellipse(-8, -4, 7, 8, "#ffffff")
        + ellipse(19, -4, 6, 8, "#ffffff")
        + dots([(-5, -7), (21, -7)], INK, 8)
        + dots([(-17, 15), (25, 14)], RED, 13, 0.45)
        + path("M8 2l32 2-31 8Z", "#d9904c")
        + line("M-2 24q8 3 15-1M-17-18l15 2M13-16l13-3", "#7a2a24", 2.2)
    )
    cap = path(
        "M-37-12C-44-46-70-44-84-26C-84-76-20-84 4-54C20-78 56-72 62-46C48-54 38-42 "
        "34-18Q0-36-37-12Z",
        linear("#e8483c", "#a01c34"),
    ) + dots([(-84, -22), (63, -42)], GOLD, 12)
    yield at(200, 300, face + cap, turn=-12)
    blade = path("M-5 6Q-10-40 0-86L5 0Z", linear("#ffffff", "#8fa4b8", to=(1, 0))) + line(
        "M0 0V14" + oval(0, 26, 9, 12), "#d4e0e8", 4.5
    )
    yield (
        place(blade, [(322, 298, 1, -22), (322, 298, -1, 18)])
        + circle(322, 298, 3, INK)
        + circle(322, 326, 10, wood)
        + at(320, 250, glow(0, 0, 34, CREAM) + sparkle(), 1.1)
    )
    yield (
        line("M62 380q-16 40 0 70t-14 70M216 660q50 24 70 4t50 6", CREAM, 1.2)
        + at(54, 369, bird("#55b0dc"), 1.2)
        + vignette("#020b14", 0.5)
    )
