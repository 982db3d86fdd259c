"""Game sessions: members, chat, play, views and records. Nothing here does I/O."""
