"""The fields of each kind of card, and how a header names them."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from parlour_server.decks.errors import DeckError
from parlour_server.decks.files.rows import Row
from parlour_server.decks.kinds.plugin_kinds import Kind, PluginKind
from parlour_server.decks.layouts import headings
from parlour_server.decks.limits import MAX_ROWS_ABOVE_HEADER
from parlour_server.decks.notes import quoted
from parlour_server.rules.cards import DeckKind
from parlour_server.rules.text import words

# The field that each column holds, or None for one that is left out.
Fields = list[str | None]


class Entry(NamedTuple):
    """One card as it was written. `place` is for messages: `Row 4`, `Card 4`."""

    place: str
    fields: dict[str, Any]
    lists: dict[str, list[Any]]


_NAMES: Mapping[DeckKind, Mapping[str, Sequence[str]]] = {
    "words": {
        "hint": headings.CATEGORY + headings.THEME,
        "word": headings.WORD + headings.ANSWER + headings.WORDS + headings.VAGUE,
        "aliases": headings.ALIASES,
        "synonyms": headings.SYNONYMS,
    },
    "pictures": {"image": headings.IMAGE, "description": headings.DESCRIPTION},
    "inspirations": {
        "text": headings.TEXT,
        "form": ("form", "type"),
        "example": ("example", "exampleclue"),
        "rule": ("rule", "rulekind"),
        "count": ("count", "rulecount"),
    },
}
_REQUIRED: Mapping[DeckKind, tuple[str, ...]] = {
    "words": ("hint", "word"),
    "pictures": ("image", "description"),
    "inspirations": ("text",),
}
_FIELDS = {
    kind: {name: field for field, names in fields.items() for name in names}
    for kind, fields in _NAMES.items()
}
_LISTS = ("aliases", "synonyms")
_LONGEST_NAME = 60


def fields_of(kind: Kind) -> list[str]:
    """In the order of a table that has no header."""
    if isinstance(kind, PluginKind):
        return [name for name in kind.columns if name != "id" or not kind.has_ids]
    return [field for field in _NAMES[kind] if field != "synonyms"]


def required_of(kind: Kind) -> Sequence[str]:
    """The fields that a full header names."""
    if isinstance(kind, PluginKind):
        fields = fields_of(kind)
        return [name for name in fields if kind.columns[name].required] or fields[:1]
    return _REQUIRED[kind]


def is_list(field: str | None, kind: Kind) -> bool:
    """A list may take several columns, as in `Alias 1` and `Alias 2`."""
    if isinstance(kind, PluginKind):
        return field is not None and kind.columns[field].is_list
    return field in _LISTS


def kinds(kind: Kind | None) -> list[Kind]:
    return [kind] if kind else [*_NAMES]


@lru_cache(maxsize=1024)
def _plain(name: str) -> str:
    """`Alias 2 (optional)` becomes `alias`. `Word 2` keeps its number, as it may be a card."""
    plain = "".join(words(re.sub(r"\(.*\)", "", name)))
    stem = plain.rstrip("0123456789")
    return stem if stem in ("", "unnamed") or _FIELDS["words"].get(stem) in _LISTS else plain


def plain_name(name: str) -> str:
    return _plain(name[:_LONGEST_NAME])


def is_one_of(name: str, names: Sequence[str]) -> bool:
    """Whether it is one of these headings, or one's plural."""
    plain = plain_name(name)
    return plain in names or plain.removesuffix("s") in names


def field_named(name: str, kind: Kind) -> str | None:
    if isinstance(kind, PluginKind):
        return name if name in kind.columns else _plugin_field_named(name, kind)
    plain = plain_name(name)
    return _FIELDS[kind].get(plain) or _FIELDS[kind].get(plain.removesuffix("s"))


def _plugin_field_named(name: str, kind: PluginKind) -> str | None:
    """In any case, singular or plural. The columns of a list may be numbered."""
    plain, fields = plain_name(name), {plain_name(field): field for field in kind.columns}
    for stem in filter(None, (plain, plain.rstrip("0123456789"))):
        for spelling in (stem, f"{stem}s", f"{stem}es", stem.removesuffix("s")):
            if spelling in fields and (stem == plain or is_list(fields[spelling], kind)):
                return fields[spelling]
    return None


def fields_named(names: Sequence[str], kind: Kind, place: str) -> Fields:
    """The field that each name stands for. `hint` wins over `category`, where both are there."""
    found = [field_named(name, kind) for name in names]
    for field in dict.fromkeys(found):
        if not field or is_list(field, kind) or found.count(field) == 1:
            continue
        rivals = sorted(
            (_rank(names[i], field, kind), i) for i, f in enumerate(found) if f == field
        )
        if rivals[0][0] == rivals[1][0]:
            first, second = (quoted(names[i]) for _, i in rivals[:2])
            raise DeckError(f"{place}: both {first} and {second} could be the {field}. Keep one.")
        for _, i in rivals[1:]:
            found[i] = None
    return found


def _rank(name: str, field: str, kind: Kind) -> float:
    plain = plain_name(name)
    known = [plain_name(field)] if isinstance(kind, PluginKind) else _NAMES[kind][field]
    if plain in known:
        return known.index(plain)
    singular = plain.removesuffix("s")
    return known.index(singular) + 0.5 if singular in known else len(known)


def is_numbering(name: str) -> bool:
    """Whether a column only counts the cards, so that leaving it out needs no warning."""
    return plain_name(name) in headings.NUMBERING


def is_for_other_games(name: str) -> bool:
    return plain_name(name).startswith(headings.OTHER_GAMES)


def names_kind(names: Sequence[str], kind: Kind) -> bool:
    return {field_named(name, kind) for name in names}.issuperset(required_of(kind))


def kind_named(names: Sequence[str]) -> Kind | None:
    """The server's kind that has these columns. `text,category` is of Inspirations, not words."""
    certain = [name for name in names if not is_one_of(name, headings.VAGUE)]
    if names_kind(certain, "words"):
        return "words"
    return next(
        (kind for kind in (*kinds(None)[1:], *kinds("words")) if names_kind(names, kind)), None
    )


def find_header(rows: Sequence[Row], kind: Kind) -> int | None:
    """The position of the row that names most fields. A title like `Inspirations` names one."""
    best, best_score = None, (0, False)
    for position, row in enumerate(rows[: MAX_ROWS_ABOVE_HEADER + 1]):
        if names_kind(row.cells, kind):
            named = {field_named(cell, kind) for cell in row.cells} - {None}
            score = len(named), set(map(plain_name, row.cells)).issuperset(required_of(kind))
            # A row of words may hold `topic` and `name` by chance. A header has cards below it.
            is_by_chance = 2 * len(named) < len(row.filled) and (
                row is rows[-1] or any(len(r.filled) >= len(row.filled) for r in rows[:position])
            )
            if score > best_score and (score[1] or not is_by_chance):
                best, best_score = position, score
    return best


def has_header(rows: Sequence[Row], kind: Kind | None) -> bool:
    return any(find_header(rows, each) is not None for each in kinds(kind))
