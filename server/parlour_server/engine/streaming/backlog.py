"""The chat and history that a stream has yet to send."""

import asyncio
from collections import defaultdict
from typing import NamedTuple

import msgspec

from parlour_server.engine.storage import chat_pages, history_pages
from parlour_server.rules import PlayerId
from parlour_server.sessions.chat import StoredMessage
from parlour_server.sessions.model import Session
from parlour_server.store.protocol import Store


class Event(NamedTuple):
    name: str
    id: int
    json: bytes


class Backlog(NamedTuple):
    """The events after a stream position, and the last id that they cover."""

    after: int
    events: list[Event]
    reached: int
    # Who may read each message that is not for everybody, by its id.
    readers: dict[int, list[PlayerId]]

    def events_for(self, member: PlayerId) -> list[Event]:
        readers = self.readers
        return [e for e in self.events if e.id not in readers or member in readers[e.id]]


class SharedBacklog:
    """Lets the readers of one version who are at the same position share one read of the store."""

    def __init__(self) -> None:
        # Only the latest is kept: readers who keep up all ask for the same one.
        self._latest = Backlog(-1, [], 0, {})
        self._locks: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def read(self, store: Store, session: Session, after: int) -> Backlog:
        if self._latest.after != after:
            async with self._locks[after]:
                if self._latest.after != after:
                    self._latest = await _read(store, session, after)
        return self._latest


async def _read(store: Store, session: Session, after: int) -> Backlog:
    data = session.data
    entries, reached = await history_pages.page_after(store, data, after)
    events = [Event("happened", *entry) for entry in entries]
    if after >= data.last_message_id:
        return Backlog(after, events, reached, {})
    if session.said and session.said[0] <= after:
        # Only this change's own message is missing, and the session still has that.
        said = [msgspec.json.decode(session.said[1], type=StoredMessage)]
    else:
        said, chat_reached = await chat_pages.page_after(store, data, after)
        reached = min(reached, chat_reached)
    events += [Event("message", s.message.id, msgspec.json.encode(s.message)) for s in said]
    events = sorted((each for each in events if each.id <= reached), key=lambda each: each.id)
    readers = {kept.message.id: kept.readers for kept in said if kept.readers is not None}
    return Backlog(after, events, reached, readers)
