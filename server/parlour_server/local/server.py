"""The engine behind the SDK's `Client.local()`: the API's routes, with no HTTP and no event loop.

The SDK finds it through the entry point `parlour.local`. No method waits. Whoever wants to wait
adds a callback to `waiters`, with the answer's `reader`, and asks again once it has been called.
"""

import logging
import threading
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, assert_never

import msgspec

from parlour_server.background import run_now
from parlour_server.clock import ManualClock
from parlour_server.decks.library.installed import load_installed
from parlour_server.decks.library.library import Library
from parlour_server.decks.library.pins import CUSTOM
from parlour_server.decks.options import Layout, ReadOptions
from parlour_server.decks.photos import draft_upload, most_bytes
from parlour_server.engine import replies
from parlour_server.engine.bots.players import Player
from parlour_server.engine.callers import USER_HEADER, Caller, require_token
from parlour_server.engine.engine import Engine
from parlour_server.engine.operations import decks, inputs
from parlour_server.engine.operations.routes import Route, find_route
from parlour_server.engine.operations.sessions import SessionOperations
from parlour_server.engine.rendering.renderer import Renderer
from parlour_server.engine.streaming.backlog import Event
from parlour_server.engine.streaming.events import EventCursor
from parlour_server.local.bots import LocalBots
from parlour_server.local.table import LOCAL_URL, LocalTable, decode
from parlour_server.rules import PlayerId, Refusal
from parlour_server.rules.game import AnyGame
from parlour_server.sessions.actions import JoinRequest, ReclaimRequest, TransferRequest
from parlour_server.sessions.catalog import Catalog
from parlour_server.sessions.model import Member, Session
from parlour_server.store.memory import MemoryStore

_KEY = "Idempotency-Key"

logger = logging.getLogger(__name__)


class Answer(NamedTuple):
    status: int
    content: bytes = b""
    # For a long poll with nothing new yet: for how many seconds it is worth asking again.
    wait: float = 0
    # For a stream: gives the events that are due, which may be none.
    next_events: Callable[[], list[Event]] | None = None
    # For both: the session's code and the member, who is online for as long as they wait.
    reader: tuple[str, PlayerId] | None = None


class _Request(NamedTuple):
    route: Route
    token: str
    # Those of the path and the query, and the headers.
    parameters: Mapping[str, str]
    body: bytes

    def get(self, name: str, kind: Any) -> Any:
        text = self.parameters.get(name)
        return None if text is None else inputs.decode_parameter(name, text, kind)

    def json(self, kind: Any) -> Any:
        inputs.require_size(len(self.body), inputs.MAX_JSON_BYTES)
        return inputs.decode_json(self.body, kind)


