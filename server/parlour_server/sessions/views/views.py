"""Building what a member, or a stranger with the code, may see of a session."""

from datetime import datetime
from functools import lru_cache
from typing import Any

import msgspec
from msgspec import UNSET, Raw, Struct
from msgspec.structs import astuple, replace

from parlour_server.rules import Code, Offer, PlayerId, Viewer
from parlour_server.sessions import chat
from parlour_server.sessions.catalog import Catalog, types_of
from parlour_server.sessions.model import NOBODY, SPECTATOR, Member, Obstacle, Session
from parlour_server.sessions.play import options, transitions
from parlour_server.sessions.views import wire
from parlour_server.sessions.views.offers import session_offers

_FAULT = Obstacle(Code.game_stopped.name, transitions.STOPPED)
_NO_ONE = wire.Person(NOBODY, "", None, None, host=False, screen=False, muted=False, bot=False)
# msgspec does not encode a field with this value.
_LEFT_OUT: Any = UNSET
_encode = msgspec.json.Encoder().encode

# A view without `now`, as JSON: the session's fields, the value of `state`, what the member may do,
# and `you`. All but `state` are runs of fields with no braces. Members share the equal ones.
Pieces = tuple[bytes, bytes, bytes, bytes]


def whole(pieces: Pieces, now: datetime) -> bytes:
    table, state, choices, you = pieces
    return b"".join((b"{", table, b',"state":', state, _now_field(now), you, b",", choices, b"}"))


@lru_cache(maxsize=1)
def _now_field(now: datetime) -> bytes:
    return b',"now":%b,' % _encode(now)


class _Sight(Struct):
    """What all who see the same state share."""

    state: Any
    table: "_Table"
    encoded: bytes = b""


class _Table(Struct):
    """A view without its state and a member's own fields. Most sights have the same one."""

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
        self._sights: dict[Viewer, _Sight] = {}
        self._distinct_sights: list[_Sight] = []
        self._pieces: dict[object, Pieces] = {}

    def pieces(self, session: Session, member: Member, base_url: str) -> Pieces:
        # There may be dozens of spectators, and most differ only in `you`.
        you = self._spectators.get(member.id)
        key = (you.host, you.screen, you.muted, base_url) if you else (member.id, base_url)
        if known := self._pieces.get(key):
            return (known[0], known[1], known[2], b'"you":' + _encode(you)) if you else known
        you, sight, cannot_chat, offers = self.gather(session, member, base_url)
        table = sight.table
        table.encoded = table.encoded or _encode(table.view)[1:-1]
        sight.encoded = sight.encoded or _encode(sight.state)
        choices = _encode({"cannot_chat": cannot_chat, "actions": offers})[1:-1]
        pieces = self._pieces[key] = table.encoded, sight.encoded, choices, b'"you":' + _encode(you)
        return pieces

    def gather(
        self, session: Session, member: Member, base_url: str
    ) -> tuple[wire.Person, _Sight, Obstacle | None, list[Offer | Raw]]:
        """A member who has just left gets a spectator's view, with nothing on offer."""
        viewer = Viewer(member.id, base_url)
        game, match = session.game, session.data.match
        is_seated = member.in_game and not member.vacant
        sight = self._sight_of(session, viewer if is_seated else Viewer(NOBODY, base_url))
        player = sight.table.players.get(member.id)
        if player and not player.vacant:
            you = wire.Person(*astuple(player)[:-1])
        elif member.id in self._spectators:
            you = self._spectators[member.id]
        else:
            you = replace(_NO_ONE, id=member.id, name=member.name, role=SPECTATOR)
            return you, self._sight_of(session, Viewer(NOBODY, base_url)), None, []
        state, offers = None, []
        if is_seated and self._running and match:
            state = sight.state
            offers = game.offers(state, viewer, self._options)
            if transitions.is_spent(match, member):
                offers = [
                    each for each in offers if each.type in transitions.unrecorded_types(game)
                ]
        silence = chat.silence(session, member, state)
        own = session_offers(session, member, self._catalog, silenced=bool(silence))
        return you, sight, Obstacle.of(silence) if silence else None, [*offers, *own]

    def _sight_of(self, session: Session, viewer: Viewer) -> _Sight:
        if (sight := self._sights.get(viewer)) is None:
            state = None if session.state is None else session.game.view(session.state, viewer)
            for sight in self._distinct_sights:
                if sight.state == state:
                    break
            else:
                self._distinct_sights.append(sight := _Sight(state, self._table(session, state)))
            self._sights[viewer] = sight
        return sight

    def _table(self, session: Session, state: Any) -> _Table:
        data, running, players = session.data, self._running, _players(session, state)
        movers = session.game.waiting_for(state) if running else []
        awaited = movers or _host_if_awaited(session)
        needs_seat = running and not movers and bool(data.vacancies)
        for sight in self._distinct_sights:
            seen = sight.table.view
            if (seen.players, seen.waiting_for, seen.waiting_for_seat) == (
                players,
                awaited,
                needs_seat,
            ):
                return sight.table
        view = types_of(type(session.game)).view(
            code=data.code,
            status=data.status,
            version=data.version,
            step=data.step,
            game_number=data.game_number,
            seeded=options.is_seeded(session),
            deadline=session.status.deadline if running else None,
            expires_at=data.expires_at,
            locked=data.locked,
            players=players,
            spectators=[*self._spectators.values()],
            former_players=data.match.former_players if data.match else [],
            waiting_for=awaited,
            waiting_for_seat=needs_seat,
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
        return _Table(view, {player.id: player for player in players})


def view_of(session: Session, catalog: Catalog, member: Member, base_url: str) -> wire.View:
    """The view that `Views.pieces` encodes, as a struct."""
    you, sight, cannot_chat, offers = Views(session, catalog).gather(session, member, base_url)
    actions = [msgspec.json.decode(o, type=Offer) if isinstance(o, Raw) else o for o in offers]
    own = {"now": session.now, "you": you, "cannot_chat": cannot_chat, "actions": actions}
    return replace(sight.table.view, state=sight.state, **own)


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
