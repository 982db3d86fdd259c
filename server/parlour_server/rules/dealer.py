"""Dealing from real decks, at a cost that does not depend on their size."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any

import msgspec
from msgspec import Struct

from parlour_server.rules.cards import CardFilter, Deck
from parlour_server.rules.chance import Chance
from parlour_server.rules.errors import Code, Refusal
from parlour_server.rules.game import CardT, Drawn
from parlour_server.rules.schema import PlayerId, doc


class Dealt(Struct, frozen=True):
    """A card that was drawn."""

    deck: Annotated[str, doc("The option that names its deck.")]
    number: Annotated[int, doc("Its place in that deck, from 1.")]
    card: Annotated[dict[str, Any], doc("The card, as its deck holds it.")]


@dataclass(slots=True)
class DeckDealer:
    """The `Dealer` of a live game. It keeps its answers for the record, and updates `seen`."""

    _decks: Mapping[str, Deck]
    _chance: Chance
    _seen: dict[str, list[int]]
    _ages: Mapping[PlayerId, int]
    dealt: list[Dealt] = field(default_factory=list)
    firsts: list[str] = field(default_factory=list)

    def draw(
        self,
        slot: str,
        kind: type[CardT],
        *,
        out: Collection[int] = (),
        discards: Collection[int] = (),
        where: CardFilter | None = None,
    ) -> Drawn[CardT]:
        indices = self._decks[slot].indices(where)
        index = self._any_but(indices, {*out, *discards})
        if index is None:
            index = self._any_but(indices, out)
        if index is None:
            raise Refusal(
                Code.deck_too_small, 'The deck in option "{option}" has run out.', option=slot
            )
        return self._deal(slot, kind, index)

    def draw_unseen(
        self, slot: str, kind: type[CardT], order: Callable[[int], range], *, start: int | None
    ) -> Drawn[CardT]:
        deck = self._decks[slot]
        size = len(deck.cards)
        seen = self._seen.setdefault(deck.first_hash or deck.hash, [])
        taken = set(seen)
        if len(taken) >= size:
            # Every card has been seen. Start over, but do not repeat the last one at once.
            taken = set(seen[-1:] if size > 1 else ())
            seen.clear()
        index = self._next_of(order(size), taken, start)
        if index is None:
            index = self._next_of(range(size), taken, start)
        assert index is not None
        seen.append(index)
        return self._deal(slot, kind, index)

    def youngest(self, groups: Mapping[str, Sequence[PlayerId]]) -> str:
        ages = {
            group: min((self._ages[p] for p in players if p in self._ages), default=float("inf"))
            for group, players in groups.items()
        }
        lowest = min(ages.values())
        self.firsts.append(self._chance.choice([g for g, age in ages.items() if age == lowest]))
        return self.firsts[-1]

    def _next_of(self, indices: range, taken: set[int], start: int | None) -> int | None:
        if start is None:
            return self._any_but(indices, taken)
        onward = (indices[(start + offset) % len(indices)] for offset in range(len(indices)))
        return next((index for index in onward if index not in taken), None)

    def _any_but(self, indices: Sequence[int], taken: Collection[int]) -> int | None:
        """A random one of the sorted `indices` that is not `taken`, without walking them all."""
        skipped = sorted(_places(indices, set(taken)))
        if len(skipped) == len(indices):
            return None
        chosen = self._chance.below(len(indices) - len(skipped))
        for place in skipped:
            if place > chosen:
                break
            chosen += 1
        return indices[chosen]

    def _deal(self, slot: str, kind: type[CardT], index: int) -> Drawn[CardT]:
        card = self._decks[slot].cards[index]
        if not isinstance(card, kind):
            raise TypeError(f"The deck in {slot} holds no {kind.__name__}.")
        self.dealt.append(Dealt(slot, index + 1, msgspec.to_builtins(card)))
        return Drawn(index, card)


def _places(indices: Sequence[int], wanted: set[int]) -> Iterable[int]:
    """Where those of `wanted` that are among the sorted `indices` stand in them."""
    count = len(indices)
    if indices == range(count):  # A whole deck, as for most draws.
        return filter(indices.__contains__, wanted)
    return (
        place
        for index in wanted
        if (place := bisect_left(indices, index)) < count and indices[place] == index
    )
