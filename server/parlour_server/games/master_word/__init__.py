"""Master Word: Seekers close in on a word that only the Guide knows."""

from parlour_server.games.master_word.game import MasterWord

__all__ = ["MasterWord"]
