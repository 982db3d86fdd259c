"""A quiet table's replies while a crowded one, on the same process, does its worst."""

import asyncio
import itertools
import json
import random
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, suppress
from statistics import median, quantiles

from benchmarks.report import print_table, spread
from benchmarks.scripts import MASTER_WORD
from benchmarks.servers import cpu_seconds, parlour
from benchmarks.tables import UNLIMITED, ParlourTable
from benchmarks.wire import Connection, Http, Refused, http_request
from parlour_server.settings import Settings

_SECONDS = 5
_MEMBERS, _PLAYERS, _ADDRESSES = 100, 12, 10
_LONGEST_LINE = "\N{PARTY POPPER}" * 1000
_PROXY = ("--trusted-proxies", "127.0.0.1")


class _Drain(Connection):
    """Reads a stream and keeps none of it."""

    def data_received(self, data: bytes) -> None:
        self.listener(data)


class _Crowd:
    """A game of Muse with every seat and stream taken, from ten addresses, and its chat full."""

    def __init__(self, port: int, stack: ExitStack) -> None:
        self._port, self._stack, self._numbers = port, stack, itertools.count()
        self.served, self.is_active = 0, False

    async def gather(self) -> None:
        http = await Http().open(self._port)
        seats = [await http.post("/v1/sessions", {"game": "muse", "name": "0"}, UNLIMITED)]
        self._path = f"/v1/sessions/{seats[0]['code']}"
        for number in range(1, _MEMBERS):
            guest = {"name": f"{number:x<40}", "spectator": number >= _PLAYERS}
            seats.append(await http.post(f"{self._path}/players", guest, UNLIMITED))
        self.members = [
            {"Authorization": f"Bearer {seat['token']}", "X-Forwarded-For": f"192.0.2.{address}"}
            for seat, address in zip(seats, itertools.cycle(range(_ADDRESSES)))
        ]
        say = {"type": "session.say", "text": "x" * 130}
        for action in [*[say] * 1000, {"type": "session.start"}]:
            await http.post(f"{self._path}/actions", action, self.members[0] | UNLIMITED)
        for member in self.members * (Settings().table_streams // _MEMBERS - 1):
            self._stack.callback((await self._stream(member | {"Last-Event-ID": "9" * 15})).close)

    async def chat(self, http: Http, member: dict[str, str]) -> None:
        action = {"type": "session.say", "text": _LONGEST_LINE}
        await http.send(self._action(member, action))

    async def rename(self, http: Http, member: dict[str, str]) -> None:
        action = {"type": "session.rename", "name": f"{next(self._numbers):y<40}"}
        await http.send(self._action(member, action))

    async def view(self, http: Http, member: dict[str, str]) -> None:
        await http.send(http_request("GET", self._path, member))

    async def read_chat(self, http: Http, member: dict[str, str]) -> None:
        await http.send(http_request("GET", f"{self._path}/messages", member))

    async def reconnect(self, http: Http, member: dict[str, str]) -> None:
        stream = await self._stream(member)
        await asyncio.sleep(0.5)
        stream.close()

    async def keep_on(self, deed: "Deed", member: dict[str, str]) -> None:
        http = await Http().open(self._port)
        while self.is_active:
            try:
                await deed(self, http, member)
                self.served += 1
            except Refused:
                await asyncio.sleep(1)
        http.close()

    def _action(self, member: dict[str, str], action: object) -> bytes:
        return http_request("POST", f"{self._path}/actions", member, json.dumps(action).encode())

    async def _stream(self, member: dict[str, str]) -> _Drain:
        answered = asyncio.Event()
        stream = await _Drain(lambda _: answered.set()).open(self._port)
        stream.transport.write(http_request("GET", f"{self._path}/events", member))
        await answered.wait()
        return stream


Deed = Callable[[_Crowd, Http, dict[str, str]], Awaitable[None]]
_DEEDS: dict[str, Deed] = {
    "reads the whole chat": _Crowd.read_chat,
    "reconnects": _Crowd.reconnect,
    "asks for views": _Crowd.view,
    "changes names": _Crowd.rename,
    "chats": _Crowd.chat,
}


async def measure(rounds: int) -> None:
    rows = []
    for title, store in {"Redis": "redis", "SQLite": None}.items():
        with ExitStack() as stack:
            (server,) = parlour(stack, *_PROXY, store=store).servers
            crowd, moves = _Crowd(server.port, stack), await _quiet_moves(server.port)
            await crowd.gather()
            for name, deed in _DEEDS.items():
                runs = []
                for _ in range(rounds):
                    alone = await _reply_times(server.port, moves)
                    crowd.served, crowd.is_active, cpu = 0, True, cpu_seconds(server)
                    busy = asyncio.gather(*(crowd.keep_on(deed, each) for each in crowd.members))
                    beside = await _reply_times(server.port, moves)
                    crowd.is_active, served = False, crowd.served / _SECONDS
                    used = 100 * (cpu_seconds(server) - cpu) / _SECONDS
                    await busy
                    await _until_idle(lambda: cpu_seconds(server))  # noqa: B023
                    slowest = quantiles(beside, n=20)[-1]
                    runs.append(
                        [served, used, median(alone), median(beside) / median(alone), slowest]
                    )
                figures = zip(zip(*runs, strict=True), (0, 0, 1, 2, 1), strict=True)
                rows.append([title, name, *(spread(each, digits) for each, digits in figures)])
    head = ["store", "every member of the crowd", "times a second", "server, % of a core"]
    print_table([*head, "quiet table's median alone, ms", "beside it, ×", "p95, ms"], rows)


async def _quiet_moves(port: int) -> Iterator[bytes]:
    table = ParlourTable(MASTER_WORD, [port])
    await table.create()
    await table.connect()
    return (
        http_request(
            "POST",
            f"{table.path}/actions",
            auth,
            json.dumps({"type": "session.rename", "name": f"Name {number}"}).encode(),
        )
        for number, auth in enumerate(itertools.cycle(table.auth))
    )


async def _reply_times(port: int, moves: Iterator[bytes]) -> list[float]:
    """In milliseconds, of moves at random moments."""
    http, times, end = await Http().open(port), [], time.perf_counter() + _SECONDS
    while time.perf_counter() < end or len(times) < 2:
        await asyncio.sleep(random.uniform(0.02, 0.08))
        sent = time.perf_counter()
        await http.send(next(moves))
        times.append(1000 * (time.perf_counter() - sent))
    http.close()
    return times


async def _until_idle(cpu: Callable[[], float]) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(30):
            before = -1.0
            while (now := cpu()) - before > 0.03:
                before = now
                await asyncio.sleep(1)
