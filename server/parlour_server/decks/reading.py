"""Reading a deck file, whatever its format. Every way of giving Parlour a deck comes here."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from parlour_server.decks import formats, limits
from parlour_server.decks.errors import AmbiguousLayout, DeckError, require_within
from parlour_server.decks.files.grid import Grid
from parlour_server.decks.guessing import guess_kind
from parlour_server.decks.kinds.built_in import BUILT_IN, PICTURES, WORDS
from parlour_server.decks.kinds.drafts import Draft, Reading, draft_cards
from parlour_server.decks.kinds.kind import Entry, Kind
from parlour_server.decks.layouts import hints, picture_links, tables, word_tables
from parlour_server.decks.layouts.documents import Content
from parlour_server.decks.layouts.word_trees import WordTree
from parlour_server.decks.notes import Notes, quoted
from parlour_server.decks.options import NO_OPTIONS, LayoutChoice, ReadOptions

_CARDS_IN_A_CHOICE = 5


def draft_deck(data: bytes, kind: Kind, options: ReadOptions) -> Draft:
    """The cards in a file. Raises `DeckError`, and nothing else, for one that cannot be read."""
    notes = Notes()
    return _draft(formats.open_source(data, notes), kind, options, notes)


def read_deck_file(
    path: Path, kind: Kind | None, known: Iterable[Kind], options: ReadOptions = NO_OPTIONS
) -> Reading[Any]:
    """Without `kind`, it is worked out first. `known` may add plugins' kinds to choose from."""
    notes = Notes()
    with path.open("rb") as file:
        source = formats.open_source(file.read(limits.MAX_FILE_BYTES + 1), notes)
    if not kind and (options.hint or options.layout == "columns"):
        kind = WORDS
    kind = kind or guess_kind(path, source, known, notes)
    return _draft(source, kind, options, notes).finish(kind)


def read_entries(content: Content, kind: Kind, options: ReadOptions, notes: Notes) -> list[Entry]:
    found = _find(content, kind, options, notes)
    if options.layout == "rows":
        found = hints.labels_as_words(found)
    entries = [*islice(found, limits.MAX_CARDS + 1)]
    if not options.layout and hints.labels_may_be_words(entries):
        raise AmbiguousLayout
    require_within(len(entries), limits.MAX_CARDS, "The deck has more than {most} cards.")
    return hints.with_hints(entries, options, notes) if kind == WORDS else entries


def _draft(source: formats.Source, kind: Kind, options: ReadOptions, notes: Notes) -> Draft:
    if kind != WORDS and (options.hint or options.layout == "columns"):
        detail = 'A hint and the layout "columns" are for words, not {kind}.'
        raise DeckError(detail, kind=kind.name)
    try:
        content = formats.load(source, kind, options.layout, notes)
        cards = draft_cards(read_entries(content, kind, options, notes), kind, notes)
    except AmbiguousLayout:
        raise AmbiguousLayout(_choices(source, kind, options.hint)) from None
    except DeckError as error:
        error.guesses = notes.guesses()  # A wrong guess may be why the file is refused.
        raise
    texts = [(k, v) for k, v in cards[0].values.items() if v and not isinstance(v, list | dict)]
    shown = [f"{name} {quoted(str(text))}" for name, text in texts if name != "id"]
    first_card = f"{cards[0].place} is read as {', '.join(shown[:3])}."
    return Draft(kind.name, cards, notes.as_list(first_card), content.label)


def _choices(source: formats.Source, kind: Kind, hint: str | None) -> list[LayoutChoice]:
    """Each layout that can read the file, unless an earlier one gives the same cards."""
    choices: list[LayoutChoice] = []
    word_first = ("rows", hint or hints.GENERAL_HINT)
    tried: list[Any] = [("rows", None), word_first, ("columns", hint), ("list", hint)]
    for layout, given in tried:
        with suppress(DeckError):
            drafts = _draft(source, kind, ReadOptions(given, layout), Notes()).cards
            first = [draft.values for draft in drafts[:_CARDS_IN_A_CHOICE]]
            if all((len(drafts), first) != (each.count, each.first_cards) for each in choices):
                choices.append(LayoutChoice(layout, given, len(drafts), first))
    return choices


def _find(content: Content, kind: Kind, options: ReadOptions, notes: Notes) -> Iterable[Entry]:
    items, other = content.items, BUILT_IN.get(content.kind)
    if not other and not any(kind.is_named_by(i) for i in items or () if isinstance(i, dict)):
        other = tables.kind_named(content.keys) if kind.name in BUILT_IN else None
    if other and other != kind:
        raise DeckError("This is a deck of {other}, not {kind}.", other=other.name, kind=kind.name)
    if content.grids or not content.root:
        return (entry for grid in content.grids for entry in _from_grid(grid, kind, options, notes))
    if kind == WORDS:
        # A plain list of cards is read alone, whatever else its object holds.
        tree = items if kind.is_named_by(content.keys) else content.root
        return WordTree(options, notes).read(tree)
    if items is None:
        raise DeckError('The file must be a list of cards, or an object with that list as "cards".')
    cards = ((f"Card {n}", item) for n, item in enumerate(items, 1) if item)
    return (tables.read_object(place, item, kind, notes) for place, item in cards)


def _from_grid(grid: Grid, kind: Kind, options: ReadOptions, notes: Notes) -> Iterable[Entry]:
    if kind == WORDS:
        return word_tables.entries(grid, options, notes)
    if kind == PICTURES and (bare := picture_links.bare_list(grid, notes)):
        return bare
    return tables.entries(grid.rows, kind, options, notes)
