"""Joining, leaving, sides, seats and the host."""

import unicodedata
from collections.abc import Collection
from datetime import datetime

from parlour_server.rules import Code, PlayerId, require, require_visible
from parlour_server.rules.plain_text import name_key
from parlour_server.sessions.actions import JoinRequest
from parlour_server.sessions.history import entries, history
from parlour_server.sessions.limits import CLAIM_WAIT, MAX_MEMBERS
from parlour_server.sessions.members.credentials import Tokens, digest
from parlour_server.sessions.model import (
    ORGANISER,
    SPECTATOR,
    FormerPlayer,
    HostClaim,
    Member,
    Session,
    SessionData,
    find_member,
)
from parlour_server.sessions.play import transitions


def with_token_hash(data: SessionData, token_hash: str) -> Member | None:
    """The member whose token or stream token has this hash. A vacant seat has neither."""
    for member in data.members:
        if token_hash in (member.token_hash, member.stream_token_hash):
            return member
    return ORGANISER if data.managed and token_hash == ORGANISER.token_hash else None


def give_tokens(member: Member, tokens: Tokens) -> None:
    member.token_hash, member.stream_token_hash = map(digest, tokens)


def was_transferred(data: SessionData, token_hash: str) -> bool:
    return any(token_hash in member.former_hashes for member in data.present)


def require_host(data: SessionData, member: Member) -> None:
    require(data.has_host_powers(member), Code.not_host, "Only the host may do this; ask them.")


def admit(session: Session, request: JoinRequest) -> Member:
    data = session.data
    require(not data.locked, Code.locked, "The host has locked this game session; ask them.")
    _require_usable(request.name)
    data.members_ever += 1
    member = Member(f"p{data.members_ever}", request.name, "", "", True, age=request.age)
    if request.spectator or request.screen or request.side == SPECTATOR:
        detail = "A spectator has no side. Send either side or spectator, not both."
        require(request.side in (None, SPECTATOR), Code.no_such_side, detail, "side")
        _require_room_to_watch(session)
        member.screen = bool(request.screen)
    else:
        detail = "A game is running; join as a spectator, and the host can seat you."
        require(data.status != "playing", Code.game_in_progress, detail)
        set_side(session, member, request.side)
    _require_free(data, member, request.name)
    data.members.append(member)
    how = " as a screen" if member.screen else " as a spectator" if member.spectator else ""
    text = f"{member.name} joined{how}."
    history.add(session, entries.SessionJoined(member.id, text, member.spectator))
    if data.members_ever == 1 and not member.screen:
        data.host = member.id
    elif data.host is None and not member.screen:
        make_host(session, member)
    return member


def rename(session: Session, member: Member, name: str) -> None:
    _require_usable(name)
    _require_free(session.data, member, name)
    old_name, member.name = member.name, name
    if name != old_name:
        text = f"{old_name} is now called {name}."
        history.add(session, entries.SessionRenamed(member.id, text, old_name))


def choose_side(session: Session, chooser: Member, member: Member, side: str) -> None:
    set_side(session, member, side)
    where = "the spectators" if side == SPECTATOR else f'the side "{side}"'
    who = f"{member.name} joined" if member is chooser else f"{chooser.name} moved {member.name} to"
    entry = entries.SessionSideSet(chooser.id, f"{who} {where}.", member.id, member.name, side)
    history.add(session, entry)


def set_side(session: Session, member: Member, side: str | None) -> None:
    sides = (*session.game.sides, SPECTATOR)
    require(not member.screen, Code.wrong_role, "A screen only watches, and has no side.")
    detail = "The side must be one of {choices}."
    require(side is None or side in sides, Code.no_such_side, detail, "side", choices=sides)
    detail, most = "All {most} seats are taken; join as a spectator.", session.game.max_players
    require(not member.spectator or session.seat_free, Code.full, detail, most=most)
    if side == SPECTATOR:
        _require_room_to_watch(session)
    member.spectator = side == SPECTATOR
    member.side, member.side_inherited = None if member.spectator else side, False
    if member.spectator:
        _withdraw_claim(session.data, member)


def mute(session: Session, host: Member, member: Member, *, muted: bool) -> None:
    if member.muted != muted:
        text = f"{host.name} {'muted' if muted else 'unmuted'} {member.name}."
        history.add(session, entries.SessionMuted(host.id, text, member.id, member.name, muted))
    member.muted = muted


def lock(session: Session, host: Member | None, *, locked: bool) -> None:
    if session.data.locked != locked:
        did = "locked" if locked else "unlocked"
        text = f"{host.name} {did} the table." if host else f"The table was {did}."
        history.add(session, entries.SessionLocked(host.id if host else None, text, locked))
    session.data.locked = locked


def leave(session: Session, member: Member, online: Collection[PlayerId]) -> None:
    history.add(session, entries.SessionLeft(member.id, f"{member.name} left."))
    _remove(session, member, online)


def kick(session: Session, host: Member, member: Member, online: Collection[PlayerId]) -> None:
    text = f"{host.name} removed {member.name}."
    history.add(session, entries.SessionRemoved(host.id, text, member.id, member.name))
    _remove(session, member, online)


