"""The session's own actions that a member may send now."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from parlour_server.rules import Offer, offer, offer_form, one_of
from parlour_server.rules.offers import JsonSchema
from parlour_server.sessions import actions, chat
from parlour_server.sessions.catalog import Catalog, types_of
from parlour_server.sessions.limits import MAX_BOT_PAUSE_SECONDS
from parlour_server.sessions.members import bots, membership
from parlour_server.sessions.model import ORGANISER, SPECTATOR, Member, Session

_PAUSE = {"type": "number", "minimum": 0, "maximum": MAX_BOT_PAUSE_SECONDS}


def session_offers(
    session: Session, member: Member, catalog: Catalog, *, silenced: bool
) -> list[Offer]:
    data = session.data
    offers: list[Offer] = []
    if not member.bot:
        if data.match is None:
            offers += _side_offers(session, member)
        if data.has_host_powers(member):
            offers += _host_offers(session, member, catalog)
        elif membership.may_claim(data, member) and not data.host_claim:
            offers.append(offer(actions.SessionClaimHost))
    if not silenced:
        offers.append(offer(actions.SessionSay, channel=one_of(chat.channels(member))))
    if not (member.bot or member is ORGANISER):
        if not silenced:
            offers.append(offer(actions.SessionRename))
        offers.append(offer(actions.SessionLeave))
    return offers


def _side_offers(session: Session, member: Member) -> Iterator[Offer]:
    data = session.data
    movable = [m for m in data.present if not m.screen] if session.seat_free else data.players
    side = one_of([*session.game.sides, *([SPECTATOR] if session.room_to_watch else [])])
    if data.has_host_powers(member) and movable:
        form = offer if member in movable else offer_form
        yield form(actions.SessionSetSide, side=side, player=_ids(movable))
    elif member in movable:
        yield offer_form(actions.SessionSetSide, side=side)


def _host_offers(session: Session, host: Member, catalog: Catalog) -> Iterator[Offer]:
    data = session.data
    match data.status:
        case "lobby":
            if data.obstacle is None:
                yield offer(actions.SessionStart)
            schema = types_of(type(session.game)).options_schema
            yield offer(actions.SessionSetOptions, options=schema)
            yield catalog.game_offer
            if data.seatable and session.seat_free:
                yield offer_form(actions.SessionSeat, player=_ids(data.seatable))
            if session.seat_free and catalog.bot_player:
                yield _add_bot("side", session.game.sides)
        case "playing":
            if (vacancies := data.vacancies) and session.running:
                for_bots = [each.id for each in vacancies if not bots.why_not_in(session, each)]
                if for_bots and catalog.bot_player:
                    yield _add_bot("seat", for_bots)
                if data.seatable:
                    seats = _ids(vacancies)
                    yield offer(actions.SessionSeat, player=_ids(data.seatable), seat=seats)
            yield offer(actions.SessionAbort)
        case "finished":
            yield offer(actions.SessionRematch)
    if data.host_claim:
        yield offer(actions.SessionKeepHost)
    others = [member for member in data.members if member is not host and not member.vacant]
    if others:
        yield offer(actions.SessionKick, player=_ids(others))
        yield offer(actions.SessionMute, player=_ids(others))
    if heirs := [member for member in others if not (member.screen or member.bot)]:
        yield offer(actions.SessionPassHost, player=_ids(heirs))
    yield offer(actions.SessionLock)


def _add_bot(place: str, choices: Iterable[str]) -> Offer:
    whole = offer(actions.SessionAddBot)
    return replace(whole, fields={place: one_of(choices), "pause": _PAUSE})


def _ids(among: Iterable[Member]) -> JsonSchema:
    return one_of([member.id for member in among])
