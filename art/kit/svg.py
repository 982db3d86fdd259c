"""SVG as plain strings: every function returns markup, and `+` stacks it back to front."""

import hashlib
import re
from collections.abc import Iterable

WIDTH, HEIGHT = 420, 720
FULL = "M0 0H420V720H0Z"
Stop = str | tuple[float, str] | tuple[float, str, float]

# Definitions are keyed by their content, so drawing order cannot change a picture.
_definitions: dict[str, str] = {}
_REFERENCE = re.compile(r"#(_[0-9a-f]{12})")


def num(value: float, places: int = 1) -> str:
    """The shortest spelling of a rounded number."""
    # The tiny offset makes a tie round the same way where `sin` differs in its last digit.
    text = f"{value + 1e-7:.{places}f}"
    if "." in text:
        text = text.rstrip("0").rstrip(".")
    return "0" if text == "-0" else re.sub(r"^(-?)0\.", r"\1.", text)


def tag(name: str, inner: str = "", **attributes: str | float | None) -> str:
    """Any element. Underscores in attribute names become hyphens, and None is left out."""
    text = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else num(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{text}>{inner}</{name}>" if inner else f"<{name}{text}/>"


def define(markup: str) -> str:
    """Keep one element for <defs> and return its `#id`."""
    key = "_" + hashlib.sha256(markup.encode()).hexdigest()[:12]
    _definitions[key] = markup
    return "#" + key


def _alpha(opacity: float) -> str | None:
    return None if opacity >= 1 else num(opacity, 2)


def path(d: str, fill: str, opacity: float = 1) -> str:
    return tag("path", d=d, fill=fill, fill_opacity=_alpha(opacity))


def line(
    d: str, colour: str, width: float = 1.5, opacity: float = 1, dash: str | None = None
) -> str:
    """A stroked path with round ends."""
    return tag(
        "path",
        d=d,
        stroke=colour,
        stroke_width=width,
        stroke_opacity=_alpha(opacity),
        stroke_dasharray=dash,
    )


def circle(x: float, y: float, r: float, fill: str, opacity: float = 1) -> str:
    return tag("circle", cx=x or None, cy=y or None, r=r, fill=fill, fill_opacity=_alpha(opacity))


def ellipse(x: float, y: float, rx: float, ry: float, fill: str, opacity: float = 1) -> str:
    return tag(
        "ellipse", cx=x or None, cy=y or None, rx=rx, ry=ry, fill=fill, fill_opacity=_alpha(opacity)
    )


def rect(
    x: float, y: float, w: float, h: float, fill: str, opacity: float = 1, r: float = 0
) -> str:
    return tag(
        "rect",
        x=x or None,
        y=y or None,
        width=w,
        height=h,
        rx=r or None,
        fill=fill,
        fill_opacity=_alpha(opacity),
    )


def at(
    x: float,
    y: float,
    art: str,
    scale: float = 1,
    turn: float = 0,
    flip: bool = False,
    squash: float = 1,
) -> str:
    """Put art's origin at (x, y). `turn` is clockwise degrees; `squash` scales the height."""
    # Float noise around zero must not decide whether a step is written.
    x, y, turn = round(x, 6), round(y, 6), round(turn, 6)
    steps = f"translate({num(x)} {num(y)})" if x or y else ""
    if turn:
        steps += f"rotate({num(turn)})"
    if flip or squash != 1:
        steps += f"scale({num(-scale if flip else scale, 3)} {num(scale * squash, 3)})"
    elif scale != 1:
        steps += f"scale({num(scale, 3)})"
    if not steps:
        return art
    if re.fullmatch(r'<use href="[^"]+"/>', art):
        return f'{art[:-2]} transform="{steps}"/>'
    return tag("g", art, transform=steps)


def faint(opacity: float, art: str) -> str:
    return tag("g", art, opacity=_alpha(opacity))


def stamp(art: str) -> str:
    """The same art, stored once however often it is placed."""
    return tag("use", href=define(tag("g", art)))


def place(art: str, spots: Iterable[tuple[float, ...]]) -> str:
    """Stamp art at each (x, y[, scale[, turn]]). A negative scale mirrors it."""
    copy, placed = stamp(art), []
    for x, y, *rest in spots:
        scale = rest[0] if rest else 1
        placed.append(at(x, y, copy, abs(scale), rest[1] if rest[1:] else 0, scale < 0))
    return "".join(placed)


def mirror(art: str, x: float = 0) -> str:
    """Art and its twin across the vertical line at x."""
    return stamp(art) + at(2 * x, 0, stamp(art), flip=True)


def _stops(stops: tuple[Stop, ...]) -> str:
    marks = []
    for index, stop in enumerate(stops):
        full = (index / (len(stops) - 1), stop) if isinstance(stop, str) else stop
        opacity = _alpha(full[2]) if len(full) == 3 else None
        marks.append(tag("stop", offset=num(full[0], 2), stop_color=full[1], stop_opacity=opacity))
    return "".join(marks)


def linear(*stops: Stop, to: tuple[float, float] = (0, 1)) -> str:
    """A fill that runs down the shape, or along `to`: (1, 0) is left to right.

    A stop is a colour, (offset, colour) or (offset, colour, opacity).
    """
    dx, dy = to
    markup = tag(
        "linearGradient",
        _stops(stops),
        x1=-dx if dx < 0 else None,
        y1=-dy if dy < 0 else None,
        x2=max(dx, 0),
        y2=dy if dy > 0 else None,
    )
    return f"url({define(markup)})"


def radial(*stops: Stop, centre: tuple[float, float] = (0.5, 0.5), r: float = 0.5) -> str:
    """A fill that spreads from `centre`, given in fractions of the shape's box."""
    cx, cy, reach = (None if value == 0.5 else num(value, 2) for value in (*centre, r))
    return f"url({define(tag('radialGradient', _stops(stops), cx=cx, cy=cy, r=reach))})"


def pattern(w: float, h: float, art: str, turn: float = 0) -> str:
    """A fill that repeats a w by h tile."""
    markup = tag(
        "pattern",
        art,
        width=w,
        height=h,
        patternUnits="userSpaceOnUse",
        patternTransform=f"rotate({num(turn)})" if turn else None,
    )
    return f"url({define(markup)})"


def clip(d: str, art: str) -> str:
    """Only the part of art inside the outline d."""
    return tag("g", art, clip_path=f"url({define(tag('clipPath', tag('path', d=d)))})")


def mask(shown: str, art: str) -> str:
    """Art shows where `shown` is white. Slower to draw than `clip`."""
    return tag("g", art, mask=f"url({define(tag('mask', shown))})")


def document(art: str) -> str:
    """A whole picture, with just the definitions that it uses."""
    names: dict[str, str] = {}
    used: list[str] = []

    def rename(match: re.Match[str]) -> str:
        key = match[1]
        if key not in names:
            names[key] = f"d{len(names)}"
            markup = _REFERENCE.sub(rename, _definitions[key])
            used.append(re.sub(r"^<\w+", rf'\g<0> id="{names[key]}"', markup))
        return "#" + names[key]

    body = _REFERENCE.sub(rename, art)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" '
        f'width="{WIDTH}" height="{HEIGHT}" fill="none" stroke-linecap="round" '
        f'stroke-linejoin="round"><defs>{"".join(used)}</defs>{body}</svg>\n'
    )
