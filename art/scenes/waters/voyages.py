"""Journeys by water."""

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
    curve,
    dots,
    ellipse,
    fading,
    glow,
    line,
    linear,
    mist,
    oval,
    path,
    pattern,
    place,
    polar,
    rect,
    scatter,
    solid,
    taper,
)
from art.motifs.creatures import fish
from art.motifs.land import hill, lighthouse
from art.motifs.people import person
from art.motifs.sky import moon, stars
from art.motifs.things import lantern
from art.motifs.water import boat, rings, ripples


@card
def serpent_viaduct() -> Layers:
    """A little red steam train crosses a misty bay on a track laid over the coils of a green sea
    serpent. The serpent has lifted its great horned head to watch, and holds a lantern in its
    mouth to light the way. A rowing boat slips beneath one arch. Mysterious but friendly.
    """
    yield (
        backdrop("#3c4a3c", "#a8ac6c", (0.7, "#f4e8a8"))
        + at(90, 150, moon("#fbf4c8"), 0.7)
        + hill("-10,520 60,500 170,500 300,480 430,440", "#98a474", "#c8cc94")
    )
    yield rect(0, 590, 420, 130, linear("#b8c488", "#1c3c38"))
    scales = path(FULL, pattern(16, 12, line("M0 1Q8 15 16 1", "#a9e0a0", 1.1, 0.45)))
    neck = "372,640 360,480 384,320 362,170 290,116"
    yield place(
        path("M-15 0Q-6-26 10-38Q6-16 15 0Z", "#e0683c"),
        [(*polar(x, y, 28, a + 90), 0.9, a + 180) for x, y, a in along(neck, 17)[1:]],
    )
    yield solid(
        taper(neck, 82, 66, 62),
        "#2b7a5c",
        scales + line(curve("334,640 326,480 352,320 336,190 290,148"), "#e8e0a0", 24),
        (-7, 0),
    )
    yield path(taper("282,106 306,60 346,40", 16, 10, 1), "#f4e8b8") + path(
        taper("256,108 266,60 296,26", 14, 9, 1), "#d8cc98"
    )
    yield (
        solid(
            blob("290,88 324,130 302,186 244,204 190,232 152,224 144,190 178,166 222,116"),
            "#358c66",
            mist(170, 210, 80, 60, "#a9e0a0")
            + dots(scatter(3, 12, (260, 110, 50, 70)), "#a9e0a0", 4, 0.5),
        )
        + line("M150 214Q200 212 262 176q8-6 6-14", "#10302c", 2.6)
        + circle(164, 190, 4, "#10302c")
        + ellipse(238, 144, 15, 12, GOLD)
        + ellipse(234, 147, 4.5, 9, INK)
        + line("M218 140q16-18 38-4", "#10302c", 4)
        + line("M176 196Q120 170 104 216T56 250M210 222q10 50 44 56", "#f4e8b8", 2)
    )
    yield (
        path("M150 310H186L290 470H50Z", fading("#fff4b0", 0.8))
        + line("M168 214V256", INK, 2)
        + at(168, 252, lantern(), 1.8)
    )
    for x in (54, 226):
        arch = (
            f"M{x - 74} 626C{x - 84} 430 {x + 84} 430 {x + 74} 626Q{x + 54} 634 {x + 34} "
            f"626C{x + 42} 490 {x - 42} 490 {x - 34} 626Q{x - 54} 634 {x - 74} 626Z"
        )
        yield (
            at(0, 626 * 1.5, path(arch, "#1c4c40", 0.3), squash=-0.5)
            + solid(
                arch,
                "#2b7a5c",
                scales
                + line(f"M{x + 34} 626C{x + 42} 490 {x - 42} 490 {x - 34} 626", "#e8e0a0", 16),
                (-3, -5),
            )
            + rings(x - 54, 628, 36, CREAM)
            + rings(x + 54, 628, 36, CREAM)
        )
    yield (
        line("M0 478H420", "#2b1d18", 6)
        + line("M0 484H420", "#2b1d18", 7, 1, "0 14")
        + line("M96 500l44-18 44 18M268 500l44-18", "#2b1d18", 2.4)
    )
    coach = (
        rect(0, -36, 54, 28, RED, r=3)
        + rect(-2, -40, 58, 6, INK, r=3)
        + line("M11-28v7M27-28v7M43-28v7", "#ffe9a0", 8)
        + dots([(12, -6), (42, -6)], INK, 12)
        + line("M-6-12H60", INK, 2)
    )
    yield (
        place(coach, [(-4, 475), (58, 475), (120, 475)])
        + at(
            182,
            475,
            path("M0-8V-46H24V-32H48V-50H60V-32Q72-22 64-10L74-2H58Z", "#b8302c")
            + rect(-3, -50, 31, 6, INK, r=2)
            + rect(6, -39, 12, 12, "#ffe9a0")
            + dots([(13, -10)], INK, 20)
            + dots([(36, -7), (53, -7)], INK, 14),
        )
        + place(
            circle(0, 0, 10, "#fffbe8", 0.8),
            [(232 - i * 19, 414 - 26 * i**0.4, 0.7 + i * 0.14) for i in range(8)],
        )
    )
    yield (
        mist(350, 636, 130, 30, "#e8e8b8", 0.9)
        + ripples(2, (0, 640, 420, 80), "#f4e8a8", 26)
        + at(226, 640, boat(CREAM, at(0, -12, person("sit", GOLD), 0.6)), 0.55)
    )
    yield path("M326 636q46 14 92 0v14h-92Z", "#88a078", 0.5) + rings(372, 640, 70, CREAM)


