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
    clip,
    curve,
    dots,
    ellipse,
    faint,
    glow,
    hatch,
    line,
    linear,
    mirror,
    mist,
    oval,
    path,
    place,
    polar,
    radial,
    rays,
    rect,
    scatter,
    solid,
    spiral,
    stipple,
    tag,
    taper,
)
from art.motifs.creatures import bird, butterfly, cat, snail, swallow
from art.motifs.indoors import boards, gear, mouse
from art.motifs.land import flower, grass, house, leaf, tree
from art.motifs.people import SKINS, person
from art.motifs.sky import cloud, stars, sun
from art.motifs.streets import skyline
from art.motifs.things import clock, ladder, lantern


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


@card
def clock_stopper() -> Layers:
    """Seen from inside a dark clock tower, a huge glowing dial fills the wall. A small figure
    hangs from the minute hand while two others haul on a rope to hold time back. The hour marks
    are breaking loose and flying off as birds, among giant cogs. Amber and black; desperate.
    """
    yield backdrop("#1c1210", "#3a2014") + glow(220, 290, 400, "#d8862e", 0.7)
    yield circle(220, 290, 226, "#1c1210") + circle(
        220, 290, 210, radial("#fffbe0", (0.6, "#ffdc88"), "#e8962e")
    )
    yield clip(oval(220, 290, 210), faint(0.25, skyline(4, 420, "#a8501e", size=40)))
    yield (
        line(oval(220, 290, 196) + oval(220, 290, 138), "#3a2014", 4)
        + line(oval(220, 290, 203), "#3a2014", 12, 0.7, ".1 21.15")
        + line(
            "".join(oval(*polar(220, 290, 66, a), 66) for a in range(0, 360, 60)),
            "#a8601e",
            1.4,
            0.45,
        )
    )
    yield place(
        path("M-9-22H9L4 22H-4Z", "#2a1812"),
        [(*polar(220, 290, 167, a), 1, a + 90) for a in range(0, 241, 30)],
    )
    yield place(
        swallow("#2a1812"),
        [(222, 124, 0.8, -60), (296, 136, 1, -40), (364, 196, 0.9, -50), (274, 92, 0.6, -50)],
    ) + place(swallow("#ffd880"), [(376, 70, 1, -40), (316, 34, 0.7, -50), (400, 128, 0.55, -30)])
    hand = (
        path("M-5 44L-7-120Q-26-134-8-152L0-196 8-152Q26-134 7-120L5 44Z", "#1c1210")
        + circle(0, -136, 6, "#ffe9a8")
        + circle(0, 44, 13, "#1c1210")
    )
    yield (
        at(220, 290, hand, 0.68, -44)
        + at(220, 290, hand, 1, 104)
        + at(
            220,
            290,
            gear("#1c1210", 10) + circle(0, 0, 34, "#1c1210") + circle(0, 0, 10, GOLD),
            0.5,
        )
    )
    yield at(306, 416, person("reach", "#c02c2c", scarf=True, trim="#1f6f78"), 1.15, -8)
    yield place(gear("#5a3418", 14), [(396, 540, 1.9), (20, 60, 2.1, 8)]) + place(
        gear("#120a0c"), [(130, 8, 1.1, 14), (-6, 500, 1.4), (392, 690, 1.9, 12)]
    )
    yield (
        path("M0 640H330v20H0ZM40 660h24L10 720H-14ZM230 660h24l50 60h-24Z", "#120a0c")
        + rect(0, 638, 330, 3, "#e8962e")
        + mist(170, 590, 150, 60, "#e8962e", 0.35)
    )
    yield line("M366 326L206 574 122 574Q80 580 74 636q-20 4-40-2", "#7a3c1c", 4.5) + line(
        "M366 326L206 574 122 574Q80 580 74 636", "#f3c878", 2, dash="4 4"
    )
    yield (
        at(204, 640, person("hold", "#1f6f78", SKINS[2], hat="cap"), 1, -22)
        + at(134, 640, person("hold", "#e8dcc0", SKINS[1], dress=True), 0.95, -26)
        + at(284, 639, mouse("#c8a888"), 0.9, flip=True)
        + line("M150 660v14", "#120a0c", 2)
        + at(150, 672, lantern(), 0.9)
    )


