"""The events that one reader of a game session has yet to be sent."""

from datetime import datetime

import msgspec

from parlour_server.engine.rendering.cache import Pieces, ViewCache
from parlour_server.engine.rendering.renderer import Renderer
from parlour_server.engine.storage import compression
from parlour_server.engine.streaming.backlog import Backlog, Event, SharedBacklog
from parlour_server.sessions.members import membership
from parlour_server.sessions.model import Member, Session
from parlour_server.store.protocol import Store


class EventCursor:
    """A reader's position. An event's id means that the chat and history are sent up to that id.

    Once all of both is sent, the id is the session's version. A reader who reconnects with an
    id above the stored version has seen a write that a failover lost.
    """

    def __init__(
        self, store: Store, renderer: Renderer, member: Member, position: int, *, patch: bool
    ) -> None:
        self._store, self._renderer = store, renderer
        # Identify the reader by token: if a failover loses a join, the next to join gets that id.
        self._token_hash = member.token_hash
        self._position = position
        self._wants_patches = patch
        # The version of the last view that was sent and, for a reader of patches, that view.
        self._view_version = 0
        self._view: Pieces | bytes | None = None
        # The data of the last `presence` event.
        self.online: bytes | None = None
        self.closed = False

    def has_reached(self, version: int) -> bool:
        return version == self._view_version == self._position

    def shrink(self) -> None:
        """Compress the last view, for as long as the session stays quiet."""
        if isinstance(self._view, Pieces):
            self._view = compression.compress(b"\n".join(self._view))

    def close(self, reason: str) -> list[Event]:
        self.closed = True
        return [Event("closed", self._position, msgspec.json.encode({"reason": reason}))]

    def presence(self, online: bytes | None) -> list[Event]:
        """An event, if who is online has changed."""
        if online is None or online == self.online or self.closed:
            return []
        self.online = online
        return [Event("presence", self._position, online)]

    async def next_events(self, session: Session, now: datetime | None = None) -> list[Event]:
        """The newest view, and a page of chat and history, which bounds a slow reader's memory."""
        member = membership.with_token_hash(session.data, self._token_hash)
        if member is None:
            has_moved = membership.was_transferred(session.data, self._token_hash)
            return self.close("transferred" if has_moved else "removed")
        session.backlog = session.backlog or SharedBacklog()
        backlog: Backlog = await session.backlog.read(self._store, session, self._position)
        events, self._position = backlog.events_for(member.id), backlog.reached
        # A stream opens with a view. Later ones wait until all that led to them has been sent.
        if not self._view_version:
            events.insert(0, self._view_event(session, member, now or session.now, backlog.after))
        elif self._position == session.data.version > self._view_version:
            events.append(self._view_event(session, member, now or session.now, self._position))
        if events and events[-1].id != self._position:
            events[-1] = events[-1]._replace(id=self._position)
        return events

    def _view_event(self, session: Session, member: Member, now: datetime, event_id: int) -> Event:
        old, new = self._view, self._renderer.pieces(session, member)
        self._view_version, self._view = session.data.version, new if self._wants_patches else None
        if isinstance(old, bytes):
            old = Pieces(*compression.expand(old).split(b"\n"))
        if old:
            return Event("patch", event_id, ViewCache.of(session).patch(old, new, now))
        return Event("view", event_id, new.joined(now))
