"""Routes for those who run the server."""

from contextlib import suppress
from typing import Annotated, Literal

from litestar.types import ASGIApp
from msgspec import Struct

from parlour_server.api import guards
from parlour_server.api.controllers.base import ApiController, api_route
from parlour_server.api.controllers.specs import Content
from parlour_server.api.request import ParlourRequest
from parlour_server.api.responses import reply, shutting_down
from parlour_server.rules import Code, doc
from parlour_server.store.protocol import StoreRefusesWrites

_NOT_READY = (Code.store_unavailable, Code.shutting_down)


class Health(Struct, frozen=True):
    """A probe's answer."""

    status: Annotated[Literal["ok"], doc("Anything else is an error response.")]


class ProbeController(ApiController):
    tags = ("operations",)

    @api_route("getHealth", "GET", ["/healthz", "/probes/health"], Content("It is alive.", Health))
    async def get_health(self, request: ParlourRequest) -> ASGIApp:
        """Check that the process is alive

        Also at `/probes/health`, since Cloud Run reserves some paths that end in z.
        """
        return reply(Health("ok"))

    @api_route(
        "getReadiness",
        "GET",
        ["/readyz", "/probes/ready"],
        Content("It can store moves.", Health),
        *_NOT_READY,
    )
    async def get_readiness(self, request: ParlourRequest) -> ASGIApp:
        """Check that the store takes writes, and that the server is not stopping

        Also at `/probes/ready`.
        """
        await _check_ready(request)
        return reply(Health("ok"))

    @api_route(
        "getServing", "GET", "/probes/serving", Content("It can serve views.", Health), *_NOT_READY
    )
    async def get_serving(self, request: ParlourRequest) -> ASGIApp:
        """Check that a balancer should send requests here

        Like `getReadiness`, but a store that is full or read-only passes: it still serves views.
        """
        with suppress(StoreRefusesWrites):
            await _check_ready(request)
        return reply(Health("ok"))

    @api_route(
        "getMetrics",
        "GET",
        "/metrics",
        Content("Metrics in Prometheus's text format.", str, ["text/plain"]),
        Code.rate_limited,
        guard=guards.metrics_key,
    )
    async def get_metrics(self, request: ParlourRequest) -> ASGIApp:
        """Read this server's metrics

        A server that has a port for metrics serves them only there, with no key.
        """
        services = request.services
        of_store = await services.store_gauges.render()
        services.metrics.sample(services.live, services.players)
        text = services.metrics.render() + of_store
        return reply(text, "text/plain; version=0.0.4; charset=utf-8")


async def _check_ready(request: ParlourRequest) -> None:
    if request.services.live.stopping:
        raise shutting_down()
    await request.services.store.probe()
