"""Asking a session's bots for their moves, and storing each move or failure."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial

import msgspec
from msgspec import Raw

from parlour_server.engine.bots.players import Ask, PlayerFailed, Question
from parlour_server.engine.engine import Engine
from parlour_server.engine.operations import inputs
from parlour_server.engine.rendering.renderer import Renderer
from parlour_server.engine.storage import chat_pages
from parlour_server.rules import Refusal
from parlour_server.sessions import dispatch
from parlour_server.sessions.members import bots
from parlour_server.sessions.model import Member, Session

_TRIES = 2
# A player gets the recent chat. A message's id is a version, and versions count milliseconds.
_CHAT_VERSIONS = timedelta(minutes=30) // timedelta(milliseconds=1)
_CHAT_MESSAGES = 50

logger = logging.getLogger(__name__)


class _MoveRefused(Exception):
    """Its argument is the `Refusal`, or None if the session changed while the bot was thinking."""


class BotMover:
    """It keeps nothing between calls, so any process may move any session's bots at any time."""

    def __init__(self, engine: Engine, render: Renderer, ask: Ask) -> None:
        self._engine, self._render, self._ask = engine, render, ask
        # Called with the game's id.
        self.on_failure: Callable[[str], None] = lambda game: None

    async def play(self, code: str) -> datetime | None:
        """Store at most one move or failure. Call again at the time returned, or after a change."""
        session = await self._engine.read(code)
        if not bots.are_playing(session):
            return None
        # A deadline may give a bot its turn.
        times = await self._take_turn(session), dispatch.next_due(session)
        return min(filter(None, times), default=None)

    async def _take_turn(self, session: Session) -> datetime | None:
        turns = bots.turns(session)
        for turn in turns:
            if turn.due > session.now:
                return turn.due
            try:
                if await self._move(session, turn.bot):
                    return None
            except PlayerFailed as failure:
                await self._fail(session, turn.bot, failure)
                return None
        # No bot wants to move. That is a failure only if no person can move instead.
        if stuck := next((turn.bot for turn in turns if turn.blocks_game), None):
            await self._fail(session, stuck, PlayerFailed("It made no move."))
        return None

    async def _move(self, session: Session, bot: Member) -> bool:
        """True if the session has changed, by this bot's move or otherwise."""
        engine, data, now = self._engine, session.data, session.now
        # A pass changes nothing in the session, so note it, or each process would ask again.
        passed, moment = (
            f"passed:{data.code}:{bot.id}",
            f"{data.created_at} {data.version}".encode(),
        )
        if await engine.store.get_blob(passed) == moment:
            return False
        view = Raw(self._render.view(session, bot, now))
        since = max(data.version - _CHAT_VERSIONS, 0)
        said = await chat_pages.messages_after(engine.store, data, bot.id, since)
        chat, last_error = Raw(msgspec.json.encode(said[-_CHAT_MESSAGES:])), None
        for _ in range(_TRIES):
            answer = await self._ask(Question(view, chat, last_error))
            if answer is None:
                life = max(data.expires_at - now, timedelta(seconds=1))
                await engine.store.put_blob(passed, moment, life)
                return False
            try:
                await engine.act_as_bot(session, bot.id, partial(self._apply, session, bot, answer))
                return True
            except _MoveRefused as refused:
                (refusal,) = refused.args
                if refusal is None:
                    return True
                last_error = refusal.detail
        raise PlayerFailed(f"Its move was refused with {refusal.code.name}.")

    def _apply(self, seen: Session, bot: Member, answer: bytes, session: Session) -> None:
        try:
            inputs.require_size(len(answer), inputs.MAX_JSON_BYTES)
            bots.move(session, bot.id, inputs.decode_json(answer, self._engine.catalog.action))
        except Refusal as refusal:
            is_unchanged = session.data.version == seen.data.version
            raise _MoveRefused(refusal if is_unchanged else None) from None
        except Exception as error:
            raise PlayerFailed("The game's own code failed on its move.") from error
        if bots.has_moved_too_often(session, bot.id):
            self._report(session, PlayerFailed("It made too many moves."))

    async def _fail(self, seen: Session, bot: Member, failure: PlayerFailed) -> None:
        self._report(seen, failure)
        await self._engine.act_as_bot(seen, bot.id, lambda session: bots.fail(session, bot.id))

    def _report(self, session: Session, failure: PlayerFailed) -> None:
        message = "A bot has failed in a game of %s, and will be asked again. %s"
        logger.warning(message, session.game.id, failure, exc_info=failure.__cause__)
        self.on_failure(session.game.id)
