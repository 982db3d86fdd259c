"""Tea and cake, as places to climb."""

import math

from art.kit import (
    CREAM,
    FULL,
    GOLD,
    INK,
    RED,
    Dice,
    Layers,
    at,
    backdrop,
    card,
    circle,
    curve,
    ellipse,
    glow,
    hatch,
    lighter,
    line,
    linear,
    mist,
    num,
    oval,
    path,
    place,
    poly,
    radial,
    rays,
    rect,
    scatter,
    solid,
    taper,
)
from art.motifs.creatures import bird
from art.motifs.indoors import flame, mouse, wallpaper
from art.motifs.land import flower, leaf
from art.motifs.people import SKINS, person
from art.motifs.sky import cloud, cloud_bank
from art.motifs.things import door, ladder, lantern


def _winding_stair(count: int) -> str:
    """Steps that sway like steam and narrow as they rise, with vines for banisters."""
    steps, y = [], 514.0
    for i in range(count):
        near = 0.957**i
        steps.append(
            (
                round(200 + math.sin(i * 0.31) * 86 * near**0.4 * min(1, i / 5)),
                y,
                round(68 * near),
                22.5 * near,
            )
        )
        y -= 22.5 * near
    art = path(taper([(x, y + 4) for x, y, _, _ in steps[::2]], 120, 70, 40), "#7a3c58")
    for x, y, half, rise in reversed(steps):
        top = y - rise * 0.62
        tread = poly(
            [
                (x - half, top),
                (x - half * 0.9, y - rise * 1.15),
                (x + half * 0.9, y - rise * 1.15),
                (x + half, top),
            ]
        )
        art += path(tread, "#fffaea") + rect(
            x - half, top, 2 * half, rise * 0.66, linear("#b86a78", "#f0b8a4")
        )
    for side in (-1, 1):
        tops = [(x + side * half * 0.94, y - rise * 2.3) for x, y, half, rise in steps]
        posts = "".join(
            f"M{num(x)} {num(y)}v{num(step[3] * 1.6)}"
            for (x, y), step in zip(tops, steps, strict=True)
        )
        art += line(posts, GOLD, 1.7) + path(taper(tops[::2], 7, 3), "#a8d878")
        art += place(
            leaf("#8fcf70"),
            [
                (x, y, 0.95 - i * 0.06, side * (50 + i % 2 * 30))
                for i, (x, y) in enumerate(tops[1::3])
            ],
        )
        art += place(
            flower("#ffd0d0", RED),
            [(x, y, 0.9 - i * 0.1) for i, (x, y) in enumerate(tops[3 + side :: 7])],
        )
    return art


@card
def teacup_staircase() -> Layers:
    """A winding staircase with flowering vines for banisters grows out of a china teacup, up
    through the steam to a red door on a cloud. On the saucer a small traveller with a lantern
    stands by a ladder, near two sugar lumps and a mouse. Deep green and rose; curious and hopeful.
    """
    yield backdrop("#0f3b42", "#2c7a70", "#7dbba0") + path(FULL, wallpaper("#c5e6c6", 0.09))
    yield glow(206, 110, 210, "#ffe9b0", 0.6)
    yield path("M0 590Q210 560 420 590V720H0Z", linear("#e98f94", "#8f3f66"))
    yield path("M0 590Q210 560 420 590V720H0Z", hatch(CREAM, 0.14, 34, 62, 12))
    for steam in (
        "120,490 70,400 110,310 74,220 110,150",
        "280,490 330,410 300,330 340,250 312,170",
    ):
        yield path(taper(steam, 4, 30, 12, 24, 0), CREAM, 0.17)
    yield mist(220, 676, 220, 36, "#4a1a44", 0.7)
    yield solid(
        oval(204, 650, 182, 40), "#fbf3e2", line(oval(204, 648, 170, 34), "#3a63a8", 4), (0, -5)
    )
    yield mist(214, 652, 110, 20, "#5b5a8c", 0.7)
    yield solid(
        taper("316,520 372,504 388,550 340,592 288,612", 20, 15, 13), "#f6ecdc", light=(-3, -3)
    )
    yield ellipse(196, 492, 134, 34, "#fff9ea") + ellipse(
        196, 498, 122, 27, linear("#6b2f1c", "#cf8238")
    )
    bloom = place(
        leaf("#3a63a8"), [(0, 0, 0.9, -78), (0, 0, 0.9, 78), (0, 0, 0.7, 125), (0, 0, 0.7, -125)]
    ) + at(0, 0, flower("#e5647c"), 1.7)
    china = place(bloom, [(104, 566, 0.75, 24), (196, 584), (288, 566, 0.75, -24)])
    china += line("M60 508C100 552 292 552 332 508", "#3a63a8", 5, dash="1 10")
    yield line(oval(196, 504, 74, 14), "#f3c078", 1.4, 0.7)
    yield _winding_stair(29)
    cup = (
        "M62 492C62 537 330 537 330 492C332 580 290 626 246 640L254 654Q196 670 138 654L146 "
        "640C102 626 60 580 62 492Z"
    )
    yield solid(cup, "#fdf5e4", china, (-13, -4)) + line("M62 492C62 537 330 537 330 492", GOLD, 4)
    yield at(234, 140, cloud(CREAM, "#f0c4b4"), 0.95, squash=0.9) + at(234, 132, door(), 1.55)
    yield at(290, 119, bird("#3a63a8"), 0.7, flip=True)
    yield ladder((96, 662), (70, 500), "#a8672e", 15)
    yield at(
        52,
        660,
        person("hold", RED, hat="point", trim="#3a63a8") + at(27, -58, lantern(), 0.8),
        0.62,
    )
    lump = (
        path("M-14-20L2-25 16-19V0L0 6-14 0Z", "#d9cde0")
        + path("M-14-20L0-14V6L-14 0Z", "#f3ebe8")
        + path("M-14-20L2-25 16-19 0-14Z", "#ffffff")
    )
    yield place(lump, [(292, 668), (320, 660, 0.8, 10)]) + at(
        368, 704, mouse("#ded3d6"), 1.2, flip=True
    )


