"""The workings of `rules.text` and `rules.clues`. Nothing here is public."""
