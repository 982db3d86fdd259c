"""The connections between a server and Redis break. `near` has a proxy in between, `far` none."""

import asyncio
from contextlib import ExitStack

import pytest

from parlour_server.store.redis import RedisStore, feed
from tests.faults.deployments import ask
from tests.faults.watching import (
    Watcher,
    at_once,
    chat,
    recorded,
    say,
    to_second_round,
    unavailable,
)
from tests.support.processes import RedisServer, Server, wait_for
from tests.support.proxy import COMMIT, Proxy
from tests.support.seats import create, join, ok, table

LANDED = b":1\r\n"


@pytest.fixture(scope="module")
def rig():
    with RedisServer() as redis, Proxy(redis.port, COMMIT) as proxy:
        urls = (f"redis://127.0.0.1:{proxy.port}", redis.url)
        near, far = (Server("--redis", url) for url in urls)
        with near.start(wait=False), far.start(wait=False), redis.client() as client:
            # This also loads the scripts, so that no lost reply is a mere NOSCRIPT.
            say(create(near.wait_until_up(), "muse"), "Hello")
            yield client, proxy, near, far.wait_until_up()
            assert "Traceback" not in near.log + far.log


def subscribers(client, seat):
    return client.pubsub_numsub(f"parlour:session:{seat.code}")[0][1]


def losing_the_reply(proxy, request):
    proxy.lost_replies.clear()
    proxy.lose_replies = 1
    result = request()
    assert proxy.lost_replies == [LANDED]
    return result


def test_a_reply_lost_after_the_commit_applies_the_change_once_without_a_key(rig):
    _, proxy, near, _ = rig
    host = losing_the_reply(proxy, lambda: create(near, "muse"))
    guest = losing_the_reply(proxy, lambda: join(near, host.code, "Bo"))
    view = losing_the_reply(proxy, lambda: say(guest, "once"))
    assert [player["name"] for player in view["players"]] == ["Al", "Bo"]
    assert chat(host) == ["once"]
    view = losing_the_reply(proxy, lambda: guest.act("session.leave"))
    assert [player["name"] for player in view["players"]] == ["Al"]


def test_a_reply_lost_after_the_last_move_leaves_one_whole_record(rig):
    _, proxy, near, _ = rig
    guide, seeker, *others = table(near, "master_word", 4, first_card=1)
    to_second_round(guide, seeker, *others)
    losing_the_reply(proxy, lambda: seeker.act("master_word.solution", text="Tiger"))
    assert recorded(guide) == ["begin", *["clue"] * 3, "tokens", "solution"]


def test_a_commit_lost_on_its_way_is_sent_again_and_then_given_up(rig):
    _, proxy, near, _ = rig
    host = create(near, "muse")
    proxy.lose_requests = 1
    say(host, "second try")
    proxy.lose_requests = 2
    unavailable(host.send("session.say", text="never"))
    assert len(proxy.lost_requests) == 3
    assert chat(host) == ["second try"]


def test_connections_that_a_firewall_has_forgotten_fail_only_one_request(rig):
    client, proxy, near, _ = rig
    host = create(near, "muse")

    def overlap():
        """Each of these requests needs a connection of its own."""
        client.client_pause(300)
        assert [response.status_code for response in at_once([host.get] * 6)] == [200] * 6

    overlap()
    assert proxy.go_silent(b"EVALSHA")
    unavailable(host.get())
    overlap()


def test_a_process_has_one_subscriber_connection_however_many_streams(rig):
    client, _, _, far = rig
    hosts = [create(far, "muse") for _ in range(10)]
    with ExitStack() as streams:
        for host in hosts * 4:
            streams.enter_context(Watcher(host))
        wait_for(lambda: all(subscribers(client, host) == 1 for host in hosts))
        listening = [each for each in client.client_list("pubsub") if int(each["sub"]) > 1]
        assert [each["sub"] for each in listening] == ["10"]
    wait_for(lambda: not any(subscribers(client, host) for host in hosts))


@pytest.mark.parametrize("fate", ["silent", "killed"])
def test_a_lost_publication_leaves_no_stream_stale(rig, keep, fate):
    client, proxy, near, far = rig
    proxy.cut()
    hosts = talker, quitter = [create(far, "muse") for _ in range(2)]
    talk, end = (keep(Watcher(host.via(near))) for host in hosts)
    wait_for(lambda: all(subscribers(client, host) for host in hosts))
    assert proxy.go_silent(b"SUBSCRIBE") == 1
    view = say(talker, "unannounced")
    assert far.http.delete(quitter.path, headers=quitter.auth).status_code == 204
    if fate == "killed":
        client.client_kill_filter(_type="pubsub")

    talk.reaches(view)
    assert talk.messages == ["unannounced"]
    wait_for(lambda: end.ended)
    assert end.closed == "deleted"


@pytest.mark.anyio
async def test_a_silent_subscriber_connection_is_replaced(redis_server, keep, monkeypatch):
    monkeypatch.setattr(feed, "_PING_SECONDS", 0.1)
    monkeypatch.setattr(feed, "_REPLY_SECONDS", 0.5)
    proxy, reports = keep(Proxy(redis_server.port)), asyncio.Queue()
    store = RedisStore(f"redis://127.0.0.1:{proxy.port}")
    store.listen("A", lambda code, version: reports.put_nowait(version))
    for _ in range(3):
        assert await asyncio.wait_for(reports.get(), 30) is None
        proxy.go_silent()
    await store.close()


def test_every_key_expires_and_has_the_prefix(serve, keep):
    redis = keep(RedisServer())
    (server,) = serve(1, "--redis", redis.url, "--redis-prefix", "mine/", rate_limits=True)
    deck = ok(server.http.post("/v1/decks?kind=words", json=[{"hint": "A", "word": "Bee"}]), 201)
    guide, seeker, *others = table(server, "master_word", 4, deck=deck["id"])
    to_second_round(guide, seeker, *others)
    say(seeker, "Hello")
    seeker.act("master_word.solution", text="Bee")
    server.http.get("/v1/sessions/NOSUCH/lobby")
    with redis.client(decode_responses=True) as client:
        lives = {key: client.pttl(key) for key in client.scan_iter()}
    kinds = {key.partition(":")[0] for key in lives}
    assert kinds == {
        f"mine/{kind}" for kind in ("session", "deck", "cards", "games", "uploads", "rate")
    }
    assert -1 not in lives.values()


@pytest.mark.anyio
async def test_commands_share_as_many_connections_as_the_setting_says(keep):
    redis = keep(RedisServer())
    for size in (3, 120):
        store = RedisStore(f"{redis.url}?client_name=of{size}", connections=size)
        await store.probe()
        await asyncio.gather(*(store.get_blob("any") for _ in range(200)))
        await asyncio.gather(*(store.read("ANY", ["part"]) for _ in range(200)))
        assert ask(redis, "CLIENT", "LIST").count(f"name=of{size} ") == size
        await store.close()
