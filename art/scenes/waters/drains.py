"""Water on its way out."""

import math

from art.kit import (
    CREAM,
    FULL,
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
    hatch,
    line,
    linear,
    mist,
    mix,
    oval,
    path,
    place,
    polar,
    poly,
    radial,
    rect,
    scatter,
    solid,
    spiral,
    taper,
)
from art.motifs.creatures import gull
from art.motifs.land import hill, house, lighthouse
from art.motifs.people import SKINS, person
from art.motifs.sky import cloud, crescent, stars
from art.motifs.things import umbrella
from art.motifs.water import boat, paper_boat, rings, ripples


@card
def eye_lagoon() -> Layers:
    """A great eye lies open in golden sand dunes. Its iris is a blue lagoon with a small red boat
    rowing round the black pupil, and its lashes are palm trees. One tear spills over the lid and
    falls as a waterfall, where someone waits with an umbrella. Hot, still and sorrowful.
    """
    yield backdrop("#f7d9a0", "#e8a468", "#c9704c")
    yield hill("-10,70 120,30 290,70 430,40", "#f0b878", "#d98850") + solid(
        taper("10,150 130,92 290,84 420,140", 4, 44, 30, 2),
        "#9a4c3c",
        path(FULL, hatch("#48203a", 0.3, 7, 60)),
    )
    yield mist(210, 250, 250, 130, "#99483f", 0.6) + line(
        "M30 260Q200 120 400 262M60 410Q210 486 370 404", "#99483f", 2.4, 0.5
    )
    eye = "M16 330C100 190 310 180 404 322C320 440 120 450 16 330Z"
    streaks = line(
        "".join(
            poly([polar(212, 312, 52, a), polar(212, 312, 76 + a % 23, a)], False)
            for a in range(0, 360, 9)
        ),
        "#c8f8e8",
        1.4,
        0.45,
    )
    iris = (
        circle(
            212, 312, 106, radial((0.35, "#12608c"), (0.7, "#2ab4bc"), (0.9, "#7fe0cc"), "#14586c")
        )
        + streaks
        + circle(212, 312, 46, "#0b1233")
        + stars(2, (184, 284, 56, 56), 14)
        + at(230, 296, crescent(), 0.26)
    )
    yield clip(
        eye,
        path(eye, radial("#fffbea", (0.6, "#fff1d6"), "#e0b098"))
        + iris
        + line("M16 330C100 190 310 180 404 322", "#48203a", 50, 0.22),
    )
    yield line(eye, "#99483f", 4) + path(
        "M8 336C90 172 320 164 414 326C310 190 100 200 8 336Z", "#48203a"
    )
    blade = path("M0 0Q16-16 36 2Q18-5 0 0Z", "#1f5c4c")
    palm = path(taper("0,0 2,-30 12,-62", 7, 3), "#48203a") + place(
        blade,
        [
            (12, -62, s, a)
            for s, a in ((1, 20), (1, -20), (0.8, -62), (-1, -14), (-1, 24), (-0.8, 62))
        ],
    )
    yield place(
        palm,
        [
            (x, y, (0.7 + min(i, 9 - i) * 0.1) * (1 if i > 3 else -1), a * 0.8)
            for i, (x, y, a) in enumerate(along("50,280 130,226 214,212 300,230 376,284", 9))
        ],
    )
    yield rings(178, 386, 40, CREAM) + at(
        178,
        384,
        boat(RED, at(0, -12, person("sit", CREAM, SKINS[2], hat="brim"), 0.6))
        + line("M12-26L-18 12", "#48203a", 2),
        0.66,
    )
    yield (
        hill("-10,540 110,490 280,550 430,500", "#eeb070", "#b85c44")
        + path("M110 490Q150 560 60 620L300 640 280 550Q190 506 110 490Z", "#99483f", 0.25)
        + hill("-10,620 130,640 320,596 430,610", "#dc8850", "#7a3440")
    )
    yield (
        ellipse(290, 668, 104, 26, linear("#7fe0cc", "#1f8ca0"))
        + path(
            "M250 404Q280 398 296 382C318 440 304 560 322 664H262C276 560 282 450 250 404Z",
            linear("#5fd0c8", "#e6fff4"),
        )
        + line("M286 420Q296 520 282 640M300 470L306 650", "#1f8ca0", 1.6, 0.5, "30 14")
        + dots(scatter(3, 14, (256, 654, 74, 14)), "#f4fffa", 14)
        + rings(292, 670, 90, CREAM)
    )
    yield at(156, 684, person("hold", "#273469") + at(26, -56, umbrella(), 0.9, 12), 0.85) + place(
        gull("#48203a"), [(60, 460, 0.8), (92, 446, 0.55)]
    )


