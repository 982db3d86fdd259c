"""The names of the parts that a game session is stored in."""

# Says which format the session is in.
HEAD = "table"
DATA = "packed"


def message(index: int) -> str:
    return f"message:{index}"


def log_page(last: int) -> str:
    """Entries of the running game's log, one to a line, up to the one with this index."""
    return f"log:{last}"


def log(length: int) -> list[str]:
    """Every name that a page of this log may have, since a page can end at any entry."""
    return [log_page(index) for index in range(length)]


def entry_page(last: int) -> str:
    """Entries of the history, up to the one with this id."""
    return f"history:{last}"


def record(game_number: int) -> str:
    return f"record:{game_number}"


def receipt(key_digest: str) -> str:
    return f"receipt:{key_digest}"


def receipt_page(last: int) -> str:
    """Names of receipts, one to a line, up to the `last`th, so that old ones can be dropped."""
    return f"receipt-order:{last}"
