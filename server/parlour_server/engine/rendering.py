"""What the engine's sessions look like to a client. A faulty game never makes one unreadable."""

from dataclasses import replace
from datetime import datetime

import msgspec

from parlour_server.engine import replies
from parlour_server.engine.engine import Admission
from parlour_server.engine.repository import log_failure
from parlour_server.sessions import views, wire
from parlour_server.sessions.catalog import Catalog, types_of
from parlour_server.sessions.model import Member, Session


class Renderer:
    """`base_url` is where this client reaches the server, and starts each picture's URL."""

    __slots__ = ("_base_url", "_catalog")

    def __init__(self, catalog: Catalog, base_url: str) -> None:
        self._catalog, self._base_url = catalog, base_url

    def view(self, session: Session, member: Member, now: datetime | None = None) -> bytes:
        """As JSON. `now` replaces the time at which the session was read."""
        try:
            view = views.shared_views(session, self._catalog).encoded(member, self._base_url)
            return view.replace(_now_field(session.now), _now_field(now), 1) if now else view
        except Exception as error:
            stateless = views.Views(_without_state(session, error), self._catalog)
            return stateless.encoded(member, self._base_url)

    def pieces(self, session: Session, member: Member) -> views.Pieces:
        try:
            return views.shared_views(session, self._catalog).pieces(member, self._base_url)
        except Exception as error:
            stateless = views.Views(_without_state(session, error), self._catalog)
            return stateless.pieces(member, self._base_url)

    def lobby(self, session: Session) -> wire.Lobby:
        try:
            return views.lobby(session)
        except Exception as error:
            return views.lobby(_without_state(session, error))

    def seat(self, admission: Admission) -> replies.Seat:
        session, member, tokens = admission
        return replies.Seat(session.data.code, *tokens, msgspec.Raw(self.view(session, member)))

    def games(self) -> list[replies.GameInfo]:
        return [
            replies.GameInfo(
                game.id,
                game.name,
                game.min_players,
                game.max_players,
                game.sides,
                types_of(type(game)).options_schema,
            )
            for game in self._catalog.games.values()
        ]


def _now_field(now: datetime) -> bytes:
    return b'"now":' + msgspec.json.encode(now)


def _without_state(session: Session, failure: Exception) -> Session:
    log_failure(session, failure)
    return replace(session, state=None)
