import re
from typing import TYPE_CHECKING, Annotated, TypeVar, get_args

from msgspec import Meta, Struct


class Model(Struct, frozen=True):
    """Immutable. It ignores fields that a newer server adds."""


def place_of(error: Exception) -> str:
    """The field that msgspec could not decode, as ` at "state.phase"`, if it names one."""
    path, missing = (re.search(form, str(error)) for form in (r"`\$(.*)`$", r"field `(\w+)`"))
    field = f"{path[1] if path else ''}.{missing[1] if missing else ''}".strip(".")
    return f' at "{field}"' if field else ""


# `Open[Literal[...]]` shows the known values to type checkers, and decodes any string.
if TYPE_CHECKING:
    T = TypeVar("T")
    Open = Annotated[T, "open"]
else:

    class Open:
        def __class_getitem__(cls, known):
            return Annotated[str, Meta(examples=list(get_args(known)))]
