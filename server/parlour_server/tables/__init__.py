"""Game sessions: members, chat and play (pure), and the service that commits them."""
