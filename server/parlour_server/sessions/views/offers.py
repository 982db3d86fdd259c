"""The session's own actions that a member may send now."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from parlour_server.rules import Action, Offer, offer, offer_form, one_of
from parlour_server.rules.offers import JsonSchema
from parlour_server.sessions import actions, chat
from parlour_server.sessions.catalog import Catalog, types_of
from parlour_server.sessions.limits import MAX_BOT_PAUSE_SECONDS
from parlour_server.sessions.members import membership
from parlour_server.sessions.model import SPECTATOR, Member, Session

_PAUSE = {"type": "number", "minimum": 0, "maximum": MAX_BOT_PAUSE_SECONDS}


def session_offers(
    session: Session, member: Member, catalog: Catalog, *, silenced: bool
) -> list[Offer | Raw]:
    """Those that most views repeat come as JSON already."""
    data = session.data
    offers: list[Offer | Raw] = []
    if not member.bot:
        if data.match is None:
            offers += _side_offers(session, member)
        if member.id == data.host:
            offers += _host_offers(session, member, catalog)
        elif membership.may_claim(data, member) and not data.host_claim:
            offers.append(_encoded(actions.SessionClaimHost))
    if not silenced:
        offers.append(_encoded(actions.SessionSay, "channel", chat.channels(member)))
    if not member.bot:
        if not member.muted:
            offers.append(_encoded(actions.SessionRename))
        offers.append(_encoded(actions.SessionLeave))
    return offers


@lru_cache(maxsize=256)
def _encoded(action: type[Action], field: str = "", choices: tuple[str, ...] = ()) -> Raw:
    return Raw(msgspec.json.encode(offer(action, **({field: one_of(choices)} if field else {}))))


def _side_offers(session: Session, member: Member) -> Iterator[Offer]:
    data = session.data
    movable = [m for m in data.present if not m.screen] if session.seat_free else data.players
    side = one_of([*session.game.sides, *([SPECTATOR] if session.room_to_watch else [])])
    if member.id == data.host and movable:
        form = offer if member in movable else offer_form
        yield form(actions.SessionSetSide, side=side, player=_ids(movable))
    elif member in movable:
        yield offer_form(actions.SessionSetSide, side=side)


def _host_offers(session: Session, host: Member, catalog: Catalog) -> Iterator[Offer | Raw]:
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
            if session.seat_free:
                yield _add_bot("side", session.game.sides)
        case "playing":
            if (vacancies := data.vacancies) and session.running:
                yield _add_bot("seat", [vacancy.id for vacancy in vacancies])
                if data.seatable:
                    seats = _ids(vacancies)
                    yield offer(actions.SessionSeat, player=_ids(data.seatable), seat=seats)
            yield _encoded(actions.SessionAbort)
        case "finished":
            yield _encoded(actions.SessionRematch)
    if data.host_claim:
        yield _encoded(actions.SessionKeepHost)
    others = [member for member in data.members if member is not host and not member.vacant]
    if ids := tuple([member.id for member in others]):
        yield _encoded(actions.SessionKick, "player", ids)
        yield _encoded(actions.SessionMute, "player", ids)
    if heirs := tuple([member.id for member in others if not (member.screen or member.bot)]):
        yield _encoded(actions.SessionPassHost, "player", heirs)
    yield _encoded(actions.SessionLock)


def _add_bot(place: str, choices: Iterable[str]) -> Offer:
    whole = offer(actions.SessionAddBot)
    return replace(whole, fields={place: one_of(choices), "pause": _PAUSE})


def _ids(among: Iterable[Member]) -> JsonSchema:
    return one_of([member.id for member in among])
