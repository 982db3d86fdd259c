"""Forests, deserts, mountains, snow, gardens, land animals and giants."""
