"""Running a game's rules within a session: chance, the log and the step."""

import secrets
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any

import msgspec
from msgspec import Raw

from parlour_server.rules import Action, Chance, Code, Context, PlayerId, Refusal, Seat, Viewer
from parlour_server.rules.chance import game_seed
from parlour_server.rules.dealer import DeckDealer
from parlour_server.rules.game import AnyGame
from parlour_server.rules.schema import action_type
from parlour_server.sessions import parts, wire
from parlour_server.sessions.catalog import Catalog
from parlour_server.sessions.history import entries, history
from parlour_server.sessions.limits import MAX_ACTIONS_EACH_GAME, RECORDS_KEPT
from parlour_server.sessions.model import Match, Member, Session
from parlour_server.sessions.play import bot_abilities, game_log
from parlour_server.sessions.play.game_log import LogEntry
from parlour_server.sessions.play.options import with_bots

STOPPED = "The game has a fault and cannot go on. The host can abort it; the log has the cause."


def arranged(session: Session, catalog: Catalog, new_bots: Sequence[PlayerId] = ()) -> list[Seat]:
    """The seats with which the game would start, if `new_bots` were added. Raises `Refusal`."""
    game, players = session.game, session.data.players
    seats = [*session.data.seats, *[Seat(bot, None) for bot in new_bots]]
    bots = {*new_bots, *[member.id for member in players if member.bot]}
    options = with_bots(game, session.options) if bots else session.options
    least, most = game.min_players, game.max_players
    if not least <= len(seats) <= most:
        code = Code.too_few_players if len(seats) < least else Code.too_many_players
        detail = "{game} takes {least} to {most} players, and the table has {players}."
        raise Refusal(code, detail, game=game.name, least=least, most=most, players=len(seats))
    inherited = {member.id for member in players if member.side_inherited}
    sides = [seat.side for seat in seats if seat.player in inherited]
    smallest_first = sorted(dict.fromkeys(sides), key=sides.count)

    def arrange(dissolved: Collection[str | None]) -> list[Seat]:
        freed = {s.player for s in seats if s.player in inherited and s.side in dissolved}
        wishes = [Seat(s.player, None) if s.player in freed else s for s in seats]
        dealt = game.arrange(wishes, options, session.decks)
        for seat in dealt:
            if seat.player in bots and (why := bot_abilities.why_not(session, catalog, seat.side)):
                raise Refusal(Code.bot_cannot_play, why)
        return dealt

    for count in range(len(smallest_first)):
        with suppress(Refusal):
            return arrange(smallest_first[:count])
    return arrange(smallest_first)


def start(session: Session, catalog: Catalog, host: Member) -> None:
    data, game, options = session.data, session.game, session.options
    seats = arranged(session, catalog)
    data.assign_sides(seats)
    players = {member.id: member for member in data.players}
    for member in players.values():
        member.in_game = True
    data.game_number += 1
    seed = options.seed
    own_seed = secrets.token_hex(32) if seed is None else game_seed(seed, data.game_number)
    reasons = {side: bot_abilities.why_not(session, catalog, side) for side in game.sides}
    closed = {side: why for side, why in reasons.items() if why}
    data.match, session.starting = Match(own_seed, Raw(), closed_to_bots=closed), True
    session.drop.append(parts.record(data.game_number - RECORDS_KEPT))
    entry = _transition(session, session.now, game.setup, seats, options)
    text = f"{host.name} started a game of {game.name}."
    history.add(session, entries.SessionStarted(host.id, text, game.id, [*players]))
    data.match.first_step = data.step
    entry.joined = [_recorded(session, players[seat.player], None) for seat in seats]
    _keep(session, None, entry)


def move(session: Session, member: Member, action: Action) -> None:
    """A refusal comes before anything is changed, which `LocalTable` relies on."""
    game, match = session.game, session.data.match
    if type(action) not in game.action_types:
        detail = "This game session plays {game}; see the view's actions."
        raise Refusal(Code.wrong_game, detail, game=game.name)
    if member.spectator:
        raise Refusal(Code.wrong_role, "A spectator cannot play; ask for a seat.")
    if match is None or match.over:
        raise Refusal(Code.wrong_phase, "No game is running; the host starts the next one.")
    if session.stopped:
        raise Refusal(Code.game_stopped, STOPPED)
    recorded, state = type(action) not in game.unrecorded, session.state
    if recorded and is_spent(match, member):
        detail = "A player has {most} actions a game; the host can abort it."
        raise Refusal(Code.too_many_actions, detail, most=MAX_ACTIONS_EACH_GAME)
    entry = _transition(session, session.now, game.apply, state, member.id, action)
    if recorded:
        match.actions_by[member.id] = match.actions_by.get(member.id, 0) + 1
        entry.event = wire.RecordedAction(entry.at, "action", member.id, action)
        _keep(session, state, entry)


def is_spent(match: Match, member: Member) -> bool:
    return match.actions_by.get(member.id, 0) >= MAX_ACTIONS_EACH_GAME


def unrecorded_types(game: AnyGame) -> list[str]:
    return [action_type(action) for action in game.unrecorded]


def due(session: Session) -> datetime | None:
    return session.status.due if session.running else None


