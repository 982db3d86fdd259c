"""Asking one of Inspect's models for a move. It sees Muse's pictures, and reads nothing of them."""

import base64
from collections.abc import Mapping
from functools import cache
from string import ascii_uppercase

from inspect_ai.model import (
    ChatMessage,
    ChatMessageSystem,
    ChatMessageUser,
    Content,
    ContentImage,
    ContentText,
    Model,
    ModelOutput,
)
from inspect_ai.solver import TaskState
from inspect_ai.tool import ToolInfo, ToolParams
from msgspec.structs import replace

from parlour_sdk._client import Client
from parlour_sdk._models.actions import Action, NotAnAction
from parlour_sdk.agents import OutOfTokens, pictures, tool_action, tools
from parlour_sdk.agents._model import prompt
from parlour_sdk.agents._replies import action_in
from parlour_sdk.errors import ContentFiltered, ModelError
from parlour_sdk.models import MuseView, Offer, Picture, View

_OR_A_TOOL = "You may call the move's tool instead."


async def ask(model: Model, view: View, *, with_tools: bool, shown_in: TaskState | None) -> Action:
    """The exchange is added to the messages of `shown_in`, which the log viewer shows."""
    view, ids = _without_words_for_pictures(view) if isinstance(view, MuseView) else (view, {})
    system, user = prompt(view, _OR_A_TOOL if with_tools else "")
    content: list[Content] = []
    for picture in pictures(view):
        content += [
            ContentText(text=f"Picture {picture.id}:"),
            ContentImage(image=_png(picture.image)),
        ]
    messages: list[ChatMessage] = [
        ChatMessageSystem(content=system),
        ChatMessageUser(content=[*content, ContentText(text=user)] if content else user),
    ]
    output = await model.generate(messages, _tools(view) if with_tools else [])
    if output.empty:
        raise ModelError(f"{model} gave no reply: {output.error}")
    if shown_in:
        shown_in.messages.extend([*messages, output.message])
        shown_in.output = output
    action = _action(view, output)
    if ids and action["type"] == "muse.guess":
        # Refused here, since the game's own refusal could name the ids.
        if (letter := str(action.get("card"))) not in ids:
            raise NotAnAction(f'"card" must be one of {", ".join(ids)}.')
        return {**action, "card": ids[letter]}
    return action


def _action(view: View, output: ModelOutput) -> Action:
    if output.stop_reason == "content_filter":
        raise ContentFiltered("A content filter stopped the reply.")
    if output.stop_reason in ("max_tokens", "model_length"):
        raise OutOfTokens
    if not output.message.tool_calls:
        return action_in(view, output.message.text)
    call = output.message.tool_calls[0]
    if call.parse_error:
        raise NotAnAction("A tool's arguments must be one JSON object.")
    return tool_action(view, call.function, call.arguments)


def _tools(view: View) -> list[ToolInfo]:
    return [
        ToolInfo(
            name=tool["name"],
            description=tool["description"],
            parameters=ToolParams.model_validate(tool["input_schema"]),
        )
        for tool in tools(view, "anthropic")
    ]


def _without_words_for_pictures(view: MuseView) -> tuple[MuseView, dict[str, str]]:
    """For a first turn under strict rules, which hide the id of the Muse's own picture.

    The pictures on the table get letters. Also gives the id that each letter stands for.
    """
    state, hand = view.position, view.position.hand
    lettered = dict(zip(ascii_uppercase, state.table, strict=False))
    state = replace(
        state,
        table=[replace(_undescribed(card), id=letter) for letter, card in lettered.items()],
        masterpiece=state.masterpiece and _undescribed(state.masterpiece),
        hand=hand and replace(hand, masterpieces=[*map(_undescribed, hand.masterpieces)]),
    )
    ids = {letter: card.id for letter, card in lettered.items()}
    shown = replace(view, state=state, actions=[_lettered(each, ids) for each in view.actions])
    vars(shown)["last_error"] = view.last_error
    return shown, ids


def _undescribed(picture: Picture) -> Picture:
    return replace(picture, description="")


def _lettered(offer: Offer, ids: Mapping[str, str]) -> Offer:
    if offer.type != "muse.guess":
        return offer
    return replace(offer, fields={"card": {"type": "string", "enum": list(ids)}})


@cache
def _png(image: str) -> str:
    """As data, since a file's name says what it shows."""
    with Client.local() as client:
        return f"data:image/png;base64,{base64.b64encode(client.picture(image, png=True)).decode()}"
