"""The body of a deck's upload."""

from collections.abc import Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, TypeGuard

import httpx

from parlour_sdk._transport.connection import encode

File = str | PathLike[str] | bytes


def deck_body(source: File | Sequence[Any], kind: str) -> tuple[bytes, str]:
    """The bytes and their media type. A folder or several files are sent as a form."""
    if isinstance(source, str | PathLike):
        is_folder = Path(source).is_dir()
        if is_folder and kind != "pictures":
            raise ValueError('A folder is a deck of pictures. Pass kind="pictures".')
        source = [source] if is_folder else Path(source).read_bytes()
    if isinstance(source, bytes):
        return source, "application/octet-stream"
    if kind != "pictures" or not all(map(_is_file, source)):
        if any(isinstance(each, PathLike | bytes) for each in source):
            raise ValueError('Only pictures can be several files. Pass kind="pictures".')
        return encode(source), "application/octet-stream"
    files = [("files", named) for file in filter(_is_file, source) for named in _contents(file)]
    form = httpx.Request("POST", "/", files=files)
    return form.read(), form.headers.get("Content-Type", "application/octet-stream")


def _is_file(item: object) -> TypeGuard[File]:
    if isinstance(item, str):
        return "://" not in item
    return isinstance(item, PathLike | bytes)


def _contents(file: File) -> Iterator[tuple[str, bytes]]:
    if isinstance(file, bytes):
        yield "image", file
    elif (path := Path(file)).is_dir():
        for each in sorted(path.rglob("*")):
            name = each.relative_to(path)
            # Hidden files, such as a repository's, need not leave this machine.
            if each.is_file() and not any(part.startswith(".") for part in name.parts):
                yield name.as_posix(), each.read_bytes()
    else:
        yield path.name, path.read_bytes()
