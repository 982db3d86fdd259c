"""The processes under test, and what the kernel says that they use."""

import ctypes
import os
import socket
import time
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from benchmarks.tables import API_KEY, ParlourTable, RivalTable, Table
from tests.faults.deployments import ClusterNode, form_cluster
from tests.support.processes import Process, RedisServer, Server

_STORES = {"redis": RedisServer, "cluster": ClusterNode}


class RivalServer(Process):
    def __init__(self, *redis_url: str) -> None:
        super().__init__()
        script = Path(__file__).parent / "boardgame_io" / "server.js"
        self.command = ["node", script, self.port, *redis_url]
        self.environment = {"NODE_ENV": "production"}

    def answers(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


@dataclass
class Deployment:
    servers: list[Process]
    redis: RedisServer | None
    table_type: type[Table]

    @property
    def ports(self) -> list[int]:
        return [server.port for server in self.servers]


def parlour(
    stack: ExitStack, *more: str, store: str | None = "redis", replicas: int = 1
) -> Deployment:
    """With its defaults: rate limits, metrics and a log line for each request."""
    redis = stack.enter_context(_STORES[store]()) if store else None
    if store == "cluster":
        form_cluster([redis])
    flags = ["--api-key", API_KEY, *more, *(["--redis", redis.url] if redis else [])]
    flags += ["--address-streams", "1000000"]  # All the load comes from one address.
    servers = [stack.enter_context(Server(*flags, rate_limits=True)) for _ in range(replicas)]
    return Deployment(servers, redis, ParlourTable)


def rival(stack: ExitStack, *, on_redis: bool = True) -> Deployment:
    redis = stack.enter_context(RedisServer()) if on_redis else None
    server = stack.enter_context(RivalServer(*([redis.url] if redis else [])))
    return Deployment([server], redis, RivalTable)


def cpu_seconds(*processes: Process | None) -> float:
    """User and system time, of all their threads. `/proc` would round it to 10 ms."""
    return sum(time.clock_gettime(_cpu_clock(each.process.pid)) for each in processes if each)


def _cpu_clock(pid: int) -> int:
    clock = ctypes.c_int()
    if error := ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)):
        raise OSError(error, os.strerror(error))
    return clock.value


def resident_bytes(process: Process) -> int:
    pages = Path(f"/proc/{process.process.pid}/statm").read_text().split()[1]
    return int(pages) * os.sysconf("SC_PAGE_SIZE")
