"""Applying actions and the passing of time to a game session."""
