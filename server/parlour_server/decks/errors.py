"""Why a deck was refused."""

SAVE_AS = "Save it as text, CSV, JSON, YAML, .xlsx or .ods."
# Begins a value that could not be read, and is followed by the reason. It becomes an error only
# if a card uses it, so it does no harm in a column that is left out.
UNREADABLE = "\x00\udfff"


class DeckError(Exception):
    """The file cannot be read as a deck. The message names the place and the cause."""


class DeckTooLarge(DeckError):
    """The file is over a limit on its bytes, rows or cards."""
