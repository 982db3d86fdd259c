"""Small workers with large jobs."""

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
    curve,
    dots,
    faint,
    glow,
    line,
    mirror,
    mist,
    num,
    oval,
    path,
    place,
    points,
    polar,
    poly,
    radial,
    rays,
    scatter,
    solid,
    spiral,
)
from art.motifs.anatomy import limb, shut_eye, tufted
from art.motifs.land import flower, grass, hill
from art.motifs.sky import crescent, star, stars
from art.motifs.things import clock


@card
def sun_beetle() -> Layers:
    """Before dawn, a big shining blue-green beetle heaves the blazing sun up a steep black hill
    towards a red alarm clock on the summit. Pink flowers open in its track. In a blue burrow
    inside the hill, the crescent moon has already gone to bed under a red quilt. Weary, heroic
    daily work.
    """
    yield backdrop("#1c1038", "#7a2048", "#e8602c", "#ffb040") + stars(5, (0, 0, 420, 110), 40)
    yield rays(254, 212, 480, GOLD, 0.35, 20) + glow(254, 212, 300, "#ffb040", 0.9)
    flames = place(
        path("M-18-120Q-16-146 6-166Q2-140 18-120Z", "#ff9028"),
        [(254, 212, 1 - a % 30 / 200, a) for a in range(0, 360, 15)],
    )
    yield (
        flames
        + circle(254, 212, 128, radial("#fffbe0", (0.6, "#ffd850"), "#ff9c28"))
        + line(curve(spiral(254, 212, 112, 6, 3)), "#f08820", 3, 0.35)
    )
    ridge = "-10,650 140,520 290,362 372,290 430,280"
    yield (
        hill(ridge, "#5c2030", "#1c0c20")
        + line(curve(ridge), "#ffb040", 3)
        + hill("-10,700 160,560 310,410 430,340", "#301428", "#100818")
    )
    yield place(
        path(blob("-12,0 -5,-8 9,-6 12,3 0,7"), "#4a2438"),
        scatter(2, 8, (310, 420, 110, 70), (0.4, 1), 60)
        + scatter(4, 6, (90, 650, 90, 70), (0.4, 1), 60),
    )
    yield line("M370 600Q400 540 430 540", "#222c68", 30) + path(
        "M196 690C186 510 394 510 390 690Z", radial("#4a68b8", "#222c68")
    )
    yield (
        at(258, 622, crescent() + at(-22, -2, shut_eye(), 0.6), 0.85, -24)
        + solid(
            blob("226,676! 240,650 290,634 356,646 366,676!"),
            RED,
            dots(scatter(2, 12, (236, 640, 130, 34)), CREAM, 4),
            (0, -4),
        )
        + line("M218 690v-60M372 690v-44M218 678H372", "#c89058", 6)
        + place(star(), [(310, 584, 0.6), (338, 608, 0.45)])
    )
    shell = solid(
        blob("-96,14! -84,-34 -30,-62 26,-48 42,14! -30,28"),
        "#1ca098",
        mist(-30, -34, 56, 24, "#b8ffb0", 0.9)
        + mist(-50, 20, 70, 24, "#3838b0", 0.9)
        + line("M-92 4Q-50-44 32-32M-84 14Q-40-18 38-10", "#0c4858", 1.6, 0.7)
        + line("M-80-14Q-40-54 24-42M-84 8Q-44-30 34-21", GOLD, 2, 0.9, "0 8"),
        (5, -7),
        GOLD,
    )
    thorax = solid(
        blob("34,-44! 66,-38 82,-10 74,16 44,18!"),
        "#2478a8",
        mist(56, -24, 20, 12, "#b8fff0", 0.9),
        (4, -5),
        GOLD,
    )
    head = (
        solid(oval(94, 0, 20, 18), "#1c4870", light=(3, -3), rim=GOLD)
        + circle(98, -4, 7, CREAM)
        + circle(100, -4, 3.6, INK)
        + line("M92-16q-4-22-20-28M100-16q6-20-4-34", "#0c2030", 2)
    )

    def legs(colour: str, *joints: str) -> str:
        return "".join(
            line(poly(leg, close=False), colour, 4)
            + line(poly(points(leg)[:3], close=False), colour, 7)
            + limb(points(leg)[:2], colour, 15, 14, 7)
            for leg in joints
        )

    yield legs(
        "#101828",
        "90,490 44,530 40,596 24,610",
        "130,450 156,478 140,514 128,524",
        "150,380 132,316 146,268 138,250",
    )
    yield at(108, 450, shell + thorax + head, 1.25, -52)
    yield legs(
        "#17506c",
        "100,490 112,526 76,566 74,580",
        "140,444 184,440 184,474 174,484",
        "168,406 220,392 236,344 254,338",
    )
    yield place(
        path("M0-9Q10 6 0 7Q-10 6 0-9Z", "#d8f8ff"), [(96, 316, 0.9, 110), (76, 340, 0.7, 90)]
    )
    yield line("M16 680v-26M46 670v-34M80 640v-26M30 716v-20M110 610v-22", "#4f8048", 2) + place(
        flower("#ff9ab0"),
        [(16, 654, 1), (46, 636, 1.1), (80, 614, 0.8), (30, 696, 0.9), (110, 588, 0.6)],
    )
    yield at(
        398,
        262,
        dots([(-15, -20), (15, -20)], RED, 15)
        + line("M-10 16l-6 11M10 16l6 11", INK, 3)
        + clock(RED),
        0.8,
    )


