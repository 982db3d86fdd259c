"""Toys and games, when nobody is playing with them."""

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
    curve,
    darker,
    dots,
    ellipse,
    fading,
    glow,
    hatch,
    line,
    linear,
    mirror,
    mist,
    oval,
    path,
    pattern,
    place,
    polar,
    rays,
    rect,
    scatter,
    solid,
    spiral,
    stamp,
    tag,
    taper,
    vignette,
)
from art.motifs.creatures import gull
from art.motifs.indoors import chequer, mouse, wallpaper
from art.motifs.land import flower, hill, leaf
from art.motifs.people import SKINS, person
from art.motifs.sky import cloud, cloud_bank, crescent, rain, sparkle, stars
from art.motifs.things import balloon, lantern


@card
def teddy_knight() -> Layers:
    """A small patched teddy bear stands on a bed, raising a wooden sword and a button shield
    against an enormous shadow monster with horns, claws and glowing eyes. Behind the bear a child
    sleeps on, under a quilt, in the light of a lantern. Indigo and gold; frightening and brave.
    """
    yield (
        backdrop("#3a3f94", "#5f58b0", "#2c2460")
        + path(FULL, wallpaper("#c8c8ff", 0.13))
        + glow(110, 520, 300, "#ffb870", 0.7)
    )
    beast = blob(
        "440,620! 366,560 352,450 310,380! 250,372 196,340 168,300! 230,310 282,280 290,250! "
        "220,252 140,232 92,196 100,164 160,140 196,104! 160,66 160,10! 190,56 236,80! "
        "270,70! 280,30 326,-8! 314,40 322,80! 372,70! 362,100! 440,110!"
    )
    teeth = (
        "M104 206l10 38 16-22 14 42 16-30 16 40 16-32 16 34 14-28 16 24 12-24ZM176 304l12-28 14 "
        "30 14-24 12 26 16-26 10 24Z"
    )
    claw = taper("420,470 350,440 300,440", 70, 40, 36) + "".join(
        taper(finger, 22, 15, 0)
        for finger in (
            "310,436 268,402 226,414",
            "306,440 256,436 224,464",
            "310,446 270,464 256,500",
        )
    )
    arm = taper("200,130 100,84 44,130 38,250", 60, 40, 26, 30) + "".join(
        taper(finger, 18, 13, 0)
        for finger in ("34,240 14,290 26,340", "38,244 52,300 78,336", "42,236 84,262 108,304")
    )
    yield (
        path(arm, "#201a50")
        + path(teeth, "#d4d0f4")
        + path(beast, linear("#0c0a24", (0.7, "#14102e"), "#201a50"))
        + path(claw, "#14102e")
    )
    yield (
        glow(226, 156, 64, "#9ff0c0", 0.6)
        + path(
            "M198 170Q214 134 262 134Q252 178 198 170ZM152 166Q158 150 180 144Q178 168 152 166Z",
            "#d4ffb0",
        )
        + ellipse(222, 159, 4, 12, "#0c0a24")
        + ellipse(165, 158, 2.4, 8, "#0c0a24")
        + ellipse(112, 180, 6, 3, "#3a3f94")
    )
    yield line(
        "M14 720V470M14 510Q60 470 110 520V600M46 496V600M78 500V600", "#8a5a2c", 6
    ) + circle(14, 464, 10, GOLD)
    yield (
        solid(blob("0,570! 70,560 150,572! 150,650! 0,660!"), "#fff0dc")
        + circle(66, 598, 29, SKINS[2])
        + path("M36 606C20 556 90 548 96 588Q70 572 52 590Q48 606 36 606Z", "#2a1820")
        + line("M60 602q5 5 10 0M78 597q5 5 10-1M72 615q5 2 8-2", "#2a1820", 1.8)
    )
    quilt = pattern(
        84,
        84,
        rect(0, 0, 84, 84, "#c8485a")
        + path("M0 0h42v42H0Z", "#f0b860")
        + path("M42 42h42v42H42Z", "#3f8f9a")
        + at(63, 21, flower(), 0.9)
        + line("M0 42H84M42 0V84", CREAM, 1, 0.7, "3 4"),
        -16,
    )
    yield solid(
        blob("-20,660! 70,634 140,594 230,600 330,620 440,600! 440,740! -20,740!"),
        RED,
        path(FULL, quilt) + rect(0, 580, 420, 140, fading("#1c1240", 0.8, (-1, 0))),
        (-3, -10),
    ) + path(taper("-10,662 70,636 132,596", 24, 22, 14), CREAM)
    fur = "#d8964a"
    bear = path("M-14-78Q-56-70-78-30Q-50-40-44-22Q-26-30-10-40Z", RED) + line(
        "M-10-30L-22-6M12-30L24-6M14-68L42-90", darker(fur, 0.1), 20
    )
    bear += (
        solid(oval(0, -50, 27, 33), fur, ellipse(8, -46, 14, 19, "#f6d8a0"))
        + dots([(-24, -124), (14, -132)], fur, 22)
        + dots([(-24, -124), (14, -132)], "#f6d8a0", 11)
        + solid(oval(0, -104, 30, 27), fur, rect(-26, -114, 13, 14, "#3f8f9a"), (-3, -4))
    )
    bear += (
        ellipse(17, -103, 14, 10, "#f6d8a0")
        + dots([(1, -112), (18, -118)], INK, 4.5)
        + ellipse(24, -107, 5, 3.6, INK)
        + line("M-5-121l10 3M14-98q5-3 10-1", INK, 1.6)
    )
    bear += at(
        44,
        -92,
        glow(0, -50, 60, CREAM, 0.6)
        + path("M-6-12V-84L0-98 6-84V-12Z", "#ffe9b0")
        + line("M-15-12H15M0-12V12", "#8a5a2c", 6)
        + circle(0, 0, 10, fur),
        turn=10,
    )
    bear += (
        circle(-12, -48, 21, "#2673ab")
        + line(oval(-12, -48, 16), "#b0e2ee", 1.6)
        + dots([(x, y) for x in (-16, -8) for y in (-52, -44)], CREAM, 4)
    )
    yield (
        at(176, 608, bear, 1.15)
        + line("M60 486V440q0-20 24-16", "#8a5a2c", 3)
        + at(86, 424, lantern(), 1.25)
    )


