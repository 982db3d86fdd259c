"""Pictures' URLs as people collect them."""

import re

from parlour_server.decks.files.grid import Grid
from parlour_server.decks.kinds.headings import is_one_of
from parlour_server.decks.kinds.kind import Entry
from parlour_server.decks.kinds.pictures import IMAGE_SUFFIXES, described_by, file_name, is_url
from parlour_server.decks.notes import Notes

_BEFORE_URL = re.compile(r"[\s,;|](?=https?://)", re.IGNORECASE)


def bare_list(grid: Grid, notes: Notes) -> list[Entry] | None:
    """The entries of a list of URLs with no descriptions, or None for any other grid."""
    entries, separator = [], grid.separator or "\t"
    for row in grid.rows:
        line = separator.join(row.filled)
        urls = [url.strip(",;| ") for url in _BEFORE_URL.split(line)]
        if all(_is_only_url(url, separator) for url in urls):
            cards = ({"image": url, "description": described_by(file_name(url))} for url in urls)
            entries += [Entry(row.place, card) for card in cards]
        elif not (line.startswith("# ") or (row is grid.rows[0] and is_one_of(line, "image"))):
            return None
    notes.guess(
        "There are no descriptions, so each picture is described by its name. To describe them "
        'for players who cannot see them, add a column "description".'
    )
    return entries


def _is_only_url(text: str, separator: str) -> bool:
    """A comma may be the URL's own, as in `w_1,h_2/owl.jpg` and `Paris,_France.jpg`."""
    first, _, rest = text.partition(separator)
    is_own = _is_image(rest) and not _is_image(first) and re.match(r"_|[^\s/]*/", rest)
    return is_url(first) and bool(not rest or is_own)


def _is_image(url: str) -> bool:
    return url.partition("?")[0].lower().endswith(IMAGE_SUFFIXES)
