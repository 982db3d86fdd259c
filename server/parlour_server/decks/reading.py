"""Reading a deck file, whatever its format."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from parlour_server.decks import columns, delimited, documents, table
from parlour_server.decks.building import build_cards
from parlour_server.decks.columns import Entry, Row
from parlour_server.decks.encoding import SAVE_AS, decode
from parlour_server.decks.errors import DeckError, DeckTooLarge
from parlour_server.decks.limits import MAX_FILE_BYTES
from parlour_server.decks.notes import Notes
from parlour_server.rules.cards import Card, DeckKind

_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|html|table|svg)", re.IGNORECASE)
_FORM_DATA = re.compile(r"--\S+\nContent-Disposition:", re.IGNORECASE)


@dataclass(frozen=True)
class Reading:
    kind: DeckKind
    cards: list[Card]
    warnings: list[str]


def read_deck(data: bytes, kind: DeckKind) -> Reading:
    """The cards in a file. Raises `DeckError`, and nothing else, for one that cannot be read."""
    return _read(data, kind, None)


def read_deck_file(path: Path, kind: DeckKind | None = None) -> Reading:
    """Without `kind`, the file's columns decide, then its name, then what its rows look like."""
    words = re.findall(r"[a-z]+", path.stem.lower())
    named = (k for k in columns.kinds(None) if k in words or k.removesuffix("s") in words)
    return _read(read_bytes(path, MAX_FILE_BYTES), kind, next(named, None))


def read_bytes(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise DeckError(f"The file cannot be read: {error.strerror}.") from None
    check_size(data, most)
    return data


def check_size(data: bytes, most: int = MAX_FILE_BYTES) -> None:
    if len(data) > most:
        raise DeckTooLarge(f"The file is larger than {most:,} bytes.")


def read_entries(
    data: bytes, kind: DeckKind | None, notes: Notes, fallback: DeckKind | None = None
) -> tuple[DeckKind, Iterable[Entry]]:
    check_size(data)
    if data.startswith(b"PK\x03\x04"):
        # Imported late: it would double the time that a small CSV file takes.
        from parlour_server.decks import workbook

        return _from_rows(workbook.read_rows(data, kind, notes), kind, fallback, notes)
    text = decode(data, notes)
    if _MARKUP.match(text):
        raise DeckError(f"The file is a web page or XML. {SAVE_AS}")
    if _FORM_DATA.match(text):
        raise DeckError("This is a form upload. Send the file itself as the body.")
    if not documents.is_json(text):
        rows = delimited.read_rows(text, kind)
        if not kind and not table.named_kind(rows):
            kind = fallback or table.apparent_kind(rows)
            rows = delimited.read_rows(text, kind)
        return _from_rows(rows, kind, fallback, notes)
    items, declared = documents.parse(text)
    if (listed := documents.as_rows(items)) is not None:
        return _from_rows(listed, kind or declared, fallback, notes)
    found = declared or documents.named_kind(items)
    if kind and found and found != kind and (declared or not _fits(items, kind)):
        raise DeckError(f"This is a deck of {found}, not {kind}.")
    kind = kind or found or fallback or "words"
    return kind, documents.entries(items, kind, notes)


def _fits(items: list[object], kind: DeckKind) -> bool:
    return any(isinstance(item, dict) and columns.names_kind(list(item), kind) for item in items)


def _from_rows(
    rows: list[Row], kind: DeckKind | None, fallback: DeckKind | None, notes: Notes
) -> tuple[DeckKind, Iterable[Entry]]:
    kind = kind or table.named_kind(rows) or fallback or table.apparent_kind(rows)
    return kind, table.entries(rows, kind, notes)


def _read(data: bytes, kind: DeckKind | None, fallback: DeckKind | None) -> Reading:
    notes = Notes()
    kind, entries = read_entries(data, kind, notes, fallback)
    cards = build_cards(entries, kind, notes)
    return Reading(kind, cards, notes.as_list())
