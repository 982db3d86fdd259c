"""The built-in games. They register through the `parlour.games` entry point."""
