"""Light, shade and surface. None of it uses filters, which are slow and differ by renderer."""

from collections.abc import Iterable

from art.kit.bounds import bounds
from art.kit.colour import CREAM, INK, darker, lighter
from art.kit.geometry import Dice, Point, polar, poly, scatter
from art.kit.svg import (
    FULL,
    Stop,
    at,
    define,
    ellipse,
    line,
    linear,
    num,
    path,
    pattern,
    radial,
    tag,
)


def backdrop(*stops: Stop) -> str:
    """The whole card, in a gradient from top to bottom."""
    return path(FULL, linear(*stops))


def dots(
    spots: Iterable[tuple[float, ...]], colour: str, size: float = 2, opacity: float = 1
) -> str:
    """Many round dots as one path, which keeps the file small."""
    return line("".join(f"M{num(s[0])} {num(s[1])}h.1" for s in spots), colour, size, opacity)


def stipple(colour: str, opacity: float = 0.4, size: float = 1.4, tile: int = 36) -> str:
    """A fill of specks; a larger tile spreads them thinner."""
    return pattern(
        tile, tile, dots(scatter(5, 30, (1, 1, tile - 2, tile - 2)), colour, size, opacity), 23
    )


def hatch(
    colour: str, opacity: float = 0.3, gap: float = 5, turn: float = 40, width: float = 1
) -> str:
    """A fill of parallel lines; wide ones make stripes."""
    return pattern(gap, 40, line(f"M{num(gap / 2)} 0v40", colour, width, opacity), turn)


def grain() -> str:
    """A paper texture, which is drawn over every card."""
    pale = dots(scatter(1, 55, (1, 1, 59, 59)), CREAM, 1.2, 0.1)
    dark = dots(scatter(2, 55, (1, 1, 59, 59)), INK, 1.2, 0.07)
    return path(FULL, pattern(61, 61, pale + dark, 31))


def glow(x: float, y: float, r: float, colour: str, opacity: float = 0.7) -> str:
    return ellipse(
        x,
        y,
        r,
        r,
        radial((0, colour), (0.4, colour, 0.38), (0.7, colour, 0.1), (1, colour, 0)),
        opacity,
    )


def mist(x: float, y: float, rx: float, ry: float, colour: str, opacity: float = 0.6) -> str:
    """A soft oval: fog when pale, a cast shadow when dark."""
    return ellipse(x, y, rx, ry, radial((0, colour), (0.5, colour, 0.6), (1, colour, 0)), opacity)


def fading(colour: str, opacity: float = 1, to: Point = (0, 1)) -> str:
    """A fill that fades to nothing along `to`, for beams and haze."""
    return linear((0, colour, opacity), (1, colour, 0), to=to)


def vignette(colour: str = INK, opacity: float = 0.45) -> str:
    return path(FULL, radial((0.55, colour, 0), (1, colour, opacity), r=0.75))


def rays(
    x: float,
    y: float,
    length: float,
    colour: str,
    opacity: float = 0.25,
    count: int = 12,
    fan: Point = (0, 360),
) -> str:
    """Uneven shafts of light between two headings, fading with distance."""
    roll, step = Dice(count), (fan[1] - fan[0]) / count
    starts = (fan[0] + step * (i + roll(0, 0.3)) for i in range(count))
    shafts = "".join(
        poly([(x, y), polar(x, y, length, a), polar(x, y, length, a + step * roll(0.3, 0.6))])
        for a in starts
    )
    stops = tag("stop", stop_color=colour) + tag(
        "stop", offset=1, stop_color=colour, stop_opacity=0
    )
    fade = define(
        tag("radialGradient", stops, gradientUnits="userSpaceOnUse", cx=x, cy=y, r=length)
    )
    return path(shafts, f"url({fade})", opacity)


def solid(
    d: str,
    colour: str,
    inside: str = "",
    light: Point = (-6, -8),
    rim: str | None = None,
    shade: float = 0.28,
) -> str:
    """A shape with volume: graded colour, a lit edge towards `light` and a shadow opposite.

    `inside` is clipped to the shape and shaded with it. The size of `light` is the shadow's depth.
    """
    shape = tag("use", href=define(tag("path", d=d)))
    dx, dy = light
    reach = max(abs(dx), abs(dy)) or 1
    fill = linear(
        lighter(colour, 0.14), colour, darker(colour, 0.18), to=(-dx / reach, -dy / reach)
    )

    # Renderers size a clipped layer by what is in it, so the frame is kept tight.
    margin = 2 * reach + 2
    left, top, right, bottom = (
        num(side + margin * sign, 0) for side, sign in zip(bounds(d), (-1, -1, 1, 1), strict=True)
    )
    frame = f"M{left} {top}H{right}V{bottom}H{left}Z"
    outside = define(tag("path", d=d + frame, fill_rule="evenodd"))

    def crescent(x: float, y: float, paint: str, opacity: float) -> str:
        return at(x, y, tag("use", href=outside, fill=paint, fill_opacity=num(opacity, 2)))

    shadow = darker(colour, 0.8)
    layers = (
        inside
        + crescent(dx, dy, shadow, shade * 0.7)
        + crescent(dx * 2, dy * 2, shadow, shade * 0.4)
    )
    layers += crescent(-dx * 0.3, -dy * 0.3, rim or lighter(colour, 0.55), 0.75)
    edge = define(tag("clipPath", shape))
    return tag("g", shape, fill=fill) + tag("g", layers, clip_path=f"url({edge})")
