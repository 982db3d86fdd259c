"""Bots at the table: seating them, when each is due to move, and what follows a failure."""

import itertools
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

import msgspec

from parlour_server.rules import Action, Code, PlayerId, Refusal, Viewer, require
from parlour_server.rules.plain_text import name_key
from parlour_server.sessions import actions, chat
from parlour_server.sessions.catalog import Catalog
from parlour_server.sessions.history import entries, history
from parlour_server.sessions.limits import MAX_BOT_MOVES_EACH_STEP
from parlour_server.sessions.members import membership
from parlour_server.sessions.model import NOBODY, BotFailure, Member, Session, find_member
from parlour_server.sessions.play import bot_abilities, options, transitions

# By default, the pause before each move but the first of a step.
_SHORT_PAUSE_SECONDS = 1.5
# A bot is asked again this long after each failure in a row. The last wait repeats, and is a day
# because a managed session can last for months, and each question may cost money.
_RETRY_SECONDS = (2, 4, 8, 15, 30, *[60] * 10, *[600] * 6, *[3600] * 24, 86_400)


class Turn(NamedTuple):
    """A bot that could move. The game may not be waiting for it, as with an optional answer."""

    due: datetime
    bot: Member
    # Whether the game waits for this bot, and for no person.
    blocks_game: bool


def add(session: Session, catalog: Catalog, host: Member, request: actions.SessionAddBot) -> None:
    data, sides = session.data, session.game.sides
    require(catalog.bot_player, Code.bot_cannot_play, bot_abilities.NOT_INSTALLED)
    detail = "The game is over; bots are added in the lobby, after a rematch."
    require(data.status != "finished", Code.wrong_phase, detail)
    detail, is_known = "A bot's side must be one of {choices}.", request.side in (None, *sides)
    require(is_known, Code.no_such_side, detail, "side", choices=sides)
    taken = {name_key(member.name) for member in data.members}
    names = (f"Bot {number}" for number in itertools.count(1))
    name = next(name for name in names if name_key(name) not in taken)
    data.members_ever += 1
    bot = Member(f"p{data.members_ever}", name, "", "", bot=True, pause=request.pause)
    if data.match is None and request.seat is None:
        detail, most = "All {most} seats are taken.", session.game.max_players
        require(session.seat_free, Code.full, detail, most=most)
        vacancy, bot.side, text = None, request.side, f"{host.name} added {name}."
    else:
        vacancy = _vacancy(session, request)
        text = f"{host.name} gave {vacancy.name}'s seat to {name}."
    data.members.append(bot)
    seat = vacancy.id if vacancy else None
    history.add(session, entries.SessionBotAdded(host.id, text, bot.id, name, seat))
    if vacancy:
        membership.take_seat(session, bot, vacancy)
        assert data.match
        data.match.paced_from = session.now
    else:
        session.options = options.with_bots(session.game, session.options)
        data.options = msgspec.to_builtins(session.options)


def why_not_in(session: Session, vacancy: Member) -> str | None:
    """Why a bot cannot take over this seat in mid-game."""
    assert session.data.match
    if options.with_bots(session.game, session.options) != session.options:
        return (
            "This game began with options that a bot cannot play by. Give the seat to a person, "
            "or stop the game and add the bot in the lobby."
        )
    return session.data.match.closed_to_bots.get(vacancy.side or "")


def needed(session: Session, catalog: Catalog) -> tuple[str | None, ...]:
    """The sides of the fewest bots with which the game could start; none if no number would do."""
    game, seated = session.game, len(session.data.players)
    for count in range(max(game.min_players - seated, 1), game.max_players - seated + 1):
        ids = [f"p{session.data.members_ever + number}" for number in range(1, count + 1)]
        with suppress(Refusal):
            seats = transitions.arranged(session, catalog, ids)
            return tuple(seat.side for seat in seats if seat.player in ids)
    return ()


def are_playing(session: Session) -> bool:
    data = session.data
    return data.has_bots and session.running and bool(data.host or data.managed)


def position(session: Session) -> object:
    """A value that changes with each step and bot's move, but not with chat or pointers."""
    data = session.data
    return data.created_at, data.step, data.match and data.match.bot_moves


