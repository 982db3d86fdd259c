"""A failover loses the newest writes. Here a session is put back to an earlier moment."""

from contextlib import contextmanager

import pytest

from tests.faults.watching import Watcher, chat, say, timeless
from tests.support.processes import free_port, wait_for
from tests.support.seats import create, join, ok


@pytest.fixture
def host(redis_replicas):
    return create(redis_replicas[0], "muse")


@pytest.fixture
def lost(redis_server, host):
    """Whatever is written to the host's game session inside this context is lost at its end."""

    @contextmanager
    def losing(noticed=True):
        key = f"parlour:session:{host.code}"
        with redis_server.client() as client:
            earlier = client.dump(key)
            yield
            client.restore(key, 3_600_000, earlier, replace=True)
            # A promotion, as of a replica that was behind.
            client.replicaof("127.0.0.1", free_port())
            client.replicaof("NO", "ONE")
            # A server also looks again once it has subscribed to the new master.
            if noticed:
                client.publish(key, "")

    return losing


def names(view):
    return [player["name"] for player in view["players"]]


def test_a_lost_version_is_never_given_out_again(host, lost, redis_replicas):
    with lost():
        gone = [say(host, f"lost {number}")["version"] for number in range(20)]
    assert say(host.via(redis_replicas[1]), "kept")["version"] > max(gone)
    assert chat(host) == ["kept"]


def test_open_streams_go_on_to_the_truth(host, lost, keep, redis_replicas):
    watchers = [keep(Watcher(host.via(server))) for server in redis_replicas]
    with lost():
        guest = join(host.server, host.code, "Bo")
        guests = keep(Watcher(guest))
        for watcher in watchers:
            assert names(watcher.reaches(guest.seat["view"])) == ["Al", "Bo"]

    for watcher in watchers:
        wait_for(lambda watcher=watcher: names(watcher.views[-1]) == ["Al"])
        assert timeless(watcher.reaches(host.view())) == timeless(host.view())
    wait_for(lambda: guests.ended)
    assert guests.closed == "removed"


@pytest.mark.parametrize("talk", [False, True], ids=["no chat", "chat"])
def test_a_stream_that_reconnects_gets_a_later_version_than_it_lost(host, lost, talk):
    if talk:
        say(host, "kept")
    with lost():
        seen = join(host.server, host.code, "Bo").seat["view"]
        with Watcher(host) as first:
            wait_for(lambda: len(first.messages) == talk)
    with Watcher(host, first.last_id) as second:
        assert names(second.views[0]) == ["Al"]
        assert second.views[0]["version"] > seen["version"]


def test_a_long_poll_gets_a_later_version_than_it_lost(host, lost):
    with lost():
        seen = join(host.server, host.code, "Bo").seat["view"]
    view = ok(host.get(after=seen["version"], wait=5))
    assert names(view) == ["Al"]
    assert view["version"] > seen["version"]


def test_a_member_whose_joining_was_lost_never_sees_the_next_members_view(host, lost, keep):
    with lost(noticed=False):
        guest = join(host.server, host.code, "Bo")
        watcher = keep(Watcher(guest))
    assert join(host.server, host.code, "Cy").id == guest.id
    wait_for(lambda: watcher.ended or len(watcher.views) > 1)
    assert {view["you"]["name"] for view in watcher.views} == {"Bo"}
    assert watcher.closed == "removed"


def test_a_stream_moves_on_when_a_newer_release_takes_its_session(host, keep, redis_server):
    watcher = keep(Watcher(host))
    with redis_server.client() as client:
        client.hset(f"parlour:session:{host.code}", "table", '{"format": 1000}')
        client.publish(f"parlour:session:{host.code}", "")
    wait_for(lambda: watcher.ended)
    assert watcher.closed is None
