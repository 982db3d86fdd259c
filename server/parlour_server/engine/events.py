"""The events that one reader of a game session has yet to be sent."""

from datetime import datetime
from typing import NamedTuple

import msgspec

from parlour_server.engine import messages
from parlour_server.engine.rendering import Renderer
from parlour_server.sessions import members
from parlour_server.sessions.model import Member, Session
from parlour_server.store.protocol import Store


class Event(NamedTuple):
    name: str
    id: int
    json: bytes


class EventCursor:
    """A reader's place. An event's id means that every message up to that id has been sent.

    Once the whole chat is sent, the id is the session's version. A reader who reconnects with an
    id above the stored version has seen a write that a failover lost.
    """

    __slots__ = ("_position", "_renderer", "_shown", "_store", "_token_hash", "closed")

    def __init__(self, store: Store, renderer: Renderer, member: Member, position: int) -> None:
        self._store, self._renderer = store, renderer
        # Not the member's id: if a failover loses their joining, the next to join gets that id.
        self._token_hash = member.token_hash
        self._position = position
        # The version of the last view that was sent.
        self._shown = 0
        self.closed = False

    def has_reached(self, version: int) -> bool:
        return version == self._shown == self._position

    def close(self, reason: str) -> list[Event]:
        self.closed = True
        return [Event("closed", self._position, msgspec.json.encode({"reason": reason}))]

    async def next_events(self, session: Session, now: datetime | None = None) -> list[Event]:
        """The newest view, and at most one page of chat, which bounds a slow reader's memory."""
        data = session.data
        member = members.with_token_hash(data, self._token_hash)
        if member is None:
            has_moved = members.was_transferred(data, self._token_hash)
            return self.close("transferred" if has_moved else "removed")
        page, reached = await messages.page_after(self._store, data, member.id, self._position)
        events = [Event("message", each.id, msgspec.json.encode(each)) for each in page]
        opening = not self._shown
        if opening or reached == data.version > self._shown:
            view = Event("view", self._position, self._renderer.view(session, member, now))
            events.insert(0 if opening else len(events), view)
            self._shown = data.version
        self._position = reached
        if events:
            events[-1] = Event(events[-1].name, reached, events[-1].json)
        return events
