"""Asking a provider that speaks OpenAI's chat completions."""

import os
import random
import re
import time
import weakref
from collections.abc import Callable
from functools import cache
from typing import Any

import httpx
import msgspec

from parlour_sdk._transport.connection import credential, parsed_url
from parlour_sdk._transport.responses import retry_after
from parlour_sdk.agents._model import Messages
from parlour_sdk.agents._replies import OutOfTokens
from parlour_sdk.agents._waiting import waiting_for
from parlour_sdk.errors import ContentFiltered, ModelError

# About a minute in all, which is how long most rate limits last.
_PAUSES = (0.5, 1, 2, 4, 8, 16, 32)
_MOST_SECONDS_PAUSED = 120
# Few, so that a wrong URL is soon reported.
_TRIES_WITH_NO_REPLY = 3
_PASSING_STATUSES = (200, 408, 409, 429)
_LIMITS = httpx.Limits(max_connections=None, keepalive_expiry=60)
# Providers have no common code for it.
_FILTERED = re.compile(
    r"content.?(filter|policy|management|exists risk)|moderation|flagged|data_inspection", re.I
)
# Not the global generator, which players may have seeded.
_jitter = random.Random()


class _Part(msgspec.Struct):
    type: str = "text"
    text: str = ""


class _Function(msgspec.Struct):
    name: str
    arguments: str | dict[str, Any] | None = None


class _ToolCall(msgspec.Struct):
    function: _Function


class _Message(msgspec.Struct):
    content: str | list[_Part] | None = None
    tool_calls: list[_ToolCall] | None = None
    # What a model that declines says, in place of `content`.
    refusal: str | None = None


class _Choice(msgspec.Struct):
    message: _Message | None = None
    finish_reason: str | None = None
    error: Any = None


class _Completion(msgspec.Struct):
    choices: list[_Choice] | None = None
    error: Any = None


class _Declined(Exception):
    """The provider gave no completion. The argument is what it said instead."""


def openai_chat(
    url: str, model: str, *, api_key: str | None = None, timeout: float = 120, **settings: Any
) -> Callable[[Messages], str]:
    """A `model` for `model_player`, at an OpenAI-compatible URL such as `http://host:8080/v1`.

    `settings`, such as `temperature`, go in each request. A busy server is tried again.
    """
    provider = _Provider(endpoint(url), api_key, timeout)

    def complete(messages: Messages) -> str:
        with waiting_for(provider.url):
            return provider.ask({"model": model, "messages": messages, **settings})

    return complete


def endpoint(url: str) -> str:
    return str(parsed_url(url)).rstrip("/").removesuffix("/chat/completions") + "/chat/completions"


class _Provider:
    def __init__(self, url: str, key: str | None, timeout: float) -> None:
        self.url, self._timeout = url, timeout
        self._key = credential(key, "API key") if key else None
        # One for each process, since a forked one must not share its parent's connections.
        self._client_of = cache(lambda process: self._new_client())

    def _new_client(self) -> httpx.Client:
        headers = {"Authorization": f"Bearer {self._key}"} if self._key else {}
        client = httpx.Client(headers=headers, timeout=self._timeout, limits=_LIMITS)
        weakref.finalize(self, client.close)
        return client

    def ask(self, body: dict[str, Any]) -> str:
        pauses, paused, unanswered = list(_PAUSES), 0.0, 0
        while True:
            asked = 0.0
            try:
                reply = self._client_of(os.getpid()).post(self.url, json=body)
                return self._text(reply)
            except httpx.RequestError as error:
                fault = f"No reply from {self.url} ({type(error).__name__})."
                unanswered += 1
                may_pass = unanswered < _TRIES_WITH_NO_REPLY
            except _Declined as declined:
                status, said = reply.status_code, self._without_key(str(declined))
                fault = f"{self.url} answered {status}: {said[:300]}"
                if status in (200, 400, 403) and _FILTERED.search(said):
                    raise ContentFiltered(fault) from None
                may_pass = status in _PASSING_STATUSES or status >= 500
                if asked := retry_after(reply.headers.get("retry-after", "")) or 0:
                    fault += f" It asks for a pause of {asked:,.0f} s."
            if not (may_pass and pauses) or paused + asked > _MOST_SECONDS_PAUSED:
                raise ModelError(fault)
            pause = max(asked, pauses.pop(0) * _jitter.uniform(0.9, 1.1))
            time.sleep(pause)
            paused += pause

    def _text(self, reply: httpx.Response) -> str:
        if not reply.is_success:
            raise _Declined(reply.text)
        try:
            completion = msgspec.json.decode(reply.content, type=_Completion)
        except (ValueError, RecursionError):
            completion = _Completion()
        choice = completion.choices[0] if completion.choices else _Choice()
        if error := completion.error or choice.error:
            raise _Declined(msgspec.json.encode(error).decode())
        if choice.finish_reason in ("error", "content_filter"):
            raise _Declined(f"The reply's finish_reason is {choice.finish_reason}.")
        if choice.finish_reason == "length":
            raise OutOfTokens
        if choice.message is None:
            raise ModelError(f"The reply from {self.url} is not a chat completion.")
        return _message_text(choice.message)

    def _without_key(self, text: str) -> str:
        """JSON may have put a backslash before any of the key's signs."""
        return re.sub(r"\\?".join(map(re.escape, self._key)), "…", text) if self._key else text


def _message_text(message: _Message) -> str:
    if message.tool_calls:
        return _call_as_json(message.tool_calls[0].function)
    if isinstance(message.content, list):
        return "".join(part.text for part in message.content if part.type == "text")
    return message.content or message.refusal or ""


def _call_as_json(call: _Function) -> str:
    """The tool's name is the move's type, unless the arguments give one."""
    arguments = call.arguments or {}
    if isinstance(arguments, str):
        try:
            arguments = msgspec.json.decode(arguments, type=dict[str, Any])
        except (ValueError, RecursionError):
            return str(call.arguments)
    return msgspec.json.encode({"type": call.name, **arguments}).decode()
