"""The kinds of card, and checking cards against their kind."""
