"""Building what a member, or a stranger with the code, may see of a session."""

from datetime import datetime
from functools import lru_cache
from typing import Any

import msgspec
from msgspec import UNSET, Raw, Struct
from msgspec.structs import astuple, replace

from parlour_server.rules import Code, Offer, PlayerId, Viewer
from parlour_server.sessions import chat, options, play, wire
from parlour_server.sessions.catalog import Catalog, types_of
from parlour_server.sessions.model import NOBODY, SPECTATOR, Member, Obstacle, Session
from parlour_server.sessions.offers import session_offers

_FAULT = Obstacle(Code.game_stopped.name, play.STOPPED)
_NO_ONE = wire.Person(NOBODY, "", None, None, host=False, screen=False, muted=False, bot=False)
# msgspec does not encode a field with this value.
_LEFT_OUT: Any = UNSET
_encode = msgspec.json.Encoder().encode

# A view without `now`, as three runs of JSON fields with no braces around them: all that follows
# from the state that the member sees, `you`, and what they may do. Members share the equal ones.
Pieces = tuple[bytes, bytes, bytes]


def whole(pieces: Pieces, now: datetime) -> bytes:
    seen, you, choices = pieces
    return b"".join((b"{", seen, _now_field(now), you, b",", choices, b"}"))


@lru_cache(maxsize=1)
def _now_field(now: datetime) -> bytes:
    return b',"now":%b,' % _encode(now)


class _Sight(Struct):
    """A view without one member's own fields, for all who see the same state."""

    view: wire.View
    players: dict[PlayerId, wire.Player]
    encoded: bytes = b""


class Views:
    """The views of a session that will not change again. What they share is worked out once.

    The session keeps this, so each call is given the session: holding it would make a cycle.
    """

    def __init__(self, session: Session, catalog: Catalog) -> None:
        self._catalog = catalog
        self._running = session.running
        self._options = options.masked(session)
        self._spectators = {person.id: person for person in _spectators(session)}
        self._shared = self._seen_by_all(session)
        self._sights: dict[Viewer, _Sight] = {}
        self._distinct_sights: list[_Sight] = []
        self._pieces: dict[object, Pieces] = {}

    def pieces(self, session: Session, member: Member, base_url: str) -> Pieces:
        # There may be dozens of spectators, and most differ only in `you`.
        you = self._spectators.get(member.id)
        key = (you.host, you.screen, you.muted, base_url) if you else (member.id, base_url)
        if known := self._pieces.get(key):
            return (known[0], b'"you":' + _encode(you), known[2]) if you else known
        you, sight, cannot_chat, offers = self.gather(session, member, base_url)
        sight.encoded = sight.encoded or _encode(sight.view)[1:-1]
        choices = _encode({"cannot_chat": cannot_chat, "actions": offers})[1:-1]
        pieces = self._pieces[key] = sight.encoded, b'"you":' + _encode(you), choices
        return pieces

    def gather(
        self, session: Session, member: Member, base_url: str
    ) -> tuple[wire.Person, _Sight, Obstacle | None, list[Offer | Raw]]:
        """A member who has just left gets a spectator's view, with nothing on offer."""
        viewer = Viewer(member.id, base_url)
        game, match = session.game, session.data.match
        is_seated = member.in_game and not member.vacant
        sight = self._sight_of(session, viewer if is_seated else Viewer(NOBODY, base_url))
        player = sight.players.get(member.id)
        if player and not player.vacant:
            you = wire.Person(*astuple(player)[:-1])
        elif member.id in self._spectators:
            you = self._spectators[member.id]
        else:
            you = replace(_NO_ONE, id=member.id, name=member.name, role=SPECTATOR)
            return you, self._sight_of(session, Viewer(NOBODY, base_url)), None, []
        state, offers = None, []
        if is_seated and self._running and match:
            state = sight.view.state
            offers = game.offers(state, viewer, self._options)
            if play.is_spent(match, member):
                offers = [each for each in offers if each.type in play.unrecorded_types(game)]
        silence = chat.silence(session, member, state)
        own = session_offers(session, member, self._catalog, silenced=bool(silence))
        return you, sight, Obstacle.of(silence) if silence else None, [*offers, *own]

    def _sight_of(self, session: Session, viewer: Viewer) -> _Sight:
        if (sight := self._sights.get(viewer)) is None:
            state = None if session.state is None else session.game.view(session.state, viewer)
            for sight in self._distinct_sights:
                if sight.view.state == state:
                    break
            else:
                self._distinct_sights.append(sight := self._showing(session, state))
            self._sights[viewer] = sight
        return sight

    def _showing(self, session: Session, state: Any) -> _Sight:
        data, players = session.data, _players(session, state)
        movers = session.game.waiting_for(state) if self._running else []
        view = replace(
            self._shared,
            players=players,
            waiting_for=movers or _host_if_awaited(session),
            waiting_for_seat=self._running and not movers and bool(data.vacancies),
            state=state,
        )
        return _Sight(view, {player.id: player for player in players})

    def _seen_by_all(self, session: Session) -> wire.View:
        data, running = session.data, self._running
        return types_of(type(session.game)).view(
            code=data.code,
            status=data.status,
            version=data.version,
            step=data.step,
            game_number=data.game_number,
            seeded=options.is_seeded(session),
            deadline=session.status.deadline if running else None,
            expires_at=data.expires_at,
            locked=data.locked,
            players=_LEFT_OUT,
            spectators=[*self._spectators.values()],
            former_players=data.match.former_players if data.match else [],
            waiting_for=_LEFT_OUT,
            waiting_for_seat=_LEFT_OUT,
            host_claim=data.host_claim,
            cannot_start=data.obstacle,
            bots_needed=data.bots_needed,
            fault=_FAULT if not running and session.stopped else None,
            last_message_id=data.last_message_id,
            options=self._options,
            state=_LEFT_OUT,
            now=_LEFT_OUT,
            you=_LEFT_OUT,
            cannot_chat=_LEFT_OUT,
            actions=_LEFT_OUT,
        )


