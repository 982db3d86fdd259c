"""One game, a decision at a time: whose turn it is, what they see, and what they may send.

`Env` gives this to its caller to step, and `play` steps it with players.
"""

import copy
import operator
from collections.abc import Mapping, Sequence
from typing import Any, Generic, Self, SupportsIndex, TypeVar

from parlour_sdk._models.actions import Action
from parlour_sdk._registry import GAMES
from parlour_sdk.bots._venues import SAY, Venue, is_for_players
from parlour_sdk.errors import Conflict, Forbidden
from parlour_sdk.models import Message, View

VenueT = TypeVar("VenueT", bound=Venue)


def script_options(
    game: str, options: Mapping[str, Any] | None, seed: SupportsIndex | None
) -> dict[str, Any]:
    chosen = {**(GAMES[game].script_options if game in GAMES else {}), **(options or {})}
    if (seed := chosen.get("seed") if seed is None else seed) is not None:
        chosen["seed"] = operator.index(seed)
    return chosen


def seating(names: Sequence[str], sides: Sequence[str | None] | None) -> list[tuple[str, Any]]:
    sides = [None] * len(names) if sides is None else sides
    if not names or len(sides) != len(names):
        raise ValueError("Give a player for each seat and, if any sides, one for each player.")
    return list(zip(names, sides, strict=True))


class Stepper(Generic[VenueT]):
    """Its collections are replaced and never changed, so that clones can share them."""

    def __init__(self, venue: VenueT, game: str, *, strict: bool) -> None:
        self.venue, self.game = venue, game
        self.players: tuple[str, ...] = ()
        # Who decides next. None once the game is over.
        self.current: str | None = None
        self._strict = GAMES[game].strict if strict and game in GAMES else None
        # Whoever has gone longest without moving is first, so team-mates take turns.
        self._queue: tuple[str, ...] = ()
        # Who has left the decision to a team-mate since the last move.
        self._passed: tuple[str, ...] = ()
        self._step: int | None = None
        self._chats: Mapping[str, tuple[Message, ...]] = {}
        # The view that showed `current` to have a move, until somebody asks for it.
        self._unread: View | None = None

    def clone_on(self, venue: VenueT) -> Self:
        twin = copy.copy(self)
        twin.venue, twin._unread = venue, None
        return twin

    async def start(self, seats: Sequence[tuple[str, str | None]]) -> None:
        try:
            for name, side in seats:
                self.players += (await self.venue.seat(name, side),)
        except Conflict as error:
            if error.code != "full":
                raise
            # The server's own advice, to join as a spectator, is of no use here.
            room, given = len(self.players), len(seats)
            detail = f"The game of {self.game} has {room} seats, and {given} players were given."
            raise Conflict(detail, code="too_many_players", status=409) from None
        self._queue = self.players
        await self.find_current(await self.venue.act(self.players[0], _START, None))

    async def view(self, player: str) -> View:
        return self.ready_view(player) or await self._with_chat(await self._shown_to(player))

    def ready_view(self, player: str) -> View | None:
        """The current player's view, if it can be had without waiting. It is given only once."""
        if player != self.current:
            return None
        view, self._unread = self._unread, None
        return view

    async def chat(self, player: str) -> tuple[Message, ...]:
        """All that the player may read."""
        known = self._chats.get(player, ())
        if new := await self.venue.messages(player, known[-1].id if known else 0):
            known += tuple(new)
            self._chats = {**self._chats, player: known}
        return known

    async def send(self, player: str, action: Action) -> list[str] | None:
        """Make a move, or raise the refusal. Pass what it gives to `find_current`."""
        action_type = action["type"]
        if not is_for_players(action_type):
            detail = f"A player may move and chat, and not send {action_type[:40]}."
            raise Forbidden(detail, code="not_allowed", status=403)
        if self._strict and self._strict.concerns(action_type):
            self._strict.check(await self.venue.view(player), action)
        awaited = await self.venue.act(player, action, self._step)
        others = list(self._queue)
        others.remove(player)
        self._queue = (*others, player)
        self._passed = ()
        return awaited

    async def step(self, player: str, action: Action | None) -> None:
        if action is None:
            await self.leave_to_team_mate(player)
        await self.find_current(() if action is None else await self.send(player, action))

    async def leave_to_team_mate(self, player: str) -> None:
        passed = (*self._passed, player)
        for other in self._queue:
            if other not in passed and _can_move(await self._shown_to(other)):
                self._passed = passed
                return
        detail = "The player returned None, but nobody else is left to move."
        raise Conflict(detail, code="no_move", status=409)

    async def find_current(self, awaited: Sequence[str] | None = ()) -> None:
        """Find who decides next, waiting for the timer if nobody can.

        `awaited` are tried first; None says that the game is over. In a game with secret turns,
        only a player's own view says that the turn is theirs.
        """
        self.current = self._unread = None
        while awaited is not None:
            for player in sorted(self._queue, key=awaited.__contains__, reverse=True):
                view = await self._shown_to(player)
                if view.fault:
                    raise Conflict(view.fault.detail, code=view.fault.code, status=409)
                if view.status != "playing":
                    return
                if player not in self._passed and _can_move(view):
                    self._unread = await self._with_chat(view) if view.last_message_id else view
                    self.current, self._step = player, view.step
                    return
            if self._passed:
                self._passed = ()  # A deadline has taken the others' moves away.
            elif view.deadline:
                await self.venue.wait_for_deadline(view)
            else:
                detail = f"The game of {self.game} offers nobody a move, and has no deadline."
                raise Conflict(detail, code="game_stopped", status=409)

    async def _with_chat(self, view: View) -> View:
        if view.last_message_id:
            vars(view)["chat"] = await self.chat(view.you.id)
        return view

    async def _shown_to(self, player: str) -> View:
        view = await self.venue.view(player)
        return self._strict.restricted(view) if self._strict else view


_START = {"type": "session.start"}


def _can_move(view: View) -> bool:
    """`your_turn` alone is also true for the host while the game waits for nobody."""
    for offer in view.actions:
        if offer.type != SAY:
            return view.your_turn
    return False
