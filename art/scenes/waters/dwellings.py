"""Homes in unlikely places."""

from art.kit import (
    CREAM,
    GOLD,
    INK,
    RED,
    Layers,
    Point,
    at,
    backdrop,
    blob,
    card,
    circle,
    curve,
    darker,
    dots,
    ellipse,
    glow,
    lighter,
    line,
    linear,
    mist,
    path,
    place,
    polar,
    radial,
    rays,
    rect,
    scatter,
    solid,
    taper,
)
from art.motifs.creatures import cat, fish
from art.motifs.land import hill
from art.motifs.people import person
from art.motifs.sky import cloud, crescent, star, stars, sun, wisp
from art.motifs.things import door, lantern, umbrella
from art.motifs.water import ripples, sailboat


@card
def iceberg_palace() -> Layers:
    """A lone penguin stands on a small tip of ice under a pale pink sky, as a little boat sails
    by. Hidden below the waterline, the iceberg is a vast upside-down palace of blue towers with
    golden windows. A narwhal noses past the deepest spire. Cold, secret and splendid.
    """
    yield (
        backdrop("#f4c4cc", (0.22, "#fff1dc"))
        + at(84, 112, sun("#fffaf0"), 0.5)
        + place(wisp("#ffffff"), [(330, 50, 0.8), (110, 126, 0.6)])
    )
    yield rect(0, 160, 420, 560, linear("#3f86b8", (0.4, "#1f4684"), "#0c1440")) + rays(
        210, 60, 560, "#cfeeff", 0.25, 9, (50, 130)
    )

    def tower(x: float, height: float, width: float, colour: str) -> str:
        half, neck = width / 2, height + width * 1.2
        shaft = rect(
            -half,
            0,
            width,
            height,
            linear(lighter(colour, 0.3), colour, darker(colour, 0.25), to=(1, 0)),
        )
        dome = blob(
            f"{-half},{height}! {-half * 1.2},{height + half} {-half * 0.4},{neck} "
            f"0,{height + width * 1.8}! {half * 0.4},{neck} "
            f"{half * 1.2},{height + half} {half},{height}!"
        )
        pane = glow(0, 6, 20, GOLD, 0.6) + path("M-5 0V12a5 5 0 0 0 10 0V0Z", "#ffe08a")
        return at(
            x,
            200,
            shaft
            + solid(dome, colour, light=(-5, 0))
            + rect(-half - 4, height - 5, width + 8, 7, "#e6f8fa", r=3)
            + place(pane, [(0, y, width / 44) for y in range(int(height) - 36, 60, -44)]),
        )

    for x, height, width, colour in (
        (66, 130, 30, "#4f8cc0"),
        (356, 110, 30, "#4f8cc0"),
        (166, 300, 30, "#4f8cc0"),
        (262, 280, 30, "#4f8cc0"),
        (114, 210, 44, "#86c4e2"),
        (310, 190, 44, "#86c4e2"),
        (212, 340, 62, "#aee0f0"),
    ):
        yield tower(x, height, width, colour)
    yield (
        path(
            "M130 250H296V350h-14v12h-14v-12h-14v12h-14v-12H186v12h-14v-12h-14v12h-14v-12H130Z",
            linear("#8cc8e4", "#c4ecf6"),
        )
        + glow(212, 306, 70, GOLD, 0.7)
        + at(212, 280, door("#ffc24a", "#f4fcfc"), 1, 180)
        + place(
            path("M-5 0V18a5 5 0 0 0 10 0V0Z", "#ffe08a"), [(x, 304) for x in (148, 170, 254, 276)]
        )
    )
    yield path(
        "M160 160H268L296 176 344 170 356 198 392 206 380 246 352 236 334 280 304 246 272 268"
        " 236 250 190 266 150 250 122 290 98 244 62 262 34 218 76 204 90 174 134 182Z",
        linear("#d8f4f8", "#8cc8e4"),
    ) + path(
        "M134 182L170 214 150 250 122 290 116 220ZM296 176L316 222 304 246 272 268 256 "
        "206ZM356 198L392 206 380 246 352 236 334 280 330 214ZM76 204L98 244 62 262ZM206 "
        "196L236 250 190 266Z",
        "#4f8cc0",
        0.35,
    )
    yield (
        path("M160 161L186 124 200 130 214 108H234L268 161Z", "#ffffff")
        + path("M234 108L268 161H216Z", "#bcd4ec")
        + line("M0 160H420", "#ffffff", 2, 0.8)
        + ripples(2, (0, 164, 420, 16), "#ffffff", 16)
    )
    yield at(
        224,
        108,
        path("M-10 0C-20-14-9-24-8-34C-6-46 9-44 8-33C16-20 14-8 9 0Z", INK)
        + ellipse(4, -15, 7, 13, "#ffffff")
        + path("M7-38l9 3-9 2ZM-4 1l4-4 14 4Z", "#f2903a")
        + circle(3, -37, 1.3, CREAM)
        + line("M-8-29H8M-7-29l-9 7", RED, 3.4),
        1.15,
    ) + at(360, 161, sailboat(), 0.42)
    narwhal = (
        path("M36-4L104-16 37 2Z", CREAM)
        + solid(
            blob("42,0 20,-19 -30,-12 -62,2! -80,-12! -74,6! -82,20! -60,9! -10,20 26,17"),
            "#8fa8d0",
            dots(scatter(1, 12, (-40, -14, 60, 14)), "#3c5490", 2.6),
            (0, -3),
        )
        + circle(26, 0, 2, INK)
        + path("M8 12l-14 18 0-16Z", "#5c78b0")
    )
    yield at(92, 640, narwhal, 0.9, -8) + place(
        fish("#8cc8e4"), scatter(3, 8, (310, 540, 90, 130), (-0.5, -0.3), 10)
    )


