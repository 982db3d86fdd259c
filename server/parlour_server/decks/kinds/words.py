"""Checking a card of Master Word."""

import regex

from parlour_server.decks.errors import error_at
from parlour_server.decks.files.json_values import as_text
from parlour_server.decks.kinds.kind import Checked, Entry
from parlour_server.decks.kinds.values import LIST_SEPARATOR, items_of, required, tidy, without_html
from parlour_server.decks.notes import Notes, quoted
from parlour_server.rules import contains_any, spelling_key
from parlour_server.rules.cards import MAX_ALIASES, MAX_WORD_LENGTH
from parlour_server.rules.plain_text import word_key, words

# As in `The Good, the Bad and the Ugly`, or `Earth, Wind & Fire`.
_TITLE_GOES_ON = regex.compile(r", \p{Ll}+ \p{Lu}|^(?!.*(&| and ).*,).*, \p{Lu}\w+ (&|and) \p{Lu}")


def check(entry: Entry, notes: Notes) -> Checked:
    hint, hint_key = _playable(entry, "hint")
    word, key = _playable(entry, "word")
    aliases = _forms(entry, "aliases", "alias", word, notes)
    synonyms = _forms(entry, "synonyms", "synonym", word, notes)
    if key in hint_key and contains_any(hint, [word]):
        notes.warn(f"{entry.place}: the hint {quoted(hint)} gives its word away.")
    card = {"hint": hint, "word": word, "aliases": aliases, "synonyms": synonyms}
    return card, (spelling_key(hint), spelling_key(word) or key)


def _playable(entry: Entry, field: str) -> tuple[str, str]:
    text = required(entry, field, MAX_WORD_LENGTH)
    if not (key := word_key(text)):
        detail = "the {field} {text} has no letter, digit or emoji."
        raise error_at(entry.place, detail, field=field, text=quoted(text))
    return text, key


def _forms(entry: Entry, field: str, singular: str, word: str, notes: Notes) -> list[str]:
    forms: list[str] = []
    for written in (item for cell in entry.values.get(field, ()) for item in _items(cell, word)):
        form = tidy(without_html(as_text(written)), entry.place, singular, MAX_WORD_LENGTH)
        if form and not word_key(form):
            why = "it has no letter, digit or emoji"
            notes.warn(f"{entry.place}: the {singular} {quoted(form)} is dropped: {why}.")
        elif form and form not in forms:
            forms.append(form)
        if len(forms) > MAX_ALIASES:
            detail = "there are more than {most} {field}."
            raise error_at(entry.place, detail, most=MAX_ALIASES, field=field)
    return forms


def _items(cell: object, word: str) -> list[object]:
    """Commas separate forms, unless they seem to be those of a title or a name."""
    if not isinstance(cell, str):
        return items_of(cell)
    items = items_of(cell := without_html(cell))
    if len(items) < 2 or LIST_SEPARATOR.search(cell) or cell.lstrip().startswith("["):
        return items
    own, parts = words(word), [words(str(item)) for item in items]
    # `Monsters, Inc.` falls into pieces of `Monsters Inc`, and `Paris, France` adds to `Paris`.
    has_piece = any(part and {*part} < {*own} for part in parts)
    adds = len(parts) == 2 and parts[0] == own and "".join(parts[1])[:1] != own[0][:1]
    is_title = len(items_of(word)) > 1 or has_piece or adds or _TITLE_GOES_ON.search(cell)
    return [cell] if is_title else items
