"""A process's own copy of a game session. It saves a move its read, and serves the streams."""

import asyncio
from datetime import datetime, timedelta
from typing import Self

from parlour_server.clock import Clock
from parlour_server.engine.storage.repository import Repository
from parlour_server.sessions.model import Session
from parlour_server.store.protocol import StoreUnavailable

_IDLE_SECONDS = 2
# How long a change may wait for its turn and retry lost races, while the store is answering.
_MOST_SECONDS = 20
# A change that has waited this long gives up if the store failed for a change ahead of it.
_OUTAGE_SECONDS = 1.5


class SessionCopy:
    """The newest version that this process has seen. It may be stale, and is empty at first.

    The process's changes take turns at it with `async with`, which saves retries of lost races.
    """

    def __init__(self, repository: Repository, clock: Clock) -> None:
        self._repository, self._clock = repository, clock
        self._turn, self._failed_at = asyncio.Lock(), -float("inf")
        # When the session was created, and its version: a new session may reuse an old one's code.
        self._newest: tuple[datetime, int] | None = None
        self._decoded: Session | None = None

    async def __aenter__(self) -> Self:
        began = self._clock.monotonic()
        await self._turn.acquire()
        self._deadline = began + _MOST_SECONDS
        patience = _OUTAGE_SECONDS if self._failed_at > began else _MOST_SECONDS
        if self._clock.monotonic() - began > patience:
            self._turn.release()
            raise StoreUnavailable("The change waited too long for its turn.")
        return self

    async def __aexit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, StoreUnavailable):
            self._failed_at = self._clock.monotonic()
        self._turn.release()

    def require_time_to_retry(self) -> None:
        if self._turn.locked() and self._clock.monotonic() > self._deadline:
            raise StoreUnavailable("The change was not stored in time.")

    def offer(self, session: Session) -> bool:
        """Keep the session unless it is older than the one held. Says whether it was kept."""
        offered = session.data.created_at, session.data.version
        if self._newest and offered < self._newest:
            return False
        self._newest, self._decoded = offered, session
        self._stored, self._store_time, self._read_at = session.stored, session.now, session.read_at
        return True

    @property
    def now(self) -> datetime:
        """An estimate of the store's clock, which may be slightly behind."""
        elapsed = self._clock.monotonic() - self._read_at
        return self._store_time + timedelta(milliseconds=int(elapsed * 1000))

    @property
    def session(self) -> Session:
        """Shared by all readers, so it must not be changed."""
        if self._decoded is None:
            self._decoded = self._repository.open(self._stored, self._store_time)
            self._decoded.read_at = self._read_at
        return self._decoded

    def for_change(self) -> Session | None:
        return self.session.copy(self.now) if self._newest else None

    def shrink_if_idle(self) -> None:
        """Keep only the compressed data, which is a fraction of the size."""
        if self._clock.monotonic() - self._read_at > _IDLE_SECONDS:
            self._decoded = None
