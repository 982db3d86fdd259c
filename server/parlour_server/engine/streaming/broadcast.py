"""The work that all the readers of one version of a game session share."""

import asyncio
from datetime import datetime

import msgspec
from msgspec import Struct

from parlour_server.engine.storage import chat_pages, history_pages
from parlour_server.engine.streaming import patches
from parlour_server.rules import PlayerId
from parlour_server.sessions.chat import StoredMessage
from parlour_server.sessions.model import Session
from parlour_server.sessions.views.views import Pieces
from parlour_server.store.protocol import Store

# Its name, its id and its JSON. A plain tuple, since a change makes one for each of its readers.
Event = tuple[str, int, bytes]


class Backlog(Struct):
    """The events after a stream position, and the last id that they cover."""

    after: int
    events: list[Event]
    reached: int
    # Who may read each message that is not for everybody, by its id.
    readers: dict[int, list[PlayerId]] = {}


_NO_BACKLOG = Backlog(-1, [], 0)


class Broadcast:
    def __init__(self, session: Session) -> None:
        self._data, self._said = session.data, session.said
        self.members = {member.token_hash: member for member in session.data.members}
        # Keep only the latest backlog: readers who keep up all ask for the same one.
        self.backlog = _NO_BACKLOG
        self._reading: dict[int, asyncio.Event | None] = {}
        # Neither is keyed by a whole state, which takes much longer to hash than to compare.
        self._operations: dict[tuple[int, int], list[tuple[bytes, bytes, list[bytes]]]] = {}
        self._patches: dict[object, tuple[Event, Pieces, Pieces]] = {}

    async def read_backlog(self, store: Store, after: int) -> None:
        """Readers at the same position share one read of the store."""
        if after in self._reading:
            # Made only now, because most reads are over without a wait.
            done = self._reading[after] = self._reading[after] or asyncio.Event()
            await done.wait()
        if self.backlog.after != after:
            self._reading.setdefault(after, None)
            try:
                self.backlog = await self._read(store, after)
            finally:
                if waited_for := self._reading.pop(after, None):
                    waited_for.set()

    def patch(self, old: Pieces, new: Pieces, now: datetime) -> Event:
        # Where `you` has not changed, it does not matter whose it is.
        you = old[3] != new[3] and (old[3], new[3])
        key = id(old[0]), id(old[1]), old[2], id(new[0]), id(new[1]), new[2], you, now
        if known := self._patches.get(key):
            return known[0]
        operations = [msgspec.json.encode({"op": "add", "path": "/now", "value": now})]
        for place, before, after in zip(("", "/state", "", ""), old, new, strict=True):
            if before != after:
                operations += self._between(place, before, after)
        event = "patch", self._data.version, b"[%b]" % b",".join(operations)
        # Keep the pieces alive, or other views could be given their ids.
        self._patches[key] = event, old, new
        return event

    def _between(self, field: str, old: bytes, new: bytes) -> list[bytes]:
        """Two values of a field or, with no field, two runs of fields."""
        same_lengths = self._operations.setdefault((len(old), len(new)), [])
        for known_old, known_new, operations in same_lengths:
            if known_old == old and known_new == new:
                return operations
        operations = (
            patches.of_field(field, old, new)
            if field
            else patches.between(b"{%b}" % old, b"{%b}" % new)
        )
        same_lengths.append((old, new, operations))
        return operations

    async def _read(self, store: Store, after: int) -> Backlog:
        data = self._data
        happened, told = await history_pages.page_after(store, data, after)
        events = [("happened", place, json) for place, json in happened]
        if after >= data.last_message_id:
            return Backlog(after, events, told)
        if self._said and self._said[0] <= after:
            said, reached = [msgspec.json.decode(self._said[1], type=StoredMessage)], told
        else:
            said, reached = await chat_pages.page_after(store, data, after)
        reached = min(reached, told)
        events += [("message", kept.message.id, msgspec.json.encode(kept.message)) for kept in said]
        events = sorted((each for each in events if each[1] <= reached), key=lambda each: each[1])
        readers = {kept.message.id: kept.readers for kept in said if kept.readers is not None}
        return Backlog(after, events, reached, readers)
