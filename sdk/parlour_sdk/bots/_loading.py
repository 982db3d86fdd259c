"""Finding a player by a name that can be typed on a command line."""

import importlib
import inspect
import sys
from collections.abc import Callable
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from parlour_sdk.agents._named import named_model_player
from parlour_sdk.bots._practice import practice_player
from parlour_sdk.bots._random import random_player

_Maker = Callable[[int | None], Any]
_BUILT_IN: dict[str, _Maker] = {"practice": practice_player, "random": random_player}
_GROUP = "parlour.bots"


def load_player(name: str, seed: int | None = None) -> Callable[[Any], Any]:
    """`practice`, `random`, `module:function`, `file.py:function` or `MODEL@URL[,NAME=VALUE...]`.

    It may also be the name of a function that is installed as an entry point in `parlour.bots`.
    The function is a player or, if it takes a `seed` or nothing, makes one. Raises ValueError.
    """
    if "@http" in name:
        return named_model_player(name)
    player: Callable[[Any], Any] = _maker(name)(seed)
    if not callable(player):
        raise ValueError(f"{name} neither takes a view, nor gives a function that does.")
    return player


@cache
def _maker(name: str) -> _Maker:
    if name in _BUILT_IN:
        return _BUILT_IN[name]
    function = _imported(name)
    parameters = inspect.signature(function).parameters
    needed = [each.name for each in parameters.values() if each.default is each.empty]
    if "seed" in parameters and needed in ([], ["seed"]):
        return lambda seed: function(seed=seed)
    if not parameters or (inspect.isclass(function) and not needed):
        return lambda seed: function()
    return lambda seed: function


def module_of(name: str) -> str | None:
    """The module that a player is imported from; None for a model or one of the SDK's."""
    if name in _BUILT_IN or "@http" in name:
        return None
    where, _ = _place(name)
    return Path(where).stem if where.endswith(".py") else where


def _place(name: str) -> tuple[str, str]:
    """A module or a file, and the name of a function in it."""
    installed = {entry.name: f"{entry.module}:{entry.attr}" for entry in entry_points(group=_GROUP)}
    if "@" in name and "," in name and ".py:" not in name:
        # Its settings could hold a key, so it is not quoted.
        raise ValueError("A model's URL must start with http:// or https://.")
    where, _, attribute = installed.get(name, name).rpartition(":")
    if not where:
        forms = ", ".join((*_BUILT_IN, *installed, "module:function", "file.py:function"))
        raise ValueError(f"There is no player called {name}. Give {forms} or MODEL@URL.")
    return where, attribute


def _imported(name: str) -> Callable[..., Any]:
    where, attribute = _place(name)
    is_file = where.endswith(".py")
    folder = str((Path(where).parent if is_file else Path()).resolve())
    if folder not in sys.path:
        sys.path.insert(0, folder)
    try:
        module = importlib.import_module(Path(where).stem if is_file else where)
    except Exception as error:
        raise ValueError(f"Cannot import {where}. {type(error).__name__}: {error}") from error
    found = getattr(module, "__file__", None) or module.__name__
    if is_file and Path(found).resolve() != Path(where).resolve():
        raise ValueError(f"Python imports {found} in place of {where}. Give it another name.")
    function: Callable[..., Any] | None = getattr(module, attribute, None)
    if not callable(function):
        raise ValueError(f"{found} has no function {attribute}.")
    return function
