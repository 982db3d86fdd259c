"""Hints for the words that have none of their own."""

from collections.abc import Sequence

from parlour_server.decks.errors import DeckError
from parlour_server.decks.files.json_values import as_text
from parlour_server.decks.kinds.built_in import WORDS
from parlour_server.decks.kinds.headings import is_no_hint
from parlour_server.decks.kinds.kind import Entry, Kind
from parlour_server.decks.kinds.values import tidy
from parlour_server.decks.notes import Notes, quoted
from parlour_server.decks.options import ReadOptions
from parlour_server.rules.cards import MAX_WORD_LENGTH
from parlour_server.rules.plain_text import word_key

GENERAL_HINT = "Anything"


def check_options(options: ReadOptions, kind: Kind) -> None:
    if kind != WORDS and (options.hint or options.layout == "columns"):
        raise DeckError(
            'A hint and the layout "columns" are for words, not {kind}.', kind=kind.name
        )
    if options.hint and not word_key(tidy(options.hint, "The hint", "text", MAX_WORD_LENGTH)):
        raise DeckError("The hint {hint} has no letter, digit or emoji.", hint=quoted(options.hint))


def give_hints(entries: Sequence[Entry], options: ReadOptions, notes: Notes) -> None:
    if options.layout == "list":
        for entry in entries:
            entry.values["hint"] = entry.group = ""
    lacking = [entry for entry in entries if not as_text(entry.values.get("hint")).strip()]
    groups = {entry.group for entry in lacking}
    # One heading may be just a title, and a long one is a comment.
    usable = {name for name in groups if len(name) <= MAX_WORD_LENGTH and not is_no_hint(name)}
    if options.hint and len(usable) < 2:
        usable = set()
    # If other cards have hints, a missing one is a mistake, and is refused.
    general = options.hint or GENERAL_HINT * (len(lacking) == len(entries))
    for entry in lacking:
        entry.values["hint"] = entry.group if entry.group in usable else general
    if usable and not options.layout:
        notes.guess(
            "Each group's name is taken for its Hint. If that is wrong, choose the layout "
            '"list", or "rows" if those names are the words.'
        )
    if options.hint and groups <= usable:
        notes.warn(
            f"The hint {quoted(options.hint)} is not used, as every word has one. "
            'To give it to them all, choose the layout "list".'
        )
    elif general and not options.hint and groups - usable:
        notes.guess(f"A word with no Hint gets {quoted(GENERAL_HINT)}. You can give another hint.")