@card
def worlds_edge() -> Layers:
    """The sea ends in a sheer waterfall that pours into starry space. A tall ship with golden
    sails has sailed straight off the edge and simply keeps going, its anchor trailing. Fish tumble
    after it towards a ringed planet, and a lighthouse stands on the last rock. Bold and dizzying.
    """
    yield (
        backdrop("#f0a070", (0.22, "#8c4c8c"), (0.5, "#2c1c5c"), "#0c0a24")
        + mist(340, 520, 170, 230, "#8c3cb0", 0.45)
        + stars(6, (100, 120, 320, 600), 150)
    )
    yield at(
        326,
        590,
        line(oval(0, 0, 84, 18), "#f4d0a0", 7, 0.8)
        + solid(
            oval(0, 0, 46), "#e8806c", line("M-50-18H50M-50 16H50", "#fbc890", 9, 0.7), shade=0.5
        )
        + line("M-84 0a84 18 0 0 0 168 0", "#f4d0a0", 7),
        turn=-22,
    ) + at(386, 440, moon("#a8e0d8"), 0.24)
    fall = "M-10 250H60C130 270 180 330 190 420S196 640 200 730H-10Z"
    streams = "".join(
        (
            f"M-10 {262 + i * 17}C{120 - i * 12} {262 + i * 19} "
            f"{176 - i * 19} {330 + i * 14} {186 - i * 19} 730"
        )
        for i in range(10)
    )
    yield (
        path(fall, linear("#5fd8c8", (0.4, "#1f8cac"), (0.75, "#2c4c9c", 0.8), (1, "#2c1c5c", 0.1)))
        + clip(
            fall,
            line(streams, "#0d4c7c", 7, 0.25)
            + line(streams, "#e8fff4", 2, 0.7, "70 18 8 30 36 24"),
        )
        + dots(scatter(4, 90, (0, 560, 214, 160)), "#c8f4f0", 2.2, 0.8)
        + line("M0 250H60C130 270 180 330 190 420", "#f4fff4", 6, 0.9, "30 8 1 9")
    )
    yield solid("M-10 300V246L20 232 56 240 74 290 40 310Z", "#3c2450", rim="#f7b080") + at(
        32, 238, lighthouse(), 0.72
    )

    def sail(x: float, y: float, w: float, h: float) -> str:
        return at(
            x,
            y,
            solid(
                (
                    f"M{-w} 0H{w}Q{w + 18} {h / 2} {w + 4} "
                    f"{h}Q6 {h - 14} {4 - w} {h}Q{12 - w} {h / 2} {-w} 0Z"
                ),
                "#ffd67c",
                light=(-5, -2),
                shade=0.2,
            )
            + line(f"M{-w - 4} 0H{w + 4}", "#4a2428", 3),
        )

    ship = (
        line("M-54 0V-150M14 0V-204M70 0V-140M96-24L148-54", "#4a2428", 4)
        + line("M14-200L146-52M14-200L-100-48", CREAM, 0.8, 0.7)
        + sail(-54, -132, 22, 36)
        + sail(-54, -90, 28, 46)
        + sail(72, -124, 20, 34)
        + sail(72, -84, 25, 48)
        + sail(14, -180, 24, 40)
        + sail(14, -134, 32, 46)
        + sail(14, -82, 37, 52)
        + path("M14-206q20-10 44 2q-24 0-44 10ZM-54-152l26 4-26 7Z", RED)
    )
    ship += solid(
        "M-108-52H-66V-28Q20-8 110-30Q96 30 50 36H-66Q-104 20-108-52Z",
        "#a8443c",
        line("M-110-16Q10 8 110-16M-110 8Q10 30 110 8", GOLD, 2.4)
        + dots(
            [(x, 8 - abs(x) * 0.06) for x in range(-66, 80, 24)] + [(-94, -38), (-78, -38)],
            "#ffe9a0",
            8,
        ),
    ) + at(104, -28, person("point", CREAM), 0.36)
    yield (
        glow(260, 220, 190, GOLD, 0.3)
        + at(258, 276, ship, 1, -10)
        + line("M250 312Q256 380 226 430", "#d8c8d8", 2.4, 1, "3 5")
        + at(226, 430, line("M0 0V40M-10 9H10M-18 26Q0 54 18 26", "#d8c8d8", 4), turn=28)
        + place(
            fish(),
            [(190, 352, 0.6, 30), (212, 520, 0.7, 56), (246, 560, 0.5, 40), (160, 470, 0.6, 70)],
        )
    )
