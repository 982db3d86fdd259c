"""Text that remembers its template, so that a frontend can translate it."""

import re
from collections.abc import Sequence
from typing import Any, Self

_GAP = re.compile(r"\{(\w+)\}")


class Wording(str):
    """The pieces joined, with each `{name}` replaced by that param.

    A list gets commas, and so do the thousands of a limit or a length.
    A piece is fixed text, or another `Wording`, which brings its own template and params.
    English goes in pieces, since nobody can translate a param.
    """

    template: str
    params: dict[str, Any]

    def __new__(cls, *pieces: str, **params: Any) -> Self:
        template = ""
        for piece in pieces:
            template += getattr(piece, "template", piece)
            params = getattr(piece, "params", {}) | params
        filled = _GAP.sub(lambda gap: _in_words(gap[1], params.get(gap[1], gap[0])), template)
        self = super().__new__(cls, filled)
        self.template, self.params = template, params
        return self


def either(values: Sequence[str]) -> Wording:
    """As in `a, b or c`. There must be one at least."""
    *others, last = values
    return (
        Wording("{wanted} or {last}", wanted=others, last=last)
        if others
        else Wording("{wanted}", wanted=[last])
    )


def _in_words(name: str, value: object) -> str:
    if isinstance(value, int) and name.startswith(("most", "length")):
        return f"{value:,}"
    return ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
