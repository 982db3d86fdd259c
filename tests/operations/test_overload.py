"""More requests than a process can serve. Each move here takes 10 ms of its time."""

import asyncio
import json
from collections import Counter

import pytest

from benchmarks.overload import Clients
from benchmarks.wire import http_request
from tests.operations.test_metrics import scrape
from tests.support.processes import Server
from tests.support.seats import create

pytestmark = pytest.mark.anyio

SLOW = """
import time
from parlour_server.engine.rendering import Renderer
view = Renderer.view
Renderer.view = lambda *arguments: time.sleep(0.01) or view(*arguments)
"""
NEW_GAME = http_request("POST", "/v1/sessions", {}, b'{"game": "muse", "name": "Al"}')


@pytest.fixture(scope="module")
def slow(redis_server):
    with Server("--redis", redis_server.url, "--max-wait-ms", 200).patched(SLOW) as server:
        yield server


async def test_the_excess_is_refused_new_games_first_and_probes_and_streams_are_not(slow):
    host, clients = create(slow, "muse"), Clients(slow.port, keep_alive=True)
    view, stream = (http_request("GET", host.path + end, host.auth) for end in ("", "/events"))
    health = http_request("GET", "/healthz", {})
    asked, streams = [], []

    async def open_stream():
        reader, writer = await asyncio.open_connection("127.0.0.1", slow.port)
        writer.write(stream)
        line = await reader.readline()
        writer.close()
        return line

    for number in range(100):
        requests = [view] * 5 + [NEW_GAME, health]
        asked += [asyncio.create_task(clients.ask(request)) for request in requests]
        streams += [] if number % 10 else [asyncio.create_task(open_stream())]
        await asyncio.sleep(0.01)
    answers = Counter((each.request, each.status) for each in await asyncio.gather(*asked))
    clients.close()

    assert {status for _, status in answers} == {200, 503}
    assert answers[health, 200] == 100
    assert set(await asyncio.gather(*streams)) == {b"HTTP/1.1 200 OK\r\n"}
    assert answers[view, 200] > 50 and answers[view, 503] > 50
    figures = scrape(slow)
    assert figures["parlour_overloaded_total", "play"] == answers[view, 503]
    assert figures["parlour_overloaded_total", "new"] == answers[NEW_GAME, 503] > 20
    assert slow.log.count("Overloaded") == 1
    assert host.get().is_success


async def test_a_browser_can_read_the_refusal_and_a_refused_move_changes_nothing(slow):
    host = create(slow, "muse")
    headers = host.auth | {"Origin": "https://a.example", "Connection": "close"}

    async def say(number):
        await asyncio.sleep(number * 0.05)
        reader, writer = await asyncio.open_connection("127.0.0.1", slow.port)
        body = json.dumps({"type": "session.say", "text": str(number)}).encode()
        writer.write(http_request("POST", f"{host.path}/actions", headers, body))
        reply = await reader.read()
        writer.close()
        return reply

    flood = Clients(slow.port, keep_alive=False)
    view = http_request("GET", host.path, host.auth)
    flooding = asyncio.gather(*(flood.ask(view) for _ in range(300)))
    replies = await asyncio.gather(*(say(number) for number in range(30)))
    await flooding

    head, _, body = next(r for r in replies if r.startswith(b"HTTP/1.1 503")).partition(b"\r\n\r\n")
    assert json.loads(body)["code"] == "overloaded"
    assert b"retry-after: 1" in head and b"allow-origin: https://a.example" in head
    stored = {message["text"] for message in host.get("/messages").json()["messages"]}
    assert stored == {str(n) for n, reply in enumerate(replies) if b" 200 " in reply[:13]}
