"""Gauges of the whole store, for which every worker and replica reports the same values."""

import asyncio
import math
import time
from collections.abc import Iterator
from contextlib import suppress

from prometheus_client import generate_latest
from prometheus_client.core import GaugeMetricFamily

from parlour_server import background
from parlour_server.engine.uploads import Uploads
from parlour_server.store.protocol import Store, StoreUnavailable
from parlour_server.store.redis import RedisStore
from parlour_server.store.redis.survey import Survey

_PATIENCE_SECONDS = 1
# Anybody may be able to ask for metrics, so the store is not read every time.
_REST_SECONDS_EACH_DECK = 0.0001
_SURVEY_SECONDS = 2


class StoreGauges:
    def __init__(self, store: Store, uploads: Uploads) -> None:
        self._store, self._uploads, self._text = store, uploads, b""
        self._sizes: list[int] = []
        self._survey: Survey | None = None
        self._reading: asyncio.Task[None] | None = None
        self._rests_until = self._surveyed_at = -math.inf

    async def render(self) -> bytes:
        """Gives nothing while the store is failing, so that the other metrics are still served."""
        if self._reading is None or self._reading.done():
            if time.monotonic() < self._rests_until:
                return self._text
            self._reading = background.start(self._read())
        await asyncio.wait([self._reading], timeout=_PATIENCE_SECONDS)
        return self._text

    def collect(self) -> Iterator[GaugeMetricFamily]:
        gauge = GaugeMetricFamily
        yield gauge("parlour_uploads", "Uploaded decks stored.", len(self._sizes))
        yield gauge("parlour_upload_bytes", "What their cards take.", sum(self._sizes))
        if survey := self._survey:
            yield gauge("parlour_redis_evicts", "1 if it would evict games.", survey.evicts)
            yield gauge("parlour_redis_fullness", "The used share of maxmemory.", survey.fullness)
            syncs = gauge("parlour_redis_syncs", "1 if it syncs each write.", None, ["appendfsync"])
            syncs.add_metric([survey.appendfsync], survey.appendfsync == "always")
            yield syncs

    async def _read(self) -> None:
        self._text, now = b"", time.monotonic()
        with suppress(StoreUnavailable):
            self._sizes = [entry.size for entry in (await self._uploads.entries()).values()]
            self._text = generate_latest(self)  # One silent master must not hide these.
            if isinstance(self._store, RedisStore) and now - self._surveyed_at > _SURVEY_SECONDS:
                self._survey, self._surveyed_at = await self._store.survey(), now
                self._text = generate_latest(self)
        self._rests_until = time.monotonic() + _REST_SECONDS_EACH_DECK * len(self._sizes)
