"""Lights that draw things near."""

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
    curve,
    dots,
    glow,
    line,
    linear,
    mirror,
    mist,
    path,
    place,
    radial,
    rect,
    scatter,
    solid,
    stipple,
    taper,
)
from art.motifs.creatures import cat, fish
from art.motifs.land import frond, grass, hill
from art.motifs.people import person
from art.motifs.sky import stars
from art.motifs.things import lantern
from art.motifs.water import bubble


@card
def window_moth() -> Layers:
    """A huge pale green moth with long trailing wings hovers in wine-red darkness. The spots on
    its wings are lit windows, with a cat in one and a person in another. Far beneath, a girl in
    the tall grass holds up the small lantern that has drawn it. Tender and eerie.
    """
    yield (
        backdrop("#1e0a1c", "#4d1228", "#7c2434")
        + glow(210, 260, 300, "#c0506a", 0.4)
        + stars(31, count=50, colour="#ffc9b0")
    )
    fore = blob("-6,-30! -80,-110 -176,-138 -196,-100 -160,-10 -110,34 -6,16!")
    hind = blob("-6,0! -120,20 -134,80 -84,140 -68,210 -88,282 -56,268 -40,190 -20,100")
    veins = line(
        "".join(
            f"M-6-6Q{x // 2} {y // 2 - 16} {x} {y}"
            for x, y in ((-196, -108), (-184, -66), (-164, -20), (-130, 24))
        ),
        "#5f9f86",
        1.1,
        0.7,
    )
    pane = (
        glow(0, 0, 56, GOLD, 0.9)
        + path("M-22 26V-10a22 22 0 0 1 44 0V26Z", "#6a2a3c")
        + path("M-17 21V-10a17 17 0 0 1 34 0V21Z", linear(CREAM, "#ffb347"))
        + rect(-27, 23, 54, 5, "#6a2a3c")
    )
    wings = solid(
        hind,
        "#9fd8b4",
        line("M-6 0Q-40 140-70 280M-6 0L-130 80M-6 0L-84 140", "#5f9f86", 1.1, 0.7)
        + mist(-70, 270, 60, 90, "#f59aa6", 1)
        + line(hind, "#fff0b8", 9, 0.6),
    )
    wings += solid(
        fore,
        "#c8eec6",
        veins
        + line(fore, "#fff0b8", 12, 0.6)
        + line(curve("-6,-30 -80,-110 -176,-138"), "#b5527a", 15),
    )
    wings += at(-112, -52, pane, 1.1) + at(
        -78, 74, pane + line("M0-27V21M-17-4H17", "#6a2a3c", 3), 0.7
    )
    wings += line("M-4-62Q-14-104-44-124", GOLD, 1.6) + "".join(
        at(x, y, line(f"M0-{9 - abs(i - 5)}V{9 - abs(i - 5)}", GOLD, 1.4), turn=a)
        for i, (x, y, a) in enumerate(along("-6,-70 -19,-100 -44,-124", 11))
    )
    body = (
        solid(
            blob("0,-48 20,-20 15,50 0,92 -15,50 -20,-20"),
            "#fdf3dc",
            line(
                "M-20 14q20 10 40 0M-20 32q20 10 40 0M-20 50q20 10 40 0M-20 66q20 10 40 0",
                "#d9b9a0",
                2,
            ),
            (-3, 3),
        )
        + circle(0, -52, 15, CREAM)
        + dots([(-10, -57), (10, -57)], "#3a1226", 9)
    )
    tenants = at(-110, -29, cat("#3a1226"), 0.75) + at(
        112, -29, path("M-13 0Q-13-20 0-20T13 0Z", "#3a1226") + circle(0, -27, 8, "#3a1226")
    )
    yield at(210, 232, mirror(wings) + body + tenants, 1, -7)
    yield glow(226, 590, 170, "#ff9a4a", 0.6) + hill("-10,690 200,672 430,696", "#220a1c")
    yield at(190, 680, person("reach", CREAM, dress=True), 1.1) + at(222, 576, lantern(), 0.9)
    yield (
        grass(2, (0, 690, 420, 40), "#170614", 50, 44)
        + place(frond("#170614"), [(20, 720, 1.4), (400, 724, -1.2)])
        + dots(scatter(5, 22, (130, 440, 190, 170)), GOLD, 2.4, 0.8)
    )


