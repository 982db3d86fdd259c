"""Seats at Master Word."""

from collections.abc import Sequence
from typing import Literal, Unpack

from parlour_sdk._seats.any_game import AsyncBaseSeat, BaseSeat, SessionActions, given
from parlour_sdk._seats.entrance import Entrance, S
from parlour_sdk._seats.steps import Step
from parlour_sdk._transport.modes import Awaitable, Blocking, operation
from parlour_sdk.games.master_word.models import MasterWordOptionChanges, MasterWordView


class _MasterWordActions(SessionActions[MasterWordView]):
    _view_type = MasterWordView

    @operation
    async def set_options(self, **options: Unpack[MasterWordOptionChanges]) -> MasterWordView:
        """Host, in the lobby: change the options that are named."""
        return await self._do("session.set_options", options=options)

    @operation
    async def change_card(self, *, step: Step = "auto") -> MasterWordView:
        """Guide, in set-up: draw another card."""
        return await self._do("master_word.change_card", step)

    @operation
    async def write_card(
        self,
        hint: str,
        word: str,
        aliases: Sequence[str] | None = None,
        synonyms: Sequence[str] | None = None,
        *,
        step: Step = "auto",
    ) -> MasterWordView:
        """Guide, in set-up: play a card of one's own.

        `aliases`, such as a plural, count as the word. `synonyms` win too, but never lose a Clue.
        """
        fields = given(hint=hint, word=word, aliases=aliases, synonyms=synonyms)
        return await self._do("master_word.write_card", step, **fields)

    @operation
    async def begin(self, *, step: Step = "auto") -> MasterWordView:
        """Guide: announce the Hint and open round 1."""
        return await self._do("master_word.begin", step)

    @operation
    async def clue(self, text: str, *, step: Step = "auto") -> MasterWordView:
        """Seeker: place a Clue. One that contains the word loses the game."""
        return await self._do("master_word.clue", step, text=text)

    @operation
    async def solution(self, text: str, *, step: Step = "auto") -> MasterWordView:
        """Seeker, from round 2: spend a Solution card on a guess at the word."""
        return await self._do("master_word.solution", step, text=text)

    @operation
    async def pass_(self, *, step: Step = "auto") -> MasterWordView:
        """Seeker: place a blank."""
        return await self._do("master_word.pass", step)

    @operation
    async def tokens(self, count: int, *, step: Step = "auto") -> MasterWordView:
        """Guide: say how many cards of the row are on the right track."""
        return await self._do("master_word.tokens", step, count=count)

    @operation
    async def joker(self, card: str, *, step: Step = "auto") -> MasterWordView:
        """Guide, once a game: show one card that earned a token."""
        return await self._do("master_word.joker", step, card=card)

    @operation
    async def accept(self, card: str, *, step: Step = "auto") -> MasterWordView:
        """Guide: rule that a Solution of the current row is the word."""
        return await self._do("master_word.accept", step, card=card)

    @operation
    async def reject(self, card: str, *, step: Step = "auto") -> MasterWordView:
        """Guide, in the verdict: rule that no Solution is right. `card` is the third."""
        return await self._do("master_word.reject", step, card=card)

    @operation
    async def foul(self, card: str, *, step: Step = "auto") -> MasterWordView:
        """Guide: rule that a Clue of the current row shows the word, which loses the game."""
        return await self._do("master_word.foul", step, card=card)

    @operation
    async def ask(self, card: str, text: str, *, step: Step = "auto") -> MasterWordView:
        """Guide: ask what a card means."""
        return await self._do("master_word.ask", step, card=card, text=text)

    @operation
    async def answer(self, card: str, text: str, *, step: Step = "auto") -> MasterWordView:
        """The card's writer: answer the Guide's question."""
        return await self._do("master_word.answer", step, card=card, text=text)

    @operation
    async def mark(
        self, card: str, mark: Literal["yes", "no"] | None, *, step: Step = "auto"
    ) -> MasterWordView:
        """Seeker: note on a card whether it seems to have earned a token. None clears it."""
        return await self._do("master_word.mark", step, card=card, mark=mark)


class MasterWordSeat(_MasterWordActions, BaseSeat[MasterWordView]):
    """A seat at Master Word."""


class AsyncMasterWordSeat(_MasterWordActions, AsyncBaseSeat[MasterWordView]):
    """`MasterWordSeat`, awaited."""


class _MasterWordEntrance(Entrance[S]):
    @operation
    async def create(
        self,
        name: str,
        *,
        side: Literal["guide", "seekers"] | None = None,
        age: int | None = None,
        spectator: bool = False,
        ttl: int | None = None,
        idempotency_key: str | None = None,
        **options: Unpack[MasterWordOptionChanges],
    ) -> S:
        """Open a game session of Master Word, as its host."""
        return await self._create(
            "master_word", name, side, age, spectator, options, ttl, idempotency_key
        )


class MasterWordEntrance(_MasterWordEntrance[MasterWordSeat], Blocking):
    _seat_type = MasterWordSeat


class AsyncMasterWordEntrance(_MasterWordEntrance[AsyncMasterWordSeat], Awaitable):
    _seat_type = AsyncMasterWordSeat
