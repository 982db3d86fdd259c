"""Where game sessions live: Redis, an embedded SQLite file, or memory."""
