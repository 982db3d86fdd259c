"""A player that asks a language model."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Any, overload

from parlour_sdk._models.actions import Action
from parlour_sdk.agents._describe import describe
from parlour_sdk.agents._replies import action_in
from parlour_sdk.agents._waiting import waiting_for
from parlour_sdk.errors import ModelError
from parlour_sdk.models import View

Messages = list[dict[str, str]]

_INSTRUCTIONS = (
    "You are playing a party game, and want to win. Choose one of your moves. "
    'End your reply with that move as one JSON object, with its "type" and its fields filled in.'
)
_CHAT = '{"type": "session.say", "text": <a string>, "channel": "all"|"side"} chats instead.'
# A small model goes on with the description unless the prompt ends with a request.
_REQUEST = "Which move do you make? Give it as one JSON object."
_PROMPT_BYTES = 8000


@overload
def model_player(
    model: Callable[[Messages], str], *, instructions: str = "", chat: bool = False
) -> Callable[[View], Action]: ...
@overload
def model_player(
    model: Callable[[Messages], Awaitable[str]], *, instructions: str = "", chat: bool = False
) -> Callable[[View], Awaitable[Action]]: ...
def model_player(
    model: Callable[[Messages], Any], *, instructions: str = "", chat: bool = False
) -> Callable[[View], Any]:
    """A player for any game. `model` takes chat messages and gives the text of its reply.

    If `model` is async, so is the player. `instructions` are added to the system message, and
    `chat` tells the model that it may chat.
    """

    async def awaited(view: View, reply: Awaitable[object]) -> Action:
        with _asking():
            text = await reply
        return action_in(view, _checked(text))

    def player(view: View) -> Action | Awaitable[Action]:
        may_chat = chat and view.offer("session.say")
        system, user = prompt(view, _CHAT if may_chat else "", instructions)
        messages = [{"role": "system", "content": system}, {"role": "user", "content": user}]
        with _asking():
            reply = model(messages)
        if isinstance(reply, Awaitable):
            return awaited(view, reply)
        return action_in(view, _checked(reply))

    return player


def prompt(view: View, *instructions: str) -> tuple[str, str]:
    """The system's message and the user's."""
    system = " ".join(filter(None, (_INSTRUCTIONS, *instructions)))
    return system, f"{describe(view, limit=_PROMPT_BYTES)}\n\n{_REQUEST}"


@contextmanager
def _asking() -> Iterator[None]:
    """Whatever keeps a reply from coming is no move of the model's, so it must not count as one."""
    try:
        with waiting_for("the model's function"):
            yield
    except ModelError:
        raise
    except Exception as error:
        raise ModelError(f"The model's function raised {type(error).__name__}: {error}") from error


def _checked(reply: object) -> str:
    if not isinstance(reply, str):
        raise TypeError(f"A model must give the text of its reply, not a {type(reply).__name__}.")
    return reply
