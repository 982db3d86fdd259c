"""Bots. A player is a function from a view to an action.

`play` gives players a whole game, `Env` a game to step and clone, and `run` connects one to a seat.
"""

from parlour_sdk.bots._env import Env
from parlour_sdk.bots._loading import load_player
from parlour_sdk.bots._outcome import Attempt, Outcome, PlayerOutcome
from parlour_sdk.bots._play import play, play_async
from parlour_sdk.bots._practice import practice_player
from parlour_sdk.bots._random import random_player
from parlour_sdk.bots._runner import Player, run, run_async

__all__ = [
    "Attempt",
    "Env",
    "Outcome",
    "Player",
    "PlayerOutcome",
    "load_player",
    "play",
    "play_async",
    "practice_player",
    "random_player",
    "run",
    "run_async",
]