@card
def spider_clock() -> Layers:
    """Between two purple thistles on a silver-blue night, a plump spider has woven her dewy web
    into a great clock face, with twelve pearls for hours and two knitting needles for hands.
    Pocket watches hang wrapped in silk like flies. She dangles below in spectacles, with a red
    ball of wool. Patient and uncanny.
    """
    yield (
        backdrop("#10141f", "#2c3a50", "#8494a4")
        + glow(210, 250, 250, "#b8d0e8", 0.5)
        + faint(0.08, dots(scatter(6, 14), "#ffffff", 50))
    )
    yield faint(0.35, grass(4, (-10, 720, 440, 10), "#2c3a50", 20, 130))
    thistle = path(tufted("0,20 -20,6 -16,-16 16,-16 20,6 0,20", 16, 6), "#243c44") + line(
        "".join(f"M{k * 3} -16l{k * 3} {-30 + k * k // 2}" for k in range(-4, 5)), "#c090e0", 3
    )
    yield (
        limb("30,730 14,420 30,110", "#16242c", 14, 9, 6)
        + limb("390,730 408,420 390,80", "#16242c", 14, 9, 6)
        + place(thistle, [(30, 100, 1.3, 6), (390, 70, 1.3, -8)])
    )
    yield place(
        path("M0 0L8-24 16-18 24-48 32-38 54-72 50-40 60-40 40-18 46-12Z", "#16242c"),
        [(22, 640, 1.4), (18, 520, 0.9), (398, 680, -1.4), (404, 540, -0.9)],
    )
    hours = range(-90, 270, 30)
    web = (
        "".join(poly([(210, 250), polar(210, 250, 172, a)], close=False) for a in hours)
        + "M61 164L30 124M359 164L392 96M61 336L14 380"
        + "M359 336L408 380M210 78V0M124 101L70 0M296 101L340 0"
    )
    for r in range(28, 173, 18):
        web += poly([polar(210, 250, r, -90)], close=False)
        web += "".join(
            "Q"
            + " ".join(
                num(v, 0) for v in (*polar(210, 250, r * 0.9, a + 15), *polar(210, 250, r, a + 30))
            )
            for a in hours
        )
    yield (
        line(web, "#e8f0ff", 1.2, 0.8)
        + line(web, "#ffffff", 3.4, 0.9, "0 37")
        + line(oval(210, 250, 174), "#e8f0ff", 2.4)
        + line(oval(210, 250, 181), "#e8f0ff", 3, 0.8, "0 9")
    )
    yield place(
        glow(0, 0, 24, "#ffffff")
        + circle(0, 0, 9, radial("#ffffff", "#a8c0e0", centre=(0.35, 0.3), r=0.7)),
        [(*polar(210, 250, 154, a), 1 if a % 90 else 1.45) for a in hours],
    )
    yield (
        limb("188,262 244,232 298,202", GOLD, 8, 7, 1)
        + limb("222,272 180,196 146,134", GOLD, 7, 6, 1)
        + dots([(186, 263), (224, 275)], RED, 15)
        + circle(210, 250, 6, CREAM)
    )
    watch = (
        line("M0-26V-90", "#e8f0ff", 1)
        + line(oval(0, -26, 5), GOLD, 2)
        + clock()
        + line("M-22 6L21-8M-19 13L22 2M-13 19L20 10M-21-4L16 16", "#ffffff", 2, 0.8)
    )
    yield place(watch, [(84, 470, 1.1, 3), (344, 440, 0.85, -4)])
    yield line("M210 422V490", "#ffffff", 1.4)
    legs = line(
        "M22 560L66 512 58 470M26 570L90 548 108 586M26 580L82 596 84 648M18 594L46 626 14 652",
        "#120e20",
        6,
    ) + dots([(66, 512), (90, 548), (82, 596), (46, 626)], "#c090e0", 7)
    yield at(
        210,
        0,
        mirror(legs)
        + solid(
            oval(0, 524, 46, 50),
            "#3c2858",
            path("M-16 496H16L3 520 16 544H-16L-3 520Z", RED),
            (-6, -7),
            "#d8d0ff",
        )
        + solid(oval(0, 588, 30, 26), "#4c3468", light=(-3, -4)),
    )
    yield at(
        210,
        0,
        mirror(
            circle(13, 586, 10, CREAM)
            + circle(12, 588, 4.5, INK)
            + line(oval(13, 586, 12), GOLD, 2)
            + circle(7, 569, 2.4, CREAM)
        )
        + line("M-7 604q7 5 14 0", CREAM, 1.6),
    )
    yield solid(
        oval(210, 664, 22),
        RED,
        line(
            "M190 654q20 0 36 24M194 646q24 2 38 24M190 670q10 0 20 16M206 642q16 4 26 16",
            "#8a2030",
            1.4,
        ),
        (-3, -3),
    ) + line("M222 682q30 30 60 14t60 14", RED, 2)
