"""The smallest decks that a game accepts. Anybody may upload one, so it must last the game."""

from bisect import bisect_left
from collections.abc import Mapping
from functools import partial
from typing import Any

import msgspec

from parlour_server.rules import Chance, Context, Deck, Options, Refusal, Seat
from parlour_server.rules.dealer import DeckDealer
from parlour_server.rules.game import AnyGame
from parlour_server.testing.findings import ConformanceError
from parlour_server.testing.shelf import START, Shelf


def smallest_decks(shelf: Shelf, chosen: Mapping[str, Any], players: int) -> dict[str, Deck]:
    """For each slot, the fewest first cards of its deck with which the game starts.

    Empty if it does not start even with the whole decks.
    """
    game, options = shelf.game, msgspec.convert(chosen, shelf.game.options_type)
    ids = {name: getattr(options, name) or slot.default for name, slot in game.deck_slots.items()}
    decks = {slot: shelf.by_id[deck] for slot, deck in ids.items() if deck in shelf.by_id}
    if len(decks) < len(ids) or not _starts(game, options, decks, players):
        return {}

    def cut(slot: str, size: int) -> dict[str, Deck]:
        return decks | {slot: Deck(f"smallest-{slot}", decks[slot].kind, decks[slot].cards[:size])}

    def is_enough(slot: str, size: int) -> bool:
        return _starts(game, options, cut(slot, size), players)

    for slot in ids:
        sizes = range(1, len(decks[slot].cards))
        decks = cut(slot, 1 + bisect_left(sizes, True, key=partial(is_enough, slot)))
    return decks


def blame(decks: Mapping[str, Deck], problem: str) -> ConformanceError:
    counts = {slot: len(deck.cards) for slot, deck in decks.items()}
    sizes = " and ".join(f'{n} card{"s" * (n != 1)} in "{slot}"' for slot, n in counts.items())
    return ConformanceError(
        "deck",
        f"The game accepts {sizes}, but cannot be played with so few.\n{problem}\n"
        "Refuse such a deck in check_options() or arrange(), with Code.deck_too_small.",
    )


def _starts(game: AnyGame, options: Options, decks: Mapping[str, Deck], players: int) -> bool:
    seats = [Seat(f"p{number}", None) for number in range(1, players + 1)]
    chance = Chance("", "start")
    context = Context(START, chance, DeckDealer(decks, chance, {}, dict))
    try:
        game.check_options(options, decks)
        game.setup(game.arrange(seats, options, decks), options, context)
    except Refusal:
        return False
    except Exception as error:
        raise blame(decks, f"Starting it raises {error!r}.") from error
    return True
