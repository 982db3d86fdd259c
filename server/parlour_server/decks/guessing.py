"""Which kind of deck a file on disk is. An upload says its kind, and needs none of this."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from parlour_server.decks import formats
from parlour_server.decks.errors import DeckError
from parlour_server.decks.files.grid import Row
from parlour_server.decks.kinds.built_in import BUILT_IN, INSPIRATIONS, PICTURES, WORDS
from parlour_server.decks.kinds.inspirations import FORMS
from parlour_server.decks.kinds.kind import Kind
from parlour_server.decks.layouts import documents, tables, word_tables
from parlour_server.decks.notes import Notes

# An Inspiration is a sentence: it is long, or ends as one does.
_SENTENCE = re.compile(r"(?:\S+ ){5}|\S+ .*[.!?。]$|[^ ]{8,}。$")
_URL = re.compile(r"\W*https?://", re.IGNORECASE)


def guess_kind(path: Path, source: formats.Source, known: Iterable[Kind], notes: Notes) -> Kind:
    """The file's own `kind` or its columns decide, then its name, then what its rows look like."""
    kinds = BUILT_IN | {kind.name: kind for kind in known}
    named = next((kind for kind in reversed(kinds.values()) if _is_named(path, kind)), None)
    rows, fits = {}, {}
    for kind in kinds.values():
        content = documents.Content([])
        with suppress(DeckError):  # If the file is at fault, the real reading says so.
            content = formats.load(source, kind, None, Notes())
        if content.kind in kinds:
            return kinds[content.kind]
        # A document's keys stand for its header.
        items = [[*content.keys]] if content.keys else content.items or []
        rows[kind] = next((grid.rows for grid in content.grids or documents.as_grids(items)), [])
        fits[kind] = _fields_named(rows[kind], kind)
    if any(fits.values()):
        return max(fits, key=lambda kind: (fits[kind], kind == named))
    kind = named or _apparent_kind(rows[WORDS])
    # Words are what the SDK uploads unless it is told otherwise, so that needs no warning.
    if kind not in (named, WORDS):
        notes.guess(f"The cards look like {kind.name}. If not, name the file as in our-words.txt.")
    return kind


def _fields_named(rows: list[Row], kind: Kind) -> int:
    """How many of the kind's fields the header names; 0 if it is not a header of this kind."""
    position = tables.find_header(rows, kind)
    # Look only near the top: further down a list, `text` is just a word.
    if position is None or (position > 2 and len(rows[position].filled) == 1):
        return 0
    if kind.name in BUILT_IN and tables.kind_named(rows[position].cells) != kind:
        return 0
    return len({*map(kind.field_named, rows[position].cells)} - {None})


def _apparent_kind(rows: list[Row]) -> Kind:
    if not rows or word_tables.find_header(rows) is not None:
        return WORDS
    if any(map(_URL.match, rows[-1].filled)):
        return PICTURES
    lines = [row.line or row.filled[0] for row in rows if ":" not in row.cells[0]]
    sentences = sum(bool(_SENTENCE.match(line[:400])) for line in lines)
    are_sentences = 2 * sentences > len(rows) and any(len(row.filled) == 1 for row in rows)
    has_form = any(cell.lower() in FORMS for cell in rows[-1].filled)
    return INSPIRATIONS if are_sentences or has_form else WORDS


def _is_named(path: Path, kind: Kind) -> bool:
    name, wanted = (" ".join(re.findall(r"[^\W\d_]+", s.lower())) for s in (path.stem, kind.name))
    return bool(wanted and re.search(rf"\b{wanted.removesuffix('s')}s?\b", name))
