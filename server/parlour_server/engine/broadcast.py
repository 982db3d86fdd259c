"""The work that all the readers of one version of a game session share."""

import asyncio
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

import msgspec

from parlour_server.engine import history, messages, patches
from parlour_server.rules import PlayerId
from parlour_server.sessions.chat import StoredMessage
from parlour_server.sessions.model import Session
from parlour_server.sessions.views import Pieces
from parlour_server.store.protocol import Store


class Event(NamedTuple):
    name: str
    id: int
    json: bytes


class Backlog(NamedTuple):
    """The events after a stream position, each with its readers (None for all), and the last id."""

    after: int
    events: list[tuple[Event, list[PlayerId] | None]]
    reached: int


class Broadcast:
    def __init__(self, session: Session) -> None:
        self._data, self._said = session.data, session.said
        self.members = {member.token_hash: member for member in session.data.members}
        # Keep only the latest backlog: readers who keep up all ask for the same one.
        self.backlog = Backlog(-1, [], 0)
        self._reading: dict[int, asyncio.Event] = {}
        self._operations: dict[tuple[bytes, bytes], list[bytes]] = {}
        self._patches: dict[object, Event] = {}

    async def read_backlog(self, store: Store, after: int) -> None:
        """Readers at the same position share one read of the store."""
        if after in self._reading:
            await self._reading[after].wait()
        if self.backlog.after != after:
            done = self._reading[after] = asyncio.Event()
            try:
                self.backlog = await self._read(store, after)
            finally:
                self._reading.pop(after, None)
                done.set()

    def patch(self, old: Pieces, new: Pieces, now: datetime) -> Event:
        you = None if old[0] == new[0] else (old[0], new[0])
        key = you, old[1], new[1], old[2], new[2], now
        if (event := self._patches.get(key)) is None:
            operations = [msgspec.json.encode({"op": "add", "path": "/now", "value": now})]
            operations += self._between(old[1], new[1]) + self._between(old[2], new[2])
            if you:
                operations += patches.between(*(msgspec.json.encode({"you": each}) for each in you))
            event = Event("patch", self._data.version, b"[%b]" % b",".join(operations))
            self._patches[key] = event
        return event

    def _between(self, old: bytes, new: bytes) -> list[bytes]:
        if (old, new) not in self._operations:
            found = [] if old == new else patches.between(old, new)
            self._operations[old, new] = found
        return self._operations[old, new]

    async def _read(self, store: Store, after: int) -> Backlog:
        data = self._data
        if self._said and self._said[0] <= after < data.last_message_id:
            said, reached = [msgspec.json.decode(self._said[1], type=StoredMessage)], data.version
        else:
            said, reached = await messages.page_after(store, data, after)
        events = [
            (Event("message", kept.message.id, msgspec.json.encode(kept.message)), kept.readers)
            for kept in said
        ]
        happened, told = await history.page_after(store, data, after)
        events += [(Event("happened", *entry), None) for entry in happened]
        if said or reached < told:
            events = sorted(
                (each for each in events if each[0].id <= min(reached, told)),
                key=lambda each: each[0].id,
            )
        return Backlog(after, events, min(reached, told))


# Cached, since a change wakes all of its session's readers at about once.
broadcast_of = lru_cache(maxsize=32)(Broadcast)
