"""One member's place in a game session: reading, waiting and acting."""

import math
import time
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from typing import TYPE_CHECKING, Generic, TypedDict, TypeVar

import msgspec

from parlour_sdk._models.actions import Action
from parlour_sdk._models.base import Model
from parlour_sdk._models.entries import Entry
from parlour_sdk._models.record import Record
from parlour_sdk._models.session import Message, Presence, View
from parlour_sdk._seats import following
from parlour_sdk._seats.entries import decode_entry
from parlour_sdk._seats.steps import Step, StepGuard, needs_step
from parlour_sdk._transport.connection import Call, Connection, post, segment
from parlour_sdk._transport.modes import iteration, operation
from parlour_sdk._transport.responses import decode
from parlour_sdk.errors import StaleStep, Unauthorized

if TYPE_CHECKING:
    import typing_extensions

    V = typing_extensions.TypeVar("V", bound=View, default=View)
else:
    V = TypeVar("V", bound=View)


class SavedSeat(TypedDict):
    """The arguments of `resume`. Keep them as you would a password."""

    code: str
    token: str
    stream_token: str | None


class _Messages(Model, frozen=True):
    messages: list[Message]


class _History(Model, frozen=True):
    entries: list[msgspec.Raw]


class SeatCore(Generic[V]):
    _view_type: type[V]

    def __init__(
        self, connection: Connection, token: str, stream_token: str | None, view: View
    ) -> None:
        self.code = view.code
        self.id = view.you.id
        self.name = view.you.name
        self.token = token
        self.stream_token = stream_token
        self._connection = connection
        self._path = f"/v1/sessions/{segment(view.code)}"
        self._newest = view
        self._guard = StepGuard(view)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name!r} ({self.id}) in {self.code}>"

    @property
    def last_view(self) -> V:
        """The newest view that this seat has received. It makes no request."""
        return self._view_type.of(self._newest)

    def save(self) -> SavedSeat:
        """Plain data from which `client.resume(**saved)` rebuilds the seat."""
        return {"code": self.code, "token": self.token, "stream_token": self.stream_token}

    @operation
    async def view(self, *, after: int | None = None, wait: float = following.LONGEST_WAIT) -> V:
        """The current view. With `after`, wait up to `wait` seconds for a later version first."""
        if after is not None and following.LONGEST_POLL < wait <= following.LONGEST_WAIT:
            view = await self._read(after, following.LONGEST_POLL)
            if view.version > after:
                return self._shown(view)
            wait -= following.LONGEST_POLL
        return self._shown(await self._read(after, wait))

    @iteration
    async def watch(self, *, poll: bool = False) -> AsyncGenerator[V, None]:
        """The current view, then each newer one, until `SeatGone`. It reconnects by itself.

        `poll` uses long polling, for networks that hold an event stream back.
        """
        source = self._polled() if poll else self._streamed(self._newest.version)
        async with aclosing(source) as events:
            async for event in events:
                if not isinstance(event, Message | Entry):
                    yield event

    @iteration
    async def events(self) -> AsyncGenerator[V | Message, None]:
        """Like `watch`, with the chat too: first what the server has kept, then what is new."""
        async with aclosing(self._streamed()) as events:
            async for event in events:
                if not isinstance(event, Entry):
                    yield event

    @iteration
    async def follow(
        self, *, after: int | None = None
    ) -> AsyncGenerator[V | Message | Entry, None]:
        """Like `events`, with the history too.

        `after` is the id of a message or an entry, or a view's version, to go on from.
        """
        async with aclosing(self._streamed(after)) as events:
            async for event in events:
                yield event

    @iteration
    async def watch_presence(self) -> AsyncGenerator[Presence, None]:
        """Who is online now, then each change of that, until `SeatGone`."""
        last = None
        source = following.stream(self._connection, self._path, self.token, self._newest.version)
        async with aclosing(source) as events:
            async for event in events:
                if isinstance(event, Presence) and event != last:
                    yield (last := event)

    @operation
    async def wait_until(
        self, predicate: Callable[[V], object], *, timeout: float | None = None
    ) -> V:
        """The first view from now on that satisfies `predicate`, else `WaitTimeout`."""
        deadline = math.inf if timeout is None else time.monotonic() + timeout
        view = await self._next(None, deadline)
        while not predicate(view):
            view = await self._next(view.version, deadline)
        return view

    @operation
    async def messages(self, *, after: int | None = None) -> list[Message]:
        """The chat that this member may read, oldest first, from after the message id `after`."""
        return await self._messages(after)

    @operation
    async def history(self, *, after: int | None = None) -> list[Entry]:
        """What has happened, oldest first, from after the entry id or the version `after`."""
        call = Call("GET", f"{self._path}/history", self.token, {"after": after})
        entries = decode(await self._connection.send(call), _History).entries
        return [decode_entry(bytes(entry)) for entry in entries]

    @operation
    async def record(self, game_number: int | None = None) -> Record:
        """The record of a finished game: by default the latest that was started."""
        number = (await self._read()).game_number if game_number is None else game_number
        call = Call("GET", f"{self._path}/records/{number:d}", self.token)
        return decode(await self._connection.send(call), Record)

    @operation
    async def act(
        self, action: Action, *, step: Step = "auto", idempotency_key: str | None = None
    ) -> V:
        """Send any action, such as `{"type": "muse.guess", "card": "m7"}`."""
        return self._view_type.of(await self._send(action, step, idempotency_key))

    async def _do(self, action_type: str, step: Step = "auto", /, **fields: object) -> V:
        return self._view_type.of(await self._send({"type": action_type, **fields}, step))

    async def _send(self, action: Action, step: Step = "auto", key: str | None = None) -> View:
        action_type = str(action.get("type"))
        if step == "auto":
            step = await self._step_for(action_type)
        call = post(f"{self._path}/actions", action, token=self.token, step=step, key=key)
        done_if = (Unauthorized,) if action_type == "session.leave" else ()
        try:
            content = await self._connection.send(call, done_if=done_if)
        except StaleStep:
            self._guard.refused(step)
            raise
        view = self._newest if done_if and not content else decode(content, View)
        self._guard.moved(action_type, step, view)
        self._keep(view)
        return view

    async def _step_for(self, action_type: str) -> int | None:
        if not needs_step(self._newest, action_type):
            return None
        step = self._guard.step_for(action_type)
        # With no view to go by, fetch the step, so that a retry cannot land in a later round.
        return (await self._read()).step if step is None else step

    async def _read(self, after: int | None = None, wait: float = 0) -> View:
        query = {} if after is None else {"after": after, "wait": wait}
        read = self._connection.timeout + query.get("wait", 0)
        call = Call("GET", self._path, self.token, query)
        return decode(await self._connection.send(call, read=read), View)

    async def _messages(self, after: int | None) -> list[Message]:
        call = Call("GET", f"{self._path}/messages", self.token, {"after": after})
        return decode(await self._connection.send(call), _Messages).messages

    async def _next(self, after: int | None, deadline: float = math.inf) -> V:
        view = await following.next_view(self._connection, self._path, self.token, after, deadline)
        return self._shown(view)

    async def _polled(self) -> AsyncGenerator[V | Message, None]:
        view = await self._next(None)
        while True:
            yield view
            view = await self._next(view.version)

    async def _streamed(
        self, after: int | None = None
    ) -> AsyncGenerator[V | Message | Entry, None]:
        first = True
        source = following.stream(self._connection, self._path, self.token, after)
        async with aclosing(source) as events:
            async for event in events:
                if isinstance(event, Presence):
                    continue
                if isinstance(event, Message | Entry):
                    yield event
                # The reply to a move can overtake views that still wait in the stream.
                elif first or event.version >= self._newest.version:
                    first = False
                    yield self._shown(event)

    def _shown(self, view: View) -> V:
        self._guard.looked(view)
        self._keep(view)
        return self._view_type.of(view)

    def _keep(self, view: View) -> None:
        if view.version >= self._newest.version:
            self._newest, self.name = view, view.you.name
