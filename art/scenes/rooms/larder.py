"""Food that somebody has moved into."""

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
    dots,
    ellipse,
    fading,
    glow,
    hatch,
    line,
    linear,
    mist,
    oval,
    path,
    place,
    polar,
    poly,
    radial,
    rect,
    solid,
    stipple,
    tag,
    taper,
    vignette,
)
from art.motifs.creatures import cat, gull
from art.motifs.land import leaf
from art.motifs.people import SKINS, person
from art.motifs.things import door, key, lantern
from art.motifs.water import rings


@card
def pear_house() -> Layers:
    """A huge golden pear on a table is somebody's home, with lit windows, a balcony and a smoking
    stalk. A caterpillar in a top hat leans out of an upper hole while a tiny visitor waits at the
    door. A knife lies close by, beside two cherries. A dark, warm still life; snug but not quite
    safe.
    """
    yield backdrop("#1a0d1c", "#3d1826") + glow(130, 330, 330, "#a8482e", 0.55)
    yield path("M-20 0H120L420 470V640H260Z", fading("#ffd890", 0.13))
    yield rect(0, 570, 420, 150, linear("#7a3f26", "#3a1a1c"))
    yield path("M0 580H300L372 720H0Z", linear("#c8bcc4", "#f6e8d2")) + line(
        "M284 580L350 720M276 580L339 720", "#3b6f92", 3
    )
    yield mist(270, 626, 190, 32, "#1a0d1c", 0.9)
    yield path(taper("232,112 262,80 236,50 280,22 350,28", 4, 16, 12, 26, 2), "#e8d0c8", 0.35)
    pear = blob(
        "212,170 264,204 290,310 356,430 352,560 272,626 200,630 120,622 56,548 62,432 "
        "132,316 160,208"
    )
    skin = (
        glow(320, 500, 170, "#e0502e", 0.8)
        + glow(140, 420, 120, "#fff3a8", 0.7)
        + glow(200, 180, 110, "#8fa83a", 0.8)
        + path(FULL, stipple("#7d4a1f", 0.3, 1.8, 80))
    )
    yield solid(pear, "#e8bb3c", skin, (-15, -8))
    yield path(taper("210,186 214,146 232,112", 12, 13, 19), "#6b4028") + at(
        212, 162, leaf("#6f9a3c"), 2.8, -66
    )
    pane = (
        glow(0, -16, 44, CREAM, 0.5)
        + path("M-17 3V-24a17 17 0 0 1 34 0V3Z", "#7d3a1f")
        + path("M-13 0V-24a13 13 0 0 1 26 0V0Z", radial("#fffbe0", "#ffb43c"))
        + line("M0-37V0M-13-19h26M-20 3h40", "#7d3a1f", 2.6)
    )
    yield place(pane, [(196, 270, 0.9), (112, 500, 1, -4), (296, 520, 1, 4), (174, 410, 1.35)])
    yield at(172, 410, cat("#40202a"), 0.6)
    yield path("M132 414h84l-12 12h-60Z", "#5a2a1c") + line(
        "M134 414v-20h80v20M144 394v20M154 394v20M194 394v20M204 394v20", "#5a2a1c", 2
    )
    yield (
        line("M214 394Q270 440 338 420", "#5a2a1c", 1.2)
        + path("M232 407l16 8-5 24-17-7Z", CREAM)
        + path("M260 420l9 2-2 15 7 5-3 6-13-7Z", RED)
        + path("M286 425h26l5 9-8 2v15h-19v-15l-8-3Z", "#3b6f92")
    )
    yield ellipse(256, 336, 21, 24, "#fbe9a8") + ellipse(257, 337, 17, 20, "#3d1a14")
    segment = circle(0, 0, 15, radial("#c8e888", "#4f8a44", centre=(0.35, 0.3), r=0.8)) + circle(
        2, 3, 3, "#e8762e"
    )
    yield place(segment, [(x, y) for x, y, _ in along("260,338 300,338 332,308 338,262", 7)])
    yield (
        circle(336, 246, 21, radial("#d8f098", "#6fa04a", centre=(0.35, 0.3), r=0.8))
        + dots([(326, 244), (341, 243)], INK, 4.5)
        + line("M327 254q7 6 14-1", INK, 1.6)
    )
    yield at(
        340,
        228,
        path("M-23 2v-5h9l-2-29h32l-2 29h9v5Z", "#4c86a8") + rect(-14, -10, 28, 6, RED),
        turn=12,
    )
    yield at(200, 626, door("#2b6777", "#7d3a1f"), 1.55) + at(243, 540, lantern(), 0.8)
    yield at(146, 656, person("point", RED, SKINS[2], hat="brim", trim="#2b6777", dress=True), 0.68)
    yield at(
        236,
        688,
        path("M-130 0Q-80-30 50-22V0Z", linear("#ffffff", "#7f86a3"))
        + rect(48, -23, 130, 20, "#2a1216", r=8)
        + dots([(72, -13), (110, -13), (148, -13)], GOLD, 5),
        turn=-6,
    )
    cherry = circle(
        0, 0, 17, radial("#ff7a68", (0.4, "#c01f34"), "#5a0f24", centre=(0.35, 0.3), r=0.8)
    )
    yield line("M28 648Q34 600 54 588Q52 620 62 664", "#54803f", 2.4) + place(
        cherry, [(28, 660), (62, 674)]
    )


