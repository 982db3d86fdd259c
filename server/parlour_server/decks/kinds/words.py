"""Checking a card of Master Word."""

from parlour_server.decks.errors import DeckError
from parlour_server.decks.kinds.kind import Checked, Entry
from parlour_server.decks.kinds.values import items_of, required, tidy
from parlour_server.decks.notes import Notes, quoted
from parlour_server.rules.cards import MAX_ALIASES, MAX_WORD_LENGTH
from parlour_server.rules.text import contains_any, spelling_key, word_key


def check(entry: Entry, notes: Notes) -> Checked:
    hint, hint_key = _playable(entry, "hint")
    word, key = _playable(entry, "word")
    aliases = _forms(entry, "aliases", "alias", notes)
    synonyms = _forms(entry, "synonyms", "synonym", notes)
    if key in hint_key and contains_any(hint, [word]):
        notes.warn(f"{entry.place}: the hint {quoted(hint)} gives its word away.")
    card = {"hint": hint, "word": word, "aliases": aliases, "synonyms": synonyms}
    return card, (spelling_key(hint), spelling_key(word) or key)


def _playable(entry: Entry, field: str) -> tuple[str, str]:
    text = required(entry, field, MAX_WORD_LENGTH)
    if not (key := word_key(text)):
        raise DeckError(f"{entry.place}: the {field} {quoted(text)} has no letter, digit or emoji.")
    return text, key


def _forms(entry: Entry, field: str, singular: str, notes: Notes) -> list[str]:
    forms: list[str] = []
    for written in (item for cell in entry.values.get(field, ()) for item in items_of(cell)):
        form = tidy(written, entry.place, singular, MAX_WORD_LENGTH)
        if not form or form in forms:
            continue
        if not word_key(form):
            notes.warn(
                f"{entry.place}: the {singular} {quoted(form)} is dropped: "
                "it has no letter, digit or emoji."
            )
        elif len(forms) == MAX_ALIASES:
            raise DeckError(f"{entry.place}: there are more than {MAX_ALIASES} {field}.")
        else:
            forms.append(form)
    return forms
