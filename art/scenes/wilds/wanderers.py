"""Those who are on their way somewhere."""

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
    darker,
    dots,
    ellipse,
    faint,
    glow,
    lighter,
    line,
    linear,
    mist,
    path,
    place,
    rays,
    scatter,
    solid,
)
from art.motifs.anatomy import limb, shut_eye, tufted
from art.motifs.creatures import swallow
from art.motifs.land import flower, grass, hill, house, leaf, pine
from art.motifs.people import SKINS
from art.motifs.sky import crescent, star, stars, sun, wisp
from art.motifs.woodland import stump


@card
def tree_leaving() -> Layers:
    """The last green tree strides away on its roots across a grey plain of stumps, carrying a red
    suitcase. A swing trails from its windblown branches and swallows follow it. Behind, an axe
    stands in a stump and far chimneys smoke; flowers spring up in its footprints. Sad but
    determined.
    """
    yield (
        backdrop("#4c4856", "#b0a49c", (0.66, "#f6dcb0"))
        + glow(430, 440, 330, "#ffe8a0", 1)
        + rays(430, 470, 520, CREAM, 0.4, 7, (180, 270))
    )
    yield path("M0 500V462h14V404h8v58h16V420h8v50l22-12v12l22-12v42Z", "#7a7280")
    yield faint(
        0.35,
        limb("18,404 24,370 6,330 -10,290", "#4c4654", 6, 22, 40)
        + limb("42,420 52,380 36,330 30,270", "#4c4654", 5, 20, 2),
    )
    yield hill("-10,490 200,498 430,478", "#b0a090", "#342c38") + mist(
        420, 540, 200, 60, "#ffe0a0", 0.6
    )
    yield faint(
        0.75,
        place(
            stump("#6c5e5c", "#d8ccb8"),
            [(x, y, (y - 470) / 190) for x, y, _, _ in scatter(4, 22, (0, 500, 420, 100))],
        ),
    )
    yield path("M300 660L150 720H20L270 650Z", INK, 0.3)
    bark = "#6a4230"

    def foliage(colour: str) -> str:
        mass = path(
            tufted("-56,10 -40,-22 10,-34 54,-10 44,18 -10,24 -56,10", 24, 7),
            linear(colour, darker(colour, 0.35), to=(-0.4, 1)),
        )
        return mass + place(
            leaf(lighter(colour, 0.25)),
            [
                (x, y, s, t - 70)
                for x, y, s, t in scatter(2, 14, (-36, -26, 92, 34), (0.25, 0.42), 30)
            ],
        )

    yield place(
        foliage("#2a6448"),
        [
            (100, 220, 1.2, 10),
            (170, 130, 1.4),
            (300, 200, 1.4, 10),
            (200, 210, 1.3),
            (270, 110, 1.2),
        ],
    )
    yield limb("214,440 186,524 146,572 92,584", darker(bark), 52, 32, 20, 12)
    yield "".join(
        limb(root, darker(bark), 11, 6, 1)
        for root in ("100,584 82,600 84,628", "104,584 100,604 112,622", "100,582 74,582 56,600")
    )
    yield "".join(
        limb(bough, bark, 30, 15, 8, 3)
        for bough in (
            "216,330 190,276 130,262 70,236",
            "220,320 214,240 170,190 150,140",
            "240,320 254,240 240,180 256,120",
            "244,326 286,270 330,220",
        )
    )
    trunk = blob(
        "196,290! 198,340 190,410 200,474 258,530 282,590 288,640 256,668! 300,660 322,672! "
        "328,660 376,656! 322,634 314,570 292,504 258,440 266,350 262,290! 230,280"
    )
    furrows = line(
        "M208 300q6 90 0 150t78 100M226 410q0 50 50 92t28 130M246 420q6 30 26 56M212 420q0 50"
        " 40 86",
        "#3a2018",
        1.6,
        0.6,
    )
    yield solid(trunk, bark, furrows, (9, 0), "#ffd890") + limb(
        "232,310 230,260 214,236", bark, 56, 26, 6
    )
    yield (
        place(shut_eye("#24120e"), [(224, 346, 0.8, -8), (254, 344, 0.6, 8)])
        + limb("240,352 258,366 284,362", "#946040", 12, 9, 3)
        + line("M228 388q10-6 20 0", "#24120e", 2)
        + at(276, 364, leaf("#8fc058"), 0.4, 20)
    )
    yield limb("250,404 296,430 342,420", bark, 20, 13, 9)
    case = line("M-14 18V6q14-12 28 0v12", INK, 4) + solid(
        "M-46 16H46V82H-46Z",
        RED,
        line("M-26 16v66M26 16v66", "#6e2420", 6) + at(0, 64, leaf(CREAM), 0.7),
        (4, -4),
    )
    yield at(342, 418, case, 1, -10) + line("M336 418l6 9M343 417l6 8", bark, 5)
    yield line("M126 262Q112 350 76 400M156 268Q140 366 104 416", "#33241e", 1.6) + line(
        "M70 397L110 419", RED, 6
    )
    yield place(
        foliage("#5ca04c"),
        [(70, 196, 0.85, 8), (130, 124, 1.05, 6), (190, 176, 0.75), (336, 196, 0.95, 14)],
    ) + place(foliage("#9cc858"), [(236, 78, 1.15), (310, 130, 1, 14)])
    yield place(
        leaf("#a8d060"),
        [(60, 110, 0.45, -70), (30, 150, 0.4, -110), (130, 50, 0.4, -60), (40, 270, 0.4, -130)],
    ) + dots([(116, 156), (230, 118), (326, 228), (300, 166), (62, 222)], RED, 12)
    yield place(swallow(), [(50, 60, 0.7, 14), (104, 28, 0.45, 20)])
    yield (
        at(54, 704, stump("#54464a"), 1.6)
        + line("M60 648L22 600", "#b08858", 5)
        + path("M48 642L64 630 82 656 58 662Z", "#dfe2e6")
    )
    yield (
        mist(182, 676, 46, 12, "#8fc058", 1)
        + mist(130, 636, 30, 8, "#8fc058", 1)
        + place(
            flower(),
            [(166, 668, 0.7), (184, 660, 0.9), (200, 671, 0.6), (124, 631, 0.5), (138, 629, 0.55)],
        )
    )


