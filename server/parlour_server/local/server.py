"""The engine behind the SDK's `Client.local()`: the API's routes, with no HTTP and no event loop.

The SDK finds it through the entry point `parlour.local`. No method waits. Whoever wants to wait
adds a callback to `waiters`, with the answer's `reader`, and asks again once it has been called.
"""

import logging
import threading
from collections.abc import Callable, Coroutine, Iterable, Mapping
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

import msgspec

from parlour_server.background import run_now
from parlour_server.clock import ManualClock
from parlour_server.decks.library.installed import load_installed
from parlour_server.decks.limits import MAX_FILE_BYTES
from parlour_server.decks.options import Layout, ReadOptions
from parlour_server.decks.reading import read_deck
from parlour_server.engine import decks, inputs, replies
from parlour_server.engine.bots.players import Player
from parlour_server.engine.callers import Caller
from parlour_server.engine.engine import Engine
from parlour_server.engine.rendering import Renderer
from parlour_server.engine.storage import chat_pages, history_pages
from parlour_server.engine.streaming.backlog import Event
from parlour_server.engine.streaming.events import EventCursor
from parlour_server.local.bots import LocalBots
from parlour_server.local.table import DirectTable, PrivateTable
from parlour_server.rules import Code, PlayerId, Refusal
from parlour_server.rules.game import AnyGame
from parlour_server.sessions.actions import JoinRequest, ReclaimRequest, TransferRequest
from parlour_server.sessions.catalog import Catalog
from parlour_server.sessions.members import credentials
from parlour_server.store.memory import MemoryStore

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
    method: str
    token: str
    # Those of the query, and the headers.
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

    # Pictures' URLs start with it. No host has this name.
    url = "http://parlour.invalid"

    def __init__(self, games: Iterable[AnyGame] = (), decks: str | Path | None = None) -> None:
        catalog, extra = _installed(), {game.id: game for game in games}
        catalog = Catalog((catalog.games | extra).values()) if extra else catalog
        installed = load_installed(Path(decks), catalog.kinds.values()) if decks else []
        self._clock = ManualClock(datetime.now(UTC).replace(microsecond=0))
        self._engine = Engine(MemoryStore(self._clock), catalog, self._clock, decks=installed)
        self._engine.subscribe(lambda session: self._wake())
        self._render = Renderer(catalog, self.url)
        self._bots: LocalBots | None = None
        self._lock = threading.RLock()
        self.waiters: dict[Callable[[], None], tuple[str, PlayerId]] = {}

    def use_bots(self, player: Player) -> None:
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
        request = _Request(method, token, parameters, body)
        with self._lock:
            answer = self._answer(self._route(request, [*map(unquote, path.split("/")[2:])]))
            self._let_bots_play(self._clock.now())
        return answer

    def table(self, *, private: bool) -> DirectTable[Answer]:
        """`private` promises that this server is used for nothing else meanwhile."""
        kind = PrivateTable if private else DirectTable
        return kind(self._engine, self._render, self._clock, self._answer)

    def _answer(self, work: Coroutine[Any, Any, object]) -> Answer:
        try:
            with self._lock:
                reply = run_now(work)
        except Exception as error:
            if not isinstance(error, Refusal):
                logger.exception("A request failed.")
            problem = replies.Problem.of(error if isinstance(error, Refusal) else replies.FAULT)
            return Answer(problem.status, msgspec.json.encode(problem))
        if isinstance(reply, Answer):
            return reply
        return Answer(200, reply if isinstance(reply, bytes) else msgspec.json.encode(reply))

    async def _route(self, request: _Request, path: list[str]) -> object:
        engine, library = self._engine, self._engine.library
        match request.method, path:
            case "GET", ["games"]:
                return self._render.games()
            case "POST", ["sessions"]:
                key = request.get("Idempotency-Key", inputs.SeatKey)
                return self._render.seat(
                    await engine.create(request.json(engine.catalog.create), key)
                )
            case "GET", ["sessions", code, "lobby"]:
                return self._render.lobby(await engine.read(credentials.normal_code(code)))
            case "POST", ["sessions", code, ("players" | "reclaim") as door]:
                joiner, key = (
                    request.json(JoinRequest if door == "players" else ReclaimRequest),
                    request.get("Idempotency-Key", inputs.SeatKey),
                )
                return self._render.seat(
                    await engine.join(credentials.normal_code(code), joiner, key)
                )
            case _, ["sessions", code, *rest]:
                return await self._route_for_member(request, credentials.normal_code(code), rest)
            case "GET", ["decks"]:
                return decks.summaries(library)
            case "POST", ["decks"]:
                kind = decks.kind_named(library, request.get("kind", str))
                options = ReadOptions(request.get("hint", str), request.get("layout", Layout))
                inputs.require_size(len(request.body), MAX_FILE_BYTES)
                with decks.refusing_bad_files():
                    return await decks.upload(library, read_deck(request.body, kind, options))
            case "GET", ["decks", deck_id]:
                return await decks.contents(library, deck_id, request.token, self.url)
            case "DELETE", ["decks", deck_id]:
                await decks.delete(library, deck_id, request.token)
                return Answer(204)
            case "GET", ["pictures", deck_id, _, name]:
                return decks.read_picture(library, deck_id, name)[0]
        raise Refusal(Code.not_found, Code.not_found.meaning)

    async def _route_for_member(self, request: _Request, code: str, path: list[str]) -> object:
        engine, token = self._engine, Caller(request.token)
        if request.method == "DELETE":
            await engine.delete(code, token)
            self._wake()
            return Answer(204)
        if path == ["actions"]:
            try:
                step, key = (
                    request.get("step", inputs.Count),
                    request.get("Idempotency-Key", inputs.ActionKey),
                )
                action = request.json(engine.catalog.action)
            except Refusal:  # A bad token is reported before a bad shape.
                token.authenticate((await engine.read(code)).data, to_act=True)
                raise
            return self._render.view(*await engine.act(code, token, action, step, key))
        if path == ["transfers"]:
            key = request.get("Idempotency-Key", inputs.ActionKey)
            return await engine.transfer(code, token, request.json(TransferRequest), key)
        session, member = await engine.read_as(code, token)
        after = request.get("after", inputs.Count)
        match path:
            case []:
                wait = request.get("wait", inputs.Wait) or 0
                is_news = after is None or session.data.version > after
                view = self._render.view(session, member)
                return Answer(200, view, 0 if is_news else wait, reader=(code, member.id))
            case ["messages"]:
                found = await chat_pages.messages_after(
                    engine.store, session.data, member.id, after or 0
                )
                return replies.Messages(found)
            case ["history"]:
                return await history_pages.entries_after(engine.store, session.data, after or 0)
            case ["presence"]:
                return replies.Presence(await engine.presence.online(session.data))
            case ["records", number]:
                return await engine.record(code, inputs.decode_parameter("n", number, inputs.Count))
            case ["events"]:
                position = int(request.get("Last-Event-ID", inputs.EventId) or 0)
                patch = bool(request.get("patch", bool))
                cursor = EventCursor(engine.store, self._render, member, position, patch=patch)
                # The store reports when somebody comes online.
                engine.store.listen(code, lambda *report: self._wake())
                next_events = self._follow(code, cursor, session.data.expires_at)
                return Answer(200, next_events=next_events, reader=(code, member.id))
        raise Refusal(Code.not_found, Code.not_found.meaning)

    def _follow(
        self, code: str, cursor: EventCursor, expires_at: datetime
    ) -> Callable[[], list[Event]]:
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

        return next_events

    def _let_bots_play(self, end: datetime) -> None:
        if self._bots:
            run_now(self._bots.play_until(end))

    def _wake(self) -> None:
        for wake in self.waiters.copy():
            wake()


@cache
def _installed() -> Catalog:
    return Catalog.installed()
