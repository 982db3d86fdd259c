"""What a client can do with game sessions."""

from collections.abc import Awaitable, Callable

from msgspec import Raw

from parlour_server.engine import replies
from parlour_server.engine.callers import Caller
from parlour_server.engine.engine import Admission, Engine
from parlour_server.engine.rendering.renderer import Renderer
from parlour_server.engine.storage import chat_pages, compression, history_pages
from parlour_server.engine.streaming.events import EventCursor
from parlour_server.rules import Action, Code, Refusal
from parlour_server.sessions import parts, wire
from parlour_server.sessions.actions import (
    CreateRequest,
    JoinRequest,
    ReclaimRequest,
    TransferRequest,
)
from parlour_server.sessions.catalog import types_of
from parlour_server.sessions.limits import RECORDS_KEPT
from parlour_server.sessions.members.credentials import normal_code
from parlour_server.sessions.model import Member, Session

# Waits for the session's next version, or until the client has waited long enough.
WaitForChange = Callable[[Session, Member], Awaitable[None]]


class SessionOperations:
    """For one request, whose path has `code`. Each gives a reply's body; bytes are JSON already."""

    def __init__(self, engine: Engine, caller: Caller, code: str, base_url: str) -> None:
        self._engine, self._caller, self.code = engine, caller, normal_code(code)
        self._render = Renderer(engine.catalog, base_url)

    def games(self) -> list[replies.GameInfo]:
        return [
            replies.GameInfo(
                game.id,
                game.name,
                game.min_players,
                game.max_players,
                game.sides,
                types_of(type(game)).options_schema,
            )
            for game in self._engine.catalog.games.values()
        ]

    async def create(self, request: CreateRequest, key: str | None) -> replies.Seat:
        return self._seat(await self._engine.create(request, key, self._caller))

    async def lobby(self) -> wire.Lobby:
        return self._render.lobby(await self._engine.read(self.code))

    async def join(self, request: JoinRequest | ReclaimRequest, key: str | None) -> replies.Seat:
        return self._seat(await self._engine.join(self.code, request, key, self._caller))

    async def view(self, after: int | None, wait: WaitForChange | None) -> bytes:
        session, member = await self._read()
        if wait and after is not None and session.data.version <= after:
            await wait(await self._engine.catch_up(session, after), member)
            session, member = await self._read()
        return self._render.view(session, member)

    async def delete(self) -> None:
        await self._engine.delete(self.code, self._caller)

    async def act(self, action: Action, step: int | None, key: str | None) -> bytes:
        session, member = await self._engine.act(self.code, self._caller, action, step, key)
        return self._render.view(session, member)

    async def messages(self, after: int | None) -> replies.Messages:
        session, member = await self._read()
        store, data = self._engine.store, session.data
        return replies.Messages(await chat_pages.messages_after(store, data, member.id, after or 0))

    async def history(self, after: int | None) -> replies.History:
        session, _ = await self._read()
        return await history_pages.entries_after(self._engine.store, session.data, after or 0)

    async def record(self, game_number: int) -> bytes:
        await self._read()
        _, (record,) = await self._engine.store.read(self.code, [parts.record(game_number)])
        if record is None:
            detail = "Only finished games have a record, and the last {most} are kept."
            raise Refusal(Code.record_not_found, detail, most=RECORDS_KEPT)
        return compression.expand(record)

    async def open_stream(
        self, last_event_id: str | None, patch: bool | None
    ) -> tuple[Session, Member, EventCursor]:
        session, member = await self._read()
        claimed = int(last_event_id or 0)
        session = await self._engine.catch_up(session, claimed)
        position, store = min(claimed, session.data.version), self._engine.store
        cursor = EventCursor(store, self._render, member, position, patch=bool(patch))
        return session, member, cursor

    async def presence(self) -> replies.Presence:
        session, _ = await self._read()
        return replies.Presence(await self._engine.presence.online(session.data))

    async def transfer(self, request: TransferRequest, key: str | None) -> replies.Transfer:
        return await self._engine.transfer(self.code, self._caller, request, key)

    async def check_caller(self, *, to_act: bool) -> None:
        """For a request that could not be decoded: a bad token is reported before a bad shape."""
        self._caller.authenticate((await self._engine.read(self.code)).data, to_act=to_act)

    async def _read(self) -> tuple[Session, Member]:
        session = await self._engine.read(self.code)
        member = self._caller.authenticate(session.data)
        await self._engine.note_request(session, member)
        return session, member

    def _seat(self, admission: Admission) -> replies.Seat:
        session, member, tokens = admission
        return replies.Seat(session.data.code, *tokens, Raw(self._render.view(session, member)))
