"""One game for the SDK's `play()`: the engine with no routes, and no view in a move's reply."""

from collections.abc import Callable, Coroutine
from typing import Any, Generic, TypeVar

from parlour_server.clock import ManualClock
from parlour_server.engine import inputs, messages, replies
from parlour_server.engine.engine import Admission, Engine
from parlour_server.engine.rendering import Renderer
from parlour_server.rules import PlayerId
from parlour_server.sessions import dispatch, views
from parlour_server.sessions.actions import JoinRequest
from parlour_server.sessions.model import Session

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
        engine = self._engine
        admission: Admission
        if self._tokens:
            joiner = inputs.decode_json(body, JoinRequest)
            admission = await engine.join(self._session.data.code, joiner, None)
        else:
            admission = await engine.create(inputs.decode_json(body, engine.catalog.create), None)
        self._session, member, tokens = admission
        self._tokens[member.id] = tokens.token
        return member.id

    async def _act(self, player: PlayerId, body: bytes, step: int | None) -> object:
        inputs.require_size(len(body), inputs.MAX_JSON_BYTES)
        action = inputs.decode_json(body, self._engine.catalog.action)
        copy = self._session.copy(self._clock.now())
        self._session, _ = await self._engine.act(
            copy.data.code, self._tokens[player], action, step, copy=copy
        )
        waiting_for = views.waiting_as_seen_by(self._session, player)
        return {"status": self._session.data.status, "waiting_for": waiting_for}

    async def _view(self, player: PlayerId) -> bytes:
        if self._session.now != self._clock.now():
            self._session = await self._engine.read(self._session.data.code)
        member = next(member for member in self._session.data.members if member.id == player)
        return self._render.view(self._session, member)

    async def _messages(self, player: PlayerId, after: int) -> replies.Messages:
        store, data = self._engine.store, self._session.data
        return replies.Messages(await messages.messages_after(store, data, player, after))

    async def _skip_to_deadline(self) -> None:
        now = self._clock.now()
        self._clock.advance(max(dispatch.next_due(self._session) or now, now) - now)
