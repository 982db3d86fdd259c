"""Checking a picture that is given by its URL."""

import re
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urlsplit

from parlour_server.decks import limits
from parlour_server.decks.errors import error_at
from parlour_server.decks.kinds.kind import Checked, Entry
from parlour_server.decks.kinds.values import required, tidy
from parlour_server.decks.notes import Notes, quoted
from parlour_server.rules import Picture

IMAGE_SUFFIXES = (".avif", ".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp")
# A pattern on each line, for what the Share buttons of well-known sites give, and other pages.
_PAGES = Path(__file__).with_name("page_links.txt").read_text("utf-8").split()
_PAGE = re.compile(rf"https?://(?:www\.|m\.)?(?:{'|'.join(_PAGES)})", re.IGNORECASE)


def check(entry: Entry, notes: Notes) -> Checked:
    url = required(entry, "image", limits.MAX_URL_LENGTH)
    try:
        parts = urlsplit(url)
        host = parts.hostname if parts.port != 0 else None
    except ValueError:
        host = None
    if not host or parts.scheme not in ("http", "https") or re.search(r'[ <>"\\]', parts.netloc):
        raise error_at(entry.place, "the image {url} is not an http or https URL.", url=quoted(url))
    if "@" in parts.netloc:
        raise error_at(entry.place, "the image's URL holds a login, which players would see.")
    # Escape these as a browser would, so that the URL is safe inside an HTML attribute.
    url = re.sub(r'[ <>"]', lambda found: f"%{ord(found[0]):02X}", url)
    url = tidy(parts.scheme + url[len(parts.scheme) :], entry.place, "URL", limits.MAX_URL_LENGTH)
    if _PAGE.match(url):
        notes.warn(
            f"{entry.place}: {quoted(url)} looks like a page, not an image, so players may see "
            'nothing. Open it, and use "Copy image address" on the picture.'
        )
    description = required(entry, "description", limits.MAX_DESCRIPTION_LENGTH)
    return {"image": url, "description": description}, url


def is_url(cell: str) -> bool:
    return cell.strip().lower().startswith(("http://", "https://"))


def described_by(name: str) -> str:
    """`old-pier.jpg` is described as `old pier`."""
    return re.sub(r"[-_]+", " ", PurePosixPath(name).stem).strip() or name


def file_name(url: str) -> str:
    return unquote(re.split(r"[?#]", url)[0].rstrip("/").rpartition("/")[2])


def is_undescribed(picture: Picture) -> bool:
    """Whether all that describes it is its file's name."""
    return picture.description.split() == described_by(file_name(picture.image)).split()
