"""Checking an Inspiration."""

import re
from typing import Any, get_args

from parlour_server.decks.errors import DeckError, error_at
from parlour_server.decks.kinds.kind import Checked, Entry
from parlour_server.decks.kinds.values import optional, required
from parlour_server.decks.limits import MAX_INSPIRATION_LENGTH
from parlour_server.decks.notes import Notes, quoted
from parlour_server.rules.cards import MAX_CLUE_LENGTH, ClueRule
from parlour_server.rules.clues import broken_rule
from parlour_server.rules.plain_text import name_key, word_key
from parlour_server.shapes.templates import Wording

FORMS = ("typed", "performed")
_RULE_KINDS: tuple[Any, ...] = get_args(get_args(ClueRule.__annotations__["kind"])[0])


def check(entry: Entry, notes: Notes) -> Checked:
    text = required(entry, "text", MAX_INSPIRATION_LENGTH)
    written = optional(entry, "form") or "typed"
    if (form := word_key(written)) not in FORMS:
        detail = 'the form is {form}, and must be "typed" or "performed".'
        raise error_at(entry.place, detail, form=quoted(written))
    rule, example = _rule(entry), optional(entry, "example", MAX_CLUE_LENGTH) or None
    if example and form == "performed":
        notes.warn(f"{entry.place}: the example is dropped: a performed card has none.")
        example = None
    if example and rule and (broken := broken_rule(rule, example)):
        detail = Wording("the example {text} breaks the rule. ", broken)
        raise error_at(entry.place, detail, text=quoted(example))
    return {"text": text, "form": form, "example": example, "rule": rule}, name_key(text)


def _rule(entry: Entry) -> ClueRule | None:
    if isinstance(given := entry.values.get("rule"), dict):
        parts = {key.strip().lower(): part for key, part in given.items()}
        entry = Entry(entry.place, parts | {"rule": parts.get("kind") or given})
    written = f"{optional(entry, 'rule')} {optional(entry, 'count')}".strip()
    if not written:
        return None
    subject = Wording("{place}: the rule {text} ", place=entry.place, text=quoted(written))
    name: Any = "_".join(re.findall(r"[^\W\d_]+", name_key(written)))
    numbers = re.findall(r"-?\d[\d.]*", written)
    if name not in _RULE_KINDS:
        raise DeckError(Wording(subject, "is not one of {choices}."), choices=list(_RULE_KINDS))
    if not numbers and name in ("number", "emoji"):
        return ClueRule(name, None)
    if name == "number":
        raise DeckError(Wording(subject, "takes no count."))
    # Each word needs a space after it, so only half as many fit in a clue.
    most = MAX_CLUE_LENGTH // 2 if name == "words" else MAX_CLUE_LENGTH
    whole = re.fullmatch(r"(\d{1,3})(?:\.0*)?", " ".join(numbers))
    if not whole or not 1 <= int(whole[1]) <= most:
        raise DeckError(Wording(subject, "needs one count from 1 to {most}."), most=most)
    return ClueRule(name, int(whole[1]))
