"""From a file's bytes to grids or values, for each format. Nothing here knows of cards."""
