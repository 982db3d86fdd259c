"""Bursts of requests, and a port that makes a Redis seem far away."""

import asyncio
import json
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Iterable, Sequence
from contextlib import ExitStack, asynccontextmanager, suppress
from functools import partial

from benchmarks.scripts import MASTER_WORD
from benchmarks.tables import UNLIMITED, ParlourTable
from benchmarks.wire import http_request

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
