"""Digests of the code and cards that decide a contest, so that a changed one is not resumed."""

import ast
import hashlib
import importlib.util
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.metadata import entry_points
from pathlib import Path

from parlour_sdk.bots._loading import module_of

_SDK = Path(__file__).parents[1]
_BOT_MODEL = "PARLOUR_BOT_MODEL"


def sources(game: str, players: Iterable[str], decks: str | None) -> dict[str, str]:
    """The players must have been loaded."""
    # The SDK holds the practice bots, the prompts of model players, and the scoring.
    files = {"the SDK": _files_in(_SDK), "the decks": _files_in(Path(decks)) if decks else []}
    for entry in entry_points(group="parlour.games"):
        if entry.load().id == game:
            files[f"the game {game}"] = _with_imports(entry.module)
    for name in players:
        if module := module_of(name):
            files[f"the player {name}"] = _with_imports(module)
    digests = {name: _digest(file.read_bytes() for file in each) for name, each in files.items()}
    return digests | {_BOT_MODEL: _digest([os.fsencode(os.getenv(_BOT_MODEL, ""))])}


def _digest(contents: Iterable[bytes]) -> str:
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:12]


def _files_in(folder: Path) -> list[Path]:
    return sorted(file for file in folder.rglob("*") if file.is_file() and file.suffix != ".pyc")


def _with_imports(module: str) -> list[Path]:
    """A module's file, and those that it imports, at any depth, from the same project."""
    loaded = sys.modules[module]
    if not (path := getattr(loaded, "__file__", None)):
        return []
    root = Path(path).parents[module.count(".") + hasattr(loaded, "__path__")]
    # Beside an installed package are other people's, which can be huge.
    own_package = module.partition(".")[0] if root.name.endswith("-packages") else None
    files, waiting = {Path(path)}, list(_imports(Path(path), loaded.__package__))
    while waiting:
        parts = waiting.pop().split(".")
        if own_package not in (None, parts[0]):
            continue
        place = root.joinpath(*parts)
        for file in (place.with_suffix(".py"), place / "__init__.py"):
            if file not in files and file.is_file():
                files.add(file)
                waiting += _imports(file, ".".join(file.parent.relative_to(root).parts))
    return sorted(files)


def _imports(file: Path, package: str | None) -> Iterator[str]:
    """The names that could be modules, also of imports that are inside functions."""
    with suppress(SyntaxError, ValueError, ImportError):  # Not Python source, or not importable.
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                name = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
                yield from (name, *(f"{name}.{alias.name}" for alias in node.names))
