import asyncio
import socket

import pytest

from parlour_server.time_limit import TimeLimit
from tests.support.processes import Server, wait_for
from tests.support.seats import create


async def within(limit, seconds, after=0):
    await asyncio.sleep(after)
    try:
        with limit:
            await asyncio.sleep(seconds)
    except TimeoutError:
        return "late", asyncio.current_task().cancelling()
    return "in time"


def test_each_task_that_overstays_is_stopped_on_any_event_loop():
    limit = TimeLimit(0.1)

    async def crowd():
        stays = [(0, 0), (600, 0), (600, 0.05), (0, 0.06), (600, 0.3)]
        return await asyncio.gather(*(within(limit, *stay) for stay in stays))

    assert asyncio.run(within(limit, 0)) == "in time"
    assert asyncio.run(crowd()) == ["in time", ("late", 0), ("late", 0), "in time", ("late", 0)]


def test_somebody_elses_cancellation_is_not_taken_for_lateness():
    async def cancelled():
        task = asyncio.create_task(within(TimeLimit(600), 600))
        await asyncio.sleep(0.01)
        task.cancel()
        await task

    with pytest.raises(asyncio.CancelledError):
        asyncio.run(cancelled())


def test_a_stream_whose_socket_takes_nothing_is_given_up():
    patch = "from parlour_server.api.streaming import stream as e; e.STALL_SECONDS = 2"
    patch += "; e.HEARTBEAT_SECONDS = 0.5"
    with Server().patched(patch) as server, socket.socket() as stalled:
        host = create(server, "muse")
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        stalled.connect(("127.0.0.1", server.port))
        request = f"GET {host.path}/events?token={host.stream_token} HTTP/1.1\r\nHost: x\r\n\r\n"
        stalled.sendall(request.encode())
        wait_for(lambda: server.open_streams() == 1)

        def flood():
            for _ in range(20):
                host.act("session.say", text="🎲" * 1000)
            return server.open_streams() == 0

        wait_for(flood, 120, "the stream to be closed")
        assert "Traceback" not in server.log
