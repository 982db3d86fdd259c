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
from art.motifs.sky import cloud, cloud_bank, crescent, rain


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
    """A king sleeps on his throne at the very top of a tall, leaning house of playing cards, while
    a storm gathers and loose cards whirl away. At the bottom, a giant ginger cat's paw reaches in
    to hook one out. Slate green, white and red; the moment before disaster.
    """
    heart = "M0 11C-22-4-8-17 0-6C8-17 22-4 0 11Z"
    spade = "M0-13C20 2 8 12 1 5L4 13H-4L-1 5C-8 12-20 2 0-13Z"
    diamond = "M0-13L9 0 0 13-9 0Z"
    faces = [_playing_card(heart, RED), _playing_card(spade, INK), _playing_card(diamond, RED)]
    yield backdrop("#171f2b", "#3f5a60", (0.8, "#b4c09a")) + at(
        0,
        720,
        cloud_bank(3, 560, "#5e7478", "#26343f", 50, 0.12)
        + cloud_bank(6, 640, "#33434f", "#171f2b", 60),
        squash=-1,
    )
    yield (
        glow(60, 220, 110, "#f7f0a0", 0.5)
        + path("M70 130L36 216H58L26 310 88 196H64L92 130Z", "#fff3a8")
        + rain(3, (0, 120, 420, 480), "#c8d8d0", 70, 9, 0.35)
    )
    yield rect(0, 630, 420, 90, linear("#2f7a50", "#123c30")) + mist(
        190, 664, 210, 22, "#081c1c", 0.8
    )
    for level, count in enumerate((4, 3, 3, 2, 1)):
        storey = ""
        for i in range(count):
            x = (i - (count - 1) / 2) * 74
            front = tag(
                "g", stamp(faces[(i + level) % 3]), transform="matrix(1.3 0 .46 1.62 14 -45)"
            )
            storey += at(
                x,
                0,
                path("M-36 0L-20-90H20L6 0Z", "#171f2b", 0.5)
                + path("M-21-90L-42 0h22L-4-60Z", "#b83038")
                + line("M-21-90L-42 0", CREAM, 2)
                + at(-13, 0, front),
            )
        storey += path(
            f"M{-count * 37 - 8} -90h{count * 74}l10-7h{-count * 74}Z", "#e8646a"
        ) + line(f"M{-count * 37 - 8} -89h{count * 74}", CREAM, 2.4)
        yield at(178 + level * level * 3.6, 660 - level * 95, storey, turn=level * 1.8)
    throne = path("M-24 0V-74L-16-92-8-74V-30H24V0H17V-20H-17V0Z", "#e8a830")
    yield glow(244, 130, 90, GOLD, 0.5) + at(
        244,
        184,
        throne
        + at(
            0,
            -30,
            person("sit", "#b02848", hair="#f4f1ea", hat="crown")
            + circle(6.5, -54.5, 2, SKINS[0])
            + line("M4-55q2 2 5 0", INK, 0.9)
            + path("M-2-49Q6-47 11-50Q14-34 6-28Q0-38-2-49Z", "#f4f1ea"),
            1,
            -6,
        ),
        1.12,
        7,
    )
    yield (
        place(faces[0], [(350, 250, 1, 40), (386, 130, 0.6, -30)])
        + place(faces[1], [(372, 350, 0.9, -24), (340, 70, 0.5, 60)])
        + place(faces[2], [(330, 170, 0.7, 110)])
    )
    stripes = "".join(
        taper(f"{x},{y} {x + 14},{y + 24} {x + 14},{y + 50}", 14, 9, 0)
        for x, y in ((350, 556), (378, 534), (406, 512))
    )
    yield (
        solid(
            blob("440,490! 380,540 330,572 294,590 288,628 316,648 356,634 440,596!"),
            "#ec8a34",
            path(stripes, "#b04e1e") + circle(296, 626, 40, "#fff0dc"),
        )
        + line("M290 608l20-4M294 630l22-8M314 646l14-12", "#b08a78", 2)
        + path("M292 596q-16 2-18 18q8-10 16-8ZM288 618q-14 6-12 20q5-10 14-12Z", "#ffffff")
    )
    yield at(70, 696, mouse("#d8d0d0"), flip=True)