@card
def pawn_mirror() -> Layers:
    """A small black pawn stands alone on a chessboard floor before a tall gilded mirror. Its
    reflection is a towering, radiant white queen under a summer sky. A toppled king lies in the
    shadows and a mouse peers from beside the frame. Smoky grey and gold; secretly ambitious.
    """
    yield (
        backdrop("#15151c", "#484858")
        + path(FULL, hatch("#0c0c12", 0.25, 60, 0, 26))
        + chequer(470, "#2a2a36", "#b9b4ac", 270, 52)
        + rect(0, 470, 420, 200, fading("#15151c", 0.75))
    )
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
    yield path("M66 660L-20 720H110L154 664Z", "#15151c", 0.55) + at(
        112,
        660,
        solid(
            pawn,
            "#22202e",
            line("M-36-28Q0-18 36-28", "#6a6478", 2) + ellipse(11, -134, 5, 8, CREAM, 0.7),
            (9, -5),
            "#ffe08a",
        ),
        1.15,
    )
    king = (
        "M-28 0V-10Q-10-30-9-84H-20V-92H-11L-20-124H-4V-132H-11V-140H-4V-148H4V-140H11V-132H4V-12"
        "4H20L11-92H20V-84H9Q10-30 28-10V0Z"
    )
    yield (
        mist(340, 680, 90, 16, "#15151c", 0.8)
        + at(404, 654, solid(king, "#8f8a94", light=(4, 0)), 0.9, -96)
        + at(92, 520, mouse("#b9b8bb"))
        + vignette("#0c0c12", 0.5)
    )


def _horse(coat: str, mane: str, saddle: str) -> str:
    """A leaping fairground horse, 260 long, centred on the origin."""
    far = taper("44,14 84,36 70,72", 26, 12, 9) + taper("-52,10 -66,58 -104,86", 36, 13, 9)
    body = blob(
        "-84,-12 -56,-36 -6,-28 26,-40 48,-84 74,-104! 76,-124! 88,-104! 104,-88 128,-58 "
        "118,-46 96,-58 82,-62! 76,-24 72,2! 112,-2 126,8 136,46! 124,50! 112,16! 60,30 0,36 "
        "-40,30! -70,54! -96,54 -132,74! -138,64! -102,38! -84,30"
    )
    hair = "".join(
        taper(lock, 12, 20, 0)
        for lock in (
            "76,-102 46,-112 14,-98",
            "60,-90 28,-90 -2,-70",
            "48,-70 22,-64 0,-46",
            "-78,-20 -110,-44 -156,-30",
            "-80,-16 -112,-22 -150,4",
        )
    )
    tack = (
        path("M-36-40H24V-4Q-6 22-36-4Z", saddle)
        + line("M24-4Q-6 22-36-4M34-44Q50-8 76-10", GOLD, 5)
        + line("M106-84l-8 28M80-100l8 38M100-60Q60-40 24-34", saddle, 2.4)
    )
    return (
        path(far, darker(coat, 0.22))
        + path(hair, mane)
        + solid(body, coat, tack + dots(scatter(2, 7, (-78, -24, 34, 40)), mane, 5, 0.5), (2, -6))
        + circle(98, -84, 3, INK)
        + line("M129 47l2 6M-134 69l-5 3M70 72l-2 4M-104 86l-4 3", GOLD, 11)
    )


