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
    circle,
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
    scatter,
    solid,
)
from art.motifs.anatomy import limb, scalloped, shut_eye
from art.motifs.creatures import swallow
from art.motifs.land import flower, grass, hill, house, leaf, pine
from art.motifs.people import SKINS
from art.motifs.sky import crescent, star, stars, sun, wisp
from art.motifs.woodland import stump


@card
def tree_leaving() -> Layers:
    """The last green tree strides away on its roots across a grey plain of stumps, carrying a red
    suitcase. A swing trails from its branches and swallows follow it. Behind, an axe stands in a
    stump and far chimneys smoke; flowers spring up in its footprints. Sad but determined.
    """
    yield backdrop("#77727c", "#c9bdb0", (0.66, "#f6e2bc")) + glow(420, 460, 260, "#fff0b8", 0.9)
    yield path("M0 500V462h14V404h8v58h16V420h8v50l22-12v12l22-12v42Z", "#8a8288")
    yield faint(
        0.4,
        limb("18,404 24,370 6,330 -10,290", "#5c5660", 6, 22, 40)
        + limb("42,420 52,380 36,330 30,270", "#5c5660", 5, 20, 2),
    )
    yield hill("-10,490 200,498 430,478", "#aa9c90", "#4c4248")
    yield place(
        stump("#6c5e5c", "#d8ccb8"),
        [(x, y, (y - 470) / 190) for x, y, _, _ in scatter(4, 26, (0, 500, 420, 110))],
    )
    yield mist(230, 668, 170, 18, INK, 0.5)
    bark = "#6a4230"
    yield limb("212,440 182,530 140,572 92,584", darker(bark), 52, 34, 22, 14)
    yield line("M96 584q-16 8-14 34M96 584q-4 16 8 34M96 582q-22-2-34 14", darker(bark), 6)
    yield limb("200,350 150,380 112,356 96,330", darker(bark), 22, 14, 6)
    trunk = blob(
        "150,240! 190,310 188,400 196,470 258,530 284,590 292,648 276,668! 308,662 366,654! "
        "322,640 314,570 292,504 256,440 262,340 310,240! 236,280!"
    )
    grain = line(
        "M206 300q10 90 4 150t76 100M224 410q0 50 50 92t28 130M244 420q6 30 26 56",
        "#3a2018",
        1.6,
        0.6,
    )
    yield solid(trunk, bark, grain, (9, -3), "#ffd890")
    yield (
        place(shut_eye("#24120e"), [(222, 346, 0.75), (250, 344, 0.6)])
        + limb("238,350 256,364 280,360", "#84563a", 12, 9, 3)
        + line("M226 386q10-6 20 0", "#24120e", 2)
    )
    yield limb("254,396 300,424 340,420", bark, 20, 13, 9)
    case = line("M-14 18V6q14-12 28 0v12", INK, 4) + solid(
        "M-46 16H46V82H-46Z",
        RED,
        line("M-26 16v66M26 16v66", "#6e2420", 6) + circle(0, 52, 10, CREAM),
        (4, -4),
    )
    yield at(342, 418, case, 1, -10) + line("M336 418l6 9M343 417l6 8", bark, 5)
    yield line("M110 270Q92 350 46 400M134 280Q114 366 72 416", "#4a3830", 1.5) + line(
        "M40 397L78 419", RED, 5
    )
    for edge, count, colour in (
        ("70,240 70,140 150,60 270,50 366,130 372,240 290,280 150,286 70,240", 24, "#2a6040"),
        ("110,190 130,100 230,58 330,104 350,196 240,222 110,190", 17, "#4f9048"),
        ("210,130 250,74 320,104 338,160 270,168 210,130", 11, "#8fc058"),
    ):
        yield path(
            scalloped(edge, count), linear(lighter(colour, 0.15), darker(colour, 0.1), to=(-0.5, 1))
        )
    yield place(leaf("#b9d870"), scatter(2, 34, (80, 80, 280, 190), (0.25, 0.42), 70))
    yield dots(scatter(9, 8, (90, 120, 260, 150)), RED, 11)
    yield place(swallow(), [(40, 70, 0.7, 14), (22, 130, 0.45, 5), (96, 28, 0.45, 20)])
    yield (
        at(54, 700, stump("#54464a"), 1.6)
        + line("M60 644L22 596", "#b08858", 5)
        + path("M48 638L64 626 82 652 58 658Z", "#dfe2e6")
    )
    yield (
        ellipse(172, 676, 34, 8, "#6a9a4c")
        + ellipse(110, 634, 22, 5, "#6a9a4c")
        + place(
            flower(),
            [(156, 668, 0.7), (174, 660, 0.9), (190, 671, 0.6), (104, 629, 0.5), (118, 627, 0.55)],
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
