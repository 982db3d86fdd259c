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
# Without the dictionary and with a small hash table, which stays in the CPU's cache.
_QUICK = zstandard.ZstdCompressionParameters.from_level(-1, hash_log=10, min_match=6, window_log=15)
# Anything larger is likely to hold pictures' descriptions, on which the dictionary saves a lot.
_MOST_BYTES_QUICKLY = 12_000


class _Codecs(threading.local):
    """Each thread has its own, because they are not thread-safe."""

    def __init__(self) -> None:
        self.compressor = zstandard.ZstdCompressor(level=1, dict_data=_DICTIONARY)
        self.quick = zstandard.ZstdCompressor(compression_params=_QUICK)
        self.decompressor = zstandard.ZstdDecompressor(dict_data=_DICTIONARY)


_CODECS = _Codecs()


def compress(content: bytes, *, quickly: bool = False) -> bytes:
    """`quickly` is for what the next move will write again. The result is larger."""
    codec = _CODECS.quick if quickly and len(content) < _MOST_BYTES_QUICKLY else _CODECS.compressor
    # Copy the result, whose buffer was allocated for the worst case and would stay that large.
    return bytes(memoryview(codec.compress(content)))


def expand(stored: bytes) -> bytes:
    """Raises ValueError for a damaged part."""
    if migrations.is_uncompressed(stored):
        return stored
    try:
        return _CODECS.decompressor.decompress(stored)
    except (zstandard.ZstdError, MemoryError) as error:
        raise ValueError("The part is damaged.") from error