@card
def pulling_the_plug() -> Layers:
    """Someone has pulled the plug out of the ocean. A giant black bath plug swings on its chain
    from the clouds, and the cobalt sea spirals down the hole, sweeping along paper boats, a
    cottage and a yellow rubber duck with a passenger. Giddy, comic and doomed.
    """
    yield (
        backdrop("#f0d8b8", (0.25, "#fbf0dc"))
        + place(cloud("#ffffff", "#e0c8c0"), [(70, 110, 0.8), (390, 150, 0.6)])
        + rect(0, 190, 420, 530, linear("#6cb8e0", "#1c54a8"))
        + ripples(1, (0, 194, 420, 50), CREAM, 24)
    )
    for i in range(8):
        r = 330 * 0.77**i
        yield ellipse(
            210,
            470 + i * 5,
            r,
            r * 0.72,
            linear(mix("#2c78c8", "#060c30", i / 7), mix("#58b0e0", "#101c58", i / 7)),
        )
    for i in range(7):
        arm = [
            (210 + x, 504 + y * 0.72 - math.hypot(x, y) * 0.1)
            for x, y in spiral(0, 0, 320, 30, 0.85, i * 51.4)
        ]
        yield path(taper(arm, 1, 13 - i % 2 * 7, 7, 1), "#f0fbff", 0.8) + dots(
            [(x + 7, y + 9) for x, y, _ in along(arm, 36)[3:20:1]], "#f0fbff", 3, 0.7
        )
    yield (
        ellipse(210, 505, 38, 27, "#c8d0dc")
        + ellipse(210, 506, 31, 21, "#04061c")
        + line("M182 506h56M210 487v38", "#8890a8", 3)
    )
    yield (
        line("M306-6L246 150", "#8c7850", 2)
        + place(
            circle(0, 0, 7, radial("#fff4c8", "#a87c2c", centre=(0.35, 0.3), r=0.7)),
            [(306 - i * 6, i * 15.4) for i in range(10)],
        )
        + at(330, 44, cloud("#ffffff", "#e0c8c0"), 1.1)
    )
    yield at(
        226,
        204,
        solid(
            "M-88 0L-72 56Q0 92 72 56L88 0Z",
            "#2c2c3c",
            line("M-84 22Q0 62 84 22", "#737380", 2),
            (-8, 0),
        )
        + ellipse(0, 0, 92, 28, linear("#6c6c80", "#383848"))
        + line(oval(0, -1, 66, 18), "#23232e", 2)
        + ellipse(0, -3, 18, 7, "#d9a84c")
        + line(oval(0, -28, 17, 23), "#d9a84c", 6),
        turn=18,
    ) + place(
        path("M0-9Q9 5 0 6Q-9 5 0-9Z", "#e8f8ff"),
        [(190, 300), (226, 320, 1.2), (204, 360, 0.8), (256, 304, 0.7)],
    )
    duck = (
        at(-22, -46, person("sit", RED, scarf=True, trim=CREAM), 0.62)
        + solid(
            blob("-62,-54! -30,-40 4,-44! -2,-72 22,-92 46,-74 40,-46! 54,-20 30,2 -36,2 -58,-22"),
            "#ffd030",
            light=(-3, -5),
        )
        + path("M42-74q12 2 22-2q-2 16-22 14Z", "#f2602c")
        + circle(30, -74, 3.2, INK)
        + line("M-32-26q20 24 44-2", "#d9901c", 2.4)
    )
    yield (
        at(112, 630, duck, 1.15, 18)
        + place(paper_boat(), [(70, 400, -0.9, -26), (296, 590, 1, -24), (130, 480, -0.5, -40)])
        + at(346, 430, house(), 1, 30)
        + dots(scatter(2, 9, (316, 420, 50, 14)), CREAM, 10)
        + at(40, 222, lighthouse(), 0.42, 16)
        + rings(42, 224, 26, CREAM)
    )
