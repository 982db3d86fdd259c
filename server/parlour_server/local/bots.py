"""The bots of `Client.local()`. They think during the caller's request, and pause on its clock."""

import logging
from datetime import datetime, timedelta

from parlour_server.clock import ManualClock
from parlour_server.engine.bots.mover import BotMover
from parlour_server.engine.bots.players import Player, PlayerFailed, Question
from parlour_server.engine.engine import Engine
from parlour_server.engine.rendering.renderer import Renderer
from parlour_server.rules import Refusal
from parlour_server.sessions.model import Session

logger = logging.getLogger(__name__)


class LocalBots:
    def __init__(
        self, engine: Engine, render: Renderer, clock: ManualClock, player: Player
    ) -> None:
        self._clock, self._player = clock, player
        self._mover = BotMover(engine, render, self._ask)
        self._due: dict[str, datetime] = {}
        engine.subscribe(self._note_change)

    async def play_until(self, end: datetime) -> None:
        """Make each move that falls due by `end`, moving the clock on to it."""
        while self._due and (due := min(self._due.values())) <= end:
            self._clock.advance(max(due - self._clock.now(), timedelta(0)))
            code = min(self._due, key=self._due.__getitem__)
            del self._due[code]
            try:
                if later := await self._mover.play(code):
                    self._due.setdefault(code, later)
            except Refusal:  # It has been deleted, or has expired.
                continue
            except Exception:
                logger.exception("The bots of a game session cannot move.")

    def _note_change(self, session: Session) -> None:
        if session.data.has_bots:
            self._due[session.data.code] = session.now

    async def _ask(self, question: Question) -> bytes | None:
        try:
            return self._player(bytes(question.view), bytes(question.chat), question.last_error)
        except Exception as error:
            raise PlayerFailed(f"It raised {type(error).__name__}.") from error