def turns(session: Session) -> list[Turn]:
    """The bots' turns, soonest first. They follow from the stored session alone.

    Of bots that are due together, the one that has moved least in this step comes first.
    """
    game, data, match = session.game, session.data, session.data.match
    if not (match and are_playing(session)):
        return []
    since, pace = match.paced_from or data.changed_at, _pace(session)
    bots = {member.id: member for member in data.players if member.bot}
    found = []
    for bot in bots.values():
        view = game.view(session.state, Viewer(bot.id))
        offers = game.offers(view, Viewer(bot.id), options.masked(session))
        if offers and not transitions.is_spent(match, bot):
            waiting, moves = game.waiting_for(view), match.bot_moves.get(bot.id, 0)
            due = since + timedelta(seconds=pace if bot.pause is None else bot.pause)
            if failure := match.bot_failures.get(bot.id):
                due = max(due, failure.retry_at)
            turn = Turn(due, bot, bot.id in waiting and set(waiting) <= bots.keys())
            found.append(((due, bot.id not in waiting, moves), turn))
    return [turn for _, turn in sorted(found, key=lambda each: each[0])]


def move(session: Session, bot_id: PlayerId, action: Action) -> None:
    bot, match = find_member(session.data.players, bot_id, "a player"), session.data.match
    assert match
    # Count before applying the move, since a move that opens a new step resets the count.
    match.bot_moves[bot_id] = match.bot_moves.get(bot_id, 0) + 1
    match.paced_from, session.renewing = session.now, False
    if isinstance(action, actions.SessionSay):
        chat.say(session, bot, action)
    else:
        transitions.move(session, bot, action)
    if has_moved_too_often(session, bot_id):
        fail(session, bot_id)
    else:
        match.bot_failures.pop(bot_id, None)


def has_moved_too_often(session: Session, bot_id: PlayerId) -> bool:
    """Such a bot is probably in a loop, so it is slowed down like one that has failed."""
    assert session.data.match
    return session.data.match.bot_moves.get(bot_id, 0) >= MAX_BOT_MOVES_EACH_STEP


def fail(session: Session, bot_id: PlayerId) -> None:
    """Put off the bot's next turn. The table is told once, until the bot moves or the step ends."""
    game, data, match = session.game, session.data, session.data.match
    assert match
    session.renewing = False
    last = match.bot_failures.get(bot_id, BotFailure(0, session.now, announced=False))
    if last.retry_at > session.now:
        return  # Another process asked at the same time, and has stored this failure.
    # Everybody reads the history, and in some games it is secret whose move it is.
    is_awaited = bot_id in game.waiting_for(game.view(session.state, Viewer(NOBODY)))
    if is_awaited and not last.announced:
        name = find_member(data.players, bot_id, "a player").name
        text = f"{name} could not make its move, and will try again."
        history.add(session, entries.SessionBotFailed(None, text, bot_id, name, data.step))
    wait = timedelta(seconds=_RETRY_SECONDS[min(last.count, len(_RETRY_SECONDS) - 1)])
    announced = last.announced or is_awaited
    match.bot_failures[bot_id] = BotFailure(last.count + 1, session.now + wait, announced)


def _vacancy(session: Session, request: actions.SessionAddBot) -> Member:
    vacancies = [each for each in session.data.vacancies if request.side in (None, each.side)]
    where = " on that side" if request.side else ""
    if request.seat is not None:
        vacancies = [find_member(vacancies, request.seat, f"a vacant seat{where}", "seat")]
    require(vacancies, Code.full, f"No seat is vacant{where}; remove a player first.")
    vacancy = next((each for each in vacancies if not why_not_in(session, each)), vacancies[0])
    if why := why_not_in(session, vacancy):
        raise Refusal(Code.bot_cannot_play, why)
    return vacancy


def _pace(session: Session) -> float:
    match, deadline = session.data.match, session.status.deadline
    assert match
    seconds = _SHORT_PAUSE_SECONDS
    if not match.bot_moves:
        # Use a spectator's view, so that a bot's timing reveals no secret.
        seconds = session.game.reading_seconds(session.game.view(session.state, Viewer(NOBODY)))
    if deadline and match.paced_from:
        seconds = min(seconds, (deadline - match.paced_from).total_seconds() / 4)
    return max(seconds, 0)
