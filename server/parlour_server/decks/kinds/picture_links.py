"""Pictures' URLs as people collect them."""

import re
from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath
from urllib.parse import unquote

from parlour_server.decks.files.rows import Row, Table
from parlour_server.decks.kinds.cells import is_url
from parlour_server.decks.layouts import columns, headings
from parlour_server.decks.layouts.columns import Entry

IMAGE_SUFFIXES = (".avif", ".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp")
_NAMES = ("name", "title", "label")
_BEFORE_URL = re.compile(r"[\s,;|](?=https?://)", re.IGNORECASE)
_MARKDOWN_IMAGE = re.compile(r"!\[([^\]]*)\]\((\S+)\)")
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


def is_page(url: str) -> bool:
    return _PAGE.match(url) is not None


def described_by(name: str) -> str:
    """`old-pier.jpg` is described as `old pier`."""
    return re.sub(r"[-_]+", " ", PurePosixPath(name).stem).strip() or name


def bare_list(table: Table) -> Iterable[Entry] | None:
    """The entries of a table that has URLs and no descriptions, or None for any other."""
    if (named := _under_header(table.rows)) is not None:
        return named
    entries, separator = [], table.separator or "\t"
    for row in table.rows:
        line = separator.join(row.filled)
        urls = [url.strip(",;| ") for url in _BEFORE_URL.split(line)]
        if image := _MARKDOWN_IMAGE.fullmatch(line):
            entries.append(_entry(row.place, image[2], image[1]))
        elif all(_is_only_url(url, separator) for url in urls):
            entries += [_entry(row.place, url) for url in urls]
        elif not (line.startswith("# ") or (row is table.rows[0] and _is_heading(line))):
            return None
    return entries


def is_bare_header(names: Sequence[str]) -> bool:
    """Whether these name the image, and at most a number and a name besides."""
    others = [name for name in names if not (_is_heading(name) or columns.is_numbering(name))]
    return any(map(_is_heading, names)) and all(columns.is_one_of(n, _NAMES) for n in others)


def _under_header(rows: Sequence[Row]) -> list[Entry] | None:
    header, *body = rows
    if len(header.filled) < 2 or not is_bare_header(header.cells):
        return None
    image = columns.fields_named(header.cells, "pictures", header.place).index("image")
    named = [i for i, name in enumerate(header.cells) if columns.is_one_of(name, _NAMES)]
    return [_entry(row.place, row.cell(image), *map(row.cell, named[:1])) for row in body]


def _is_only_url(text: str, separator: str) -> bool:
    """A comma may be the URL's own, as in `w_1,h_2/owl.jpg` and `Paris,_France.jpg`."""
    first, _, rest = text.partition(separator)
    is_own = _is_image(rest) and not _is_image(first) and re.match(r"_|[^\s/]*/", rest)
    return is_url(first) and bool(not rest or is_own)


def _is_heading(line: str) -> bool:
    return columns.is_one_of(line, headings.IMAGE)


def _is_image(url: str) -> bool:
    return url.partition("?")[0].lower().endswith(IMAGE_SUFFIXES)


def _entry(place: str, url: str, description: str = "") -> Entry:
    name = unquote(re.split(r"[?#]", url)[0].rstrip("/").rpartition("/")[2])
    return Entry(place, {"image": url, "description": description or described_by(name)}, {})
