"""Making the moves of the bots at a table. `sessions/bots.py` says when each is due."""