@card
def egg_island() -> Layers:
    """Seen from above, a fried egg is a holiday island in a frying pan full of blue sea. Bathers
    lie on striped towels around the yolk, beside parasols, while a rowing boat and a shark's fin
    circle the shore. A fork waits on the red checked cloth. Sunny and absurd.
    """
    yield (
        path(FULL, "#fff1dc")
        + path(FULL, hatch("#e2493c", 0.55, 64, 14, 32))
        + path(FULL, hatch("#e2493c", 0.55, 64, 104, 32))
    )
    yield vignette("#7a1f30", 0.4) + mist(232, 320, 250, 256, "#4a1428", 0.9)
    handle = "M-24 180L-17 250-27 410Q0 450 27 410L17 250 24 180Z"
    yield at(224, 300, path(handle, "#4a1428", 0.35), turn=20) + at(
        210,
        286,
        solid(handle, "#34303f", light=(-5, 0))
        + rect(-26, 262, 52, 170, linear("#d9964c", "#7d4a1f", to=(1, 0)), r=22)
        + circle(0, 404, 8, "#4a1428"),
        turn=20,
    )
    yield solid(oval(210, 286, 202), "#34303f", light=(-4, -5), rim="#b9b8cb") + circle(
        210, 286, 186, "#17141f"
    )
    yield circle(210, 286, 178, radial((0.5, "#7fe6d8"), (0.78, "#1fa0c0"), "#125a98"))
    white = blob(
        "196,150 262,168 290,212 332,262 312,326 262,360 226,410 156,402 122,352 84,306 "
        "96,238 140,204"
    )
    yield line(white, CREAM, 40, 0.18) + line(white, CREAM, 22, 0.35) + line(white, "#dc9a48", 8)
    yield solid(white, "#fffaf0", light=(-4, -5), shade=0.14)
    yield mist(224, 282, 76, 76, "#c9823a", 0.7) + circle(
        214, 268, 60, radial("#ffe45c", (0.6, "#ffb01e"), "#ea7418", centre=(0.38, 0.34), r=0.7)
    )
    yield path(taper("176,262 184,238 208,226", 2, 11, 3), "#ffffff", 0.85)
    for x, y, turn, towel, suit, skin in (
        (166, 356, 28, "#55b0dc", RED, SKINS[2]),
        (210, 366, -4, "#f08aa0", "#173a5e", SKINS[0]),
        (294, 272, -84, "#7dbba0", "#743a8a", SKINS[3]),
    ):
        yield at(
            x,
            y,
            rect(-15, -28, 30, 58, towel)
            + line("M-14-24h28M-14 26h28", CREAM, 2)
            + at(0, 26, person("cheer", suit, skin), 0.5),
            turn=turn,
        )
    for x, y, colour in ((124, 268, RED), (222, 180, "#2673ab")):
        gores = "".join(
            poly([(x, y), polar(x, y, 27, a), polar(x, y, 27, a + 45)]) for a in range(0, 360, 90)
        )
        yield (
            circle(x + 6, y + 8, 26, "#5b5a8c", 0.3)
            + path(poly([polar(x, y, 27, a) for a in range(0, 360, 45)]), "#ffe9b8")
            + path(gores, colour)
            + circle(x, y, 2.5, INK)
        )
    yield at(
        312,
        388,
        line("M-4-26L2 0-4 26", "#7d4a1f", 2.4)
        + path("M-26-10Q8-19 30 0Q8 19-26 10Z", RED)
        + path("M-22-7Q6-14 23 0Q6 14-22 7Z", "#f3c55e")
        + circle(0, 0, 8, CREAM)
        + circle(0, 0, 4, "#2673ab"),
        turn=-48,
    )
    yield at(
        104,
        186,
        rings(0, 0, 30, CREAM, 0.3) + path("M-16 0Q-6-24 16-30Q8-14 15 0Z", "#1d2c4c"),
        turn=-38,
    )
    yield line(oval(302, 176, 9), CREAM, 7) + tag(
        "path",
        d=oval(302, 176, 9),
        stroke=RED,
        stroke_width=7,
        stroke_dasharray="7",
        stroke_linecap="butt",
    )
    yield line(
        "M62 300q5-6 10 0t10 0M92 380q5-6 10 0t10 0M190 442q5-6 10 0t10 0M346 310q5-6 10 0t10"
        " 0M170 126q5-6 10 0t10 0",
        CREAM,
        1.8,
        0.8,
    )
    fork = (
        "M-21-110h6l2 46h5l1-46h5l1 46h5l1-46h5l1 46h5l2-46h5Q32-44 7-26L14 120Q2 140-10 "
        "120L-3-26Q-28-44-21-110Z"
    )
    yield at(346, 618, path(fork, "#4a1428", 0.35), turn=-12) + at(
        338, 610, path(fork, linear("#ffffff", "#b4bdd0", "#6f7896", to=(1, 0))), turn=-12
    )
    yield place(gull("#ffffff"), [(330, 226, 1, 20), (132, 420, 0.9, -20)]) + at(
        222, 630, key("#2b4a6a"), 1.2, 30
    )
