"""Redis is away, frozen, full or read-only, under one server with rate limits and one without."""

import signal
from contextlib import contextmanager

import pytest

from tests.faults.watching import Watcher, at_once, becomes_ready, chat, insist, say, unavailable
from tests.support.processes import RedisServer, Server, free_port, wait_for
from tests.support.seats import create, ok, refused, table


@pytest.fixture(scope="module")
def redis():
    with RedisServer("--appendonly", "yes", "--appendfsync", "always") as server:
        yield server


@pytest.fixture(scope="module")
def servers(redis):
    limited, free = (Server("--redis", redis.url, rate_limits=on) for on in (True, False))
    with limited.start(wait=False), free.start(wait=False):
        yield limited.wait_until_up(), free.wait_until_up()
        assert "Traceback" not in limited.log + free.log


@contextmanager
def away(redis):
    redis.kill()
    try:
        yield
    finally:
        redis.start()


@contextmanager
def frozen(redis):
    redis.signal(signal.SIGSTOP)
    try:
        yield
    finally:
        redis.signal(signal.SIGCONT)


@contextmanager
def between(redis, begin, end):
    with redis.client() as client:
        client.execute_command(*begin.split())
        try:
            yield
        finally:
            client.execute_command(*end.split())


def out_of_memory(redis):
    return between(redis, "CONFIG SET maxmemory 1", "CONFIG SET maxmemory 0")


def read_only(redis):
    return between(redis, f"REPLICAOF 127.0.0.1 {free_port()}", "REPLICAOF NO ONE")


def short_of_replicas(redis):
    setting = "CONFIG SET min-replicas-to-write"
    return between(redis, f"{setting} 1", f"{setting} 0")


def writes(seat):
    http = seat.server.http
    return [
        lambda: seat.send("session.say", text="during", key="during"),
        lambda: http.post("/v1/sessions", json={"game": "muse", "name": "Al"}),
        lambda: http.post(f"{seat.path}/players", json={"name": "Zed", "spectator": True}),
        lambda: http.post("/v1/decks?kind=words", json=[{"hint": "Animal", "word": "Tiger"}]),
        lambda: http.get("/readyz"),
    ]


def reads(seat):
    return [seat.get, *(lambda path=path: seat.get(path) for path in ("/lobby", "/messages"))]


@pytest.mark.parametrize("outage", [away, frozen, out_of_memory, read_only, short_of_replicas])
def test_an_outage_gives_503_and_heals_by_itself(redis, servers, keep, outage):
    host = table(servers[1], "muse", 2, start=False)[0]
    seats = [host.via(server) for server in servers]
    watchers = [keep(Watcher(seat)) for seat in seats]
    say(host, "before")

    with outage(redis):
        failing = [request for seat in seats for request in writes(seat)]
        if outage in (away, frozen):
            failing += [request for seat in seats for request in reads(seat)]
            failing += [lambda seat=seat: seat.get("/events") for seat in seats]
        else:
            for seat in seats:
                assert [read().status_code for read in reads(seat)] == [200] * 3
                watchers.append(keep(Watcher(seat)))
        for response in at_once(failing):
            if outage is out_of_memory and response.url.path == "/v1/decks":
                refused(response, 413, "no_room_for_deck")
            else:
                unavailable(response)
        for server in servers:
            ok(server.http.get("/healthz"))

    for server in servers:
        becomes_ready(server)
    host.act("session.say", text="during", key="during")
    view = insist(seats[0], "session.say", text="after")
    assert chat(host) == ["before", "during", "after"]
    for watcher in watchers:
        watcher.reaches(view)
        assert watcher.messages == ["before", "during", "after"]


def test_a_flushed_script_cache_goes_unnoticed(redis, servers):
    for server in servers:
        host = create(server, "muse")
        with redis.client() as client:
            client.script_flush()
            say(host, "once")
            client.script_flush()
            assert chat(host) == ["once"]
            assert server.http.delete(host.path, headers=host.auth).status_code == 204


def test_the_first_request_after_a_restart_of_redis_succeeds(redis, servers):
    host = create(servers[0], "muse")
    at_once([host.get] * 8)
    with away(redis):
        pass
    say(host, "at once")
    assert [response.status_code for response in at_once([host.get] * 8)] == [200] * 8


def test_an_unreachable_redis_is_not_replaced_by_a_file_and_its_password_is_kept(keep):
    port = free_port()
    server = keep(Server("--redis", f"redis://:hunter2@127.0.0.1:{port}"))
    assert f"Cannot use Redis at redis://127.0.0.1:{port}" in server.log
    response = server.http.post("/v1/sessions", json={"game": "muse", "name": "Al"})
    unavailable(response)
    unavailable(server.http.get("/readyz"))

    # This Redis quotes the arguments of a command that it does not know.
    with RedisServer("--rename-command", "AUTH", "", port=port):
        unavailable(server.http.get("/readyz"))
    with RedisServer("--requirepass", "another", port=port):
        unavailable(server.http.get("/readyz"))
    keep(RedisServer("--requirepass", "hunter2", port=port))
    becomes_ready(server)
    create(server, "muse")

    assert [path.name for path in server.directory.iterdir()] == ["log"]
    assert "invalid username-password pair" in server.log
    assert "hunter2" not in server.log + response.text + server.http.get("/metrics").text


def test_a_redis_that_games_have_filled_is_not_ready(redis, servers):
    """It stays a few bytes short of full, where a tiny write would still land."""
    server, long_line = servers[1], "𝔵" * 1000

    def failed_probe():
        response = server.http.get("/readyz")
        return not response.is_success and response

    hosts = [create(server, "muse") for _ in range(10)]
    with redis.client() as client:
        limit = client.info("memory")["used_memory"] + 500_000
    with between(redis, f"CONFIG SET maxmemory {limit}", "CONFIG SET maxmemory 0"):
        ok(server.http.get("/readyz"))
        lines = (host.send("session.say", text=long_line) for host in hosts * 60)
        unavailable(next(response for response in lines if not response.is_success))
        # For a tenth of a second after a probe that found room, the next ones are small.
        unavailable(wait_for(failed_probe, 10, "/readyz to fail"))
    becomes_ready(server)
