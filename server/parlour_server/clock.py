"""Time as the engine and the memory store see it: the machine's, or one that is set by hand."""

import asyncio
import time
from datetime import UTC, datetime, timedelta


class Clock:
    """The machine's clock. Waiting on it needs an event loop."""

    def now(self) -> datetime:
        return datetime.now(UTC)

    def monotonic(self) -> float:
        return time.monotonic()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


class ManualClock(Clock):
    """It moves only when told to. Nothing waits on it, so it needs no event loop."""

    def __init__(self, start: datetime) -> None:
        self._now = start

    def advance(self, span: timedelta) -> None:
        self._now += span

    def now(self) -> datetime:
        return self._now

    def monotonic(self) -> float:
        return self._now.timestamp()

    async def sleep(self, seconds: float) -> None:
        return
