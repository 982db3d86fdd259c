"""One process's Prometheus metrics. No label holds anything that a user sent."""

from collections.abc import Callable

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)


class Metrics:
    def __init__(self, count_readers: Callable[[], int]) -> None:
        registry = self._registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._requests = Counter(
            "parlour_requests", "Requests answered.", ["operation", "status"], registry=registry
        )
        self._seconds = Histogram(
            "parlour_request_seconds", "Time to answer.", ["operation"], registry=registry
        )
        streams = Gauge("parlour_streams", "Open streams and long polls.", registry=registry)
        streams.set_function(count_readers)

    def observe(self, operation: str, status: int, seconds: float) -> None:
        self._requests.labels(operation, status).inc()
        self._seconds.labels(operation).observe(seconds)

    def render(self) -> bytes:
        return generate_latest(self._registry)
