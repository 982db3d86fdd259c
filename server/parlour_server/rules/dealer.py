"""Dealing from real decks, at a cost that does not depend on their size."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Annotated, Any

import msgspec
from msgspec import Struct

from parlour_server.rules.cards import CardFilter, Deck
from parlour_server.rules.chance import Chance
from parlour_server.rules.game import CardT, Drawn
from parlour_server.rules.schema import PlayerId, doc


class Dealt(Struct, frozen=True):
    """A card that was drawn."""

    deck: Annotated[str, doc("The option that names its deck.")]
    number: Annotated[int, doc("Its place in that deck, from 1.")]
    card: Annotated[dict[str, Any], doc("The card, as its deck holds it.")]


class DeckDealer:
    """The `Dealer` of a live game. It notes its answers, and adds to `seen` in place."""

    def __init__(
        self,
        decks: Mapping[str, Deck],
        chance: Chance,
        seen: dict[str, list[int]],
        ages: Mapping[PlayerId, int],
    ) -> None:
        self._decks = decks
        self._chance = chance
        self._seen = seen
        self._ages = ages
        self.dealt: list[Dealt] = []
        self.firsts: list[str] = []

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
        taken = {*out, *discards}
        index = self._any_but(indices, taken if len(taken) < len(indices) else out)
        return self._deal(slot, kind, index)

    def draw_unseen(
        self, slot: str, kind: type[CardT], order: Callable[[int], range], *, start: int | None
    ) -> Drawn[CardT]:
        deck = self._decks[slot]
        indices = order(len(deck.cards))
        seen = self._seen.setdefault(deck.hash, [])
        used = [index for index in seen if index in indices]
        if len(used) == len(indices):
            seen[:] = [index for index in seen if index not in indices]
            # Starting over, but not with the card that was just played.
            used = used[-1:] if len(indices) > 1 else []
        if start is None:
            index = self._any_but(indices, used)
        else:
            taken = set(used)
            onward = (indices[(start + offset) % len(indices)] for offset in range(len(indices)))
            index = next(index for index in onward if index not in taken)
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

    def _any_but(self, indices: Sequence[int], taken: Collection[int]) -> int:
        place = self._chance.below(len(indices) - len(taken))
        for index in sorted(taken):
            if bisect_left(indices, index) <= place:
                place += 1
        return indices[place]

    def _deal(self, slot: str, kind: type[CardT], index: int) -> Drawn[CardT]:
        card = self._decks[slot].cards[index]
        if not isinstance(card, kind):
            raise TypeError(f"The deck in {slot} holds no {kind.__name__}.")
        self.dealt.append(Dealt(slot, index + 1, msgspec.to_builtins(card)))
        return Drawn(index, card)
