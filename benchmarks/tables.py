"""A table of four connected clients, on Parlour or on boardgame.io."""

import asyncio
import json
import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import partial

from benchmarks.scripts import SEATS, Game, Move
from benchmarks.wire import Connection, EventStream, Http, SocketIo, http_request
from tests.support.seats import NAMES

API_KEY = "benchmark"
# Only for setting up. Measured moves go without, and so meet the rate limits.
UNLIMITED = {"X-API-Key": API_KEY}
_PATIENCE_SECONDS = 10


class Table(ABC):
    """Its seats are spread over the `ports`."""

    version_mark: bytes

    def __init__(self, game: Game, ports: Sequence[int]) -> None:
        self.game = game
        self.ports = [ports[seat % len(ports)] for seat in range(SEATS)]
        self.views = [b""] * SEATS
        self.script = game.script(self.views.__getitem__)
        self._connections: list[Connection] = []
        self._version = -1

    @abstractmethod
    async def create(self) -> None: ...

    @abstractmethod
    async def _connect(self, seat: int) -> None: ...

    @abstractmethod
    async def _send(self, move: Move, headers: Mapping[str, str]) -> None: ...

    async def connect(self) -> None:
        self._expect_views()
        for seat in range(SEATS):
            await self._connect(seat)
        await asyncio.wait_for(self._all_shown, _PATIENCE_SECONDS)

    def disconnect(self) -> None:
        while self._connections:
            self._connections.pop().close()

    async def play(self, move: Move | None = None, headers: Mapping[str, str] = {}) -> float:
        """Make the next move. Gives the seconds until the last of the four had its view."""
        move = move or next(self.script)
        self._expect_views()
        sent = time.perf_counter()
        # boardgame.io drops a move that it refuses without a word.
        async with asyncio.timeout(_PATIENCE_SECONDS):
            await self._send(move, headers)
            shown = await self._all_shown
        (version,) = {self._number_after(self.version_mark, view) for view in self.views}
        if version <= self._version:
            raise RuntimeError(f"{move} changed nothing.")
        self._version = version
        return shown - sent

    def _expect_views(self) -> None:
        self._waiting = set(range(SEATS))
        self._all_shown: asyncio.Future[float] = asyncio.Future()

    def _show(self, seat: int, view: bytes) -> None:
        self.views[seat] = view
        self._waiting.discard(seat)
        if not self._waiting and not self._all_shown.done():
            self._all_shown.set_result(time.perf_counter())

    @staticmethod
    def _number_after(mark: bytes, view: bytes) -> int:
        start = view.index(mark) + len(mark)
        return int(view[start : view.index(b",", start)].rstrip(b"}"))


class ParlourTable(Table):
    version_mark = b'"version":'
    _query = ""

    async def create(self, **options: object) -> None:
        http = await Http().open(self.ports[0])
        request = {"game": self.game.id, "name": NAMES[0], "options": options}
        host = await http.post("/v1/sessions", request, UNLIMITED)
        self.code = host["code"]
        self.path = f"/v1/sessions/{self.code}"
        join = partial(http.post, f"{self.path}/players", headers=UNLIMITED)
        seats = [host, *[await join({"name": name}) for name in NAMES[1:SEATS]]]
        self.auth = [{"Authorization": f"Bearer {seat['token']}"} for seat in seats]
        self._movers: dict[int, Http] = {}
        http.close()

    async def _connect(self, seat: int) -> None:
        stream = await EventStream(partial(self._show, seat)).open(self.ports[seat])
        # A returning client has read the chat already.
        place = {"Last-Event-ID": str(max(self._version, 0))}
        headers = {**self.auth[seat], **place}
        stream.transport.write(http_request("GET", f"{self.path}/events{self._query}", headers))
        self._connections.append(stream)

    async def connect_for_patches(self) -> None:
        """Only the first view can be read from these streams."""
        self._query = "?patch=true"
        await self.connect()

    async def _send(self, move: Move, headers: Mapping[str, str]) -> None:
        seat, action = move
        if seat not in self._movers or self._movers[seat].transport.is_closing():
            self._movers[seat] = await Http().open(self.ports[seat])
        step = self._number_after(b'"step":', self.views[seat])
        headers = {**self.auth[seat], "Idempotency-Key": secrets.token_urlsafe(32), **headers}
        body = json.dumps(action).encode()
        path = f"{self.path}/actions?step={step}"
        await self._movers[seat].send(http_request("POST", path, headers, body))

    def hang_up_movers(self) -> None:
        """Leave only the streams open."""
        while self._movers:
            self._movers.popitem()[1].close()

    def disconnect(self) -> None:
        self.hang_up_movers()
        super().disconnect()


class RivalTable(Table):
    """Speaks as boardgame.io's own client does."""

    version_mark = b'"_stateID":'

    async def create(self) -> None:
        http, path = await Http().open(self.ports[0]), f"/games/{self.game.id}"
        self._match = (await http.post(f"{path}/create", {"numPlayers": SEATS}))["matchID"]
        join = partial(http.post, f"{path}/{self._match}/join")
        seats = [await join({"playerID": str(n), "playerName": NAMES[n]}) for n in range(SEATS)]
        self._credentials = [seat["playerCredentials"] for seat in seats]
        http.close()

    async def _connect(self, seat: int) -> None:
        socket = SocketIo(partial(self._receive, seat))
        self._connections.append(socket)
        await socket.open(self.ports[seat])

    def _receive(self, seat: int, packet: bytes) -> None:
        if packet.startswith(b"0"):
            self._connections[seat].send(f"40/{self.game.id},".encode())
        elif packet.startswith(b"40"):
            self._emit(seat, "sync", self._match, str(seat), self._credentials[seat], SEATS)
        elif packet.partition(b",")[2].startswith((b'["update"', b'["sync"')):
            self._show(seat, packet)

    async def _send(self, move: Move, headers: Mapping[str, str]) -> None:
        seat, (kind, *fields) = move.seat, move.action.items()
        payload = {
            "type": kind[1].partition(".")[2],
            "args": [dict(fields)],
            "playerID": str(seat),
            "credentials": self._credentials[seat],
        }
        action = {"type": "MAKE_MOVE", "payload": payload}
        self._emit(seat, "update", action, max(self._version, 0), self._match, str(seat))

    def _emit(self, seat: int, *event: object) -> None:
        self._connections[seat].send(f"42/{self.game.id},{json.dumps(event)}".encode())
