"""Real failovers under Sentinel."""

from contextlib import suppress

import pytest
from redis.exceptions import ConnectionError as RedisConnectionError

from tests.faults.deployments import Sentinel, ask
from tests.faults.watching import Watcher, becomes_ready, chat, insist, say, timeless
from tests.support.processes import RedisServer, free_port, wait_for
from tests.support.seats import create, table

pytestmark = pytest.mark.slow


@pytest.fixture
def pair(keep):
    """A master and its replica."""
    flags = ("--repl-diskless-sync-delay", 0, "--requirepass", "data", "--masterauth", "data")
    master = keep(RedisServer(*flags))
    replica = keep(RedisServer(*flags, "--replicaof", "127.0.0.1", master.port))
    wait_for(lambda: ask(replica, "INFO", password="data")["master_link_status"] == "up")
    return master, replica


@pytest.fixture
def sentinel(keep, pair):
    login = ("sentinel auth-pass games data", "requirepass watch")
    return keep(Sentinel(pair[0].port, 1, *login))


@pytest.fixture
def server(serve, sentinel):
    # The first Sentinel on the list is down.
    hosts = f"127.0.0.1:{free_port()},127.0.0.1:{sentinel.port}"
    url = f"redis+sentinel://:data@{hosts}/games/3?sentinel_password=watch"
    return serve(1, "--redis", url, rate_limits=True)[0]


def wait_until_replicated(master, replica, sentinel):
    def offset(node):
        return ask(node, "INFO", password="data")["master_repl_offset"]

    def sees_replica():
        with sentinel.client(password="watch") as client:
            return [each["master-link-status"] for each in client.sentinel_slaves("games")] == [
                "ok"
            ]

    wait_for(lambda: offset(replica) >= offset(master))
    wait_for(sees_replica)


def test_a_game_survives_its_masters_death_and_loses_only_what_was_not_replicated(
    pair, sentinel, server, keep
):
    master, replica = pair
    guide, bo, cy, di = table(server, "master_word", 4, seconds=None)
    watcher = keep(Watcher(cy))
    guide.act("master_word.begin")
    bo.act("master_word.clue", text="Replicated")
    wait_until_replicated(master, replica, sentinel)
    ask(master, "ACL", "SETUSER", "default", "-psync", "-sync", password="data")
    assert ask(master, "CLIENT", "KILL", "TYPE", "replica", password="data") == 1
    lost = cy.act("master_word.clue", text="Lost")
    watcher.reaches(lost)

    master.kill()
    truth = watcher.reaches({"version": lost["version"] + 1})
    assert [card["text"] for card in truth["state"]["rows"][0]["cards"]] == ["Replicated"]
    assert truth["waiting_for"] == [cy.id, di.id]
    view = insist(cy, "master_word.clue", text="Again")
    assert timeless(watcher.reaches(view)) == timeless(view)
    becomes_ready(server)
    assert ask(replica, "EXISTS", f"parlour:session:{cy.code}", password="data", db=3)


def test_a_planned_failover_is_followed_before_the_old_master_steps_down(pair, sentinel, server):
    master, replica = pair
    host = create(server, "muse")
    say(host, "before")
    wait_until_replicated(master, replica, sentinel)
    # Sentinel tells the old master after several seconds. This one it can never tell.
    ask(master, "ACL", "SETUSER", "default", "-slaveof", "-replicaof", password="data")
    ask(sentinel, "SENTINEL", "FAILOVER", "games", password="watch")

    def served_by_the_new_master():
        host.get()
        # Sentinel cuts every connection of the replica that it promotes.
        with suppress(RedisConnectionError):
            clients = ask(replica, "CLIENT LIST", password="data")
            return any(each["cmd"].startswith("eval") for each in clients)

    wait_for(served_by_the_new_master)
    insist(host, "session.say", text="after")
    assert ask(master, "ROLE", password="data")[0] == "master"
    master.kill()
    assert chat(host) == ["before", "after"]
