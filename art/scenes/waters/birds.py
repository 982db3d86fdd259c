"""Birds with burdens."""

from art.kit import (
    CREAM,
    GOLD,
    INK,
    RED,
    Layers,
    at,
    backdrop,
    blob,
    card,
    circle,
    clip,
    dots,
    ellipse,
    glow,
    line,
    linear,
    mist,
    oval,
    path,
    place,
    poly,
    rays,
    rect,
    solid,
    taper,
)
from art.motifs.creatures import fish, gull, swallow
from art.motifs.land import house, leaf, lighthouse
from art.motifs.people import person
from art.motifs.sky import cloud_bank, wisp
from art.motifs.things import clock, key, lantern
from art.motifs.water import ripples, sailboat, waves


@card
def pelican_harbour() -> Layers:
    """A big white pelican stands on a mooring post against a coral-pink evening. Its see-through
    pouch holds a whole harbour, with blue water, cottages, a lighthouse and a sailboat. A key
    hangs round its neck, and someone on the jetty below waves a lantern. Watchful, like a guardian
    or a thief.
    """
    yield (
        backdrop("#8c3c68", "#e0687c", "#fbb08c", "#fbd0a0")
        + place(wisp("#ffd0b8"), [(320, 60, 1.1), (340, 470, 0.9)])
        + place(gull(), [(340, 430), (380, 410, 0.6)])
    )
    yield rect(0, 590, 420, 130, linear("#d8788c", "#4a2c64")) + ripples(
        2, (0, 594, 420, 120), "#ffd8b0", 40
    )
    yield (
        solid(
            "M76 612Q130 598 184 612V730H76Z",
            "#5c3c48",
            line("M100 620v110M150 630v90", "#2c1c34", 2)
            + line("M70 664q60 16 120 0M70 676q60 16 120 0", "#d9b080", 8),
            (8, 0),
        )
        + line("M112 540V604M146 540V604", "#e8883c", 8)
        + path("M104 598l-8 14h40l-18-14ZM140 598l-6 14h44l-26-14Z", "#e8883c")
    )
    pouch = "M132 150L408 192C400 300 340 372 256 372S130 290 132 150Z"
    town = (
        path(blob("130,300 150,256 220,250 276,304! 200,340"), "#4f9479")
        + place(house(), [(176, 258, 0.66), (220, 262, 0.55), (194, 292, 0.58), (242, 296, 0.5)])
        + at(356, 292, lighthouse(), 0.58)
        + ellipse(358, 298, 26, 10, "#4a2c64")
    )
    yield clip(
        pouch,
        path(pouch, linear("#f7b84c", "#fff4c8"))
        + town
        + at(298, 310, sailboat(), 0.52)
        + waves(3, 304, "#3fb0c0", "#1f6c98", 26)
        + place(fish(CREAM), [(240, 340, 0.5), (288, 346, -0.4)])
        + line(pouch, "#e8883c", 14, 0.45),
    ) + line(pouch, "#e8883c", 2.5)
    yield path(blob("84,90! 50,76 30,92! 52,96! 36,116! 70,112!"), "#e8d8dc")
    yield solid(
        blob(
            "110,78 156,104 152,160 126,200 134,290 186,380 204,470 160,548 70,566 -6,590! "
            "8,480 56,396 72,340 56,230 58,124"
        ),
        "#fdf4ea",
        light=(8, -3),
        shade=0.2,
    )
    yield place(
        leaf("#4a3c68"), [(70 + i * 12, 470 + i * 3, 3.1 - i * 0.2, 214 - i * 5) for i in range(5)]
    ) + place(
        leaf("#e8dce4"),
        [
            (x, y, 2, 208)
            for x, y in (
                (64, 446),
                (88, 456),
                (112, 458),
                (136, 446),
                (84, 412),
                (108, 416),
                (128, 410),
            )
        ],
    )
    yield (
        solid(
            "M140 116Q270 140 400 178Q420 186 410 212L398 198 130 162Q126 136 140 116Z",
            "#f29a3c",
            light=(0, -4),
        )
        + circle(112, 122, 14, "#f9d080")
        + circle(113, 122, 7, INK)
        + circle(115, 119, 2, CREAM)
        + line("M70 318Q130 372 156 362Q150 330 138 300", "#9c4470", 2)
        + at(156, 360, key("#d9902c"), 0.9, -8)
    )
    yield (
        line("M280 650H430M300 650v50M350 650v56M400 650v50", "#38224c", 7)
        + at(330, 647, person("reach", "#2f6f84"), 0.75, flip=True)
        + at(308, 578, lantern(), 0.6)
    )


