"""No server keeps games where they would vanish in silence."""

from urllib.parse import quote

import pytest

from tests.faults.deployments import ClusterNode, ask, form_cluster
from tests.faults.test_access import PASSWORD, documented_acl
from tests.operations.test_metrics import scrape
from tests.operations.test_settings import complaint
from tests.support.processes import RedisServer, Server, wait_for
from tests.support.seats import create, ok, refused

LRU = ("--maxmemory-policy", "volatile-lru")
EVICTING = ("--maxmemory", "100mb", *LRU)
NO_CONFIG = ("--rename-command", "CONFIG", "")
ALWAYS = ("--appendonly", "yes", "--appendfsync", "always")


def names_the_cure(text):
    return "maxmemory-policy to noeviction" in text and "--allow-eviction" in text


def test_a_redis_that_evicts_stops_start_up_unless_that_is_allowed(keep):
    redis = keep(RedisServer(*EVICTING, *NO_CONFIG))
    ask(redis, *documented_acl())
    url = f"{redis.url}?username=parlour&password={quote(PASSWORD, safe='')}"
    assert names_the_cure(complaint("--redis", url))
    server = keep(Server("--redis", url, "--allow-eviction"))
    create(server, "muse")
    ok(server.http.get("/readyz"))
    assert scrape(server)["parlour_redis_evicts",] == 1


def test_one_master_of_a_cluster_that_evicts_stops_start_up(keep):
    masters = [keep(ClusterNode()), keep(ClusterNode()), keep(ClusterNode(*EVICTING))]
    form_cluster(masters)
    assert names_the_cure(complaint("--redis", masters[0].url))


def test_a_redis_that_evicts_and_appears_later_gets_no_new_games(keep):
    redis = RedisServer(*EVICTING)
    server = keep(Server("--redis", redis.url))
    assert "Cannot tell whether Redis syncs" in server.log
    keep(redis)
    refused(server.http.post("/v1/sessions", json={"game": "muse", "name": "Al"}), 503)
    refused(server.http.get("/readyz"), 503)
    assert names_the_cure(server.log)

    ask(redis, "CONFIG", "SET", "maxmemory", 0)  # With no limit, no policy evicts.
    host = create(server, "muse")
    assert scrape(server)["parlour_redis_evicts",] == 0

    ask(redis, "CONFIG", "SET", "maxmemory", "100mb")
    refused(server.http.get("/readyz"), 503)
    ok(server.http.get("/probes/serving"))
    host.act("session.say", text="A game that is there goes on.")
    wait_for(lambda: scrape(server)["parlour_redis_evicts",] == 1)


@pytest.mark.parametrize(
    ("flags", "appendfsync", "line"),
    [
        (ALWAYS, "always", "Redis syncs every write"),
        ((*LRU, "--appendonly", "yes"), "everysec", "Redis does not sync"),
        (NO_CONFIG, "off", "Redis does not sync"),
        ((*ALWAYS, *NO_CONFIG), "unknown", "Cannot tell whether Redis syncs"),
    ],
)
def test_the_log_and_a_metric_say_whether_redis_syncs(keep, flags, appendfsync, line):
    server = keep(Server("--redis", keep(RedisServer(*flags)).url))
    assert scrape(server)["parlour_redis_syncs", appendfsync] == (appendfsync == "always")
    assert line in server.log and "Cannot use" not in server.log
