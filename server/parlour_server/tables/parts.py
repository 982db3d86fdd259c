"""The names of a stored game session's parts."""

TABLE = "table"


def message(index: int) -> str:
    return f"message:{index}"


def log_entry(index: int) -> str:
    return f"log:{index}"


def log(length: int) -> list[str]:
    return [log_entry(index) for index in range(length)]


def record(game_number: int) -> str:
    return f"record:{game_number}"


def receipt(key_digest: str) -> str:
    return f"receipt:{key_digest}"


def receipt_order(index: int) -> str:
    """Holds the name of the receipt that was written `index`th, so that old ones can go."""
    return f"receipt-order:{index}"
