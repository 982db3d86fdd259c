"""Reading a deck file, whatever its format."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from parlour_server.decks import columns, delimited, documents, plugin_cards, table
from parlour_server.decks.building import build_cards
from parlour_server.decks.columns import Entry, Row
from parlour_server.decks.documents import Document
from parlour_server.decks.encoding import SAVE_AS, decode
from parlour_server.decks.errors import DeckError, DeckTooLarge
from parlour_server.decks.limits import MAX_COLUMNS, MAX_FILE_BYTES
from parlour_server.decks.notes import Notes
from parlour_server.decks.plugin_kinds import Kind, PluginKind

_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|html|table|svg)", re.IGNORECASE)
_FORM_DATA = re.compile(r"--\S+\nContent-Disposition:", re.IGNORECASE)


@dataclass(frozen=True)
class Reading:
    kind: str
    cards: list[Any]
    warnings: list[str]


def read_deck(data: bytes, kind: Kind) -> Reading:
    """The cards in a file. Raises `DeckError`, and nothing else, for one that cannot be read."""
    return _read(data, kind, None)


def read_deck_file(path: Path, kind: Kind | None = None, known: Iterable[Kind] = ()) -> Reading:
    """Without `kind`, the file's columns decide, then its name, then what its rows look like.

    Plugins' kinds are considered if they are among the `known`.
    """
    data = read_bytes(path, MAX_FILE_BYTES)
    plugins = [each for each in known if isinstance(each, PluginKind)]
    named = next((k for k in (*plugins, *columns.kinds(None)) if _is_named(path, k)), None)
    return _read(data, kind or _fitting_plugin_kind(data, plugins, named), named)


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
    data: bytes, kind: Kind | None, notes: Notes, fallback: Kind | None = None
) -> tuple[Kind, Iterable[Entry]]:
    content = _load(data, kind, notes, fallback)
    if not isinstance(content, Document):
        return _from_rows(content, kind, fallback, notes)
    items = content.items
    declared = next((each for each in columns.kinds(None) if each == content.kind), None)
    if (listed := documents.as_rows(items)) is not None:
        return _from_rows(listed, kind or declared, fallback, notes)
    found = declared or (None if isinstance(kind, PluginKind) else documents.named_kind(items))
    if kind and found and found != kind and (declared or not _fits(items, kind)):
        raise DeckError(f"This is a deck of {found}, not {kind}.")
    kind = kind or found or fallback or "words"
    if isinstance(kind, PluginKind):
        return kind, plugin_cards.json_entries(items, kind, notes)
    return kind, documents.entries(items, kind, notes)


def _load(
    data: bytes, kind: Kind | None, notes: Notes, fallback: Kind | None = None
) -> list[Row] | Document:
    """The file's rows or its JSON. The kind helps to choose a sheet and a separator."""
    check_size(data)
    if data.startswith(b"PK\x03\x04"):
        # Imported late: it would double the time that a small CSV file takes.
        from parlour_server.decks import workbook

        return workbook.read_rows(data, kind, notes)
    text = decode(data, notes)
    if _MARKUP.match(text):
        raise DeckError(f"The file is a web page or XML. {SAVE_AS}")
    if _FORM_DATA.match(text):
        raise DeckError("This is a form upload. Send the file itself as the body.")
    if documents.is_json(text):
        return documents.parse(text, kind)
    rows = delimited.read_rows(text, kind)
    if not kind and not table.named_kind(rows):
        return delimited.read_rows(text, fallback or table.apparent_kind(rows))
    return rows


def _is_named(path: Path, kind: Kind) -> bool:
    name, wanted = (" ".join(re.findall(r"[^\W\d_]+", s.lower())) for s in (path.stem, str(kind)))
    return bool(wanted and re.search(rf"\b{wanted.removesuffix('s')}s?\b", name))


def _fitting_plugin_kind(data: bytes, plugins: list[PluginKind], named: Kind | None) -> Kind | None:
    """A plugin's kind, if the file names more of its columns than of any other kind's.

    A tie goes to the kind that the file is `named` after, and then to the server's own.
    """
    fitting = [(score, kind) for kind in plugins if (score := _columns_named(data, kind))]
    if not fitting:
        return None
    rivals = [(_columns_named(data, kind), kind) for kind in columns.kinds(None)]
    _, best = max([*rivals, *fitting], key=lambda fit: (fit[0], fit[1] == named))
    return best if isinstance(best, PluginKind) else None


def _columns_named(data: bytes, kind: Kind) -> int:
    """How many of the kind's fields the file's header names; 0 if it lacks a required one."""
    try:
        content = _load(data, kind, Notes())
    except DeckError:
        return 0  # If the file is at fault, the real reading says so.
    if isinstance(content, Document):
        if content.kind == str(kind):
            return MAX_COLUMNS
        first = (Row(1, list(item)) for item in content.items if isinstance(item, dict) and item)
        content = documents.as_rows(content.items) or [*islice(first, 1)]
    header = columns.find_header(content, kind)
    names = [] if header is None else content[header].cells
    return len({columns.field_named(name, kind) for name in names} - {None})


def _fits(items: list[object], kind: Kind) -> bool:
    return any(isinstance(item, dict) and columns.names_kind(list(item), kind) for item in items)


def _from_rows(
    rows: list[Row], kind: Kind | None, fallback: Kind | None, notes: Notes
) -> tuple[Kind, Iterable[Entry]]:
    kind = kind or table.named_kind(rows) or fallback or table.apparent_kind(rows)
    return kind, table.entries(rows, kind, notes)


def _read(data: bytes, kind: Kind | None, fallback: Kind | None) -> Reading:
    notes = Notes()
    kind, entries = read_entries(data, kind, notes, fallback)
    if isinstance(kind, PluginKind):
        cards = plugin_cards.finish_cards(plugin_cards.draft_cards(entries, kind, notes), kind)
    else:
        cards = build_cards(entries, kind, notes)
    return Reading(str(kind), cards, notes.as_list())
