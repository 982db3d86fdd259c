"""A deck of pictures that come as files, and that the server then keeps and serves."""

import hashlib
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from parlour_server.decks import folders, limits
from parlour_server.decks.errors import DeckError, require_within
from parlour_server.decks.folders import File
from parlour_server.decks.kinds.built_in import PICTURES
from parlour_server.decks.kinds.drafts import Draft
from parlour_server.decks.kinds.kind import Entry, Kind
from parlour_server.decks.kinds.pictures import described_by
from parlour_server.decks.notes import Notes, printable, quoted
from parlour_server.decks.options import ReadOptions
from parlour_server.decks.reading import draft_deck

_IMAGE = re.compile(rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|....ftyp.{0,24}avi[fs]", re.S)
_HEIC = re.compile(rb"....ftyp(?:hei|hev|m[is]f1)", re.S)
_HEAD_BYTES = 40
# What cameras and programs put in a file's name: a counter, a date, a hash, or one of these words.
_SERIAL = re.compile(r"\d{5}|\d{4}\D\d\d\D\d\d|\b(?=[a-f]*\d)[\da-f]{8,}\b", re.IGNORECASE)
_FILLER = re.compile(
    r"img|image[nm]?|dsc[fn]?|[fp]h?oto|pic(ture)?|bild|card|scan|screenshot|copy|edited|untitled"
    r"|unnamed|download|files?|blob|fullsizerender|gopr|dji|.|.*\d.*",
    re.IGNORECASE,
)


def most_bytes(kind: Kind) -> int:
    return limits.MAX_PHOTO_UPLOAD_BYTES if kind == PICTURES else limits.MAX_FILE_BYTES


def draft_upload(data: bytes, kind: Kind, options: ReadOptions) -> Draft:
    """An upload is a deck file or, for pictures, the pictures themselves."""
    if kind == PICTURES:
        if (files := folders.in_form(data)) is not None:
            return draft_photos(files)
        if holds_photos(body := File.of("image", data)):
            return draft_photos([body])
    return draft_deck(data, kind, options)


def holds_photos(file: File) -> bool:
    head = file.head(_HEAD_BYTES)
    return bool(_IMAGE.match(head) or _HEIC.match(head)) or folders.in_zip(file) is not None


def draft_photos(given: list[File]) -> Draft:
    """Each card's `image` is its file's name, until the deck is stored."""
    from parlour_server.decks.files import images  # Only a process that reads photos needs Pillow.

    notes, cards, photos = Notes(), list[Entry](), []
    files = [inner for file in given for inner in folders.in_zip(file) or [file]]
    files = [file for file in files if not any(map(folders.is_litter, file.path.parts))]
    files.sort(key=lambda file: folders.counting_order(str(file.path)))
    pictures = _within_limits([file for file in files if not _is_table(file)], notes)
    descriptions: dict[File, str] = {}
    for table in filter(_is_table, files):
        with _left_out_if_damaged(table, notes):
            try:
                descriptions |= folders.descriptions_in(table, pictures, notes)
            except DeckError as error:
                notes.warn(f"{_shown(table)} is left out, as it describes no pictures. {error}")
    for file in pictures:
        with _left_out_if_damaged(file, notes):
            image = images.redrawn(file.head(file.size))
            if not notes.is_duplicate(hashlib.sha256(image.tobytes()).digest(), _shown(file)):
                photos.append(images.as_webp(image))
                number = len(photos)
                description = descriptions.get(file) or _from_name(file) or f"Photo {number}"
                card = {"id": f"m{number}", "image": str(file.path), "description": description}
                cards.append(Entry(_shown(file), card))
    if not cards:
        causes = " ".join(notes.as_list()[:3])
        raise DeckError("There is no picture that can be used.", guesses=f" {causes}".rstrip())
    return Draft(PICTURES.name, cards, notes.as_list(), photos=photos)


def _within_limits(files: list[File], notes: Notes) -> list[File]:
    """Those that are pictures. None is decoded yet, so a refusal comes quickly."""
    from parlour_server.decks.files import images

    pictures, total = [], 0
    for file in files:
        with _left_out_if_damaged(file, notes):
            if not _IMAGE.match(head := file.head(_HEAD_BYTES)):
                heic = "it is HEIC, which cannot be read. Export it as JPEG"
                why = heic if _HEIC.match(head) else "it is not a JPEG, PNG, WebP, GIF or AVIF"
                notes.warn(f"{_shown(file)} is left out: {why}.")
                continue
            total, name = total + file.size, _shown(file)
            detail = "{name} is larger than {most} bytes."
            require_within(file.size, limits.MAX_PHOTO_BYTES, detail, name=name)
            detail = "The pictures take more than {most} bytes. Scale them down."
            require_within(total, limits.MAX_PHOTO_UPLOAD_BYTES, detail)
            images.check_pixels(file.head(file.size), name)
            pictures.append(file)
            require_within(len(pictures), limits.MAX_PHOTOS, "There are more than {most} pictures.")
    return pictures


def _is_table(file: File) -> bool:
    return file.path.suffix.lower() in folders.TABLES or file.path.stem.lower() == "descriptions"


def _from_name(file: File) -> str | None:
    """`old-pier.jpg` describes its picture, and `IMG_1234.jpg` does not."""
    name = described_by(file.path.name)[: limits.MAX_DESCRIPTION_LENGTH]
    is_telling = not all(map(_FILLER.fullmatch, re.findall(r"\w+", name)))
    return name if is_telling and not _SERIAL.search(name) and printable(name) == name else None


@contextmanager
def _left_out_if_damaged(file: File, notes: Notes) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (DeckError, MemoryError):
        raise
    except Exception:  # The decoders let through whatever a damaged file raises.
        notes.warn(f"{_shown(file)} is left out: it is cut short or damaged.")


def _shown(file: File) -> str:
    return quoted(file.path.name)
