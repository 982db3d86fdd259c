"""How a game session is laid out in the store."""
