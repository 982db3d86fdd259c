"""Connections to a real server: how long they stay open, and what may follow what on one."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPResponse

import pytest

from benchmarks.wire import http_request
from tests.support.processes import Server, wait_for
from tests.support.seats import create

HEALTH = http_request("GET", "/healthz", {})
# Says how many bytes and requests a connection has held at most.
HOLDINGS = """
import os
from parlour_server.serve.http_protocol import HttpProtocol
received, most = HttpProtocol.data_received, [0, 0]
def data_received(self, data):
    received(self, data)
    most[:] = max(most[0], len(self._unparsed)), max(most[1], len(self.pipeline))
    os.write(2, b"held %d %d\\n" % tuple(most))
HttpProtocol.data_received = data_received
"""


@pytest.fixture(scope="module")
def server():
    with Server("--keep-alive", 1) as server:
        yield server
        assert "Traceback" not in server.log


@pytest.fixture
def connection(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=10) as connection:
        yield connection


def exchange(connection, request):
    connection.sendall(request)
    reply = HTTPResponse(connection, method=request.split()[0].decode())
    reply.begin()
    return reply.status, reply.read()


def test_a_connection_stays_open_while_it_is_used_and_closes_once_it_is_not(connection):
    assert [exchange(connection, HEALTH)[0] for _ in range(3)] == [200] * 3
    assert connection.recv(1) == b""


def test_a_long_poll_outlasts_the_keep_alive_time_of_the_request_before(server, connection):
    host = create(server, "muse")
    version = json.loads(exchange(connection, http_request("GET", host.path, host.auth))[1])[
        "version"
    ]
    poll = http_request("GET", f"{host.path}?after={version}&wait=1.5", host.auth)
    assert exchange(connection, poll)[0] == 200
    assert connection.recv(1) == b""


def test_a_connection_serves_a_request_after_a_stream_has_ended(server, connection):
    host = create(server, "muse")
    connection.sendall(http_request("GET", f"{host.path}/events", host.auth))
    stream = HTTPResponse(connection)
    stream.begin()
    assert server.http.delete(host.path, headers=host.auth).status_code == 204
    assert b"event: closed" in stream.read()
    assert exchange(connection, HEALTH)[0] == 200


def test_the_body_of_a_refused_request_is_never_taken_for_a_request(connection):
    smuggler = http_request("POST", "/v1/games", {}, http_request("GET", "/nowhere", {}))
    assert exchange(connection, smuggler)[0] == 405
    assert exchange(connection, HEALTH)[0] == 200


@pytest.mark.parametrize("behind", [1, 500])
@pytest.mark.parametrize("route", ["/events", f"?after={2**50}&wait=30"], ids=["stream", "poll"])
def test_a_stream_is_freed_when_its_client_goes_with_requests_waiting_behind_it(
    server, connection, route, behind
):
    host = create(server, "muse")
    connection.sendall(http_request("GET", host.path + route, host.auth) + HEALTH * behind)
    wait_for(lambda: server.open_streams() == 1)
    connection.shutdown(socket.SHUT_WR)
    # Sooner than a heartbeat or the poll's own end could free it.
    wait_for(lambda: server.open_streams() == 0, 12)


@pytest.mark.parametrize(
    "request_",
    [
        http_request("GET", "/healthz", {"X": "x" * 400}),
        http_request("POST", "/v1/sessions", {}, b"{}".ljust(400)),
    ],
    ids=["no body", "a body"],
)
def test_pipelined_requests_are_all_answered_and_few_are_held_at_once(request_):
    count = 1_200_000 // len(request_)
    last = http_request("GET", "/nowhere", {"Connection": "close"})
    with (
        Server("--log-level", "error").patched(HOLDINGS) as server,
        socket.create_connection(("127.0.0.1", server.port), timeout=60) as connection,
        connection.makefile("rb") as replies,
        ThreadPoolExecutor() as threads,
    ):
        threads.submit(connection.sendall, request_ * count + last)
        *answers, final = replies.read().split(b"HTTP/1.1 ")[1:]
        held_bytes, held_requests = map(int, server.log.rpartition("held")[2].split())
    assert (len(answers), len({each[:3] for each in answers}), final[:3]) == (count, 1, b"404")
    # The bound, and one read from the socket.
    assert held_bytes < 400_000 and 0 < held_requests < 10
