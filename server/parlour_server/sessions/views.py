"""Building what a member, or a stranger with the code, may see of a session."""

from functools import cached_property, lru_cache
from typing import Any

import msgspec
from msgspec import UNSET, Struct
from msgspec.structs import replace

from parlour_server.rules import Code, Offer, PlayerId, Viewer
from parlour_server.sessions import chat, options, play, wire
from parlour_server.sessions.catalog import Catalog, types_of
from parlour_server.sessions.model import NOBODY, SPECTATOR, Member, Obstacle, Session
from parlour_server.sessions.offers import session_offers

_FAULT = Obstacle(Code.game_stopped.name, play.STOPPED)
_NO_ONE = wire.Person(NOBODY, "", None, None, host=False, screen=False, muted=False, bot=False)


# A view without `now`: `you`, and two JSON objects that other members' views may share. The first
# has all that follows from the state that they see, and the second what they may do.
Pieces = tuple[wire.Person, bytes, bytes]


class _Sight(Struct):
    """A view without one member's own fields, for all who see the same state."""

    view: wire.View
    encoded: bytes = b""


class Views:
    """The views of a session that will not change again. What they share is worked out once."""

    def __init__(self, session: Session, catalog: Catalog) -> None:
        data, game = session.data, session.game
        self._session, self._catalog = session, catalog
        self._sights: dict[tuple[PlayerId, str], _Sight] = {}
        self._distinct_sights: list[_Sight] = []
        self._spectators_pieces: dict[object, Pieces] = {}
        self._encoded: dict[tuple[PlayerId, str], bytes] = {}
        self._present = {member.id for member in data.present}
        self._running = session.running
        self._public = types_of(type(game)).view(
            code=data.code,
            status=data.status,
            version=data.version,
            step=data.step,
            game_number=data.game_number,
            seeded=options.is_seeded(session),
            now=session.now,
            deadline=session.status.deadline if self._running else None,
            expires_at=data.expires_at,
            locked=data.locked,
            you=_NO_ONE,
            players=[],
            spectators=_spectators(session),
            former_players=data.match.former_players if data.match else [],
            waiting_for=[],
            waiting_for_seat=False,
            host_claim=data.host_claim,
            cannot_start=data.obstacle,
            bots_needed=data.bots_needed,
            cannot_chat=None,
            fault=_FAULT if session.stopped else None,
            last_message_id=data.last_message_id,
            options=options.masked(session),
            state=None,
            actions=[],
        )

    def encoded(self, member: Member, base_url: str) -> bytes:
        key = member.id, base_url
        if key not in self._encoded:
            self._encoded[key] = msgspec.json.encode(self.of(member, base_url))
        return self._encoded[key]

    def of(self, member: Member, base_url: str) -> wire.View:
        you, sight, cannot_chat, offers = self._gather(member, base_url)
        return replace(sight.view, you=you, cannot_chat=cannot_chat, actions=offers)

    def pieces(self, member: Member, base_url: str) -> Pieces:
        # There may be dozens of spectators, and most differ only in `you`.
        you = self._audience.get(member.id)
        kind = you and (you.host, you.screen, you.muted, base_url)
        if you and (known := self._spectators_pieces.get(kind)):
            return you, known[1], known[2]
        you, sight, cannot_chat, offers = self._gather(member, base_url)
        if not sight.encoded:
            left_out = dict.fromkeys(("now", "you", "cannot_chat", "actions"), UNSET)
            sight.encoded = msgspec.json.encode(replace(sight.view, **left_out))
        choices = msgspec.json.encode({"cannot_chat": cannot_chat, "actions": offers})
        pieces = self._spectators_pieces[kind] = you, sight.encoded, choices
        return pieces

    @cached_property
    def _audience(self) -> dict[PlayerId, wire.Person]:
        return {person.id: person for person in self._public.spectators}

    def _gather(
        self, member: Member, base_url: str
    ) -> tuple[wire.Person, _Sight, Obstacle | None, list[Offer]]:
        """A member who has just left gets a spectator's view, with nothing on offer."""
        session = self._session
        game, match = session.game, session.data.match
        if member.id not in self._present:
            you = replace(_NO_ONE, id=member.id, name=member.name, role=SPECTATOR)
            return you, self._sight_of(NOBODY, base_url), None, []
        sight = self._sight_of(member.id if member.in_game else NOBODY, base_url)
        state, playing = sight.view.state, member.in_game and self._running
        offers: list[Offer] = []
        if playing and match:
            offers = game.offers(state, Viewer(member.id, base_url), self._public.options)
            if play.is_spent(match, member):
                offers = [each for each in offers if each.type in play.unrecorded_types(game)]
        silence = chat.silence(session, member, state if playing else None)
        offers = [*offers, *session_offers(session, member, self._catalog, silenced=bool(silence))]
        you = wire.Person(*_facts(session, member, state))
        return you, sight, Obstacle.of(silence) if silence else None, offers

    def _sight_of(self, viewer: PlayerId, base_url: str) -> _Sight:
        key, session = (viewer, base_url), self._session
        if key not in self._sights:
            state = (
                None if session.state is None else session.game.view(session.state, Viewer(*key))
            )
            self._sights[key] = self._showing(state)
        return self._sights[key]

    def _showing(self, state: Any) -> _Sight:
        for sight in self._distinct_sights:
            if sight.view.state == state:
                return sight
        players, waiting_for = _players(self._session, state), _waiting_for(self._session, state)
        view = replace(self._public, players=players, waiting_for=waiting_for, state=state)
        if self._running and self._session.data.vacancies:
            view = replace(view, waiting_for_seat=not self._session.game.waiting_for(state))
        self._distinct_sights.append(sight := _Sight(view))
        return sight


# Cached, since a change's reply and all its streams ask for the same views at about once.
shared_views = lru_cache(maxsize=32)(Views)


def lobby(session: Session) -> wire.Lobby:
    data = session.data
    state = None if session.state is None else session.game.view(session.state, Viewer(NOBODY))
    players, spectators = _players(session, state), _spectators(session)
    free = session.seat_free and not data.locked
    return wire.Lobby(data.code, data.game, data.status, players, spectators, free, data.locked)


def waiting_as_seen_by(session: Session, player: PlayerId) -> list[PlayerId]:
    """The `waiting_for` of a player's view, at much less than the cost of the view."""
    state = session.game.view(session.state, Viewer(player)) if session.running else None
    return _waiting_for(session, state)


def _facts(
    session: Session, member: Member, state: Any
) -> tuple[PlayerId, str, str | None, str | None, bool, bool, bool, bool]:
    role = SPECTATOR if member.spectator else None
    if member.in_game and state is not None:
        role = session.game.role(state, member.id)
    is_host = member.id == session.data.host
    return (
        member.id,
        member.name,
        role,
        member.side,
        is_host,
        member.screen,
        member.muted,
        member.bot,
    )


def _players(session: Session, state: Any) -> list[wire.Player]:
    return [
        wire.Player(*_facts(session, member, state), member.vacant)
        for member in session.data.members
        if not member.spectator
    ]


def _spectators(session: Session) -> list[wire.Person]:
    return [wire.Person(*_facts(session, member, None)) for member in session.data.spectators]


def _waiting_for(session: Session, state: Any) -> list[PlayerId]:
    data = session.data
    if data.status == "finished":
        return []
    movers = session.game.waiting_for(state) if session.running else []
    return movers or ([data.host] if data.host else [])
