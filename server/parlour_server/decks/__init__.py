"""Decks: reading the files that people bring, and finding the one that a game names.

`reading` takes a file through `files` (bytes to grids or values), `layouts` (finding the cards in
those) and `kinds` (checking each card). `library` keeps the decks.
"""
