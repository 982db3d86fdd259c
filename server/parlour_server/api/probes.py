"""Operations for those who run the server."""

from parlour_server.api import problems
from parlour_server.api.call import Call
from parlour_server.api.operation import Content, operation
from parlour_server.api.reply import NO_STORE, Reply
from parlour_server.api.shapes import Health
from parlour_server.rules import Code


@operation("getHealth", "GET /healthz", tag="operations", reply=Content("It is alive.", Health))
async def get_health(call: Call) -> Reply:
    """Check that the process is alive"""
    return call.reply(Health("ok"))


@operation(
    "getReadiness",
    "GET /readyz",
    tag="operations",
    reply=Content("It can store moves.", Health),
    errors=[Code.store_unavailable, Code.shutting_down],
)
async def get_readiness(call: Call) -> Reply:
    """Check that the store takes writes, and that the server is not stopping"""
    if call.services.rooms.stopping:
        raise problems.shutting_down()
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
async def get_metrics(call: Call) -> Reply:
    """Read this server's metrics"""
    call.require_api_key()
    call.services.journal.flush()
    headers = [(b"content-type", b"text/plain; version=0.0.4; charset=utf-8"), NO_STORE]
    return Reply(200, headers, call.services.metrics.render())


OPERATIONS = (get_health, get_readiness, get_metrics)