@card
def bulb_reader() -> Layers:
    """Inside a giant hanging light bulb, a child lies reading in the glowing filament as if it
    were a hammock, with a stack of books and a cat for company. A rope ladder dangles below. All
    the other bulbs are dark, above the rooftops of a sleeping town. Deep blue and lemon; cosy
    solitude.
    """
    yield backdrop("#060c24", "#12285a", "#27508a") + stars(21, (0, 0, 420, 600), 60)
    glass = "M-42-196C-42-130-142-104-142 0A142 142 0 0 0 142 0C142-104 42-130 42-196Z"
    cap = (
        rect(-46, -256, 92, 64, linear("#e8c880", "#6a4c2c", to=(1, 0)), r=8)
        + line("M-47-240l94-6M-47-224l94-6M-47-208l94-6", "#4a3020", 4)
        + path("M-30-256q4-24 30-24t30 24Z", "#141428")
    )
    dark = (
        line("M0-270V-3000", "#3a5490", 9)
        + path(glass, "#4a70b0", 0.3)
        + line(glass + "M-16-190L-44-10Q0 30 44-10L16-190", "#6a8cc8", 5, 0.7)
        + rect(-46, -270, 92, 78, "#3a5490", r=14)
    )
    yield place(
        dark,
        [
            (44, 150, 0.26),
            (376, 110, 0.2),
            (392, 520, 0.22),
            (26, 500, 0.15),
            (108, 60, 0.13),
            (322, 190, 0.12),
        ],
    )
    yield (
        skyline(7, 650, "#16285a", size=30)
        + skyline(2, 696, "#080e28", size=42)
        + glow(212, 370, 320, "#ffe070", 0.7)
    )
    inside = path(glass, radial("#fffde8", (0.55, "#fff0a0"), "#f0b040", centre=(0.5, 0.6), r=0.62))
    inside += path("M-14-194L-20-124Q0-110 20-124L14-194Z", "#ffffff", 0.6) + line(
        "M-10-190V-124L-104-22M10-190V-124L104-22", "#a8742a", 3
    )
    inside += clip(glass, ellipse(0, 140, 110, 34, "#d8902e"))
    inside += (
        glow(0, 20, 110, "#ffffff", 0.9)
        + line("M-4 26L34-10 62 14M0 30L44 14 84-14", "#22406a", 13)
        + line("M62 14l10-2M84-14l6-10", RED, 11)
    )
    inside += (
        path(taper("-62,-12 -36,20 6,30", 30, 36, 28), "#1f8a90")
        + circle(-70, -36, 19, SKINS[2])
        + path("M-54-48C-66-70-102-56-90-28Q-86-18-78-18Q-80-40-54-48Z", "#2a1820")
        + circle(-92, -54, 10, "#2a1820")
        + line("M-63-37q3 3 6 0M-62-26q4 1 6-2", "#2a1820", 1.5)
    )
    inside += (
        path("M-34-54L-10-38 16-56 18-20-8-6-30-20Z", RED)
        + path("M-34-54L-28-59-10-43 11-61 16-56-10-38Z", "#ffffff")
        + line("M-10-38l2 32", "#8f1c24", 1.6)
        + line("M-54-6Q-34 12-24-14", "#14686f", 10)
        + circle(-23, -17, 5.5, SKINS[2])
    )
    coil = "".join(oval(x, y, 5, 8) for x, y, _ in along("-104,-22 -60,30 0,50 60,32 104,-22", 34))
    inside += line(coil, "#ff7a1e", 2.4)
    for i, colour in enumerate(("#2673ab", RED, "#3f8f60")):
        inside += rect(-56 + i % 2 * 6, 110 - i * 12, 48, 11, colour, r=2) + rect(
            -48 + i % 2 * 6, 113 - i * 12, 40, 5, CREAM
        )
    inside += (
        at(38, 122, cat("#40282a"), 0.95, flip=True)
        + line(glass, CREAM, 3)
        + path(taper("116,-40 126,20 96,86", 1, 11, 1), "#ffffff", 0.8)
    )
    yield (
        line("M212 0V110", "#141428", 9)
        + at(212, 376, inside + cap)
        + ladder((206, 668), (214, 520), "#f3d088", 18)
        + place(butterfly(CREAM), [(60, 290, 0.8, 50), (352, 262, 0.65, -50)])
    )
