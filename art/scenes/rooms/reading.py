"""Where books take people."""

from art.kit import (
    CREAM,
    GOLD,
    RED,
    Dice,
    Layers,
    along,
    at,
    backdrop,
    card,
    circle,
    clip,
    ellipse,
    fading,
    glow,
    line,
    linear,
    mirror,
    num,
    oval,
    path,
    place,
    radial,
    rect,
    stamp,
    taper,
)
from art.motifs.creatures import butterfly, cat
from art.motifs.people import SKINS, person
from art.motifs.sky import cloud, stars
from art.motifs.streets import skyline, townhouse
from art.motifs.things import ladder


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
        skyline(7, 640, "#1a3068", size=44)
        + place(
            townhouse("#0e1840", "#080e28", 2, 2, "#27447c"),
            [(x, 750 + x % 3 * 9, 1.2) for x in (30, 152, 212, 334)],
        )
        + place(
            townhouse("#0e1840", "#080e28", 2, 1, "#27447c"),
            [(x, 744, 1.2) for x in (92, 274, 394)],
        )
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
        + ladder((208, 676), (214, 520), "#f3d088", 18)
        + place(butterfly(CREAM), [(60, 290, 0.8, 50), (352, 262, 0.65, -50)])
    )


def _flying_book(cover: str) -> str:
    """An open book beating its covers like wings, 130 across."""
    wing = (
        path("M0 10Q24-22 66-16L58 16Q24 8 0 34Z", cover)
        + path("M0 6Q20-30 62-26L55 8Q22 2 0 29Z", "#e8d0a8")
        + path("M0 4Q14-40 52-42L50-4Q20-4 0 27Z", linear("#d8b888", (0.4, "#fffaf0"), to=(1, 0)))
    )
    return mirror(
        wing
        + path("M0 4Q4-40 30-58L36-20Q12-10 0 27Z", linear("#c8a070", (0.6, "#fffdf4"), to=(1, 0)))
        + line(
            "M10-14Q15-36 27-46M10-6Q16-27 28-38M10 2Q17-19 29-30M38-33l9-2M38-25l9-2M38-17l9-2",
            "#a88860",
            0.6,
        )
    ) + path(taper("0,28 -5,44 3,60", 4, 4, 1), RED)


@card
def book_migration() -> Layers:
    """In a towering library, the books are leaving. They flap off the shelves like birds and
    stream out of a high round window into the sunset, and the largest carries a child away on its
    pages. A librarian on a ladder swings a butterfly net in vain. Deep teal and gold;
    exhilarating.
    """
    yield backdrop("#0c2c3c", "#14505c", "#0a2030") + glow(226, 130, 300, "#7fd0b8", 0.6)
    yield place(
        path("M-20 0V-70a20 20 0 0 1 40 0V0Z", "#061824", 0.5)
        + line("M-30 4H30M-30-16H30M-20-16V4M-7-16V4M7-16V4M20-16V4", "#3f8f90", 2, 0.6),
        [(x, y) for x in range(106, 360, 60) for y in (350, 480, 610, 740)],
    )
    yield (
        line(oval(226, 126, 92), "#b8783c", 18)
        + clip(
            oval(226, 126, 86),
            rect(130, 30, 200, 190, linear("#58b0b8", (0.55, "#ffe9b0"), "#ff9a60"))
            + at(190, 200, cloud(), 0.6),
        )
        + line(oval(226, 126, 93), "#5a2c24", 5, dash=".1 14")
    )
    yield path("M150 170L20 720H400L304 166Q226 256 150 170Z", fading("#fff0b8", 0.5))
    roll, spines = (
        Dice(4),
        dict.fromkeys(("#a83838", "#2b6777", "#c8923c", "#4f7a48", "#6a3c70"), ""),
    )
    shelves = ""
    for row in range(11):
        y, x, reach = 30 + row * row * 2.6 + row * 46, 0.0, 122 - row * 4.4
        tilt = 0.55 - row * 0.075
        shelves += f"M-4 {num(y)}l{num(reach + 4)} {num(reach * tilt)}"
        while x < reach - 10:
            wide, tall = round(roll(7, 13)), round(roll(28, 40) + row * 3)
            if roll() > 0.2:
                spines[roll.pick(list(spines))] += (
                    f"M{num(x)} {round(y + x * tilt)}v{-tall}l{wide} {num(wide * tilt)}v{tall}Z"
                )
            x += wide + 1
    case = (
        path("M0 0H124L76 720H0Z", "#1c0e18")
        + "".join(path(d, colour) for colour, d in spines.items())
        + line(shelves, "#7a4428", 7)
        + path("M0 0H124L76 720H0Z", fading("#140a14", 0.7, (-1, 0)))
        + line("M126 0L78 720", "#8f5430", 11)
        + line("M131 0L83 720", "#f0b060", 1.6)
    )
    yield stamp(case) + at(434, -14, stamp(case), 1.03, flip=True)
    yield (
        place(
            _flying_book("#e8a030"),
            [(250, 96, 0.2, 10), (190, 150, 0.36, -20), (296, 262, 0.62, 24), (110, 630, 0.9, -26)],
        )
        + place(
            _flying_book("#b8343c"),
            [(214, 76, 0.14), (256, 170, 0.42, 16), (150, 268, 0.7, -18), (216, 584, 0.5, 14)],
        )
        + place(
            _flying_book("#a868b0"),
            [(280, 124, 0.24, 20), (214, 226, 0.46, -4), (60, 330, 0.55, -34)],
        )
    )
    yield (
        glow(200, 420, 200, GOLD, 0.5)
        + at(200, 450, _flying_book("#d0343c"), 2.75, -12)
        + at(
            202,
            490,
            person("cheer", "#22508a", SKINS[1], scarf=True, hat="point", trim=RED),
            1.35,
            -10,
        )
    )
    yield ladder((296, 730), (352, 520), "#e0a858", 26) + at(
        322,
        668,
        line("M27-90L46-122", "#f3dca8", 2.4)
        + path("M44-122Q10-130 8-152Q30-156 58-150Z", CREAM, 0.45)
        + at(52, -136, line(oval(0, 0, 7, 16), CREAM, 2), turn=26)
        + person("reach", "#c890c8", hair="#d8d0d0", dress=True),
        0.95,
        -4,
        flip=True,
    )
