"""What a server does between SIGTERM and its exit."""

import json
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.faults.watching import Watcher, chat, say
from tests.support.processes import RedisServer, Server, wait_for
from tests.support.seats import create, ok, refused

pytestmark = pytest.mark.slow

PROMISED_SECONDS = 10
SAY = json.dumps({"type": "session.say", "text": "Under way"}).encode()


def half_sent_move(seat):
    connection = HTTPConnection("127.0.0.1", seat.server.port, timeout=30)
    headers = seat.auth | {"Content-Type": "application/json", "Content-Length": str(len(SAY))}
    connection.request("POST", f"{seat.path}/actions", SAY[:10], headers)
    return closing(connection)


def test_it_fails_readiness_ends_streams_and_goes_on_serving_meanwhile(keep):
    # A notice that outlasts the test, however slow the machine is.
    patch = "from parlour_server.serve import process as s; s.NOTICE_SECONDS = s.LAST_SECOND = 200"
    server = keep(Server().patched(patch))
    host = create(server, "muse")
    watcher, version = keep(Watcher(host)), host.view()["version"]
    with ThreadPoolExecutor() as threads:
        poll = threads.submit(host.get, after=version, wait=30)
        wait_for(lambda: server.open_streams() == 2)
        server.process.terminate()
        assert ok(poll.result(20))["version"] == version

    response = server.http.get("/readyz")
    refused(response, 503, "shutting_down")
    assert response.headers["connection"] == "close"
    wait_for(lambda: watcher.ended)
    assert watcher.closed is None
    ok(server.http.get("/healthz"))
    assert server.http.get("/probes/serving").status_code == 503
    view = say(host, "Still served")
    with host.stream() as events:
        (first, *_) = opened = list(events)
    assert first[1]["version"] == view["version"]
    assert "closed" not in [name for name, _, _ in opened]


@pytest.mark.parametrize("workers", [1, 2])
def test_a_request_under_way_is_finished(keep, tmp_path, workers):
    server = keep(Server("--workers", workers, "--data", tmp_path))
    host = create(server, "muse")
    with half_sent_move(host) as connection:
        ok(host.get())
        server.process.terminate()
        wait_for(lambda: "Waiting for connections to close" in server.log)
        connection.send(SAY[10:])
        assert connection.getresponse().status == 200
    server.process.wait(PROMISED_SECONDS)
    assert '"level":"error"' not in server.log
    assert chat(host.via(keep(Server("--data", tmp_path)))) == ["Under way"]


def test_neither_a_frozen_redis_nor_a_slow_client_holds_it_up(keep):
    redis = keep(RedisServer())
    server = keep(Server("--redis", redis.url))
    host = create(server, "muse")
    keep(Watcher(host))
    with half_sent_move(host) as connection:
        ok(host.get())
        redis.signal(signal.SIGSTOP)
        server.process.terminate()
        server.process.wait(PROMISED_SECONDS)
        response = connection.getresponse()
        assert (response.status, json.load(response)["code"]) == (503, "shutting_down")


def test_it_exits_even_if_its_event_loop_is_stuck(keep):
    patch = """
import time
from parlour_server.serve import process
from parlour_server.engine.streaming.live import LiveSessions
process.LAST_SECOND = 1
LiveSessions.stop = lambda live: time.sleep(600)
"""
    server = keep(Server().patched(patch))
    server.process.terminate()
    assert server.process.wait(PROMISED_SECONDS) == 1
