"""`parlour admin` and its routes, on each kind of store."""

import json
import sqlite3
from contextlib import ExitStack, closing

import pytest
from click.testing import CliRunner
from redis import RedisCluster

from parlour_server.cli import main
from tests.faults.deployments import ClusterNode, form_cluster
from tests.faults.watching import Watcher
from tests.operations.test_logs import lines_of
from tests.support.processes import ADMIN_KEY, RedisServer, Server, free_port, wait_for
from tests.support.seats import create, ok, refused, table

pytestmark = pytest.mark.slow

AS_ADMIN = {"Authorization": f"Bearer {ADMIN_KEY}"}


@pytest.fixture(scope="module", params=["sqlite", "redis", "cluster"])
def operated(request):
    """A server. Its `spoil(code, part)` writes rubbish over that part, or over the whole key."""
    with ExitStack() as stack:
        flags, client = ["--admin-key", ADMIN_KEY], None
        if request.param == "cluster":
            nodes = [stack.enter_context(ClusterNode()) for _ in range(3)]
            form_cluster(nodes)
            flags += ["--redis", nodes[0].url]
            client = stack.enter_context(RedisCluster("127.0.0.1", nodes[0].port))
        elif request.param == "redis":
            redis = stack.enter_context(RedisServer())
            flags += ["--redis", redis.url]
            client = stack.enter_context(redis.client())
        server = stack.enter_context(Server(*flags))

        def spoil(code, part=None):
            if client and part:
                client.hset(f"parlour:session:{code}", part, "rubbish")
            elif client:
                client.set(f"parlour:session:{code}", "rubbish")
            else:
                file = server.directory / "parlour-data/parlour.sqlite3"
                with closing(sqlite3.connect(file)) as db, db:
                    query = "UPDATE parts SET value = ? WHERE code = ? AND name LIKE ?"
                    db.execute(query, (b"rubbish", code, part or "%"))

        server.spoil = spoil
        yield server


def admin(server, *words, key=ADMIN_KEY, status=0):
    environment = {"PARLOUR_URL": server.url, "PARLOUR_ADMIN_KEY": key}
    result = CliRunner().invoke(main, ["admin", *words], env=environment, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def listed(server, kind):
    found = map(json.loads, admin(server, kind, "--json").splitlines())
    return {each["code" if kind == "sessions" else "id"]: each for each in found}


def upload(server):
    return ok(server.http.post("/v1/decks?kind=words", content="hint,word\nZhint,Zword"), 201)


def test_every_session_is_listed_in_pages(operated):
    codes = {create(operated, "muse").code for _ in range(220)}
    first = ok(operated.http.get("/v1/admin/sessions", headers=AS_ADMIN))
    assert first["next"] and len(first["sessions"]) < len(codes)
    assert listed(operated, "sessions").keys() >= codes


def test_a_session_is_listed_without_its_secrets_and_can_be_ended(operated):
    deck = upload(operated)
    guide = table(operated, "master_word", 3, deck=deck["id"])[0]
    found = listed(operated, "sessions")[guide.code]
    assert (found["game"], found["status"], found["members"]) == ("master_word", "playing", 3)
    assert found["decks"] == [deck["id"]]
    shown = admin(operated, "sessions") + admin(operated, "decks") + json.dumps(found)
    assert guide.code in shown
    assert not any(secret in shown for secret in ("Zword", "Zhint", guide.token, deck["token"]))
    with Watcher(guide) as watcher:
        assert "Ended" in admin(operated, "end", guide.code.lower())
        assert wait_for(lambda: watcher.closed)
    refused(guide.get(), 404)
    assert "No game session has this code" in admin(operated, "end", guide.code, status=1)


@pytest.mark.parametrize("part", ["packed", None])
def test_a_damaged_session_is_listed_and_can_be_ended(operated, part):
    code = create(operated, "muse").code
    operated.spoil(code, part)
    assert listed(operated, "sessions")[code]["status"] == "damaged"
    admin(operated, "end", code)
    assert code not in listed(operated, "sessions")


def test_a_deck_is_listed_and_can_be_removed(operated):
    deck = upload(operated)["id"]
    found = listed(operated, "decks")[deck]
    assert (found["kind"], found["count"]) == ("words", 1) and found["bytes"] > 10
    admin(operated, "remove", deck)
    assert deck not in listed(operated, "decks")
    body = {"game": "master_word", "name": "Al", "options": {"deck": deck}}
    refused(operated.http.post("/v1/sessions", json=body), 404, "deck_not_found")
    assert "no such deck" in admin(operated, "remove", deck, status=1)
    assert "built-in" in admin(operated, "remove", "parlour-masterpieces", status=1)


def test_the_logs_hash_is_the_same_on_each_replica_and_leads_to_the_code(redis_replicas):
    one, other = redis_replicas
    created = one.http.post("/v1/sessions", json={"game": "muse", "name": "Al"})
    code = created.json()["code"]
    looked = other.http.get(f"/v1/sessions/{code.lower()}/lobby")
    (logged,) = {line["session"] for line in lines_of(one, created) + lines_of(other, looked)}
    assert admin(one, "find", logged) == f"{code}\n"
    assert admin(one, "hash", code) == f"{logged}\n" != admin(one, "hash", code, key="another")
    assert "No game session has this hash" in admin(one, "find", "0" * 12, status=1)
    assert code not in one.log + other.log


def test_mistakes_are_named(redis_replicas, any_server):
    server = redis_replicas[0]
    assert "not the server's admin key" in admin(server, "decks", key="wröng", status=1)
    assert "PARLOUR_ADMIN_KEY" in admin(server, "decks", key=None, status=2)
    assert "has no admin routes" in admin(any_server, "decks", status=1)
    nobody = f"http://127.0.0.1:{free_port()}"
    for words in (["--url", nobody, "decks"], ["decks", "--url", nobody]):
        assert "No Parlour answers" in admin(server, *words, status=1)


def test_without_a_key_the_routes_are_404(any_server):
    for method, path in (("GET", "sessions"), ("DELETE", "decks/a"), ("GET", "decks?after=!")):
        response = any_server.http.request(method, f"/v1/admin/{path}", headers=AS_ADMIN)
        refused(response, 404, "not_found")


def test_only_the_admin_key_opens_them_and_guessing_it_is_stopped(keep):
    flags = ["--admin-key", "short", "--api-key", "api", "--trusted-proxies", "127.0.0.1"]
    server = keep(Server(*flags, rate_limits=True))
    assert "--admin-key could be guessed" in server.log

    def ask(key, address="192.0.2.1"):
        headers = {"Authorization": f"Bearer {key}", "X-API-Key": "api", "X-Forwarded-For": address}
        return server.http.delete("/v1/admin/sessions/NOBODY", headers=headers)

    refused(ask("api"), 401, "admin_key_required")
    assert [ask(number).status_code for number in range(300)] == [401] * 299 + [429]
    refused(ask("short"), 429)
    refused(ask("short", "192.0.2.2"), 404, "session_not_found")
