"""Managed sessions over plain HTTP: headers, replicas, keys, limits and what the operator sees."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from litestar import Litestar
from litestar.testing import TestClient

from parlour_server import ParlourPlugin, Settings
from parlour_server.api.limits import rates
from tests.support.processes import ADMIN_KEY, BACKEND_KEY, wait_for
from tests.support.seats import Seat, as_user, create, managed, ok, refused

MUSE = {"game": "muse", "name": "Al"}


def embedded(tmp_path, **settings):
    return TestClient(Litestar(plugins=[ParlourPlugin(Settings(data=tmp_path, **settings))]))


def test_first_joins_in_the_same_instant_through_two_replicas_make_one_member(replicas):
    al = managed(replicas[0])

    def join(number):
        http, body = replicas[number % 2].http, {"name": f"Bo {number}"}
        return ok(http.post(f"{al.path}/players", json=body, headers=as_user("u-40")), 201)

    with ThreadPoolExecutor(8) as pool:
        seats = list(pool.map(join, range(8)))
    assert len({seat["token"] for seat in seats}) == 1
    assert len(Seat(replicas[1], seats[0]).view()["players"]) == 2


@pytest.mark.parametrize(
    "headers", [{}, {"Parlour-User": "u-17"}, as_user("u-17", "wrong"), as_user()], ids=str
)
def test_nobody_joins_without_both_the_key_and_a_user(any_server, headers):
    al = managed(any_server)
    response = any_server.http.post(f"{al.path}/players", json={"name": "Bo"}, headers=headers)
    refused(response, 403, "managed")


def test_a_user_is_nothing_without_the_key(any_server):
    http, al, plain = any_server.http, managed(any_server), create(any_server, "muse")
    bo = ok(http.post(f"{al.path}/players", json={"name": "Bo"}, headers=as_user("u-40")), 201)
    for key in ("wrong", BACKEND_KEY[:-1], "organiser"):
        headers = as_user("u-17", key)
        refused(http.get(al.path, headers=headers), 401)
        refused(http.get(al.path, headers=as_user(key=key)), 401)
        refused(http.post("/v1/sessions", json=MUSE, headers=headers), 401)
        refused(http.post(f"{plain.path}/players", json={"name": "Bo"}, headers=headers), 401)
    assert ok(http.get(al.path, headers=as_user("u-17", bo["token"])))["you"]["name"] == "Bo"
    refused(http.get(f"{al.path}/events", params={"token": BACKEND_KEY}), 401)
    refused(http.delete(plain.path, headers=as_user()), 401)


@pytest.mark.parametrize("users", [[b""], [b"x" * 201], [b"\xe9"], [b"a\tb"], [b"u-17", b"u-17"]])
def test_a_bad_id_is_refused_and_never_taken_for_the_key_alone(any_server, users):
    al = managed(any_server)
    headers = [*as_user().items(), *(("Parlour-User", user) for user in users)]
    problem = refused(any_server.http.delete(al.path, headers=headers), 400, "invalid_request")
    assert problem["field"] == "Parlour-User"
    al.view()


def test_only_a_back_end_may_ask_for_a_seat_with_a_short_idempotency_key(any_server):
    def post(path, name, headers):
        body = {"name": name} if "players" in path else MUSE
        return any_server.http.post(path, json=body, headers=headers | {"Idempotency-Key": "17"})

    first, again = (ok(post("/v1/sessions", "Al", as_user("short-1")), 201) for _ in range(2))
    assert first["token"] == again["token"]
    players = f"/v1/sessions/{first['code']}/players"
    ok(post(players, "Bo", as_user("short-2")), 201)
    refused(post(players, "Cy", as_user("short-3", "wrong")), 403, "managed")
    players = f"{create(any_server, 'muse').path}/players"
    refused(post(players, "Bo", as_user("short-2", "wrong")), 401)
    refused(post(players, "Bo", {}), 400, "invalid_request")


def test_an_id_is_counted_in_characters_and_compared_exactly(any_server):
    al = managed(any_server, ("🦊" * 199 + "à").encode())
    ok(any_server.http.get(al.path, headers=as_user(("🦊" * 199 + "à").encode())))
    refused(any_server.http.get(al.path, headers=as_user(("🦊" * 199 + "À").encode())), 401)


def test_no_error_log_or_admin_route_has_a_users_id_or_the_key(redis_replicas):
    server, user = redis_replicas[0], "secret-user"
    al = managed(server, user)
    taken = server.http.post(f"{al.path}/players", json={"name": "Al"}, headers=as_user(f"{user}2"))
    stranger = server.http.get(al.path, headers=as_user(f"{user}3"))
    listed = server.http.get("/v1/admin/sessions", headers=as_user(key=ADMIN_KEY))
    assert [each.status_code for each in (taken, stranger, listed)] == [409, 401, 200]
    wait_for(lambda: listed.headers["x-request-id"] in server.log)
    seen = taken.text + stranger.text + listed.text + server.log + server.http.get("/metrics").text
    assert user not in seen and BACKEND_KEY not in seen
    refused(server.http.get("/v1/admin/sessions", headers=as_user()), 401)


def test_the_key_does_all_that_the_api_key_does_and_not_the_reverse(tmp_path):
    with embedded(tmp_path, api_key="for people", backend_key=BACKEND_KEY) as http:
        refused(http.post("/v1/sessions", json=MUSE), 401, "api_key_required")
        for number in range(rates.CREATIONS.most + 1):
            seat = ok(http.post("/v1/sessions", json=MUSE, headers=as_user(f"u{number}")), 201)
        # As a client from @hey-api/openapi-ts sends its one `auth`.
        everywhere = as_user("for people", "for people") | {"X-API-Key": "for people"}
        ok(http.post("/v1/sessions", json=MUSE, headers=everywhere), 201)
        assert http.get("/metrics", headers=as_user()).status_code == 200
        ok(http.post("/v1/decks?kind=words&hint=Bird", content=b"Owl", headers=as_user()), 201)
        refused(http.get(f"/v1/sessions/{seat['code']}", headers=as_user(key="for people")), 401)
    with pytest.raises(ValueError, match="must not be the API key"):
        Settings(api_key="one", backend_key="one")


@pytest.mark.parametrize(("key", "status"), [(BACKEND_KEY, 200), ("short", 429)])
def test_wrong_keys_are_limited_and_shut_out_only_a_key_that_could_be_guessed(
    tmp_path, key, status
):
    with embedded(tmp_path, api_key="for people", backend_key=key) as http:
        seat = ok(http.post("/v1/sessions", json=MUSE, headers=as_user("u-17", key)), 201)
        path, guess = f"/v1/sessions/{seat['code']}", as_user(key="?") | {"X-API-Key": "for people"}
        for _ in range(rates.WRONG_BACKEND_KEYS.most):
            refused(http.get(path, headers=guess), 401)
        refused(http.get(path, headers=guess), 429, "rate_limited")
        ok(http.get(path, headers=as_user(key=seat["token"])))
        ok(http.get(path, headers=as_user(key=key)), status)


def test_after_the_key_is_changed_a_join_gives_the_same_seat_with_new_tokens(tmp_path):
    with embedded(tmp_path, backend_key="old") as http:
        old = ok(http.post("/v1/sessions", json=MUSE, headers=as_user("u-17", "old")), 201)
    path = f"/v1/sessions/{old['code']}"
    with embedded(tmp_path, backend_key="new") as http:
        ok(http.get(path, headers=as_user(key=old["token"])))
        refused(http.get(path, headers=as_user("u-17", "old")), 401)
        joined = http.post(f"{path}/players", json={"name": "Al"}, headers=as_user("u-17", "new"))
        assert (
            ok(http.get(path, headers=as_user(key=ok(joined, 201)["token"])))["you"]["id"] == "p1"
        )
        refused(http.get(path, headers=as_user(key=old["token"])), 401)
