"""The workings of `rules.text`. Nothing here is public."""
