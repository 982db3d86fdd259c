"""Building what a member, or a stranger with the code, may see of a session."""

from datetime import datetime
from typing import Any

from parlour_server.rules import Offer, PlayerId, Viewer
from parlour_server.tables import options, play, wire
from parlour_server.tables.catalog import Catalog, types_of
from parlour_server.tables.model import SPECTATOR, Member, Session
from parlour_server.tables.offers import session_offers

NOBODY = ""


def view(
    session: Session, member: Member, catalog: Catalog, base_url: str, now: datetime | None = None
) -> wire.View:
    """A member who has just left gets a spectator's view, with nothing on offer."""
    table, game, match = session.table, session.game, session.table.match
    present = any(other.id == member.id for other in table.present)
    playing = present and member.in_game
    viewer = Viewer(member.id if playing else NOBODY, base_url)
    state = game.view(session.state, viewer) if match else None
    shown_options = options.masked(session)
    offers: list[Offer] = []
    silenced = False
    if playing and match and not match.over:
        offers = game.offers(state, viewer, shown_options)
        if play.is_spent(match, member):
            offers = [each for each in offers if each.type in play.unrecorded_types(game)]
        silenced = game.silence(state, member.id) is not None
    if present:
        offers += session_offers(session, member, catalog, silenced=silenced)
    left = wire.Person(member.id, member.name, SPECTATOR, None, host=False)
    return types_of(type(game)).view(
        code=table.code,
        status=table.status,
        version=table.version,
        step=table.step,
        game_number=table.game_number,
        seeded=options.is_seeded(session),
        now=now or session.now,
        deadline=game.status(session.state).deadline if table.status == "playing" else None,
        you=wire.Person(*_facts(session, member, state)) if present else left,
        players=_players(session, state),
        spectators=_spectators(session),
        former_players=match.former_players if match else [],
        waiting_for=_waiting_for(session, state),
        host_claim=table.host_claim,
        cannot_start=table.obstacle,
        last_message_id=table.last_message_id,
        options=shown_options,
        state=state,
        actions=offers,
    )


def lobby(session: Session) -> wire.Lobby:
    table = session.table
    state = session.game.view(session.state, Viewer(NOBODY)) if table.match else None
    players, spectators = _players(session, state), _spectators(session)
    return wire.Lobby(table.code, table.game, table.status, players, spectators, session.seat_free)


def _facts(
    session: Session, member: Member, state: Any
) -> tuple[PlayerId, str, str | None, str | None, bool]:
    role = SPECTATOR if member.spectator else None
    if member.in_game:
        role = session.game.role(state, member.id)
    return member.id, member.name, role, member.side, member.id == session.table.host


def _players(session: Session, state: Any) -> list[wire.Player]:
    seated = (member for member in session.table.members if not member.spectator)
    return [wire.Player(*_facts(session, member, state), member.vacant) for member in seated]


def _spectators(session: Session) -> list[wire.Person]:
    return [wire.Person(*_facts(session, member, None)) for member in session.table.spectators]


def _waiting_for(session: Session, state: Any) -> list[PlayerId]:
    table = session.table
    if table.status == "finished":
        return []
    movers = session.game.waiting_for(state) if table.match else []
    return movers or ([table.host] if table.host else [])
