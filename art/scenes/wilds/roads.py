"""Long ways over hard ground."""

from art.kit import (
    CREAM,
    FULL,
    GOLD,
    INK,
    RED,
    Layers,
    at,
    backdrop,
    blob,
    card,
    curve,
    dots,
    ellipse,
    faint,
    glow,
    line,
    linear,
    mirror,
    mist,
    oval,
    path,
    pattern,
    place,
    rays,
    rect,
    scatter,
    solid,
    spiral,
    stamp,
    stipple,
    taper,
)
from art.motifs.anatomy import eye, limb, symmetric
from art.motifs.creatures import gull
from art.motifs.land import frond, house, tree
from art.motifs.people import person
from art.motifs.sky import sun
from art.motifs.things import clock, ladder, lantern
from art.motifs.water import bubble


@card
def serpent_road() -> Layers:
    """Seen from above, a road with a dashed line winds down through rust-red badlands, and turns
    out to be an enormous black snake. Its head rests in the foreground, golden-eyed, its forked
    tongue flicking. A little yellow bus drives innocently along its back. Sly and dangerous.
    """
    yield backdrop("#f8dca8", (0.14, "#f0a868"), (0.5, "#d8683c"), "#9a3430") + at(
        320, 50, sun(CREAM), 0.45
    )
    mesa = (
        path("M-60 0L-36-20-32-56H22L28-22 60 0Q0 12-60 0Z", "#b8482f")
        + path("M2-56H22L28-22 60 0 14 6 4-22Z", "#702838")
        + path("M-32-56l10-6h36l8 6Z", "#f8b878")
        + line("M-33-42H23M-35-28H26", "#f8b878", 1.4, 0.4)
    )
    yield faint(0.4, place(mesa, [(40, 104, 1), (130, 98, 0.6), (380, 106, 0.8)]))
    yield path(FULL, stipple("#ffe0a8", 0.25, 1.6, 70))
    spine = (
        "220,92 268,116 160,156 190,194 320,232 280,296 100,340 76,420 200,450 340,470 346,550 "
        "250,570"
    )
    body = taper(spine, 2, 22, 38, 54, 66, 78, 72)
    scales = pattern(12, 10, line("M0 0q6 9 12 0M-6 5q6 9 12 0q6 9 12 0", "#8a88a8", 0.8, 0.4), 20)
    yield (
        at(8, 12, path(body, "#4a1428", 0.4))
        + solid(body, "#34304a", path(FULL, scales), (-3, -6), "#d8b8b0")
        + line(curve(spine), CREAM, 3, 0.95, "14 15")
    )
    yield place(mesa, [(54, 250, 1.2), (384, 386, 1.25), (370, 170, 0.6)])
    saguaro = line("M0 0v-30M-9-22v6q0 5 9 5M9-27v7q0 5-9 5", "#2f6a58", 5)
    yield place(
        saguaro,
        [
            (200, 266, 0.8),
            (186, 398, 1),
            (220, 390, 0.7),
            (40, 540, 1.4),
            (380, 690, 1.7),
            (334, 706, 1.1),
            (110, 140, 0.5),
        ],
    )
    skull = symmetric("0,-84 36,-76 66,-34 62,14 40,66 18,92 0,96")
    plates = mirror(
        line("M0-40L20-20 16 30 0 46M20-20L44-40M16 30L36 52M0 46V70", "#8a88a8", 1.2, 0.6)
        + at(40, 14, eye("#ffc830", "#ffe890", slit=True), 1.05, -58)
        + ellipse(12, 78, 2.5, 5, "#0c0a18")
    )
    tongue = line("M0 90q-8 26 0 48M0 138q-8 18-28 26M0 138q8 18 26 30", "#ffd0c0", 5)
    yield mist(204, 614, 110, 70, "#3a0c20", 0.7) + at(
        206,
        584,
        tongue
        + solid(skull, "#3c3854", path("M-70-90H70V99H-70Z", scales), (-6, -2), "#d8b8b0")
        + plates,
        1,
        62,
    )
    bus = (
        rect(-34, -34, 68, 30, GOLD, r=9)
        + rect(-34, -14, 68, 4, RED)
        + path("M-28-28h11v10h-11ZM-13-28h11v10h-11ZM2-28h11v10H2ZM17-28h9q4 3 4 10H17Z", "#2f6a88")
        + dots([(-19, -3), (19, -3)], INK, 13)
        + dots([(-19, -3), (19, -3)], CREAM, 5)
        + rect(-22, -43, 20, 9, RED, r=2)
        + rect(0, -41, 16, 7, "#43c1ac", r=2)
    )
    yield dots([(126, 436), (110, 428), (96, 426)], CREAM, 13, 0.5) + at(182, 452, bus, 1.2, 5)


