"""A toy on night watch."""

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
    fading,
    glow,
    line,
    linear,
    oval,
    path,
    pattern,
    rect,
    solid,
    taper,
)
from art.motifs.indoors import wallpaper
from art.motifs.land import flower
from art.motifs.people import SKINS
from art.motifs.things import lantern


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
        "M102 198l12 46 16-22 14 42 16-30 16 40 16-32 16 34 14-28 16 24 12-24ZM176 304l12-28 14 "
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
    arm = taper("-30,250 20,330 60,340", 60, 36, 30) + "".join(
        taper(finger, 18, 13, 0)
        for finger in ("54,336 96,322 128,346", "56,342 98,356 112,392", "48,344 62,378 54,410")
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
        "M14 720V470M14 530Q60 490 110 540V600M46 516V600M78 520V600", "#8a5a2c", 6
    ) + circle(14, 464, 10, GOLD)
    yield (
        solid(blob("0,570! 70,560 150,572! 150,650! 0,660!"), "#fff0dc")
        + ellipse(92, 630, 40, 26, "#8fb8e0")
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
        glow(200, 510, 150, GOLD, 0.5)
        + at(186, 614, bear, 1.35)
        + line("M14 460V440q10-26 40-14", "#8a5a2c", 3)
        + at(54, 426, lantern(), 1.25)
    )
