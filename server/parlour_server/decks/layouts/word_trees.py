"""Word cards from JSON or YAML: words and cards, in lists or in named groups."""

from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple

from parlour_server.decks.errors import NOT_A_DECK, AmbiguousLayout, DeckError
from parlour_server.decks.files.json_values import as_text
from parlour_server.decks.kinds.built_in import WORDS
from parlour_server.decks.kinds.headings import is_for_other_games, is_named, is_no_hint, is_one_of
from parlour_server.decks.kinds.kind import Entry
from parlour_server.decks.kinds.values import split_items, without_html
from parlour_server.decks.layouts import tables
from parlour_server.decks.notes import Notes
from parlour_server.decks.options import ReadOptions, language_of


class _Around(NamedTuple):
    """What the objects and lists around a value say of it. The names are those of an `Entry`."""

    hint: str = ""
    group: str = ""
    label: str = ""
    # Whether it is one of a list's or an object's values, and not all that the document holds.
    is_item: bool = False


_OUTSIDE = _Around()


class WordTree:
    def __init__(self, options: ReadOptions, notes: Notes) -> None:
        self._options, self._notes = options, notes
        self._places = (f"Card {number}" for number in count(1))

    def read(self, value: Any, around: _Around = _OUTSIDE) -> Iterator[Entry]:
        if isinstance(value, dict):
            yield from self._object(value, around)
        elif isinstance(value, list) and value:
            for item in value:
                yield from self.read(item, around._replace(is_item=True))
        elif (word := as_text(value or None)) or around.label:  # A label with no words may be one.
            values = {"hint": around.hint, "word": word}
            yield Entry(next(self._places), values, around.group, around.label)

    def _object(self, item: dict[str, Any], around: _Around) -> Iterator[Entry]:
        """An object is a card, a group with a name, or holds groups under their names."""
        words, hints = _keys_of(item, "word"), _keys_of(item, "hint")
        name = (hints or words)[:1]
        groups = {key: value for key, value in item.items() if _is_group(key, value, bool(name))}
        # A key such as `words` or `cards` says that they are what the object is for.
        wrapped = {key: value for key, value in groups.items() if is_no_hint(key)}
        # `name` may be the word of a card, the name of a group, or anything in another file.
        is_vague = not hints and all(is_one_of(key, "vague") for key in words)
        has_word = any(is_named(key, "word") for key in words)
        if has_word or (name and not groups) or (words and not (is_vague or wrapped)):
            if is_vague and not around.is_item:
                raise DeckError(NOT_A_DECK)
            yield from self._card(item, around)
            return
        lists = {key: value for key, value in groups.items() if _holds_lists(value)}
        has_fields = len(groups) < len(item)
        is_mixed = has_fields or any(isinstance(value, list) for value in groups.values())
        # Other programs' files mix names, settings and lists at every depth.
        is_record = has_fields and (around.is_item or around.label) and not name
        if groups and is_mixed and not wrapped and (is_record or len(lists) < len(groups)):
            raise DeckError(NOT_A_DECK)
        inner = (name and wrapped) or (is_mixed and lists) or groups or item
        used = {*inner, *name, "language"}
        tables.warn_of_unused((key for key in item if key not in used), self._notes)
        if hints:
            around = _Around(as_text(item[hints[0]]), is_item=around.is_item)
        elif name:
            around = self._under(as_text(item[name[0]]), around, is_label=not wrapped)
        if name and (around.is_item or len(inner) == 1):
            yield from self.read([*inner.values()], around)
        else:
            yield from self._by_key(inner, around._replace(is_item=len(inner) > 1))

    def _by_key(self, groups: dict[str, Any], around: _Around) -> Iterator[Entry]:
        if any(isinstance(value, bool) for value in groups.values()):
            raise DeckError(NOT_A_DECK)
        # `{"Owl": "A bird"}` has the same shape as `{"Bird": "Owl"}`.
        pairs = sum(isinstance(v, str) and len(split_items(v)) == 1 for v in groups.values())
        if 2 * pairs > len(groups) and not (self._options.layout or any(map(is_no_hint, groups))):
            raise AmbiguousLayout
        for key, value in groups.items():
            if not is_no_hint(key) and _is_card_without_word(value):
                yield from self._card({"word": key, **value}, around)
            else:
                value = split_items(without_html(value)) if type(value) is str else value
                yield from self.read(value, self._under(key, around, is_label=True))

    def _under(self, name: str, around: _Around, is_label: bool) -> _Around:
        """A difficulty or a language is a Hint only if there is no better one."""
        group = around.label or around.group
        is_poor = is_one_of(name, "difficulties") or language_of(name)
        if around.hint or is_no_hint(name) or (is_poor and (group or self._options.hint)):
            return around
        return around._replace(group=group if is_label else name, label=name if is_label else "")

    def _card(self, item: dict[str, Any], around: _Around) -> Iterator[Entry]:
        # A list under `hints` or `tags` is not the card's Hint.
        lists = [key for key in item if isinstance(item[key], list) and is_named(key, "card_notes")]
        tables.warn_of_unused(lists, self._notes)
        item = {key: value for key, value in item.items() if key not in lists}
        entry = tables.read_object(next(self._places), item, WORDS, self._notes)
        hint, word = entry.values.get("hint") or around.hint, as_text(entry.values.get("word"))
        is_plural = any(is_named(key, "words") for key in _keys_of(item, "word")[:1])
        splits = is_plural and self._options.layout != "rows"
        for each in (splits and split_items(without_html(word))) or [word]:
            values = entry.values | {"hint": hint, "word": each}
            yield Entry(entry.place, values, around.label or around.group)


def _keys_of(item: dict[str, Any], field: str) -> list[str]:
    """The keys that give this field a text."""
    texts = [key for key, value in item.items() if not isinstance(value, dict | list)]
    return [k for k in texts if WORDS.field_named(k) == field and (item[k] or field == "word")]


def _is_group(key: str, value: Any, in_card: bool) -> bool:
    """Whether it may hold words, unlike a card's aliases or forbidden words."""
    if isinstance(value, dict) and is_one_of(key, "metadata"):
        return False
    is_of_card = WORDS.is_list(WORDS.field_named(key)) or is_for_other_games(key)
    is_of_card = in_card and (is_of_card or is_one_of(key, "card_notes"))
    return isinstance(value, dict | list) and not is_of_card


def _is_card_without_word(value: Any) -> bool:
    """As in `{"Owl": {"category": "Birds"}}`, where the key is the word."""
    if not isinstance(value, dict) or _keys_of(value, "word"):
        return False
    has_groups = any(_is_group(key, inner, in_card=True) for key, inner in value.items())
    return not has_groups and any(WORDS.field_named(k) or is_for_other_games(k) for k in value)


def _holds_lists(value: Any) -> bool:
    if isinstance(value, dict):
        return any(map(is_no_hint, value)) or all(map(_holds_lists, value.values()))
    return isinstance(value, list)
