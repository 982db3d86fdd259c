"""The history: all that has happened in a game session, as a spectator may know it."""