@card
def raising_the_sun() -> Layers:
    """A flock of dark swallows hauls a huge, yawning red sun out of the sea on fine threads, spray
    flying around it. The sky is pale as paper and the ink-black waves are streaked with red. A
    figure on a rock conducts them beside an alarm clock. Effort, teamwork and a new beginning.
    """
    yield (
        backdrop("#a8b0b8", "#f4ead4", "#f8b878")
        + rays(210, 450, 480, "#fff8e0", 0.8, 18)
        + cloud_bank(4, 560, "#f0a080", "#b8687c", 30)
        + glow(210, 440, 300, "#ff9a5c", 0.6)
    )
    flock = (
        (50, 180, -1, 40),
        (92, 96, -1.3, 44),
        (150, 176, -0.8, 50),
        (176, 54, 1.1, -70),
        (236, 130, 1.5, -52),
        (296, 50, 0.9, -44),
        (320, 176, 0.9, -40),
        (370, 104, 1.25, -38),
        (384, 240, 0.75, -30),
        (32, 270, -0.7, 30),
    )
    yield line(
        "".join(poly([(x, y), (210 + (x - 210) * 0.76, 420)], False) for x, y, _, _ in flock),
        "#5c3030",
        1,
    ) + place(swallow("#1c1c2c"), flock)
    sleepy = (
        line("M138 402q24 20 48 0M234 402q24 20 48 0M210 410l-8 40h14", "#8c1c24", 4)
        + ellipse(210, 486, 13, 17, "#8c1c24")
        + mist(132, 448, 34, 24, "#ffb070")
        + mist(288, 448, 34, 24, "#ffb070")
    )
    yield solid(
        oval(210, 420, 146),
        "#e83c2c",
        glow(190, 330, 170, "#ff9a3c", 0.8) + sleepy,
        (0, -8),
        shade=0.15,
    ) + place(wisp("#fff8ea", 0.85), [(70, 340, 0.9), (360, 470, 0.8)])
    yield waves(1, 548, "#5c5468", "#2c2c38", 36)
    splash = path(taper("0,0 -10,-34 -36,-52 -54,-36", 26, 14, 2), "#fff8ea") + dots(
        [(-60, -24), (-48, -66), (-66, -48), (-24, -68)], "#fff8ea", 4
    )
    yield place(
        splash, [(112, 574, 1), (150, 580, 0.6, 10), (308, 574, -1), (270, 580, -0.6, -10)]
    ) + waves(8, 566, "#54506a", "#2c2c38", 34)
    yield (
        waves(2, 604, "#4a4858", "#23232e", 40)
        + waves(3, 644, "#383844", "#15151c", 60)
        + waves(4, 690, "#23232e", "#15151c", 80)
        + ripples(3, (130, 616, 150, 100), "#ff5c3c", 30, 0.9)
    )
    yield (
        solid("M300 730L326 650 352 632 430 628V730Z", "#7c5058", rim="#ffa070")
        + at(
            366,
            632,
            person("cheer", "#2f6f84", hat="point", trim=RED) + line("M24-92l14-16", INK, 2),
            0.8,
            flip=True,
        )
        + at(402, 616, dots([(-14, -20), (14, -20)], GOLD, 14) + clock(), 0.6)
    )
