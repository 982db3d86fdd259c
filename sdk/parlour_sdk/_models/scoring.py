"""What the arena needs to know of a game in order to score its decisions."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from parlour_sdk._models.cards import DeckSummary
from parlour_sdk._models.session import View

V = TypeVar("V", bound=View)


class Score(NamedTuple):
    """Earned by whoever played `role` in `seat`. Bools are shown as a rate, and ints as a mean."""

    seat: str
    role: str
    name: str
    value: bool | int


@dataclass(frozen=True, kw_only=True)
class Scoring(Generic[V]):
    # From the last view of a game, finished or not, and the seat that forfeited it.
    scores: Callable[[V, str | None], Iterable[Score]]
    # Whether the whole table wins or loses together.
    is_cooperative: Callable[[V], bool]
    # The options that the arena sets unless its caller does.
    options: Mapping[str, object] = field(default_factory=dict)
    # The options that fix a deal's cards, from the options, the decks, the seed and the deal.
    deal: Callable[[Mapping[str, Any], Sequence[DeckSummary], int, int], Mapping[str, object]] = (
        lambda options, decks, seed, deal: {}
    )
