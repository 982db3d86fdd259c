"""Town houses and rooftops."""

from art.kit import GOLD, Dice, at, circle, darker, linear, path, rect

_GABLES = (
    "M-27 1L0-36 27 1Z",
    "M-24 1V-10h7v-10h8v-11H9v11h8v10h7V1Z",
    "M-27 1L-17-24H17L27 1ZM6-24v-10h7v10Z",
    "M-24 1Q-12-4-12-18A12 12 0 0 1 12-18Q12-4 24 1Z",
)


def townhouse(wall: str, roof: str, floors: int = 3, gable: int = 0, window: str = GOLD) -> str:
    """48 wide, with 26 to a floor, standing on the origin."""
    top = -26 * floors - 4
    panes = ["", ""]
    for floor in range(floors):
        for column in range(0 if floor else 1, 3):
            unlit = (floor * 2 + column + gable) % 4 == 0
            panes[unlit] += f"M{column * 13 - 17} {-22 - floor * 26}h8v13h-8Z"
    return (
        rect(-24, top, 48, -top, linear(wall, darker(wall, 0.25), to=(1, 1)))
        + at(0, top, path(_GABLES[gable], roof) + circle(0, -12, 3.5, window))
        + path(panes[0], window)
        + path(panes[1] + "M-19 0v-16a5.5 5.5 0 0 1 11 0V0Z", darker(wall, 0.6))
    )


def skyline(seed: int, y: int, colour: str, window: str | None = None, size: int = 34) -> str:
    """Roofs and spires right across the card, filled to the bottom."""
    roll, x, d, panes = Dice(seed), -10, "M-10 730", ""
    while x < 420:
        half, eaves = round(size * roll(0.35, 0.65)), round(y + size * roll(-0.7, 0.5))
        peak = round(half * (3.2 if roll() < 0.16 else 1.1))
        d += f"V{eaves}h3v{-half}h4v{half - 6}L{x + half} {eaves - peak}L{x + 2 * half} {eaves}"
        for row in range(3):
            for across in (half // 2, half + 2):
                if roll() < 0.4:
                    wide, top = size // 8, eaves + 4 + row * size // 2
                    panes += f"M{x + across} {top}h{wide}v{size // 5}h{-wide}Z"
        x += 2 * half
    return path(d + "V730Z", colour) + (path(panes, window) if window else "")
