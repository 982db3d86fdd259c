"""Who sits where, so that no player shares in another's result.

A few random games show a table's sides and roles, and who wins with whom. So it works for plugins.
"""

import itertools
import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from parlour_sdk.arena._contest import Settings
from parlour_sdk.arena._game import Played, installed, play_table, scoring_of
from parlour_sdk.bots._play import ALLOWANCE, MAX_MOVES
from parlour_sdk.errors import ApiError
from parlour_sdk.models import GameInfo

_USUAL_SEATS = 4
_TRIAL_GAMES = 20
_MOST_GAMES_EACH_DEAL = 100_000


class Seatings(NamedTuple):
    seats: int
    # The games of one deal. Each has, for each seat, the place of its player in the list.
    games: list[tuple[int, ...]]


def fair_seatings(settings: Settings, players: int, seats: int | None) -> Seatings:
    """With `seats`, or the usual number. Raises ValueError if the table cannot be fair."""
    game = _game_info(settings)
    trials = _first_table_that_starts(settings, _seats_to_try(game, players, seats))
    sides = trials.sides(settings.roles)
    count = max(sides) + 1
    if count > players:
        fewer = max(game.min_players, players)
        advice = ""
        if fewer < len(sides) and _is_fair(settings, fewer, players):
            advice = f", or give --seats {fewer}"
        raise ValueError(
            f"This game of {game.name} has {count} sides, and a player on two would meet itself. "
            f"Name {count - players} more, such as practice{advice}."
        )
    if math.comb(players, count) * 2 * count > _MOST_GAMES_EACH_DEAL:
        raise ValueError(f"{players} players can meet in too many ways. Compare fewer at a time.")
    groups = itertools.combinations(range(players), count)
    orders = (order for group in groups for order in _orders(group))
    return Seatings(len(sides), [tuple(order[side] for side in sides) for order in orders])


def _orders(group: tuple[int, ...]) -> Collection[tuple[int, ...]]:
    """Every rotation, both ways round, so that all have each side and the same neighbours."""
    return dict.fromkeys(
        way[shift:] + way[:shift] for way in (group, group[::-1]) for shift in range(len(group))
    )


def _game_info(settings: Settings) -> GameInfo:
    games = {game.id: game for game in installed(settings.decks).games}
    if settings.game not in games:
        raise ValueError(f"There is no game {settings.game}. Choose {' or '.join(games)}.")
    return games[settings.game]


def _seats_to_try(game: GameInfo, players: int, seats: int | None) -> Sequence[int]:
    fewest, most = game.min_players, game.max_players
    if seats is None:
        usual = _USUAL_SEATS if len(game.sides) > 1 else min(players, _USUAL_SEATS)
        return range(min(max(usual, fewest), most), most + 1)
    if not fewest <= seats <= most:
        raise ValueError(f"{game.name} has {fewest} to {most} seats.")
    return [seats]


def _first_table_that_starts(settings: Settings, sizes: Sequence[int]) -> "_Trials":
    try:
        return _Trials(settings, sizes[0])
    except ApiError as error:
        if len(sizes) == 1 or error.code != "too_few_players":
            raise
    return _first_table_that_starts(settings, sizes[1:])


def _is_fair(settings: Settings, seats: int, players: int) -> bool:
    try:
        return max(_Trials(settings, seats).sides(settings.roles)) < players
    except (ApiError, ValueError):
        return False


class _Trials:
    def __init__(self, settings: Settings, seats: int) -> None:
        plain = replace(settings, roles={}, allowance=ALLOWANCE, max_moves=MAX_MOVES, timeout=None)
        self._game = settings.game
        self._played = [play_table(plain, ["random"] * seats, n, {}) for n in range(_TRIAL_GAMES)]
        self._finished = [each for each in self._played if each.outcome.record]
        self._roles = sorted({turn.role or "" for each in self._played for turn in each.turns})
        if any(each.outcome.players[0].won is None for each in self._finished):
            raise ValueError(f"{self._game} does not say who won. Define Game.winners.")

    def sides(self, fixed: Collection[str]) -> list[int]:
        """For each seat, which of the sides that compete it is on, from 0."""
        self._check_roles(fixed)
        seats = self._played[0].outcome.players
        if self._share_one_result(fixed):
            return [0] * len(seats)
        has_teams = len({seat.side for seat in seats}) > 1
        side_of = {seat.id: seat.side if has_teams else seat.id for seat in seats}
        for played in self._finished:
            results = {(side_of[seat], won) for seat, won in _results(played, fixed).items()}
            is_split = len(results) > len(dict(results))
            wins_by_role = len(self._roles) > 1 and sum(won for _, won in results) > 1
            if is_split or (wins_by_role and not has_teams):
                raise ValueError(f"In {self._game}, roles win together.{self._advice()}")
        deciding = {side_of[seat] for each in self._played for seat in _results(each, fixed)}
        places = [side for side in dict.fromkeys(side_of.values()) if side in deciding]
        return [places.index(side) if side in places else 0 for side in side_of.values()]

    def _check_roles(self, fixed: Collection[str]) -> None:
        roles = ", ".join(filter(None, self._roles)) or "none"
        for role in fixed:
            if not role or role not in self._roles:
                raise ValueError(f"No {role} moves at this table. Its roles are: {roles}.")
        if len(fixed) == len(self._roles):
            raise ValueError("Every role is fixed. Leave out the --role of the one to compare.")

    def _share_one_result(self, fixed: Collection[str]) -> bool:
        """Whether all the seats that are left to the players win or lose together."""
        if scoring := scoring_of(self._game):
            return scoring.is_cooperative(self._played[0].last_view)
        results = [set(_results(each, fixed).values()) for each in self._finished]
        # Games that nobody won show nothing, unless the result is one `won` for everybody.
        is_known = {True} in results or any("won" in each.outcome.result for each in self._finished)
        return is_known and all(len(each) <= 1 for each in results)

    def _advice(self) -> str:
        for left in self._roles:
            others = [role for role in self._roles if role != left]
            if self._share_one_result(others):
                flags = " ".join(f"--role {role}=practice" for role in others)
                return f" Compare the players as {left}, with {flags}."
        return " No seating can tell whose win it was."


def _results(played: Played, fixed: Collection[str]) -> dict[str, bool]:
    """Whether each seat won, of those that moved in a role that is not fixed."""
    moved = {turn.seat for turn in played.turns if turn.role not in fixed}
    return {seat.id: bool(seat.won) for seat in played.outcome.players if seat.id in moved}