class LocalServer:
    """Threads may share it. `games` are played besides those that are installed."""

    url = LOCAL_URL

    def __init__(
        self,
        games: Iterable[AnyGame] = (),
        decks: str | Path | None = None,
        backend_key: str | None = None,
    ) -> None:
        catalog, extra = _installed(), {game.id: game for game in games}
        catalog = Catalog((catalog.games | extra).values()) if extra else copy(catalog)
        installed = load_installed(Path(decks), catalog.kinds.values()) if decks else []
        self._clock = ManualClock(datetime.now(UTC).replace(microsecond=0))
        self._engine = Engine(MemoryStore(self._clock), catalog, self._clock, decks=installed)
        self._engine.subscribe(lambda session: self._wake())
        self._render = Renderer(catalog, self.url)
        self._backend_key = backend_key
        self._bots: LocalBots | None = None
        self._lock = threading.RLock()
        self.waiters: dict[Callable[[], None], tuple[str, PlayerId]] = {}

    def use_bots(self, player: Player, *, is_practice: bool) -> None:
        self._engine.catalog.bot_player = "practice" if is_practice else "custom"
        self._bots = LocalBots(self._engine, self._render, self._clock, player)

    def advance(self, seconds: float) -> None:
        with self._lock:
            end = self._clock.now() + timedelta(seconds=seconds)
            self._let_bots_play(end)
            self._clock.advance(end - self._clock.now())
            for code, member in self.waiters.copy().values():
                run_now(self._engine.presence.note_request(code, member))
        self._wake()

    def answer(
        self, method: str, path: str, token: str, parameters: Mapping[str, str], body: bytes
    ) -> Answer:
        with self._lock:
            try:
                route, in_path = find_route(method, path)
                request = _Request(route, token, {**parameters, **in_path}, body)
                answer = run_now(self._answer(request, in_path.get("code", "")))
            except Exception as error:
                if not isinstance(error, Refusal):
                    logger.exception("A request failed.")
                answer = self.answer_to(error)
            self._let_bots_play(self._clock.now())
        return answer

    def table(self, body: bytes) -> LocalTable:
        """An empty table for a create request's game and options. It is never stored."""
        catalog, library = self._engine.catalog, self._engine.library
        request = decode(body, catalog.create_decoder)
        game = catalog.games[request.__struct_config__.tag]
        with self._lock:
            return LocalTable(catalog, library, game, request.options, self._clock.now())

    def answer_to(self, error: Exception) -> Answer:
        problem = replies.Problem.of(error if isinstance(error, Refusal) else replies.FAULT)
        return Answer(problem.status, msgspec.json.encode(problem))

    async def _answer(self, request: _Request, code: str) -> Answer:
        route, token, parameters, _ = request
        if route.is_for_members:
            require_token(token)
        users = [parameters[USER_HEADER]] if USER_HEADER in parameters else []
        caller = Caller.of(token, users, is_backend=token == self._backend_key)
        sessions = SessionOperations(self._engine, caller, code, self.url)
        try:
            reply = await self._call(request, sessions)
        except Refusal as refusal:
            if route.is_for_members and refusal.code in inputs.SHAPE_ERRORS:
                await sessions.check_caller(to_act=route.method == "POST")
            raise
        if isinstance(reply, Answer):
            return reply
        return Answer(200, reply if isinstance(reply, bytes) else msgspec.json.encode(reply))

    async def _call(self, request: _Request, sessions: SessionOperations) -> object:
        catalog, library, get = self._engine.catalog, self._engine.library, request.get
        match request.route:
            case Route.listGames:
                return sessions.games()
            case Route.createSession:
                key = get(_KEY, inputs.IdempotencyKey)
                return await sessions.create(request.json(catalog.create), key)
            case Route.getLobby:
                return await sessions.lobby()
            case Route.joinSession | Route.reclaimSeat:
                kind = JoinRequest if request.route is Route.joinSession else ReclaimRequest
                key = get(_KEY, inputs.IdempotencyKey)
                return await sessions.join(request.json(kind), key)
            case Route.getView:
                return await _view(sessions, get("after", inputs.Count), get("wait", inputs.Wait))
            case Route.deleteSession:
                await sessions.delete()
                self._wake()
                return Answer(204)
            case Route.act:
                step, key = get("step", inputs.Count), get(_KEY, inputs.IdempotencyKey)
                return await sessions.act(request.json(catalog.action), step, key)
            case Route.listMessages:
                return await sessions.messages(get("after", inputs.Count))
            case Route.getHistory:
                return await sessions.history(get("after", inputs.Count))
            case Route.getRecord:
                return await sessions.record(get("n", inputs.Count))
            case Route.streamEvents:
                patch, last_id = get("patch", bool), get("Last-Event-ID", inputs.EventId)
                return self._stream(*await sessions.open_stream(last_id, patch))
            case Route.getPresence:
                return await sessions.presence()
            case Route.createTransfer:
                key = get(_KEY, inputs.IdempotencyKey)
                wish = request.json(TransferRequest) if request.body else TransferRequest()
                return await sessions.transfer(wish, key)
            case Route.listDecks:
                return decks.summaries(library)
            case Route.uploadDeck:
                return await _upload(library, request)
            case Route.getDeck:
                return await decks.contents(library, get("id", str), request.token, self.url)
            case Route.deleteDeck:
                await decks.delete(library, get("id", str), request.token)
                return Answer(204)
            case Route.getPicture:
                if get("deck", str) == CUSTOM:
                    return await decks.read_photo(library, get("digest", str), get("file", str))
                return decks.read_picture(library, get("deck", str), get("file", str))[0]
        assert_never(request.route)

    def _stream(self, opened: Session, member: Member, cursor: EventCursor) -> Answer:
        code, expires_at = opened.data.code, opened.data.expires_at
        # The store reports when somebody comes online.
        self._engine.store.listen(code, lambda *report: self._wake())

        def next_events() -> list[Event]:
            nonlocal expires_at
            with self._lock:
                try:
                    session = run_now(self._engine.read(code))
                except Refusal:
                    return cursor.close("expired" if self._clock.now() >= expires_at else "deleted")
                events: list[Event] = []
                while not (events or cursor.has_reached(session.data.version)):
                    events = run_now(cursor.next_events(session))
                expires_at = session.data.expires_at
                online = run_now(self._engine.presence.online(session.data))
                return events + cursor.presence(msgspec.json.encode(replies.Presence(online)))

        return Answer(200, next_events=next_events, reader=(code, member.id))

    def _let_bots_play(self, end: datetime) -> None:
        if self._bots:
            run_now(self._bots.play_until(end))

    def _wake(self) -> None:
        for wake in self.waiters.copy():
            wake()


async def _view(sessions: SessionOperations, after: int | None, seconds: float | None) -> Answer:
    """A long poll cannot wait here, so the answer tells the SDK to."""
    reader = None

    async def note_wait(session: Session, member: Member) -> None:
        nonlocal reader
        reader = session.data.code, member.id

    view = await sessions.view(after, note_wait if seconds else None)
    return Answer(200, view, (seconds or 0) if reader else 0, reader=reader)


async def _upload(library: Library, request: _Request) -> replies.UploadedDeck:
    kind = decks.kind_named(library, request.get("kind", str))
    options = ReadOptions(request.get("hint", str), request.get("layout", Layout))
    inputs.require_size(len(request.body), most_bytes(kind))
    with decks.refusing_bad_files():
        reading = draft_upload(request.body, kind, options).finish(kind)
        return await decks.upload(library, reading, request.get("title", str))


@cache
def _installed() -> Catalog:
    return Catalog.installed()
