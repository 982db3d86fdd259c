"""Games, when nobody is playing them."""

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
    clip,
    curve,
    dots,
    ellipse,
    fading,
    glow,
    hatch,
    line,
    linear,
    mirror,
    mist,
    path,
    place,
    radial,
    rays,
    rect,
    solid,
    spiral,
    stamp,
    tag,
    taper,
    vignette,
)
from art.motifs.creatures import gull
from art.motifs.indoors import chequer, mouse
from art.motifs.land import hill, leaf
from art.motifs.people import SKINS, person
from art.motifs.sky import cloud, crescent


@card
def pawn_mirror() -> Layers:
    """At night, a plain black pawn stands on a chessboard floor before a tall gilded mirror. Its
    reflection is a towering, radiant white queen under a summer sky. A red king lies toppled
    nearby, and a mouse looks on from the foot of the frame. Smoky grey and gold; secretly
    ambitious.
    """
    yield (
        backdrop("#2c2838", (0.6, "#8a8290"))
        + path(FULL, hatch("#0c0c12", 0.25, 60, 0, 26))
        + chequer(470, "#6a6070", "#e4dccc", 270, 52)
        + rect(0, 470, 420, 200, fading("#383444", 0.6))
    )
    yield (
        path("M8 400V150a44 44 0 0 1 88 0V400Z", linear("#14142c", "#4a5080"))
        + at(58, 170, crescent(), 0.34)
        + line("M52 106V400M8 220H96M8 310H96M8 400V150a44 44 0 0 1 88 0V400Z", "#24202c", 4)
    )
    yield mist(100, 590, 150, 130, "#ffe9b8", 0.75)
    yield path("M170 530H350L300 720H-60Z", fading("#ffe9a0", 0.6)) + glow(
        256, 280, 270, "#ffd890", 0.35
    )
    glass = "M140 520V190C140 50 372 50 372 190V520Z"
    yield (
        path("M140 520l-18 34h34l14-30ZM372 520l18 34h-34l-14-30Z", "#a8742a")
        + line(glass, "#8a5a20", 30)
        + line(glass, "#e8b84c", 20)
        + line(glass, "#fff0b8", 5, dash=".1 11")
    )
    yield at(
        256,
        72,
        mirror(line(curve([(2, 4), (30, -16), *spiral(62, -2, 18, 3, 1.2, -110)]), "#e8b84c", 6))
        + place(leaf("#f3cf68"), [(0, 4, 1.1, -34), (0, 4, 1.1, 34), (0, 4, 1.5)])
        + circle(0, 0, 8, RED),
    )
    queen = (
        "M-66 "
        "0V-16Q-50-22-54-40Q-18-90-18-196H-40Q-48-206-26-214Q-24-250-50-306L-26-284-22-320-8-290 "
        "0-328 8-290 22-320 26-284 50-306Q24-250 26-214Q48-206 40-196H18Q18-90 54-40Q50-22 "
        "66-16V0Q0 16-66 0Z"
    )
    crowned = (
        solid(
            queen,
            "#fffaf0",
            line(
                "M-60-38Q0-24 60-38M-70-16Q0-2 70-16M-30-214Q0-208 30-214M-36-266Q0-256 36-266",
                "#e8b84c",
                4,
            ),
            (-9, 0),
        )
        + dots([(-50, -308), (-22, -322), (0, -332), (22, -322), (50, -308)], "#f0a828", 12)
        + circle(0, -260, 6, RED)
    )
    inside = (
        rect(130, 70, 250, 460, linear("#1f78c0", "#8fd4e8", "#ffe9b0"))
        + rays(256, 190, 260, CREAM, 0.7, 14)
        + at(160, 380, cloud(), 0.6)
        + at(360, 330, cloud(), 0.5)
        + hill("120,450 240,436 390,452", "#7fb85a")
        + place(gull(), [(176, 250, 0.7), (340, 236, 0.6)])
        + at(256, 490, crowned)
        + path("M140 300L300 80h30L140 350Z", "#ffffff", 0.14)
    )
    yield clip(glass, inside)
    pawn = (
        "M-46 0V-12Q-34-16-36-28Q-14-50-13-88H-27Q-32-96-14-101A27 27 0 1 1 14-101Q32-96 "
        "27-88H13Q14-50 36-28Q34-16 46-12V0Q0 14-46 0Z"
    )
    yield path("M34 682L-20 720H110L150 686Z", "#15151c", 0.55) + at(
        92,
        684,
        solid(
            pawn,
            "#22202e",
            line("M-36-28Q0-18 36-28", "#6a6478", 2) + ellipse(11, -134, 5, 8, CREAM, 0.7),
            (9, -5),
            "#ffe08a",
        ),
        1.3,
    )
    king = (
        "M-28 0V-10Q-10-30-9-84H-20V-92H-11L-20-124H-4V-132H-11V-140H-4V-148H4V-140H11V-132H4V-12"
        "4H20L11-92H20V-84H9Q10-30 28-10V0Z"
    )
    yield (
        mist(340, 680, 90, 16, "#15151c", 0.8)
        + at(404, 654, solid(king, "#8f2434", light=(4, 0)), 0.9, -96)
        + at(236, 574, mouse("#5a5060"), 1.1, flip=True)
        + vignette("#0c0c12", 0.35)
    )


def _playing_card(pip: str, colour: str) -> str:
    return rect(-17, -28, 34, 56, linear("#fffaf0", "#e8d8c4"), r=3) + path(pip, colour)


