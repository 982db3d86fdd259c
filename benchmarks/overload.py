"""One process under more requests than it can serve."""

import asyncio
import itertools
import json
import time
from collections.abc import Iterator
from contextlib import ExitStack
from statistics import median
from typing import NamedTuple

from benchmarks.report import print_table, spread
from benchmarks.scripts import MASTER_WORD
from benchmarks.servers import cpu_seconds, parlour
from benchmarks.tables import UNLIMITED, ParlourTable
from benchmarks.wire import Http, Refused, http_request
from tests.support.processes import Process

LOAD = 2.5
SECONDS = 6
TIMEOUT_SECONDS = 5
_CAPACITY_SECONDS = 3
_TABLES, _CLIENTS, _NEW_GAME_EVERY = 200, 32, 10
_HEALTH = http_request("GET", "/healthz", {})
_NEW_GAME = http_request(
    "POST", "/v1/sessions", UNLIMITED, json.dumps({"game": "master_word", "name": "Al"}).encode()
)


class Answer(NamedTuple):
    request: bytes
    # 0 if none came in time.
    status: int
    seconds: float


class Clients:
    """Opens another connection whenever none is idle, as a crowd of strangers would."""

    def __init__(self, port: int, *, keep_alive: bool) -> None:
        self._port, self._keep_alive = port, keep_alive
        self._idle: list[Http] = []

    async def ask(self, request: bytes) -> Answer:
        sent, status, http = time.perf_counter(), 200, None
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                http = self._idle.pop() if self._idle else await Http().open(self._port)
                await http.send(request)
        except Refused as refusal:
            status = refusal.status
        except OSError:
            status = 0
        if http and status and self._keep_alive and http.is_kept_open:
            self._idle.append(http)
        elif http:
            http.close()
        return Answer(request, status, time.perf_counter() - sent)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()


async def measure(rounds: int) -> None:
    cases = {
        "Redis": ("redis", True),
        "Redis, a connection for each request": ("redis", False),
        "SQLite": (None, True),
    }
    rows = []
    for title, (store, keep_alive) in cases.items():
        with ExitStack() as stack:
            (server,) = parlour(stack, store=store).servers
            requests = await _requests(server.port)
            runs = [await _round(server, requests, keep_alive) for _ in range(rounds)]
        rows.append([title, *(spread(each, 0) for each in zip(*runs, strict=True))])
    head = [f"at {LOAD} times capacity", "capacity, a second", "successes, % of capacity"]
    head += ["the same for each second of CPU, %"]
    head += ["moves served, %", "new games served, %", "timed out, %"]
    print_table([*head, "median success, ms", "median 503, ms", "slowest /healthz, ms"], rows)


async def _requests(port: int) -> Iterator[bytes]:
    """Chat lines, which are moves that need no order, and now and then a new game."""
    line, requests = json.dumps({"type": "session.say", "text": "Is it a tiger?"}).encode(), []
    for number in range(_TABLES):
        table = ParlourTable(MASTER_WORD, [port])
        await table.create()
        move = http_request("POST", f"{table.path}/actions", table.auth[0] | UNLIMITED, line)
        requests.append(move if number % _NEW_GAME_EVERY else _NEW_GAME)
    return itertools.cycle(requests)


async def _round(server: Process, requests: Iterator[bytes], keep_alive: bool) -> list[float]:
    port, idle = server.port, cpu_seconds(server)
    clients, prober = Clients(port, keep_alive=keep_alive), Clients(port, keep_alive=False)
    capacity = await _capacity(clients, requests)
    before = cpu_seconds(server)
    asked: list[asyncio.Task[Answer]] = []
    probes: list[asyncio.Task[Answer]] = []
    began = time.perf_counter()
    while (elapsed := time.perf_counter() - began) < SECONDS:
        while len(asked) < elapsed * capacity * LOAD:
            asked.append(asyncio.create_task(clients.ask(next(requests))))
        if len(probes) < elapsed * 5:
            probes.append(asyncio.create_task(prober.ask(_HEALTH)))
        await asyncio.sleep(0.002)
    answers = await asyncio.gather(*asked)
    elapsed = time.perf_counter() - began
    after = cpu_seconds(server)
    clients.close()
    # Once more, since the machine's speed drifts and the sessions have grown.
    capacity = (capacity + await _capacity(clients, requests)) / 2
    usual_cpu = (before - idle + cpu_seconds(server) - after) / capacity / (2 * _CAPACITY_SECONDS)
    clients.close()
    served, refused = ([a.seconds for a in answers if a.status == s] for s in (200, 503))
    new_games = [a.status == 200 for a in answers if a.request is _NEW_GAME]
    moves = [a.status == 200 for a in answers if a.request is not _NEW_GAME]
    return [
        capacity,
        100 * len(served) / elapsed / capacity,
        100 * usual_cpu * len(served) / (after - before),
        *(100 * sum(each) / len(each) for each in (moves, new_games)),
        100 * sum(not a.status for a in answers) / len(answers),
        *(1000 * median(each or [0]) for each in (served, refused)),
        1000 * max(probe.seconds for probe in await asyncio.gather(*probes)),
    ]


async def _capacity(clients: Clients, requests: Iterator[bytes]) -> float:
    """What it serves to clients that each wait for their answer."""
    end = time.perf_counter() + _CAPACITY_SECONDS

    async def keep_asking() -> int:
        served = 0
        while time.perf_counter() < end:
            served += (await clients.ask(next(requests))).status == 200
        return served

    return sum(await asyncio.gather(*(keep_asking() for _ in range(_CLIENTS)))) / _CAPACITY_SECONDS