@card
def nautilus_house() -> Layers:
    """A giant striped spiral shell lies on a lilac beach at dusk, and somebody lives in it. Lit
    windows wind inwards along the coil, smoke curls from a crooked chimney, and steps lead to a
    red door in its mouth. A cat sits on top. A traveller with a yellow umbrella arrives. Quiet and
    inward.
    """
    yield (
        backdrop("#4c4c94", (0.35, "#b890c4"), (0.6, "#ffdcc8"))
        + stars(7, (0, 0, 420, 170), 40)
        + at(350, 80, crescent(), 0.45)
        + place(cloud("#fbdcdc", "#b890c4"), [(20, 210, 0.8), (410, 270, 0.6)])
    )
    yield rect(0, 430, 420, 100, linear("#6f88c4", "#c8dcec")) + ripples(
        1, (0, 434, 420, 50), CREAM, 24
    )
    yield (
        hill("-10,500 130,492 430,520", "#e8c8d4", "#8c6ca4")
        + line(curve("-10,500 130,492 430,520"), "#ffffff", 5, 0.8)
        + mist(190, 520, 190, 40, "#3c2460", 0.7)
        + mist(300, 606, 130, 30, "#3c2460", 0.8)
    )
    yield path(taper("132,150 140,106 190,90 210,50 270,36", 6, 24, 3), CREAM, 0.6) + at(
        146,
        250,
        rect(-14, -90, 28, 90, "#a8504a")
        + rect(-19, -96, 38, 11, "#6a2c40")
        + line("M-14-70H14M-14-54H14M0-70v16", "#6a2c40", 1.2),
        turn=-9,
    )

    def coil(angle: float, share: float = 1) -> Point:
        return polar(176, 376, 262 * 0.42 ** ((60 - angle) / 360) * share, angle)

    pane = (
        glow(0, 0, 34, GOLD, 0.9)
        + path("M-13 16V-6a13 13 0 0 1 26 0V16Z", linear(CREAM, "#ffb03c"))
        + line("M-13 16V-6a13 13 0 0 1 26 0V16ZM0-19V16M-13-2H13M-17 17H17", "#5a2c48", 2.6)
    )
    outline = curve([coil(a) for a in range(60, -301, -20)]) + "Z"
    stripe = path(taper("272,0 224,24 184,-6 130,9", 26, 1), "#d9703c")
    stripes = place(stripe, [(176, 376, 0.42 ** ((60 - a) / 360), a) for a in range(46, -300, -20)])
    whorl = at(-176, -376, solid(outline, "#fbe8d0", stripes, shade=0.24))
    yield (
        place(whorl, [(176, 376)])
        + mist(172, 382, 130, 130, "#7a3c50", 0.7)
        + place(whorl, [(176, 376, 0.42), (176, 376, 0.42**2)])
    )
    yield line(curve([coil(a) for a in range(-300, -1300, -30)]), "#7a3c50", 2.4)
    yield place(
        pane, [(*coil(a, 0.7), 1.35 * 0.56 ** ((-20 - a) / 360)) for a in range(-20, -700, -46)]
    )
    yield (
        at(
            284,
            524,
            ellipse(0, 0, 68, 92, "#fff4e4") + ellipse(2, 2, 58, 82, radial("#ffc880", "#a8486c")),
            turn=-14,
        )
        + at(288, 582, door(), 1.8)
        + at(338, 500, lantern(), 0.8)
    )
    yield place(
        rect(-40, 0, 80, 12, linear("#fff1dc", "#a888b0"), r=3),
        [(288 - i * 6, 582 + i * 12, 1 + i * 0.08) for i in range(4)],
    ) + at(236, 218, cat(), 1, 8)
    yield (
        mist(176, 690, 40, 7, "#3c2460")
        + at(170, 688, person("walk", "#2f6f84") + at(20, -50, umbrella(GOLD), 0.95, -14), 0.85)
        + dots([(136 - i * 20, 692 + i * 2 + i % 2 * 7) for i in range(7)], "#5a3c78", 5)
        + at(364, 684, star("#e8604c"), 1.6, 20, squash=0.7)
    )
