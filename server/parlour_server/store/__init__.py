"""Where game sessions live: Redis, or an embedded SQLite file."""
