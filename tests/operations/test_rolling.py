"""Every replica is replaced under load, behind nginx. The SDK has its default patience."""

import asyncio
import json

import httpx
import pytest

from parlour_server.decks.limits import MAX_FILE_BYTES
from tests.faults.chaos import audit, count_moves, until
from tests.faults.crowd import FULL_GAMES, SHORT_GAMES, Table
from tests.operations.nginx import Nginx
from tests.support.processes import RedisServer, wait_for

pytestmark = pytest.mark.slow

TABLES, MOVES_BETWEEN = 20, 100
KINDS = [*FULL_GAMES, *SHORT_GAMES[-5:]]


async def replace_each(replicas, tables):
    """Gives how many streams each had, and how many moves were made while it was replaced."""
    strikes = []
    for replica in replicas:
        wanted = count_moves(tables) + MOVES_BETWEEN
        await until(lambda wanted=wanted: count_moves(tables) >= wanted)
        streams = await asyncio.to_thread(replica.open_streams)
        before = count_moves(tables)
        await asyncio.to_thread(replica.terminate)
        await asyncio.to_thread(replica.start)
        strikes.append((streams, count_moves(tables) - before))
    return strikes


async def play_through_the_replacement(nginx, replicas):
    last_orders = asyncio.Event()
    tables = [
        Table(number, KINDS[number % len(KINDS)], [nginx.port], last_orders, patient=False)
        for number in range(TABLES)
    ]
    try:
        await asyncio.gather(*(table.start() for table in tables))
        # Any error that reaches a bot, other than losing a race, ends this group.
        async with asyncio.TaskGroup() as tasks:
            for table in tables:
                tasks.create_task(table.play())
            strikes = await replace_each(replicas, tables)
            last_orders.set()
        await audit(tables, nginx.url)
    finally:
        await asyncio.gather(*(table.close() for table in tables))
    return tables, strikes


def test_replacing_every_replica_loses_no_move_and_shows_the_sdks_caller_no_error(serve, keep):
    redis = keep(RedisServer())
    replicas = serve(2, "--redis", redis.url, "--public-url", "http://127.0.0.1")
    nginx = keep(Nginx(*replicas))
    tables, strikes = asyncio.run(play_through_the_replacement(nginx, replicas))

    for streams, moves in strikes:
        assert streams > 0 and moves > 0
    for ledger in (table.ledger for table in tables):
        # nginx's answer to a request that crossed the closing of its connection. The SDK retries.
        ledger.statuses[:] = [status for status in ledger.statuses if status != 502]
        assert ledger.records
        assert ledger.broken_promises() == []
    assert not any('"level":"error"' in replica.log for replica in replicas)


def test_the_proxy_passes_on_its_id_and_the_largest_deck_and_logs_no_url(serve, keep):
    (replica,) = serve(1, "--trusted-proxies", "127.0.0.1")
    nginx = keep(Nginx(replica, replica))
    with httpx.Client(base_url=nginx.url, trust_env=False, timeout=40) as http:
        request_id = http.get("/v1/sessions/SECRET/lobby").headers["x-request-id"]
        upload = http.post("/v1/decks?kind=words", content=bytes(MAX_FILE_BYTES))
        card = http.get("/v1/decks/parlour-masterpieces").json()["cards"][0]
    assert upload.json()["code"] == "unreadable_deck"
    assert card["image"].startswith(nginx.url)
    line = wait_for(lambda: [each for each in replica.log.splitlines() if request_id in each])[0]
    assert json.loads(line)["error"] == "session_not_found"
    assert request_id in nginx.access_log
    assert "SECRET" not in nginx.access_log + replica.log
