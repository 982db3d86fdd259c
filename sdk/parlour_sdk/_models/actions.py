"""What a player answers with."""

from collections.abc import Mapping
from typing import Any, Literal, NotRequired, TypedDict

Action = Mapping[str, Any]


class Say(TypedDict):
    type: Literal["session.say"]
    text: str
    channel: NotRequired[Literal["all", "side"]]


class NotAnAction(TypeError):
    """A player's answer has the wrong form. The message is for the player."""
