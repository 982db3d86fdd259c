"""A Redis that is far away makes a burst slow, and refuses none of it."""

import asyncio

import pytest

from tests.faults.distance import DistantPort, chatty_tables, reconnect_at_once, say_at_once
from tests.support.processes import RedisServer

pytestmark = [pytest.mark.slow, pytest.mark.anyio]


async def test_bursts_of_chat_and_of_streams_are_all_served(keep, serve):
    redis = keep(RedisServer())
    distant = DistantPort(redis.port)
    async with distant.open() as port:
        # With few connections, 120 streams queue for as long as 2,000 would with the usual 32.
        flags = ["--redis", f"redis://127.0.0.1:{port}", "--redis-connections", 2]
        ports = [server.port for server in await asyncio.to_thread(serve, 2, *flags)]
        tables = await chatty_tables(ports[0], 30)
        distant.seconds = 0.05
        assert await say_at_once(tables[0], ports, 100) == {200: 100}
        with redis.client() as client:
            key = f"parlour:session:{tables[0].path.rpartition('/')[2]}"
            assert sum(name.startswith(b"message:") for name in client.hkeys(key)) == 105
        distant.seconds = 0.02
        assert await reconnect_at_once(tables, ports[1]) == {200: 120}
