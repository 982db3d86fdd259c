"""How the arena deals Master Word's words, and scores how soon they were found."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any

from parlour_sdk._models.cards import DeckSummary
from parlour_sdk._models.scoring import Score, Scoring
from parlour_sdk.games.master_word.models import MasterWordView

_USUAL_DECK = "parlour-words"
_THIRDS = ("easy", "medium", "hard")


def _scores(view: MasterWordView, forfeited_by: str | None) -> Iterator[Score]:
    state = view.position
    if state.result and state.result.won:
        yield Score(state.guide, "guide", "round solved as Guide", len(state.rows))
        yield Score(state.seekers[0].player, "seeker", "round solved as Seekers", len(state.rows))


def _deal(
    options: Mapping[str, Any], decks: Sequence[DeckSummary], seed: int, deal: int
) -> dict[str, int]:
    """Choose the word, so that none comes again until all have come."""
    size = next(deck.count for deck in decks if deck.id == (options.get("deck") or _USUAL_DECK))
    if first := options.get("first_card"):
        return {"first_card": (int(first) - 1 + deal) % size + 1}
    cards = range(size)
    if difficulty := options.get("difficulty"):
        third = _THIRDS.index(difficulty)
        start = size * third // 3
        cards = range(start, max(size * (third + 1) // 3, start + 1))
    times_through, place = divmod(deal, len(cards))
    return {"first_card": _shuffled(cards, f"{seed} {times_through}")[place] + 1}


@lru_cache(maxsize=2)
def _shuffled(cards: range, seed: str) -> list[int]:
    return Random(seed).sample(cards, len(cards))


SCORING = Scoring(scores=_scores, is_cooperative=lambda view: True, deal=_deal)
