"""Files that come together, in a folder, a zip or a form, and the tables that describe them."""

import io
import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import IO, NamedTuple

import multipart  # type: ignore[import-untyped]

from parlour_server.decks import limits
from parlour_server.decks.errors import DeckError, DeckTooLarge, check_size, require_within
from parlour_server.decks.formats import load, open_source
from parlour_server.decks.kinds.built_in import PICTURES
from parlour_server.decks.kinds.values import required
from parlour_server.decks.notes import Notes, quoted
from parlour_server.decks.options import NO_OPTIONS
from parlour_server.decks.reading import read_entries

TABLES = (".csv", ".tsv", ".json", ".jsonl", ".xlsx")
_LITTER = ("thumbs.db", "desktop.ini", "__macosx", "lost+found", "@eadir")
# Microsoft's, OpenDocument's and Apple's documents hold pictures too, such as their previews.
_DOCUMENT_PARTS = {"[Content_Types].xml", "content.xml", "Index/Document.iwa"}
_BOUNDARY = re.compile(rb"\s{0,4}--([ -~]{1,70})\r\nContent-", re.IGNORECASE)
_TOO_MANY = "There are more than {most} files."


class File(NamedTuple):
    path: PurePosixPath
    size: int
    open: Callable[[], IO[bytes]]

    @classmethod
    def named(cls, name: str, size: int, open: Callable[[], IO[bytes]]) -> "File":
        return cls(PurePosixPath(unicodedata.normalize("NFC", name.replace("\\", "/"))), size, open)

    @classmethod
    def of(cls, name: str, content: bytes) -> "File":
        return cls.named(name, len(content), partial(io.BytesIO, content))

    @classmethod
    def on_disk(cls, path: Path, folder: Path) -> "File":
        name = str(path.relative_to(folder))
        return cls.named(name, path.stat().st_size, lambda: path.open("rb"))

    def head(self, size: int) -> bytes:
        with self.open() as stream:
            return stream.read(size)

    def read(self, most: int) -> bytes:
        check_size(content := self.head(most + 1), most)
        return content


def is_litter(name: str) -> bool:
    return (name.startswith((".", "~$")) and name != "..") or name.lower() in _LITTER


def counting_order(name: str) -> tuple[str, str]:
    """The order in which people count: `2.png` comes before `10.png`."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name.casefold()), name


def in_form(data: bytes) -> list[File] | None:
    """None if this is not `multipart/form-data`."""
    if not (boundary := _BOUNDARY.match(data)):
        return None
    most, parts = len(data), limits.MAX_ARCHIVE_PARTS
    form = multipart.MultipartParser(
        io.BytesIO(data), boundary[1], part_limit=parts, spool_limit=most, memory_limit=most
    )
    try:
        return [File.of(part.filename or part.name, part.raw) for part in form]
    except multipart.ParserLimitReached:
        raise DeckTooLarge(_TOO_MANY, most=limits.MAX_ARCHIVE_PARTS) from None
    except (multipart.MultipartError, ValueError):
        raise DeckError("The form is cut short or damaged. Send it again.") from None


def in_zip(file: File) -> list[File] | None:
    """None if this is no zip, or a document that is packed as one."""
    if file.head(4) not in (b"PK\3\4", b"PK\5\6"):
        return None
    try:
        archive = zipfile.ZipFile(io.BytesIO(file.read(limits.MAX_PHOTO_UPLOAD_BYTES)))
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise DeckError("The zip or workbook is cut short or damaged.") from None
    if _DOCUMENT_PARTS & {*archive.namelist()}:
        return None
    parts = archive.infolist()
    require_within(len(parts), limits.MAX_ARCHIVE_PARTS, _TOO_MANY)
    if any(part.flag_bits & 1 for part in parts):
        raise DeckError("The zip has a password. Pack it again without one.")
    files = [part for part in parts if not part.filename.endswith(("/", "\\"))]
    return [File.named(f.filename, f.file_size, partial(archive.open, f)) for f in files]


def descriptions_in(table: File, images: Iterable[File], notes: Notes) -> dict[File, str]:
    """A row may name its image with or without the suffix. Images beside the table come first."""
    images = sorted(images, key=lambda image: image.path.parent == table.path.parent)
    by_name = {image.path.stem.casefold(): image for image in images}
    by_name |= {image.path.name.casefold(): image for image in images}
    by_path = {image.path: image for image in images}
    source = open_source(table.read(limits.MAX_FILE_BYTES), notes)
    found = {}
    for entry in read_entries(load(source, PICTURES, None, notes), PICTURES, NO_OPTIONS, notes):
        path = PureWindowsPath(required(entry, "image", limits.MAX_URL_LENGTH))
        exact = by_path.get(table.path.parent / path.as_posix())
        if image := exact or by_name.get(path.name.casefold()):
            found[image] = required(entry, "description", limits.MAX_DESCRIPTION_LENGTH)
        else:
            notes.warn(f"{entry.place} of {quoted(table.path.name)}: no image {quoted(path.name)}.")
    return found
