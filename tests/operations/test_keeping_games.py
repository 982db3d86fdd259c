"""No server keeps games where they would vanish in silence."""

import sys
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

import pytest

from parlour_server.serve import volume
from tests.faults.deployments import ClusterNode, ask, form_cluster
from tests.faults.test_access import PASSWORD, documented_acl
from tests.operations.test_metrics import scrape
from tests.operations.test_settings import complaint
from tests.support.processes import RedisServer, Server, wait_for
from tests.support.seats import create, ok, refused

pytestmark = pytest.mark.slow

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


@pytest.mark.parametrize(
    ("source", "place", "kind", "lasts"),
    [
        ("/var/lib/docker/volumes/parlour-data/_data", "/data", "ext4", True),
        ("/", "/data", "xfs", True),
        ("/home/al/games", "/data/games", "ext4", True),
        (f"/var/lib/docker/volumes/{'5e' * 32}/_data", "/data", "ext4", False),
        ("/var/lib/kubelet/pods/1/volumes/kubernetes.io~empty-dir/data", "/data", "ext4", False),
        ("/", "/data", "tmpfs", False),
        ("/home/al/games", "/database", "ext4", False),
    ],
)
def test_only_some_mounts_outlast_a_container(tmp_path, monkeypatch, source, place, kind, lasts):
    mounts = f"1 0 0:1 / / rw - overlay overlay rw\n2 1 8:1 {source} {place} rw - {kind} none rw\n"
    monkeypatch.setattr(volume, "_MOUNTS", tmp_path / "mountinfo")
    volume._MOUNTS.write_text(mounts)
    with nullcontext() if lasts else pytest.raises(ValueError, match="lose every game"):
        volume.require_lasting_volume(Path("/data/games"))


@pytest.mark.skipif(sys.platform != "linux", reason="Containers are Linux.")
def test_a_server_with_no_volume_runs_only_on_redis_or_by_choice(keep, redis_server):
    data = ["--data", keep(TemporaryDirectory(dir="/dev/shm"))]
    image = {"PARLOUR_REQUIRE_VOLUME": "1"}
    assert "PARLOUR_REQUIRE_VOLUME=0" in complaint(*data, environment=image)
    keep(Server(*data, environment={"PARLOUR_REQUIRE_VOLUME": "0"}))
    keep(Server(*data, "--redis", redis_server.url, environment=image))
