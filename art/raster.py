"""Pictures as pixels: PNG copies and contact sheets."""

import io
import math

import resvg_py
from PIL import Image

from art.kit import HEIGHT, WIDTH


def render(svg: str, width: int = WIDTH) -> Image.Image:
    data = resvg_py.svg_to_bytes(svg_string=svg, width=width, skip_system_fonts=True)
    return Image.open(io.BytesIO(data)).convert("RGB")


def png(svg: str) -> bytes:
    buffer = io.BytesIO()
    render(svg).quantize(255, dither=Image.Dither.NONE).save(buffer, "PNG", optimize=True)
    return buffer.getvalue()


def contact_sheet(svgs: list[str], width: int, columns: int) -> Image.Image:
    columns = min(columns, len(svgs))
    gap = max(4, width // 30)
    across, down = width + gap, math.ceil(width * HEIGHT / WIDTH) + gap
    size = (columns * across + gap, math.ceil(len(svgs) / columns) * down + gap)
    sheet = Image.new("RGB", size, "#17141f")
    for index, svg in enumerate(svgs):
        row, column = divmod(index, columns)
        sheet.paste(render(svg, width), (gap + column * across, gap + row * down))
    return sheet
