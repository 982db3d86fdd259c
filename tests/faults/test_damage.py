"""A game session whose stored bytes have gone bad."""

import pytest

from tests.support.playing import lose, tiger
from tests.support.processes import BACKEND_KEY, Server, wait_for
from tests.support.seats import as_user, create, managed, refused


@pytest.fixture(scope="module")
def server(redis_server):
    flags = ["--redis", redis_server.url, "--redis-prefix", "damage:", "--backend-key", BACKEND_KEY]
    with Server(*flags) as server:
        yield server


@pytest.fixture
def damage(redis_server):
    def damage(seat, prefix, content=b"\x28\xb5\x2f\xfd rubbish"):
        redis, key = redis_server.client(), f"damage:session:{seat.code}"
        names = [name for name in redis.hkeys(key) if name.startswith(prefix.encode())]
        assert names
        redis.hset(key, mapping=dict.fromkeys(names, content))

    return damage


def delete(seat):
    return seat.server.http.delete(seat.path, headers=seat.auth)


@pytest.mark.parametrize("content", [b"\x28\xb5\x2f\xfd rubbish", b"{}", b"\xff", b""])
def test_readers_are_told_and_only_the_host_can_delete_it(server, damage, content):
    guide, bo, _ = tiger(server, 3)
    with bo.stream() as events:
        next(events)
        damage(guide, "packed", content)
        refused(guide.send("session.abort"), 409, "session_damaged")
        assert [data for name, data, _ in events if name == "closed"] == [{"reason": "damaged"}]
    refused(delete(bo), 409, "session_damaged")
    assert delete(guide).status_code == 204
    refused(bo.get(), 404)
    wait_for(lambda: "session of the game master_word is damaged" in server.log)


def test_only_the_back_end_deletes_a_managed_one_and_it_deletes_no_other(server, damage):
    al, plain = managed(server), create(server, "muse")
    for seat in (al, plain):
        damage(seat, "packed")
    for seat, headers in ((al, al.auth), (al, as_user("u-17")), (plain, as_user())):
        refused(server.http.delete(seat.path, headers=headers), 409, "session_damaged")
    assert server.http.delete(al.path, headers=as_user()).status_code == 204


def test_a_damaged_head_alone_heals_and_with_the_data_any_token_deletes(server, damage):
    guide, bo, _ = tiger(server, 3)
    damage(guide, "table")
    bo.act("master_word.clue", text="Big")
    for part in ("table", "packed"):
        damage(guide, part)
    assert delete(guide).status_code == 204


def test_a_damaged_message_is_skipped_and_a_damaged_log_can_be_aborted(server, damage):
    guide, bo, _ = tiger(server, 3)
    bo.act("session.say", text="Lost")
    card = bo.act("master_word.clue", text="Big")["state"]["rows"][0]["cards"][0]["id"]
    for _ in range(16):
        bo.act("master_word.mark", card=card, mark="yes")
    damage(guide, "message:")
    damage(guide, "log:")
    bo.act("session.say", text="Kept")
    assert [each["text"] for each in bo.get("/messages").json()["messages"]] == ["Kept"]
    guide.act("session.abort")
    guide.act("session.start")
    guide.act("master_word.begin")
    assert lose(guide, bo)["status"] == "finished"
