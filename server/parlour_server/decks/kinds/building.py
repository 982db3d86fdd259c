"""From entries as they were written to cards that can be played."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import Any, Literal, get_args
from urllib.parse import urlsplit

import msgspec

from parlour_server.decks import limits
from parlour_server.decks.errors import DeckError, DeckTooLarge
from parlour_server.decks.kinds.cells import tidy
from parlour_server.decks.kinds.picture_links import is_page
from parlour_server.decks.layouts.columns import Entry
from parlour_server.decks.notes import Notes, mid_sentence, quoted
from parlour_server.rules.cards import (
    MAX_ALIASES,
    MAX_CLUE_LENGTH,
    MAX_WORD_LENGTH,
    Card,
    ClueRule,
    DeckKind,
    Inspiration,
    Picture,
    WordCard,
)
from parlour_server.rules.clues import broken_rule
from parlour_server.rules.text import contains_any, name_key, spelling_key, word_key

_RULE_KINDS: tuple[Any, ...] = get_args(get_args(ClueRule.__annotations__["kind"])[0])
# The largest count that fits in a clue, where each word needs a space after it.
_MOST = {"words": MAX_CLUE_LENGTH // 2}
# Room for the id, kind and count that surround the cards when a deck is read back.
_ENVELOPE_BYTES = 1_000


def build_cards(entries: Iterable[Entry], kind: DeckKind, notes: Notes) -> list[Card]:
    build = {"words": _word_card, "pictures": _picture, "inspirations": _inspiration}[kind]
    cards: list[Card] = []
    places: dict[object, str] = {}
    for entry in entries:
        card, identity = build(entry, len(cards) + 1, notes)
        if identity in places:
            notes.warn(f"{entry.place} is dropped: it is a duplicate of {places[identity]}.")
        else:
            places[identity] = mid_sentence(entry.place)
            cards.append(card)
    check_deck(cards)
    return cards


def within_limit(entries: Iterable[Entry]) -> list[Entry]:
    listed = list(islice(entries, limits.MAX_CARDS + 1))
    if len(listed) > limits.MAX_CARDS:
        raise DeckTooLarge(
            f"The deck has {len(listed):,} cards or more, and the limit is {limits.MAX_CARDS:,}."
        )
    return listed


def check_deck(cards: list[Any]) -> None:
    if not cards:
        raise DeckError("The file has no cards.")
    if len(msgspec.json.encode(cards)) > limits.MAX_FILE_BYTES - _ENVELOPE_BYTES:
        raise DeckTooLarge(f"As JSON, the cards take more than {limits.MAX_FILE_BYTES:,} bytes.")


def required(entry: Entry, field: str, longest: int) -> str:
    text = _optional(entry, field, longest)
    if not text:
        raise DeckError(f"{entry.place}: the {field} is missing.")
    return text


def _optional(entry: Entry, field: str, longest: int = limits.MAX_CELL_LENGTH) -> str:
    return tidy(entry.fields.get(field, ""), entry.place, field, longest)


def _playable(entry: Entry, field: str) -> tuple[str, str]:
    text = required(entry, field, MAX_WORD_LENGTH)
    if not (key := word_key(text)):
        raise DeckError(f"{entry.place}: the {field} {quoted(text)} has no letter, digit or emoji.")
    return text, key


def _word_card(entry: Entry, _number: int, notes: Notes) -> tuple[Card, object]:
    hint, hint_key = _playable(entry, "hint")
    word, key = _playable(entry, "word")
    aliases = _forms(entry, "aliases", "alias", notes)
    synonyms = _forms(entry, "synonyms", "synonym", notes)
    if key in hint_key and contains_any(hint, [word]):
        notes.warn(f"{entry.place}: the hint {quoted(hint)} gives its word away.")
    return WordCard(hint, word, aliases, synonyms), (spelling_key(hint), spelling_key(word) or key)


def _forms(entry: Entry, field: str, singular: str, notes: Notes) -> tuple[str, ...]:
    forms: list[str] = []
    for written in entry.lists.get(field, ()):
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
    return tuple(forms)


def _picture(entry: Entry, number: int, notes: Notes) -> tuple[Card, object]:
    url = required(entry, "image", limits.MAX_URL_LENGTH)
    try:
        parts = urlsplit(url)
        host = parts.hostname if parts.port != 0 else None
    except ValueError:
        host = None
    if not host or parts.scheme not in ("http", "https") or re.search(r'[ <>"\\]', parts.netloc):
        raise DeckError(f"{entry.place}: the image {quoted(url)} is not an http or https URL.")
    if "@" in parts.netloc:
        raise DeckError(f"{entry.place}: the image's URL holds a login, which players would see.")
    # Escape these as a browser would, so that the URL is safe inside an HTML attribute.
    url = re.sub(r'[ <>"]', lambda found: f"%{ord(found[0]):02X}", url)
    url = parts.scheme + url[len(parts.scheme) :]
    if len(url) > limits.MAX_URL_LENGTH:
        raise DeckError(f"{entry.place}: the URL is over {limits.MAX_URL_LENGTH:,} characters.")
    if is_page(url):
        notes.warn(
            f"{entry.place}: {quoted(url)} looks like a page, not an image, so players may see "
            'nothing. Open it, and use "Copy image address" on the picture.'
        )
    description = required(entry, "description", limits.MAX_DESCRIPTION_LENGTH)
    return Picture(f"m{number}", url, description), url


def _inspiration(entry: Entry, number: int, notes: Notes) -> tuple[Card, object]:
    text = required(entry, "text", limits.MAX_INSPIRATION_LENGTH)
    form, rule = _form(entry), _rule(entry)
    example = _optional(entry, "example", MAX_CLUE_LENGTH) or None
    if example and form == "performed":
        notes.warn(f"{entry.place}: the example is dropped: a performed card has none.")
        example = None
    if example and rule and (broken := broken_rule(rule, example)):
        raise DeckError(f"{entry.place}: the example {quoted(example)} breaks the rule. {broken}")
    return Inspiration(f"i{number}", text, form, example, rule), name_key(text)


def _form(entry: Entry) -> Literal["typed", "performed"]:
    form = _optional(entry, "form")
    if form and word_key(form) not in ("typed", "performed"):
        raise DeckError(
            f'{entry.place}: the form is {quoted(form)}, and must be "typed" or "performed".'
        )
    return "performed" if word_key(form) == "performed" else "typed"


def _rule(entry: Entry) -> ClueRule | None:
    written = f"{_optional(entry, 'rule')} {_optional(entry, 'count')}".strip()
    if not written:
        return None
    name: Any = "_".join(re.findall(r"[^\W\d_]+", name_key(written)))
    numbers = re.findall(r"-?\d[\d.]*", written)
    if name not in _RULE_KINDS:
        raise DeckError(
            f"{entry.place}: the rule {quoted(written)} is not one of {', '.join(_RULE_KINDS)}."
        )
    if not numbers and name in ("number", "emoji"):
        return ClueRule(name, None)
    if name == "number":
        raise DeckError(f"{entry.place}: the rule {quoted(written)} takes no count.")
    most = _MOST.get(name, MAX_CLUE_LENGTH)
    whole = re.fullmatch(r"(\d{1,3})(?:\.0*)?", " ".join(numbers))
    if not whole or not 1 <= int(whole[1]) <= most:
        raise DeckError(
            f"{entry.place}: the rule {quoted(written)} needs one count from 1 to {most}."
        )
    return ClueRule(name, int(whole[1]))
