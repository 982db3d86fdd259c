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
    scatter,
    solid,
    stamp,
    taper,
)
from art.motifs.anatomy import limb, shut_eye, tufted
from art.motifs.creatures import gull
from art.motifs.land import pine
from art.motifs.people import person
from art.motifs.sky import cloud_bank, moon, star, stars, wisp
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
    """High over a misty gorge, an elephant in a red saddlecloth rides a tiny unicycle along a thin
    red thread, holding up a little umbrella in its trunk. On one side the thread is tied to a
    pine; on the other, a single mouse is holding it. A huge pale sun hangs behind. Breathless and
    absurd.
    """
    yield backdrop("#f4e4c4", "#f8eed8", "#a8c4c0", "#4a7880") + circle(
        200, 250, 180, linear("#ee8858", (1, "#f8d0a0", 0.3))
    )
    yield place(wisp(CREAM, 0.7), [(70, 130, 1.1), (370, 380, 1)])
    yield faint(0.3, place(peak("#7a9ca8"), [(110, 660, 1.3), (310, 670, -1.5)])) + mist(
        210, 670, 320, 60, "#e8f0e4", 0.95
    )
    yield faint(
        0.6, place(pine("#4a7880"), scatter(3, 14, (90, 710, 240, 30), (0.3, 0.6)))
    ) + place(gull("#4a7880"), [(150, 620, 0.8), (270, 600, 0.6)])
    crag = solid(
        "M-10 520L62 524 72 546 48 580 62 620 54 660 96 730H-10Z",
        "#2c4450",
        path("M20 530L10 620 30 730H100L54 660 62 620 48 580 72 546Z", "#5c8890", 0.35)
        + line("M0 570l44 12M0 630l54 16", "#8ab0b0", 1.4, 0.4),
        (4, -4),
    )
    yield crag + at(414, 4, crag, 1, flip=True)
    yield (
        at(24, 524, pine("#2c5450"), 1.4)
        + line("M18 514h14L196 566 366 512q30 4 34 14", "#d8322e", 2.2)
        + at(384, 526, mouse("#fff4e6"), 1.4, 18, flip=True)
    )
    hide = "#8490b0"
    far = darker(hide, 0.25)
    yield line("M210 410L256 444 250 480M250 320L300 340 326 316", far, 38)
    yield (
        line(oval(196, 540, 24), INK, 4.5)
        + line("M172 540h48M196 516v48M179 523l34 34M179 557l34-34", INK, 0.8)
        + line("M196 540L186 440", "#c8383c", 5)
    )
    yield line("M112 410Q70 430 56 392", hide, 5) + path(blob("57,398! 44,384 48,362! 62,380"), INK)
    body = blob("98,370 116,280 180,226 250,246 268,330 250,410 196,448 128,432")
    rug = (
        path("M170 220L204 290Q180 350 126 366L80 340Z", "#c8383c")
        + line("M170 220L204 290Q180 350 126 366L80 340", GOLD, 7)
        + at(154, 304, star(), 1.9, -20)
    )
    yield solid(body, hide, rug + mist(244, 360, 44, 70, "#d8dcec", 0.6), (7, -9))
    yield solid(
        blob("130,410 160,372 206,390 212,440 192,480 194,516! 170,522 148,514! 146,464"),
        hide,
        line("M152 470q18 8 36 2M152 480q18 8 36 2", far, 1.3)
        + dots([(160, 518), (173, 520), (186, 517)], CREAM, 11),
        (5, -2),
    ) + line("M156 524h34M174 524l22 16", INK, 3)
    yield solid(
        blob("214,300 246,310 268,356 312,376! 312,396 300,412! 244,392 208,346"),
        hide,
        dots([(311, 384), (309, 396), (303, 406)], CREAM, 10),
        (3, -6),
    )
    yield at(336, 92, umbrella("#d8322e"), 0.9, 10)
    head = blob(
        "206,206 240,156 290,156 322,186 346,176 342,136 326,96! 342,86! 366,128 376,184 "
        "352,228 308,250 280,280 230,270"
    )
    yield solid(
        head,
        "#96a2c0",
        line("M346 132l16-5M350 150l20-3M350 170l24 6M340 188l20 18", far, 1.3)
        + glow(276, 232, 24, RED, 0.4),
        (4, -6),
    )
    yield solid(
        blob("240,178 200,132 148,150 146,216 184,276 224,262 242,220"),
        "#a0acc8",
        path(blob("226,190 198,154 166,164 166,214 192,252 220,232"), "#e8b0b4", 0.8),
        (4, -5),
    )
    yield (
        limb("294,248 326,268 360,256", "#fffbea", 14, 10, 1)
        + circle(280, 200, 11, CREAM)
        + circle(281, 205, 5.5, INK)
        + line("M266 186q12 0 20-10", INK, 2)
        + path("M298 122q9 14 0 15q-9-1 0-15ZM272 116q9 14 0 15q-9-1 0-15Z", "#3f8cb8")
    )
