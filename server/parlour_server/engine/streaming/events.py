"""The events that one reader of a game session has yet to be sent."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

import msgspec

from parlour_server.engine.rendering import Renderer
from parlour_server.engine.streaming.broadcast import Broadcast, Event
from parlour_server.sessions.members import membership
from parlour_server.sessions.model import Member, Session
from parlour_server.sessions.views.views import Pieces, whole
from parlour_server.store.protocol import Store


class _Dropped(NamedTuple):
    """How to make a view again that was dropped to save memory, and how to check the result."""

    reopen: Callable[[], Session]
    checksum: int


class EventCursor:
    """A reader's place. An event's id means that the chat and history are sent up to that id.

    Once all of both is sent, the id is the session's version. A reader who reconnects with an
    id above the stored version has seen a write that a failover lost.
    """

    __slots__ = (
        "_patching",
        "_position",
        "_renderer",
        "_sent",
        "_shown",
        "_store",
        "_token_hash",
        "closed",
        "online",
    )

    def __init__(
        self, store: Store, renderer: Renderer, member: Member, position: int, *, patch: bool
    ) -> None:
        self._store, self._renderer = store, renderer
        # Identify the reader by token: if a failover loses a join, the next to join gets that id.
        self._token_hash = member.token_hash
        self._position = position
        # The version of the last view that was sent and, for a reader of patches, that view.
        self._shown = 0
        self._sent: Pieces | _Dropped | None = None
        self._patching = patch
        # The data of the last `presence` event.
        self.online: bytes | None = None
        self.closed = False

    def has_reached(self, version: int) -> bool:
        return version == self._shown == self._position

    def close(self, reason: str) -> list[Event]:
        self.closed = True
        return [("closed", self._position, msgspec.json.encode({"reason": reason}))]

    def shrink(self, version: int, reopen: Callable[[], Session]) -> None:
        """Drop an idle reader's last view, if it shows `version`, which `reopen` can give again."""
        if self._sent and not isinstance(self._sent, _Dropped) and self._shown == version:
            self._sent = _Dropped(reopen, hash(self._sent))

    def presence(self, online: bytes | None) -> list[Event]:
        """An event, if who is online has changed."""
        if online is None or online == self.online or self.closed:
            return []
        self.online = online
        return [("presence", self._position, online)]

    async def next_events(self, session: Session, now: datetime | None = None) -> list[Event]:
        """The newest view, and a page of chat and history, which bounds a slow reader's memory.

        Other readers may get the same list, so it must not be changed.
        """
        broadcast: Broadcast = session.broadcast or Broadcast(session)
        version, session.broadcast = session.data.version, broadcast
        member = broadcast.members.get(self._token_hash)
        if member is None:
            has_moved = membership.was_transferred(session.data, self._token_hash)
            return self.close("transferred" if has_moved else "removed")
        if broadcast.backlog.after != self._position:
            await broadcast.read_backlog(self._store, self._position)
        backlog = broadcast.backlog
        events, reached = backlog.events, backlog.reached
        if readers := backlog.readers:
            events = [e for e in events if e[1] not in readers or member.id in readers[e[1]]]
        self._position = reached
        if not self._shown or reached == version > self._shown:
            old, new = self._sent and self._last_view(), self._renderer.pieces(session, member)
            if old:
                events = [*events, broadcast.patch(old, new, now or session.now)]
            elif self._shown:
                events = [*events, ("view", version, whole(new, now or session.now))]
            else:
                events = [("view", backlog.after, whole(new, now or session.now)), *events]
            self._shown, self._sent = version, new if self._patching else None
        if events and events[-1][1] != reached:
            events = [*events[:-1], (events[-1][0], reached, events[-1][2])]
        return events

    def _last_view(self) -> Pieces | None:
        """None if it comes out differently the second time. A whole view is then sent."""
        if not isinstance(self._sent, _Dropped):
            return self._sent
        session = self._sent.reopen()
        member = next(m for m in session.data.members if m.token_hash == self._token_hash)
        pieces = self._renderer.pieces(session, member)
        return pieces if hash(pieces) == self._sent.checksum else None
