"""Stepping a game by asking its players, and keeping count of their errors."""

import traceback
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from parlour_sdk._models.actions import NotAnAction
from parlour_sdk._transport.connection import PASSING_FAULTS
from parlour_sdk.agents._replies import OutOfTokens
from parlour_sdk.agents._waiting import watching_providers
from parlour_sdk.bots._calling import Ask, OutOfTime, as_action
from parlour_sdk.bots._outcome import Attempt, Ending, Outcome, PlayerOutcome
from parlour_sdk.bots._stepper import Stepper
from parlour_sdk.bots._venues import SAY, Venue
from parlour_sdk.errors import ApiError, CannotPlay, ModelError, NotFound, Unauthorized
from parlour_sdk.models import Message, Person, RecordedPlayer, View

_NOT_THE_PLAYERS_FAULT = (*PASSING_FAULTS, Unauthorized, NotFound)


class Referee:
    def __init__(self, stepper: Stepper[Venue], seed: int | None, allowance: int, max_moves: int):
        self._stepper, self._seed = stepper, seed
        self._allowance, self._max_moves = allowance, max_moves
        self._attempts: list[Attempt] = []
        # Roles from the first view, since an unfinished game has no record to read them from.
        self._first_roles: dict[str, str | None] = {}
        self._awaited_providers: list[str] = []

    async def play(
        self,
        seats: Sequence[tuple[str, str | None]],
        players: Sequence[Callable[[Any], object]],
        ask: Ask,
    ) -> Outcome:
        try:
            await self._stepper.start(seats)
            by_id = dict(zip(self._stepper.players, players, strict=True))
            with watching_providers() as self._awaited_providers:
                return await self._outcome(*await self._take_turns(by_id, ask))
        finally:
            await self._stepper.venue.close()

    async def _take_turns(
        self, players: dict[str, Callable[[Any], object]], ask: Ask
    ) -> tuple[Ending, str | None]:
        moves, step = 0, None
        movers_in_step: list[str] = []
        # Each player's errors since its last accepted move.
        errors: dict[str, list[Attempt]] = {player: [] for player in players}
        while current := self._stepper.current:
            view = await self._stepper.view(current)
            if step is None:
                self._first_roles = {each.id: each.role for each in view.players}
            if view.step != step:
                step, movers_in_step = view.step, []
            if moves >= self._max_moves:
                return "move_limit", _most_often(movers_in_step)
            if errors[current]:
                vars(view)["last_error"] = errors[current][-1].error
            attempt, awaited = await self._attempt(current, players[current], view, ask)
            self._attempts.append(attempt)
            if attempt.error is not None:
                errors[current].append(attempt)
                if len(errors[current]) > self._allowance:
                    if any(each.error_code == OutOfTokens.code for each in errors[current]):
                        raise OutOfTokens
                    return "forfeit", current
            elif attempt.action is not None:
                moves += 1
                movers_in_step.append(current)
                errors[current].clear()
            # Also after an error: on a server, a deadline may have passed meanwhile.
            await self._stepper.find_current(awaited)
        return "finished", None

    async def _attempt(
        self, who: str, player: Callable[[Any], object], view: View, ask: Ask
    ) -> tuple[Attempt, Sequence[str] | None]:
        """What came of asking a player once, and whom to try next."""
        again = (who,)
        try:
            action = as_action(await ask(player, view))
        except OutOfTime:
            if self._awaited_providers:
                provider = self._awaited_providers[-1]
                raise ModelError(f"No reply from {provider} within the player's time.") from None
            return Attempt(who, None, "The player did not answer in time.", "timeout"), again
        except OutOfTokens as error:
            return Attempt(who, None, error.detail, error.code), again
        except NotAnAction as error:
            return Attempt(who, None, str(error), "not_an_action"), again
        except (ModelError, CannotPlay):
            raise  # A model's server or the table is at fault, so this is no forfeit.
        except Exception as error:
            return Attempt(who, None, _where_raised(error), "exception"), again
        try:
            if action is None:
                await self._stepper.leave_to_team_mate(who)
                return Attempt(who, None), ()
            return Attempt(who, action), await self._stepper.send(who, action)
        except ApiError as error:
            if isinstance(error, _NOT_THE_PLAYERS_FAULT) or error.status >= 500:
                raise
            return Attempt(who, action, error.detail, error.code), again

    async def _outcome(self, ending: Ending, forfeited_by: str | None) -> Outcome:
        stepper = self._stepper
        record = await stepper.venue.record() if ending == "finished" else None
        people: dict[str, Person | RecordedPlayer]
        if record:
            people = {person.id: person for person in record.players}
            winners = record.winners
            won = {} if winners is None else {each: each in winners for each in people}
        else:
            people = {each: (await stepper.view(each)).you for each in stepper.players}
            won = {forfeited_by: False} if forfeited_by else {}
        players = []
        for person in (people[each] for each in stepper.players):
            own = [attempt for attempt in self._attempts if attempt.player == person.id]
            errors = sum(attempt.error is not None for attempt in own)
            role = person.role if record else self._first_roles.get(person.id) or person.role
            facts = person.id, person.name, person.side, role
            players.append(PlayerOutcome(*facts, won.get(person.id), len(own), errors))
        chat = await self._whole_chat()
        return Outcome(
            stepper.game, self._seed, ending, forfeited_by, players, self._attempts, chat, record
        )

    async def _whole_chat(self) -> list[Message]:
        """The messages of every channel, since whoever wrote one may read it."""
        said = (each for each in self._attempts if each.action and each.action["type"] == SAY)
        messages: dict[int, Message] = {}
        for speaker in {attempt.player for attempt in said}:
            messages |= {message.id: message for message in await self._stepper.chat(speaker)}
        return [messages[number] for number in sorted(messages)]


def _most_often(players: list[str]) -> str | None:
    """Who has held the game up, if anybody has moved more than once."""
    return next((player for player, count in Counter(players).most_common(1) if count > 1), None)


def _where_raised(error: Exception) -> str:
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({Path(place.filename).name}, line {place.lineno})"