@card
def snail_village() -> Layers:
    """On a misty green morning, a huge snail stretches from one leaf towards another, with a whole
    red-roofed village crowded on its spiral shell. A ladder hangs down the side, and a lookout
    points ahead from its head. A lantern dangles from one eye stalk. Patient and hopeful.
    """
    yield backdrop("#bfe4d0", "#f6f8d8", "#8cc8a0", "#2f7468") + rays(
        420, 0, 700, "#ffffff", 0.5, 7, (100, 170)
    )
    yield faint(
        0.25, place(frond("#4f9c80"), [(10, 620, 4.2, -4), (420, 760, -3.6, 0), (230, 800, 2.6)])
    )
    blade = blob("-20,660! 60,574 200,556 330,590! 230,640 110,676")
    yield solid(
        blade,
        "#4f9c48",
        line("M-20 660Q150 590 330 590M70 628l40 44M140 608l50 40M210 596l40 30", "#c8e488", 2),
        (0, -8),
    )
    yield solid(
        blob("440,500! 390,520 352,556! 400,580 440,570!"),
        "#3f8c50",
        line("M352 556L440 534", "#c8e488", 2),
        (0, -6),
    )
    yield limb("340,400 330,350 312,312", "#dcb890", 14, 7, 6) + limb(
        "358,402 374,350 384,300", "#ecd0a4", 14, 7, 6
    )
    flesh = blob(
        "10,612! 70,560 220,520 290,480 312,410 350,386 384,412 376,470 340,550 270,592 140,604"
    )
    yield solid(
        flesh,
        "#ecd0a4",
        dots(scatter(3, 60, (60, 440, 320, 160)), "#b88860", 5, 0.3)
        + line("M20 608Q240 596 300 556T366 460", "#b88860", 2, 0.6),
        (4, -9),
    )
    yield (
        dots([(312, 310), (384, 298)], CREAM, 21)
        + dots([(315, 310), (387, 298)], INK, 9)
        + line("M352 432q14 12 28 0", "#7a4838", 2.4)
        + glow(342, 428, 16, RED, 0.5)
    )
    yield line("M382 324l18 6v10", INK, 1) + at(400, 338, lantern(), 0.9)
    tower = (
        path("M-16 0V-120H16V0Z", linear(CREAM, "#c8a888", to=(1, 0)))
        + path("M-22-120L0-176 22-120Z", "#2f7f90")
        + line("M0-176v-16", INK, 1.4)
        + path("M0-192l20 5-20 6Z", RED)
        + at(0, -98, clock(), 0.5)
    )
    yield at(156, 280, tower) + place(tree("#4f9c58"), [(60, 320, 0.8, -20), (228, 272, 0.8, 14)])
    homes = (house(), house("#f8e8e0", "#c85838"), house("#f0c070", "#a83838"))
    for i, (x, y) in enumerate(
        (
            (116, 256),
            (192, 258),
            (86, 300),
            (152, 286),
            (226, 306),
            (56, 352),
            (120, 326),
            (188, 324),
            (256, 352),
        )
    ):
        yield (
            at(x, y, stamp(homes[i % 3]), 1, (x - 156) / 7)
            if i > 1
            else at(x, y, rect(-28, -2, 58, 60, "#e0c4a0") + stamp(homes[i % 3]), 0.9)
        )
    whorl = curve(spiral(158, 440, 134, 4, 2.7, 40))
    bands = (
        line(whorl, "#f8d898", 22, 0.5, "3 16")
        + at(5, 5, line(whorl, "#ffd898", 7, 0.6))
        + line(whorl, "#6a3020", 4)
    )
    yield solid(oval(158, 440, 136, 128), "#cc7438", bands, (10, -12))
    yield place(
        path("M-6 0v-10a6 6 0 0 1 12 0V0Z", GOLD)
        + line("M-6 0v-10a6 6 0 0 1 12 0V0ZM0 0v-16", "#5a2818", 1.6),
        [(100, 384, 1.2, -30), (160, 366, 1.2), (216, 392, 1.2, 30)],
    )
    yield ladder((40, 590), (48, 356), "#5a3828", 15) + at(
        346, 390, person("point", "#2f7f90", hat="brim"), 0.5
    )
    yield place(bubble("#ffffff"), [(90, 640, 1.2), (180, 626, 0.8), (400, 546, 0.9)]) + place(
        gull("#3a7771"), [(290, 130), (326, 108, 0.7), (60, 110, 0.7)]
    )