def view_of(session: Session, catalog: Catalog, member: Member, base_url: str) -> wire.View:
    """The view that `Views.pieces` encodes, as a struct."""
    you, sight, cannot_chat, offers = Views(session, catalog).gather(session, member, base_url)
    actions = [msgspec.json.decode(o, type=Offer) if isinstance(o, Raw) else o for o in offers]
    return replace(sight.view, now=session.now, you=you, cannot_chat=cannot_chat, actions=actions)


def lobby(session: Session) -> wire.Lobby:
    data = session.data
    state = None if session.state is None else session.game.view(session.state, Viewer(NOBODY))
    players, spectators = _players(session, state), _spectators(session)
    free = session.seat_free and not data.locked
    return wire.Lobby(data.code, data.game, data.status, players, spectators, free, data.locked)


def waiting_as_seen_by(session: Session, player: PlayerId) -> list[PlayerId]:
    """The `waiting_for` of a player's view, at much less than the cost of the view."""
    game = session.game
    movers = game.waiting_for(game.view(session.state, Viewer(player))) if session.running else []
    return movers or _host_if_awaited(session)


def _host_if_awaited(session: Session) -> list[PlayerId]:
    data = session.data
    return [data.host] if data.host and data.status != "finished" else []


def _players(session: Session, state: Any) -> list[wire.Player]:
    role_of, host = session.game.role, session.data.host
    return [
        wire.Player(
            m.id,
            m.name,
            role_of(state, m.id) if m.in_game and state is not None else None,
            m.side,
            m.id == host,
            m.screen,
            m.muted,
            m.bot,
            m.vacant,
        )
        for m in session.data.members
        if not m.spectator
    ]


def _spectators(session: Session) -> list[wire.Person]:
    host = session.data.host
    return [
        wire.Person(m.id, m.name, SPECTATOR, m.side, m.id == host, m.screen, m.muted, m.bot)
        for m in session.data.members
        if m.spectator
    ]
