"""What each member may see of a game session, and may do in it."""
