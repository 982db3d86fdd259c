"""How many players one process serves at the pace of people, before its p99 passes 100 ms.

Tables of four play Master Word, each with a move every five seconds and a patch stream for every
player. Tables are added step by step. A move is timed from when it was due until the last of the
four streams has it. Moves come over a pool of open connections, as they do from a proxy.
"""

import asyncio
import gc
import json
import math
import resource
import secrets
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from functools import partial
from random import Random
from typing import NamedTuple

from benchmarks.overload import Clients
from benchmarks.report import print_table
from benchmarks.scripts import MASTER_WORD, SEATS
from benchmarks.servers import Deployment, cpu_seconds, parlour, resident_bytes
from benchmarks.tables import UNLIMITED, ParlourTable
from benchmarks.wire import EventStream, http_request

PACE_SECONDS = 5
MOST_P99_SECONDS = 0.1
# With one seed, every table can replay the same moves, and the load need not apply patches.
_OPTIONS = {"seed": 1, "seconds": None}
_MOVES_A_STEP, _MOST_STEPS = 3, 12
_HEAD_STARTS = 4
_AT_ONCE = 25
_SPARE_FILES = 1000


class _RecordedMove(NamedTuple):
    seat: int
    step: int
    body: bytes


class _Step(NamedTuple):
    players: int
    # Times are in seconds, and CPU in cores.
    p50: float
    p99: float
    cpu: float
    redis_cpu: float
    load_cpu: float
    memory: int


class _ReplayingTable(ParlourTable):
    def __init__(self, port: int, moves: list[_RecordedMove], clients: Clients) -> None:
        super().__init__(MASTER_WORD, [port])
        self._moves, self._clients = moves, clients
        self._played, self._key = 0, secrets.token_urlsafe(32)

    async def _connect(self, seat: int) -> None:
        stream = await EventStream(partial(self._show, seat)).open(self.ports[seat])
        request = http_request("GET", f"{self.path}/events?patch=true", self.auth[seat])
        stream.transport.write(request)
        self._connections.append(stream)

    async def replay_move(self, headers: Mapping[str, str] = {}) -> bool:
        """False if it was not served in time. The next call sends a refused move again."""
        seat, step, body = self._moves[self._played]
        headers = {**self.auth[seat], "Idempotency-Key": f"{self._key}-{self._played}", **headers}
        self._expect_views()
        path = f"{self.path}/actions?step={step}"
        status = (await self._clients.ask(http_request("POST", path, headers, body))).status
        if status not in (0, 200, 503):
            raise RuntimeError(f"The server answered {status} to {body!r}.")
        if status != 200:
            return False
        self._played += 1
        shown, _ = await asyncio.wait([self._all_shown], timeout=PACE_SECONDS)
        return bool(shown)


async def measure(most_players: int) -> None:
    files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    most_tables = min(most_players, files - _SPARE_FILES) // SEATS
    steps: list[_Step] = []
    with ExitStack() as stack:
        deployment = parlour(stack)
        (port,) = deployment.ports
        moves, clients = await _record(port), Clients(port, keep_alive=True)
        tables: list[_ReplayingTable] = []

        async def seat(number: int) -> None:
            tables.append(table := _ReplayingTable(port, moves, clients))
            await table.create(**_OPTIONS)
            await table.connect()
            stack.callback(table.disconnect)
            for _ in range(number % _HEAD_STARTS):
                await table.replay_move(UNLIMITED)

        for count in _table_counts(steps, most_tables):
            for first in range(len(tables), count, _AT_ONCE):
                await asyncio.gather(*map(seat, range(first, min(first + _AT_ONCE, count))))
            steps.append(await _play(deployment, tables))
            print(f"{count * SEATS} players: p99 {steps[-1].p99:.3f} s", file=sys.stderr)
        clients.close()
    _report(steps)


def _table_counts(steps: list[_Step], most: int) -> Iterator[int]:
    """Large strides up to half of a core, then 15% at a time."""
    count = min(500, most)
    for _ in range(_MOST_STEPS):
        yield count
        if steps[-1].p99 > MOST_P99_SECONDS or count == most:
            return
        count = min(int(count * max(0.5 / steps[-1].cpu, 1.15)), 4 * count, most)


async def _record(port: int) -> list[_RecordedMove]:
    table, moves = ParlourTable(MASTER_WORD, [port]), []
    await table.create(**_OPTIONS)
    await table.connect()
    for _ in range(_HEAD_STARTS + _MOST_STEPS * _MOVES_A_STEP):
        seat, action = move = next(table.script)
        step = json.loads(table.views[seat])["step"]
        moves.append(_RecordedMove(seat, step, json.dumps(action).encode()))
        await table.play(move, UNLIMITED)
    table.disconnect()
    return moves


async def _play(deployment: Deployment, tables: list[_ReplayingTable]) -> _Step:
    chance, latencies = Random(0), []
    (server,) = deployment.servers

    async def play(table: _ReplayingTable, first: float) -> None:
        for number in range(_MOVES_A_STEP):
            due = first + number * PACE_SECONDS
            await asyncio.sleep(due - time.perf_counter())
            was_served = await table.replay_move()
            latencies.append(time.perf_counter() - due if was_served else math.inf)

    def cpu() -> list[float]:
        return [cpu_seconds(server), cpu_seconds(deployment.redis), time.process_time()]

    gc.collect()
    gc.disable()  # The load's own pauses would be blamed on the server.
    before, begin = cpu(), time.perf_counter() + 0.2
    await asyncio.gather(*(play(each, begin + chance.random() * PACE_SECONDS) for each in tables))
    seconds = max(time.perf_counter() - begin, _MOVES_A_STEP * PACE_SECONDS)
    cores = [(b - a) / seconds for a, b in zip(before, cpu(), strict=True)]
    gc.enable()
    latencies.sort()
    p50, p99 = (latencies[int(share * len(latencies))] for share in (0.5, 0.99))
    return _Step(SEATS * len(tables), p50, p99, *cores, resident_bytes(server))


def _report(steps: list[_Step]) -> None:
    def row(step: _Step) -> list[str]:
        times = (f"{1000 * each:.1f}" for each in (step.p50, step.p99))
        cores = (f"{100 * each:.0f}" for each in (step.cpu, step.redis_cpu, step.load_cpu))
        return [f"{step.players:,}", *times, *cores, f"{step.memory / 1e6:.0f}"]

    head = ["players", "p50, ms", "p99, ms", "server, % of a core", "Redis", "the load", "MB"]
    print_table(head, map(row, steps))
    served = max((step.players for step in steps if step.p99 <= MOST_P99_SECONDS), default=0)
    print(f"\nOne process served {served:,} players with a p99 within 100 ms.")
    if served == steps[-1].players:
        print("It may serve more: the run ended at --players, or at the limit on open files.")
