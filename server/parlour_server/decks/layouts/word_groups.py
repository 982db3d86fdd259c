"""Word cards from JSON or YAML, however they are grouped."""

import re
from collections.abc import Iterator
from itertools import count
from typing import Any

from parlour_server.decks.files.json_values import Number, as_text
from parlour_server.decks.kinds import headings
from parlour_server.decks.kinds.built_in import WORDS
from parlour_server.decks.kinds.kind import Entry, is_numbering, is_one_of, plain_name
from parlour_server.decks.kinds.values import split_items
from parlour_server.decks.layouts import documents, headers
from parlour_server.decks.notes import Notes
from parlour_server.decks.options import ReadOptions

_LANGUAGE = re.compile(r"[a-z]{2}(?:[-_][A-Za-z]{2})?")
# More groups than this, all of them short, are words with their forbidden words, as in Taboo.
_MOST_HINTS, _SHORT_LIST = 100, 12


class WordGroups:
    """Walks a document. `above` is the `hint` or `group` that the objects around a value give."""

    def __init__(self, options: ReadOptions, notes: Notes) -> None:
        self._options, self._notes = options, notes
        self._places = (f"Card {number}" for number in count(1))

    def read(self, root: Any) -> Iterator[Entry]:
        return self.entries(root, {})

    def entries(self, value: Any, above: dict[str, str]) -> Iterator[Entry]:
        if isinstance(value, list):
            for item in value:
                yield from self.entries(item, above)
        elif isinstance(value, dict):
            yield from self._from_object(value, above)
        elif word := as_text(value).strip():
            yield Entry(
                next(self._places),
                {"hint": above.get("hint"), "word": word},
                above.get("group", ""),
            )

    def _from_object(self, item: dict[str, Any], above: dict[str, str]) -> Iterator[Entry]:
        texts = [key for key, value in item.items() if not isinstance(value, dict | list)]
        word_keys = [key for key in texts if WORDS.field_named(key) == "word"]
        hint_keys = [key for key in texts if WORDS.field_named(key) == "hint" and item[key]]
        groups = {
            k: v for k, v in item.items() if isinstance(v, dict | list) and _may_hold_words(k)
        }
        wrapped = {key: value for key, value in groups.items() if _is_wrapper(key)}
        # `name` is the word of a card, but the name of a group.
        is_certain = hint_keys or not all(is_one_of(key, headings.VAGUE) for key in word_keys)
        if word_keys and (not groups or (is_certain and not wrapped)):
            yield from self._card(item, above, is_guess=not is_certain)
        elif not groups and "key" in above and len(texts) < len(item) + len(hint_keys):
            yield from self._card({"word": above["key"], **item}, {"group": above["outer"]}, True)
        elif hint_keys and not groups and len(item) < 5:
            yield from self._card(item, above)
        else:
            if hint_keys:
                above = {"hint": as_text(item[hint_keys[0]])}
            elif word_keys:
                above = self._inside(as_text(item[word_keys[0]]), above)
            is_named = bool(hint_keys or word_keys)
            inner = (is_named and wrapped) or groups or item
            if not (is_named or wrapped) and groups:
                inner = {
                    key: value for key, value in item.items() if isinstance(value, dict | list)
                }
            for key in item:
                if key not in inner and key not in hint_keys[:1] + word_keys[:1]:
                    documents.warn_of_unused(key, self._notes)
            yield from self._from_groups(inner, above, is_named and len(inner) == 1)

    def _from_groups(
        self, groups: dict[str, Any], above: dict[str, str], is_named: bool
    ) -> Iterator[Entry]:
        if not is_named and self._keys_are_words(groups):
            yield from self.entries(list(groups), above)
            return
        for key, value in groups.items():
            inside = above if is_named else self._inside(key, above)
            if isinstance(value, dict) and not _is_wrapper(key):
                inside = inside | {"key": key, "outer": above.get("group", "")}
            yield from self.entries(split_items(value) if type(value) is str else value, inside)

    def _inside(self, name: str, above: dict[str, str]) -> dict[str, str]:
        """A difficulty or a language is a Hint only if there is no better one."""
        above = {field: above[field] for field in ("hint", "group") if field in above}
        is_poor = is_one_of(name, headings.DIFFICULTIES) or _LANGUAGE.fullmatch(name)
        if _is_wrapper(name) or (is_poor and (above or self._options.hint)):
            return above
        return above | {"group": name}

    def _keys_are_words(self, groups: dict[str, Any]) -> bool:
        values = groups.values()
        if any(map(_is_wrapper, groups)) or any(map(_has_objects, values)):
            return False
        if self._options.layout:
            return self._options.layout == "rows"
        is_scored = all(isinstance(value, Number) for value in values)
        is_short = all(not isinstance(v, list) or len(v) <= _SHORT_LIST for v in values)
        if guessed := is_scored or (len(groups) > _MOST_HINTS and is_short):
            self._notes.guess(
                "The keys are taken for words, and their values are left out. If the keys are "
                "Hints, set layout=columns."
            )
        return guessed

    def _card(
        self, item: dict[str, Any], above: dict[str, str], is_guess: bool = False
    ) -> Iterator[Entry]:
        for key in [key for key in item if is_one_of(key, headings.CARD_LISTS)]:
            if isinstance(item[key], list) and key.lower().endswith("s"):
                documents.warn_of_unused(key, self._notes)
                item = {name: value for name, value in item.items() if name != key}
        entry = documents.entry(next(self._places), item, WORDS, self._notes)
        hint = entry.values.get("hint") or above.get("hint")
        name = next((key for key in item if WORDS.field_named(key) == "word"), "")
        if is_guess:
            self._notes.guess(
                'No field is called "word", so a name is taken for it. If that is wrong, add one.'
            )
        words = [word := as_text(entry.values.get("word"))]
        if plain_name(name) in headings.WORDS and self._options.layout != "rows":
            words = split_items(word) or words
        if len(words) > 1:
            self._notes.guess(
                "A field is taken to hold several words. To keep it whole, set layout=rows."
            )
        for word in words:
            yield Entry(
                entry.place, entry.values | {"hint": hint, "word": word}, above.get("group", "")
            )


def _is_wrapper(key: str) -> bool:
    return is_one_of(key, headings.NO_HINTS) or is_numbering(key)


def _may_hold_words(key: str) -> bool:
    is_forms = WORDS.is_list(WORDS.field_named(key))
    return not (is_forms or headers.is_for_other_games(key) or is_one_of(key, headings.CARD_LISTS))


def _has_objects(value: Any) -> bool:
    return isinstance(value, dict) or (
        isinstance(value, list) and any(isinstance(item, dict) for item in value)
    )
