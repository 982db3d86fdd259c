"""Applying the JSON Patches (RFC 6902) of an event stream."""

import copy
from typing import Any

from parlour_sdk._models.base import Model
from parlour_sdk.errors import BadResponse


class Operation(Model, frozen=True, rename={"source": "from"}):
    op: str
    path: str
    value: Any = None
    source: str = ""


def apply(document: Any, patch: list[Operation]) -> None:
    """Apply the operations to the document, in place."""
    try:
        for each in patch:
            value = each.value
            if each.op == "copy":
                parent, key = _locate(document, each.source)
                value = copy.deepcopy(parent[key])
            parent, key = _locate(document, each.path)
            if each.op == "remove":
                del parent[key]
            elif each.op in ("add", "copy") and isinstance(parent, list):
                parent.insert(key, value)
            elif each.op in ("add", "copy", "replace"):
                parent[key] = value
            else:
                raise ValueError(each.op)
    except (LookupError, TypeError, ValueError):
        raise BadResponse("A patch does not fit the view. Try watch(poll=True).") from None


def _locate(document: Any, path: str) -> tuple[Any, Any]:
    """The list or dict that holds the value at this path, and its index or key."""
    *outer, last = (name.replace("~1", "/").replace("~0", "~") for name in path.split("/")[1:])
    for name in outer:
        document = document[int(name) if isinstance(document, list) else name]
    return document, int(last) if isinstance(document, list) else last
