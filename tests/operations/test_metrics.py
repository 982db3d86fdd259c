import os
import re
import signal
import sys
import time
from contextlib import ExitStack

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from parlour_server.version import VERSION
from tests.contract.party import ROUTES
from tests.faults.deployments import ask
from tests.faults.watching import Watcher
from tests.operations.test_logs import lines
from tests.support.playing import play_muse
from tests.support.processes import RedisServer, Server, free_port, wait_for
from tests.support.seats import create, table

pytestmark = pytest.mark.slow

LISTED = ("parlour_requests_total", "listGames", "200")


def scrape(server, port=None):
    """On a new connection, which any worker may take."""
    text = httpx.get(f"http://127.0.0.1:{port or server.port}/metrics", trust_env=False).text
    return {
        (sample.name, *(sample.labels[name] for name in sorted(sample.labels))): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }


def workers_of(server):
    started = (line["message"] for line in lines(server))
    return [int(each.split("[")[1][:-1]) for each in started if "Started server process" in each]


def only(worker, workers):
    """While the other is stopped, this worker takes every new connection."""
    stack = ExitStack()
    for other in set(workers) - {worker}:
        os.kill(other, signal.SIGSTOP)
        stack.callback(os.kill, other, signal.SIGCONT)
    return stack


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has the process metrics.")
def test_any_worker_answers_for_all_and_a_dead_one_keeps_only_its_counts(keep):
    server = keep(Server("--workers", 2))
    wait_for(lambda: server.log.count("Application startup complete") == 2)
    workers, host = workers_of(server), create(server, "muse")
    for count, worker in enumerate(workers, 1):
        with only(worker, workers):
            for _ in range(count):
                keep(Watcher(host))
                httpx.get(f"{server.url}/v1/games", trust_env=False)
            assert scrape(server)[LISTED] == sum(range(count + 1))

    for worker in workers:
        with only(worker, workers):
            figures = scrape(server)
        assert (figures[LISTED], figures["parlour_streams",]) == (3, 3)
        assert figures["parlour_request_seconds_count", "listGames"] == 3
        assert figures["process_cpu_seconds_total",] > 0
        assert figures["process_resident_memory_bytes",] > 0
        assert figures["parlour_build_info", VERSION] == 1
    wait_for(lambda: scrape(server)["parlour_live_sessions",] == 2)

    os.kill(workers[1], signal.SIGKILL)
    wait_for(lambda: len(workers_of(server)) == 3)
    after = scrape(server)
    assert (after[LISTED], after["parlour_streams",]) == (3, 1)
    assert after["process_cpu_seconds_total",] >= figures["process_cpu_seconds_total",]


def test_no_request_can_add_a_label_of_its_own(keep):
    server = keep(Server())
    for number in range(10):
        for path in (f"/{number}", f"/v1/sessions/C{number}/events", f"/v1/decks/{number}"):
            for method in ("GET", "PATCH"):
                server.http.request(method, path, params={"token": number})
    counted = {key[1:]: n for key, n in scrape(server).items() if key[0] == LISTED[0]}
    assert {name for name, _ in counted} <= {"other", *ROUTES}
    del counted["getHealth", "200"]
    assert counted == {
        ("other", "404"): 20,
        ("other", "405"): 20,
        ("streamEvents", "404"): 10,
        ("getDeck", "404"): 10,
    }


def test_workers_start_without_a_temporary_folder(keep):
    server = keep(Server("--workers", 2).patched("import tempfile; tempfile.tempdir = 'log/none'"))
    assert "/metrics shows one worker only" in server.log
    assert scrape(server)["parlour_streams",] == 0


def test_games_are_counted_once_by_how_they_end(keep):
    server = keep(Server())
    guide, seeker, _ = table(server, "master_word", 3, first_card=1)
    guide.act("master_word.begin")
    for _ in range(2):
        seeker.act("master_word.clue", text="Tiger", key="sent twice")
    guide.act("session.rematch")
    guide.act("session.start")
    guide.act("session.abort")
    play_muse(table(server, "muse", 4), "over")
    counted = {key: n for key, n in scrape(server).items() if re.search("games.*total", key[0])}
    assert counted == {
        ("parlour_games_started_total", "master_word"): 2,
        ("parlour_games_started_total", "muse"): 1,
        ("parlour_games_finished_total", "word_on_clue", "master_word"): 1,
        ("parlour_games_finished_total", "aborted", "master_word"): 1,
        ("parlour_games_finished_total", "winner", "muse"): 1,
    }


@pytest.mark.parametrize("workers", [1, 2])
def test_a_port_for_metrics_has_them_with_no_key_and_nothing_else(keep, workers):
    port = free_port()
    server = keep(Server("--metrics-port", port, "--workers", workers, "--api-key", "sesame"))
    assert server.http.get("/v1/games").is_success
    assert scrape(server, port)[LISTED] == 1
    for headers in ({}, {"X-API-Key": "sesame", "Host": f"127.0.0.1:{port}"}):
        assert server.http.get("/metrics", headers=headers).status_code == 404
    assert httpx.get(f"http://127.0.0.1:{port}/v1/games", trust_env=False).status_code == 404
    server.terminate()


def test_the_store_is_timed_and_a_stall_of_the_event_loop_shows(keep, store_flags):
    server = keep(Server(*store_flags))
    before = scrape(server)
    keep(Watcher(create(server, "muse")))
    server.signal(signal.SIGSTOP)
    time.sleep(0.7)
    server.signal(signal.SIGCONT)
    lag = ("parlour_loop_lag_seconds_sum",)
    wait_for(lambda: scrape(server)[lag] > before[lag] + 0.5)
    after = scrape(server)
    assert after["parlour_store_seconds_count",] >= before["parlour_store_seconds_count",] + 2
    assert (before["parlour_live_sessions",], after["parlour_live_sessions",]) == (0, 1)
    assert after["parlour_store_errors_total", "unavailable"] == 0


def test_a_full_redis_and_a_dead_one_are_counted_apart(keep):
    redis = keep(RedisServer())
    server = keep(Server("--redis", redis.url))
    ask(redis, "CONFIG", "SET", "maxmemory", 1000)
    server.http.post("/v1/sessions", json={"game": "muse", "name": "Al"})
    figures = scrape(server)
    assert figures["parlour_store_errors_total", "refused"] == 1
    assert figures["parlour_store_errors_total", "unavailable"] == 0
    assert figures["parlour_redis_fullness",] > 1
    redis.kill()
    assert scrape(server)["parlour_store_errors_total", "unavailable"] == 1


def table_of_bots(server):
    host = create(server, "muse")
    for _ in range(3):
        host.act("session.add_bot", pause=0)
    host.act("session.start")
    return host


def test_failures_of_bots_are_counted():
    with Server("--bot-player", "os.path:basename") as server, Watcher(table_of_bots(server)):
        wait_for(lambda: scrape(server).get(("parlour_bot_failures_total", "muse")))


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has the process metrics.")
def test_the_bots_memory_and_model_are_shown(keep):
    server = keep(Server(environment={"PARLOUR_BOT_MODEL": "off"}))
    assert scrape(server)["parlour_bot_memory_bytes",] == 0
    keep(Watcher(table_of_bots(server)))
    wait_for(lambda: scrape(server)["parlour_bot_model", "off"] == 1)
    assert scrape(server)["parlour_bot_memory_bytes",] > 10_000_000
