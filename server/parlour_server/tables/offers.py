"""The session's own actions that a member may send now."""

from collections.abc import Iterable, Iterator
from functools import cache

from parlour_server.rules import Offer, offer, offer_form, one_of
from parlour_server.rules.offers import JsonSchema
from parlour_server.tables import actions, chat, members
from parlour_server.tables.catalog import Catalog, types_of
from parlour_server.tables.model import SPECTATOR, Member, Session


def session_offers(
    session: Session, member: Member, catalog: Catalog, *, silenced: bool
) -> Iterator[Offer]:
    table = session.table
    if table.match is None:
        yield from _side_offers(session, member)
    if member.id == table.host:
        yield from _host_offers(session, member, catalog)
    if members.may_claim(table, member) and not table.host_claim:
        yield offer(actions.SessionClaimHost)
    if not silenced:
        yield _say(chat.channels(member))
    yield offer(actions.SessionLeave)


@cache
def _say(channels: tuple[actions.Channel, ...]) -> Offer:
    return offer(actions.SessionSay, channel=one_of(channels))


def _side_offers(session: Session, member: Member) -> Iterator[Offer]:
    table = session.table
    movable = table.present if session.seat_free else table.players
    side = one_of((*session.game.sides, SPECTATOR))
    if member.id == table.host and movable:
        form = offer if member in movable else offer_form
        yield form(actions.SessionSetSide, side=side, player=_ids(movable))
    elif member in movable:
        yield offer_form(actions.SessionSetSide, side=side)


def _host_offers(session: Session, host: Member, catalog: Catalog) -> Iterator[Offer]:
    table = session.table
    match table.status:
        case "lobby":
            if table.obstacle is None:
                yield offer(actions.SessionStart)
            schema = types_of(type(session.game)).options_schema
            yield offer(actions.SessionSetOptions, options=schema)
            yield catalog.game_offer
            if table.spectators and session.seat_free:
                yield offer_form(actions.SessionSeat, player=_ids(table.spectators))
        case "playing":
            if table.spectators and table.vacancies:
                seats = _ids(table.vacancies)
                yield offer(actions.SessionSeat, player=_ids(table.spectators), seat=seats)
            yield offer(actions.SessionAbort)
        case "finished":
            yield offer(actions.SessionRematch)
    if table.host_claim:
        yield offer(actions.SessionKeepHost)
    if others := [member for member in table.present if member is not host]:
        player = _ids(others)
        yield offer(actions.SessionKick, player=player)
        yield offer(actions.SessionPassHost, player=player)


def _ids(among: Iterable[Member]) -> JsonSchema:
    return one_of([member.id for member in among])
