"""Building what a member, or a stranger with the code, may see of a session."""

from typing import Any, NamedTuple

from msgspec import UNSET
from msgspec.structs import astuple, replace

from parlour_server.rules import Code, Offer, PlayerId, Viewer
from parlour_server.sessions import chat, wire
from parlour_server.sessions.catalog import Catalog, types_of
from parlour_server.sessions.model import NOBODY, ORGANISER, SPECTATOR, Member, Obstacle, Session
from parlour_server.sessions.play import options, transitions
from parlour_server.sessions.views.offers import session_offers

_FAULT = Obstacle(Code.game_stopped.name, transitions.STOPPED)
_NO_ONE = wire.Person(NOBODY, "", None, None, host=False, screen=False, muted=False, bot=False)
# msgspec does not encode a field with this value.
_LEFT_OUT: Any = UNSET


class OwnFields(NamedTuple):
    """The fields of a view that differ between members who see the same state."""

    you: wire.Person
    cannot_chat: Obstacle | None
    actions: list[Offer]


def view_of(session: Session, catalog: Catalog, member: Member, base_url: str) -> wire.View:
    common = common_view(session, state_seen_by(session, viewer_for(member, base_url)))
    you, cannot_chat, actions = own_fields(session, catalog, member, common, base_url)
    return replace(common, now=session.now, you=you, cannot_chat=cannot_chat, actions=actions)


def viewer_for(member: Member, base_url: str) -> Viewer:
    """All who hold no seat in the game, including a player who has just left, see the same."""
    return Viewer(member.id if member.in_game and not member.vacant else NOBODY, base_url)


def state_seen_by(session: Session, viewer: Viewer) -> Any:
    return None if session.state is None else session.game.view(session.state, viewer)


def common_view(session: Session, state: Any) -> wire.View:
    """The view of all who see this state, without `now` and their own fields."""
    data, running = session.data, session.running
    movers = session.game.waiting_for(state) if running else []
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
        managed=bool(data.managed),
        players=_players(session, state),
        spectators=_spectators(session),
        former_players=data.match.former_players if data.match else [],
        standings=_standings(session),
        waiting_for=movers or _host_if_awaited(session),
        waiting_for_seat=running and not movers and bool(data.vacancies),
        host_claim=data.host_claim,
        cannot_start=data.obstacle,
        bots_needed=data.bots_needed,
        own_decks={} if data.match else _own_decks(session),
        earlier_games=[] if data.match else list(data.setups),
        fault=_FAULT if not running and session.stopped else None,
        last_message_id=data.last_message_id,
        options=options.masked(session),
        state=state,
        now=_LEFT_OUT,
        you=_LEFT_OUT,
        cannot_chat=_LEFT_OUT,
        actions=_LEFT_OUT,
    )


def own_fields(
    session: Session, catalog: Catalog, member: Member, common: wire.View, base_url: str
) -> OwnFields:
    """A member who has just left is shown as a spectator, with nothing on offer."""
    you = _person(common, member)
    if you is None:
        return OwnFields(replace(_NO_ONE, id=member.id, name=member.name, role=SPECTATOR), None, [])
    game, match = session.game, session.data.match
    state, offers = None, []
    if member.in_game and session.running and match:
        state = common.state
        offers = game.offers(state, Viewer(member.id, base_url), common.options)
        if transitions.is_spent(match, member):
            offers = [each for each in offers if each.type in transitions.unrecorded_types(game)]
    silence = chat.silence(session, member, state)
    offers = [*offers, *session_offers(session, member, catalog, silenced=bool(silence))]
    return OwnFields(you, Obstacle.of(silence) if silence else None, offers)


def lobby(session: Session) -> wire.Lobby:
    data = session.data
    players = _players(session, state_seen_by(session, Viewer(NOBODY)))
    free, closed = session.seat_free and not data.locked, (data.locked, bool(data.managed))
    return wire.Lobby(
        data.code, data.game, data.status, players, _spectators(session), free, *closed
    )


def _own_decks(session: Session) -> dict[str, wire.OwnDeck]:
    pins = session.data.pins.items()
    return {slot: wire.OwnDeck(p.title, p.count) for slot, p in pins if p.origin == "uploaded"}


def _host_if_awaited(session: Session) -> list[PlayerId]:
    data = session.data
    return [data.host] if data.host and data.status != "finished" else []


def _person(view: wire.View, member: Member) -> wire.Person | None:
    if member is ORGANISER:
        return replace(_NO_ONE, name=member.name, role=SPECTATOR, host=True)
    for player in view.players:
        if player.id == member.id and not player.vacant:
            return wire.Person(*astuple(player)[: len(wire.Person.__struct_fields__)])
    return next((person for person in view.spectators if person.id == member.id), None)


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


def _standings(session: Session) -> list[wire.Standing]:
    members = [m for m in session.data.members if m.played and not m.vacant]
    return [wire.Standing(m.id, m.played, m.won) for m in sorted(members, key=lambda m: -m.won)]


def _spectators(session: Session) -> list[wire.Person]:
    host = session.data.host
    return [
        wire.Person(m.id, m.name, SPECTATOR, m.side, m.id == host, m.screen, m.muted, m.bot)
        for m in session.data.members
        if m.spectator
    ]
