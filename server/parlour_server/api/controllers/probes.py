"""Routes for those who run the server."""

from typing import Annotated, Literal

from litestar import Response
from msgspec import Struct

from parlour_server.api import guards, problems
from parlour_server.api.controllers.base import READ, ApiController, api_route
from parlour_server.api.controllers.specs import Content, Spec
from parlour_server.api.request import NO_STORE, ParlourRequest, reply
from parlour_server.rules import Code, doc


class Health(Struct, frozen=True):
    """A probe's answer."""

    status: Annotated[Literal["ok"], doc("Anything else is an error response.")]


class ProbeController(ApiController):
    tags = ("operations",)

    @api_route(
        "/healthz",
        http_method=READ,
        operation_id="getHealth",
        spec=Spec(Content("It is alive.", Health)),
    )
    async def get_health(self) -> Response[bytes]:
        """Check that the process is alive"""
        return reply(Health("ok"))

    @api_route(
        "/readyz",
        http_method=READ,
        operation_id="getReadiness",
        spec=Spec(
            Content("It can store moves.", Health), [Code.store_unavailable, Code.shutting_down]
        ),
    )
    async def get_readiness(self, request: ParlourRequest) -> Response[bytes]:
        """Check that the store takes writes, and that the server is not stopping"""
        if request.services.live.stopping:
            raise problems.shutting_down()
        await request.services.store.probe()
        return reply(Health("ok"))

    @api_route(
        "/metrics",
        http_method=READ,
        operation_id="getMetrics",
        guards=[guards.metrics_key],
        spec=Spec(
            Content("Metrics in Prometheus's text format.", str, ["text/plain"]),
            [Code.rate_limited],
        ),
    )
    async def get_metrics(self, request: ParlourRequest) -> Response[bytes]:
        """Read this server's metrics"""
        uploads = await request.services.upload_gauges.render()
        text = request.services.metrics.render() + uploads
        return Response(text, media_type="text/plain; version=0.0.4", headers=NO_STORE)
