"""Bursts of requests, with a Redis that is 20 ms away."""

import asyncio
import json
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Iterable, Sequence
from contextlib import ExitStack, asynccontextmanager, suppress
from functools import partial

from benchmarks.report import print_table
from benchmarks.scripts import MASTER_WORD
from benchmarks.tables import API_KEY, UNLIMITED, ParlourTable
from benchmarks.wire import http_request
from tests.support.processes import RedisServer, Server

ROUND_TRIP_SECONDS = 0.02
_LINE = json.dumps({"type": "session.say", "text": "Is it a tiger?"}).encode()


class DistantPort:
    """Passes connections on to a port on loopback, and holds each reply back by `seconds`."""

    def __init__(self, target: int) -> None:
        self._target, self.seconds = target, 0.0

    @asynccontextmanager
    async def open(self) -> AsyncIterator[int]:
        listener = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        try:
            yield listener.sockets[0].getsockname()[1]
        finally:
            listener.close()

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        replies, requests = await asyncio.open_connection("127.0.0.1", self._target)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(_carry(reader, requests), _carry(replies, writer, self))


async def _carry(
    source: asyncio.StreamReader, sink: asyncio.StreamWriter, delay: DistantPort | None = None
) -> None:
    try:
        with suppress(OSError):
            while data := await source.read(2**20):
                if delay and delay.seconds:
                    await asyncio.sleep(delay.seconds)
                sink.write(data)
    finally:
        sink.close()


async def say_at_once(table: ParlourTable, ports: Sequence[int], lines: int) -> Counter[int]:
    """How many answers had each status."""
    requests = [http_request("POST", f"{table.path}/actions", auth, _LINE) for auth in table.auth]
    return await _statuses(
        partial(_ask, ports[line % len(ports)], requests[line % len(requests)], b"")
        for line in range(lines)
    )


async def reconnect_at_once(tables: Sequence[ParlourTable], port: int) -> Counter[int]:
    """Four streams at each table, which stay open until all have had a view."""
    return await _statuses(
        partial(_ask, port, http_request("GET", f"{table.path}/events", auth), b"event: view")
        for table in tables
        for auth in table.auth
    )


async def _statuses(askers: Iterable[partial[Awaitable[int]]]) -> Counter[int]:
    with ExitStack() as connections:
        return Counter(await asyncio.gather(*(ask(connections) for ask in askers)))


async def _ask(port: int, request: bytes, awaited: bytes, connections: ExitStack) -> int:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    connections.callback(writer.close)
    writer.write(request)
    status = int((await reader.readline()).split()[1])
    if status == 200 and awaited:
        await reader.readuntil(awaited)
    return status


async def chatty_tables(port: int, count: int) -> list[ParlourTable]:
    tables = [ParlourTable(MASTER_WORD, [port]) for _ in range(count)]
    for table in tables:
        await table.create()
        say = http_request("POST", f"{table.path}/actions", table.auth[0] | UNLIMITED, _LINE)
        await _statuses([partial(_ask, port, say, b"")] * 5)
    return tables


async def measure(streams: int = 2000, lines: int = 100) -> None:
    rows = []
    with ExitStack() as stack:
        distant = DistantPort(stack.enter_context(RedisServer()).port)
        async with distant.open() as port:
            flags = ["--redis", f"redis://127.0.0.1:{port}", "--api-key", API_KEY]
            flags += ["--address-streams", str(streams), "--address-chat", str(2 * lines)]
            servers = [Server(*flags, rate_limits=True).start(wait=False) for _ in range(2)]
            for server in servers:
                await asyncio.to_thread(stack.enter_context(server).wait_until_up)
            ports = [server.port for server in servers]
            tables = await chatty_tables(ports[0], streams // 4)
            distant.seconds = ROUND_TRIP_SECONDS
            bursts = {
                f"{lines} chat lines at one table": say_at_once(tables[0], ports[:1], lines),
                f"{streams:,} streams reconnect": reconnect_at_once(tables, ports[1]),
                f"{lines} chat lines, through two replicas": say_at_once(tables[1], ports, lines),
            }
            for title, burst in bursts.items():
                began, statuses = time.perf_counter(), await burst
                seconds = time.perf_counter() - began
                rows.append([title, statuses.total() - statuses[200], f"{seconds:.1f}"])
    print_table(["at once, with 20 ms to Redis", "refused", "until the last answer, s"], rows)
