"""Colour mixing, and palettes of five steps from dark to light with two accents."""

from typing import NamedTuple

INK, CREAM, GOLD, RED = "#1d1a33", "#fff4d9", "#ffcb5c", "#dd4a3c"


def mix(first: str, second: str, share: float = 0.5) -> str:
    """`first` moved towards `second`. Both are #rrggbb."""
    pairs = ((int(first[i : i + 2], 16), int(second[i : i + 2], 16)) for i in (1, 3, 5))
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def darker(colour: str, share: float = 0.3) -> str:
    """Shadows lean to violet, never to black."""
    return mix(colour, "#1c1240", share)


def lighter(colour: str, share: float = 0.3) -> str:
    """Lights lean to cream, never to white."""
    return mix(colour, "#fff8e4", share)


class Palette(NamedTuple):
    ink: str
    dark: str
    mid: str
    soft: str
    light: str
    accent: str
    spark: str


PALETTES = {
    name: Palette(*("#" + code for code in codes.split()))
    for name, codes in {
        "midnight": "0b1233 1b2a63 35549b 86a6d6 e8f0f7 e4573f ffd36b",
        "dusk": "231640 55306e a8527f f0907a ffdcae 2f8f9d ffe27a",
        "dawn": "40355f 8a6b9c e19aa6 fbc9ab fff1d6 3f7f93 ffc94d",
        "lagoon": "06303f 0d5c6b 1f9a98 8bd8c2 f1fae0 ff7558 ffd670",
        "abyss": "040a1c 09203f 114a66 3f9ba6 c9f7ea ff6f91 fff09e",
        "storm": "171f2b 33434f 5e7478 a4b5a9 ecebd3 e2492f f7c846",
        "ember": "260f1c 661c2b bd3f2e f18a3f ffdf9e 1f6f78 fff2c2",
        "honey": "3d2314 7d4a1f cf8c2e f3c55e fff1c4 2b6777 d1452f",
        "moss": "10231c 24492f 54803f a9c063 f1f0bd d9503a ffd15e",
        "pine": "081c22 123c40 2b6a60 7fb09a e4efd7 e88240 ffe08a",
        "frost": "232f57 4c6896 8db0d1 cfe3ee fdfcf6 d63c45 ffcf70",
        "dune": "48203a 99483f dc8850 f4c083 fdf0d0 23808c 273469",
        "blossom": "4a2244 9c4470 e5809c f9c1c4 fff2e6 4f9479 ffd66e",
        "plum": "190d2b 3c1a54 743a8a bd86c4 f5e0ee 43c1ac ffcd6b",
        "sepia": "2b1d18 5d4330 9c7a52 d6ba8a f8edd2 bb3528 3b6f82",
        "noon": "173a5e 2673ab 55b0dc b0e2ee fffbea ee5a3c ffcf40",
        "mint": "1c3c42 3a7771 7dbba0 c5e6c6 fbfae6 ec7a86 f6c253",
        "ash": "15151c 383844 737380 b9b8bb f4f1ea d8322e f2bf4b",
    }.items()
}
