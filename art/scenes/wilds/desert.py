"""Sand and heat."""

from art.kit import (
    CREAM,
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
    clip,
    curve,
    dots,
    ellipse,
    fading,
    glow,
    line,
    linear,
    mist,
    path,
    place,
    points,
    polar,
    radial,
    rect,
    scatter,
    solid,
)
from art.motifs.anatomy import limb
from art.motifs.land import flower, hill, pine
from art.motifs.people import SKINS, person
from art.motifs.sky import crescent, snow, stars, sun, wisp
from art.motifs.things import key, umbrella
from art.motifs.woodland import mouse, peak


@card
def winter_door() -> Layers:
    """A tall turquoise door stands open, all alone among hot orange dunes. Inside it is a winter
    night with pines and a crescent moon, and a drift of snow blows out over the sand. A penguin in
    a red scarf has stepped through and meets a traveller in a sun hat. A key lies in the sand and
    far camels pass. Astonished.
    """
    yield backdrop("#e8884c", (0.3, "#fbd090"), (0.5, "#fff4d0")) + at(64, 96, sun("#fffbea"), 0.75)
    for crest, shadow, sand in (
        (
            "M-10 370Q50 350 96 300Q200 380 430 320",
            "M96 300C130 350 60 380 110 440H430V320Q200 380 96 300Z",
            "#f6c080",
        ),
        (
            "M-10 420Q60 440 200 430T392 380Q410 396 430 400",
            "M392 380C360 430 420 450 370 520H430V400Q410 396 392 380Z",
            "#ec9c50",
        ),
        (
            "M-10 500Q20 490 50 466Q200 540 430 500",
            "M50 466C70 500 10 520 60 550L220 512Q130 504 50 466Z",
            "#f0a858",
        ),
    ):
        yield path(crest + "V730H-10Z", linear(sand, "#a8482c")) + path(
            shadow, fading("#8a3848", 0.6)
        )
    camel = path(
        "M-14 0L-12-14Q-10-30 0-24Q6-16 12-20L14-30 23-28 18-25Q18-12 8-12L9 0H7L4-12H-8L-12 0Z",
        "#8a4438",
    )
    yield place(camel, [(20, 426, 0.8), (54, 430, 0.8), (90, 433, 0.8)])
    yield line(
        "".join(
            curve(f"-10,{y} 120,{y + 18} 260,{y - 2} 430,{y + 22}") for y in range(560, 720, 20)
        ),
        "#ffd090",
        1.6,
        0.3,
    ) + path("M130 548H300L430 620V690Z", "#5a2040", 0.35)
    stone = line(
        "M118 300h190M118 380h190M118 460h190M118 230h190M212 120v40M140 158l20 20M284 158l-20 20",
        "#8a5848",
    )
    yield solid(
        "M110 552V230a102 102 0 0 1 204 0V552Z",
        "#e8c8a0",
        stone + line("M123 550V230a89 89 0 0 1 178 0", "#1c8890", 7, 1, "0 16"),
        (-4, -3),
    )
    night = (
        rect(130, 150, 160, 400, linear("#0c1240", "#3a5aa8"))
        + at(236, 230, crescent(), 0.5)
        + at(200, 470, peak("#5a78b8"), 1)
        + hill("120,470 200,460 300,480", "#c8dcf8", "#ffffff")
        + place(pine("#12304c"), [(156, 490, 1.5), (270, 496, 1.1)])
        + snow(2, (136, 160, 150, 340), 50)
    )
    yield clip("M136 548V230a76 76 0 0 1 152 0V548Z", night) + mist(
        190, 610, 220, 110, "#d8e8ff", 0.7
    )
    for drift in (
        "136,520! 210,526 288,520! 300,570 350,612! 240,610 120,600 40,592! 104,560",
        "90,600! 180,570 280,594 330,650! 250,650 170,676 60,668! 116,636",
    ):
        yield path(blob(drift), linear("#ffffff", (0.5, "#eef4ff"), "#b0c4ec"))
    yield dots(scatter(3, 150, (40, 560, 320, 140)), "#ffffff", 2.6, 0.8)
    panels = line(
        "M306 250L358 240V380L306 376ZM306 410L358 418V560L306 534Z", "#0f5a68", 2.4
    ) + path("M288 400L380 410V600L288 550Z", fading("#ffffff", 0.6, (0, -1)))
    yield (
        solid("M288 548V220Q310 150 376 160V596Z", "#22a0a8", panels, (-4, -2))
        + circle(364, 400, 6, GOLD)
        + path(
            "M170 166l6 34 6-40 8 22 5-26 11 44 6-46 12 26 4-24 14 30 4-24Q210 142 170 166Z",
            "#d8ecff",
        )
    )
    yield snow(7, (10, 240, 150, 300), 44) + dots(
        [(222, 540), (212, 550), (224, 562), (212, 574)], "#9ab0d8", 5
    )
    penguin = (
        path("M-16 0l6-7h22l8 7Z", "#f08a28")
        + solid(
            blob("-20,-8 -24,-44 -14,-78 2,-90 17,-76 22,-40 16,-8 0,-4"),
            "#22243c",
            path(blob("0,-6 -4,-40 4,-66 22,-60 24,-8"), "#ffffff"),
            (3, -3),
        )
        + path("M15-80l15 4-14 4Z", "#f08a28")
        + circle(8, -79, 2, CREAM)
        + limb("-10,-58 -24,-42 -36,-34", INK, 10, 10, 1)
        + line("M-15-66Q2-60 17-66M-14-66q-12-2-24 8", RED, 6)
    )
    yield mist(216, 640, 44, 8, "#5468a8") + at(206, 638, penguin, 1.4, flip=True)
    yield (
        mist(76, 696, 56, 8, "#5a2030")
        + at(54, 696, person("point", "#8a2848", SKINS[2], hat="brim", trim=CREAM, dress=True), 1.3)
        + at(340, 690, key("#ffe27a"), 1, -100)
    )