@card
def carousel_escape() -> Layers:
    """A white carousel horse with a golden mane leaps free into the evening sky, a stump of
    striped pole still on its back and a child holding on. Far below, the lit merry-go-round turns
    on with one gap in its ring. Ribbons and a balloon trail behind. Turquoise and pink; wild joy.
    """
    yield (
        backdrop("#0f4c64", "#1f9a98", (0.68, "#b8e0c0"), (0.85, "#ffc0a8"))
        + stars(14, (0, 0, 420, 260), 60)
        + at(60, 70, crescent(), 0.5, 10)
    )
    yield place(cloud("#ffd8d0", "#8fc8c0"), [(370, 440, 0.9), (20, 420, 0.6)])
    yield (
        hill("-10,620 150,640 300,596 430,610", "#5a6aa0")
        + line(
            oval(356, 560, 44)
            + "M356 516v88M312 560h88M325 529l62 62M387 529l-62 62M336 620l20-60 20 60",
            "#5a6aa0",
            2,
        )
        + dots([polar(356, 560, 44, a) for a in range(0, 360, 45)], "#fff0b8", 7)
    )
    yield hill("-10,668 140,660 430,700", "#2c2c64") + glow(134, 620, 170, GOLD, 0.8)
    roof = "M-104-92Q-36-112 0-164Q36-112 104-92Z"
    ride = (
        rect(-92, -90, 184, 84, "#ffd880", 0.6)
        + rect(-14, -90, 28, 84, "#a8305c")
        + line("M-88-90V-6M-58-90V-6M0-90V-6M88-90V-6M58-90v22", "#fff4d9", 3)
        + place(_horse("#7a3a74", "#40205a", GOLD), [(-60, -38, 0.22), (2, -44, 0.22)])
    )
    ride += (
        solid(
            roof,
            CREAM,
            path("M0-164L-104-88h34ZM0-164L-36-88h24ZM0-164L12-88h24ZM0-164L70-88h34Z", "#e0406c"),
            (-4, 0),
        )
        + line("M-98-88H98", "#e0406c", 18, dash=".1 16.3")
        + line("M-98-88H99", "#fffbe0", 5, dash=".1 16.3")
        + rect(-104, -10, 208, 14, "#a8305c", r=5)
        + line("M0-164v-20", CREAM)
        + path("M0-186l20 6-20 6Z", GOLD)
    )
    yield at(134, 682, ride)
    yield path(taper("196,610 250,540 150,470 100,380", 2, 16, 40, 10), CREAM, 0.25) + place(
        sparkle(),
        [
            (x + i % 3 * 12, y, 0.4 + i % 3 * 0.25)
            for i, (x, y, _) in enumerate(along("196,600 236,540 140,470 100,400", 11))
        ],
    )
    ribbons = path(taper("0,-130 -50,-150 -90,-120 -140,-128", 3, 10, 3, 9, 0), "#ff7a98") + path(
        taper("0,-126 -44,-116 -80,-92 -126,-90", 3, 8, 2, 8, 0), GOLD
    )
    pole = clip(
        "M2-30V-140l4 7 4-12 3 10V-30Z",
        rect(0, -150, 16, 130, CREAM) + rect(0, -150, 16, 130, hatch("#e0406c", 1, 12, 55, 5)),
    )
    yield at(
        216,
        290,
        ribbons
        + _horse("#fffaf0", "#f6b63c", "#d83868")
        + pole
        + at(-16, -32, person("sit", "#40307c", SKINS[2], scarf=True), 0.95, 4),
        1.36,
        -22,
    ) + at(50, 540, balloon(), 0.7, -10)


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
