"""Putting Muse's players into teams, and checking that the decks are large enough."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import get_args

from parlour_server.games.muse.actions import MuseOptions, Side
from parlour_server.games.muse.state import INSPIRATIONS_DRAWN, MOST_IN_COOP, TABLE_SIZE, is_typed
from parlour_server.rules import Code, Deck, Seat, require

SIDES: tuple[Side, ...] = get_args(Side)


def arrange(seats: Sequence[Seat], options: MuseOptions, decks: Mapping[str, Deck]) -> list[Seat]:
    if len(seats) <= MOST_IN_COOP:
        _require_cards(options.target - 1 + options.misses - 1, options, decks)
        return [Seat(seat.player, "red") for seat in seats]
    sides = _sides_in_play(seats, options)
    sizes = Counter(seat.side for seat in seats)
    arranged = []
    for seat in seats:
        side = seat.side or min(sides, key=sizes.__getitem__)
        sizes[side] += seat.side is None
        arranged.append(Seat(seat.player, side))
    for side in sides:
        detail = "Team {side} needs at least two players; move somebody to it."
        require(sizes[side] >= 2, Code.illegal_sides, detail, side=side)
    _require_cards((options.target - 1) * len(sides), options, decks)
    return arranged


def _sides_in_play(seats: Sequence[Seat], options: MuseOptions) -> list[Side]:
    wanted = {options.first_side, *(seat.side for seat in seats)} - {None}
    count = options.teams or max(2, len(wanted))
    detail = 'The game is set to two teams, but three sides are chosen (counting "first_side").'
    require(len(wanted) <= count, Code.illegal_sides, detail)
    detail = "{teams} teams need {least} players, and there are {players}."
    numbers = {"teams": count, "least": 2 * count, "players": len(seats)}
    require(len(seats) >= 2 * count, Code.too_few_players, detail, None, **numbers)
    chosen = sorted(SIDES, key=lambda side: side not in wanted)[:count]
    return [side for side in SIDES if side in chosen]


def _require_cards(most_removed: int, options: MuseOptions, decks: Mapping[str, Deck]) -> None:
    needed, size = most_removed + TABLE_SIZE, len(decks["deck"].cards)
    detail = "This game needs a deck of at least {least} Masterpieces; this one has {size}."
    require(size >= needed, Code.deck_too_small, detail, "options.deck", least=needed, size=size)
    usable = len(decks["inspiration_deck"].indices(is_typed if options.typed_only else None))
    which = "typed Inspirations" if options.typed_only else "Inspirations"
    detail = f"This game needs at least {{least}} {which}; the deck has {{size}}."
    least, field = INSPIRATIONS_DRAWN, "options.inspiration_deck"
    require(usable >= least, Code.deck_too_small, detail, field, least=least, size=usable)
