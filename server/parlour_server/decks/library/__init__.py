"""The decks that a game can use: built in, installed or uploaded."""
