"""A process's commands share a few connections to Redis. Each caller must get its own reply."""

import asyncio
from datetime import timedelta

import pytest

from parlour_server.store.protocol import Commit, StoredValueDamaged, StoreRefusesWrites
from parlour_server.store.redis import RedisStore
from tests.faults.deployments import ask
from tests.support.processes import RedisServer, free_port, wait_for

pytestmark = pytest.mark.anyio

CONNECTIONS = 8
CODES = [f"CODE{number}" for number in range(50)]


def commit(code, expected=0):
    return Commit(code, expected, expected + 1, timedelta(hours=1), {"part": code.encode()}, ())


async def part_of(store, code):
    return (await store.read(code, ["part"])).values[0].decode()


@pytest.fixture
async def filled(keep):
    redis = keep(RedisServer())
    store = RedisStore(f"{redis.url}?client_name=ours", connections=CONNECTIONS)
    for code in CODES:
        assert await store.commit(commit(code))
    assert await part_of(store, CODES[0]) == CODES[0]
    yield redis, store
    await store.close()


async def test_an_error_reaches_only_its_own_caller(filled):
    redis, store = filled
    ask(redis, "SET", "parlour:session:BAD", "no hash")
    reads = [part_of(store, code) for code in (*CODES[:25], "BAD", *CODES[25:])]
    replies = await asyncio.gather(*reads, return_exceptions=True)
    assert isinstance(replies.pop(25), StoredValueDamaged)
    assert replies == CODES


async def test_callers_who_give_up_do_not_shift_the_replies_of_the_rest(filled):
    redis, store = filled
    ask(redis, "CLIENT", "PAUSE", 200)
    reads = [asyncio.create_task(part_of(store, code)) for code in CODES]
    await asyncio.sleep(0.02)
    for read in reads[::2]:
        read.cancel()
    assert await asyncio.gather(*reads[1::2]) == CODES[1::2]


async def test_every_caller_tries_again_when_the_connection_has_been_closed(filled):
    redis, store = filled
    assert ask(redis, "CLIENT", "KILL", "TYPE", "normal")
    assert await asyncio.gather(*(part_of(store, code) for code in CODES)) == CODES


async def test_reads_go_on_among_writes_that_a_replica_refuses(filled):
    redis, store = filled
    ask(redis, "REPLICAOF", "127.0.0.1", free_port())
    for _ in range(5):
        calls = [
            call for code in CODES for call in (store.commit(commit(code, 1)), part_of(store, code))
        ]
        replies = await asyncio.gather(*calls, return_exceptions=True)
        assert {type(reply) for reply in replies[::2]} == {StoreRefusesWrites}
        assert replies[1::2] == CODES
    # Each refusal replaces a connection, and none of the old ones may stay open.
    await asyncio.to_thread(
        wait_for, lambda: ask(redis, "CLIENT", "LIST").count("name=ours ") <= CONNECTIONS
    )


async def test_commands_that_wait_for_a_connection_are_the_backlog(filled):
    _, store = filled
    reads = asyncio.gather(*(part_of(store, code) for code in CODES * 10))
    await asyncio.sleep(0)
    assert store.backlog == 500 - CONNECTIONS
    await reads
    assert store.backlog == 0
