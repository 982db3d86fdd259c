"""What `parlour arena` does: playing many games between players, and summing them up."""
