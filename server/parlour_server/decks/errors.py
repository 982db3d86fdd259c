"""Why a deck was refused."""


class DeckError(Exception):
    """The file cannot be read as a deck. The message names the place and the cause."""


class DeckTooLarge(DeckError):
    """The file is over a limit on its bytes, rows or cards."""
