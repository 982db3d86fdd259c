"""Applying one action, or the passing of time, to a session."""

from collections.abc import Collection, Mapping
from datetime import datetime

from parlour_server.decks.library.pins import FoundDeck
from parlour_server.rules import Action, Code, PlayerId, Refusal, require
from parlour_server.sessions import actions, chat
from parlour_server.sessions.catalog import Catalog
from parlour_server.sessions.history import entries, history
from parlour_server.sessions.members import bots, membership
from parlour_server.sessions.model import ORGANISER, Member, Session, SessionStatus, find_member
from parlour_server.sessions.play import options, transitions

_WHEN = {"lobby": "in the lobby", "playing": "during a game", "finished": "after a game"}


def check_shape(catalog: Catalog, session: Session, action: Action) -> None:
    """The part of an action's shape that depends on the installed games."""
    if isinstance(action, actions.SessionSetOptions):
        options.check_shape(catalog, session.game, action.options)
    elif isinstance(action, actions.SessionSetGame):
        if action.game not in catalog.games:
            detail = '"game" must be one of {choices}.'
            raise Refusal(Code.invalid_request, detail, field="game", choices=[*catalog.games])
        options.check_shape(catalog, catalog.games[action.game], action.options)


def check_step(session: Session, action: Action, step: int | None) -> None:
    data = session.data
    if step is None or step == data.step:
        return
    earliest = data.step
    if isinstance(action, (actions.StageAction, *session.game.lasting_actions)):
        earliest = (data.match.first_step or data.step) if data.match else data.lobby_step
    detail = "The game moved on, to step {step}, before this action arrived."
    require(earliest <= step < data.step, Code.stale_step, detail, step=data.step)


def decks_named(catalog: Catalog, session: Session, action: Action) -> set[str]:
    """The decks that must be looked up in the store before this action is applied."""
    match action:
        case actions.SessionSetOptions(changes):
            return options.deck_ids(session.game, session.data.options, changes)
        case actions.SessionSetGame(game_id, changes):
            kept = session.data.setups.get(game_id)
            earlier = kept.options if kept else {}
            return options.deck_ids(catalog.games[game_id], changes, earlier, {})
        case actions.SessionStart():
            return options.deck_ids(session.game, session.data.options)
    return set()


def apply(
    session: Session,
    member: Member,
    action: Action,
    catalog: Catalog,
    decks: Mapping[str, FoundDeck],
    online: Collection[PlayerId] = (),
) -> None:
    """`online` is needed only when the host leaves or is removed, to choose the next."""
    data = session.data
    match action:
        case _ if type(action) not in actions.SESSION_ACTIONS:
            transitions.move(session, member, action)
        case _ if isinstance(action, actions.HostAction):
            membership.require_host(data, member)
            _apply_as_host(session, member, action, catalog, decks, online)
        case actions.SessionSetSide(side, player):
            if player not in (None, member.id):
                membership.require_host(data, member)
            _require_status(session, "lobby")
            chosen = find_member(data.present, player or member.id, "a member")
            membership.choose_side(session, member, chosen, side)
        case actions.SessionSay():
            chat.say(session, member, action)
        case actions.SessionRename() | actions.SessionLeave() if member is ORGANISER:
            raise Refusal(Code.wrong_role, "A back end has no seat. Send Parlour-User as well.")
        case actions.SessionRename(name):
            chat.require_voice(session, member)
            membership.rename(session, member, name)
        case actions.SessionLeave():
            membership.leave(session, member, online)
        case actions.SessionClaimHost():
            membership.claim_host(session, member)
    membership.cancel_claim_against(session, member)


def next_due(session: Session) -> datetime | None:
    game, claim = transitions.due(session), session.data.host_claim
    return min(game or claim.deadline, claim.deadline) if claim else game


def last_due(session: Session) -> datetime | None:
    game, claim = transitions.due(session), session.data.host_claim
    return max(game or claim.deadline, claim.deadline) if claim else game


def is_overdue(session: Session) -> bool:
    due = next_due(session)
    return due is not None and due <= session.now


def pass_time(session: Session) -> None:
    """Apply whatever has fallen due, as of the moment when it did."""
    claim = session.data.host_claim
    if claim and claim.deadline <= session.now:
        heir = find_member(session.data.present, claim.player, "a member")
        _expire_until(session, claim.deadline)
        membership.make_host(session, heir, at=claim.deadline)
    _expire_until(session, session.now)


def _expire_until(session: Session, moment: datetime) -> None:
    while (due := transitions.due(session)) and due <= moment:
        transitions.expire(session, due)


def _apply_as_host(
    session: Session,
    host: Member,
    action: actions.HostAction,
    catalog: Catalog,
    decks: Mapping[str, FoundDeck],
    online: Collection[PlayerId],
) -> None:
    data = session.data
    others = [member for member in data.present if member is not host]
    match action:
        case actions.SessionSetOptions(changes):
            _require_status(session, "lobby")
            changed = options.merged(session.game, session.options, changes)
            options.require_fit_for_bots(session, changes)
            options.adopt(session, changed, decks, keep=data.pins.keys() - changes)
            text = f"{host.name} changed the options."
            history.add(session, entries.SessionOptionsSet(host.id, text))
        case actions.SessionSetGame(game_id, changes):
            _require_status(session, "lobby")
            options.change_game(session, catalog.games[game_id], changes, decks)
            text = f"{host.name} chose {session.game.name}."
            history.add(session, entries.SessionGameSet(host.id, text, game_id))
        case actions.SessionStart():
            _require_status(session, "lobby")
            # A deck may have been deleted or replaced since it was chosen.
            options.adopt(session, session.options, decks)
            transitions.start(session, catalog, host)
        case actions.SessionKick(player, remove_messages):
            membership.kick(session, host, find_member(others, player, "another member"), online)
            session.erasing = player if remove_messages else None
        case actions.SessionMute(player, muted):
            member = find_member(others, player, "another member")
            membership.mute(session, host, member, muted=muted)
        case actions.SessionLock(locked):
            membership.lock(session, host, locked=locked)
        case actions.SessionSeat(player, seat):
            membership.seat(session, host, player, seat)
        case actions.SessionAddBot():
            bots.add(session, catalog, host, action)
        case actions.SessionPassHost(player):
            heirs, wanted = [m for m in data.heirs if m is not host], "another person, not a screen"
            membership.make_host(session, find_member(heirs, player, wanted), host.id)
        case actions.SessionKeepHost():
            require(data.host_claim, Code.wrong_phase, "Nobody is claiming to be host.")
        case actions.SessionAbort():
            _require_status(session, "playing")
            transitions.back_to_lobby(session)
            history.add(session, entries.SessionAborted(host.id, f"{host.name} aborted the game."))
        case actions.SessionRematch():
            _require_status(session, "finished")
            transitions.rotate_sides(session)
            transitions.back_to_lobby(session)
            text = f"{host.name} called a rematch."
            history.add(session, entries.SessionRematched(host.id, text))


def _require_status(session: Session, status: SessionStatus) -> None:
    detail = f"This can only be done {_WHEN[status]}."
    require(session.data.status == status, Code.wrong_phase, detail, status=status)
