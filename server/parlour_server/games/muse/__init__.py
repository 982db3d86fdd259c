"""Muse: a team finds a picture from its Muse's constrained clue."""

from parlour_server.games.muse.game import Muse

__all__ = ["Muse"]
