"""A view's offers as tools for a language model."""

import copy
import itertools
import re
from collections import Counter
from collections.abc import Mapping
from typing import Any, Literal

import msgspec

from parlour_sdk._models.actions import Action, NotAnAction
from parlour_sdk.models import Offer, View

_SAY = "session.say"
# Both formats allow 64 characters. The rest is for a number that tells two names apart.
_LONGEST_NAME = 60


def tools(
    view: View, format: Literal["openai", "anthropic"] = "openai", *, chat: bool = False
) -> list[dict[str, Any]]:
    """A tool for each move that the viewer may make now, and with `chat` one for chatting."""
    if format not in ("openai", "anthropic"):
        raise ValueError('format must be "openai" or "anthropic".')
    definitions: list[dict[str, Any]] = []
    for name, offer in offers_by_tool(view).items():
        if offer.type == _SAY and not chat:
            continue
        tool = {"name": name, "description": offer.description or f"Make the move {offer.type}."}
        if format == "openai":
            definitions.append(
                {"type": "function", "function": {**tool, "parameters": _schema(offer)}}
            )
        else:
            definitions.append({**tool, "input_schema": _schema(offer)})
    return definitions


def tool_action(view: View, name: str, arguments: Mapping[str, Any] | str) -> Action:
    """The action that a call of one of `tools(view)` stands for. `arguments` may be JSON text."""
    offers = offers_by_tool(view)
    if name not in offers:
        raise NotAnAction(f"There is no tool {name[:70]!r} now. Call one of {', '.join(offers)}.")
    if isinstance(arguments, str):
        try:
            arguments = msgspec.json.decode(arguments or "{}", type=dict[str, Any])
        except (ValueError, RecursionError):
            raise NotAnAction("A tool's arguments must be one JSON object.") from None
    return {**arguments, "type": offers[name].type}


def game_offers(view: View) -> list[Offer]:
    return [offer for offer in view.actions if not offer.type.startswith("session.")]


def offers_by_tool(view: View) -> dict[str, Offer]:
    offers = game_offers(view) + [offer for offer in view.actions if offer.type == _SAY]
    forms = Counter(offer.type for offer in offers)
    named: dict[str, Offer] = {}
    for offer in offers:
        words = [offer.type, *offer.required] if forms[offer.type] > 1 else [offer.type]
        stem = re.sub(r"[^A-Za-z0-9_-]", "_", "_".join(words))[:_LONGEST_NAME]
        names = itertools.chain([stem], (f"{stem}_{number}" for number in itertools.count(2)))
        named[next(name for name in names if name not in named)] = offer
    return named


def _schema(offer: Offer) -> dict[str, Any]:
    properties = copy.deepcopy(offer.fields)
    # Each field's references count from the root, which is now the tool's.
    shared = {k: v for field in properties.values() for k, v in field.pop("$defs", {}).items()}
    return {
        "type": "object",
        "properties": properties,
        "required": list(offer.required),
        "additionalProperties": False,
        **({"$defs": shared} if shared else {}),
    }
