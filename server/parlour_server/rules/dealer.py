"""Dealing from real decks, at a cost that does not depend on their size."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Annotated, Any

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


class DeckDealer(Struct):
    """The `Dealer` of a live game. It keeps its answers for the record, and replaces `seen`."""

    _decks: Mapping[str, Deck]
    chance: Chance
    seen: dict[str, list[int]]
    _ages: Callable[[], Mapping[PlayerId, int]]
    dealt: list[Dealt] = []
    firsts: list[str] = []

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
            index = self._any_but(indices, set(out))
        if index is None:
            raise Refusal(
                Code.deck_too_small, 'The deck in option "{option}" has run out.', option=slot
            )
        return self._deal(slot, kind, index)

    def draw_unseen(
        self, slot: str, kind: type[CardT], order: Callable[[int], range], *, start: int | None
    ) -> Drawn[CardT]:
        deck = self._decks[slot]
        key, size = deck.first_hash or deck.hash, len(deck.cards)
        seen = self.seen.get(key, [])
        taken = set(seen)
        if len(taken) >= size:
            # Every card has been seen. Start over, but do not repeat the last one at once.
            taken, seen = set(seen[-1:] if size > 1 else ()), []
        index = self._next_of(order(size), taken, start)
        if index is None:
            index = self._next_of(range(size), taken, start)
        assert index is not None
        self.seen = self.seen | {key: [*seen, index]}
        return self._deal(slot, kind, index)

    def youngest(self, groups: Mapping[str, Sequence[PlayerId]]) -> str:
        known = self._ages()
        ages = {
            group: min((known[p] for p in players if p in known), default=float("inf"))
            for group, players in groups.items()
        }
        lowest = min(ages.values())
        self.firsts.append(self.chance.choice([g for g, age in ages.items() if age == lowest]))
        return self.firsts[-1]

    def _next_of(self, indices: range, taken: set[int], start: int | None) -> int | None:
        if start is None:
            return self._any_but(indices, taken)
        onward = (indices[(start + offset) % len(indices)] for offset in range(len(indices)))
        return next((index for index in onward if index not in taken), None)

    def _any_but(self, indices: Sequence[int], taken: set[int]) -> int | None:
        """A random one of the sorted `indices` that is not `taken`, without walking them all."""
        skipped = _places(indices, sorted(taken))
        if len(skipped) == len(indices):
            return None
        chosen, passed = self.chance.below(len(indices) - len(skipped)), 0
        # Move on by one for each skipped place up to here, which may pass further ones.
        while (reached := bisect_right(skipped, chosen + passed)) > passed:
            passed = reached
        return indices[chosen + passed]

    def _deal(self, slot: str, kind: type[CardT], index: int) -> Drawn[CardT]:
        card = self._decks[slot].cards[index]
        # The card becomes the dict that `Dealt` declares when the game log is written as JSON.
        self.dealt.append(Dealt(slot, index + 1, card))
        if not isinstance(card, kind):
            raise TypeError(f"The deck in {slot} holds no {kind.__name__}.")
        return Drawn(index, card)


def _places(indices: Sequence[int], wanted: list[int]) -> list[int]:
    """Where those of `wanted` that are among `indices` stand in them. All three are sorted."""
    count = len(indices)
    if indices == range(count):  # A whole deck, as for most draws.
        return wanted[bisect_left(wanted, 0) : bisect_left(wanted, count)]
    return [
        place
        for index in wanted
        if (place := bisect_left(indices, index)) < count and indices[place] == index
    ]
