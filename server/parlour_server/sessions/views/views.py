"""Building what a member, or a stranger with the code, may see of a session."""

from itertools import repeat
from typing import Any

from msgspec import UNSET, Struct
from msgspec.structs import astuple, replace

from parlour_server.rules import Code, Offer, PlayerId, Viewer
from parlour_server.sessions import chat, wire
from parlour_server.sessions.catalog import Catalog, types_of
from parlour_server.sessions.model import NOBODY, ORGANISER, SPECTATOR, Member, Obstacle, Session
from parlour_server.sessions.play import options, transitions
from parlour_server.sessions.views.offers import session_offers

_FAULT = Obstacle(Code.game_stopped.name, transitions.STOPPED)
_NO_ONE = wire.Person(NOBODY, "", None, None, host=False, screen=False, muted=False, bot=False)


class OwnFields(Struct, frozen=True):
    """The fields of a view that differ between members who see the same state."""

    you: wire.Person
    cannot_chat: Obstacle | None
    actions: list[Offer]


# What `common_view` and `view_of` fill in. msgspec does not encode a field that is UNSET.
_MOVING = ("version", "step", "now", "deadline", "host_claim", "players", "state", "waiting_for")
_OUTSIDE_FRAME: Any = dict.fromkeys(
    (*_MOVING, "waiting_for_seat", *OwnFields.__struct_fields__), UNSET
)


class Frame:
    """What a session's views have in common. It holds through any move but a game's last."""

    def __init__(self, session: Session) -> None:
        data, self._role = session.data, session.game.role
        self._players = [_as_player(m, None, data.host) for m in data.members if not m.spectator]
        self._in_game = [member.id for member in data.members if member.in_game]
        self._players_by_roles: dict[tuple[str | None, ...], list[wire.Player]] = {}
        self.view = types_of(type(session.game)).view(
            code=data.code,
            status=data.status,
            game_number=data.game_number,
            seeded=options.is_seeded(session),
            expires_at=data.expires_at,
            locked=data.locked,
            managed=bool(data.managed),
            spectators=[_as_person(_as_player(m, SPECTATOR, data.host)) for m in data.spectators],
            former_players=data.match.former_players if data.match else [],
            standings=_standings(session),
            cannot_start=data.obstacle,
            bots_needed=data.bots_needed,
            own_decks={} if data.match else _own_decks(session),
            earlier_games=[] if data.match else list(data.setups),
            fault=_FAULT if session.stopped else None,
            last_message_id=data.last_message_id,
            options=options.masked(session),
            **_OUTSIDE_FRAME,
        )

    def players(self, state: Any) -> list[wire.Player]:
        """With the roles that this view of the game shows."""
        roles = () if state is None else tuple(map(self._role, repeat(state), self._in_game))
        if roles not in self._players_by_roles:
            role = dict(zip(self._in_game, roles, strict=False))
            self._players_by_roles[roles] = [replace(p, role=role.get(p.id)) for p in self._players]
        return self._players_by_roles[roles]


def view_of(
    session: Session, catalog: Catalog, member: Member, base_url: str, frame: Frame | None = None
) -> wire.View:
    common = common_view(session, state_seen_by(session, viewer_for(member, base_url)), frame)
    own = own_fields(session, catalog, member, common, base_url)
    return replace(
        common, now=session.now, you=own.you, cannot_chat=own.cannot_chat, actions=own.actions
    )


def viewer_for(member: Member, base_url: str) -> Viewer:
    """All who hold no seat in the game, including a player who has just left, see the same."""
    return Viewer(member.id if member.in_game and not member.vacant else NOBODY, base_url)


def state_seen_by(session: Session, viewer: Viewer) -> Any:
    return None if session.state is None else session.game.view(session.state, viewer)


def common_view(session: Session, state: Any, frame: Frame | None = None) -> wire.View:
    """The view of all who see this state, without `now` and their own fields.

    Passing the session's `frame` saves building it again.
    """
    data, running, frame = session.data, session.running, frame or Frame(session)
    movers = session.game.waiting_for(state) if running else []
    return replace(
        frame.view,
        version=data.version,
        step=data.step,
        deadline=session.status.deadline if running else None,
        players=frame.players(state),
        waiting_for=movers or host_if_awaited(session),
        waiting_for_seat=running and not movers and bool(data.vacancies),
        host_claim=data.host_claim,
        state=state,
    )


def own_fields(
    session: Session, catalog: Catalog, member: Member, common: wire.View, base_url: str
) -> OwnFields:
    """A member who has just left is shown as a spectator, with nothing on offer."""
    you = _you(common, member)
    if you is None:
        return OwnFields(replace(_NO_ONE, id=member.id, name=member.name, role=SPECTATOR), None, [])
    game, match = session.game, session.data.match
    state, offers = None, []
    if member.in_game and match and not (match.over or common.fault):
        state = common.state
        offers = game.offers(state, Viewer(member.id, base_url), common.options)
        if transitions.is_spent(match, member):
            offers = [each for each in offers if each.type in transitions.unrecorded_types(game)]
    silence = chat.cannot_chat(session, member, state)
    offers = [*offers, *session_offers(session, member, catalog, silenced=bool(silence))]
    return OwnFields(you, silence, offers)


def lobby(session: Session) -> wire.Lobby:
    data, frame = session.data, Frame(session)
    people = frame.players(state_seen_by(session, Viewer(NOBODY))), frame.view.spectators
    free, closed = session.seat_free and not data.locked, (data.locked, bool(data.managed))
    return wire.Lobby(data.code, data.game, data.status, *people, free, *closed)


def _own_decks(session: Session) -> dict[str, wire.OwnDeck]:
    pins = session.data.pins.items()
    return {slot: wire.OwnDeck(p.title, p.count) for slot, p in pins if p.origin == "uploaded"}


def host_if_awaited(session: Session) -> list[PlayerId]:
    data = session.data
    return [data.host] if data.host and data.status != "finished" else []


def _you(view: wire.View, member: Member) -> wire.Person | None:
    if member is ORGANISER:
        return replace(_NO_ONE, name=member.name, role=SPECTATOR, host=True)
    for player in view.players:
        if player.id == member.id and not player.vacant:
            return _as_person(player)
    return next((person for person in view.spectators if person.id == member.id), None)


def _standings(session: Session) -> list[wire.Standing]:
    members = [m for m in session.data.members if m.played and not m.vacant]
    return [wire.Standing(m.id, m.played, m.won) for m in sorted(members, key=lambda m: -m.won)]


def _as_player(m: Member, role: str | None, host: PlayerId | None) -> wire.Player:
    return wire.Player(m.id, m.name, role, m.side, m.id == host, m.screen, m.muted, m.bot, m.vacant)


def _as_person(player: wire.Player) -> wire.Person:
    return wire.Person(*astuple(player)[:-1])  # All but `vacant`.
