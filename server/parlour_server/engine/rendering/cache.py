"""The one cache of views: what the readers of one version of a session have in common."""

from datetime import datetime
from typing import Any, NamedTuple

import msgspec
from msgspec import UNSET
from msgspec.structs import replace

from parlour_server.engine.rendering import patches
from parlour_server.rules import Viewer
from parlour_server.sessions.model import Session
from parlour_server.sessions.views import views, wire

_encode = msgspec.json.encode


class Pieces(NamedTuple):
    """A view without `now`, as JSON objects that each hold some of its fields.

    It is split where members' views differ, so that equal pieces are patched only once.
    """

    session: bytes
    state: bytes
    you: bytes
    choices: bytes

    def joined(self, now: datetime) -> bytes:
        objects = (*self, _encode({"now": now}))
        return b"{%b}" % b",".join([each[1:-1] for each in objects])


class CommonView(NamedTuple):
    """The part of a view that is the same for all who see the same state, and its two pieces."""

    view: wire.View
    session: bytes
    state: bytes


class ViewCache:
    """For a session that will not change again.

    The session holds its cache. The cache does not hold the session, as that would be a cycle.
    """

    def __init__(self) -> None:
        self._by_viewer: dict[Viewer, CommonView] = {}
        self._operations: dict[tuple[bytes, bytes], list[bytes]] = {}

    @classmethod
    def of(cls, session: Session) -> "ViewCache":
        cache: ViewCache = session.views or cls()
        session.views = cache
        return cache

    def common_view(self, session: Session, viewer: Viewer) -> CommonView:
        if viewer not in self._by_viewer:
            state = views.state_seen_by(session, viewer)
            equal = (known for known in self._by_viewer.values() if known.view.state == state)
            self._by_viewer[viewer] = next(equal, None) or _encoded(session, state)
        return self._by_viewer[viewer]

    def patch(self, old: Pieces, new: Pieces, now: datetime) -> bytes:
        operations = [_encode({"op": "add", "path": "/now", "value": now})]
        for before, after in zip(old, new, strict=True):
            if before != after:
                if (before, after) not in self._operations:
                    self._operations[before, after] = patches.between(before, after)
                operations += self._operations[before, after]
        return b"[%b]" % b",".join(operations)


def _encoded(session: Session, state: Any) -> CommonView:
    view = views.common_view(session, state)
    return CommonView(view, _encode(replace(view, state=UNSET)), _encode({"state": state}))
