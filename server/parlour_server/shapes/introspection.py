"""Looking into the types that `msgspec.inspect` describes."""

from collections.abc import Iterator
from typing import Any

from msgspec import inspect


def alternatives(kind: inspect.Type) -> Iterator[inspect.Type]:
    """The members of a union, or else the type itself, without any annotations."""
    if isinstance(kind, inspect.Metadata):
        yield from alternatives(kind.type)
    elif isinstance(kind, inspect.UnionType):
        for each in kind.types:
            yield from alternatives(each)
    else:
        yield kind


def choices_of(kind: inspect.Type) -> list[Any]:
    """Every value of a literal, an enum or None. Empty for any other type."""
    if isinstance(kind, inspect.EnumType):
        return [member.value for member in kind.cls]
    if isinstance(kind, inspect.LiteralType):
        return list(kind.values)
    return [None] if isinstance(kind, inspect.NoneType) else []
