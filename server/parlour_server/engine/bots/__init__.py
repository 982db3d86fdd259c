"""Making the moves of bots. `sessions.members.bots` says when each is due."""
