"""Pictures as pixels: PNG copies and contact sheets."""

import hashlib
import io
import math
from pathlib import Path

import resvg_py
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from art.kit import HEIGHT, WIDTH

MAX_PNG_BYTES = 70_000
SOURCE_KEY = "svg-sha256"


def render(svg: str, width: int = WIDTH) -> Image.Image:
    data = resvg_py.svg_to_bytes(svg_string=svg, width=width, skip_system_fonts=True)
    return Image.open(io.BytesIO(data)).convert("RGB")


def fingerprint(svg: str) -> str:
    return hashlib.sha256(svg.encode()).hexdigest()


def png(svg: str) -> bytes:
    """The picture in as many colours as fit the size limit, marked with the SVG it came from."""
    picture, source = render(svg), PngInfo()
    source.add_text(SOURCE_KEY, fingerprint(svg))
    for colours in (256, 192, 144, 108, 80, 60, 44):
        buffer = io.BytesIO()
        # `kmeans` refines the palette until fewer than that many pixels change colour.
        reduced = picture.quantize(colours, Image.Quantize.MAXCOVERAGE, kmeans=2000)
        reduced.save(buffer, "PNG", optimize=True, pnginfo=source)
        if buffer.tell() < MAX_PNG_BYTES:
            return buffer.getvalue()
    raise ValueError(f"the picture is too detailed for a PNG under {MAX_PNG_BYTES} bytes")


def is_copy_of(svg: str, file: Path) -> bool:
    """Whether `png` made this file from this very SVG."""
    if not file.exists():
        return False
    with Image.open(file) as picture:
        return picture.info.get(SOURCE_KEY) == fingerprint(svg)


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
