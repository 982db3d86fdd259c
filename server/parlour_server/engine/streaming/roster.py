"""Who is online at each session that this process follows, for the streams' `presence` events."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol

import msgspec

from parlour_server import background
from parlour_server.engine import replies
from parlour_server.engine.presence import Presence
from parlour_server.rules import PlayerId
from parlour_server.sessions.model import SessionData
from parlour_server.store.protocol import Marks, StoreUnavailable

RENEW_SECONDS = 10
TICK_SECONDS = 2
_SYNCED_AT_ONCE = 100


class _Reader(Protocol):
    member: PlayerId

    def wake(self) -> None: ...


class Roster:
    """Who is online at one session. It holds no decoded session, as thousands of these sit idle."""

    def __init__(self, code: str, readers: Sequence[_Reader]) -> None:
        self.code, self._readers = code, readers
        # The members' ids, and whether each is a bot, which is always online.
        self._members: dict[PlayerId, bool] = {}
        self._marked: tuple[PlayerId, ...] | None = None
        # The data of the `presence` event. None until the store has been asked.
        self.json: bytes | None = None
        # When to renew the readers' marks and read the others, on the monotonic clock.
        self.sync_at = 0.0

    @property
    def reading(self) -> set[PlayerId]:
        return {reader.member for reader in self._readers if reader.member}

    def take_members(self, data: SessionData) -> None:
        members = {member.id: member.bot for member in data.members if not member.vacant}
        if members != self._members:
            self._members = members
            self._update()

    def take_marks(self, marks: Marks) -> None:
        now = time.monotonic()
        self.sync_at = min([self.sync_at, *(now + left.total_seconds() for left in marks.values())])
        self._marked = tuple(marks)
        self._update()

    def note_new_reader(self) -> None:
        self.sync_at = 0  # Their mark may lapse before the next renewal.
        self._update()

    def _update(self) -> None:
        if self._marked is not None:
            seen = self.reading.union(self._marked)
            online = [
                member for member, is_bot in self._members.items() if is_bot or member in seen
            ]
            json = msgspec.json.encode(replies.Presence(online))
            if json != self.json:
                self.json = json
                for reader in self._readers:
                    reader.wake()


class RosterKeeper:
    """Syncs rosters with the store, many in one round trip."""

    def __init__(self, presence: Presence) -> None:
        self._presence = presence
        self._queued: dict[str, Roster] = {}
        self._syncing: asyncio.Task[None] | None = None

    def sync(self, roster: Roster) -> None:
        self._queued[roster.code] = roster
        self._syncing = self._syncing or background.start(self._sync_queued())

    async def _sync_queued(self) -> None:
        try:
            while self._queued:
                queued, self._queued = list(self._queued.values()), {}
                for first in range(0, len(queued), _SYNCED_AT_ONCE):
                    # One failure is harmless: the next sync still comes before the marks lapse.
                    with suppress(StoreUnavailable):
                        await self._sync(queued[first : first + _SYNCED_AT_ONCE])
        finally:
            self._syncing = None

    async def _sync(self, rosters: list[Roster]) -> None:
        for roster in rosters:
            roster.sync_at = time.monotonic() + RENEW_SECONDS
        found = await self._presence.mark({roster.code: roster.reading for roster in rosters})
        for roster, marks in zip(rosters, found, strict=True):
            roster.take_marks(marks)
