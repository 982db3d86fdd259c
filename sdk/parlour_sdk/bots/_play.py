"""A whole game in one call."""

import inspect
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, SupportsIndex

from parlour_sdk._local import LocalIO
from parlour_sdk._models.actions import Action
from parlour_sdk._seats.any_game import AsyncSeat, Seat
from parlour_sdk._seats.entrance import Entrance
from parlour_sdk._transport import modes
from parlour_sdk._transport.modes import finish
from parlour_sdk.bots import _calling
from parlour_sdk.bots._outcome import Outcome
from parlour_sdk.bots._practice import practice_player
from parlour_sdk.bots._random import random_player
from parlour_sdk.bots._referee import Referee
from parlour_sdk.bots._stepper import Stepper, script_options, seating
from parlour_sdk.bots._venues import LocalVenue, ServerVenue, Venue, local_server

_Player = Callable[[Any], Action | None]
_AnyPlayer = Callable[[Any], Action | Awaitable[Action | None] | None]

ALLOWANCE, MAX_MOVES, TIMEOUT = 3, 1000, 300.0
_LONGEST_TIMEOUT = 10**6
_MAKERS: tuple[object, ...] = (practice_player, random_player)


def play(
    game: str,
    players: Sequence[_Player] | Mapping[str, _Player],
    *,
    seed: SupportsIndex | None = None,
    options: Mapping[str, Any] | None = None,
    sides: Sequence[str | None] | None = None,
    client: Entrance[Seat] | None = None,
    allowance: int = ALLOWANCE,
    max_moves: int = MAX_MOVES,
    timeout: float | None = TIMEOUT,
    strict: bool = False,
) -> Outcome:
    """Play one game, in this process or on `client`'s server. `players` may be a dict by name.

    A player that errs is asked again, with `view.last_error` set, and forfeits the game once it
    has erred more than `allowance` times in a row. `timeout` is in seconds, for each call.
    `strict` takes away the moves with which a player could cheat.
    """
    if isinstance(client, modes.Awaitable):
        raise TypeError("An AsyncClient needs play_async.")
    named = _by_name(players)
    if any(map(inspect.iscoroutinefunction, named.values())):
        raise TypeError("An async player needs play_async.")
    check_limits(allowance, max_moves, timeout)
    seats, chosen = seating([*named], sides), script_options(game, options, seed)
    stepper = Stepper(_venue(client, str(game), chosen), str(game), strict=strict)
    referee = Referee(stepper, chosen.get("seed"), allowance, max_moves)
    with _calling.blocking(timeout) as ask:
        return finish(referee.play(seats, [*named.values()], ask))


async def play_async(
    game: str,
    players: Sequence[_AnyPlayer] | Mapping[str, _AnyPlayer],
    *,
    seed: SupportsIndex | None = None,
    options: Mapping[str, Any] | None = None,
    sides: Sequence[str | None] | None = None,
    client: Entrance[AsyncSeat] | None = None,
    allowance: int = ALLOWANCE,
    max_moves: int = MAX_MOVES,
    timeout: float | None = TIMEOUT,
    strict: bool = False,
) -> Outcome:
    """`play`, awaited. A player may be a coroutine function; any other runs in a thread."""
    if isinstance(client, modes.Blocking):
        raise TypeError("A Client would stall the event loop. Use play, or an AsyncClient.")
    named = _by_name(players)
    check_limits(allowance, max_moves, timeout)
    seats, chosen = seating([*named], sides), script_options(game, options, seed)
    stepper = Stepper(_venue(client, str(game), chosen), str(game), strict=strict)
    referee = Referee(stepper, chosen.get("seed"), allowance, max_moves)
    return await referee.play(seats, [*named.values()], _calling.awaiting(timeout))


def _venue(client: Entrance[Any] | None, game: str, options: Mapping[str, Any]) -> Venue:
    if client is None:
        return LocalVenue.on(local_server(), game, options)
    if not isinstance(client, Entrance):
        raise TypeError('client must be a client, such as Client("http://127.0.0.1:8000").')
    if isinstance(io := client._connection.io, LocalIO):
        return LocalVenue.on(io.server, game, options)
    return ServerVenue(client._connection, game, options)


def _by_name(players: Sequence[_AnyPlayer] | Mapping[str, _AnyPlayer]) -> Mapping[str, _AnyPlayer]:
    if callable(players):
        raise TypeError("players must be a list, with one player for each seat.")
    if not isinstance(players, Mapping):
        players = {f"Player {number}": player for number, player in enumerate(players, 1)}
    for name, player in players.items():
        if not callable(player):
            kind = type(player).__name__
            raise TypeError(f"{name} is a {kind}. A player is a function from a view to an action.")
        if player in _MAKERS:
            raise TypeError(f"{name} makes players. Call it, as in {player.__name__}(seed=1).")
    return players


def check_limits(allowance: int, max_moves: int, timeout: float | None) -> None:
    if allowance < 0 or max_moves < 1 or not (timeout is None or 0 < timeout <= _LONGEST_TIMEOUT):
        raise ValueError(
            "allowance must be at least 0, max_moves at least 1, "
            f"and timeout None or above 0 and at most {_LONGEST_TIMEOUT:,}."
        )
