"""A machine with a gentler job than it was built for."""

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
    line,
    mist,
    oval,
    path,
    place,
    radial,
    rays,
    rect,
    scatter,
    solid,
    stipple,
    tag,
)
from art.motifs.creatures import bird, butterfly, snail
from art.motifs.indoors import gear
from art.motifs.land import flower, grass, leaf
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
