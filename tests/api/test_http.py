"""HTTP as real clients and proxies speak it: headers, upgrades, keep-alive, tags and gzip."""

import gzip
import json
import shutil
import socket
import subprocess
from http.client import HTTPResponse

import pytest

from parlour_server.settings import Settings
from tests.api.test_serving import first_image
from tests.support.playing import at_once
from tests.support.processes import Server, missing_program
from tests.support.seats import create, ok, refused

LIMIT = Settings().max_header_bytes
MUSE = b'{"game": "muse", "name": "Al"}'
H2C = b"Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABk\r\n"
POST = b"POST /v1/sessions HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n"
COUNT_GZIPS = """
import gzip, os
compress = gzip.compress
gzip.compress = lambda *a, **k: os.write(2, b"gzipped\\n") and compress(*a, **k)
"""


def connect(server):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=30)
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return connection


def exchange(connection, *pieces):
    for piece in pieces:
        connection.sendall(piece)
    response = HTTPResponse(connection)
    response.begin()
    return response.status, response.read()


def head_of(size):
    return b"GET /healthz HTTP/1.1\r\nX: ".ljust(size - 4, b"x") + b"\r\n\r\n"


def test_the_limit_on_headers_is_exact_and_begins_anew_with_each_request(any_server):
    with connect(any_server) as connection:
        assert [exchange(connection, head_of(LIMIT))[0] for _ in range(2)] == [200, 200]
        status, body = exchange(connection, head_of(LIMIT + 1))
    assert (status, json.loads(body)["code"]) == (431, "headers_too_large")
    assert f"{LIMIT:,}" in json.loads(body)["detail"]


@pytest.mark.parametrize(
    "head",
    [head_of(30_000_000), b"GET /" + b"x" * 10**6, b"GET / HTTP/1.1\r\n" + b"A: b\r\n" * 10**5],
    ids=["one header", "a URL", "many headers"],
)
def test_a_huge_head_is_refused(any_server, head):
    with connect(any_server) as connection:
        assert exchange(connection, head)[0] == 431


def test_endless_trailers_end_the_connection(any_server):
    chunked = POST + b"Transfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n"
    with connect(any_server) as connection, pytest.raises(ConnectionError):
        exchange(connection, chunked, b"A: b\r\n" * 10**5)


@pytest.mark.parametrize("split", [0, 5, 10**6], ids=["after the head", "in the body", "not"])
@pytest.mark.parametrize(
    ("framing", "body"),
    [
        (b"Content-Length: %d" % len(MUSE), MUSE),
        (b"Transfer-Encoding: chunked", b"%x\r\n%s\r\n0\r\n\r\n" % (len(MUSE), MUSE)),
    ],
    ids=["sized", "chunked"],
)
def test_an_offer_to_upgrade_is_ignored_and_the_body_is_read(any_server, framing, body, split):
    head = POST + H2C + framing + b"\r\n\r\n"
    with connect(any_server) as connection:
        for _ in range(2):
            assert exchange(connection, head + body[:split], body[split:])[0] == 201


def test_curl_posts_with_http2(any_server):
    curl = shutil.which("curl") or missing_program("curl is not installed")
    command = [curl, "-sS", "--noproxy", "*", "--http2", "-H", "Content-Type: application/json"]
    seat = subprocess.check_output([*command, "-d", MUSE, f"{any_server.url}/v1/sessions"])
    assert json.loads(seat)["view"]["game"] == "muse"


@pytest.mark.parametrize(
    "head", [b"CONNECT a:1 HTTP/1.1\r\n\r\n", b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n"]
)
def test_what_is_not_http_1_for_this_server_gets_400(any_server, head):
    with connect(any_server) as connection:
        assert exchange(connection, head)[0] == 400


def test_the_limit_on_headers_and_the_keep_alive_time_are_settings():
    with Server("--max-header-bytes", 4096, "--keep-alive", 1) as server:
        refused(server.http.get("/healthz", headers={"X": "x" * 4096}), 431)
        with connect(server) as connection:
            assert exchange(connection, head_of(4096))[0] == 200
            assert connection.recv(1) == b""


def raw(server, path, **headers):
    with server.http.stream("GET", path, headers=headers) as response:
        return response, b"".join(response.iter_raw())


@pytest.mark.parametrize(
    "path", ["/", "/css/base.css", "/docs/swagger-ui.css", "/openapi.json", ""]
)
def test_a_file_is_compressed_for_those_who_ask_and_its_tag_is_compared_weakly(any_server, path):
    path = path or first_image(any_server)
    plain, content = raw(any_server, path, **{"accept-encoding": "br, gzip;q=0"})
    packed, compressed = raw(any_server, path, **{"accept-encoding": "gzip;q=0.5, br"})
    assert gzip.decompress(compressed) == content and len(compressed) < 0.6 * len(content)
    assert "content-encoding" not in plain.headers and packed.headers["content-encoding"] == "gzip"
    assert all("Accept-Encoding" in each.headers["vary"] for each in (plain, packed))
    tag = plain.headers["etag"]
    for known in (tag, packed.headers["etag"], f'"other", W/{tag}', "*"):
        unchanged = any_server.http.get(path, headers={"If-None-Match": known})
        assert (unchanged.status_code, unchanged.content) == (304, b"")
    assert any_server.http.get(path, headers={"If-None-Match": '"other"'}).content == content
    assert int(any_server.http.head(path).headers["content-length"]) == len(content)


def test_a_file_is_compressed_once_and_nothing_of_a_game_is():
    with Server().patched(COUNT_GZIPS) as server:
        image = first_image(server)
        renamed = [image.replace(image.split("/")[-2], str(number)) for number in range(6)]
        at_once(lambda url=url: server.http.get(url).raise_for_status() for url in renamed)
        host = create(server, "muse")
        replies = [host.get(), host.send("session.say", text="x" * 1000), host.get("/messages")]
        replies.append(server.http.get(image.removesuffix("svg") + "png"))
        with server.http.stream("GET", f"{host.path}/events", headers=host.auth) as stream:
            assert not any("content-encoding" in each.headers for each in (*replies, stream))
        ok(replies[0])
        assert server.log.count("gzipped") == 1
