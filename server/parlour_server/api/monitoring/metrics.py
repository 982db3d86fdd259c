"""Prometheus metrics, summed over a server's workers. No label holds anything that a user sent."""

import asyncio
import os
from contextlib import suppress
from pathlib import Path

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
    multiprocess,
)

from parlour_server.api.monitoring.game_metrics import GameCounters
from parlour_server.settings import METRICS_VARIABLE

_SHARE_SECONDS = 1
_BUCKETS = (0.001, 0.0025, *Histogram.DEFAULT_BUCKETS)


class Metrics:
    def __init__(self) -> None:
        # With this set, prometheus_client keeps each worker's values in files that all can read.
        self._folder = os.environ.get(METRICS_VARIABLE)
        registry = self._registry = CollectorRegistry()
        self._requests = Counter(
            "parlour_requests", "Requests answered.", ["operation", "status"], registry=registry
        )
        self._seconds = Histogram(
            "parlour_request_seconds",
            "Time to answer.",
            ["operation"],
            registry=registry,
            buckets=_BUCKETS,
        )
        self.streams = Gauge(
            "parlour_streams",
            "Open streams and long polls.",
            registry=registry,
            multiprocess_mode="livesum",
        )
        self.overloaded = Counter(
            "parlour_overloaded", "Requests refused for overload.", ["kind"], registry=registry
        )
        self._webhooks = Counter(
            "parlour_webhooks", "Posts to the webhook URL.", ["outcome"], registry=registry
        )
        self.webhook_backlog = Gauge(
            "parlour_webhook_backlog",
            "Undelivered history entries. Sum it over replicas.",
            registry=registry,
            multiprocess_mode="livesum",
        )
        self.games = GameCounters(registry)
        self._process = ProcessCollector(registry=registry)

    def observe(self, operation: str, status: int, seconds: float) -> None:
        self._requests.labels(operation, status).inc()
        self._seconds.labels(operation).observe(seconds)

    def count_webhook(self, outcome: str) -> None:
        self._webhooks.labels(outcome).inc()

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

    async def share_process_figures(self) -> None:
        """prometheus_client measures only the worker that answers, so each reports itself."""
        cpu = Counter("process_cpu_seconds", "CPU time of all workers.", registry=None)
        gauges: dict[str, Gauge] = {}
        reported = 0.0
        while self._folder:
            for metric in self._process.collect():
                name, value = metric.name, metric.samples[0].value
                if metric.type == "counter":
                    cpu.inc(value - reported)
                    reported = value
                    continue
                if name not in gauges:
                    gauges[name] = Gauge(
                        name,
                        metric.documentation,
                        registry=None,
                        multiprocess_mode="min" if "start_time" in name else "livesum",
                    )
                gauges[name].set(value)
            await asyncio.sleep(_SHARE_SECONDS)


def _is_running(pid: int) -> bool:
    # On Windows, `os.kill(pid, 0)` would kill the process instead of checking that it exists.
    if os.name == "posix":
        try:
            os.kill(pid, 0)
        except OSError:
            return False
    return True
