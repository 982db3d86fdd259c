"""One game for the SDK's `play()`: the engine with no routes, and no view in a move's reply."""

from collections.abc import Callable, Coroutine
from typing import Any, Generic, TypeVar

from parlour_server.clock import ManualClock
from parlour_server.engine import replies
from parlour_server.engine.callers import Caller
from parlour_server.engine.engine import Admission, Engine
from parlour_server.engine.operations import inputs
from parlour_server.engine.rendering import Renderer
from parlour_server.engine.storage import chat_pages
from parlour_server.rules import Action, PlayerId
from parlour_server.sessions.actions import JoinRequest
from parlour_server.sessions.members import credentials, membership
from parlour_server.sessions.model import Member, Session, find_member
from parlour_server.sessions.play import dispatch
from parlour_server.sessions.views import views

A = TypeVar("A")


class DirectTable(Generic[A]):
    """It keeps the newest session, which saves loading it for each move and each view.

    `answer` runs one piece of work, and turns its JSON or its refusal into an answer.
    """

    _session: Session

    def __init__(
        self,
        engine: Engine,
        render: Renderer,
        clock: ManualClock,
        answer: Callable[[Coroutine[Any, Any, object]], A],
    ) -> None:
        self._engine, self._render, self._clock, self._answer = engine, render, clock, answer
        self._tokens: dict[PlayerId, str] = {}

    def seat(self, body: bytes) -> A:
        """The first member creates the session, and the others join it. Gives the member's id."""
        return self._answer(self._seat(body))

    def act(self, player: PlayerId, body: bytes, step: int | None) -> A:
        """Gives only the `status` and `waiting_for` of the player's new view."""
        return self._answer(self._act(player, body, step))

    def view(self, player: PlayerId) -> A:
        return self._answer(self._view(player))

    def messages(self, player: PlayerId, after: int) -> A:
        return self._answer(self._messages(player, after))

    def record(self) -> A:
        data = self._session.data
        return self._answer(self._engine.record(data.code, data.game_number))

    def skip_to_deadline(self) -> A:
        return self._answer(self._skip_to_deadline())

    def delete(self) -> A:
        return self._answer(self._engine.store.delete(self._session.data.code))

    async def _seat(self, body: bytes) -> PlayerId:
        if self._tokens:
            admission = await self._join(inputs.decode_json(body, JoinRequest))
        else:
            request = inputs.decode_json(body, self._engine.catalog.create)
            admission = await self._engine.create(request, None)
        self._session, member, tokens = admission
        self._tokens[member.id] = tokens.token
        return member.id

    async def _join(self, joiner: JoinRequest) -> Admission:
        return await self._engine.join(self._session.data.code, joiner, None)

    async def _act(self, player: PlayerId, body: bytes, step: int | None) -> object:
        inputs.require_size(len(body), inputs.MAX_JSON_BYTES)
        action = inputs.decode_json(body, self._engine.catalog.action)
        self._session = await self._after(player, action, step)
        waiting_for = views.waiting_as_seen_by(self._session, player)
        return {"status": self._session.data.status, "waiting_for": waiting_for}

    async def _after(self, player: PlayerId, action: Action, step: int | None) -> Session:
        code, caller = self._session.data.code, Caller(self._tokens[player])
        self._copy = self._engine.copy_of(code)
        session, _ = await self._engine.act(code, caller, action, step)
        return session

    async def _view(self, player: PlayerId) -> bytes:
        if self._session.now != self._clock.now():
            self._session = await self._engine.read(self._session.data.code)
        return self._render.view(self._session, _member(self._session, player))

    async def _messages(self, player: PlayerId, after: int) -> replies.Messages:
        store, data = self._engine.store, self._session.data
        return replies.Messages(await chat_pages.messages_after(store, data, player, after))

    async def _skip_to_deadline(self) -> None:
        now = self._clock.now()
        self._clock.advance(max(dispatch.next_due(self._session) or now, now) - now)


class PrivateTable(DirectTable[A]):
    """For an engine that nobody else uses, where a move need not be stored for others to see.

    Changes pile up in the session, and are committed together when the store is to be read.
    """

    async def _join(self, joiner: JoinRequest) -> Admission:
        session, secret = self._unsaved_copy(), credentials.new_secret()
        tokens = credentials.Tokens(secret, secret)
        return Admission(session, membership.admit(session, joiner, tokens), tokens)

    async def _after(self, player: PlayerId, action: Action, step: int | None) -> Session:
        session = self._unsaved_copy()
        await self._engine.apply(session, _member(session, player), action, step)
        is_move = isinstance(action, session.game.action_types)
        if not is_move or session.finishing:
            return await self._saved(session)
        session.data.version += 1
        session.unsaved += 1
        return session

    async def _skip_to_deadline(self) -> None:
        self._session = await self._saved(self._unsaved_copy())
        await super()._skip_to_deadline()

    def _unsaved_copy(self) -> Session:
        last = self._session
        session = last.copy(last.now)
        session.happened = None
        if last.unsaved:
            session.put, session.drop = last.put.copy(), last.drop.copy()
            session.unsaved = last.unsaved
        return session

    async def _saved(self, session: Session) -> Session:
        if not await self._engine.repository.commit(session):
            raise RuntimeError("Somebody else has changed a private table.")
        session.unsaved = 0
        return session


def _member(session: Session, player: PlayerId) -> Member:
    return find_member(session.data.members, player, "a member")
