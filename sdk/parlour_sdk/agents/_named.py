"""The player called `MODEL@URL,NAME=VALUE...`, and the key that its provider may be sent."""

import os
import re
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from typing import Any

import msgspec

from parlour_sdk._models.actions import Action
from parlour_sdk.agents._model import model_player
from parlour_sdk.agents._openai import endpoint, openai_chat
from parlour_sdk.models import View

_DEFAULT_VARIABLE = "PARLOUR_MODEL_KEY"
# A player's name is printed and saved, so no setting may hold a key.
_NOT_A_SETTING = re.compile(
    r"url|model|auth(orization)?|((.*api|access|auth|secret)[-_]?)?(key|token|secret)", re.I
)
# For each value of the default variable, the URLs that this process has loaded players for,
# and whether each player was left to that default.
_loaded: defaultdict[str, set[tuple[str, bool]]] = defaultdict(set)


def named_model_player(name: str) -> Callable[[View], Action]:
    model, _, address = name.partition("@http")
    url, *settings = f"http{address}".split(",")
    url = endpoint(url)
    variable = dict(map(_setting, settings)).get("key_env")
    others = tuple(each for each in settings if not each.startswith("key_env="))
    return _player(url, model, _key(url, variable), others)


@cache
def _player(
    url: str, model: str, key: str | None, settings: tuple[str, ...]
) -> Callable[[View], Action]:
    """Kept, so that every seat and game uses the same connections."""
    return model_player(openai_chat(url, model, api_key=key, **dict(map(_setting, settings))))


def _key(url: str, variable: object) -> str | None:
    default = os.environ.get(_DEFAULT_VARIABLE)
    if default:
        loaded = _loaded[default] | {(url, variable is None)}
        urls = sorted({each for each, _ in loaded})
        if len(urls) > 1 and any(by_default for _, by_default in loaded):
            raise ValueError(
                f"{_DEFAULT_VARIABLE} could be the key of {' or of '.join(urls)}. After each "
                "model's URL, put ,key_env=VARIABLE to say which variable holds its key, "
                "or ,key_env= if it needs none."
            )
        _loaded[default] = loaded
    if variable is None:
        return default
    key = os.environ.get(str(variable))
    if variable and not key:
        # Not quoted, in case the key itself was given.
        raise ValueError(f"For {url}, key_env must be the name of a variable that is set.")
    return key


def _setting(text: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not equals or _NOT_A_SETTING.fullmatch(name.strip()):
        raise ValueError(
            "After a model's URL come settings such as ,temperature=0,max_tokens=200. "
            f"Its key goes in {_DEFAULT_VARIABLE}, or in the variable that ,key_env= names."
        )
    try:
        return name, msgspec.json.decode(value)
    except (ValueError, RecursionError):
        return name, value
