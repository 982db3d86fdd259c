"""The one cache of views: what the readers of one version of a session have in common."""

from datetime import datetime
from typing import Any, NamedTuple

import msgspec
from msgspec import UNSET
from msgspec.structs import replace

from parlour_server.engine.rendering import patches
from parlour_server.rules import PlayerId, Viewer
from parlour_server.sessions import wire
from parlour_server.sessions.catalog import Catalog
from parlour_server.sessions.model import Member, Session
from parlour_server.sessions.views import views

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
        fields = [piece[1:-1] for piece in self]
        return b'{%b,%b,%b,%b,"now":%b}' % (*fields, _encode(now))


class _CommonView(NamedTuple):
    """The part of a view that is the same for all who see the same state, and its two pieces."""

    view: wire.View
    session: bytes
    state: bytes


class ViewCache:
    """For a session that will not change again.

    The session holds its cache. The cache does not hold the session, as that would be a cycle.
    """

    def __init__(self) -> None:
        # By member and base URL.
        self._pieces: dict[tuple[PlayerId, str], Pieces] = {}
        self._common: dict[Viewer, _CommonView] = {}
        self._frame: views.Frame | None = None
        self._operations: dict[tuple[bytes, bytes], list[bytes]] = {}

    @classmethod
    def of(cls, session: Session) -> "ViewCache":
        cache: ViewCache = session.views or cls()
        session.views = cache
        return cache

    def pieces(self, session: Session, catalog: Catalog, member: Member, base_url: str) -> Pieces:
        key = member.id, base_url
        if key not in self._pieces:
            common = self._common_view(session, views.viewer_for(member, base_url))
            own = views.own_fields(session, catalog, member, common.view, base_url)
            you = _encode({"you": own.you})
            choices = _encode({"cannot_chat": own.cannot_chat, "actions": own.actions})
            self._pieces[key] = Pieces(common.session, common.state, you, choices)
        return self._pieces[key]

    def _common_view(self, session: Session, viewer: Viewer) -> _CommonView:
        if viewer not in self._common:
            state = views.state_seen_by(session, viewer)
            equal = (known for known in self._common.values() if known.view.state == state)
            self._common[viewer] = next(equal, None) or self._encoded(session, state)
        return self._common[viewer]

    def _encoded(self, session: Session, state: Any) -> _CommonView:
        self._frame = self._frame or views.Frame(session)
        view = views.common_view(session, state, self._frame)
        return _CommonView(view, _encode(replace(view, state=UNSET)), _encode({"state": state}))

    def patch(self, old: Pieces, new: Pieces, now: datetime) -> bytes:
        operations = [_encode({"op": "add", "path": "/now", "value": now})]
        for before, after in zip(old, new, strict=True):
            if before != after:
                if (before, after) not in self._operations:
                    self._operations[before, after] = patches.between(before, after)
                operations += self._operations[before, after]
        return b"[%b]" % b",".join(operations)