def expire(session: Session, at: datetime) -> None:
    state = session.state
    for player, action in session.game.unrecorded_at_timeout(state):
        event = wire.RecordedAction(at, "action", player, action)
        game_log.add(session, LogEntry(at, event, format=wire.RECORD_FORMAT))
    entry = _transition(session, at, session.game.expire, state)
    if (next_due := due(session)) and next_due <= at:
        raise RuntimeError(f"{session.game.name}'s expire() must set a later deadline, or none.")
    entry.event = wire.RecordedAction(at, "timeout", None, None)
    history.add(session, entries.SessionTimeUp(None, "The time ran out."), at)
    _keep(session, state, entry)


def vacate(session: Session, member: Member) -> None:
    """Vacate a seat. If the game's code fails, the game is stopped and the member still leaves."""
    if session.stopped:
        stop(session)
        return
    state = session.state
    try:
        entry = _transition(session, session.now, session.game.vacate, state, member.id)
    except Exception as error:
        session.state = state
        stop(session, error)
        return
    entry.event = wire.RecordedAction(entry.at, "vacate", member.id, None)
    _keep(session, state, entry)


def fill(session: Session, seat: Member, member: Member) -> None:
    if session.stopped:
        raise Refusal(Code.game_stopped, STOPPED)
    state = session.state
    entry = _transition(session, session.now, session.game.fill, state, seat.id, member.id)
    entry.event = wire.RecordedAction(entry.at, "fill", member.id, None)
    entry.joined = [_recorded(session, member, seat.id)]
    _keep(session, state, entry)


def stop(session: Session, failure: Exception | None = None) -> None:
    """Give up on a game whose code has failed. Its members stay, and the host can abort it."""
    assert session.data.match
    if not session.data.match.stopped:
        history.add(session, entries.SessionStopped(None, "The game has a fault, and has stopped."))
    session.data.match.stopped, session.failure = True, failure
    session.data.step += 1


def rotate_sides(session: Session) -> None:
    """Pass the sides on. Vacant seats keep their place in the order, and are passed over."""
    data = session.data
    present = {member.id for member in data.players}
    seats = [Seat(member.id, member.side) for member in data.members if not member.spectator]
    rotations = []
    try:
        for _ in seats:
            rotations.append(seats := session.game.rotate(seats))
            if {s.side for s in seats} == {s.side for s in seats if s.player in present}:
                data.assign_sides(seats)
                return
        data.assign_sides(rotations[0] if rotations else [])
    except Exception as error:
        session.failure = error  # The sides stay as they are, and the rematch goes ahead.


def back_to_lobby(session: Session) -> None:
    data = session.data
    if data.match and not data.match.over:
        session.drop += parts.log(data.match.log_length)
        session.aborting = True
    data.match, session.state, data.members = None, None, data.present
    for member in data.members:
        member.in_game, member.side_inherited = False, True
    data.step = data.lobby_step = data.step + 1


def chance_and_dealer(session: Session, match: Match) -> tuple[Chance, DeckDealer]:
    """For the next transition. Using them changes nothing in the session."""
    # The dealer has its own random stream, because a replay does not run the dealer.
    deals = Chance(match.seed, "dealer", match.deals_used)
    dealer = DeckDealer(session.decks, deals, session.data.seen_cards, session.data.ages)
    return Chance(match.seed, "rules", match.chances_used), dealer


def _transition(session: Session, at: datetime, rule: Callable[..., Any], *given: Any) -> LogEntry:
    data, match = session.data, session.data.match
    assert match
    chance, dealer = chance_and_dealer(session, match)
    before = None if session.state is None else session.status.step
    session.state = rule(*given, Context(at, chance, dealer))
    status = session.status
    if session.to_be_stored:
        match.state = Raw(msgspec.json.encode(session.state))
    match.chances_used, match.deals_used = chance.position, dealer.chance.position
    data.seen_cards = dealer.seen
    match.over = session.finishing = status.over
    if status.over:
        _count_result(session, match)
    if status.step != before or status.over:
        data.step += 1
        match.paced_from, match.bot_moves, match.bot_failures = at, {}, {}
    return LogEntry(at, dealt=dealer.dealt, youngest=dealer.firsts, format=wire.RECORD_FORMAT)


def _keep(session: Session, before: Any, entry: LogEntry) -> None:
    game_log.add(session, entry)
    if session.to_be_stored:
        history.add_transition(session, before, entry.event)


def _count_result(session: Session, match: Match) -> None:
    """Only those who hold a seat at the end have played the game, and can have won it."""
    data, players = session.data, session.data.players
    try:
        winners = session.game.winners(session.state, data.seats)
    except Exception as error:
        session.failure, winners = error, None  # The game still ends, and has its result.
    if winners is not None:
        match.winners = tuple(member.id for member in players if member.id in winners)
        for member in players:
            member.played += 1
            member.won += member.id in winners


def _recorded(session: Session, member: Member, replaces: str | None) -> wire.RecordedPlayer:
    role = session.game.role(session.game.view(session.state, Viewer(member.id)), member.id)
    return wire.RecordedPlayer(member.id, member.name, member.side, role, replaces, member.bot)
