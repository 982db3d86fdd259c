"""How many streams and long polls one process keeps open for a game session, and for an address."""

from collections import Counter
from collections.abc import Hashable

from parlour_server.engine.streaming.live import Reader
from parlour_server.rules import Code, Refusal
from parlour_server.settings import Settings


class OpenStreams:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._counts: Counter[Hashable] = Counter()

    def add(self, reader: Reader, address: str) -> None:
        """Count a reader that has already entered its live session, or refuse it."""
        readers, place = reader.live.readers, (reader.live.code, address)
        most = self._settings.table_streams
        if self._counts[address] >= self._settings.address_streams:
            raise _too_many("address-streams", "An address", self._settings.address_streams)
        is_full, has_half = len(readers) > most, self._counts[place] >= most // 2
        # A member's first stream is always let in, so that others cannot shut them out.
        if (is_full or has_half) and sum(each.member == reader.member for each in readers) > 1:
            if is_full:
                raise _too_many("table-streams", "A game session", most)
            raise _too_many("table-streams", "At one game session, an address", most // 2)
        self._counts.update((address, place))

    def remove(self, reader: Reader, address: str) -> None:
        for key in (address, (reader.live.code, address)):
            self._counts[key] -= 1
            if not self._counts[key]:
                del self._counts[key]


def _too_many(limit: str, who: str, most: int) -> Refusal:
    detail = f"{who} may have {{most}} streams open; close one."
    return Refusal(Code.too_many_streams, detail, retry_after=5, most=most, limit=limit)
