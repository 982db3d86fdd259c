"""Three replicas on one Redis, a crowd of bots, and everything that can go wrong between them."""

import asyncio
import time
from collections import Counter
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field

import httpx

from tests.faults.crowd import PATIENCE, Table
from tests.support.processes import RedisServer, Server
from tests.support.proxy import COMMIT, Proxy

CUTS = 10
CATCH_UP_SECONDS = 30


@dataclass
class Strike:
    fault: str
    games_in_play: int
    # How many streams, requests or replies it is known to have hit.
    victims: int


@dataclass
class Outcome:
    tables: list
    strikes: list = field(default_factory=list)
    games_at_once: int = 0
    logs: str = ""
    seconds: float = 0

    @property
    def moves(self):
        return count_moves(self.tables)

    def __str__(self):
        ledgers, victims = [table.ledger for table in self.tables], Counter()
        for strike in self.strikes:
            victims[strike.fault] += strike.victims
        figures = {
            "seconds": round(self.seconds),
            "games at once": self.games_at_once,
            "games finished": sum(len(each.records) for each in ledgers),
            "moves acknowledged": self.moves,
            "messages acknowledged": sum(len(each.chat) for each in ledgers),
            "streams": sum(len(each.final_views) for each in ledgers),
            "views streamed": sum(len(v) for e in ledgers for v in e.streamed_versions.values()),
            "answers": dict(Counter(status for each in ledgers for status in each.statuses)),
            "strikes": dict(Counter(strike.fault for strike in self.strikes)),
            "victims": dict(victims),
            "fewest games in play at a strike": min(each.games_in_play for each in self.strikes),
        }
        return "\n".join(f"{name}: {figure}" for name, figure in figures.items())


class Chaos(ExitStack):
    """The first replica reaches Redis through a proxy, and some bots reach the second so."""

    def __init__(self, tables, kinds):
        super().__init__()
        self._size, self._kinds, self._kills = tables, kinds, 0
        self.outcome = Outcome([])

    def start(self):
        keep = self.enter_context
        self._redis = keep(RedisServer("--appendonly", "yes", "--appendfsync", "always"))
        self._to_redis = keep(Proxy(self._redis.port, COMMIT))
        urls = [f"redis://127.0.0.1:{self._to_redis.port}", self._redis.url, self._redis.url]
        same_links = ("--public-url", "http://127.0.0.1")
        self._replicas = [keep(Server("--redis", u, *same_links).start(wait=False)) for u in urls]
        self._to_replica = keep(Proxy(self._replicas[1].port, b"/actions?step="))
        for replica in self._replicas:
            replica.wait_until_up()

    @property
    def faults(self):
        return {
            "request cut before a replica": lambda: self._lose_requests(self._to_replica),
            "reply cut after a replica": lambda: self._lose_replies(self._to_replica, b" 200 OK"),
            "commit cut before Redis": lambda: self._lose_requests(self._to_redis),
            "reply cut after Redis": lambda: self._lose_replies(self._to_redis, b":1\r\n"),
            "replica killed": self._kill_replica,
            "Redis killed": self._kill_redis,
        }

    async def run(self, rounds, moves_between):
        started, last_orders, tables = time.monotonic(), asyncio.Event(), self.outcome.tables
        first, second, third = (replica.port for replica in self._replicas)
        for number in range(self._size):
            ports = [first, self._to_replica.port if number % 2 else second, third]
            kind = self._kinds[number % len(self._kinds)]
            tables.append(Table(number, kind, ports, last_orders))
        try:
            await _few_at_a_time(table.start() for table in tables)
            self.outcome.games_at_once = self._in_play()
            async with asyncio.timeout(None) as closing_time, asyncio.TaskGroup() as tasks:
                for table in tables:
                    tasks.create_task(table.play())
                for _ in range(rounds):
                    for name, fault in self.faults.items():
                        await self._strike(name, fault, moves_between)
                last_orders.set()
                # A stream that has gone stale leaves its bot, and so its game, waiting.
                closing_time.reschedule(asyncio.get_running_loop().time() + 2 * PATIENCE)
            await audit(tables, self._replicas[2].url)
        finally:
            await asyncio.gather(*(table.close() for table in tables))
        self.outcome.logs = "".join(replica.log for replica in self._replicas)
        self.outcome.seconds = time.monotonic() - started
        return self.outcome

    async def _strike(self, name, fault, moves_first):
        wanted = self.outcome.moves + moves_first
        # The tables can fall into step, so that for a moment most are between games.
        await until(lambda: self.outcome.moves >= wanted and self._in_play() >= self._size // 4)
        self.outcome.strikes.append(Strike(name, self._in_play(), await fault()))

    def _in_play(self):
        return sum(table.in_play for table in self.outcome.tables)

    async def _lose_requests(self, proxy):
        proxy.lost_requests.clear()
        proxy.lose_requests = CUTS
        await until(lambda: not proxy.lose_requests)
        return len(proxy.lost_requests)

    async def _lose_replies(self, proxy, success):
        def landed():
            return sum(success in reply[:20] for reply in proxy.lost_replies)

        proxy.lost_replies.clear()
        # A lost refusal proves little, so this goes on until a success has been lost.
        for _ in range(10):
            proxy.lose_replies = CUTS
            await until(lambda: not proxy.lose_replies)
            if landed():
                break
        return landed()

    async def _kill_replica(self):
        self._kills += 1
        replica = self._replicas[-self._kills % 3]
        streams = await asyncio.to_thread(replica.open_streams)
        replica.kill()
        await asyncio.to_thread(replica.start)
        return streams

    async def _kill_redis(self):
        def refused():
            return sum(table.ledger.statuses.count(503) for table in self.outcome.tables)

        before = refused()
        self._redis.kill()
        await until(lambda: refused() >= before + CUTS)
        await asyncio.to_thread(self._redis.start)
        return refused() - before


def count_moves(tables):
    return sum(len(moves) for table in tables for moves in table.ledger.moves.values())


async def audit(tables, url):
    """Note in each ledger what the server holds at the end."""
    async with httpx.AsyncClient(base_url=url, timeout=PATIENCE, trust_env=False) as http:

        async def get(seat, path):
            headers = {"Authorization": f"Bearer {seat.token}"}
            response = await http.get(f"/v1/sessions/{seat.code}{path}", headers=headers)
            return response.raise_for_status().json()

        await _few_at_a_time(table.audit(get) for table in tables)
    # A stream that stays behind is for the ledger to report.
    with suppress(TimeoutError):
        await until(
            lambda: all(table.ledger.streams_have_caught_up() for table in tables),
            CATCH_UP_SECONDS,
        )


async def until(condition, seconds=PATIENCE):
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.05)


async def _few_at_a_time(jobs):
    async def work():
        for job in jobs:
            await job

    await asyncio.gather(*(work() for _ in range(8)))
