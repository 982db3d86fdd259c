"""What some platforms do differently."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.faults.deployments import certificate, tls_flags
from tests.operations.test_settings import complaint
from tests.support.processes import RedisServer, Server, wait_for
from tests.support.seats import create

pytestmark = pytest.mark.slow

MACOS = """
import resource
def set_limit(kind, limits):
    if not 0 < limits[0] <= 24_576:
        raise ValueError("current limit exceeds maximum limit")
    print("files:", limits[0], flush=True)
resource.getrlimit, resource.setrlimit = lambda kind: (256, resource.RLIM_INFINITY), set_limit
"""


@pytest.mark.parametrize("tls", [False, True])
def test_two_servers_share_a_small_self_signed_redis_as_on_heroku(keep, serve, tmp_path, tls):
    port, flags = tls_flags(*certificate(tmp_path, "redis"))
    redis = keep(RedisServer(*flags, "--tls-auth-clients", "no", "--maxclients", 8))
    admin, environment = keep(redis.client()), {"REDIS_URL": redis.url}
    admin.ping()
    if tls:
        environment["REDIS_URL"] = f"rediss://127.0.0.1:{port}"
        assert "--redis-options" in complaint(environment=environment)
        environment["PARLOUR_REDIS_OPTIONS"] = "ssl_cert_reqs=none"
    servers = serve(2, environment=environment)
    with ThreadPoolExecutor(50) as threads:
        admin.client_pause(500)  # So that the requests surely overlap.
        seats = list(threads.map(lambda n: create(servers[n % 2], "muse"), range(50)))
    assert len({seat.code for seat in seats}) == 50
    assert admin.info()["rejected_connections"] > 0


def test_idle_connections_are_closed(keep):
    redis = keep(RedisServer())
    soon = "from parlour_server.store.redis import clients; clients._IDLE_SECONDS = 1"
    server, admin = keep(Server("--redis", redis.url).patched(soon)), keep(redis.client())
    host = create(server, "muse")
    wait_for(lambda: admin.info()["connected_clients"] == 1)
    assert host.get().is_success


def test_the_limit_on_files_is_raised_where_an_infinite_one_is_refused(keep):
    assert "files: 24576" in keep(Server().patched(MACOS)).log
