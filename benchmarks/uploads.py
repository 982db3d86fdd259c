"""What strangers' uploads can take of Redis, and of a server's memory while they arrive."""

import json
import select
import socket
import time
from contextlib import ExitStack

from benchmarks.report import print_table
from benchmarks.servers import resident_bytes
from parlour_server.decks.limits import MAX_FILE_BYTES
from tests.support.processes import RedisServer, Server

_PROXY = ("--trusted-proxies", "127.0.0.1")
_PAUSED = 140


def measure() -> None:
    rows = [_stored("one address", 1, "0"), _stored("many addresses, maxmemory 100 MB", 99, "100m")]
    head = ["the largest decks, until one is refused", "stored", "Redis, MB", "a new game"]
    print_table([*head, "Redis after deleting them, MB"], rows)
    rows = [_paused("one address", 1), _paused("an address each", _PAUSED)]
    print_table([f"{_PAUSED} uploads that pause at 9.9 MB", "refused", "server's growth, MB"], rows)


def _stored(title: str, addresses: int, maxmemory: str) -> list[object]:
    cards = [
        {"image": f"https://pictures.example/{number}.png", "description": "x" * 900}
        for number in range(10_000)
    ]
    with (
        RedisServer("--maxmemory", maxmemory) as redis,
        redis.client() as client,
        Server("--redis", redis.url, *_PROXY, rate_limits=True) as server,
    ):
        decks, file = [], json.dumps(cards)
        while True:
            source = {"X-Forwarded-For": f"192.0.2.{len(decks) % addresses}"}
            reply = server.http.post("/v1/decks?kind=pictures", content=file, headers=source)
            if not reply.is_success:
                break
            decks.append(reply.json())
        if reply.json()["code"] != "no_room_for_deck":
            raise RuntimeError(reply.text)
        full = client.info("memory")["used_memory"]
        game = server.http.post("/v1/sessions", json={"game": "muse", "name": "Al"})
        for deck in decks:
            auth = {"Authorization": f"Bearer {deck['token']}"}
            server.http.delete(f"/v1/decks/{deck['id']}", headers=auth).raise_for_status()
        freed = client.info("memory")["used_memory"]
        return [title, len(decks), f"{full / 1e6:.0f}", game.status_code, f"{freed / 1e6:.0f}"]


def _paused(title: str, addresses: int) -> list[object]:
    with Server(*_PROXY, rate_limits=True) as server, ExitStack() as stack:
        before, most, clients = resident_bytes(server), 0, []
        for number in range(_PAUSED):
            client = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            head = (
                f"Content-Length: {MAX_FILE_BYTES}\r\nX-Forwarded-For: 192.0.2.{number % addresses}"
            )
            client.sendall(
                f"POST /v1/decks?kind=words HTTP/1.1\r\nHost: a\r\n{head}\r\n\r\n".encode()
            )
            client.sendall(bytes(MAX_FILE_BYTES - 100_000))
            clients.append(client)
            most = max(most, resident_bytes(server))
        time.sleep(1)
        refused = len(select.select(clients, [], [], 0)[0])
        return [title, refused, f"{(most - before) / 1e6:.0f}"]
