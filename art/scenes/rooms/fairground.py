"""A ride that leaves the fair."""

from art.kit import (
    CREAM,
    GOLD,
    INK,
    Layers,
    along,
    at,
    backdrop,
    blob,
    card,
    circle,
    clip,
    darker,
    dots,
    glow,
    hatch,
    line,
    oval,
    path,
    place,
    polar,
    rect,
    scatter,
    solid,
    taper,
)
from art.motifs.land import hill
from art.motifs.people import SKINS, person
from art.motifs.sky import cloud, crescent, sparkle, stars
from art.motifs.things import balloon


def _horse(coat: str, mane: str, saddle: str) -> str:
    """A leaping fairground horse, 260 long, centred on the origin."""
    far = taper("44,14 84,36 70,72", 26, 12, 9) + taper("-52,10 -66,58 -104,86", 36, 13, 9)
    body = blob(
        "-84,-12 -56,-36 -6,-28 26,-40 48,-84 74,-104! 76,-124! 88,-104! 104,-88 128,-58 "
        "118,-46 96,-58 82,-62! 76,-24 72,2! 112,-2 126,8 136,46! 124,50! 112,16! 60,30 0,36 "
        "-40,30! -70,54! -96,54 -132,74! -138,64! -102,38! -84,30"
    )
    hair = "".join(
        taper(lock, 12, 20, 0)
        for lock in (
            "80,-98 50,-110 16,-100",
            "68,-88 36,-92 4,-76",
            "58,-72 30,-72 4,-56",
            "48,-52 26,-54 8,-40",
            "-78,-20 -110,-44 -156,-30",
            "-80,-16 -112,-22 -150,4",
        )
    )
    tack = (
        path("M-36-40H24V-4Q-6 22-36-4Z", saddle)
        + line("M24-4Q-6 22-36-4M34-44Q50-8 76-10", GOLD, 5)
        + line("M106-84l-8 28M80-100l8 38M100-60Q60-40 24-34", saddle, 2.4)
    )
    return (
        path(far, darker(coat, 0.22))
        + path(hair, mane)
        + solid(body, coat, tack + dots(scatter(2, 7, (-78, -24, 34, 40)), mane, 5, 0.5), (2, -6))
        + circle(98, -84, 3, INK)
        + line("M129 47l2 6M-134 69l-5 3M70 72l-2 4M-104 86l-4 3", GOLD, 11)
    )


@card
def carousel_escape() -> Layers:
    """A white carousel horse with a golden mane leaps free into the evening sky, a stump of
    striped pole still on its back and a child holding on. Far below, the lit merry-go-round turns
    on with one horse missing. Ribbons and a balloon trail behind. Turquoise and pink; wild joy.
    """
    yield (
        backdrop("#0f4c64", "#1f9a98", (0.68, "#b8e0c0"), (0.85, "#ffc0a8"))
        + stars(14, (0, 0, 420, 260), 60)
        + at(60, 70, crescent(), 0.5, 10)
    )
    yield place(cloud("#ffd8d0", "#8fc8c0"), [(370, 440, 0.9), (20, 420, 0.6)])
    yield (
        hill("-10,620 150,640 300,596 430,610", "#5a6aa0")
        + line(
            oval(356, 560, 44)
            + "M356 516v88M312 560h88M325 529l62 62M387 529l-62 62M336 620l20-60 20 60",
            "#5a6aa0",
            2,
        )
        + dots([polar(356, 560, 44, a) for a in range(0, 360, 45)], "#fff0b8", 7)
    )
    yield hill("-10,668 140,660 430,700", "#2c2c64") + glow(134, 620, 170, GOLD, 0.8)
    roof = "M-104-92Q-36-112 0-164Q36-112 104-92Z"
    ride = (
        rect(-92, -90, 184, 84, "#ffd880", 0.6)
        + rect(-14, -90, 28, 84, "#a8305c")
        + line("M-88-90V-6M-58-90V-6M0-90V-6M88-90V-6M58-90v22", "#fff4d9", 3)
        + place(_horse("#7a3a74", "#40205a", GOLD), [(-60, -38, 0.22), (2, -44, 0.22)])
    )
    ride += (
        solid(
            roof,
            CREAM,
            path("M0-164L-104-88h34ZM0-164L-36-88h24ZM0-164L12-88h24ZM0-164L70-88h34Z", "#e0406c"),
            (-4, 0),
        )
        + line("M-98-88H98", "#e0406c", 18, dash=".1 16.3")
        + line("M-98-88H99", "#fffbe0", 5, dash=".1 16.3")
        + rect(-104, -10, 208, 14, "#a8305c", r=5)
        + line("M0-164v-20", CREAM)
        + path("M0-186l20 6-20 6Z", GOLD)
    )
    yield at(134, 682, ride)
    yield path(taper("196,610 250,540 150,470 100,380", 2, 16, 40, 10), CREAM, 0.25) + place(
        sparkle(),
        [
            (x + i % 3 * 12, y, 0.4 + i % 3 * 0.25)
            for i, (x, y, _) in enumerate(along("196,600 236,540 140,470 100,400", 11))
        ],
    )
    ribbons = path(taper("0,-130 -50,-150 -90,-120 -140,-128", 3, 10, 3, 9, 0), "#ff7a98") + path(
        taper("0,-126 -44,-116 -80,-92 -126,-90", 3, 8, 2, 8, 0), GOLD
    )
    pole = clip(
        "M2-30V-140l4 7 4-12 3 10V-30Z",
        rect(0, -150, 16, 130, CREAM) + rect(0, -150, 16, 130, hatch("#e0406c", 1, 12, 55, 5)),
    )
    yield at(
        216,
        290,
        ribbons
        + _horse("#fffaf0", "#f6b63c", "#d83868")
        + pole
        + at(-16, -32, person("sit", "#40307c", SKINS[2], scarf=True), 0.95, 4),
        1.36,
        -22,
    ) + at(50, 540, balloon(), 0.7, -10)
