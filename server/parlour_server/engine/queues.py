"""One process's changes to a session take turns, which saves retries of lost races."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from parlour_server.clock import Clock
from parlour_server.store.protocol import StoreUnavailable

# How long a change may take, with its wait, while the store is answering.
_MOST_SECONDS = 20
# A change that has waited this long gives up if the store failed for a change ahead of it.
_OUTAGE_SECONDS = 1.5


class ChangeQueue:
    def __init__(self, clock: Clock) -> None:
        self._clock, self._lock = clock, asyncio.Lock()
        self._failed_at = -float("inf")

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        began = self._clock.monotonic()
        try:
            async with self._clock.timeout(_MOST_SECONDS), self._lock:
                if self._failed_at > began and self._clock.monotonic() - began > _OUTAGE_SECONDS:
                    raise TimeoutError
                try:
                    yield
                except StoreUnavailable:
                    self._failed_at = self._clock.monotonic()
                    raise
        except TimeoutError as error:
            raise StoreUnavailable("The change was not stored in time.") from error
