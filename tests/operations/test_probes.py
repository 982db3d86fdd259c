from tests.faults.deployments import ask
from tests.support.processes import RedisServer, Server
from tests.support.seats import create, ok

PATHS = ("/healthz", "/probes/health", "/readyz", "/probes/ready", "/probes/serving")


def test_a_full_redis_is_not_ready_but_serves_and_one_that_is_gone_does_neither(keep):
    redis = keep(RedisServer())
    server = keep(Server("--redis", redis.url))
    host = create(server, "muse")

    def statuses():
        return [server.http.get(path).status_code for path in PATHS]

    assert statuses() == [200] * 5
    assert "getServing" not in server.log
    ask(redis, "CONFIG", "SET", "maxmemory", 1)
    assert statuses() == [200, 200, 503, 503, 200]
    ok(host.get())
    redis.kill()
    assert statuses() == [200, 200, 503, 503, 503]
