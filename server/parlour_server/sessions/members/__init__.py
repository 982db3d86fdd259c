"""Who is in a game session: seats, the host, bots, tokens and transfers."""
