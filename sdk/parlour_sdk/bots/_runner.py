"""Connecting a player to a seat."""

import inspect
from collections.abc import Awaitable, Callable

from parlour_sdk._connection import PASSING_FAULTS
from parlour_sdk._modes import finish
from parlour_sdk._seat import Action, SeatCore, V
from parlour_sdk._session import AsyncBaseSeat, BaseSeat
from parlour_sdk._steps import needs_step
from parlour_sdk.errors import ApiError, Conflict, StaleStep

Player = Callable[[V], Action | None]
_AnyPlayer = Callable[[V], Action | Awaitable[Action | None] | None]

# A move can be refused because another came first, but not this often in a row.
_MOST_REFUSALS = 5
_OVERTAKEN = (StaleStep, *PASSING_FAULTS)


def run(seat: BaseSeat[V], player: Player[V], *, pause: float = 0, forever: bool = False) -> V:
    """Play until the game is finished or aborted, and give the view that shows it.

    `player` is called whenever the game waits for the seat, `pause` seconds later, and may return
    None to wait for the next change. With `forever` it plays every game until `SeatGone`.
    """
    if not isinstance(seat, BaseSeat) or inspect.iscoroutinefunction(player):
        raise TypeError("An async seat or player needs run_async, with an AsyncClient.")
    return finish(_play(seat, player, pause, forever))


async def run_async(
    seat: AsyncBaseSeat[V], player: _AnyPlayer[V], *, pause: float = 0, forever: bool = False
) -> V:
    """`run` for an async seat. `player` may be a coroutine function."""
    if not isinstance(seat, AsyncBaseSeat):
        raise TypeError("A blocking seat would stall the event loop. Use run, or an AsyncClient.")
    return await _play(seat, player, pause, forever)


async def _play(seat: SeatCore[V], player: _AnyPlayer[V], pause: float, forever: bool) -> V:
    view = await seat._next(None)
    game_number, refusals, rested = None, 0, False
    while True:
        if view.status == "playing" and game_number is None:
            game_number = view.game_number
        is_on = view.status == "playing" and view.game_number == game_number
        if not forever and not is_on and (game_number is not None or view.status == "finished"):
            return view
        if view.fault and not forever:
            raise Conflict(view.fault.detail, code=view.fault.code, status=409)
        if view.status != "playing" or view.fault or not view.your_turn:
            view, rested = await seat._next(view.version), False
            continue
        if pause and not rested:
            await seat._connection.io.sleep(pause)
            view, rested = await seat._next(None), True
            continue
        rested = False
        chosen = player(view)
        action = await chosen if isinstance(chosen, Awaitable) else chosen
        if action is None:
            view = await seat._next(view.version)
            continue
        step = view.step if needs_step(str(action.get("type"))) else None
        try:
            view, refusals = seat._view_type.of(await seat._send(action, step)), 0
        except _OVERTAKEN as error:
            # The next view shows what became of the move.
            await seat._connection.io.sleep(getattr(error, "retry_after", None) or 0)
            view = await seat._next(None)
        except ApiError:
            before, view, refusals = view, await seat._next(None), refusals + 1
            if view.version == before.version or refusals >= _MOST_REFUSALS:
                raise
