"""Operations for those who run the server."""

from litestar import Response

from parlour_server.api.call import Call
from parlour_server.api.operation import Content, operation
from parlour_server.api.shapes import Health
from parlour_server.rules import Code


@operation("getHealth", "GET /healthz", tag="operations", reply=Content("It is alive.", Health))
async def get_health(call: Call) -> Response[bytes]:
    """Check that the process is alive"""
    return call.reply(Health("ok"))


@operation(
    "getReadiness",
    "GET /readyz",
    tag="operations",
    reply=Content("It can store moves.", Health),
    errors=[Code.store_unavailable],
)
async def get_readiness(call: Call) -> Response[bytes]:
    """Check that the store takes writes"""
    await call.services.store.probe()
    return call.reply(Health("ok"))


@operation(
    "getMetrics",
    "GET /metrics",
    tag="operations",
    security=[None, "apiKey"],
    reply=Content("Metrics in Prometheus's text format.", str, ["text/plain"]),
    errors=[Code.api_key_required],
)
async def get_metrics(call: Call) -> Response[bytes]:
    """Read this process's metrics"""
    call.require_api_key()
    return Response(call.services.metrics.render(), media_type="text/plain; version=0.0.4")


OPERATIONS = (get_health, get_readiness, get_metrics)
