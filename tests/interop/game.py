"""The game that every program in players/ plays, each with a client that a generator made."""

from pathlib import Path

PLAYERS = Path(__file__).parent / "players"
_MOVES = ["begin", "clue", "pass", "clue", "pass", "tokens", "solution"]
TRANSCRIPT = [
    # Setting the second option has not reset the first.
    "options 600 7",
    "refused not_host",
    "word Puffin",
    "status finished",
    " ".join(["record", *(f"master_word.{move}" for move in _MOVES)]),
]
