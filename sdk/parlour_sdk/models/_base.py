from typing import TYPE_CHECKING, Annotated, TypeVar, get_args

from msgspec import Meta, Struct


class Model(Struct, frozen=True):
    """Immutable, and blind to fields that a newer server adds."""


# `Open[Literal[...]]` shows the known values to type checkers, and decodes any string.
if TYPE_CHECKING:
    T = TypeVar("T")
    Open = Annotated[T, "open"]
else:

    class Open:
        def __class_getitem__(cls, known):
            return Annotated[str, Meta(examples=list(get_args(known)))]
