"""Bots. A player is a function from a view to an action, and a runner connects it to a seat."""

from parlour_sdk.bots._practice import practice_player
from parlour_sdk.bots._random import random_player
from parlour_sdk.bots._runner import Player, run, run_async

__all__ = ["Player", "practice_player", "random_player", "run", "run_async"]
