"""The insides of towers."""

from art.kit import (
    CREAM,
    FULL,
    GOLD,
    Layers,
    Point,
    at,
    backdrop,
    card,
    circle,
    clip,
    faint,
    glow,
    line,
    mist,
    mix,
    oval,
    path,
    place,
    polar,
    poly,
    radial,
    rays,
    rect,
    taper,
    vignette,
)
from art.motifs.creatures import cat, swallow
from art.motifs.indoors import gear, mouse
from art.motifs.people import SKINS, person
from art.motifs.streets import skyline
from art.motifs.things import lantern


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


def _well_flight(flight: int) -> str:
    """One side of a square stairwell, seen from above. Flight 0 is the deepest."""

    def spot(step: float, run: float, out: float) -> Point:
        scale = 62 * 1.0215 ** (flight * 7 + step)
        return round(run * scale), round(out * scale)

    depth = max(0, 0.8 - flight * 0.095)
    stone, carpet = mix("#f8eed4", "#14404c", depth), mix("#d82c38", "#30102c", depth)
    art, posts = "", ""
    for step in range(7):
        back, front = -1 + step / 3, 1.8 if step == 6 else -1 + (step + 1) / 3

        def slab(start: float, end: float, inner: float, outer: float, step: int = step) -> str:
            return poly(
                [
                    spot(step, start, inner),
                    spot(step, end, inner),
                    spot(step, end, outer),
                    spot(step, start, outer),
                ]
            )

        art += path(slab(back - 0.13, front, 0.95, 1.8), "#0c0c20", 0.42) + path(
            slab(back, front, 1, 1.8), stone
        )
        runner = slab(back, 1.58 if step == 6 else front, 1.24, 1.58) + (
            slab(1.24, 1.58, 1, 1.25) if step == 6 else ""
        )
        art += path(runner, carpet) + path(slab(back, back + 0.035, 1, 1.8), CREAM, 0.4)
        posts += poly([spot(step, back, 1.03), spot(step + 5, back, 1.03)], close=False)
    rail = poly([spot(5, -1.03, 1.03), spot(12, 1.03, 1.03)], close=False)
    art += line(posts, "#140c18", 1.4 + flight * 0.3)
    return (
        art
        + line(rail, "#140c18", 3 + flight * 0.7)
        + line(rail, mix(GOLD, "#14404c", depth), 1 + flight * 0.3)
    )


@card
def stairwell_eye() -> Layers:
    """Looking straight down a dizzy square stairwell, whose red-carpeted flights wind round and
    round, we find an enormous green eye staring back up from the bottom. A small figure with a
    lantern is on the stairs, and a black cat waits further down. Bone white and crimson; vertigo
    and dread.
    """
    yield path(FULL, "#0c1c24")
    white = "M-84 0Q0-92 84 0Q0 84-84 0Z"
    iris = (
        circle(0, -2, 40, radial((0.3, "#f4f880"), (0.7, "#3fc080"), "#0c4040"))
        + rays(0, -2, 44, "#083030", 0.9, 22)
        + circle(0, -2, 17, "#060c10")
        + circle(-12, -15, 7, "#ffffff")
    )
    lashes = "".join(
        taper([polar(0, 60, 100, a), polar(0, 60, 122, a + (a + 90) / 9)], 5, 0)
        for a in range(-130, -44, 10)
    )
    yield at(
        210,
        340,
        glow(0, 0, 170, "#6fc0a0", 1)
        + path(lashes, "#060c10")
        + path(white, radial((0.5, "#fffdf0"), "#a8c0b8"))
        + clip(white, iris)
        + line(white, "#060c10", 5),
        0.9,
        -8,
    )
    for flight in range(2, 13):
        yield at(210, 340, _well_flight(flight), turn=16 - flight * 90)
    yield glow(210, 340, 150, "#9ff0c0", 0.22) + vignette("#0c0818", 0.5)
    yield (
        mist(170, 572, 40, 10, "#0c0818", 0.7)
        + at(170, 570, person("hold", "#22406a", hat="point") + at(27, -58, lantern()), 1, 12)
        + at(250, 196, cat("#08060c"), 0.8, 14)
    )
