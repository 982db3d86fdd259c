"""Trouble behind a smooth surface."""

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
    dots,
    ellipse,
    faint,
    glow,
    line,
    linear,
    mirror,
    mist,
    path,
    pattern,
    place,
    rect,
    solid,
    stipple,
    taper,
)
from art.motifs.creatures import gull
from art.motifs.land import hill, leaf
from art.motifs.people import person
from art.motifs.sky import cloud, rain, wisp
from art.motifs.water import ripples, sailboat, waves


@card
def bottled_storm() -> Layers:
    """A tall corked bottle stands on a calm white beach. Inside it rages a whole storm: black
    clouds, forked lightning and a red sailboat climbing a steep wave. A crack has started in the
    glass and is dripping, while a small crab tugs at the string on the cork. Tense, like held-in
    anger.
    """
    yield (
        backdrop("#bfe4dc", (0.6, "#fdf6e0"))
        + place(wisp("#ffffff", 0.8), [(60, 120, 0.9), (370, 250, 0.7)])
        + place(gull("#7fa8b0"), [(350, 90), (382, 120, 0.6)])
        + rect(0, 470, 420, 90, linear("#6cc4c8", "#d0f0e0"))
        + ripples(1, (0, 474, 420, 60), "#ffffff", 20)
        + hill("-10,548 200,560 430,540", "#fdf0d4", "#e8c8a0")
        + mist(250, 664, 190, 26, "#3c6c70")
    )
    glass = (
        "M178 96H242V170C242 226 342 226 342 316V630Q342 668 300 668H120Q78 668 78 630V316C78 226"
        " 178 226 178 170Z"
    )
    storm = (
        rect(70, 90, 280, 580, linear("#4f8c84", (0.3, "#171f2b"), (0.65, "#4a6c70")))
        + glow(250, 380, 130, "#fff4b0", 0.7)
        + rain(2, (80, 310, 270, 240), "#d8ecec", 70, -8)
        + path(
            "M252 300L222 366H242L214 440 246 398 262 440 256 386 270 352H250L278 300Z", "#fff4b0"
        )
    )
    storm += place(cloud("#5e7478", "#171f2b"), [(240, 262, 0.9), (140, 316, 1), (290, 322, -0.95)])
    storm += (
        at(164, 506, sailboat(), 0.85, -26)
        + solid(
            blob(
                "60,560! 150,520 220,478 270,440 320,448 332,484! 304,476 290,510 350,550! "
                "350,680! 60,680!"
            ),
            "#1f7c80",
            line("M80 580Q200 540 270 466M120 600Q230 560 272 510", "#9fe0d0", 2, 0.5),
            rim="#ffffff",
        )
        + dots(
            [
                (x, y + i % 3 * 3)
                for i, (x, y, _) in enumerate(along("226,472 272,440 318,446 332,484", 14))
            ],
            "#f4fff4",
            11,
        )
        + waves(3, 580, "#14606c", "#06222c", 60)
        + waves(4, 626, "#0d4450", "#06222c", 70)
    )
    yield (
        clip(glass, storm + line(glass, "#8fe0c8", 18, 0.4))
        + line(glass, "#2c6c68", 3)
        + line("M100 330Q100 284 136 262M100 360V540M100 566v20M192 120v50", "#ffffff", 7, 0.5)
    )
    yield solid(
        "M182 50Q210 42 238 50L234 124H186Z", "#c9925c", path(FULL, stipple("#5c3018", 0.6, 2))
    ) + rect(170, 88, 80, 20, "#5fa898", 0.9, 9)
    yield (
        line("M340 560l-24 10-12-14M316 570l-8 24-16 4M340 560l-14-26", "#ffffff", 1.8)
        + place(
            path("M0-9Q9 5 0 6Q-9 5 0-9Z", "#1f7c80"),
            [(350, 572, 0.8), (358, 604), (360, 640, 0.8)],
        )
        + ellipse(364, 672, 36, 7, "#4fb0b0")
    )
    yield line("M183 66H238M183 68C70 110 36 400 42 642", "#9c5c34", 2) + at(
        62,
        686,
        mirror(
            line("M12 0l16 0 6 12M12 4l10 4 3 8M14-8l10-12M6-10v-10", "#c8382c", 3)
            + path("M24-18q-14-10-4-24l3 12 7-10q8 14-6 22Z", RED)
            + circle(6, -21, 3.6, CREAM)
            + circle(6, -22, 1.8, INK)
        )
        + ellipse(0, -2, 20, 13, linear("#f2704c", "#c8382c")),
        1.05,
    )


