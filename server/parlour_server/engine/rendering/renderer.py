"""What the engine's sessions look like to a client. A faulty game never makes one unreadable."""

from datetime import datetime

from msgspec.structs import replace

from parlour_server.engine.rendering.cache import Pieces, ViewCache
from parlour_server.engine.storage.repository import log_failure
from parlour_server.sessions import wire
from parlour_server.sessions.catalog import Catalog
from parlour_server.sessions.model import Member, Session
from parlour_server.sessions.views import views


class Renderer:
    """`base_url` is where this client reaches the server, and starts each picture's URL."""

    def __init__(self, catalog: Catalog, base_url: str) -> None:
        self._catalog, self._base_url = catalog, base_url

    def view(self, session: Session, member: Member, now: datetime | None = None) -> bytes:
        """As JSON. `now` replaces the time at which the session was read."""
        return self.pieces(session, member).joined(now or session.now)

    def pieces(self, session: Session, member: Member) -> Pieces:
        try:
            return ViewCache.of(session).pieces(session, self._catalog, member, self._base_url)
        except Exception as error:
            stateless = _without_state(session, error)
            return ViewCache().pieces(stateless, self._catalog, member, self._base_url)

    def lobby(self, session: Session) -> wire.Lobby:
        try:
            return views.lobby(session)
        except Exception as error:
            return views.lobby(_without_state(session, error))


def _without_state(session: Session, failure: Exception) -> Session:
    log_failure(session, failure)
    return replace(session, state=None)
