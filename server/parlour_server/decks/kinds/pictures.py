"""Checking a picture that is given by its URL."""

import re
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

from parlour_server.decks import limits
from parlour_server.decks.errors import error_at
from parlour_server.decks.kinds.kind import Checked, Entry
from parlour_server.decks.kinds.values import required
from parlour_server.decks.notes import Notes, quoted
from parlour_server.rules import Picture

IMAGE_SUFFIXES = (".avif", ".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp")
# What the Share buttons of well-known sites give, and any other address of a page.
_PAGE = re.compile(
    r"""https?://(?:www\.|m\.)?(?:
        dropbox\.com/(?!.*\b(?:raw|dl)=1) | (?:drive|docs)\.google\.com/(?!uc\b|thumbnail)
      | photos\.google\.com/ | photos\.app\.goo\.gl/ | google\.[a-z.]+/(?:url|imgres|search)
      | imgur\.com/(?!\w+\.\w+) | github\.com/.*/blob/(?!.*raw=true)
      | [\w.]*wiki[mp]edia\.org/wiki/(?!Special:) | (?:flickr|unsplash|pexels|pixabay)\.com/photo
      | (?:[a-z]+\.)?pinterest\.[a-z.]+/pin/ | (?:instagram|facebook|reddit|icloud)\.com/
      | (?:1drv\.ms|ibb\.co|pin\.it|flic\.kr|postimg\.cc)/ | [^?#]*\.html?(?:[?#]|$)
    )""",
    re.IGNORECASE | re.VERBOSE,
)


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
    url = parts.scheme + url[len(parts.scheme) :]
    if len(url) > limits.MAX_URL_LENGTH:
        raise error_at(
            entry.place, "the URL is over {most} characters.", most=limits.MAX_URL_LENGTH
        )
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
