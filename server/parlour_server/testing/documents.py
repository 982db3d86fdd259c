"""Looking into states and views as JSON documents."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

import msgspec

from parlour_server.testing.findings import shown


class Difference(NamedTuple):
    path: str
    one: Any
    other: Any


def document(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def leaves(value: Any, path: str = "") -> list[tuple[str, str | int]]:
    """The strings and integers of a document, with their paths."""
    if isinstance(value, dict):
        return [leaf for key, item in value.items() for leaf in leaves(item, f"{path}.{key}")]
    if isinstance(value, list):
        return [leaf for n, item in enumerate(value) for leaf in leaves(item, f"{path}[{n}]")]
    return [(path, value)] if type(value) in (str, int) else []


def differences(one: Any, other: Any, path: str = "") -> Iterator[Difference]:
    if one == other:
        return
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        for key in one:
            yield from differences(one[key], other[key], f"{path}.{key}" if path else key)
    elif isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        for place, pair in enumerate(zip(one, other, strict=True)):
            yield from differences(*pair, path=f"{path}[{place}]")
    else:
        yield Difference(path, one, other)


def contrast(one: object, other: object, most: int = 6) -> str:
    """The first few differences, a line for each."""
    found = islice(differences(document(one), document(other)), most)
    lines = [f"  {each.path}: {shown(each.one)} against {shown(each.other)}" for each in found]
    return "\n".join(lines) or "  the order of a mapping's keys, or the form of a number"
