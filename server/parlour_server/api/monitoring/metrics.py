"""Prometheus metrics, summed over a server's workers. No label holds anything that a user sent."""

import asyncio
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
    multiprocess,
)

from parlour_server.api.monitoring.endings import ending_of
from parlour_server.engine.bots.pool import PlayerPool
from parlour_server.engine.streaming.live import LiveSessions
from parlour_server.sessions.model import Session
from parlour_server.settings import METRICS_VARIABLE
from parlour_server.store.protocol import StoreRefusesWrites, StoreUnavailable
from parlour_server.version import VERSION

_SHARE_SECONDS = 1
_LAG_SECONDS = 0.1
_BUCKETS = (0.001, 0.0025, *Histogram.DEFAULT_BUCKETS)


class Metrics:
    def __init__(self) -> None:
        # With this set, prometheus_client keeps each worker's values in files that all can read.
        self._folder = os.environ.get(METRICS_VARIABLE)
        registry = self._registry = CollectorRegistry()
        counter = partial(Counter, namespace="parlour", registry=registry)
        gauge = partial(Gauge, namespace="parlour", registry=registry, multiprocess_mode="livesum")
        histogram = partial(Histogram, namespace="parlour", registry=registry, buckets=_BUCKETS)
        requests = counter("requests", "Requests answered.", ["operation", "status"])
        self._requests = cache(requests.labels)
        self._seconds = cache(histogram("request_seconds", "Time to answer.", ["operation"]).labels)
        self.overloaded = counter("overloaded", "Requests refused for overload.", ["kind"])
        self._limited = counter("limited", "Requests refused with 429.", ["limit"])
        self.streams = gauge("streams", "Open streams and long polls.")
        self._live_sessions = gauge("live_sessions", "Game sessions that a process follows.")
        self._lag = histogram("loop_lag_seconds", "How late the event loop runs a timer.")
        self._store_seconds = histogram("store_seconds", "A call to the store, with its wait.")
        errors = counter("store_errors", "Calls to the store that failed.", ["kind"])
        self._store_refused, self._store_away = map(errors.labels, ("refused", "unavailable"))
        self.webhooks = counter("webhooks", "Posts to the webhook URL.", ["outcome"])
        self.webhook_backlog = gauge("webhook_backlog", "Undelivered history entries.")
        self._bot_memory = gauge("bot_memory_bytes", "Resident memory of the bots' processes.")
        self._bot_model = gauge("bot_model", "Bots' processes, by their model's state.", ["state"])
        build = gauge("build_info", "Always 1.", ["version"], multiprocess_mode="livemax")
        build.labels(VERSION).set(1)
        self._started = counter("games_started", "Games started.", ["game"])
        self._finished = counter("games_finished", "Games that ended.", ["game", "ending"])
        self.bot_failures = counter("bot_failures", "Turns that a bot failed.", ["game"])
        self._process = ProcessCollector(registry=registry)

    def observe(self, operation: str, status: int, seconds: float, limit: str | None) -> None:
        self._requests(operation, status).inc()
        self._seconds(operation).observe(seconds)
        if limit:
            self._limited.labels(limit).inc()

    def note_commit(self, session: Session) -> None:
        game = session.game
        if session.starting:
            self._started.labels(game.id).inc()
        if session.finishing or session.aborting:
            ending = ending_of(game.result(session.state)) if session.finishing else "aborted"
            self._finished.labels(game.id, ending).inc()

    @contextmanager
    def measure_store(self) -> Iterator[None]:
        began = time.perf_counter()
        try:
            yield
        except StoreUnavailable as error:
            is_refusal = isinstance(error, StoreRefusesWrites)
            (self._store_refused if is_refusal else self._store_away).inc()
            raise
        finally:
            self._store_seconds.observe(time.perf_counter() - began)

    def sample(self, live: LiveSessions, players: PlayerPool) -> None:
        """Bring up to date the gauges that no event changes."""
        self._live_sessions.set(len(live.sessions))
        pid, model = players.status
        figures = ProcessCollector(pid=lambda: pid, registry=None).collect() if pid else ()
        self._bot_memory.set(sum(f.samples[0].value for f in figures if "resident" in f.name))
        for state in ("loaded", "missing", "off"):
            self._bot_model.labels(state).set(state == model)

    def render(self) -> bytes:
        if not self._folder:
            return generate_latest(self._registry)
        for file in Path(self._folder).glob("gauge_live*.db"):
            if not _is_running(worker := int(file.stem.rpartition("_")[2])):
                with suppress(FileNotFoundError):  # Another worker may have been quicker.
                    multiprocess.mark_process_dead(worker)  # type: ignore[no-untyped-call]
        registry = CollectorRegistry()
        multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        return generate_latest(registry)

    async def watch_loop(self) -> None:
        while True:
            due = time.perf_counter() + _LAG_SECONDS
            await asyncio.sleep(_LAG_SECONDS)
            self._lag.observe(max(time.perf_counter() - due, 0))

    async def share_process_figures(self, live: LiveSessions, players: PlayerPool) -> None:
        """prometheus_client measures only the worker that answers, so each reports itself."""
        cpu = Counter("process_cpu_seconds", "CPU time of all workers.", registry=None)
        gauge, reported = cache(partial(Gauge, registry=None)), 0.0
        while self._folder:
            self.sample(live, players)
            for metric in self._process.collect():
                name, value = metric.name, metric.samples[0].value
                if metric.type == "counter":
                    cpu.inc(value - reported)
                    reported = value
                else:
                    mode: Any = "min" if "start_time" in name else "livesum"
                    gauge(name, metric.documentation, multiprocess_mode=mode).set(value)
            await asyncio.sleep(_SHARE_SECONDS)


def _is_running(pid: int) -> bool:
    # On Windows, `os.kill(pid, 0)` would kill the process instead of checking that it exists.
    if os.name == "posix":
        try:
            os.kill(pid, 0)
        except OSError:
            return False
    return True
