"""Large animals, a long way up."""

from art.kit import (
    CREAM,
    GOLD,
    INK,
    RED,
    Dice,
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
    faint,
    glow,
    line,
    linear,
    mask,
    mist,
    oval,
    path,
    place,
    polar,
    poly,
    rect,
    solid,
    stamp,
    taper,
)
from art.motifs.anatomy import limb, shut_eye, tufted
from art.motifs.creatures import gull
from art.motifs.land import pine
from art.motifs.people import person
from art.motifs.sky import cloud_bank, moon, star, stars
from art.motifs.things import ladder, umbrella
from art.motifs.woodland import mouse, peak


@card
def star_giraffe() -> Layers:
    """A giraffe's neck rises through a floor of pink clouds into the night, where it is quietly
    eating the stars. It has already taken a bite from the moon, and swallowed stars glow all the
    way down its throat. A child in a nightcap climbs a ladder propped against it. Gentle mischief.
    """
    yield backdrop("#1c0e40", "#54287c", "#c8609c", "#ffb8a0") + stars(12, (0, 0, 420, 520), 100)
    bites = rect(0, 0, 420, 720, "#ffffff") + dots(
        [(304, 130), (296, 102), (326, 148)], "#000000", 40
    )
    yield glow(344, 92, 150, CREAM, 0.5) + mask(
        bites, clip(oval(344, 92, 58), at(344, 92, moon(), 1.16))
    )
    yield cloud_bank(3, 580, "#ffd8c0", "#d880a8", 34)
    spine = "130,740 116,540 122,360 160,220"
    yield path(tufted("70,700 68,540 80,360 128,200 160,220 120,700", 60, 10), "#8a3c28")
    roll = Dice(4)
    patches = ""
    for i, (x, y, _) in enumerate(along(spine, 15)):
        for dx in (-44, -4, 36):
            patches += poly(
                [
                    polar(x + dx + i % 2 * 18, y, roll(15, 21), a + roll(-14, 14))
                    for a in range(0, 360, 60)
                ]
            )
    throat = "".join(
        glow(x, y, 46, "#fff0a0", 0.95) + at(x, y, stamp(star("#fffbea")), 1.4, y)
        for x, y in ((146, 330), (132, 420), (134, 510))
    )
    yield solid(
        taper(spine, 124, 92, 74, 66), "#f3c068", path(patches, "#b85a2c") + throat, (9, 0), CREAM
    )
    yield line("M164 170L150 116M186 166L182 110", "#dca050", 10) + dots(
        [(149, 112), (182, 106)], "#6a2c24", 18
    )
    head = blob("126,220 142,172 186,154 226,172 280,186 306,204 300,230 272,244 220,250 166,262")
    marks = path(
        oval(160, 232, 12, 9) + oval(188, 240, 9, 6) + oval(146, 206, 8) + oval(216, 228, 7, 5),
        "#b85a2c",
    ) + mist(296, 214, 50, 50, "#a8603c", 0.9)
    yield solid(head, "#f3c068", marks, (4, -7), CREAM) + solid(
        blob("148,190! 116,158 76,156! 100,192"),
        "#f3c068",
        path(blob("140,188! 114,168 90,164! 108,184"), "#d8787c"),
        (2, -3),
    )
    yield (
        at(198, 196, shut_eye(), 1.3, 4)
        + line("M302 222Q270 234 250 222M284 200l8 4", "#5a2420", 2.6)
        + glow(206, 222, 20, RED, 0.4)
    )
    yield (
        limb("290,226 322,240 346,232 346,212", "#7a5cc0", 11, 9, 4)
        + place(
            star(),
            [
                (336, 214, 1.8, 14),
                (378, 290, 1.1),
                (300, 330, 0.8, 20),
                (50, 70, 1),
                (250, 50, 0.7),
            ],
        )
        + dots([(296, 256), (306, 274), (290, 288), (286, 156), (274, 140)], GOLD, 3.4)
    )
    yield ladder((300, 690), (166, 400), CREAM, 22) + at(
        236, 524, person("climb", "#43c1ac", hat="point", trim=CREAM), 0.8, -10, flip=True
    )
    yield cloud_bank(7, 650, "#ffe8d8", "#e898b0", 46) + cloud_bank(
        4, 704, "#f8c0c0", "#b868a0", 58
    )


