"""A stored game session's parts: their names, and how the large ones are compressed."""

from pathlib import Path

import zstandard

# Says which format the session is in. In format 1 it was the whole table, too.
FORMAT = "table"
TABLE = "packed"

# Text that most sessions hold: field names and built-in cards. It is part of format 2, and so it
# must never change, not even when a card does.
_DICTIONARY = zstandard.ZstdCompressionDict(
    (Path(__file__).parent / "dictionary.json").read_bytes()
)
_COMPRESSOR = zstandard.ZstdCompressor(level=1, dict_data=_DICTIONARY)
_DECOMPRESSOR = zstandard.ZstdDecompressor(dict_data=_DICTIONARY)


def compress(content: bytes) -> bytes:
    # Copied, because the result would keep all the memory that the worst case needs.
    return bytes(memoryview(_COMPRESSOR.compress(content)))


def expand(stored: bytes) -> bytes:
    """Format 1 compressed nothing."""
    return _DECOMPRESSOR.decompress(stored) if stored.startswith(zstandard.FRAME_HEADER) else stored


def message(index: int) -> str:
    return f"message:{index}"


def log_page(last: int) -> str:
    """Entries of the running game's log, one to a line, up to the one with this index."""
    return f"log:{last}"


def log(length: int) -> list[str]:
    """Every name that a page of this log may have. In format 1 each entry was a page."""
    return [log_page(index) for index in range(length)]


def record(game_number: int) -> str:
    return f"record:{game_number}"


def receipt(key_digest: str) -> str:
    return f"receipt:{key_digest}"


def receipt_page(last: int) -> str:
    """Names of receipts, one to a line, up to the `last`th, so that old ones can be dropped."""
    return f"receipt-order:{last}"
