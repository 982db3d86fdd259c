"""How a game ended, as a label for the metrics."""

from functools import cache
from typing import Any

from msgspec.inspect import EnumType, LiteralType, StructType, type_info


def ending_of(result: Any) -> str:
    if _has_fixed_reasons(result.__class__):
        return str(getattr(result.reason, "value", result.reason))
    if hasattr(result, "winner"):
        return "no_winner" if result.winner is None else "winner"
    return "finished"


@cache
def _has_fixed_reasons(result_type: type) -> bool:
    """Free text must not become a label: it could hold a player's words."""
    info = type_info(result_type)
    fields = info.fields if isinstance(info, StructType) else ()
    kinds = [getattr(each.type, "type", each.type) for each in fields if each.name == "reason"]
    return any(isinstance(kind, LiteralType | EnumType) for kind in kinds)