@card
def tightrope_elephant() -> Layers:
    """High over a misty gorge, an elephant balances on one foot on a thin red thread strung
    between two crags, holding up a tiny umbrella in its trunk. On one side the thread is tied to a
    pine; on the other, a single mouse is holding it. A pale sun looks on. Breathless and absurd.
    """
    yield backdrop("#f4e4c4", "#f8eed8", "#a8c4c0", "#4a7880") + circle(
        200, 250, 168, linear("#f09868", (1, "#f8d0a0", 0.3))
    )
    yield faint(0.4, place(peak("#7a9ca8"), [(130, 620, 1.7), (310, 640, -2)])) + mist(
        210, 640, 320, 70, "#e8f0e4", 0.95
    )
    yield faint(0.6, place(peak("#4a7880"), [(220, 740, 1.3)])) + place(
        gull(), [(180, 600, 0.8), (220, 580, 0.6)]
    )
    strata = line(
        "M0 520l50 14M0 580l40 20M20 640l50 10M420 530l-60 20M420 600l-50 8M400 660l-60 16M30"
        " 480l-8 90M390 500l6 100",
        "#8ab0b0",
        1.4,
        0.4,
    )
    yield solid(
        "M-10 470L62 474 70 500 48 550 66 610 60 650 104 730H-10Z", "#2c4450", strata, (6, -5)
    ) + solid(
        "M430 468L346 476 338 500 364 560 346 620 352 660 316 730H430Z", "#2c4450", strata, (-6, -5)
    )
    yield (
        at(24, 474, pine("#2c5450"), 1.5)
        + line("M18 462h14L204 512 366 456q30 4 34 16", "#d8322e", 2.2)
        + at(384, 472, mouse("#fff4e6"), 1.4, 18, flip=True)
    )
    hide = "#7c88a8"
    yield limb("160,370 116,410 74,396", darker(hide, 0.2), 60, 42, 42) + limb(
        "256,350 300,388 306,424", darker(hide, 0.2), 50, 38, 40
    )
    yield line("M92 290Q60 280 56 246", hide, 5) + path(blob("57,252! 46,236 52,216! 64,234"), INK)
    yield limb("130,330 88,346 48,326", darker(hide, 0.08), 66, 44, 44) + dots(
        [(54, 314), (48, 326), (44, 338)], CREAM, 8
    )
    body = blob(
        "86,300 116,232 200,208 270,240 280,330 244,396 230,450 230,504! 204,510 178,504! "
        "178,450 168,404 112,376"
    )
    rug = (
        path("M130 200L124 300Q170 330 214 300L220 200Z", "#c8383c")
        + line("M124 300Q170 330 214 300", GOLD, 7)
        + at(
            166,
            270,
            path(poly([polar(0, 0, 9 if i % 2 else 20, i * 36 - 90) for i in range(10)]), GOLD),
        )
    )
    yield solid(
        body,
        hide,
        rug
        + line("M188 440q16 6 32 0M188 450q16 6 32 0", darker(hide), 1.4)
        + dots([(190, 504), (205, 507), (220, 504)], CREAM, 12),
        (6, -9),
    )
    yield at(346, 112, umbrella("#d8322e"), 0.85, 10)
    head = blob(
        "236,230 270,186 316,190 342,206 358,184 348,146 336,112! 352,104! 372,142 386,192 "
        "368,244 332,274 306,304 256,296"
    )
    yield solid(
        head,
        "#8c98b8",
        line("M356 150l16-5M360 168l20-3M358 190l24 6M352 204l20 18", darker(hide), 1.3),
        (4, -6),
    )
    yield solid(
        blob("270,210 236,176 196,196 194,256 224,310 256,290 272,250"),
        "#98a4c0",
        path(blob("258,220 234,196 210,208 212,256 232,286 252,262"), "#e0a8b0", 0.8),
        (4, -5),
    )
    yield (
        limb("318,274 348,290 380,276", "#fffbea", 14, 10, 1)
        + circle(304, 230, 10, CREAM)
        + circle(305, 234, 5, INK)
        + line("M292 216q12 0 20-9", INK, 2)
        + path("M322 160q9 14 0 15q-9-1 0-15ZM298 152q9 14 0 15q-9-1 0-15Z", "#4f9cc8")
    )
