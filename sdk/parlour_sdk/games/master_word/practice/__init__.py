"""Master Word's practice bots: a Guide and a Seeker."""
