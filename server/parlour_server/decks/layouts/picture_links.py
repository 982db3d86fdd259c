"""Pictures' URLs as people collect them."""

import re
from collections.abc import Iterable, Sequence

from parlour_server.decks.files.grid import Grid, Row
from parlour_server.decks.kinds.built_in import PICTURES
from parlour_server.decks.kinds.headings import is_numbering, is_one_of
from parlour_server.decks.kinds.kind import Entry
from parlour_server.decks.kinds.pictures import IMAGE_SUFFIXES, described_by, file_name, is_url

_BEFORE_URL = re.compile(r"[\s,;|](?=https?://)", re.IGNORECASE)
_MARKDOWN_IMAGE = re.compile(r"!\[([^\]]*)\]\((\S+)\)")


def bare_list(grid: Grid) -> Iterable[Entry] | None:
    """The entries of a table that has URLs and no descriptions, or None for any other."""
    if (named := _under_header(grid.rows)) is not None:
        return named
    entries, separator = [], grid.separator or "\t"
    for row in grid.rows:
        line = separator.join(row.filled)
        urls = [url.strip(",;| ") for url in _BEFORE_URL.split(line)]
        if image := _MARKDOWN_IMAGE.fullmatch(line):
            entries.append(_entry(row.place, image[2], image[1]))
        elif all(_is_only_url(url, separator) for url in urls):
            entries += [_entry(row.place, url) for url in urls]
        elif not (line.startswith("# ") or (row is grid.rows[0] and _is_heading(line))):
            return None
    return entries


def is_bare_header(names: Sequence[str]) -> bool:
    """Whether these name the image, and at most a number and a name besides."""
    others = [name for name in names if not (_is_heading(name) or is_numbering(name))]
    return any(map(_is_heading, names)) and all(is_one_of(n, "picture_name") for n in others)


def _under_header(rows: Sequence[Row]) -> list[Entry] | None:
    header, *body = rows
    if len(header.filled) < 2 or not is_bare_header(header.cells):
        return None
    image = PICTURES.fields_named(header.cells, header.place).index("image")
    named = [i for i, name in enumerate(header.cells) if is_one_of(name, "picture_name")]
    return [_entry(row.place, row.cell(image), *map(row.cell, named[:1])) for row in body]


def _is_only_url(text: str, separator: str) -> bool:
    """A comma may be the URL's own, as in `w_1,h_2/owl.jpg` and `Paris,_France.jpg`."""
    first, _, rest = text.partition(separator)
    is_own = _is_image(rest) and not _is_image(first) and re.match(r"_|[^\s/]*/", rest)
    return is_url(first) and bool(not rest or is_own)


def _is_heading(line: str) -> bool:
    return is_one_of(line, "image")


def _is_image(url: str) -> bool:
    return url.partition("?")[0].lower().endswith(IMAGE_SUFFIXES)


def _entry(place: str, url: str, description: str = "") -> Entry:
    return Entry(place, {"image": url, "description": description or described_by(file_name(url))})
