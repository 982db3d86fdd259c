"""The kinds of card: their fields, and how each card is checked."""
