"""Connections that wait in the kernel while the process is too busy to serve them all."""

import asyncio
import socket
from types import SimpleNamespace

import pytest
import uvloop

from parlour_server.serve.door import Door

GET = b"GET /v1/games HTTP/1.1\r\nHost: a\r\n\r\n"
POST = b"POST /v1/sessions HTTP/1.1\r\nHost: a\r\nContent-Length: 4\r\n"
REFUSAL = b"HTTP/1.1 503 Service Unavailable\r\n\r\n"


class Echo(asyncio.Protocol):
    def connection_made(self, transport):
        self.transport = transport
        connection = transport.get_extra_info("socket")
        is_prompt = connection.getsockopt(socket.SOL_TCP, socket.TCP_NODELAY)
        transport.write(b"let in:" if is_prompt else b"let in, with Nagle's delay:")

    def data_received(self, data):
        self.transport.write(data)


def answers(*requests, is_refusing=True):
    """What each client reads, after sending its bytes while the event loop was not turning."""
    queue = SimpleNamespace(
        is_refusing=is_refusing,
        refusal=lambda method, url, headers, closing: None if url == b"/healthz" else REFUSAL,
    )

    async def read_all(client):
        reader, writer = await asyncio.open_connection(sock=client)
        writer.write_eof()
        answer = await asyncio.wait_for(reader.read(), 10)
        writer.close()
        return answer

    async def run():
        server = await asyncio.get_running_loop().create_server(Echo, "127.0.0.1")
        clients = [socket.create_connection(server.sockets[0].getsockname()) for _ in requests]
        for client, request in zip(clients, requests, strict=True):
            client.sendall(request)
        door = Door(server, Echo, queue)
        door.accept_waiting()
        server.close()  # Only the door can have let anyone in.
        door.accept_waiting()
        return await asyncio.gather(*map(read_all, clients))

    return uvloop.run(run())


def test_whole_requests_are_refused_and_a_probe_among_them_is_let_in():
    probe = GET.replace(b"/v1/games", b"/healthz")
    got = answers(GET, POST + b"\r\n{  }", probe, GET)
    assert got == [REFUSAL, REFUSAL, b"let in:" + probe, REFUSAL]


def test_everyone_is_let_in_while_the_queue_is_short():
    assert answers(*[GET] * 30, is_refusing=False) == [b"let in:" + GET] * 30


@pytest.mark.parametrize(
    "sent",
    [
        pytest.param(b"", id="nothing yet"),
        pytest.param(GET[:-2], id="half a head"),
        pytest.param(POST + b"\r\n{", id="half a body"),
        pytest.param(POST + b"Expect: 100-continue\r\n\r\n", id="a body that waits"),
        pytest.param(GET + GET, id="two requests"),
        pytest.param(GET + b"G", id="a request and a bit"),
        pytest.param(POST + b"Connection: Upgrade\r\nUpgrade: h2c\r\n\r\n{  }", id="an upgrade"),
        pytest.param(GET[:-2] + b"Cookie: " + b"x" * 9000 + b"\r\n\r\n", id="a long head"),
        pytest.param(b"\x16\x03\x01 not HTTP", id="not HTTP"),
    ],
)
def test_anything_else_takes_the_usual_way_in_with_its_bytes_intact(sent):
    assert answers(sent) == [b"let in:" + sent]
