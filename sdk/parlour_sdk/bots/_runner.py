"""Connecting a player to a seat."""

import inspect
import logging
import reprlib
from collections.abc import Awaitable, Callable
from contextlib import suppress

from parlour_sdk._models.actions import Action, NotAnAction
from parlour_sdk._seats.any_game import AsyncBaseSeat, BaseSeat
from parlour_sdk._seats.core import SeatCore, V
from parlour_sdk._seats.steps import needs_step
from parlour_sdk._transport.connection import PASSING_FAULTS
from parlour_sdk._transport.modes import finish
from parlour_sdk.bots._calling import as_action
from parlour_sdk.errors import ApiError, BadRequest, Conflict, RuleViolation, StaleStep
from parlour_sdk.models import Message, View

Player = Callable[[V], Action | None]
_AnyPlayer = Callable[[V], Action | Awaitable[Action | None] | None]

logger = logging.getLogger(__name__)


def run(
    seat: BaseSeat[V],
    player: Player[V],
    *,
    pause: float = 0,
    forever: bool = False,
    allowance: int = 0,
    out_of_turn: bool = False,
) -> V:
    """Play until the game is finished or aborted, and give the view that shows it.

    `player` is called whenever the game waits for the seat, `pause` seconds later, and may return
    None to wait for the next change. With `forever` it plays every game until `SeatGone`.
    After a bad move it is asked again, up to `allowance` times in a row; then the error is raised.
    With `out_of_turn` it is also called while it has a move that the game does not wait for.
    """
    if not isinstance(seat, BaseSeat) or inspect.iscoroutinefunction(player):
        raise TypeError("An async seat or player needs run_async, with an AsyncClient.")
    return finish(_play(seat, player, pause, forever, allowance, out_of_turn))


async def run_async(
    seat: AsyncBaseSeat[V],
    player: _AnyPlayer[V],
    *,
    pause: float = 0,
    forever: bool = False,
    allowance: int = 0,
    out_of_turn: bool = False,
) -> V:
    """`run` for an async seat. `player` may be a coroutine function."""
    if not isinstance(seat, AsyncBaseSeat):
        raise TypeError("A blocking seat would stall the event loop. Use run, or an AsyncClient.")
    return await _play(seat, player, pause, forever, allowance, out_of_turn)


async def _play(
    seat: SeatCore[V],
    player: _AnyPlayer[V],
    pause: float,
    forever: bool,
    allowance: int,
    out_of_turn: bool,
) -> V:
    view = await seat._next(None)
    game_number, rested = None, False
    errors: list[str] = []
    chat: tuple[Message, ...] = ()
    while True:
        if view.status == "playing" and game_number is None:
            game_number = view.game_number
        is_on = view.status == "playing" and view.game_number == game_number
        if not forever and not is_on and (game_number is not None or view.status == "finished"):
            return view
        if view.fault and not forever:
            raise Conflict(view.fault.detail, code=view.fault.code, status=409)
        may_move = out_of_turn and any(not o.type.startswith("session.") for o in view.actions)
        if view.status != "playing" or view.fault or not (view.your_turn or may_move):
            view, rested, errors = await seat._next(view.version), False, []
            continue
        if pause and not rested:
            await seat._connection.io.sleep(pause)
            view, rested = await seat._next(None), True
            continue
        rested = False
        if view.last_message_id > (after := chat[-1].id if chat else 0):
            # Carry on without the chat. If the fault persists, sending the move reports it.
            with suppress(ApiError, *PASSING_FAULTS):
                chat += tuple(await seat._messages(after))
        vars(view).update(chat=chat, last_error=errors[-1] if errors else None)
        try:
            answer: object = player(view)
            if isinstance(answer, Awaitable) and isinstance(seat, AsyncBaseSeat):
                answer = await answer
            view, errors = await _submit(seat, view, answer), []
        except (ApiError, NotAnAction) as error:
            errors.append(getattr(error, "detail", str(error)))
            if len(errors) > allowance:
                raise
            view = await seat._next(None)


async def _submit(seat: SeatCore[V], view: V, answer: object) -> V:
    """The view after the player's answer. Raises only if the player is at fault."""
    action = as_action(answer)
    if action is None:
        return await seat._next(view.version)
    step = view.step if needs_step(view, action["type"]) else None
    try:
        return seat._view_type.of(await seat._send(action, step))
    except PASSING_FAULTS as fault:
        # The next view shows what became of the move.
        await seat._connection.io.sleep(getattr(fault, "retry_after", None) or 0)
        return await seat._next(None)
    except ApiError as error:
        now = await seat._next(None)
        if _is_offered(action, view) and _was_overtaken(action, error, view, now):
            return now
        if not isinstance(error, StaleStep):
            raise
        # The move was late as well as illegal, so the server reported only that it was late.
        detail = f"The move {reprlib.repr(action)} was not among the view's actions."
        if view.offer(action["type"]):
            raise RuleViolation(detail, code="not_offered", status=422) from None
        logger.warning("%s It was also too late, so the player is asked again.", detail)
        return now


def _is_offered(action: Action, view: View) -> bool:
    """Whether an offer has this type and these choices. Free text is not checked."""
    return any(
        offer.type == action["type"]
        and all(
            action[name] in schema["enum"]
            for name, schema in offer.fields.items()
            if "enum" in schema and name in action
        )
        for offer in view.actions
    )


def _was_overtaken(action: Action, error: ApiError, seen: View, now: View) -> bool:
    """Whether another change explains why a move that was on offer has been refused."""
    if isinstance(error, BadRequest) or error.status >= 500 or now.version == seen.version:
        return False
    if not isinstance(error, RuleViolation):
        return True
    offer = seen.offer(action["type"])
    is_a_choice = offer and "enum" in offer.fields.get(error.field or "", ())
    return bool(is_a_choice) or (now.step == seen.step and not _is_offered(action, now))
