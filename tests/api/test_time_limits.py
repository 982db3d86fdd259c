import json
import socket
from contextlib import closing
from http.client import HTTPConnection

from tests.support.processes import Server, wait_for
from tests.support.seats import create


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


def test_a_body_that_pauses_for_too_long_is_refused():
    patch = "from parlour_server.api import request; request.MAX_PAUSE_SECONDS = 0.2"
    with Server().patched(patch) as server:
        with closing(HTTPConnection("127.0.0.1", server.port, timeout=40)) as connection:
            headers = {"Content-Type": "application/json", "Content-Length": "100"}
            connection.request("POST", "/v1/sessions", b'{"game": ', headers)
            reply = connection.getresponse()
            assert reply.status == 400
            assert "paused" in json.load(reply)["detail"]
        assert "Traceback" not in server.log
