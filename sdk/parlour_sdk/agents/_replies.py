"""Finding the move in a model's reply."""

import json
import re
from typing import Any

from parlour_sdk._models.actions import Action, NotAnAction
from parlour_sdk.agents._tools import offers_by_tool
from parlour_sdk.errors import ModelError
from parlour_sdk.models import View

# A move is looked for at the end of a reply, which bounds the time that the search takes.
_SEARCHED_CHARACTERS = 8000
_REASONING_STARTS, _REASONING_ENDS = re.compile("<think(?:ing)?>"), re.compile("</think(?:ing)?>")


class OutOfTokens(ModelError, NotAnAction):
    """A reply was cut off. The model is asked again, as after a bad move, but never forfeits."""

    code = "out_of_tokens"

    def __init__(
        self, detail: str = "The reply ran out of tokens. It must be shorter, or max_tokens higher."
    ) -> None:
        super().__init__(detail)


def action_in(view: View, reply: str) -> Action:
    """The last JSON object with a `type` after the reasoning, whatever prose stands around it."""
    answer = _REASONING_ENDS.split(reply)[-1]
    if _REASONING_STARTS.search(answer):
        raise OutOfTokens
    action = _last_typed_object(answer[-_SEARCHED_CHARACTERS:])
    offer = offers_by_tool(view).get(action["type"])
    return {**action, "type": offer.type} if offer else action


def _last_typed_object(text: str) -> dict[str, Any]:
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
