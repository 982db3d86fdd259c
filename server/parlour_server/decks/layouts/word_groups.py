"""Word cards from JSON or YAML: words and cards, in lists or in named groups."""

from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple

from parlour_server.decks.errors import NOT_A_DECK, AmbiguousLayout, DeckError
from parlour_server.decks.files.json_values import Number, as_text
from parlour_server.decks.kinds.built_in import WORDS
from parlour_server.decks.kinds.headings import (
    is_for_other_games,
    is_no_hint,
    is_one_of,
    names_in,
    plain_name,
)
from parlour_server.decks.kinds.kind import Entry
from parlour_server.decks.kinds.values import split_items, without_html
from parlour_server.decks.labels import language_of
from parlour_server.decks.layouts import documents
from parlour_server.decks.layouts.word_columns import may_be_taboo
from parlour_server.decks.notes import Notes
from parlour_server.decks.options import ReadOptions


class _Around(NamedTuple):
    """What the objects and lists around a value say of it."""

    hint: str = ""
    group: str = ""
    # How many values its list or object has. 0 for the document, or the only value of an object.
    siblings: int = 0


_OUTSIDE = _Around()


class WordGroups:
    def __init__(self, options: ReadOptions, notes: Notes) -> None:
        self._options, self._notes = options, notes
        self._places = (f"Card {number}" for number in count(1))

    def read(self, value: Any, around: _Around = _OUTSIDE) -> Iterator[Entry]:
        if isinstance(value, list):
            for item in value:
                yield from self.read(item, around._replace(siblings=len(value)))
        elif isinstance(value, dict):
            yield from self._object(value, around)
        elif word := as_text(value).strip():
            yield Entry(next(self._places), {"hint": around.hint, "word": word}, around.group)

    def _object(self, item: dict[str, Any], around: _Around) -> Iterator[Entry]:
        """An object is a card, a group with a name, or holds groups under their names."""
        words, hints, groups = _keys_of(item, "word"), _keys_of(item, "hint"), _groups_in(item)
        # Under a key such as `words` or `cards`, which says that they are what the object is for.
        wrapped = {key: value for key, value in groups.items() if is_no_hint(key)}
        # `name` may be the word of a card, the name of a group, or anything in another file.
        is_vague = not hints and all(is_one_of(key, "vague") for key in words)
        name = (hints or words)[:1]
        if name and not wrapped and (not groups or (words and not is_vague)):
            if is_vague and not around.siblings:
                raise DeckError(NOT_A_DECK)
            return self._card(item, around)
        if groups and not wrapped:
            # Other programs' files mix names, settings and lists at every depth.
            has_fields = len(groups) < len(item)
            is_mixed = has_fields or any(isinstance(value, list) for value in groups.values())
            has_settings = is_mixed and not all(map(_holds_lists, groups.values()))
            if has_settings or (has_fields and around.siblings and not name):
                raise DeckError(NOT_A_DECK)
            if is_vague and name and self._names_are_words([*groups.values()], around.siblings):
                return self._card(item, around)
        inner = (wrapped if name else None) or groups or item
        if groups and not (name or wrapped):
            inner = {key: value for key, value in item.items() if isinstance(value, dict | list)}
        if any(isinstance(value, list) for value in inner.values()):
            # An object of settings may stand beside the lists of words.
            inner = {key: value for key, value in inner.items() if _holds_lists(value)}
        for key in item:
            if key not in inner and key not in (*name, "language"):
                documents.warn_of_unused(key, self._notes)
        if name:
            text = as_text(item[name[0]])
            around = _Around(hint=text) if hints else self._inside(text, around)
        if name and len(inner) == 1:
            return self.read([*inner.values()], around)
        siblings = len(inner) if len(inner) > 1 else 0
        return self._named_groups(inner, around._replace(siblings=siblings))

    def _named_groups(self, groups: dict[str, Any], around: _Around) -> Iterator[Entry]:
        values = [split_items(without_html(v)) if type(v) is str else v for v in groups.values()]
        if any(isinstance(value, bool) for value in values):
            raise DeckError(NOT_A_DECK)
        if not any(map(is_no_hint, groups)) and not any(map(_has_objects, values)):
            are_scores = all(isinstance(value, Number) for value in values)
            # `{"Owl": "A bird"}` has the same shape as `{"Bird": "Owl"}`.
            pairs = sum(isinstance(v, str) and len(split_items(v)) == 1 for v in groups.values())
            if are_scores or self._names_are_words(values, len(groups), 2 * pairs > len(groups)):
                yield from self.read([*groups], around)
                return
        for (key, written), value in zip(groups.items(), values, strict=True):
            if not is_no_hint(key) and _is_card_without_word(written):
                yield from self._card({"word": key, **written}, around)
            else:
                yield from self.read(value, self._inside(key, around))

    def _inside(self, name: str, around: _Around) -> _Around:
        """A difficulty or a language is a Hint only if there is no better one."""
        is_poor = is_one_of(name, "difficulties") or language_of(name)
        if is_no_hint(name) or (is_poor and (around.hint or around.group or self._options.hint)):
            return around
        return around._replace(group=name)

    def _names_are_words(self, lists: list[Any], names: int, are_pairs: bool = False) -> bool:
        """Whether the names of these lists are the words, and not their Hints."""
        lengths = [len(each) for each in lists if isinstance(each, list)]
        if not self._options.layout and (are_pairs or may_be_taboo(names, lengths)):
            raise AmbiguousLayout
        return self._options.layout == "rows"

    def _card(self, item: dict[str, Any], around: _Around) -> Iterator[Entry]:
        for key in [key for key in item if is_one_of(key, "card_notes")]:
            if isinstance(item[key], list) and key.lower().endswith("s"):
                documents.warn_of_unused(key, self._notes)
                item = {name: value for name, value in item.items() if name != key}
        entry = documents.entry(next(self._places), item, WORDS, self._notes)
        hint, word = entry.values.get("hint") or around.hint, as_text(entry.values.get("word"))
        is_plural = any(plain_name(key) in names_in("words") for key in _keys_of(item, "word")[:1])
        splits = is_plural and self._options.layout != "rows"
        for each in (splits and split_items(without_html(word))) or [word]:
            yield Entry(entry.place, entry.values | {"hint": hint, "word": each}, around.group)


def _keys_of(item: dict[str, Any], field: str) -> list[str]:
    """The keys that give this field a text."""
    keys = (key for key in item if WORDS.field_named(key) == field)
    return [
        k for k in keys if not isinstance(item[k], dict | list) and (item[k] or field == "word")
    ]


def _groups_in(item: dict[str, Any]) -> dict[str, Any]:
    """The lists and objects that may hold words, unlike a card's aliases or forbidden words."""
    return {
        key: value
        for key, value in item.items()
        if isinstance(value, dict | list)
        and not WORDS.is_list(WORDS.field_named(key))
        and not (is_for_other_games(key) or is_one_of(key, "card_notes"))
        and not (isinstance(value, dict) and is_one_of(key, "metadata"))
    }


def _is_card_without_word(value: Any) -> bool:
    """As in `{"Owl": {"category": "Birds"}}`, where the key is the word."""
    if not isinstance(value, dict) or _groups_in(value) or _keys_of(value, "word"):
        return False
    return any(WORDS.field_named(key) or is_for_other_games(key) for key in value)


def _holds_lists(value: Any) -> bool:
    if isinstance(value, dict):
        return any(map(is_no_hint, value)) or all(map(_holds_lists, value.values()))
    return isinstance(value, list)


def _has_objects(value: Any) -> bool:
    return any(isinstance(item, dict) for item in (value if isinstance(value, list) else [value]))
