"""One bot's move: asking its player function, and making a legal move if that fails."""

import logging
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial

import msgspec
from msgspec import Raw

from parlour_server.engine import inputs
from parlour_server.engine.bots.players import Ask, PlayerFailed, Question
from parlour_server.engine.engine import Engine
from parlour_server.engine.rendering import Renderer
from parlour_server.engine.storage import chat_pages
from parlour_server.rules import PlayerId, Refusal
from parlour_server.sessions.members import bots
from parlour_server.sessions.members.bots import Turn
from parlour_server.sessions.model import Session

_TRIES = 2
# A player gets the recent chat. A message's id is a version, and versions count milliseconds.
_CHAT_VERSIONS = timedelta(minutes=30) // timedelta(milliseconds=1)
_CHAT_MESSAGES = 50

logger = logging.getLogger(__name__)


class _Rejected(Exception):
    """The session did not take a bot's move. The one argument is the cause."""


class BotTable:
    """Makes one session's bot moves. Several processes may safely each have one for a session."""

    def __init__(self, engine: Engine, render: Renderer, ask: Ask) -> None:
        self._engine, self._render, self._ask = engine, render, ask
        # The bots that have no move to make at this version.
        self._version = 0
        self._idle: set[PlayerId] = set()

    async def play(self, session: Session, now: datetime) -> datetime | None:
        """Make at most one move. Call again at the time that this gives, or after any change."""
        if session.data.version != self._version:
            self._version, self._idle = session.data.version, set()
        turns = bots.turns(session)
        for turn in turns:
            if turn.bot.id not in self._idle and not turn.is_spent:
                if turn.due > now:
                    return turn.due
                if await self._take_turn(session, turn, now):
                    return None
                self._idle.add(turn.bot.id)
        for turn in turns:
            if turn.holds_up:
                if turn.due > now:
                    return turn.due
                cause = "It made too many moves." if turn.is_spent else "It made no move."
                if await self._stand_in(session, turn, PlayerFailed(cause)):
                    break
        return None

    async def _take_turn(self, session: Session, turn: Turn, now: datetime) -> bool:
        """True if the session has changed, by this move or by another."""
        engine, data, bot = self._engine, session.data, turn.bot
        view = Raw(self._render.view(session, bot, now))
        since = max(data.version - _CHAT_VERSIONS, 0)
        said = await chat_pages.messages_after(engine.store, data, bot.id, since)
        chat, last_error = Raw(msgspec.json.encode(said[-_CHAT_MESSAGES:])), None
        for _ in range(_TRIES):
            try:
                answer = await self._ask(Question(view, chat, last_error))
                if answer is None:
                    return False
                await engine.act_as_bot(
                    session, bot.id, partial(self._apply, session, turn, answer)
                )
                return True
            except PlayerFailed as error:
                failure = error
                break
            except _Rejected as rejected:
                (refusal,) = rejected.args
                if refusal is None:
                    return True
                failure = PlayerFailed(f"Its move was refused with {refusal.code.name}.")
                last_error = refusal.detail
        return await self._stand_in(session, turn, failure)

    def _apply(self, seen: Session, turn: Turn, answer: bytes, session: Session) -> None:
        try:
            inputs.require_size(len(answer), inputs.MAX_JSON_BYTES)
            bots.move(session, turn.bot.id, inputs.decode_json(answer, self._engine.catalog.action))
        except Refusal as refusal:
            # If a person has moved meanwhile, that may be the cause.
            is_fair = session.data.version == seen.data.version
            raise _Rejected(refusal if is_fair else None) from None
        except Exception as error:
            raise PlayerFailed("The game's own code failed on its move.") from error

    async def _stand_in(self, seen: Session, turn: Turn, failure: PlayerFailed) -> bool:
        def move(session: Session) -> None:
            if (action := bots.legal_move(session, turn)) is None:
                raise _Rejected(None)
            bots.move(session, turn.bot.id, action)

        replaced = False
        with suppress(_Rejected):
            if not await self._engine.act_as_bot(seen, turn.bot.id, move):
                return True
            replaced = True
        outcome = "a legal move was made for it" if replaced else "it makes no move for now"
        message = "A bot has failed in a game of %s, and %s. %s"
        logger.warning(message, seen.game.id, outcome, failure, exc_info=failure.__cause__)
        return replaced
