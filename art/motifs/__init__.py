"""Things that appear on more than one card."""
