"""A tournament, from its players' names to its standings."""

import operator
import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

import msgspec

from parlour_sdk.arena._contest import Contest, GameResult, Settings
from parlour_sdk.arena._file import earlier_results
from parlour_sdk.arena._game import installed, play_game, scoring_of
from parlour_sdk.arena._seating import fair_seatings
from parlour_sdk.arena._sources import sources
from parlour_sdk.arena._standings import Standings
from parlour_sdk.arena._workers import in_processes
from parlour_sdk.bots import load_player
from parlour_sdk.bots._play import ALLOWANCE, MAX_MOVES, TIMEOUT, check_limits

_MOST_PLAYERS = 100


class Arena:
    """Compares `players`, which are names for `load_player`. It needs `parlour-server` installed.

    `roles` fixes a partner for a role, as in `{"guide": "practice"}`. `decks` is a folder of decks,
    and the other arguments are those of `play`. Raises ValueError if the seating cannot be fair.
    """

    def __init__(
        self,
        game: str,
        players: Sequence[str],
        *,
        roles: Mapping[str, str] | None = None,
        seats: int | None = None,
        seed: int = 0,
        options: Mapping[str, Any] | None = None,
        strict: bool = True,
        allowance: int = ALLOWANCE,
        max_moves: int = MAX_MOVES,
        timeout: float | None = TIMEOUT,
        decks: str | os.PathLike[str] | None = None,
    ) -> None:
        roles, folder = dict(roles or {}), os.fspath(decks) if decks else None
        names = [*players, *roles.values()]
        if isinstance(players, str) or not all(isinstance(name, str) for name in names):
            raise TypeError('Give a list of names, such as ["my_bot:player", "practice"].')
        if not 1 <= len(players) <= _MOST_PLAYERS:
            raise ValueError(f"An arena has 1 to {_MOST_PLAYERS} players.")
        check_limits(allowance, max_moves, timeout)
        for name in names:
            load_player(name)  # Fail before any game, and before any key is sent.
        installed.cache_clear()  # The decks may have changed since the last arena.
        scoring = scoring_of(game)
        options = {**(scoring.options if scoring else {}), **(options or {})}
        limits = allowance, max_moves, timeout
        settings = Settings(game, roles, operator.index(seed), options, strict, *limits, folder)
        seats, self._seatings = fair_seatings(settings, len(players), seats)
        self._contest = Contest(
            **msgspec.structs.asdict(settings),
            players=list(players),
            seats=seats,
            sources=sources(game, names, folder),
        )
        self.standings = self._empty_standings()

    def run(
        self,
        games: int = 100,
        *,
        jobs: int = 1,
        out: str | os.PathLike[str] | None = None,
        records: bool = False,
        progress: Callable[[int, int], object] = lambda played, games: None,
    ) -> Standings:
        """Play `games` games, rounded up to whole deals, in `jobs` processes.

        Each adds a line to the file `out`, and those that it has already are not played again.
        `progress` is called before the first game and after each. If the run is cut short,
        `standings` has what was played.
        """
        games += -games % len(self._seatings)
        self.standings = self._empty_standings()
        with ExitStack() as stack:
            file = stack.enter_context(_opened(out)) if out else None
            earlier = self._resume(file, games) if file else set()
            missing = (self._game(n, records) for n in range(games) if n not in earlier)
            lines = in_processes(missing, min(jobs, games - len(earlier)))
            progress(len(earlier), games)
            for played, line in enumerate(stack.enter_context(closing(lines)), len(earlier) + 1):
                if file:
                    file.write(line + b"\n")
                    file.flush()
                self.standings.add(msgspec.json.decode(line, type=GameResult))
                progress(played, games)
        return self.standings

    def _empty_standings(self) -> Standings:
        return Standings(self._contest.game, self._contest.labels, len(self._seatings))

    def _game(self, number: int, records: bool) -> Callable[[], bytes]:
        deal, place = divmod(number, len(self._seatings))
        return partial(play_game, self._contest, number, deal, self._seatings[place], records)

    def _resume(self, file: BinaryIO, games: int) -> set[int]:
        numbers: set[int] = set()
        standings = self._empty_standings()
        for result in earlier_results(file, self._contest):
            if 0 <= result.number < games and result.number not in numbers:
                numbers.add(result.number)
                standings.add(result)
        self.standings = standings
        return numbers


def _opened(path: str | os.PathLike[str]) -> BinaryIO:
    try:
        return Path(path).open("a+b")
    except OSError as error:
        raise ValueError(f"Cannot use {path}: {error.strerror}.") from None