@card
def cake_summit() -> Layers:
    """Roped climbers scale a towering pink layer cake as if it were a mountain, with ladders, a
    green tent and icing for snow. One has reached the single burning candle on top. Clouds drift
    past the tiers and sprinkles fall from a bright blue sky. Festive and triumphant.
    """
    yield backdrop("#1f5fa8", "#62b8e4", "#e6f4ee") + rays(222, 96, 420, CREAM, 0.35, 15)
    yield path(
        "M-10 600L40 470 84 540 130 500 300 560 372 440 430 540V720H-10Z",
        linear("#ffffff", (0.4, "#9cc0e4")),
    )
    yield path("M40 470L52 560 84 540ZM372 440L380 560 430 540Z", "#7fa3d6", 0.7)
    yield at(350, 300, cloud("#ffffff", "#b4d4f0"), 0.9)
    tiers = (
        (206, 566, 178, 130, "#e5648c", 1),
        (216, 446, 136, 120, "#8a4a3c", -3),
        (204, 334, 98, 112, "#f08aa4", 3),
        (218, 232, 60, 100, "#f3b84e", -3),
    )
    berry = circle(0, -7, 9, radial("#ff8a78", "#b01834", centre=(0.35, 0.3), r=0.7))
    for x, y, r, height, colour, lean in tiers:
        deep, roll = r * 0.2, Dice(r)
        side = f"M{-r} 0V{height}A{r} {num(deep)} 0 0 0 {r} {height}V0Z"
        jam = "".join(
            f"M{-r} {num(height * k)}A{r} {num(deep)} 0 0 0 {r} {num(height * k)}"
            for k in (0.52, 0.78)
        )
        count = r // 11
        edge = [(-r - 3.0, 0.0)]
        for i in range(2 * count + 1):
            across = i / count - 1
            edge.append(
                (across * (r + 1), deep * (1 - across**2) ** 0.5 + (12 if i % 2 else roll(20, 46)))
            )
        icing = curve([*edge, (r + 3, 0)]) + "Z"
        tier = solid(side, colour, line(jam, lighter(colour, 0.7), 7), (-r / 9, 0))
        tier += path(icing, linear("#fffdf4", (0.6, "#fff3ea"), "#cfc4e6", to=(1, 0))) + ellipse(
            0, 0, r + 3, deep, linear("#ffffff", "#e4dcf0", to=(1, 0))
        )
        tier += place(
            berry,
            [(r * 0.86 * k, deep * 0.9 * (1 - k * k) ** 0.5) for k in (-0.7, -0.2, 0.35, 0.8)],
        )
        yield at(x, y, tier, turn=lean)
    yield solid(
        "M211 232V138h20v94q-10 5-20 0Z", CREAM, path(FULL, hatch(RED, 1, 16, 55, 7)), (-3, 0)
    ) + at(221, 136, flame(), 2.7)
    yield at(
        182, 232, person("cheer", "#1f7a78", SKINS[2], hat="point", trim=RED, scarf=True), 0.62
    )
    yield ladder((92, 574), (116, 446), "#f3c55e", 17) + ladder(
        (292, 340), (272, 228), "#6b3a28", 15
    )
    yield line("M182 208Q150 260 122 338Q104 370 108 400Q70 450 90 500", "#7a1f30", 1.6)
    yield at(100, 424, person("climb", GOLD, hat="point", trim="#2673ab"), 0.62, 6) + at(
        88, 540, person("climb", "#2673ab", SKINS[1], hat="point", trim=RED), 0.62, 6
    )
    yield at(
        350,
        580,
        path("M-30 0L-8-40H16L36-4Z", "#1f7a78")
        + path("M-30 0L-8-40 12 2Z", "#43c1ac")
        + path("M-16 1L-8-22-1 1Z", INK)
        + line("M-8-40v-16", INK)
        + path("M-8-57l16 5-16 5Z", RED),
    )
    yield at(40, 336, cloud("#ffffff", "#c4dcf4"), 0.62) + cloud_bank(
        4, 700, "#ffffff", "#c4d4f0", 44
    )
    for seed, colour in enumerate((GOLD, "#ff8aa8", CREAM)):
        yield place(
            line("M0-4v8", colour, 3.4), scatter(seed + 3, 14, (8, 8, 404, 290), (0.7, 1.2), 80)
        )
