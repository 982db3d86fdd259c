"""Decks: reading the files that people bring, and finding the one that a game names."""
