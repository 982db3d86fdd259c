"""Sand and heat."""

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
    clip,
    curve,
    dots,
    line,
    linear,
    mist,
    path,
    place,
    rect,
    solid,
)
from art.motifs.anatomy import limb
from art.motifs.land import hill, pine
from art.motifs.people import SKINS, person
from art.motifs.sky import crescent, snow, sun
from art.motifs.things import key
from art.motifs.woodland import peak


@card
def winter_door() -> Layers:
    """A tall turquoise door stands open, all alone among hot orange dunes. Inside it is a winter
    night with pines and a crescent moon, and snow spills out over the sand. A penguin in a red
    scarf has stepped through and meets a robed traveller. A key lies half buried. Astonished.
    """
    yield backdrop("#f6b868", "#fdeec4", "#fdeec4") + at(70, 84, sun("#fffbea"), 0.6)
    yield hill("-10,380 90,330! 250,390 430,340", "#f0b070") + path(
        "M90 330Q120 380 40 430L300 420 250 390Z", "#c87850", 0.5
    )
    yield hill("-10,450 160,440 360,392! 430,420", "#e48c48") + path(
        "M360 392Q330 450 430 500V420Z", "#a04c3c", 0.55
    )
    yield hill("-10,490 200,520 430,500", "#eea458", "#b4532f")
    yield line(
        "".join(
            curve(f"-10,{y} 120,{y + 18} 260,{y - 2} 430,{y + 22}") for y in range(540, 720, 24)
        ),
        "#9a4430",
        1.4,
        0.3,
    )
    yield path("M130 548H300L430 620V680Z", "#7a3040", 0.3)
    opening = "M136 548V230a76 76 0 0 1 152 0V548Z"
    yield solid(
        "M118 552V230a94 94 0 0 1 188 0V552Z",
        "#fff0d0",
        line(
            "M118 300h190M118 380h190M118 460h190M118 230h190M212 130v30M146 164l14 14M278 "
            "164l-14 14",
            "#b08868",
        ),
        (-4, -3),
    )
    night = (
        rect(130, 150, 160, 400, linear("#0c1240", "#3a5aa8"))
        + at(236, 230, crescent(), 0.5)
        + at(200, 470, peak("#5a78b8"), 1)
        + hill("120,470 200,460 300,480", "#dce8f8")
        + place(pine("#12304c"), [(156, 490, 1.5), (270, 496, 1.1)])
        + snow(2, (136, 160, 150, 340), 50)
    )
    yield clip(opening, night)
    yield solid(
        blob(
            "136,530! 210,516 288,530! 296,566 330,596 280,622 250,664 150,674 70,650 96,610 "
            "80,584 126,562"
        ),
        "#f4f8ff",
        light=(-3, -7),
        shade=0.2,
    )
    panels = line("M306 250L358 240V380L306 376ZM306 410L358 418V560L306 534Z", "#0f5a68", 2.4)
    yield solid("M288 548V220Q310 150 376 160V596Z", "#22a0a8", panels, (-4, -2)) + circle(
        364, 400, 6, GOLD
    )
    yield snow(7, (60, 400, 230, 230), 26) + dots(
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
    yield mist(206, 640, 44, 8, "#5468a8") + at(196, 638, penguin, 1.25, flip=True)
    yield mist(76, 690, 56, 8, "#5a2030") + at(
        54, 690, person("point", "#8a2848", SKINS[2], hat="brim", trim=CREAM, dress=True), 1.3
    )
    yield at(344, 660, key("#ffe27a"), 1, 24) + path("M296 704Q330 684 366 704Z", "#bc5e34")
