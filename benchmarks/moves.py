"""What a move costs. The contenders take turns of a second, so that the machine's moods hit all."""

import asyncio
import gc
import sys
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from random import Random
from statistics import mean, quantiles
from typing import NamedTuple

from benchmarks.report import print_table, spread
from benchmarks.scripts import MASTER_WORD, MUSE, SEATS, Game, Move
from benchmarks.servers import Deployment, cpu_seconds, parlour, rival
from benchmarks.tables import UNLIMITED, Table

TURNS_A_ROUND, MOVES_A_TURN = 9, 10
REMATCHES, MESSAGES = 50, 1000


class Round(NamedTuple):
    """Times are in milliseconds."""

    cpu: float
    redis_cpu: float
    p50: float
    p99: float
    rate: float
    view_bytes: float


@dataclass
class Tally:
    cpu: float = 0
    redis_cpu: float = 0
    seconds: float = 0
    latencies: list[float] = field(default_factory=list)
    view_sizes: list[int] = field(default_factory=list)

    def as_round(self) -> Round:
        moves, cuts = len(self.latencies), quantiles(self.latencies, n=100)
        times = (self.cpu / moves, self.redis_cpu / moves, cuts[49], cuts[98])
        return Round(*(1000 * each for each in times), moves / self.seconds, mean(self.view_sizes))


@dataclass
class Contender:
    title: str
    deploy: Callable[[ExitStack], Deployment]
    game: Game = MASTER_WORD
    # How many times the usual number of tables share the same load.
    crowd: int = 1
    aged: bool = False
    tables: list[Table] = field(default_factory=list)
    tallies: list[Tally] = field(default_factory=list)

    @property
    def rounds(self) -> list[Round]:
        """The first is not counted: it lets Node compile, and fills caches."""
        return [tally.as_round() for tally in self.tallies[1:]]


def contenders() -> dict[str, Contender]:
    embedded = partial(parlour, store=None)
    return {
        "parlour": Contender("Parlour, Redis", parlour),
        "rival": Contender("boardgame.io, Redis", rival),
        "rival-memory": Contender("boardgame.io, memory", partial(rival, on_redis=False)),
        "sqlite": Contender("Parlour, SQLite", embedded),
        "crowded": Contender("Parlour, ten times the tables", parlour, crowd=10),
        "aged": Contender("Parlour, old tables", parlour, aged=True),
        "replicas": Contender("Parlour, two replicas", partial(parlour, replicas=2)),
        "cluster": Contender("Parlour, Redis Cluster", partial(parlour, store="cluster")),
        "muse": Contender("Muse on Parlour, Redis", parlour, MUSE),
        "muse-sqlite": Contender("Muse on Parlour, SQLite", embedded, MUSE),
    }


_RATIOS = [
    ("CPU, against boardgame.io on Redis", "cpu", "parlour", "rival"),
    ("p99, against boardgame.io on Redis", "p99", "parlour", "rival"),
    ("CPU with ten times the tables", "cpu", "crowded", "parlour"),
    ("CPU at old tables", "cpu", "aged", "parlour"),
]


async def measure(chosen: Mapping[str, Contender], rounds: int, tables: int, rate: int) -> None:
    chance = Random(0)
    with ExitStack() as stack:
        entrants = [(each, each.deploy(stack)) for each in chosen.values()]
        for number in range(rounds + 1):
            print(f"Round {number} of {rounds}", file=sys.stderr)
            # Old tables take long to make, and the others' timers would run out meanwhile.
            for contender, deployment in sorted(entrants, key=lambda each: not each[0].aged):
                await _seat(contender, deployment, tables)
                contender.tallies.append(Tally())
            gc.collect()
            gc.disable()  # The load's own pauses would be blamed on the server.
            for _ in range(TURNS_A_ROUND):
                for contender, deployment in entrants:
                    await _take_turn(contender, deployment, rate, chance)
            gc.enable()
            for contender, _ in entrants:
                for table in contender.tables:
                    table.disconnect()
    _report(chosen)


async def _seat(contender: Contender, deployment: Deployment, tables: int) -> None:
    """New tables, spread evenly over the stages of a game. Old ones come back for each round."""
    game = contender.game
    returning = contender.aged and contender.tables
    if not returning:
        count = tables * contender.crowd
        contender.tables = [deployment.table_type(game, deployment.ports) for _ in range(count)]
        for table in contender.tables:
            await table.create()

    async def prepare(table: Table, head_start: int) -> None:
        await table.connect()
        if returning:
            return
        for number in range(MESSAGES if contender.aged else 0):
            say = {"type": "session.say", "text": f"What about this one? Message {number}"}
            await table.play(Move(number % SEATS, say), UNLIMITED)
        for _ in range(head_start + (REMATCHES * game.moves if contender.aged else 0)):
            await table.play(headers=UNLIMITED)

    for first in range(0, len(contender.tables), tables):
        group = enumerate(contender.tables[first : first + tables])
        await asyncio.gather(*(prepare(table, n * game.moves // tables) for n, table in group))


async def _take_turn(
    contender: Contender, deployment: Deployment, rate: int, chance: Random
) -> None:
    tally, period = contender.tallies[-1], len(contender.tables) / rate

    async def play(table: Table) -> None:
        """Each move is due at a random moment of its period, however slow the server is."""
        for number in range(MOVES_A_TURN // contender.crowd):
            early = begin + (number + chance.random()) * period - time.perf_counter()
            await asyncio.sleep(early)
            # A move that had to wait for the one before is timed from when it was due.
            tally.latencies.append(await table.play() + max(-early, 0))
            tally.view_sizes.append(len(table.views[1]))

    cpu, redis_cpu = cpu_seconds(*deployment.servers), cpu_seconds(deployment.redis)
    begin = time.perf_counter() + 0.02
    await asyncio.gather(*map(play, contender.tables))
    tally.seconds += time.perf_counter() - begin
    await asyncio.sleep(0.1)  # For what a server does after it has answered.
    tally.cpu += cpu_seconds(*deployment.servers) - cpu
    tally.redis_cpu += cpu_seconds(deployment.redis) - redis_cpu


def _report(chosen: Mapping[str, Contender]) -> None:
    def row(contender: Contender) -> list[str]:
        cpu, redis_cpu, p50, p99, rate, size = zip(*contender.rounds, strict=True)
        times = [spread(cpu), spread(redis_cpu) if any(redis_cpu) else "", spread(p50, 1)]
        return [contender.title, *times, spread(p99, 1), f"{min(rate):.0f}", f"{mean(size):.0f}"]

    head = ["", "server CPU, ms", "Redis CPU, ms", "p50, ms", "p99, ms", "moves/s", "view, bytes"]
    print_table(head, map(row, chosen.values()))

    def ratios(figure: str, ours: str, theirs: str) -> str:
        pairs = zip(chosen[ours].rounds, chosen[theirs].rounds, strict=True)
        return spread(getattr(a, figure) / getattr(b, figure) for a, b in pairs)

    rows = [(title, ratios(*terms)) for title, *terms in _RATIOS if {*terms[1:]} <= chosen.keys()]
    if rows:
        print_table(["ratio within each round", "×"], rows)
