"""JSON Patch (RFC 6902) between two encoded documents.

It compares bytes, and looks only into the values that differ. So an unchanged value is never
decoded, and a changed one is never encoded again.
"""

from collections.abc import Iterator

import msgspec
from msgspec import Raw, Struct

_OBJECT, _ARRAY = msgspec.json.Decoder(dict[str, Raw]), msgspec.json.Decoder(list[Raw])
# The bytes that an operation takes besides its path and value.
_OVERHEAD = len('{"op":"add","path":"","value":},')
# Below this size, a `copy` operation is about as long as the value itself.
_WORTH_COPYING = 120


class _Change(Struct):
    """`old` is empty for a value that is put in, and `new` for one that is taken out."""

    path: str
    old: bytes
    new: bytes
    in_array: bool


def between(old: bytes, new: bytes) -> list[bytes]:
    """The operations that turn one object's fields into another's. Other fields are left alone."""
    changes, writer = _inside("", old, new), _Writer(old)
    # Large values are overwritten last, so that they can be copied first.
    for change in sorted(changes, key=lambda change: len(change.old)):
        writer.write(change)
    return writer.operations


def _changes(whole: _Change) -> list[_Change]:
    """The changes inside a value or, if that is much shorter, its replacement."""
    path, old, new = whole.path, whole.old, whole.new
    if len(new) > _OVERHEAD and old[:1] == new[:1] and new[:1] in b"{[":
        inside = list(_inside(path, old, new))
        if sum(map(_size, inside)) < 1.2 * _size(whole):
            return inside
    return [whole]


def _size(change: _Change) -> int:
    return _OVERHEAD + len(change.path) + len(change.new)


def _inside(path: str, old: bytes, new: bytes) -> Iterator[_Change]:
    if new.startswith(b"{"):
        fields = _OBJECT.decode(old)
        for key, value in _OBJECT.decode(new).items():
            if (known := fields.pop(key, None)) != value:
                yield from _changes(
                    _Change(_join(path, key), bytes(known or b""), bytes(value), False)
                )
        yield from (_Change(_join(path, key), bytes(fields[key]), b"", False) for key in fields)
        return
    before, after = _ARRAY.decode(old), _ARRAY.decode(new)
    # Skip the items that both lists end with, so that one insertion or removal is one operation.
    while before and after and before[-1] == after[-1]:
        del before[-1], after[-1]
    for place, value in enumerate(after):
        if (known := before[place] if place < len(before) else None) != value:
            yield from _changes(_Change(f"{path}/{place}", bytes(known or b""), bytes(value), True))
    yield from (_Change(f"{path}/{len(after)}", bytes(v), b"", True) for v in before[len(after) :])


class _Writer:
    """Writes changes as operations, and copies large values that the reader already has."""

    def __init__(self, old: bytes) -> None:
        self.operations: list[bytes] = []
        self._old = old
        self._opened: dict[str, dict[str, bytes]] = {}
        # Paths, each ending in a slash, whose old value is gone and so cannot be copied.
        self._changed: tuple[str, ...] = ()

    def write(self, change: _Change) -> None:
        path, old, new, in_array = change.path, change.old, change.new, change.in_array
        shifts = in_array and not (old and new)
        self._changed += (path.rpartition("/")[0] + "/" if shifts else path + "/",)
        if not new:
            self._append(op="remove", path=path)
        elif in_array and old:
            self._append(op="replace", path=path, value=Raw(new))
        # On an object's field `add` replaces, and is shorter.
        elif len(new) < _WORTH_COPYING:
            self._append(op="add", path=path, value=Raw(new))
        elif source := self._source(new):
            self._append(op="copy", path=path, **{"from": source})
        else:
            self._add_in_parts(path, new)

    def _add_in_parts(self, path: str, new: bytes) -> None:
        parts = _parts(new)
        large = (key for key, part in parts.items() if len(part) >= _WORTH_COPYING)
        sources = {key: source for key in large if (source := self._source(parts[key]))}
        rest = {key: Raw(part) for key, part in parts.items() if key not in sources}
        value = Raw(new) if not sources else rest if new.startswith(b"{") else [*rest.values()]
        self._append(op="add", path=path, value=value)
        for key, source in sources.items():
            self._append(op="copy", path=_join(path, key), **{"from": source})

    def _source(self, wanted: bytes) -> str | None:
        return self._search(wanted, "", self._old)

    def _search(self, wanted: bytes, path: str, value: bytes) -> str | None:
        if wanted not in value or f"{path}/".startswith(self._changed):
            return None
        if wanted == value:
            return None if any(each.startswith(f"{path}/") for each in self._changed) else path
        if path not in self._opened:
            self._opened[path] = _parts(value)
        for key, part in self._opened[path].items():
            if len(part) >= len(wanted) and (found := self._search(wanted, _join(path, key), part)):
                return found
        return None

    def _append(self, **operation: object) -> None:
        self.operations.append(msgspec.json.encode(operation))


def _parts(value: bytes) -> dict[str, bytes]:
    """An object's fields, or an array's items by their index."""
    if value.startswith(b"["):
        return {str(place): bytes(item) for place, item in enumerate(_ARRAY.decode(value))}
    fields = _OBJECT.decode(value) if value.startswith(b"{") else {}
    return {key: bytes(part) for key, part in fields.items()}


def _join(path: str, key: str) -> str:
    return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"
