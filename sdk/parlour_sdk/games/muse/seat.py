"""Seats at Muse."""

from typing import Literal, Unpack

from parlour_sdk._seats.any_game import AsyncBaseSeat, BaseSeat, SessionActions, given
from parlour_sdk._seats.entrance import Entrance, S
from parlour_sdk._seats.steps import Step
from parlour_sdk._transport.modes import Awaitable, Blocking, operation
from parlour_sdk.games.muse.models import MuseOptionChanges, MuseView


class _MuseActions(SessionActions[MuseView]):
    _view_type = MuseView

    @operation
    async def set_options(self, **options: Unpack[MuseOptionChanges]) -> MuseView:
        """Host, in the lobby: change the options that are named."""
        return await self._do("session.set_options", options=options)

    @operation
    async def choose_muse(self, player: str, *, step: Step = "auto") -> MuseView:
        """Active team: name the member who gives this turn's clue."""
        return await self._do("muse.choose_muse", step, player=player)

    @operation
    async def pick(self, masterpiece: str, inspiration: str, *, step: Step = "auto") -> MuseView:
        """Left team: pass the Muse two cards of the hand, by their ids."""
        return await self._do("muse.pick", step, masterpiece=masterpiece, inspiration=inspiration)

    @operation
    async def choose_inspiration(self, inspiration: str, *, step: Step = "auto") -> MuseView:
        """Co-operative Muse: choose one of the two Inspirations."""
        return await self._do("muse.choose_inspiration", step, inspiration=inspiration)

    @operation
    async def clue(
        self, text: str | None = None, *, performed: bool = False, step: Step = "auto"
    ) -> MuseView:
        """Muse: type the clue, or say that it was `performed`."""
        return await self._do("muse.clue", step, **given(text=text, performed=performed or None))

    @operation
    async def point(self, card: str, *, step: Step = "auto") -> MuseView:
        """Show team-mates a card. It binds nobody."""
        return await self._do("muse.point", step, card=card)

    @operation
    async def guess(self, card: str, *, step: Step = "auto") -> MuseView:
        """Artist: make the team's one guess."""
        return await self._do("muse.guess", step, card=card)


class MuseSeat(_MuseActions, BaseSeat[MuseView]):
    """A seat at Muse."""


class AsyncMuseSeat(_MuseActions, AsyncBaseSeat[MuseView]):
    """`MuseSeat`, awaited."""


class _MuseEntrance(Entrance[S]):
    @operation
    async def create(
        self,
        name: str,
        *,
        side: Literal["red", "green", "blue"] | None = None,
        age: int | None = None,
        spectator: bool = False,
        ttl: int | None = None,
        idempotency_key: str | None = None,
        **options: Unpack[MuseOptionChanges],
    ) -> S:
        """Open a game session of Muse, as its host."""
        return await self._create("muse", name, side, age, spectator, options, ttl, idempotency_key)


class MuseEntrance(_MuseEntrance[MuseSeat], Blocking):
    _seat_type = MuseSeat


class AsyncMuseEntrance(_MuseEntrance[AsyncMuseSeat], Awaitable):
    _seat_type = AsyncMuseSeat
