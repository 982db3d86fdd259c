"""For language models: a view as text, its offers as tools, and a player that asks a model."""

from parlour_sdk.agents._describe import describe, pictures
from parlour_sdk.agents._model import model_player
from parlour_sdk.agents._openai import openai_chat
from parlour_sdk.agents._replies import OutOfTokens
from parlour_sdk.agents._tools import tool_action, tools
from parlour_sdk.errors import ContentFiltered, ModelError

__all__ = [
    "ContentFiltered",
    "ModelError",
    "OutOfTokens",
    "describe",
    "model_player",
    "openai_chat",
    "pictures",
    "tool_action",
    "tools",
]