@card
def cactus_balloon() -> Layers:
    """In a turquoise and violet desert dusk, a tall flowering cactus stretches out one arm, very
    carefully, towards a big red balloon that hovers a hair from its spines. Rags of burst balloons
    hang on its other arm and litter the sand. A mouse shelters under a small umbrella. Longing,
    and about to go wrong.
    """
    yield backdrop("#2c3c78", "#3f9ca8", (0.62, "#c8e8c0"), (0.8, "#ffd8a0")) + stars(
        8, (0, 0, 420, 200), 40
    )
    yield place(wisp("#ffe8c8"), [(340, 420, 1.2), (40, 460, 1)])
    yield path(
        "M250 590L282 540 288 470H326L330 500H340L342 462H352L358 540 430 580V600H-10V540L10 "
        "490H48L56 546 110 590Z",
        linear("#a86890", "#e0a090"),
    )
    yield hill("-10,590 200,580 430,592", "#b87890", "#4a2458") + path(
        "M120 660L-10 720H110L200 664Z", "#2c1440", 0.4
    )
    green = "#2f8468"
    for spine, width in (
        ("150,480 70,470 50,410 52,330", 50),
        ("170,410 260,404 292,360 300,270", 52),
        ("158,650 150,480 160,320 186,200", 92),
    ):
        x, y = points(spine)[-1]
        ribs = "".join(
            curve([polar(px, py, k * width, a + 90) for px, py, a in along(spine, 7)])
            for k in (-0.28, 0.02, 0.3)
        )
        edge = along(spine, 15)
        tufts = [
            (*polar(px, py, width / 2 - 1, a + side), 1, a + side)
            for px, py, a in edge[2:]
            for side in (-90, 90)
        ]
        tufts += [(*polar(x, y, width / 2, a), 1, a) for a in (-140, -100, -60)]
        yield place(line("M0 0h12M0 0l9-6M0 0l9 6", CREAM, 1.1), tufts)
        flanks = (
            [polar(px, py, width / 2, a - 90) for px, py, a in edge[::2]]
            + [polar(x, y, width / 2, edge[-1][2] + a) for a in (-45, 0, 45)]
            + [polar(px, py, width / 2, a + 90) for px, py, a in edge[::-2]]
        )
        yield solid(
            blob(flanks),
            green,
            line(ribs, "#17504c", 2.4, 0.6) + line(ribs, CREAM, 2.6, 0.8, "0 21"),
            (width / 9, -2),
            "#d8f0a0",
        )
    yield ellipse(192, 240, 40, 32, radial(green, (0.7, green), (1, green, 0)))
    for x, y in ((182, 226), (213, 226)):
        yield (
            ellipse(x, y, 9, 12, CREAM)
            + circle(x + 3, y - 4, 5.5, INK)
            + circle(x + 5, y - 6, 1.6, CREAM)
        )
    yield line("M168 212q10-2 16-9M210 203q5 7 14 9M188 258q9 6 17-1", "#123838", 2.6) + glow(
        168, 250, 18, "#ff7a90", 0.9
    )
    yield place(flower("#ff8ab0"), [(168, 160, 2.2), (146, 186, 1.4, 30), (50, 304, 1.3)])
    skin = radial("#ffb098", (0.35, "#ee4038"), "#8a1838", centre=(0.35, 0.28), r=0.8)
    yield line("M324 234C390 300 330 340 366 400S380 470 396 500", CREAM, 1.3)
    yield at(
        322,
        226,
        path("M0 0C-100-40-76-168 0-168S100-40 0 0l8 12h-16Z", skin)
        + line("M-44-110Q-38-140-12-148", CREAM, 6, 0.7),
        1,
        -4,
    )
    for colour, spots in (
        (GOLD, [(26, 370, 1.3, 10), (250, 676, 1.2, 80)]),
        ("#ff8ab0", [(78, 400, 1.2, -20), (70, 680, 1.3, -90)]),
        ("#7cd0f0", [(60, 476, 1.3), (206, 700, 1.1, 100)]),
    ):
        yield place(
            path("M-2 0h5L10 14 4 12 5 24-2 17-9 23-7 10Z", colour)
            + line("M0 18q6 12-2 26", CREAM, 0.7),
            spots,
        )
    yield path(blob("90,676! 110,648 150,658 196,648 224,674!"), "#6a386c")
    yield at(350, 684, mouse(), 1.3, flip=True) + at(336, 668, umbrella(GOLD), 0.9, 6)
