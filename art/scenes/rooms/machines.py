"""Machines with gentler jobs than they were built for."""

import math

from art.kit import (
    CREAM,
    FULL,
    GOLD,
    RED,
    Layers,
    along,
    at,
    backdrop,
    blob,
    card,
    circle,
    curve,
    dots,
    ellipse,
    hatch,
    line,
    linear,
    mirror,
    mist,
    oval,
    path,
    place,
    radial,
    rays,
    rect,
    scatter,
    solid,
    spiral,
    stipple,
    tag,
)
from art.motifs.creatures import bird, butterfly, snail
from art.motifs.indoors import boards, gear
from art.motifs.land import flower, grass, house, leaf, tree
from art.motifs.people import SKINS, person
from art.motifs.sky import cloud, sun
from art.motifs.things import clock


@card
def robot_nest() -> Layers:
    """A big rusty robot has stood still so long that ivy climbs over it. The hatch in its chest is
    open on a glowing nest with three blue eggs, and it tilts its head to gaze at a red bird on its
    finger. A wind-up key sticks out of its shoulder. Soft morning green; gentle and patient.
    """
    yield (
        backdrop("#f6f0c0", "#bcd8a0", "#4f8a68")
        + place(gear("#8fb890"), [(40, 330, 1.6), (392, 420, 1.2), (350, 60, 0.8, 10)])
        + rays(0, -20, 700, "#ffffff", 0.6, 7, (25, 85))
    )
    steel, rust = "#5f8794", "#b8582c"
    patches = (
        mist(90, 440, 70, 60, rust, 0.9)
        + mist(290, 660, 80, 90, rust, 0.9)
        + path(FULL, stipple("#5a2a1c", 0.35, 2, 70))
    )
    yield line("M70 420L24 400", "#a8742a", 9) + at(
        22, 398, line(oval(0, -20, 13, 17) + oval(0, 20, 13, 17), "#d8a03c", 8), turn=22
    )
    yield line("M60 460Q20 560 34 730M290 470Q392 590 380 440", "#2c4450", 38) + tag(
        "path",
        d="M60 460Q20 560 34 730M290 470Q392 590 380 440",
        stroke="#7fa4ac",
        stroke_width=38,
        stroke_dasharray="13 5",
        stroke_linecap="butt",
    )
    yield rect(140, 330, 70, 70, "#2c4450") + line("M140 356h70M140 370h70", steel, 5)
    yield solid(
        "M62 430Q62 384 110 384H244Q292 384 292 430L280 730H74Z",
        steel,
        patches
        + line("M84 410H272M86 430L94 720M268 430L260 720", "#c8dcd8", 5, 0.8, ".1 20")
        + place(clock("#d8a03c"), [(132, 662, 0.9)])
        + dots([(186, 662), (212, 662)], RED, 13),
        (-12, -8),
    )
    yield (
        circle(176, 524, 82, "#2c4450")
        + circle(176, 524, 73, radial("#ffe9a0", (0.6, "#d8862e"), "#4a2418"))
        + place(gear("#7a4420"), [(134, 490, 0.5), (216, 484, 0.4)])
        + solid(oval(86, 526, 20, 76), "#86acb0", light=(-4, 0))
    )
    yield place(
        ellipse(0, 0, 16, 22, radial("#e8fff8", "#4fb8c8", centre=(0.35, 0.3), r=0.8)),
        [(150, 534, 1, -18), (204, 534, 1, 18), (177, 526, 1.05)],
    )
    yield path("M114 542Q176 560 238 542Q230 596 176 596T114 542Z", "#6a3c1c") + line(
        "".join(
            f"M{x} {y}q20 {6 + turn // 2} 42 {turn}"
            for x, y, _, turn in scatter(3, 30, (108, 542, 94, 38), turn=12)
        ),
        "#e0b060",
        1.6,
    )
    eye = (
        circle(0, 0, 31, "#2c4450")
        + circle(0, 0, 24, radial(CREAM, GOLD))
        + circle(9, 7, 11, "#2c3040")
        + circle(6, 3, 3.4, "#ffffff")
        + path("M-26-5A26 26 0 0 1 26-5Z", "#4a6c78")
    )
    head = (
        line("M0-80q-4-30 8-50", "#2c4450", 4)
        + at(8, -134, flower("#ffffff"), 1.7)
        + rect(-112, -24, 224, 48, "#a8742a", r=12)
        + solid(
            "M-96-30Q-96-84-30-84H30Q96-84 96-30V46Q96 74 66 74H-66Q-96 74-96 46Z",
            "#7fa4ac",
            mist(-70, 56, 60, 46, rust, 0.9)
            + path(blob("-100,-30 -76,-48 -56,-44 -36,-64 0,-62 20,-90 -100,-100"), "#6f9a3c")
            + line("M-76 60H80", "#2c4450", 4, 0.6, ".1 19"),
            (-9, -8),
        )
    )
    yield at(
        178,
        264,
        head + place(eye, [(-28, -6), (48, -6)]) + line("M-8 40Q14 54 36 40", "#2c4450", 4),
        turn=12,
    )
    yield (
        line("M380 420L372 372 322 362", "#2c4450", 17)
        + line("M380 420L372 372 322 362", "#86acb0", 11)
        + solid(
            "M352 410q0-16 16-16h26q14 0 14 16v24q0 18-28 18t-28-18Z",
            "#7fa4ac",
            line("M350 412h30M350 428h30", "#2c4450", 2),
            (-4, -3),
        )
        + at(340, 358, bird(), 2, flip=True)
    )
    for vine in ("300,730 250,660 284,590 270,500 288,420", "20,720 70,660 40,600 56,560"):
        yield line(curve(vine), "#24492f", 3) + place(
            leaf("#7fb048"),
            [
                (x, y, 0.62, a + 90 + (60 if i % 2 else -60))
                for i, (x, y, a) in enumerate(along(vine, 13))
            ],
        )
    yield (
        grass(2, (0, 716, 420, 14), "#24492f", 44, 44)
        + place(flower(), scatter(6, 9, (10, 676, 400, 36), (0.6, 1)))
        + at(250, 385, snail(), 0.8)
        + at(60, 130, butterfly("#f08a3c"), 1, -20)
    )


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
