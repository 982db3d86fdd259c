"""What the Kubernetes manifests run, against real processes."""

import httpx
import redis

from parlour_server.cli.serve import serve
from parlour_server.decks import limits
from tests.deploy.pods import RedisPod, ServerPod, manifest
from tests.support.processes import wait_for
from tests.support.seats import create, refused

PASSWORD = "5f0c1d9e7b3a2c48"


def test_the_pods_serve_through_a_crash_of_redis_and_when_it_is_full(keep):
    store = keep(RedisPod(PASSWORD))
    server = keep(ServerPod(PASSWORD, store))
    assert server.passes("startupProbe") and store.passes("livenessProbe")
    host = create(server, "muse")
    host.act("session.rename", name="Alba")

    store.kill()
    assert not store.passes("readinessProbe") and not store.passes("livenessProbe")
    assert not server.passes("readinessProbe") and server.passes("livenessProbe")
    store.start()
    server.wait_until_up()
    assert host.view()["players"][0]["name"] == "Alba"

    metrics = httpx.get(f"http://127.0.0.1:{server.metrics_port}/metrics", trust_env=False).text
    assert 'parlour_redis_syncs{appendfsync="always"} 1' in metrics
    assert "parlour_redis_evicts 0" in metrics
    assert server.http.get("/metrics").status_code == 404

    with redis.Redis("127.0.0.1", store.port, password=PASSWORD) as client:
        client.config_set("maxmemory", 1)
    refused(host.send("session.rename", name="Alma"), 503)
    assert store.passes("readinessProbe") and server.passes("readinessProbe")
    assert host.view()["players"][0]["name"] == "Alba"

    server.terminate()
    assert server.start().passes("startupProbe")
    assert host.view()["players"][0]["name"] == "Alba"
    assert "Traceback" not in server.log


def test_redis_needs_a_password(keep):
    store = keep(RedisPod(PASSWORD))
    del store.environment["REDISCLI_AUTH"]
    assert not store.passes("readinessProbe")

    careless = keep(RedisPod("").start(wait=False))
    assert wait_for(careless.process.poll) and "empty REDIS_PASSWORD" in careless.log


def test_the_server_knows_every_variable_that_it_is_given():
    (container,) = manifest("Deployment")["spec"]["template"]["spec"]["containers"]
    given = {each["name"] for each in container["env"]} - {"REDIS_PASSWORD"}
    assert given <= {f"PARLOUR_{flag.name.upper()}" for flag in serve.params}


def test_the_ingress_lets_the_largest_upload_through():
    size = manifest("Ingress")["metadata"]["annotations"][
        "nginx.ingress.kubernetes.io/proxy-body-size"
    ]
    assert int(size.removesuffix("m")) * 2**20 > limits.MAX_PHOTO_UPLOAD_BYTES
