"""Leaks that no single pair of games shows, such as a table that was never shuffled.

If nothing leaks, a secret and the decoy that replaces it in a twin are alike to the viewer, so each
turns up equally often at any one place in the view. A place that favours the secret is a tell.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import comb
from typing import Any

from parlour_server.testing.documents import Difference
from parlour_server.testing.findings import ConformanceError, shown

# The significance level. It takes 24 sightings of the secret, and none of the decoy, to reach it.
_LEVEL = 1e-7

Leaf = tuple[str, str | int]


class Tells:
    def __init__(self) -> None:
        self._secret: Counter[tuple[str, str]] = Counter()
        self._decoy: Counter[tuple[str, str]] = Counter()
        self._example: dict[tuple[str, str], tuple[Any, list[str]]] = {}
        self.new_game()

    def new_game(self) -> None:
        self._clock = 0
        self._first_seen: dict[Leaf, int] = {}
        self._last_looked: dict[str, tuple[int, Any]] = {}

    def look(self, view: Iterable[Leaf], hidden: Iterable[Difference], moves: list[str]) -> None:
        """A value that merely stays in the view counts once, so that sightings are independent."""
        self._clock += 1
        places: defaultdict[str | int, list[tuple[str, int]]] = defaultdict(list)
        for leaf in view:
            places[leaf[1]].append((leaf[0], self._first_seen.setdefault(leaf, self._clock)))
        for path, secret, decoy in hidden:
            if {type(secret), type(decoy)} - {str, int}:
                continue
            then, before = self._last_looked.get(path, (0, None))
            self._last_looked[path] = self._clock, secret
            for value, tally in ((secret, self._secret), (decoy, self._decoy)):
                for place, since in places.get(value, ()):
                    if since > then or before != secret:
                        tally[path, place] += 1
                        if tally is self._secret and (path, place) not in self._example:
                            self._example[path, place] = secret, list(moves)

    def require_none(self) -> None:
        for (path, place), hits in self._secret.most_common():
            misses = self._decoy[path, place]
            if hits > 2 * misses and _chance_of(hits, misses) < _LEVEL:
                secret, moves = self._example[path, place]
                error = ConformanceError(
                    "leak",
                    f"{place} gives away the hidden {path}: it held the true value {hits} times, "
                    f"and the one that resample() put in its place {misses} times.\n"
                    "Is something copied, or left unshuffled? If not, resample() favours some "
                    f"values over others. In the game below, the value is {shown(secret)}.",
                )
                error.moves = moves
                raise error


def _chance_of(hits: int, misses: int) -> float:
    """The probability that a fair coin gives at most this many misses."""
    tosses = hits + misses
    return sum(comb(tosses, tails) for tails in range(misses + 1)) / (1 << tosses)