@card
def swan_reflection() -> Layers:
    """A white swan glides on a dark, glassy lake under bare silver trees, with a small crowned
    child riding between its wings. Its reflection is not a swan but a crimson dragon with a golden
    eye. One red leaf floats on the line between them. Elegant, two-faced and uneasy.
    """
    yield backdrop("#20242e", (0.5, "#7c8898")) + glow(200, 250, 240, "#dfe8f0", 0.4)
    trunk = path(taper("0,0 4,-120 -4,-240 6,-380", 16, 10, 4), "#aab4c0") + line(
        "M2-130Q30-170 44-240M-2-190Q-34-230-40-300M0-260Q26-290 30-350M30-190l34-24", "#aab4c0", 3
    )
    yield (
        faint(0.25, place(trunk, [(100, 360, 0.7), (190, 360, -0.8), (300, 360, 0.65)]))
        + faint(0.55, place(trunk, [(24, 360), (396, 360, -1.05)]))
        + mist(210, 350, 320, 50, "#d0d8e0", 0.7)
    )
    yield rect(0, 360, 420, 360, linear("#2c2434", "#120a18")) + glow(
        220, 520, 240, "#b02030", 0.45
    )
    body = blob(
        "40,-76! 110,-56 210,-70 270,-74 276,-130 246,-200 262,-256 312,-262 336,-226! "
        "322,-210! 292,-226 286,-196 320,-124 326,-44 286,0! 110,0! 66,-28"
    )
    plume = path(
        "M0 0C-26-40-22-110 0-150C22-110 26-40 0 0Z", linear("#ffffff", "#c4ccdc", to=(1, 0))
    )
    swan = (
        place(plume, [(220, -50, 0.95, -34), (210, -46, 1, -50)])
        + at(212, -84, person("sit", "#3f6c98", hat="crown"), 0.85)
        + solid(body, "#f8f8f4", light=(5, -5), shade=0.2)
        + place(plume, [(226 - i * 4, -36 + i * 5, 1.12 - i * 0.03, -58 - i * 8) for i in range(4)])
        + place(plume, [(250, -36 + i * 7, 0.66, -62 - i * 13) for i in range(3)])
        + path("M334-232L364-194 320-210Z", "#e8703c")
        + path("M312-240L336-232 322-208Z", INK)
    )
    web = "M240-50L196-200 60-250Q84-200 30-170Q80-150 60-100Q120-100 130-50Z"
    spine = "268,-76 276,-130 246,-200 262,-256"
    dragon = (
        place(path("M-10 0L0-24 10 0Z", "#f0903c"), [(x, y, 1, a) for x, y, a in along(spine, 8)])
        + path(taper("100,-26 40,-50 22,-100 34,-124", 40, 12, 3), "#b8242c")
        + path("M22-116L46-146 48-112Z", "#f0903c")
        + path(
            taper("290,-258 270,-296 232,-314", 14, 9, 1)
            + taper("308,-258 302,-296 278,-326", 12, 8, 1),
            "#f4c880",
        )
    )
    dragon += (
        solid(
            body,
            "#d02c34",
            path("M0 0V-300H400V0Z", pattern(14, 11, line("M0 1Q7 13 14 1", "#ff9a6c", 1, 0.5))),
        )
        + path(web, linear("#e8503c", "#6c1028"))
        + line(
            "M240-50L196-200 60-250M196-200L30-170M196-200L60-100M196-200L130-50", "#f47c54", 3.4
        )
        + path("M304-264L350-244 388-232 384-216 334-222 370-194 356-186 296-222Z", "#d02c34")
        + path("M344-221l5 10 4-9 6 10 4-9 7 10 4-9Z", CREAM)
        + glow(316, -242, 24, GOLD)
        + path("M302-248Q322-252 328-236Q308-232 302-248Z", GOLD)
        + line("M316-247v10", INK, 2.4)
    )
    yield (
        at(0, 362, dragon, squash=-1)
        + ripples(3, (0, 366, 420, 330), "#c8b0c0", 50, 0.25)
        + at(0, 360, swan)
        + line("M60 361H350", "#e8eef4", 2, 0.8)
        + at(362, 364, leaf(RED), 0.8, 72)
    )
