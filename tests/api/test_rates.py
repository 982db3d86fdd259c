"""Each test comes from an address of its own, which a trusted proxy vouches for."""

from contextlib import ExitStack
from http.client import HTTPConnection

import pytest

from parlour_server.api.limits import rates
from parlour_server.sessions.limits import MAX_STREAMS_EACH_MEMBER
from tests.support.processes import Server, wait_for
from tests.support.seats import Seat, ok, refused
from tests.support.steady import LONG_RATE_WINDOWS

MUSE = {"game": "muse", "name": "Al"}


@pytest.fixture(scope="module", params=["redis", "sqlite"])
def limited(request, tmp_path_factory):
    flags = ["--data", tmp_path_factory.mktemp("data"), "--trusted-proxies", "127.0.0.0/8"]
    flags += ["--table-share", 100]
    if request.param == "redis":
        flags += [
            "--redis",
            request.getfixturevalue("redis_server").url,
            "--redis-prefix",
            "rates:",
        ]
    with ExitStack() as stack:
        servers = [Server(*flags, rate_limits=True).patched(LONG_RATE_WINDOWS) for _ in range(2)]
        starting = [server.start(wait=False) for server in servers]
        yield [stack.enter_context(server).wait_until_up() for server in starting]


def source(address):
    return {"X-Forwarded-For": address}


def passed_before_429(servers, method, path, most, **request):
    for sent in range(most):
        response = servers[sent % 2].http.request(method, path.format(sent), **request)
        if response.status_code == 429:
            refused(response, 429, "rate_limited")
            assert int(response.headers["retry-after"]) >= 1
            return sent
    pytest.fail("The limit was never met.")


def seat_from(server, address):
    return Seat(
        server, ok(server.http.post("/v1/sessions", json=MUSE, headers=source(address)), 201)
    )


def test_creation_is_limited_for_each_address_across_replicas(limited):
    request = {"json": MUSE, "headers": source("192.0.2.1")}
    passed = passed_before_429(limited, "POST", "/v1/sessions", 1000, **request)
    assert passed == rates.CREATIONS.most >= 4 * 50
    seat_from(limited[0], "192.0.2.2")
    assert '"error":"rate_limited","limit":"address-sessions"' in limited[0].log
    metrics = limited[0].http.get("/metrics").text
    assert 'parlour_limited_total{limit="address-sessions"} 1.0' in metrics


def test_each_token_has_a_rate_of_its_own(limited):
    al, bo = seat_from(limited[0], "192.0.2.3"), seat_from(limited[0], "192.0.2.3")
    passed = passed_before_429(limited, "GET", al.path, 5000, headers=al.auth)
    assert passed >= rates.TOKEN.most + rates.UNCOUNTED_REQUESTS
    ok(bo.get())


def test_guessing_codes_is_stopped_without_stopping_members(limited):
    host, guesser = seat_from(limited[0], "2001:db8::1"), source("2001:db8::2")
    passed = passed_before_429(limited, "GET", "/v1/sessions/A{}/lobby", 1000, headers=guesser)
    assert passed == rates.WRONG_CODES.most >= 6 * 50

    http, neighbour = limited[1].http, source("2001:db8::3")
    refused(http.get(f"{host.path}/lobby", headers=neighbour), 429)
    refused(http.post(f"{host.path}/players", json={"name": "Bo"}, headers=neighbour), 429)
    refused(http.get(host.path, headers=neighbour | {"Authorization": "Bearer x"}), 429)
    ok(http.get(host.path, headers=neighbour | host.auth))
    ok(http.get(f"{host.path}/lobby", headers=source("2001:db8:1::1")))


def test_the_same_wrong_code_or_key_is_one_guess(limited):
    host, home = seat_from(limited[0], "192.0.2.8"), source("192.0.2.8")
    for number in range(rates.WRONG_CODES.most + 1):
        refused(limited[number % 2].http.get("/v1/sessions/AAAAAA/lobby", headers=home), 404)

    def reclaim(key):
        return limited[1].http.post(f"{host.path}/reclaim", json={"key": key}, headers=home)

    for _ in range(rates.WRONG_KEYS.most + 1):
        assert reclaim("AAAAAAAA").json()["code"] == "transfer_not_found"
    ok(limited[0].http.get(f"{host.path}/lobby", headers=home))
    key = limited[0].http.post(f"{host.path}/transfers", headers=host.auth).json()["key"]
    assert reclaim(key).is_success


def test_a_school_behind_one_address_can_say_hello(limited):
    http, school = limited[0].http, source("192.0.2.9")
    seats = []
    for host in [seat_from(limited[0], "192.0.2.9") for _ in range(30)]:
        joins = (
            http.post(f"{host.path}/players", json={"name": n}, headers=school) for n in "BCDE"
        )
        seats += [host, *(Seat(limited[0], ok(join, 201)) for join in joins)]
    hello = {"type": "session.say", "text": "Hello"}
    for seat in seats:
        ok(http.post(f"{seat.path}/actions", json=hello, headers=school | seat.auth))


def test_uploads_are_limited_for_each_address(limited):
    # Too large a file is refused unread, which keeps this quick.
    def announce_large_file(server):
        connection = HTTPConnection("127.0.0.1", server.port)
        headers = source("192.0.2.4") | {"Content-Length": str(2**40)}
        connection.request("POST", "/v1/decks?kind=words", headers=headers)
        status = connection.getresponse().status
        connection.close()
        return status

    statuses = [announce_large_file(limited[n % 2]) for n in range(rates.UPLOADS.most + 1)]
    assert statuses == [413] * rates.UPLOADS.most + [429]


def test_a_member_has_only_so_many_streams(limited):
    host = seat_from(limited[0], "192.0.2.5")
    with ExitStack() as streams:
        for _ in range(MAX_STREAMS_EACH_MEMBER):
            streams.enter_context(host.stream())
        refused(host.get("/events"), 429, "too_many_streams")
        refused(host.get(after=2**50, wait=1), 429, "too_many_streams")
    assert '"limit":"member-streams"' in limited[0].log
    wait_for(lambda: limited[0].open_streams() == 0)


def test_tokens_of_sessions_that_are_gone_are_no_guesses_and_help_no_guesser(limited):
    host, bot = seat_from(limited[0], "192.0.2.6"), source("192.0.2.7")
    gone = seat_from(limited[0], "192.0.2.7")
    limited[0].http.delete(gone.path, headers=gone.auth)
    made_up = bot | {"Authorization": "Bearer pt_made-up"}
    refused(limited[0].http.get(host.path, headers=made_up), 401)
    for number in range(rates.WRONG_CODES.most + 10):
        path = f"/v1/sessions/A{number}" if number % 2 else gone.path
        response = limited[number % 2].http.get(path, headers=bot | gone.auth)
        refused(response, 404, "session_not_found")
    http = limited[0].http
    ok(http.get(f"{host.path}/lobby", headers=bot))
    ok(http.get(host.path, headers=bot | host.auth))
    asked = [
        ("GET", ""),
        ("GET", "/events"),
        ("GET", "?after=x"),
        ("POST", "/actions"),
        ("DELETE", ""),
    ]
    for method, suffix in asked:
        right, wrong = (
            http.request(method, path + suffix, headers=made_up) for path in (host.path, gone.path)
        )
        assert (right.status_code, right.content) == (404, wrong.content)
