"""How soon a move in a managed session is delivered, and what idle managed sessions cost."""

import asyncio
import json
import random
import time
from collections import defaultdict
from contextlib import ExitStack
from statistics import quantiles

from benchmarks.report import print_table
from benchmarks.servers import Deployment, cpu_seconds, parlour, resident_bytes
from benchmarks.wire import Connection, Http
from tests.support.processes import BACKEND_KEY
from tests.support.receiver import SECRET
from tests.support.seats import NAMES, as_user

# Each table makes a move this often, on average.
_PACE_SECONDS = 1
_MOVES = 24
# By then the sessions' reminders have been taken, and only those for their timers are left.
_SETTLE_SECONDS = 15
_IDLE_SECONDS = 10

# For each session, when each message came and the id of its last entry.
Arrivals = dict[str, list[tuple[float, int]]]


class _Receiver(Connection):
    def __init__(self, arrivals: Arrivals) -> None:
        super().__init__()
        self._arrivals = arrivals

    def data_received(self, data: bytes) -> None:
        self.buffer += data
        head, ended, body = self.buffer.partition(b"\r\n\r\n")
        if ended and len(body) == int(head.lower().partition(b"content-length:")[2].split()[0]):
            self.buffer, change = b"", json.loads(body)["data"]
            self._arrivals[change["code"]].append(
                (time.perf_counter(), change["entries"][-1]["id"])
            )
            self.transport.write(b"HTTP/1.1 204 No Content\r\n\r\n")


async def _table(http: Http, is_started: bool) -> str:
    """A lobby of Master Word, or a game whose timer has a day to run."""
    request = {"game": "master_word", "name": "Al", "options": {"seconds": 86_400}}
    code: str = (await http.post("/v1/sessions", request, as_user("Al")))["code"]
    if not is_started:
        return code
    for name in NAMES[1:4]:
        await http.post(f"/v1/sessions/{code}/players", {"name": name}, as_user(name))
    for action in ("session.start", "master_word.begin"):
        await http.post(f"/v1/sessions/{code}/actions", {"type": action}, as_user("Al"))
    return code


async def _play(ports: list[int], code: str, arrivals: Arrivals) -> list[float]:
    """Gives the seconds from sending each move until its last entry had arrived."""
    replicas, chance = [await Http().open(port) for port in ports], random.Random(code)
    moves = []
    for number in range(_MOVES):
        await asyncio.sleep(chance.uniform(0, 2 * _PACE_SECONDS))
        user, action = NAMES[(number + 1) % 4], {"type": "master_word.clue", "text": f"Qz{number}"}
        if user == "Al":
            action = {"type": "master_word.tokens", "count": 0}
        sent, path = time.perf_counter(), f"/v1/sessions/{code}/actions"
        view = await chance.choice(replicas).post(path, action, as_user(user))
        moves.append((sent, view["version"]))
    async with asyncio.timeout(60):
        while not arrivals[code] or arrivals[code][-1][1] < moves[-1][1]:
            await asyncio.sleep(0.1)
    return [next(at for at, n in arrivals[code] if n >= last) - sent for sent, last in moves]


async def _tables(ports: list[int], count: int, started: int) -> list[str]:
    async def some(first: int) -> list[str]:
        http = await Http().open(ports[first % len(ports)])
        return [await _table(http, n < started) for n in range(first, count, 8)]

    return [code for codes in await asyncio.gather(*map(some, range(8))) for code in codes]


async def _idle_cost(deployment: Deployment) -> list[str]:
    processes = [*deployment.servers, deployment.redis]
    before = cpu_seconds(*processes)
    await asyncio.sleep(_IDLE_SECONDS)
    share = (cpu_seconds(*processes) - before) / _IDLE_SECONDS
    servers, redis = sum(map(resident_bytes, deployment.servers)), resident_bytes(deployment.redis)
    return [f"{share:.2%}", f"{servers / 1e6:.0f}", f"{redis / 1e6:.0f}"]


async def measure(tables: int, idle: int) -> None:
    arrivals: Arrivals = defaultdict(list)
    loop = asyncio.get_running_loop()
    receiver = await loop.create_server(lambda: _Receiver(arrivals), "127.0.0.1", 0, backlog=1024)
    url = f"http://127.0.0.1:{receiver.sockets[0].getsockname()[1]}"
    flags = "--backend-key", BACKEND_KEY, "--webhook-url", url, "--webhook-secret", SECRET
    with ExitStack() as stack:
        deployment = parlour(stack, *flags, replicas=2)
        ports, costs = deployment.ports, [[0, *await _idle_cost(deployment)]]
        codes = await _tables(ports, tables, started=tables)
        played = await asyncio.gather(*(_play(ports, code, arrivals) for code in codes))
        waits = [1000 * wait for table in played for wait in table]
        cuts = quantiles(waits, n=100, method="inclusive")
        row = tables, len(waits), *(f"{ms:.0f}" for ms in (cuts[49], cuts[98], max(waits)))
        print_table(["tables", "moves", "to delivery, median ms", "p99", "longest"], [row])

        await _tables(ports, idle - tables, started=idle // 4 - tables)
        await asyncio.sleep(_SETTLE_SECONDS)
        costs.append([len(arrivals), *await _idle_cost(deployment)])
        head = [
            "idle sessions, a quarter with timers",
            "CPU, with Redis, of a core",
            "servers, MB",
            "Redis, MB",
        ]
        print_table(head, costs)
    receiver.close()
