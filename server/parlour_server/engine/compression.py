"""Compressing the large parts of a stored game session."""

from pathlib import Path

import zstandard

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
