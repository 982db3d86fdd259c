"""Compressing the large parts of a stored game session."""

import threading
from pathlib import Path

import zstandard

from parlour_server.engine import migrations

# Text that most sessions hold: field names and built-in cards. It is part of format 2, and so it
# must never change, not even when a card does.
_DICTIONARY = zstandard.ZstdCompressionDict(
    (Path(__file__).parent / "dictionary.json").read_bytes()
)


class _Codecs(threading.local):
    """A compressor and a decompressor for each thread, because they are not thread-safe."""

    def __init__(self) -> None:
        self.compressor = zstandard.ZstdCompressor(level=1, dict_data=_DICTIONARY)
        self.decompressor = zstandard.ZstdDecompressor(dict_data=_DICTIONARY)


_CODECS = _Codecs()


def compress(content: bytes) -> bytes:
    # Copy the result, whose buffer was allocated for the worst case and would stay that large.
    return bytes(memoryview(_CODECS.compressor.compress(content)))


def expand(stored: bytes) -> bytes:
    """Raises ValueError for a damaged part."""
    if migrations.is_uncompressed(stored):
        return stored
    try:
        return _CODECS.decompressor.decompress(stored)
    except (zstandard.ZstdError, MemoryError) as error:
        raise ValueError("The part is damaged.") from error
