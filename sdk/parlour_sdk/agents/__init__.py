"""For language models: a view as text, its offers as tools, and a player that asks a model."""

from parlour_sdk.agents._describe import describe, pictures
from parlour_sdk.agents._model import model_player, openai_chat
from parlour_sdk.agents._tools import tool_action, tools
from parlour_sdk.errors import ModelError

__all__ = [
    "ModelError",
    "describe",
    "model_player",
    "openai_chat",
    "pictures",
    "tool_action",
    "tools",
]
