"""Time as the engine and the memory store see it: the machine's, or one that is set by hand."""

import asyncio
import time
from contextlib import AbstractAsyncContextManager, nullcontext
from datetime import UTC, datetime, timedelta


class Clock:
    """The machine's clock. Waiting on it needs an event loop."""

    def now(self) -> datetime:
        return datetime.now(UTC)

    def monotonic(self) -> float:
        return time.monotonic()

    def timeout(self, seconds: float) -> AbstractAsyncContextManager[object]:
        return asyncio.timeout(seconds)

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

    def timeout(self, seconds: float) -> AbstractAsyncContextManager[object]:
        return nullcontext()

    async def sleep(self, seconds: float) -> None:
        return
