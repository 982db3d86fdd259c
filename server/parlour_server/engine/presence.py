"""Who is online.

A mark is a time in the store until which a member counts as online. Each process writes marks for
the members that it hears from.
"""

from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import timedelta

from parlour_server.clock import Clock
from parlour_server.rules import PlayerId
from parlour_server.sessions.model import SessionData
from parlour_server.store.protocol import Marks, Store, StoreUnavailable

MARK_SECONDS = 25
# A request renews a mark only when it is this old. Readers' marks are renewed sooner, so a move
# by a member with a stream never writes one.
STALE_SECONDS = 14


class Presence:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock
        # When this process last marked each member, by their session's code and their id.
        self._marked: dict[tuple[str, PlayerId], float] = {}
        self._swept_at = clock.monotonic()

    async def note_request(self, code: str, member: PlayerId) -> None:
        marked_at = self._marked.get((code, member))
        if member and (marked_at is None or self._clock.monotonic() - marked_at >= STALE_SECONDS):
            with suppress(StoreUnavailable):  # A full store must still serve views.
                await self.mark({code: [member]})

    async def mark(self, members: Mapping[str, Collection[PlayerId]]) -> list[Marks]:
        """Mark these members as online, and give all the marks of each session."""
        now = self._clock.monotonic()
        if now - self._swept_at >= MARK_SECONDS:
            fresh = {key: at for key, at in self._marked.items() if now - at < STALE_SECONDS}
            self._marked, self._swept_at = fresh, now
        self._marked.update(((code, each), now) for code, ids in members.items() for each in ids)
        return await self._store.mark_online(members, timedelta(seconds=MARK_SECONDS))

    async def online(self, data: SessionData) -> list[PlayerId]:
        (marks,) = await self.mark({data.code: ()})
        return [member.id for member in data.present if member.bot or member.id in marks]
