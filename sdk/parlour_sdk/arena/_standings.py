"""Summing an arena's games up."""

import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from parlour_sdk.arena import _statistics
from parlour_sdk.arena._contest import Conduct, GameResult
from parlour_sdk.arena._statistics import Estimate

_WON = "games won"


class Standings:
    """Rates count only the deals that every player has had, so that all had the same cards.

    It keeps counts, so its memory does not grow with the games, and their order does not matter.
    """

    def __init__(self, game: str, players: Sequence[str], games_each_deal: int) -> None:
        self.players = list(players)
        # How many deals the rates are from.
        self.deals = 0
        # How many games were played to each ending, and set aside for each reason.
        self.endings: Counter[str] = Counter()
        self.set_aside: Counter[str] = Counter()
        self._game, self._games_each_deal = game, games_each_deal
        self._open_deals: defaultdict[int, list[GameResult]] = defaultdict(list)
        self._rates: defaultdict[tuple[str, str], Counter[tuple[float, int]]] = defaultdict(Counter)
        self._numbers: defaultdict[tuple[str, str], Counter[int]] = defaultdict(Counter)
        self._differences: defaultdict[tuple[str, str], Counter[float]] = defaultdict(Counter)
        self._conduct: defaultdict[str, Conduct] = defaultdict(Conduct)
        self._wins_by_forfeit: defaultdict[str, Counter[float]] = defaultdict(Counter)
        self._first_errors: dict[str, tuple[int, str]] = {}

    def rate(self, player: str, score: str = _WON) -> Estimate:
        """How often a player won, or had a success such as `guesses right`."""
        return _statistics.rate(dict(self._rates)[player, score])

    def difference(self, player: str, other: str) -> Estimate:
        """How much more often `player` won than `other`, deal for deal."""
        return _statistics.paired_difference(dict(self._differences)[player, other])

    def add(self, result: GameResult) -> None:
        self.endings[result.ending] += 1
        if result.set_aside:
            self.set_aside[result.set_aside] += 1
        for label, conduct in result.conduct.items():
            total = self._conduct[label]
            total.attempts += conduct.attempts
            total.invalid += conduct.invalid
            total.forfeits += conduct.forfeits
            if conduct.first_error:
                error = result.number, conduct.first_error
                self._first_errors[label] = min(self._first_errors.get(label, error), error)
        deal = self._open_deals[result.deal]
        deal.append(result)
        if len(deal) == self._games_each_deal:
            del self._open_deals[result.deal]
            if not any(game.set_aside for game in deal):
                self._count_deal(deal)

    def _count_deal(self, games: Sequence[GameResult]) -> None:
        self.deals += 1
        shares = {}
        for player in self.players:
            wins = [game.won[player] for game in games if player in game.won]
            self._rates[player, _WON][math.fsum(wins), len(wins)] += 1
            unfinished = (game for game in games if game.ending != "finished")
            self._wins_by_forfeit[player].update(game.won.get(player, 0) for game in unfinished)
            shares[player] = math.fsum(wins) / len(wins)
            scores: defaultdict[str, list[bool | int]] = defaultdict(list)
            for game in games:
                for name, values in game.scores.get(player, {}).items():
                    scores[name] += values
            for name, values in scores.items():
                if isinstance(values[0], bool):
                    self._rates[player, name][sum(values), len(values)] += 1
                else:
                    self._numbers[player, name].update(values)
        for player, other in itertools.permutations(self.players, 2):
            self._differences[player, other][shares[player] - shares[other]] += 1

    def __str__(self) -> str:
        return "\n".join(self.lines())

    def lines(self) -> Iterator[str]:
        """The summary. Players' errors are quoted as they came, with any control characters."""
        if not self.endings:
            return
        yield f"Games of {self._game}: {_listed(self.endings)}."
        if self.set_aside:
            yield f"Set aside, with the rest of their deals, for: {_listed(self.set_aside)}."
        counted = self.deals * self._games_each_deal
        yield f"Counted: {counted} games, in {self.deals} deals."
        if self.deals:
            yield from _table(
                ("player", "score", "count", "rate", "95% interval"), self._rate_rows()
            )
            yield from _table(("player", "score", "count", "mean", "times"), self._number_rows())
            yield from _table(("games won", "difference", "95% interval"), self._difference_rows())
            yield from _table(("player", "of its wins, by forfeit"), self._forfeit_rows())
        yield from _table(("player", "invalid moves", "forfeits"), self._conduct_rows())
        for label, (_, error) in sorted(self._first_errors.items()):
            yield f"An error of {label}: {error}"

    def _in_order(self, keys: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
        return sorted(keys, key=lambda key: (key[1] != _WON, key[1], self.players.index(key[0])))

    def _rate_rows(self) -> Iterator[Sequence[str]]:
        for key in self._in_order(self._rates):
            value, low, high, tries = self.rate(*key)
            count = f"{round(value * tries, 1):.12g} of {tries}"
            yield *key, count, f"{value:.1%}", f"{low:.1%} to {high:.1%}"

    def _number_rows(self) -> Iterator[Sequence[str]]:
        for key in self._in_order(self._numbers):
            values = self._numbers[key]
            mean = sum(value * times for value, times in values.items()) / values.total()
            each = ", ".join(f"{value}: {times}" for value, times in sorted(values.items()))
            yield *key, str(values.total()), f"{mean:.2f}", each

    def _difference_rows(self) -> Iterator[Sequence[str]]:
        for pair in itertools.combinations(self.players, 2):
            value, low, high, _ = self.difference(*pair)
            yield " - ".join(pair), f"{value:+.1%}", f"{low:+.1%} to {high:+.1%}"

    def _forfeit_rows(self) -> Iterator[Sequence[str]]:
        """Wins that say nothing of how well the winner plays."""
        for player in self.players:
            shares = self._wins_by_forfeit[player].items()
            if wins := math.fsum(share * times for share, times in shares):
                yield player, f"{round(wins, 1):.12g}"

    def _conduct_rows(self) -> Iterator[Sequence[str]]:
        for label in (*self.players, *sorted(self._conduct.keys() - self.players)):
            if own := self._conduct.get(label):
                yield label, f"{own.invalid} of {own.attempts}", str(own.forfeits)


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count}" for name, count in sorted(counts.items()))


def _table(head: Sequence[str], body: Iterable[Sequence[str]]) -> Iterator[str]:
    """A blank line and the table, or nothing if it is empty."""
    rows = [head, *body]
    if len(rows) > 1:
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        yield ""
        yield from ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
