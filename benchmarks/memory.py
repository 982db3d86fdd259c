"""What streams cost the server, and games cost Redis."""

import asyncio
import socket
from collections.abc import Iterable
from contextlib import ExitStack
from statistics import mean

from benchmarks.report import print_table, spread
from benchmarks.scripts import MASTER_WORD, MUSE, SEATS, Game, Move
from benchmarks.servers import cpu_seconds, parlour, resident_bytes
from benchmarks.tables import UNLIMITED, ParlourTable
from benchmarks.wire import http_request
from parlour_server.api.streaming.stream import HEARTBEAT_SECONDS
from parlour_server.sessions.limits import MAX_MESSAGE_LENGTH, MESSAGES_KEPT

_AT_ONCE = 25
_STALLED_READERS = 20
IDLE_CASES = {
    "master_word": (MASTER_WORD, False),
    "muse": (MUSE, False),
    "muse-patches": (MUSE, True),
}


async def streams(cases: Iterable[str], rounds: int, count: int) -> None:
    rows = []
    for case in cases:
        game, patch = IDLE_CASES[case]
        runs = [await _idle(game, count, HEARTBEAT_SECONDS + 1, patch=patch) for _ in range(rounds)]
        rows.append([case, *(spread(each, 1) for each in zip(*runs, strict=True))])
    print_table([f"{count:,} idle streams", "kB each", "% of a core", "Redis, % of a core"], rows)


async def _idle(
    game: Game, count: int, seconds: float, *, patch: bool
) -> tuple[float, float, float]:
    """Four streams at each table, on a new server. The games stand at all their stages."""
    with ExitStack() as stack:
        deployment = parlour(stack)
        (server,) = deployment.servers

        async def seat(number: int) -> None:
            table = ParlourTable(game, deployment.ports)
            # No timer, so that the tables stay idle.
            await table.create(**({"seconds": None} if game is MASTER_WORD else {}))
            await table.connect()
            stack.callback(table.disconnect)
            for _ in range(1 + number % (game.moves - 2)):
                await table.play(headers=UNLIMITED)
            if patch:  # The script reads whole views, so these streams take over only now.
                table.disconnect()
                await table.connect_for_patches()
            table.hang_up_movers()

        before, numbers = resident_bytes(server), range(count // SEATS)
        for first in numbers[::_AT_ONCE]:
            await asyncio.gather(*map(seat, numbers[first : first + _AT_ONCE]))
        started = [cpu_seconds(each) for each in (server, deployment.redis)]
        await asyncio.sleep(seconds)
        ended = [cpu_seconds(each) for each in (server, deployment.redis)]
        own, redis = (100 * (b - a) / seconds for a, b in zip(started, ended, strict=True))
        if server.open_streams(UNLIMITED) != count:
            raise RuntimeError("The server dropped streams before they were measured.")
        return (resident_bytes(server) - before) / count / 1000, own, redis


async def stalled() -> None:
    """Readers that never read, at a table whose chat is full of the longest messages."""
    with ExitStack() as stack:
        deployment = parlour(stack)
        (server,) = deployment.servers
        table = ParlourTable(MUSE, deployment.ports)
        await table.create()
        await table.connect()
        stack.callback(table.disconnect)

        async def flood() -> int:
            say = {"type": "session.say", "text": "x" * MAX_MESSAGE_LENGTH}
            for _ in range(MESSAGES_KEPT):
                await table.play(Move(0, say), UNLIMITED)
            return resident_bytes(server)

        before = await flood()
        for _ in range(_STALLED_READERS):
            reader = stack.enter_context(socket.socket())
            reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            reader.connect(("127.0.0.1", server.port))
            reader.sendall(http_request("GET", f"{table.path}/events", table.auth[0]))
        sizes = [(await flood() - before) / _STALLED_READERS / 1000 for _ in range(3)]
    rows = [[f"{n * MESSAGES_KEPT:,}", f"{size:.0f}"] for n, size in enumerate(sizes, 1)]
    print_table(["messages sent to a reader that never reads", "kB"], rows)


async def games(tables: int) -> None:
    rows = []
    for game in (MASTER_WORD, MUSE):
        sizes = await _stored_sizes(game, tables)
        running, (finished, _) = sizes[:-2], sizes[-2:]
        rows.append([game.id, *(f"{kb:.1f}" for kb in (mean(running), max(running), finished))])
    print_table(["kB in Redis", "mean over a game", "at its largest", "once finished"], rows)


async def _stored_sizes(game: Game, count: int) -> list[float]:
    """Redis's own count of a game session's bytes after each move, as a mean over the tables."""
    with ExitStack() as stack:
        deployment = parlour(stack)
        assert deployment.redis
        redis = stack.enter_context(deployment.redis.client())
        tables, sizes = [ParlourTable(game, deployment.ports) for _ in range(count)], []
        for table in tables:
            await table.create()
            await table.connect()
            stack.callback(table.disconnect)
        for _ in range(game.moves):
            await asyncio.gather(*(table.play() for table in tables))
            keys = (f"parlour:session:{table.code}" for table in tables)
            sizes.append(mean(redis.memory_usage(key, samples=0) for key in keys) / 1000)
        return sizes
