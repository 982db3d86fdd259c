"""Hints for the words that have none of their own."""

from collections.abc import Sequence

from parlour_server.decks.errors import DeckError
from parlour_server.decks.kinds.cells import tidy
from parlour_server.decks.kinds.plugin_kinds import Kind
from parlour_server.decks.layouts.columns import Entry, is_one_of
from parlour_server.decks.layouts.headings import NO_HINTS
from parlour_server.decks.notes import Notes, quoted
from parlour_server.decks.options import ReadOptions
from parlour_server.rules.cards import MAX_WORD_LENGTH
from parlour_server.rules.text import word_key

GENERAL_HINT = "Anything"


def check_options(options: ReadOptions, kind: Kind) -> None:
    if kind != "words" and (options.hint or options.layout == "columns"):
        raise DeckError(f"A hint and layout=columns are for decks of words, not {kind}.")
    if options.hint and not word_key(tidy(options.hint, "Setting hint", "text", MAX_WORD_LENGTH)):
        raise DeckError(f"The hint {quoted(options.hint)} has no letter, digit or emoji.")


def give_hints(entries: Sequence[Entry], options: ReadOptions, notes: Notes) -> None:
    """An entry's `group` is the heading, key or sheet that it was found under."""
    if options.layout == "list":
        for entry in entries:
            entry.fields.update(hint="", group="")
    lacking = [entry.fields for entry in entries if not entry.fields.get("hint", "").strip()]
    groups = {fields.get("group", "") for fields in lacking}
    # One heading may be just a title, and a long one is a comment.
    usable = {
        name for name in groups if len(name) <= MAX_WORD_LENGTH and not is_one_of(name, NO_HINTS)
    }
    if options.hint and len(usable) < 2:
        usable = set()
    # If other cards have hints, a missing one is a mistake, and is refused.
    general = options.hint or GENERAL_HINT * (len(lacking) == len(entries))
    for fields in lacking:
        fields["hint"] = fields["group"] if fields.get("group") in usable else general
    if usable and options.layout != "columns":
        notes.guess(
            "Each group's name is taken for its Hint. If that is wrong, set layout=list and a "
            "hint, or layout=rows if the keys of JSON or YAML are the words."
        )
    if options.hint and groups <= usable:
        notes.warn(
            f"The hint {quoted(options.hint)} is not used, as every word has one. "
            "To give it to them all, set layout=list too."
        )
    elif general and not options.hint and groups - usable:
        notes.guess(
            f"A word with no Hint gets {quoted(GENERAL_HINT)}. To choose the Hint, set hint."
        )
