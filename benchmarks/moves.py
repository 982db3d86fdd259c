"""What a move costs, on each contender in turn, round after round."""

import asyncio
import gc
import sys
import time
from collections.abc import Callable, Sequence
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

GAMES_A_ROUND = 3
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
class Contender:
    title: str
    deploy: Callable[[ExitStack], Deployment]
    game: Game = MASTER_WORD
    # How many times the usual number of tables share the same load.
    crowd: int = 1
    aged: bool = False
    tables: list[Table] = field(default_factory=list)
    rounds: list[Round] = field(default_factory=list)


def contenders() -> dict[str, Contender]:
    embedded = partial(parlour, on_redis=False)
    return {
        "parlour": Contender("Parlour, Redis", parlour),
        "rival": Contender("boardgame.io, Redis", rival),
        "rival-memory": Contender("boardgame.io, memory", partial(rival, on_redis=False)),
        "sqlite": Contender("Parlour, SQLite", embedded),
        "crowded": Contender("Parlour, Redis, ten times the tables", parlour, crowd=10),
        "aged": Contender("Parlour, Redis, old tables", parlour, aged=True),
        "replicas": Contender("Parlour, Redis, two replicas", partial(parlour, replicas=2)),
        "muse": Contender("Muse on Parlour, Redis", parlour, MUSE),
        "muse-sqlite": Contender("Muse on Parlour, SQLite", embedded, MUSE),
    }


_RATIOS = [
    ("CPU, against boardgame.io on Redis", "cpu", "parlour", "rival"),
    ("p99, against boardgame.io on Redis", "p99", "parlour", "rival"),
    ("CPU with ten times the tables", "cpu", "crowded", "parlour"),
    ("CPU at old tables", "cpu", "aged", "parlour"),
]


async def measure(names: Sequence[str], rounds: int, tables: int, rate: int) -> None:
    chosen = {name: each for name, each in contenders().items() if name in names}
    with ExitStack() as stack:
        entrants = [(each, each.deploy(stack)) for each in chosen.values()]
        # Round 0 is not counted: it lets Node compile, and fills caches.
        for number in range(rounds + 1):
            print(f"Round {number} of {rounds}", file=sys.stderr)
            for contender, deployment in Random(number).sample(entrants, len(entrants)):
                await _seat(contender, deployment, tables)
                outcome = await _play_round(contender, deployment, rate, Random(number))
                contender.rounds += [outcome] if number else []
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


async def _play_round(
    contender: Contender, deployment: Deployment, rate: int, chance: Random
) -> Round:
    tables, latencies, sizes = contender.tables, [], []
    period = len(tables) / rate

    async def play(table: Table, begin: float) -> None:
        """Each move is due at a random moment of its period, however slow the server is."""
        for number in range(GAMES_A_ROUND * contender.game.moves // contender.crowd):
            early = begin + (number + chance.random()) * period - time.perf_counter()
            await asyncio.sleep(early)
            # A move that had to wait for the one before is timed from when it was due.
            latencies.append(await table.play() + max(-early, 0))
            sizes.append(len(table.views[1]))

    def clocks() -> tuple[float, float, float]:
        return cpu_seconds(*deployment.servers), cpu_seconds(deployment.redis), time.perf_counter()

    gc.collect()
    gc.disable()  # The load's own pauses would be blamed on the server.
    before = clocks()
    await asyncio.gather(*(play(table, before[-1]) for table in tables))
    cpu, redis_cpu, elapsed = (
        (end - start) / len(latencies) for start, end in zip(before, clocks(), strict=True)
    )
    gc.enable()
    for table in tables:
        table.disconnect()
    await asyncio.sleep(0.5)  # The next contender should not pay for these goodbyes.
    cuts = quantiles(latencies, n=100)
    times = (1000 * each for each in (cpu, redis_cpu, cuts[49], cuts[98]))
    return Round(*times, 1 / elapsed, mean(sizes))


def _report(chosen: dict[str, Contender]) -> None:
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
