"""A game's options: reading them, and showing them without their secrets."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any

import msgspec

from parlour_server.decks.library.pins import CUSTOM, FoundDeck, OpenDecks, no_such_deck
from parlour_server.rules import Code, Options, Refusal, Seat, require
from parlour_server.rules.game import AnyGame
from parlour_server.rules.schema import misshapen
from parlour_server.sessions.catalog import Catalog
from parlour_server.sessions.model import Session, Setup
from parlour_server.shapes.wording import shape_fault


def masked(session: Session) -> Options:
    hidden: dict[str, Any] = dict.fromkeys(("seed", *session.game.secret_options))
    hidden |= {slot: CUSTOM for slot, pin in session.data.pins.items() if pin.origin == "uploaded"}
    return msgspec.structs.replace(session.options, **hidden)


def is_seeded(session: Session) -> bool:
    secret = ("seed", *session.game.secret_options)
    return any(getattr(session.options, name) is not None for name in secret)


def with_bots(game: AnyGame, options: Options) -> Options:
    return msgspec.structs.replace(options, **game.options_with_bots)


def require_fit_for_bots(session: Session, changes: Mapping[str, Any]) -> None:
    for name, value in session.game.options_with_bots.items() if session.data.has_bots else ():
        detail = 'With a bot at the table, "{option}" must be {value}. Remove the bots first.'
        params = {"option": name, "value": msgspec.json.encode(value).decode()}
        is_kept = changes.get(name, value) == value
        require(is_kept, Code.invalid_options, detail, f"options.{name}", **params)


def check_shape(catalog: Catalog, game: AnyGame, given: Mapping[str, Any]) -> None:
    """Options that no game takes are malformed (400). Another game's break a rule (422)."""
    error = _fault(game, given)
    if error and all(_fault(other, given) for other in catalog.games.values()):
        raise misshapen(error, "options", game.options_type)


def merged(game: AnyGame, current: Options, changes: Mapping[str, Any]) -> Options:
    if error := _fault(game, changes):
        fault = shape_fault(error, game.options_type, "options")
        raise Refusal(Code.invalid_options, fault.sentence("The body"), field=fault.field)
    # A frontend may send back the `custom` that it was shown.
    kept = [s for s in game.deck_slots if changes.get(s) == CUSTOM and getattr(current, s)]
    changed = {name: value for name, value in changes.items() if name not in kept}
    return msgspec.convert(msgspec.to_builtins(current) | changed, game.options_type)


def deck_ids(game: AnyGame, *options: Mapping[str, Any]) -> set[str]:
    """The ids of the decks that any of these sets of options names, or leaves to the default."""
    slots = game.deck_slots.items()
    return {str(given.get(name) or slot.default) for name, slot in slots for given in options}


def adopt(
    session: Session, options: Options, found: Mapping[str, FoundDeck], keep: Collection[str] = ()
) -> None:
    """Play by these options from now on, with the decks `found`, except in the slots to `keep`."""
    game, data = session.game, session.data
    options = with_bots(game, options) if data.has_bots else options
    pins = {slot: data.pins[slot] for slot in keep}
    decks = {slot: session.decks.get(slot) for slot in keep}
    for slot, (wanted, default) in game.deck_slots.items():
        if slot in keep:
            continue
        if (deck_id := getattr(options, slot) or default) not in found:
            raise no_such_deck()
        kind, pins[slot], decks[slot] = found[deck_id]
        detail = "The option {option} takes a deck of {wanted}, and this is a deck of {kind}."
        names = {"option": slot, "wanted": wanted, "kind": kind}
        require(kind == wanted, Code.invalid_options, detail, f"options.{slot}", **names)
    session.decks = OpenDecks({slot: deck for slot, deck in decks.items() if deck})
    game.check_options(options, session.decks)
    if pins != data.pins:
        data.pins, data.pins_kept_until = pins, None
    session.options, data.options = options, msgspec.to_builtins(options)


def change_game(
    session: Session, game: AnyGame, changes: Mapping[str, Any], found: Mapping[str, FoundDeck]
) -> None:
    """Put the present game's options and sides by, and bring back any that this one had."""
    data, setups = session.data, session.data.setups.copy()
    kept = setups.pop(game.id, Setup({}, {}))
    if game.id != data.game:
        setups[data.game] = Setup(data.options, {seat.player: seat.side for seat in data.seats})
        data.assign_sides([Seat(seat.player, kept.sides.get(seat.player)) for seat in data.seats])
    session.game, data.game, data.setups, data.step = game, game.id, setups, data.step + 1
    if kept.options and not changes:
        # A deck may have been deleted since. If the other options need it, they go too.
        gone = {slot for slot in game.deck_slots if kept.options.get(slot) not in found}
        rest = {name: value for name, value in kept.options.items() if name not in gone}
        with suppress(Refusal):
            return adopt(session, merged(game, game.options_type(), rest), found)
    require_fit_for_bots(session, changes)
    return adopt(session, merged(game, game.options_type(), changes), found)


def _fault(game: AnyGame, given: Mapping[str, Any]) -> msgspec.ValidationError | None:
    try:
        msgspec.convert(given, game.options_type)
    except msgspec.ValidationError as error:
        return error
    return None
