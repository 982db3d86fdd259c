"""Toys that come to life."""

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
    fading,
    glow,
    hatch,
    line,
    linear,
    oval,
    path,
    pattern,
    place,
    polar,
    rect,
    scatter,
    solid,
    taper,
)
from art.motifs.indoors import wallpaper
from art.motifs.land import flower, hill
from art.motifs.people import SKINS, person
from art.motifs.sky import cloud, crescent, sparkle, stars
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