@card
def night_bringer() -> Layers:
    """A towering woman with long silver hair walks over golden evening fields, holding a crescent
    moon on a staff. Her vast cloak is the night itself, full of stars, and the village under its
    hem has already lit its windows. Swallows flee ahead of her towards the last sunlight. Stately
    and quiet.
    """
    yield backdrop("#e58a6c", "#ffc878", (0.72, "#fff0b8")) + at(388, 520, sun("#fff0b0"), 0.7)
    yield place(wisp(), [(330, 300, 1), (120, 60, 1.2), (380, 400, 0.7)])
    yield hill("-10,520 200,540 430,530", "#d8a058") + hill(
        "-10,600 220,570 430,590", "#e8b040", "#9a5a28"
    )
    yield line(
        "".join(f"M{300 + i * 16} 580Q{310 + i * 34} 640 {250 + i * 60} 720" for i in range(-3, 7)),
        "#8a4a20",
        2,
        0.35,
    )
    yield line("M344 150L330 640", "#4a2838", 4) + at(350, 108, crescent("#fffdf0"), 0.9, -20)
    yield path(blob("282,620! 290,646 326,652! 306,634 304,610!"), "#4a2838")
    cloak = blob(
        "262,196! 292,240 298,340 306,480 314,620! 240,650 150,690 -20,720! -20,250! 60,280 "
        "150,266 220,220"
    )
    folds = path(
        "M250 220Q190 400-10 470V520Q210 440 250 220ZM270 240Q250 500 90 620Q280 540 270 240Z",
        "#6a70d0",
        0.22,
    )
    village = (
        hill("-10,630 90,600 220,640 330,630", "#141c48")
        + place(house("#39427c", "#1c2050"), [(40, 640, 0.8), (106, 622, 0.7), (166, 650, 0.75)])
        + place(pine("#0c1234"), [(8, 630, 0.7), (212, 644, 0.5)])
    )
    sky = (
        mist(120, 430, 190, 90, "#8a6ad0", 0.4)
        + folds
        + stars(5, (0, 230, 310, 370), 150)
        + line("M60 360l40 22 36-8 30 34-22 30", CREAM, 0.8, 0.6)
        + place(
            star(),
            [(60, 360, 0.5), (100, 382, 0.5), (136, 374, 0.6), (166, 408, 0.5), (144, 438, 0.7)],
        )
    )
    yield solid(cloak, "#1a2060", sky + village + glow(100, 616, 70, GOLD, 0.3), (5, -3), "#ffb878")
    yield solid(
        blob("266,226! 300,262 330,258! 326,320 290,330 262,290"), "#262c78", light=(3, -3)
    ) + ellipse(338, 266, 10, 11, SKINS[2])
    yield path(
        blob(
            "250,150 280,134 298,152 299,166! 307,180! 299,184! 299,194 294,204 280,205! "
            "276,224! 254,214!"
        ),
        linear("#8a5638", "#c08458", to=(1, 0)),
    )
    hair = blob(
        "297,148! 272,122 236,134 200,176 140,186 80,164 20,186! 80,184! 40,220! 110,214! "
        "86,244! 170,240 240,216 264,180 274,156"
    )
    yield solid(
        hair,
        "#e4e4f6",
        line("M270 136Q236 150 212 186T90 190M262 160Q240 206 130 224", "#8a88c0", 1.2),
        (2, -4),
    )
    yield (
        at(287, 166, shut_eye(), 0.5)
        + line("M292 192h6", "#8a2030", 2.4)
        + at(268, 150, star(), 0.7)
    )
    yield place(
        swallow("#5a2c40"), [(378, 370, 0.6, -10), (392, 430, 0.4), (362, 460, 0.35, 10)]
    ) + grass(4, (200, 716, 230, 14), "#6a3820", 22, 34)
