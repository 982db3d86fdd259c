"""Plugins' own kinds of card, worked out from their built-in decks."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NotRequired, TypedDict, Union

import msgspec
from msgspec import UNSET, inspect

from parlour_server.decks.errors import DeckError
from parlour_server.decks.kinds.built_in import BUILT_IN
from parlour_server.decks.kinds.headings import plain_name
from parlour_server.decks.kinds.kind import Kind
from parlour_server.decks.kinds.plugin_values import Column, check
from parlour_server.rules.cards import Deck
from parlour_server.shapes.introspection import alternatives, choices_of
from parlour_server.shapes.wording import shape_fault

_JSON_TYPES: Mapping[type, tuple[type, ...]] = {
    inspect.IntType: (int,),
    inspect.FloatType: (int, float),
    inspect.BoolType: (bool,),
    inspect.AnyType: (str, int, float, bool, dict, type(None)),
}
_NESTED = (inspect.CollectionType, inspect.TupleType, inspect.DictType)


def kinds_of(decks: Iterable[Deck]) -> dict[str, Kind]:
    """The server's kinds and those of these decks, by name. Refuses cards that it cannot serve."""
    kinds, by_kind = dict(BUILT_IN), dict[str, list[Deck]]()
    for deck in (deck for deck in decks if deck.cards):
        by_kind.setdefault(deck.kind, []).append(deck)
    for name, group in by_kind.items():
        usual = BUILT_IN[name].card_type if name in BUILT_IN else type(group[0].cards[0])
        owner = "the server" if name in BUILT_IN else f'"{group[0].id}"'
        for other, deck_id in {type(card): d.id for d in group for card in d.cards}.items():
            if not (issubclass(other, usual) if name in BUILT_IN else other is usual):
                raise DeckError(
                    f'The deck "{deck_id}" holds {other.__name__}, but all cards of the kind '
                    f'"{name}" must be of one type, and {owner} has {usual.__name__}.'
                )
        kinds[name] = BUILT_IN.get(name) or _plugin_kind(name, group, usual)
    return kinds


def pascal_case(name: str) -> str:
    return "".join(filter(str.isalnum, name.title()))


def _plugin_kind(name: str, decks: Sequence[Deck], card_type: Any) -> Kind:
    holding = f'The deck "{decks[0].id}" holds {card_type.__name__}'
    try:
        plain = [msgspec.json.decode(msgspec.json.encode(deck.cards)) for deck in decks]
        cards = [card for deck in plain for card in deck]
        if not all(isinstance(card, dict) and card for card in cards):
            raise DeckError(f"{holding}, but a card must be an object. Use a Struct with fields.")
        card_type = _typed_dict(name, cards) if card_type is dict else card_type
        for card in cards:
            msgspec.convert(card, card_type)
    except TypeError as error:
        raise DeckError(f"{holding}, which cannot be stored as JSON.") from error
    except msgspec.ValidationError as error:
        fault = shape_fault(error, card_type).sentence("A card")
        raise DeckError(f"{holding}, but a card does not fit that type: {fault}") from error
    fields = inspect.type_info(card_type).fields  # type: ignore[attr-defined]
    # If `id` tells the cards apart, a file may leave it out.
    has_ids = len(fields) > 1 and all("id" in card for card in cards)
    has_ids = has_ids and all(_distinct([card["id"] for card in deck]) for deck in plain)
    faces = [[card | {"id": None} if has_ids else card for card in deck] for deck in plain]
    # A deck may hold the same card twice if the game's own does, as a pack of playing cards can.
    has_copies = not all(map(_distinct, faces))
    columns = {field.encode_name: _column(field, cards) for field in fields}
    id_prefix = None
    if has_ids:
        columns["id"] = replace(columns.pop("id"), required=False, empty=UNSET)
        id_prefix = "c" if str in columns["id"].takes else ""
    return Kind(name, columns, partial(check, columns, has_ids, has_copies), card_type, id_prefix)


def _distinct(values: Sequence[Any]) -> bool:
    return len(set(map(msgspec.json.encode, values))) == len(values)


def _typed_dict(name: str, cards: Sequence[dict[str, Any]]) -> Any:
    """A type for cards that are plain dicts, with the keys and values that these have."""
    fields: dict[str, Any] = {}
    for key in {key: None for card in cards for key in card}:
        values = [card[key] for card in cards if key in card]
        value_type: Any = Union[tuple(dict.fromkeys(map(type, values)))]  # noqa: UP007
        fields[key] = value_type if len(values) == len(cards) else NotRequired[value_type]
    card_type = TypedDict(f"{pascal_case(name)}Card", fields)  # type: ignore[misc]
    card_type.__module__ = "plugin"  # In the OpenAPI document, it must not take a server's name.
    return card_type


def _column(field: inspect.Field, cards: Sequence[dict[str, Any]]) -> Column:
    forms = list(alternatives(field.type))
    nullable = type(None) in _takes(forms)
    lists = [form for form in forms if not isinstance(form, inspect.NoneType)]
    items = [each for form in lists for item in _items(form) for each in alternatives(item)]
    is_list = len(lists) == 1 and bool(items) and not any(map(_is_nested, items))
    forms = items if is_list else forms
    empty: Any = UNSET
    if field.required and (nullable or is_list):
        empty = None if nullable else []
    elif field.required and any(card.get(field.encode_name) == "" for card in cards):
        empty = ""
    choices = tuple(each for form in forms for each in choices_of(form) if isinstance(each, str))
    required = field.required and empty is UNSET
    names = [plain_name(field.encode_name).removesuffix(ending) for ending in ("", "s", "es")]
    return Column(names, required, is_list, frozenset(_takes(forms)), choices, nullable, empty)


def _takes(forms: Iterable[inspect.Type]) -> set[type]:
    takes: set[type] = set()
    for form in forms:
        otherwise = [dict] if _is_nested(form) else [*map(type, choices_of(form))] or [str]
        takes.update(_JSON_TYPES.get(type(form), otherwise))
    return takes


def _is_nested(form: inspect.Type) -> bool:
    return isinstance(form, _NESTED) or hasattr(form, "fields")


def _items(form: inspect.Type) -> Sequence[inspect.Type]:
    if isinstance(form, inspect.TupleType):
        return form.item_types
    return [form.item_type] if isinstance(form, inspect.CollectionType) else []
