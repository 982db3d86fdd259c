"""Presence between replicas. Its times are cut to a tenth, so that marks lapse in 2.5 seconds."""

import ctypes
import socket
import struct
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.support.processes import Server, wait_for
from tests.support.seats import create, join, ok, table

QUICK = """
from parlour_server.api.streaming import stream
from parlour_server.serve import http_protocol
from parlour_server.engine import presence
from parlour_server.engine.streaming import roster
presence.MARK_SECONDS, presence.STALE_SECONDS = 2.5, 1.4
roster.RENEW_SECONDS, roster.TICK_SECONDS = 1, 0.2
stream.HEARTBEAT_SECONDS, http_protocol.UNACKNOWLEDGED_SECONDS = 1.5, 2
"""


def online(seat):
    return ok(seat.get("/presence"))["online"]


def hear(events, *members):
    wanted = {"online": [member.id for member in members]}
    assert any(data == wanted for name, data, _ in events if name == "presence")


def test_readers_stay_online_and_the_rest_lapse_even_after_a_kill(store_flags):
    with ExitStack() as stack:
        servers = [Server(*store_flags).patched(QUICK).start(wait=False) for _ in range(2)]
        one, other = [stack.enter_context(server).wait_until_up() for server in servers]
        al, bo, cy, di = table(one, "muse", 4)
        before = al.view()
        pool = stack.enter_context(ThreadPoolExecutor(1))
        stack.callback(other.kill)
        stack.enter_context(bo.via(other).stream())
        pool.submit(cy.via(other).get, after=before["version"], wait=30)
        with al.stream(presence=True) as events:
            assert next(events)[0] == "view"
            hear(events, al, bo, cy)
            time.sleep(3)
            wait_for(lambda: online(al) == [al.id, bo.id, cy.id], what="their marks' renewal")
            di.via(other).view()
            hear(events, al, bo, cy, di)
            other.kill()
            hear(events, al)
        after = al.view()
        assert (after["version"], after["expires_at"]) == (before["version"], before["expires_at"])
        ok(one.http.post(f"{al.path}/transfers", json={"player": bo.id}, headers=al.auth), 201)
        assert "Traceback" not in one.log + other.log


def test_coming_and_leaving_show_at_once_on_another_replica(replicas):
    one, other = replicas
    al = create(one, "muse")
    with al.stream(presence=True) as events:
        hear(events, al)
        bo = join(other, al.code, "Bo")
        assert online(al) == [al.id, bo.id]
        hear(events, al, bo)
        bo.act("session.leave")
        assert online(al) == [al.id]
        hear(events, al)


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems have no TCP_USER_TIMEOUT.")
def test_a_phone_that_dies_without_closing_its_stream_goes_offline():
    with Server().patched(QUICK) as server, socket.socket() as phone:
        al, bo = table(server, "muse", 2)
        phone.connect(("127.0.0.1", server.port))
        request = f"GET {bo.path}/events?token={bo.stream_token} HTTP/1.1\r\nHost: x\r\n\r\n"
        phone.sendall(request.encode())
        wait_for(lambda: server.open_streams() == 1)
        # A filter of one instruction, "keep no bytes": the socket no longer acknowledges anything.
        drop_all, attach_filter = ctypes.create_string_buffer(struct.pack("HBBI", 6, 0, 0, 0)), 26
        program = struct.pack("HP", 1, ctypes.addressof(drop_all))
        phone.setsockopt(socket.SOL_SOCKET, attach_filter, program)
        wait_for(lambda: online(al) == [al.id])