@card
def card_castle() -> Layers:
    """A king sleeps on his throne at the very top of a tall, leaning house of playing cards.
    Behind it looms a gigantic ginger cat with green eyes, one paw already hooking a card out of
    the bottom row. Loose cards flutter down and a mouse looks on from the green table. The moment
    before disaster.
    """
    heart = "M0 11C-22-4-8-17 0-6C8-17 22-4 0 11Z"
    spade = "M0-13C20 2 8 12 1 5L4 13H-4L-1 5C-8 12-20 2 0-13Z"
    diamond = "M0-13L9 0 0 13-9 0Z"
    faces = [_playing_card(heart, RED), _playing_card(spade, INK), _playing_card(diamond, RED)]
    yield backdrop("#0c2028", "#2c5a58") + glow(130, 160, 260, "#a8d0a0", 0.4)
    fur, stripe = "#d8742c", "#8f3c1c"
    yield solid(
        blob("200,400 170,520 190,660! 470,660! 470,380!"),
        "#a8502a",
        path(blob("250,420 300,600 400,420"), "#e8c8a0", 0.7),
    )
    half = (
        path("M66-84L122-150Q134-100 122-52Z", "#f0a898")
        + path(
            taper("22,-104 22,-74 14,-52", 14, 10, 0)
            + taper("160,6 126,4 104,14", 18, 10, 0)
            + taper("156,44 126,36 106,40", 16, 9, 0),
            stripe,
        )
        + ellipse(26, 68, 40, 32, "#fbe8cc")
    )
    eye = (
        path("M-34 12Q-22-26 36-18Q34 28-34 12Z", radial("#f0f890", "#6fb848"))
        + ellipse(-8, -1, 6, 16, "#14101c")
        + circle(-14, -7, 3.4, "#ffffff")
        + line("M-36 13Q-22-26 40-19", "#3a1818", 5)
    )
    head = (
        solid(
            blob(
                "0,-102 54,-96! 132,-176! 144,-100 136,-46! 158,30 110,96 0,118 -110,96 "
                "-158,30 -136,-46! -144,-100 -132,-176! -54,-96!"
            ),
            fur,
            mirror(half),
            (-9, -9),
        )
        + mirror(
            at(62, -6, eye)
            + line("M0 54V66Q22 90 52 62", "#5a2420", 3)
            + line("M46 52Q110 40 176 54M50 62Q110 64 166 88", CREAM, 1.5)
        )
        + path("M-17 34H17L0 56Z", "#d85868")
    )
    yield at(294, 340, head, turn=-14)
    yield rect(0, 640, 420, 80, linear("#2f8a58", "#123c30")) + mist(
        170, 678, 200, 20, "#081c1c", 0.8
    )
    for level, count in enumerate((4, 3, 2, 2, 1, 1)):
        storey = ""
        for i in range(count):
            front = tag(
                "g", stamp(faces[(i + level) % 3]), transform="matrix(1.3 0 .46 1.62 14 -45)"
            )
            storey += at(
                (i - (count - 1) / 2) * 74,
                0,
                path("M-36 0L-20-90H20L6 0Z", "#171f2b", 0.6)
                + path("M-21-90L-42 0h22L-4-60Z", "#3a64a8")
                + line("M-21-90L-42 0", CREAM, 2)
                + at(-13, 0, front),
            )
        storey += path(
            f"M{-count * 37 - 8} -90h{count * 74}l10-7h{-count * 74}Z", "#6a94d0"
        ) + line(f"M{-count * 37 - 8} -89h{count * 74}", CREAM, 2.4)
        yield at((156, 146, 128, 120, 110, 100)[level], 676 - level * 85, storey, 0.9, -level * 0.8)
    throne = path("M-24 0V-74L-16-92-8-74V-30H24V0H17V-20H-17V0Z", "#e8a830")
    beard = (
        circle(6.5, -54.5, 2, SKINS[0])
        + line("M4-55q2 2 5 0", INK, 0.9)
        + path("M-2-49Q6-47 11-50Q14-34 6-28Q0-38-2-49Z", "#f4f1ea")
    )
    yield glow(90, 104, 100, GOLD, 0.5) + at(
        92,
        166,
        throne + at(0, -30, person("sit", "#c82c48", hair="#f4f1ea", hat="crown") + beard, 1, -6),
        1.2,
        -4,
    )
    yield (
        place(faces[0], [(200, 100, 0.8, 40)])
        + place(faces[1], [(30, 300, 0.7, -24), (290, 56, 0.55, 60)])
        + at(318, 640, stamp(faces[2]), 1.4, 50)
    )
    stripes = "".join(
        taper(f"{x},{y} {x + 16},{y + 14} {x + 28},{y + 36}", 14, 9, 0)
        for x, y in ((350, 552), (372, 524), (396, 498))
    )
    yield (
        solid(
            blob("440,470! 380,520 336,570 300,590 296,626 326,644 366,624 440,570!"),
            "#ec8a34",
            path(stripes, stripe) + circle(308, 622, 42, "#fff0dc"),
        )
        + line("M298 610l20-8M306 632l20-12M328 642l12-14", "#b08a78", 2)
        + path("M300 596q-16 2-18 18q8-10 16-8ZM296 618q-14 6-12 20q5-10 14-12Z", "#ffffff")
    )
    yield at(376, 706, mouse("#d8d0d0"), 1.1, flip=True)
