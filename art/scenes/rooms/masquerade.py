"""Faces to put on."""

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
    circle,
    clip,
    darker,
    dots,
    glow,
    line,
    linear,
    mirror,
    oval,
    path,
    place,
    rect,
    solid,
    taper,
    vignette,
)
from art.motifs.indoors import wallpaper
from art.motifs.sky import cloud, crescent, stars
from art.motifs.things import key


def _mask(colour: str, features: str, ribbon: str = RED) -> str:
    """A face 70 tall, centred on the origin."""
    shell = "M0-34C34-34 32-4 26 12Q16 38 0 38T-26 12C-32-4-34-34 0-34Z"
    return (
        line("M-28-12q-12 18-4 34t-4 20M28-12q12 18 4 34t4 20", ribbon, 2)
        + at(4, 6, path(shell, "#10081c", 0.4))
        + solid(shell, colour, line("M1-8l4 17h-7", darker(colour), 1.4) + features, (-4, -3))
    )


@card
def mask_wall() -> Layers:
    """A woman in a long dark gown stands before a wall of masks that laugh, weep, sleep and scowl,
    among them a fox and a moon. She has lifted one away on a stick, and where her own face should
    be there is only starry sky. Mustard and plum; elegant and unsettling.
    """
    yield (
        backdrop("#5a4418", "#b08a2c", "#4a3018")
        + path(FULL, wallpaper("#3d2314", 0.22))
        + glow(240, 300, 250, "#ffe08a", 0.6)
    )
    eyes = path("M-21-7Q-13-16-5-6Q-13-2-21-7ZM21-7Q13-16 5-6Q13-2 21-7Z", INK)
    laugh = path(
        "M-21-5Q-13-19-5-5Q-13-10-21-5ZM21-5Q13-19 5-5Q13-10 21-5ZM-17 13Q0 21 17 13Q12 31 0 "
        "31T-17 13Z",
        INK,
    )
    weep = path(
        "M-22-2Q-16-12-6-13Q-8-1-22-2ZM22-2Q16-12 6-13Q8-1 22-2ZM-12 28Q0 6 12 28Q0 22-12 28Z", INK
    ) + path("M-16 2q-7 13 0 13t0-13Z", "#ffffff")
    sleep = line("M-21-7q8 8 15 0M21-7q-8 8-15 0M-4 22h8", INK, 2) + dots(
        [(-17, 9), (17, 9)], RED, 11, 0.4
    )
    scowl = (
        path("M-23-15L-4-5Q-18 2-23-15ZM23-15L4-5Q18 2 23-15Z", INK)
        + rect(-13, 17, 26, 9, CREAM, r=3)
        + line("M-6 17v9M0 17v9M6 17v9", INK, 1)
    )
    yield (
        at(66, 84, _mask("#f3e6d0", laugh), 1.15, -8)
        + at(166, 62, _mask("#6f9ac8", weep, CREAM), 1, 5)
        + at(358, 84, _mask("#cf3a34", scowl, INK), 1.15, 8)
        + at(56, 226, _mask("#7dbba0", sleep), 1.05, 6)
        + at(372, 232, _mask("#f0b0b8", weep, INK), 0.95, -6)
        + at(50, 520, _mask("#9a6ac0", laugh, CREAM), 0.95, -6)
    )
    fox = mirror(
        path("M0-22L12-24 32-48 32-8 40 8 0 42Z", "#e0702c")
        + path("M0 42L40 8Q12 2 0 30Z", CREAM)
        + path("M7 0L25-10Q22 2 7 0ZM19-24l9-13v20Z", INK)
    ) + circle(0, 39, 5, INK)
    yield (
        at(372, 384, fox, 0.95, 5)
        + at(268, 58, crescent() + line("M-42-6q6 6 12 0M-30 24q6 3 10-2", INK, 2), 0.68)
        + at(46, 350, key("#3d2314"))
    )
    yield path(
        blob("250,170 310,200 322,280 300,350 250,360 190,330 176,250 196,194"), "#7a2418"
    ) + solid(oval(268, 158, 38, 34), "#8f3018")
    yield path(
        "M226 330H272L278 388 320 410 250 470 184 412 222 388Z", linear("#b8907c", (0.4, "#f0d4b8"))
    )
    gown = (
        "M186 406Q246 470 318 404Q348 414 346 460L300 540Q400 600 420 730H90Q120 600 204 540L168 "
        "470Q160 418 186 406Z"
    )
    yield solid(
        gown,
        "#3c1a54",
        line(
            "M224 550Q170 630 160 730M252 556Q244 640 250 730M284 550Q330 630 340 730",
            "#190d2b",
            5,
            0.5,
        )
        + path("M196 524Q250 544 310 524v22Q250 566 196 546Z", "#14747c"),
        (-9, -3),
        "#c890d8",
    )
    yield line("M222 384Q250 424 279 384", CREAM, 6, dash=".1 7.5") + line(
        "M186 406Q246 470 318 404", GOLD, 3
    )
    face = "M248 196C316 196 306 274 294 304Q274 354 248 354T202 304C190 274 180 196 248 196Z"
    yield line(face, "#f0d4b8", 7) + clip(
        face,
        rect(180, 190, 140, 170, linear("#070c28", "#2f56b0"))
        + stars(8, (190, 200, 116, 150), 56)
        + at(270, 256, crescent(), 0.26)
        + at(240, 338, cloud("#9ab4e8", "#4a63a8"), 0.42),
    )
    yield path(
        "M250 188Q232 236 186 258Q176 184 250 188Q322 186 312 262Q270 236 250 188Z",
        linear("#a8401e", "#7a2418"),
    ) + line("M238 196Q214 206 198 234M264 198Q290 208 302 236", "#d8702e", 1.6)
    yield (
        path(taper("194,424 156,500 118,518 118,450", 36, 34, 26, 18), "#4c2468")
        + line("M122 480L134 350", GOLD, 4)
        + path(blob("108,452! 108,426 122,412 136,420 134,440 127,454!"), "#f0d4b8")
    )
    yield at(
        138,
        318,
        _mask(
            "#fff4e4",
            eyes
            + dots([(-17, 9), (17, 9)], RED, 11, 0.35)
            + path("M-10 20Q-3 15 0 18Q3 15 10 20Q0 30-10 20Z", RED)
            + line("M-22-16q8-7 16-2M22-16q-8-7-16-2", "#7a2418", 1.2),
        ),
        1.6,
        -8,
    )
    yield (
        path(taper("322,426 348,520 296,586", 36, 30, 20), "#4c2468")
        + path(blob("290,576! 270,590 256,612 282,606 304,594!"), "#f0d4b8")
        + place(
            solid(
                oval(0, 0, 27, 30),
                "#55286c",
                line("M-10-28q-8 28 0 56M8-28q8 28 0 56", "#2c1444", 2),
                (-4, -4),
            ),
            [(322, 432, 1, -20), (186, 434, 1, 20)],
        )
        + vignette("#190d2b", 0.55)
    )
