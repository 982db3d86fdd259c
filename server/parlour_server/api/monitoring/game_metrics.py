"""Metrics of games, and of the uploads in the store."""

import asyncio
import math
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from msgspec.inspect import EnumType, LiteralType, StructType, type_info
from prometheus_client import CollectorRegistry, Counter, generate_latest
from prometheus_client.core import GaugeMetricFamily

from parlour_server import background
from parlour_server.engine.uploads import Uploads
from parlour_server.sessions.model import Session
from parlour_server.store.protocol import StoreUnavailable

_PATIENCE_SECONDS = 1
# Anybody may be able to ask for metrics, so a long list of uploads is not read every time.
_REST_SECONDS_EACH_DECK = 0.0001


class GameCounters:
    def __init__(self, registry: CollectorRegistry) -> None:
        self._started = Counter(
            "parlour_games_started", "Games started.", ["game"], registry=registry
        )
        self._finished = Counter(
            "parlour_games_finished", "Games that ended.", ["game", "ending"], registry=registry
        )

    def note(self, session: Session) -> None:
        """Count a change that this process has stored."""
        if session.starting:
            self._started.labels(session.game.id).inc()
        if session.finishing or session.aborting:
            ending = _ending(session.game.result(session.state)) if session.finishing else "aborted"
            self._finished.labels(session.game.id, ending).inc()


class UploadGauges:
    """Gauges of the whole store's uploads, so every worker and replica reports the same values."""

    def __init__(self, uploads: Uploads) -> None:
        self._uploads, self._text = uploads, b""
        self._sizes: list[int] = []
        self._counting: asyncio.Task[None] | None = None
        self._rests_until = -math.inf

    async def render(self) -> bytes:
        """Gives nothing while the store is failing, so that the other metrics are still served."""
        if self._counting is None or self._counting.done():
            if time.monotonic() < self._rests_until:
                return self._text
            self._counting = background.start(self._count())
        await asyncio.wait([self._counting], timeout=_PATIENCE_SECONDS)
        return self._text

    def collect(self) -> Iterator[GaugeMetricFamily]:
        yield GaugeMetricFamily("parlour_uploads", "Uploaded decks stored.", len(self._sizes))
        yield GaugeMetricFamily("parlour_upload_bytes", "What their cards take.", sum(self._sizes))

    async def _count(self) -> None:
        self._text = b""
        with suppress(StoreUnavailable):
            self._sizes = [entry.size for entry in (await self._uploads.entries()).values()]
            self._text = generate_latest(self)
        self._rests_until = time.monotonic() + _REST_SECONDS_EACH_DECK * len(self._sizes)


def _ending(result: Any) -> str:
    if _has_fixed_reasons(result.__class__):
        return str(getattr(result.reason, "value", result.reason))
    if hasattr(result, "winner"):
        return "no_winner" if result.winner is None else "winner"
    return "finished"


@cache
def _has_fixed_reasons(result_type: type) -> bool:
    """Free text must not become a label: it could hold a player's words."""
    info = type_info(result_type)
    fields = info.fields if isinstance(info, StructType) else ()
    kinds = [getattr(each.type, "type", each.type) for each in fields if each.name == "reason"]
    return any(isinstance(kind, LiteralType | EnumType) for kind in kinds)
