"""What a seat can do in any game. Each game adds its own moves, in `games`."""
