"""Players as the bots of `session.add_bot`. A server finds this through an entry point."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

import msgspec

from parlour_sdk._language.embedding import choose_model
from parlour_sdk._models.actions import NotAnAction
from parlour_sdk.bots._calling import as_action, start_thread
from parlour_sdk.bots._loading import load_player
from parlour_sdk.bots._practice import practice_player
from parlour_sdk.errors import CannotPlay, ModelError
from parlour_sdk.models import Message, View

# From a bot's view, its chat and why its last move was refused, to an action. All are JSON.
Served = Callable[[bytes, bytes, str | None], bytes | None]

_LOCAL_SECONDS = 30

logger = logging.getLogger("parlour_sdk.bots")


def serve_player(player: str | Callable[[Any], Any]) -> Served:
    """`player` is a function, or a name for `load_player`. Raises ValueError for a wrong one."""
    if isinstance(player, str):
        load_player(player)

    def answer(view_json: bytes, chat_json: bytes, last_error: str | None) -> bytes | None:
        view = msgspec.json.decode(view_json, type=View)
        if player == "practice":
            # Only the practice bot is asked out of turn too, so that it can answer a question.
            function: Any = practice_player()
        elif view.your_turn:
            # Make a new player for each move, since another process may make the next.
            function = load_player(player) if isinstance(player, str) else player
        else:
            return None
        vars(view)["chat"] = msgspec.json.decode(chat_json, type=tuple[Message, ...])
        try:
            return _ask(function, view, last_error)
        except NotAnAction as error:
            return _ask(function, view, str(error))

    # For the server's metrics.
    vars(answer)["model_state"] = lambda: choose_model(None).state
    return answer


def serve_locally(player: str | Callable[[Any], Any]) -> Served:
    """Run each move in a thread, which has no event loop and can be abandoned if it overruns."""
    answer = serve_player(player)

    def in_time(*question: Any) -> Any:
        return start_thread(lambda given: answer(*given), question).result(_LOCAL_SECONDS)

    return in_time


def _ask(player: Callable[[View], object], view: View, last_error: str | None) -> bytes | None:
    vars(view)["last_error"] = last_error
    try:
        answer = player(view)
        action = as_action(
            asyncio.run(_awaited(answer)) if isinstance(answer, Awaitable) else answer
        )
    except (ModelError, CannotPlay) as error:
        # A server logs no exception's message. The start of these quotes no secret, so log it.
        logger.warning(error.detail.partition(": ")[0])
        raise
    return None if action is None else msgspec.json.encode(action)


async def _awaited(answer: Awaitable[object]) -> object:
    return await answer