@card
def angler_streetlamp() -> Layers:
    """In black water, a monstrous anglerfish with needle teeth dangles a street lamp as its lure.
    In the pool of warm light a man sits on a park bench reading a book, quite unaware, his
    umbrella propped beside him. Tiny pink fish flee. Cosy and terribly dangerous.
    """
    yield backdrop("#0a2440", "#040a1c", "#061226") + dots(scatter(3, 90), "#7fc9d0", 1.6, 0.35)
    yield solid(blob("330,190! 352,110! 372,160! 400,100! 412,160! 440,130! 440,260!"), "#143650")
    yield path(blob("150,290! 400,330! 380,520 170,480!"), radial("#5c1434", "#16081e"))
    tooth = path("M-6 0Q-5-30 4-52Q3-24 7 0Z", linear("#fff6d8", "#7f9aa6"))
    yield place(
        tooth,
        [
            (x, y - 6, 1.15 - i * 0.08 + i % 2 * 0.25, 176)
            for i, (x, y, _) in enumerate(along("156,300 250,322 350,384", 8))
        ],
    )
    yield place(
        tooth,
        [
            (x, y + 8, 1.6 - i * 0.12 - i % 2 * 0.4, -6 - i * 2)
            for i, (x, y, _) in enumerate(along("142,474 250,478 346,424", 8))
        ],
    )
    body = blob(
        "140,296! 196,214 310,170 450,200! 450,560! 330,590 200,560 126,468! 250,476 340,426 "
        "362,394! 260,322"
    )
    yield solid(
        body,
        "#1b4660",
        path(FULL, stipple("#4fb0b8", 0.35, 3, 70))
        + mist(440, 420, 170, 300, "#040a1c", 0.9)
        + line("M384 330q24 60 0 140M404 330q24 60 0 140", "#040a1c", 3),
        (-10, 3),
        "#e8b866",
        0.45,
    )
    yield (
        glow(276, 256, 56, "#9ff0e0", 0.4)
        + circle(276, 256, 27, "#061226")
        + circle(276, 256, 22, radial("#f2ffe0", "#7fd0c0"))
        + circle(266, 264, 7, "#040a1c")
    )
    yield path(
        taper("260,190 220,90 130,62 76,120 72,230", 16, 7, 4),
        linear("#2d6478", "#c9a060", to=(-1, 1)),
    )
    yield hill("-10,650 140,636 430,672", "#16304a", "#040a1c")
    yield path("M58 290H86L176 660H-30Z", linear((0, "#ffe08a", 0.7), (1, "#ffc860", 0.16))) + mist(
        78, 660, 130, 30, "#ffd880", 0.9
    )
    yield at(72, 222, lantern(), 2.2)
    yield line("M34 628v32M128 628v32M36 628v-38M126 628v-38", "#2a1a20", 4) + line(
        "M28 626H134M30 596H132M30 609H132", "#b0623a", 7
    )
    yield at(
        70,
        624,
        person("sit", RED, hat="top", trim=INK)
        + path("M22-18L20-38 32-33 42-42 42-22 32-14Z", CREAM),
        1.15,
    )
    yield line("M148 660l-8-52q-2-8 6-8", CREAM, 2) + path("M148 660l-12-40 12-2Z", "#ff6f91")
    yield (
        place(
            fish("#ff6f91"),
            [(40, 60, -0.5, 20), (70, 34, -0.4, 24), (24, 104, -0.36, 30), (300, 60, 0.4, -30)],
        )
        + place(bubble(), [(92, 530, 0.4), (100, 504, 0.6), (90, 470, 0.5)])
        + place(frond("#0d3a4a"), [(380, 730, -1.1), (330, 740, -0.7)])
    )
