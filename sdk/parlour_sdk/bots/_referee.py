"""Taking one game from its seating to its outcome, with one player asked at a time."""

import traceback
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from parlour_sdk._models.actions import NotAnAction
from parlour_sdk._models.base import Model
from parlour_sdk._registry import view_type
from parlour_sdk._seats.core import _Messages
from parlour_sdk._transport.connection import PASSING_FAULTS
from parlour_sdk._transport.responses import decode
from parlour_sdk.bots._calling import Ask, OutOfTime, as_action
from parlour_sdk.bots._outcome import Attempt, Ending, Outcome, PlayerOutcome, who_won
from parlour_sdk.bots._tables import Table
from parlour_sdk.errors import ApiError, Conflict, ModelError, NotFound, Unauthorized
from parlour_sdk.models import (
    Message,
    Person,
    Record,
    RecordedPlayer,
    View,
)

_SAY = "session.say"
_NOT_THE_PLAYERS_FAULT = (*PASSING_FAULTS, Unauthorized, NotFound)


class _Position(Model, frozen=True):
    status: str
    waiting_for: list[str]


@dataclass(eq=False)
class Entrant:
    name: str
    player: Callable[[Any], object]
    side: str | None
    id: str = ""
    chat: tuple[Message, ...] = ()
    read_up_to: int = 0
    # The player's errors since its last accepted answer.
    errors: list[str] = field(default_factory=list)


