"""Where the countryside is made."""

import math

from art.kit import (
    CREAM,
    GOLD,
    RED,
    Layers,
    at,
    backdrop,
    card,
    circle,
    curve,
    dots,
    ellipse,
    hatch,
    line,
    linear,
    mirror,
    oval,
    path,
    place,
    rect,
    solid,
    spiral,
    stipple,
)
from art.motifs.creatures import bird
from art.motifs.indoors import boards
from art.motifs.land import flower, house, leaf, tree
from art.motifs.people import SKINS, person
from art.motifs.sky import cloud, sun


@card
def sewing_fields() -> Layers:
    """An old black sewing machine stands on the horizon, stitching the countryside. Patchwork
    fields spill from under its needle, with cottages, trees and a red thread for a road, and the
    near corner is still loose cloth. The sun is a button. Fresh greens and yellows; homely and
    industrious.
    """
    yield (
        backdrop("#8fcfe0", (0.42, "#fff0cc"))
        + at(60, 62, sun(), 0.7)
        + line(oval(60, 62, 27), "#e8962e", 2)
        + dots([(x, y) for x in (53, 67) for y in (55, 69)], "#c8701e", 6)
        + line("M53 55l14 14M67 55l-14 14", CREAM, 2)
    )
    yield place(cloud("#ffffff", "#cfe3ee"), [(370, 70, 0.55), (200, 290, 0.4)]) + boards(
        370, "#b8804c", "#6a3c28"
    )
    yield solid("M30 352H396q10 0 10 12v14H20v-14q0-12 10-12Z", "#2a2438", light=(0, -4))
    yield (
        line("M250 122V76M108 130V104M108 260V318", "#8f96ac", 6)
        + rect(232, 84, 36, 40, RED)
        + line("M232 92h36M232 100h36M232 108h36M232 116h36", "#9a2430", 1.2)
        + line("M228 83h44M228 125h44", "#e0b070", 6)
    )
    yield rect(346, 176, 36, 26, "#8f96ac") + solid(
        oval(382, 190, 19, 70), "#b4bccc", ellipse(384, 190, 9, 52, "#2a2438"), (-3, 0)
    )
    body = (
        "M76 150Q76 126 104 126Q134 126 150 140Q220 150 270 130Q354 118 354 190Q346 290 366 "
        "354H258Q288 290 274 236Q262 206 210 210Q160 210 142 228V256Q110 278 76 256Z"
    )
    scroll = mirror(
        line(curve([(0, 0), (22, 8), *spiral(48, -2, 12, 2, -1.2, 80)]), GOLD, 2)
        + at(10, 2, leaf(GOLD), 0.4, 50)
    ) + at(0, 0, flower("#f08aa0"))
    yield solid(
        body,
        "#2a2438",
        at(212, 176, scroll)
        + at(314, 270, scroll, 0.95, 90)
        + line("M92 150V246M126 150V246M268 342h88", GOLD, 1.6)
        + circle(109, 196, 10, "#b4bccc"),
        (-6, -8),
        "#9aa8d8",
    )
    yield line("M234 96L108 106 68 170 104 330", RED, 1.8) + line(
        "M108 316v34M92 346h30", "#e4e8f0", 3
    )
    rows = (352, 374, 408, 458, 530, 620, 740)
    spreads = ((60, 170), (10, 250), (-70, 380), (-140, 500), (-200, 560), (-240, 560), (-300, 520))
    grid = [
        [
            (
                round(left + (right - left) * c / 6),
                round(y + (y - 352) * 0.09 * math.sin(c * 1.7 + r)),
            )
            for c in range(7)
        ]
        for r, (y, (left, right)) in enumerate(zip(rows, spreads, strict=True))
    ]
    colours = ("#8fbc50", "#f3c94e", "#4f9460", "#e8a060", "#c0d470", "#b08ac8", "#6fae58")
    weaves = (
        hatch("#24492f", 0.25, 9, 60, 3),
        stipple(CREAM, 0.9, 3, 56),
        hatch(CREAM, 0.35, 12, -40, 4),
    )
    seams = ""
    for r in range(6):
        for c in range(6):
            (ax, ay), (bx, by), (cx, cy), (dx, dy) = (
                grid[r][c],
                grid[r][c + 1],
                grid[r + 1][c + 1],
                grid[r + 1][c],
            )
            seam = f"M{ax} {ay}Q{(ax + bx) // 2} {(ay + by) // 2 - 4 * r} {bx} {by}L{cx} {cy}"
            patch = f"{seam}L{dx} {dy}Z"
            yield path(patch, colours[(r * 3 + c * 2) % 7]) + path(patch, weaves[(r + c) % 3])
            seams += seam
    yield line(seams, "#2f5030", 1.6, 0.8, "4 5")
    yield (
        path("M420 560Q380 660 270 720H420Z", "#6a3c28")
        + path(
            "M424 556Q380 660 266 722Q320 660 300 596Q370 610 424 556Z",
            linear("#fff4e0", "#d8b8a0", to=(1, 1)),
        )
        + line("M404 580Q360 614 310 606Q322 650 300 690", RED, 1.4, dash="5 5")
    )
    yield line(
        curve("108,352 130,392 220,430 200,490 110,560 150,650 110,730"), "#d02c30", 6, dash="15 11"
    )
    yield place(
        tree(),
        [(70, 410, 0.34), (290, 432, 0.45), (316, 440, 0.36), (36, 560, 0.8), (384, 520, 0.62)],
    ) + place(house(), [(180, 398, 0.4), (104, 480, 0.7), (250, 574, 1.1)])
    yield (
        at(196, 680, person("walk", "#2673ab", SKINS[1], hat="brim"), 0.66)
        + line("M52 690l-12-66M380 700l12-44", "#e4e8f0", 2.4)
        + dots([(40, 622), (392, 654)], RED, 13)
        + at(312, 126, bird("#2673ab"), 0.9)
    )
