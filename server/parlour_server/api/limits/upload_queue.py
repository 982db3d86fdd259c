"""How much one process holds of uploads that are arriving, or waiting to be read."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from parlour_server.rules import Code, Refusal

_BUSY = "Many large decks are being uploaded; send this one again shortly."


class UploadQueue:
    """It counts bytes as they come, so that a large Content-Length alone reserves nothing."""

    def __init__(self, most_bytes: int) -> None:
        self._most = most_bytes
        self._bytes: Counter[str | None] = Counter()

    @contextmanager
    def place(self, address: str | None) -> Iterator[Callable[[int], None]]:
        """Gives a function that counts more bytes, or refuses. An address gets half the room."""
        held = 0

        def take(size: int) -> None:
            nonlocal held
            has_half = address is not None and self._bytes[address] + size > self._most // 2
            if has_half or self._bytes.total() + size > self._most:
                raise Refusal(Code.rate_limited, _BUSY, retry_after=5, limit="upload-queue-bytes")
            self._bytes[address] += size
            held += size

        try:
            yield take
        finally:
            self._bytes -= Counter({address: held})