def _remove(session: Session, member: Member, online: Collection[PlayerId]) -> None:
    data = session.data
    if member.in_game:
        member.vacant, member.token_hash, member.stream_token_hash = True, "", ""
        if data.status == "playing":
            transitions.vacate(session, member)
    else:
        _pass_side_on(session, member)
        data.members.remove(member)
    _withdraw_claim(data, member)
    # A host who is removed must not come back with a key to somebody else's seat.
    data.transfers = tuple(t for t in data.transfers if member.id not in (t.player, t.asked_by))
    if data.host == member.id:
        # The first to have joined, preferring the unmuted, then players, then those online.
        heirs = sorted(data.heirs, key=lambda m: (m.muted, m.spectator, m.id not in online))
        make_host(session, heirs[0] if heirs else None)


def seat(session: Session, host: Member, member_id: str, seat_id: str | None) -> None:
    data = session.data
    detail = "The game is over; seats are given out in the lobby, after a rematch."
    require(data.status != "finished", Code.wrong_phase, detail)
    member = find_member(data.seatable, member_id, "a spectator that is not a screen")
    if seat_id is not None:
        vacancy = find_member(data.vacancies, seat_id, "a vacant seat", "seat")
    elif data.status == "lobby":
        set_side(session, member, None)
        text = f"{host.name} gave {member.name} a seat."
        history.add(session, entries.SessionSeated(host.id, text, member.id, member.name, None))
        return
    else:
        require(data.vacancies, Code.full, "No seat is vacant; remove a player first.")
        vacancy = data.vacancies[0]
    text = f"{host.name} gave {vacancy.name}'s seat to {member.name}."
    history.add(session, entries.SessionSeated(host.id, text, member.id, member.name, vacancy.id))
    take_seat(session, member, vacancy)


def take_seat(session: Session, member: Member, vacancy: Member) -> None:
    data = session.data
    assert data.match
    data.members.remove(vacancy)
    former = data.match.former_players
    former[:] = [*former, FormerPlayer(vacancy.id, vacancy.name)][-MAX_MEMBERS:]
    member.spectator, member.side, member.in_game = False, vacancy.side, True
    transitions.fill(session, vacancy, member)


def claim_host(session: Session, member: Member) -> None:
    data = session.data
    require(not data.managed, Code.managed, "Only this game session's back end changes its host.")
    require(not member.muted, Code.muted, "The host has muted you, so you cannot take over.")
    require(may_claim(data, member), Code.wrong_role, "Only another player can take over as host.")
    require(not data.host_claim, Code.wrong_phase, "Somebody is already taking over as host.")
    claim = data.host_claim = HostClaim(member.id, session.now + CLAIM_WAIT)
    text = f"{member.name} asked to take over as host."
    history.add(session, entries.SessionHostClaimed(member.id, text, claim.deadline))


def cancel_claim_against(session: Session, member: Member) -> None:
    """Whatever the host does shows that they are still here."""
    if session.data.host_claim and member.id == session.data.host:
        session.data.host_claim = None
        history.add(session, entries.SessionHostKept(member.id, f"{member.name} stayed host."))


def may_claim(data: SessionData, member: Member) -> bool:
    if data.managed or member.id == data.host or member.screen or member.bot or member.muted:
        return False
    # A spectator may claim only if no player can. Otherwise that table would be stuck for ever.
    return not (member.spectator and any(may_claim(data, player) for player in data.players))


def make_host(
    session: Session, member: Member | None, by: PlayerId | None = None, at: datetime | None = None
) -> None:
    data = session.data
    # Only a host can undo a mute or a lock. So a new host is unmuted, and a session with no
    # possible host is unlocked. A back end is always there to do either.
    if member:
        member.muted = member.muted and data.managed is not None
        text = f"{member.name} became the host."
        history.add(session, entries.SessionHostChanged(by, text, member.id, member.name), at)
    elif not data.managed:
        lock(session, None, locked=False)
    data.host, data.host_claim = member.id if member else None, None


def _pass_side_on(session: Session, leaver: Member) -> None:
    """If a rematch gave a side to the leaver alone, such as the Guide's, it goes to the next."""
    players = session.data.players
    alone = [member for member in players if member.side == leaver.side] == [leaver]
    if alone and leaver.side and leaver.side_inherited and session.data.status == "lobby":
        chosen = [(member, member.side) for member in players if not member.side_inherited]
        leaver.vacant = True
        transitions.rotate_sides(session)
        for member, side in chosen:
            member.side = side


def _withdraw_claim(data: SessionData, member: Member) -> None:
    if data.host_claim and data.host_claim.player == member.id:
        data.host_claim = None


def _require_room_to_watch(session: Session) -> None:
    detail = "There is room for {most} spectators; ask the host to make some."
    require(session.room_to_watch, Code.full, detail, most=session.max_spectators)


def _require_free(data: SessionData, member: Member, name: str) -> None:
    holders = {name_key(each.name): each.id for each in data.present if each is not member}
    holder, detail = holders.get(name_key(name)), "Somebody here has this name; choose another."
    require(not holder, Code.name_taken, detail, "name", player=holder)
    # Or a member could pass for the back end in the chat and the history.
    is_organisers = data.managed and name_key(name) == name_key(ORGANISER.name)
    require(not is_organisers, Code.name_taken, detail, "name")


def _require_usable(name: str) -> None:
    require_visible(name, "name")
    one_line = {"Cc", "Zl", "Zp"}.isdisjoint(map(unicodedata.category, name))
    detail = "A name cannot hold line breaks or control characters."
    require(one_line, Code.invalid_text, detail, "name")
