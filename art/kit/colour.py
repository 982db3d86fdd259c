"""Colour mixing, and the colours that all cards share."""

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
