"""More requests than a process can serve. The tests hold its store and its clock, so none races."""

import asyncio
import json
import socket
import time
from http.client import HTTPResponse

import httpx
import pytest

from benchmarks.wire import http_request
from parlour_server import ParlourPlugin, Settings, create_app
from parlour_server.serve import overload
from tests.operations.test_metrics import scrape
from tests.support.processes import Server
from tests.support.seats import create, ok, refused

MAX_WAIT = Settings().max_wait_ms / 1000
MUSE = {"game": "muse", "name": "Al"}


class Process:
    """The middleware around a real application, whose first batch is used up."""

    def __init__(self, http, store):
        self.http, self.store, self.now = http, store, 0.0
        store.backlog = 1000

    async def send(self, count, method="GET", path="/v1/games", **details):
        requests = (self.http.request(method, path, **details) for _ in range(count))
        tasks = [asyncio.create_task(each) for each in requests]
        for _ in range(20):  # Turns of the event loop: enough to queue or refuse them all.
            await asyncio.sleep(0)
        return tasks

    async def finish(self, tasks):
        self.store.backlog = 0
        return [response.status_code for response in await asyncio.gather(*tasks)]


@pytest.fixture
async def busy(monkeypatch, tmp_path):
    app = create_app(Settings(data=tmp_path, no_rate_limits=True))
    transport = httpx.ASGITransport(overload.OverloadMiddleware(app))
    async with app.lifespan(), httpx.AsyncClient(transport=transport, base_url="http://x") as http:
        process = Process(http, app.plugins.get(ParlourPlugin).services.store)
        monkeypatch.setattr(overload, "monotonic", lambda: process.now)
        await asyncio.gather(*await process.send(overload.BATCH))
        yield process


@pytest.mark.anyio
async def test_a_short_queue_refuses_nobody_however_old_it_is(busy):
    waiting = await busy.send(overload.SHORT_QUEUE - 1)
    busy.now += 100
    waiting += await busy.send(1)
    assert not any(task.done() for task in waiting)
    assert await busy.finish(waiting) == [200] * overload.SHORT_QUEUE


@pytest.mark.anyio
async def test_new_games_are_refused_first_then_play_and_streams_still_wait(busy):
    waiting = await busy.send(100)
    busy.now += 0.75 * MAX_WAIT
    refused(await busy.http.post("/v1/sessions", json=MUSE), 503, "overloaded")
    waiting += await busy.send(1)
    busy.now += 0.5 * MAX_WAIT
    refused(await busy.http.get("/v1/games"), 503, "overloaded")
    stream = await busy.send(1, path="/v1/sessions/AAAAAA/events")
    assert await busy.finish(waiting + stream) == [200] * 101 + [401]
    busy.now += 2
    ok(await busy.http.post("/v1/sessions", json=MUSE), 201)


@pytest.mark.anyio
async def test_a_burst_is_queued_whole_and_refused_only_when_it_is_far_too_late(busy):
    burst = await busy.send(80)
    busy.now += 5 * MAX_WAIT
    assert await busy.finish(burst) == [503] * 30 + [200] * overload.SHORT_QUEUE


@pytest.mark.anyio
async def test_arrivals_are_taken_in_before_the_next_batch_but_not_for_ever(busy):
    (first,) = await busy.send(1)
    waiting = await busy.send(40)
    busy.store.backlog = 0
    arrivals = []

    async def arrive_in_every_turn(turns):
        for _ in range(turns):
            arrivals.append(asyncio.create_task(busy.http.get("/healthz")))
            await asyncio.sleep(0)

    while not first.done():
        await arrive_in_every_turn(1)
    await arrive_in_every_turn(50)
    assert sum(task.done() for task in waiting) == overload.BATCH - 1
    await arrive_in_every_turn(overload.ARRIVALS_BETWEEN_BATCHES)
    assert sum(task.done() for task in waiting) == 2 * overload.BATCH - 1
    assert set(await busy.finish(waiting + arrivals)) == {200}


# The store has a backlog while a file exists, and a queue of one request can be too long.
STUCK = """
from pathlib import Path
from parlour_server.serve import overload
from parlour_server.store.sqlite import SqliteStore
overload.BATCH, overload.SHORT_QUEUE = 1, 0
SqliteStore.backlog = property(lambda _: 1000 * Path("stuck").exists(), lambda *_: None)
"""


def test_a_server_answers_probes_and_its_refusal_is_readable_and_changes_nothing():
    with Server("--max-wait-ms", 200).patched(STUCK) as server:
        host = create(server, "muse")
        (server.directory / "stuck").touch()
        server.http.get("/healthz")  # Uses up the batch.
        with socket.create_connection(("127.0.0.1", server.port), timeout=30) as waiting:
            waiting.sendall(http_request("GET", host.path, host.auth))
            for probe in ("/healthz", "/readyz", "/metrics"):
                assert server.http.get(probe).is_success
            time.sleep(0.25)
            say = json.dumps({"type": "session.say", "text": "Hi"})
            headers = host.auth | {"Origin": "https://a.example"}
            response = server.http.post(f"{host.path}/actions", content=say, headers=headers)
            refused(response, 503, "overloaded")
            assert response.headers["retry-after"] == "1"
            assert response.headers["access-control-allow-origin"] == "https://a.example"
            # On the same connection, which the unread body has not disturbed.
            refused(server.http.post("/v1/sessions", json=MUSE), 503, "overloaded")
            figures = scrape(server)
            assert [figures["parlour_overloaded_total", kind] for kind in ("play", "new")] == [1, 1]
            (server.directory / "stuck").unlink()
            HTTPResponse(waiting).begin()
        assert ok(host.get("/messages"))["messages"] == []
        assert server.log.count("Overloaded") == 1
