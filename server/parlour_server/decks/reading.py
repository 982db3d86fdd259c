"""Reading a deck file, whatever its format. Every way of giving Parlour a deck comes here."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from parlour_server.decks.errors import DeckError, DeckTooLarge
from parlour_server.decks.files import formats
from parlour_server.decks.files.rows import Table
from parlour_server.decks.kinds import picture_links, plugin_cards
from parlour_server.decks.kinds.building import build_cards, within_limit
from parlour_server.decks.kinds.guessing import guess_kind
from parlour_server.decks.kinds.plugin_kinds import Kind, PluginKind
from parlour_server.decks.layouts import columns, documents, hints, table, word_tables
from parlour_server.decks.layouts.columns import Entry
from parlour_server.decks.layouts.documents import Document
from parlour_server.decks.layouts.word_groups import WordGroups
from parlour_server.decks.limits import MAX_FILE_BYTES
from parlour_server.decks.notes import Notes, quoted
from parlour_server.decks.options import NO_OPTIONS, ReadOptions

# What programs call a sheet that nobody has named: `Sheet1`, `Tabelle2`, `Лист1`.
_UNNAMED_SHEET = re.compile(r"(?:Sheet|.*\d)?", re.DOTALL)


@dataclass(frozen=True)
class Reading:
    kind: str
    cards: list[Any]
    warnings: list[str]


def read_deck(
    data: bytes, kind: Kind, options: ReadOptions = NO_OPTIONS, notes: Notes | None = None
) -> Reading:
    """The cards in a file. Raises `DeckError`, and nothing else, for one that cannot be read."""
    draft = read_draft(data, kind, options, notes)
    if not isinstance(kind, PluginKind):
        return draft
    return Reading(draft.kind, plugin_cards.finish_cards(draft.cards, kind), draft.warnings)


def read_draft(
    data: bytes, kind: Kind, options: ReadOptions, notes: Notes | None = None
) -> Reading:
    """As `read_deck`, but a plugin's cards stay drafts, so their type is not needed."""
    notes = notes or Notes()
    with notes.explaining_errors():
        entries = read_entries(data, kind, notes, options)
        if isinstance(kind, PluginKind):
            cards: list[Any] = plugin_cards.draft_cards(entries, kind, notes)
        else:
            cards = build_cards(entries, kind, notes)
    return Reading(str(kind), cards, notes.as_list())


def read_deck_file(
    path: Path,
    kind: Kind | None = None,
    known: Iterable[Kind] = (),
    options: ReadOptions = NO_OPTIONS,
) -> Reading:
    """Without `kind`, it is worked out first. `known` may add plugins' kinds to choose from."""
    data, notes = read_bytes(path, MAX_FILE_BYTES), Notes()
    if not kind and (options.hint or options.layout == "columns"):
        kind = "words"
    return read_deck(data, kind or guess_kind(path, data, known, notes), options, notes)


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
    data: bytes, kind: Kind, notes: Notes, options: ReadOptions = NO_OPTIONS
) -> list[Entry]:
    check_size(data)
    hints.check_options(options, kind)
    content = formats.load(data, kind, options.layout, notes)
    if isinstance(content, Document):
        entries = within_limit(_from_document(content, kind, options, notes))
    else:
        entries = within_limit(e for t in content for e in _from_table(t, kind, options, notes))
    if kind == "words":
        hints.give_hints(entries, options, notes)
    if entries:
        notes.first_card = _described(entries[0])
    return entries


def _from_table(source: Table, kind: Kind, options: ReadOptions, notes: Notes) -> Iterator[Entry]:
    if kind == "words":
        name = "" if _UNNAMED_SHEET.fullmatch(source.name) else source.name
        for entry in word_tables.entries(source, options, notes):
            entry.fields["group"] = entry.fields.get("group") or name
            yield entry
    elif kind == "pictures" and (bare := picture_links.bare_list(source)):
        notes.guess(
            "There are no descriptions, so each picture is described by its name. To describe "
            "them for players who cannot see them, add a column description."
        )
        yield from bare
    else:
        yield from table.entries(source.rows, kind, options, notes)


def _from_document(
    document: Document, kind: Kind, options: ReadOptions, notes: Notes
) -> Iterable[Entry]:
    _refuse_other_kind(document, kind)
    items = document.items
    if kind == "words":
        # A plain list of cards is read alone, whatever else its object holds.
        is_plain = columns.names_kind(documents.first_keys(items), kind)
        if not (items and all(isinstance(item, list | None) for item in items)):
            return WordGroups(options, notes).entries(items if is_plain else document.root, {})
    if items is None:
        raise DeckError('The file must be a list of cards, or an object with that list as "cards".')
    keys = documents.first_keys(items)
    if kind == "pictures" and picture_links.is_bare_header(keys):
        cards = [card for _, card in documents.objects(items, kind)]
        if all(card.keys() <= set(keys) for card in cards):
            items = [keys, *([card.get(key) for key in keys] for card in cards)]
    if (rows := documents.as_rows(items)) is not None:
        if all(isinstance(item, str) for item in items):
            options = ReadOptions(layout="list")
        return _from_table(Table(rows), kind, options, notes) if rows else []
    if isinstance(kind, PluginKind):
        return plugin_cards.json_entries(items, kind, notes)
    return (documents.entry(*card, kind, notes) for card in documents.objects(items, kind))


def _refuse_other_kind(document: Document, kind: Kind) -> None:
    other: Kind | None = next((each for each in columns.kinds(None) if each == document.kind), None)
    cards = [list(item) for item in document.items or () if isinstance(item, dict)]
    if not (
        other or isinstance(kind, PluginKind) or any(columns.names_kind(c, kind) for c in cards)
    ):
        other = columns.kind_named(documents.first_keys(document.items))
    if other and other != kind:
        raise DeckError(f"This is a deck of {other}, not {kind}.")


def _described(entry: Entry) -> str:
    lists = {
        name: ", ".join(filter(None, map(_text, items))) for name, items in entry.lists.items()
    }
    parts = {name: _text(value) for name, value in entry.fields.items() if name != "group"} | lists
    order = sorted(parts, key=lambda name: name != "hint")
    shown = ", ".join(f"{name} {quoted(parts[name])}" for name in order[:6] if parts[name])
    return f"{entry.place} is read as {shown}."


def _text(value: object) -> str:
    return documents.as_text(value).strip()
