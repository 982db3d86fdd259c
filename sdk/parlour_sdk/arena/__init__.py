"""Comparing players over many seeded games. `parlour arena` is the command for it."""

from parlour_sdk.arena._arena import Arena
from parlour_sdk.arena._standings import Standings
from parlour_sdk.arena._statistics import Estimate

__all__ = ["Arena", "Estimate", "Standings"]
