"""A player that asks a language model."""

import json
import re
import time
from collections.abc import Awaitable, Callable
from typing import Any, overload

import httpx
import msgspec

from parlour_sdk._models.actions import Action, NotAnAction
from parlour_sdk._transport.connection import Backoff, credential, parsed_url
from parlour_sdk._transport.responses import retry_after
from parlour_sdk.agents._describe import describe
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
# A move is looked for at the end of a reply, which bounds the time that the search takes.
_SEARCHED_CHARACTERS = 8000
_TRIES, _LONGEST_PAUSE = 4, 60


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

    async def awaited(reply: Awaitable[object]) -> Action:
        return _action_in(await reply)

    def player(view: View) -> Action | Awaitable[Action]:
        may_chat = chat and view.offer("session.say")
        system = " ".join(filter(None, (_INSTRUCTIONS, _CHAT if may_chat else "", instructions)))
        user = f"{describe(view, limit=_PROMPT_BYTES)}\n\n{_REQUEST}"
        reply = model([{"role": "system", "content": system}, {"role": "user", "content": user}])
        return awaited(reply) if isinstance(reply, Awaitable) else _action_in(reply)

    return player


def _action_in(reply: object) -> Action:
    """The last JSON object that has a `type`, whatever prose or fences stand around it."""
    if not isinstance(reply, str):
        raise TypeError(f"A model must give the text of its reply, not a {type(reply).__name__}.")
    text = reply[-_SEARCHED_CHARACTERS:]
    found, end = None, 0
    fault = f'The reply has no JSON object with a "type". It ends: {text[-200:]}'
    for start in (match.start() for match in re.finditer(r'\{\s*"', text)):
        if start >= end:
            try:
                value, stop = json.JSONDecoder().raw_decode(text, start)
            except json.JSONDecodeError as error:
                if '"type"' in text[start : error.pos]:
                    place = text[start : error.pos + 1][-200:]
                    fault = f"Give each field one value, in valid JSON. It breaks off at: {place}"
                continue
            except (ValueError, RecursionError):
                continue
            if isinstance(value.get("type"), str):
                found, end = dict(value), stop
    if found is None:
        raise NotAnAction(fault)
    return found


class _Text(msgspec.Struct):
    content: str | None = None


class _Choice(msgspec.Struct):
    message: _Text


class _Completion(msgspec.Struct):
    choices: list[_Choice]


def openai_chat(
    url: str, model: str, *, api_key: str | None = None, timeout: float = 120, **settings: Any
) -> Callable[[Messages], str]:
    """A `model` for `model_player`, at an OpenAI-compatible URL such as `http://host:8080/v1`.

    `settings`, such as `temperature`, go in each request. A busy server is tried again.
    """
    url = str(parsed_url(url)).rstrip("/").removesuffix("/chat/completions") + "/chat/completions"
    key = credential(api_key, "API key") if api_key else None
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    tls = httpx.create_ssl_context()

    def complete(messages: Messages) -> str:
        body, backoff = {"model": model, "messages": messages, **settings}, Backoff()
        for tries_left in reversed(range(_TRIES)):
            asked = 0.0
            try:
                reply = httpx.post(url, json=body, headers=headers, timeout=timeout, verify=tls)
            except httpx.RequestError as error:
                fault = f"No reply from {url} ({type(error).__name__})."
            else:
                if reply.is_success:
                    return _content(reply, url)
                said = reply.text.replace(key, "…") if key else reply.text
                fault = f"{url} answered {reply.status_code}: {said[:300]}"
                if reply.status_code != 429 and reply.status_code < 500:
                    break
                asked = retry_after(reply.headers.get("retry-after", "")) or 0
            if tries_left:
                time.sleep(min(asked + backoff.pause(), _LONGEST_PAUSE))
        raise ModelError(fault)

    return complete


def _content(reply: httpx.Response, url: str) -> str:
    try:
        return msgspec.json.decode(reply.content, type=_Completion).choices[0].message.content or ""
    except (ValueError, IndexError):
        raise ModelError(f"The reply from {url} is not a chat completion.") from None
