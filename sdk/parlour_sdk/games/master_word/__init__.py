"""Master Word."""
