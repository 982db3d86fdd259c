"""A picture, drawn again from its pixels alone, so that nothing else in its file survives."""

import io
from contextlib import suppress

from PIL import AvifImagePlugin, ExifTags, Image, ImageCms, ImageOps, ImageStat

from parlour_server.decks.errors import DeckTooLarge
from parlour_server.decks.limits import MAX_PHOTO_PIXELS, MAX_WEBP_AND_AVIF_PIXELS, PHOTO_SIDE

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF")
# Every thread reserves memory, and the reading process has little.
AvifImagePlugin.DEFAULT_MAX_THREADS = 1


def check_pixels(content: bytes, name: str) -> None:
    """Only the header is read."""
    is_costly = content.startswith(b"RIFF") or content.startswith(b"ftyp", 4)
    most = MAX_WEBP_AND_AVIF_PIXELS if is_costly else MAX_PHOTO_PIXELS
    # Pillow refuses twice this many pixels, and does so before it sets memory aside for them.
    Image.MAX_IMAGE_PIXELS, usual = most // 2, Image.MAX_IMAGE_PIXELS
    try:
        Image.open(io.BytesIO(content), formats=_FORMATS)
    except Image.DecompressionBombError:
        detail = "{name} has more than {most} pixels. Scale it down."
        raise DeckTooLarge(detail, name=name, most=most) from None
    finally:
        Image.MAX_IMAGE_PIXELS = usual


def redrawn(content: bytes) -> Image.Image:
    """The first frame: scaled down, upright, opaque and in sRGB."""
    image: Image.Image = Image.open(io.BytesIO(content), formats=_FORMATS)
    image.draft(None, _fitted(image, PHOTO_SIDE))  # A JPEG decodes much faster at a smaller size.
    image.load()
    orientation, profile = 1, image.info.get("icc_profile")
    with suppress(SyntaxError, ValueError):
        orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    # A rough first step, because each of the next ones makes a copy.
    if max(image.size) > 4 * PHOTO_SIDE:
        image = image.resize(_fitted(image, 4 * PHOTO_SIDE), Image.Resampling.NEAREST)
    if image.mode.startswith("I"):  # Converting 16-bit grey would clip it to white.
        image = image.point(lambda value: value / 257).convert("L")
    if image.has_transparency_data or image.mode in ("1", "P"):
        image = image.convert("RGBA")
    image = image.resize(_fitted(image, PHOTO_SIDE), Image.Resampling.BICUBIC, reducing_gap=2)
    if image.mode == "RGBA":
        image = _on_background(image)
    if profile:
        with suppress(ImageCms.PyCMSError):  # As a browser ignores a profile that does not fit.
            own, srgb = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, own, srgb, outputMode="RGB") or image
    # A new image has none of the file's metadata, which may be too damaged for Pillow to rewrite.
    image = Image.frombytes("RGB", image.size, image.convert("RGB").tobytes())
    image.getexif()[ExifTags.Base.Orientation] = orientation
    return ImageOps.exif_transpose(image)


def as_webp(image: Image.Image) -> bytes:
    image.save(file := io.BytesIO(), "WEBP", quality=80, method=2)
    return file.getvalue()


def _fitted(image: Image.Image, side: int) -> tuple[int, int]:
    scale = min(1, side / max(image.size))
    return max(1, round(image.width * scale)), max(1, round(image.height * scale))


def _on_background(image: Image.Image) -> Image.Image:
    """White, unless all that is drawn is so light that it would vanish."""
    darkest, _ = ImageStat.Stat(image.convert("L"), image.getchannel("A")).extrema[0]
    background = Image.new("RGBA", image.size, "#333" if darkest > 220 else "white")
    return Image.alpha_composite(background, image).convert("RGB")
