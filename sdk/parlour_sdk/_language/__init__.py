"""What the practice bots of both games know about English, and their embedding model."""
