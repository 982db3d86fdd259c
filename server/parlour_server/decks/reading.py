"""Reading a deck file, whatever its format. Every way of giving Parlour a deck comes here."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from parlour_server.decks import formats, limits
from parlour_server.decks.errors import AmbiguousLayout, DeckError, check_size, require_within
from parlour_server.decks.files.grid import Grid, Row
from parlour_server.decks.files.json_values import as_text
from parlour_server.decks.guessing import guess_kind
from parlour_server.decks.kinds.built_in import BUILT_IN, PICTURES, WORDS
from parlour_server.decks.kinds.drafts import Draft, draft_cards, finish_cards
from parlour_server.decks.kinds.kind import Entry, Kind
from parlour_server.decks.labels import Label
from parlour_server.decks.layouts import card_rows, documents, hints, picture_links, word_grids
from parlour_server.decks.layouts.documents import Document
from parlour_server.decks.layouts.headers import kind_named
from parlour_server.decks.layouts.word_groups import WordGroups
from parlour_server.decks.notes import Notes, quoted
from parlour_server.decks.options import NO_OPTIONS, LayoutChoice, ReadOptions

_CARDS_IN_A_CHOICE = 5


class Reading(NamedTuple):
    kind: str
    cards: list[Any]
    warnings: list[str]
    label: Label = Label()
    # If the pictures came as files, one for each card.
    photos: Sequence[bytes] = ()


class Drafted(NamedTuple):
    """A `Reading` whose cards do not have their type yet."""

    drafts: list[Draft]
    warnings: list[str]
    label: Label
    photos: Sequence[bytes] = ()

    def finish(self, kind: Kind) -> Reading:
        cards = finish_cards(self.drafts, kind)
        return Reading(kind.name, cards, self.warnings, self.label, self.photos)


def draft_deck(data: bytes, kind: Kind, options: ReadOptions) -> Drafted:
    """The cards in a file. Raises `DeckError`, and nothing else, for one that cannot be read."""
    notes = Notes()
    return _draft(formats.open_source(data, notes), kind, options, notes)


def read_deck_file(
    path: Path, kind: Kind | None, known: Iterable[Kind], options: ReadOptions = NO_OPTIONS
) -> Reading:
    """Without `kind`, it is worked out first. `known` may add plugins' kinds to choose from."""
    notes = Notes()
    source = formats.open_source(read_bytes(path, limits.MAX_FILE_BYTES), notes)
    if not kind and (options.hint or options.layout == "columns"):
        kind = WORDS
    kind = kind or guess_kind(path, source, known, notes)
    return _draft(source, kind, options, notes).finish(kind)


def read_bytes(path: Path, most: int) -> bytes:
    with path.open("rb") as file:
        check_size(data := file.read(most + 1), most)
    return data


def read_entries(
    content: list[Grid] | Document, kind: Kind, options: ReadOptions, notes: Notes
) -> list[Entry]:
    if isinstance(content, Document):
        found = _from_document(content, kind, options, notes)
    else:
        found = (entry for grid in content for entry in _from_grid(grid, kind, options, notes))
    entries = [*islice(found, limits.MAX_CARDS + 1)]
    require_within(len(entries), limits.MAX_CARDS, "The deck has more than {most} cards.")
    if kind == WORDS:
        hints.give_hints(entries, options, notes)
    return entries


def _draft(source: formats.Source, kind: Kind, options: ReadOptions, notes: Notes) -> Drafted:
    hints.check_options(options, kind)
    try:
        with notes.explaining_errors():
            content = formats.load(source, kind, options.layout, notes)
            drafts = draft_cards(read_entries(content, kind, options, notes), kind, notes)
    except AmbiguousLayout:
        raise AmbiguousLayout(_choices(source, kind, options.hint)) from None
    notes.first_card = _described(drafts[0])
    label = content.label if isinstance(content, Document) else Label()
    return Drafted(drafts, notes.as_list(), label)


def _choices(source: formats.Source, kind: Kind, hint: str | None) -> list[LayoutChoice]:
    """Each layout that can read the file, unless an earlier one gives the same cards."""
    choices: list[LayoutChoice] = []
    word_first = ("rows", hint or hints.GENERAL_HINT)
    tried: list[Any] = [("rows", None), word_first, ("columns", hint), ("list", hint)]
    for layout, given in tried:
        with suppress(DeckError):
            drafts = _draft(source, kind, ReadOptions(given, layout), Notes()).drafts
            first = [draft.values for draft in drafts[:_CARDS_IN_A_CHOICE]]
            if all((len(drafts), first) != (each.count, each.first_cards) for each in choices):
                choices.append(LayoutChoice(layout, given, len(drafts), first))
    return choices


def _from_grid(grid: Grid, kind: Kind, options: ReadOptions, notes: Notes) -> Iterable[Entry]:
    if kind == WORDS:
        return word_grids.entries(grid, options, notes)
    if kind == PICTURES and (bare := picture_links.bare_list(grid, notes)):
        return bare
    return card_rows.entries(grid.rows, kind, options, notes)


def _from_document(
    document: Document, kind: Kind, options: ReadOptions, notes: Notes
) -> Iterable[Entry]:
    items, keys = document.items, documents.first_keys(document.items)
    other = BUILT_IN.get(document.kind)
    if not other and not any(kind.is_named_by(i) for i in items or () if isinstance(i, dict)):
        other = kind_named(keys) if kind.name in BUILT_IN else None
    if other and other != kind:
        raise DeckError("This is a deck of {other}, not {kind}.", other=other.name, kind=kind.name)
    if kind == WORDS:
        items = _as_table(items, keys) or items
    if kind == WORDS and not (items and all(isinstance(item, list | None) for item in items)):
        # A plain list of cards is read alone, whatever else its object holds.
        return WordGroups(options, notes).read(items if kind.is_named_by(keys) else document.root)
    if items is None:
        raise DeckError('The file must be a list of cards, or an object with that list as "cards".')
    if (rows := documents.as_rows(items)) is None:
        cards = ((f"Card {n}", item) for n, item in enumerate(items, 1) if item)
        return (documents.entry(place, item, kind, notes) for place, item in cards)
    if all(isinstance(item, str) for item in items):
        options = ReadOptions(layout="list")
    return _from_grid(Grid(rows), kind, options, notes) if rows else []


def _as_table(items: list[Any] | None, keys: list[str]) -> list[Any] | None:
    """Flat objects that all have the same keys, but none for the word, are read as a table."""
    if not items or not all(isinstance(item, dict) and item.keys() <= {*keys} for item in items):
        return None
    rows = [[item.get(key) for key in keys] for item in items]
    is_flat = not any(isinstance(value, dict | list) for row in rows for value in row)
    fields = [*map(WORDS.field_named, keys)]
    # The word needs a key of its own, so one of them must name no other field.
    if len(rows) < 2 or not is_flat or "word" in fields or all(fields):
        return None
    has_header = word_grids.find_header([Row(1, keys), Row(2, [])]) is not None
    return [keys, *rows] if has_header else rows


def _described(draft: Draft) -> str:
    shown = [
        f"{name} {quoted(as_text(value))}"
        for name, value in draft.values.items()
        if name != "id" and value and not isinstance(value, list | dict)
    ]
    return f"{draft.place} is read as {', '.join(shown[:3])}."
