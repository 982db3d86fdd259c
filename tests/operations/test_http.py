"""Connections to a real server: how long they stay open, and what may follow what on one."""

import json
import socket
import time
from http.client import HTTPResponse

import pytest

from benchmarks.wire import http_request
from tests.support.processes import Server
from tests.support.seats import create

HEALTH = http_request("GET", "/healthz", {})
# Every request for the list of games finds the server overloaded.
BUSY = """
from parlour_server.serve.overload import RequestQueue
refusal = RequestQueue.refusal
def refuse_games(self, method, url, *more):
    room, self._room = self._room, url != b"/v1/games"
    try:
        return refusal(self, method, url, *more)
    finally:
        self._room = room
RequestQueue.refusal, RequestQueue._is_too_long = refuse_games, lambda *_: True
"""


@pytest.fixture(scope="module")
def server():
    with Server("--keep-alive", 1).patched(BUSY) as server:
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
    for _ in range(8):
        assert exchange(connection, HEALTH)[0] == 200
        time.sleep(0.2)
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


@pytest.mark.parametrize("first", [[], [HEALTH]], ids=["new connection", "used connection"])
def test_the_body_of_a_refused_request_is_never_taken_for_a_request(connection, first):
    for request in first:
        exchange(connection, request)
    smuggler = http_request("POST", "/v1/games", {}, http_request("GET", "/nowhere", {}))
    status, body = exchange(connection, smuggler)
    assert (status, json.loads(body)["code"]) == (503, "overloaded")
    assert exchange(connection, http_request("HEAD", "/v1/games", {})) == (503, b"")
    assert exchange(connection, HEALTH)[0] == 200


@pytest.mark.parametrize(
    "headers", [{"Connection": "close"}, {"Expect": "100-continue", "Content-Length": "5"}]
)
def test_a_refusal_closes_a_connection_that_cannot_go_on(connection, headers):
    connection.sendall(http_request("POST", "/v1/games", headers))
    with connection.makefile("rb") as reply:
        status, *lines = reply.read().split(b"\r\n")
    assert status == b"HTTP/1.1 503 Service Unavailable" and b"connection: close" in lines


def test_a_refusal_never_overtakes_an_earlier_answer(connection):
    connection.sendall(HEALTH + http_request("GET", "/v1/games", {"Connection": "close"}))
    with connection.makefile("rb") as replies:
        assert replies.read().startswith(b"HTTP/1.1 200 ")
