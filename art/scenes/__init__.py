"""The cards, one folder to a suit."""
