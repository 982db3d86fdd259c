"""Still water, seen from above."""

from art.kit import (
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
    dots,
    ellipse,
    line,
    linear,
    mist,
    path,
    place,
    polar,
    poly,
    radial,
    rect,
    scatter,
    solid,
    taper,
)
from art.motifs.creatures import butterfly
from art.motifs.land import leaf
from art.motifs.sky import crescent
from art.motifs.water import rings, ripples


@card
def koi_beneath() -> Layers:
    """Seen from straight above, a tiny boat drifts on a jade pond with a sleeper stretched out in
    it. Just underneath curves a white and orange koi five times its length. Lily pads and pink
    blossoms float around, and the fish is about to swallow the moon's reflection. Serene, vast and
    unnoticed.
    """
    yield (
        backdrop("#0c3c38", "#1c6c54", "#0c3430")
        + mist(200, 360, 260, 340, "#4fa878", 0.5)
        + place(ellipse(0, 0, 16, 11, "#08282c", 0.3), scatter(3, 40, size=(0.5, 1.5), turn=90))
    )
    yield at(112, 84, crescent(), 0.66, 20) + rings(112, 84, 76, "#c8f0d0", 1)
    fin = path(
        "M0 0C-50-30-56-100-30-128Q-14-112 0-126Q16-104 36-110C46-70 30-24 0 0Z",
        linear((0, "#fff4e0", 0.45), "#ffd8b0"),
    ) + line("M0 0L-30-120M0 0V-118M0 0L30-104M0 0Q-40-50-44-90", "#e8803c", 1.2, 0.6)
    body = blob(
        "160,140 226,152 296,236 322,350 286,470 210,556 148,590! 140,574! 192,500 206,410 "
        "184,320 144,240 136,176"
    )
    yield at(18, 26, path(body, "#04201e", 0.4)) + place(
        fin,
        [
            (166, 262, 0.95, -108),
            (274, 216, -0.95, 66),
            (206, 440, 0.5, -120),
            (290, 450, 0.5, 130),
            (156, 576, 1.15, -96),
            (156, 576, -1.1, -156),
        ],
    )
    patches = path(
        blob("170,170 216,164 240,206 200,232 172,210")
        + blob("230,270 300,240 340,330 290,370 250,340 200,330")
        + blob("220,430 280,420 290,480 220,530 190,500"),
        "#f2602c",
    ) + path(
        blob("290,384 320,376 310,420 284,410") + blob("176,276 202,266 210,292 188,304"), "#23242e"
    )
    scales = place(
        line("M-8 0Q0 12 8 0", "#a8502c", 1, 0.4),
        [
            (*polar(x, y, k * 16 + i % 2 * 8, a + 90), 1, a - 90)
            for i, (x, y, a) in enumerate(along("216,244 254,350 244,450 190,540", 22))
            for k in range(-4, 4)
        ],
    )
    yield (
        solid(body, "#fff4e4", patches + scales, (-8, -2), shade=0.2)
        + path(taper("236,280 262,360 246,460", 1, 12, 1), "#ffe0c0", 0.8)
        + dots([(145, 204), (226, 160)], INK, 11)
        + line("M146 154Q116 150 106 176M176 140Q180 112 208 106", "#ffe0c0", 2.4)
        + at(158, 146, ellipse(0, 0, 17, 8, "#f0a080") + ellipse(0, -1, 11, 4, "#6c2428"), turn=-26)
    )
    hull = "M0-48C24-24 22 20 14 40H-14C-22 20-24-24 0-48Z"
    sleeper = (
        line("M-4 4V28M4 4L6 28", INK, 5)
        + rect(-8, -16, 16, 26, RED, r=6)
        + circle(0, -20, 11, GOLD)
        + circle(0, -20, 5, "#c98c2c")
    )
    skiff = (
        line("M-16 0L-40 20M16 0L38 26", "#f4d8a0", 3)
        + path(hull, "#f4d8a0")
        + line(hull, "#2458a8", 5)
        + sleeper
    )
    yield (
        mist(170, 640, 260, 190, "#14604c", 0.45)
        + ripples(5, (0, 120, 420, 520), "#d8fce0", 30, 0.3)
        + rings(182, 392, 112, "#e8fff0", 1)
    )
    yield at(204, 410, path(hull, "#04201e", 0.45), 1.25, 38) + at(182, 392, skiff, 1.25, 38)
    pad = (
        at(6, 8, circle(0, 0, 40, "#04201e", 0.35))
        + path("M0 0L39-9A40 40 0 1 0 39 9Z", radial("#a9d070", "#4f9448"))
        + line(
            "".join(poly([(0, 0), polar(0, 0, 34, a)], False) for a in range(45, 330, 45)),
            "#2c6c3c",
            1,
            0.6,
        )
    )
    lotus = (
        place(leaf("#f490a8"), [(0, 0, 0.8, a) for a in range(0, 360, 40)])
        + place(leaf("#ffd8dc"), [(0, 0, 0.55, a) for a in range(20, 380, 60)])
        + circle(0, 0, 7, GOLD)
    )
    yield (
        place(
            pad,
            [
                (380, 60, 1.4, 120),
                (306, 30, 0.7, 40),
                (24, 400, 1.2, -20),
                (84, 452, 0.7, 70),
                (380, 600, 1.3, 200),
                (300, 676, 1, -70),
                (394, 700, 0.7),
            ],
        )
        + place(lotus, [(366, 86), (40, 410, 0.9), (346, 640, 1.2)])
        + at(60, 336, butterfly(), 0.9, 30)
    )
