"""What a move and a stream cost the server, on both stores: python -m benchmarks.moves

It starts its own servers on 127.0.0.1, and needs Linux and redis-server. The client speaks HTTP
by hand, so that it takes little of the machine from the server.
"""

import asyncio
import json
import os
import resource
import socket
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from statistics import quantiles
from typing import Any

from tests.support.processes import RedisServer, Server, wait_for
from tests.support.seats import Seat, table

TABLES, PLAYERS, MOVES_EACH_SECOND, WARM_UP, MOVES_EACH_TABLE = 50, 4, 100, 4, 40
IDLE_TABLES = 500
STALLED_READERS, MESSAGES = 20, 1500


def metric(server: Server, name: str) -> float:
    return float(server.http.get("/metrics").text.partition(f"\n{name} ")[2].split()[0])


def memory(server: Server) -> float:
    return metric(server, "process_resident_memory_bytes")


def request(seat: Seat, method: str, path: str, body: bytes = b"") -> bytes:
    head = f"{method} {seat.path}{path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
    head += f"Authorization: Bearer {seat.token}\r\nContent-Type: application/json\r\n"
    return f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body


class Game:
    """A game of Muse in which every player has a stream."""

    def __init__(self, server: Server) -> None:
        self.seats = table(server, "muse", PLAYERS, target=20)
        self.port = server.port
        self.replied: list[float] = []
        self.shown: list[float] = []

    async def connect(self) -> None:
        self.mover = await asyncio.open_connection("127.0.0.1", self.port)
        self.streams = [await asyncio.open_connection("127.0.0.1", self.port) for _ in self.seats]
        for seat, (_, writer) in zip(self.seats, self.streams, strict=True):
            writer.write(request(seat, "GET", "/events"))
        self.views = await self.next_views()

    async def next_views(self) -> list[bytes]:
        views = []
        for reader, _ in self.streams:
            await reader.readuntil(b"\ndata: ")
            views.append(await reader.readuntil(b"\n"))
        return views

    async def play(self, moves: int, delay: float) -> None:
        self.replied, self.shown = [], []
        begin = time.perf_counter() + delay
        for number in range(moves):
            await asyncio.sleep(begin + number * TABLES / MOVES_EACH_SECOND - time.perf_counter())
            move, (reader, writer) = self.choose(), self.mover
            sent = time.perf_counter()
            writer.write(move)
            head = await reader.readuntil(b"\r\n\r\n")
            if b" 200 " not in head[:15]:
                raise RuntimeError(f"A move was refused: {head!r}")
            await reader.readexactly(int(head.partition(b"content-length: ")[2].split()[0]))
            self.replied.append(time.perf_counter() - sent)
            self.views = await self.next_views()
            self.shown.append(time.perf_counter() - sent)

    def choose(self) -> bytes:
        waiting = json.loads(self.views[0])["waiting_for"][0]
        index = [seat.id for seat in self.seats].index(waiting)
        offers = json.loads(self.views[index])["actions"]
        offer = next(each for each in offers if each["type"] != "muse.point")
        fields = {
            name: schema.get("enum", schema.get("examples", ["Hum"]))[0]
            for name, schema in offer["fields"].items()
        }
        body = json.dumps({"type": offer["type"], **fields}).encode()
        return request(self.seats[index], "POST", "/actions", body)


async def moves(server: Server) -> str:
    games = [Game(server) for _ in range(TABLES)]
    for game in games:
        await game.connect()
    for count in (WARM_UP, MOVES_EACH_TABLE):
        before = metric(server, "process_cpu_seconds_total")
        await asyncio.gather(*(g.play(count, n / MOVES_EACH_SECOND) for n, g in enumerate(games)))
    cpu = (metric(server, "process_cpu_seconds_total") - before) / (TABLES * MOVES_EACH_TABLE)
    for game in games:
        for _, writer in (game.mover, *game.streams):
            writer.close()
    replied = spread([each for game in games for each in game.replied])
    shown = spread([each for game in games for each in game.shown])
    return f"{cpu * 1000:.2f} ms of CPU a move; reply {replied}; on all streams {shown}"


def spread(seconds: list[float]) -> str:
    cuts = quantiles(seconds, n=100)
    return f"p50 {cuts[49] * 1000:.1f} ms, p99 {cuts[98] * 1000:.1f} ms"


@contextmanager
def unread_streams(server: Server, seats: list[Seat]) -> Iterator[None]:
    with ExitStack() as stack:
        for seat in seats:
            stream = stack.enter_context(socket.socket())
            stream.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            stream.connect(("127.0.0.1", server.port))
            stream.sendall(request(seat, "GET", "/events"))
            stream.recv(1, socket.MSG_PEEK)
        wait_for(lambda: metric(server, "parlour_streams") == len(seats))
        yield
        if metric(server, "parlour_streams") != len(seats):
            raise RuntimeError("The server dropped streams before they were measured.")


def idle(server: Server) -> str:
    seats = [seat for _ in range(IDLE_TABLES) for seat in table(server, "muse", PLAYERS)]
    before = memory(server)
    with unread_streams(server, seats):
        cpu, seconds = metric(server, "process_cpu_seconds_total"), 16
        time.sleep(seconds)
        share = (metric(server, "process_cpu_seconds_total") - cpu) / seconds
        each = (memory(server) - before) / len(seats)
    return f"{each / 1000:.0f} kB an idle stream; {len(seats)} take {share:.1%} of a core"


def stalled(server: Server) -> str:
    host = table(server, "muse", PLAYERS, start=False)[0]

    def flood(count: int) -> float:
        for _ in range(count):
            host.act("session.say", text="x" * 1000)
        return memory(server)

    before = flood(1000)  # The chat is full, so each stream has all of it to replay.
    with unread_streams(server, [host] * STALLED_READERS):
        early, late = ((flood(MESSAGES) - before) / STALLED_READERS / 1000 for _ in range(2))
    return f"{early:.0f} kB a reader that never reads; {late:.0f} kB after twice the messages"


@contextmanager
def fresh_server(store: str, **options: Any) -> Iterator[Server]:
    with ExitStack() as stack:
        flags = ["--redis", stack.enter_context(RedisServer()).url] if store == "Redis" else []
        yield stack.enter_context(Server(*flags, **options))


def report(store: str, result: str) -> None:
    print(f"{store}: {result} (load average {os.getloadavg()[0]:.1f})", flush=True)


def main() -> None:
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    for store in ("Redis", "SQLite"):
        with fresh_server(store, rate_limits=True) as server:
            report(store, asyncio.run(moves(server)))
        for measure in (idle, stalled):
            with fresh_server(store) as server:
                report(store, measure(server))


if __name__ == "__main__":
    main()