class Referee:
    _table: Table

    def __init__(
        self,
        game: str,
        options: Mapping[str, Any],
        entrants: list[Entrant],
        allowance: int,
        max_moves: int,
    ) -> None:
        self.entrants = entrants
        self._game, self._options = game, options
        self._allowance, self._max_moves = allowance, max_moves
        self._view_type = view_type(game)
        self._attempts: list[Attempt] = []
        self._position = _Position("lobby", [])
        # Whoever has gone longest without moving is first, so team-mates take turns.
        self._queue = entrants.copy()
        # Who has returned None since the last move.
        self._passed: list[Entrant] = []
        # Roles from the first view, since an unfinished game has no record to read them from.
        self._first_roles: dict[str, str | None] = {}

    async def play(self, table: Table, ask: Ask) -> Outcome:
        self._table = table
        host, *others = self.entrants
        first = {"game": self._game, "options": self._options}
        host.id = await table.seat({"name": host.name, "side": host.side, **first})
        try:
            for each in others:
                each.id = await self._join(each)
            started = await table.act(host.id, {"type": "session.start"}, None)
            self._position = decode(started, _Position)
            return await self._outcome(*await self._take_turns(ask))
        finally:
            await table.delete()

    async def _join(self, entrant: Entrant) -> str:
        try:
            return await self._table.seat({"name": entrant.name, "side": entrant.side})
        except Conflict as error:
            if error.code != "full":
                raise
            # The server's own advice, to join as a spectator, is of no use here.
            seats, given = self.entrants.index(entrant), len(self.entrants)
            detail = f"The game of {self._game} has {seats} seats, and {given} players were given."
            raise Conflict(detail, code="too_many_players", status=409) from None

    async def _take_turns(self, ask: Ask) -> tuple[Ending, str | None]:
        moves, step = 0, None
        movers_in_step: list[str] = []
        while turn := await self._next_turn():
            entrant, view = turn
            if step is None:
                self._first_roles = {each.id: each.role for each in view.players}
            if view.step != step:
                step, movers_in_step = view.step, []
            if moves >= self._max_moves:
                return "move_limit", _most_often(movers_in_step)
            attempt = await self._attempt(entrant, view, ask)
            self._attempts.append(attempt)
            if attempt.error is not None:
                entrant.errors.append(attempt.error)
                if len(entrant.errors) > self._allowance:
                    return "forfeit", entrant.id
            elif attempt.action is None:
                self._passed.append(entrant)
            else:
                moves += 1
                movers_in_step.append(entrant.id)
                self._queue.remove(entrant)
                self._queue.append(entrant)
                self._passed.clear()
                entrant.errors.clear()
        return "finished", None

    async def _next_turn(self) -> tuple[Entrant, View] | None:
        """Who is to be asked, and their view. None once the game is over."""
        while self._position.status == "playing":
            # In a game with secret turns, only a player's own view says that it is theirs.
            waiting_for = self._position.waiting_for
            for entrant in sorted(self._queue, key=lambda each: each.id not in waiting_for):
                view = await self._view(entrant)
                if view.fault:
                    raise Conflict(view.fault.detail, code=view.fault.code, status=409)
                if view.status != "playing":
                    return None
                if _can_move(view) and entrant not in self._passed:
                    return entrant, view
            if self._passed:
                self._passed.clear()  # A deadline has taken the others' moves away.
            elif view.deadline:
                await self._table.wait_for_deadline(view)
            else:
                detail = f"The game of {self._game} offers nobody a move, and has no deadline."
                raise Conflict(detail, code="game_stopped", status=409)
        return None

    async def _attempt(self, entrant: Entrant, view: View, ask: Ask) -> Attempt:
        if entrant.errors:
            vars(view)["last_error"] = entrant.errors[-1]
        if view.last_message_id:
            vars(view)["chat"] = await self._read_chat(entrant, view.last_message_id)
        try:
            action = as_action(await ask(entrant.player, view))
        except OutOfTime:
            return Attempt(entrant.id, None, "The player did not answer in time.", "timeout")
        except NotAnAction as error:
            return Attempt(entrant.id, None, str(error), "not_an_action")
        except ModelError:
            raise  # The model's server failed, which must not count against the player.
        except Exception as error:
            return Attempt(entrant.id, None, _where_raised(error), "exception")
        if action is None:
            if await self._has_stand_in(entrant):
                return Attempt(entrant.id, None)
            detail = "The player returned None, but nobody else is left to move."
            return Attempt(entrant.id, None, detail, "no_move")
        if action["type"].startswith("session.") and action["type"] != _SAY:
            detail = f"A player may move and chat, and not send {action['type'][:40]}."
            return Attempt(entrant.id, action, detail, "not_allowed")
        try:
            reply = await self._table.act(entrant.id, action, view.step)
        except ApiError as error:
            if isinstance(error, _NOT_THE_PLAYERS_FAULT) or error.status >= 500:
                raise
            return Attempt(entrant.id, action, error.detail, error.code)
        self._position = decode(reply, _Position)
        return Attempt(entrant.id, action)

    async def _has_stand_in(self, entrant: Entrant) -> bool:
        for other in self.entrants:
            if other not in (entrant, *self._passed) and _can_move(await self._view(other)):
                return True
        return False

    async def _view(self, entrant: Entrant) -> View:
        return decode(await self._table.view(entrant.id), self._view_type)

    async def _read_chat(self, entrant: Entrant, newest: int) -> tuple[Message, ...]:
        if entrant.read_up_to < newest:
            after = entrant.chat[-1].id if entrant.chat else 0
            reply = await self._table.messages(entrant.id, after)
            entrant.chat += tuple(decode(reply, _Messages).messages)
            entrant.read_up_to = newest
        return entrant.chat

    async def _outcome(self, ending: Ending, forfeited_by: str | None) -> Outcome:
        record = decode(await self._table.record(), Record) if ending == "finished" else None
        people: dict[str, Person | RecordedPlayer]
        if record:
            people = {person.id: person for person in record.players}
            won = who_won(record.result, record.players)
        else:
            people = {each.id: (await self._view(each)).you for each in self.entrants}
            won = {forfeited_by: False} if forfeited_by else {}
        players = []
        for person in (people[each.id] for each in self.entrants):
            own = [attempt for attempt in self._attempts if attempt.player == person.id]
            errors = sum(attempt.error is not None for attempt in own)
            role = person.role if record else self._first_roles.get(person.id) or person.role
            facts = person.id, person.name, person.side, role
            players.append(PlayerOutcome(*facts, won.get(person.id), len(own), errors))
        seed, chat = self._options.get("seed"), await self._whole_chat()
        return Outcome(
            self._game, seed, ending, forfeited_by, players, self._attempts, chat, record
        )

    async def _whole_chat(self) -> list[Message]:
        """The messages of every channel, since whoever wrote one may read it."""
        said = (each for each in self._attempts if each.action and each.action["type"] == _SAY)
        messages: dict[int, Message] = {}
        for speaker in {attempt.player for attempt in said}:
            found = decode(await self._table.messages(speaker, 0), _Messages).messages
            messages |= {message.id: message for message in found}
        return [messages[number] for number in sorted(messages)]


def _can_move(view: View) -> bool:
    """`your_turn` alone is also true for the host while the game waits for nobody."""
    return view.your_turn and any(not offer.type.startswith("session.") for offer in view.actions)


def _most_often(players: list[str]) -> str | None:
    """Who has held the game up, if anybody has moved more than once."""
    return next((player for player, count in Counter(players).most_common(1) if count > 1), None)


def _where_raised(error: Exception) -> str:
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({Path(place.filename).name}, line {place.lineno})"
