"""A real cluster of three masters, and a fourth that has only just been added."""

import asyncio
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from datetime import timedelta
from threading import Event

import pytest
from redis.crc import key_slot

from parlour_server.store.protocol import ARRIVAL, Commit, StoreUnavailable
from parlour_server.store.redis import RedisStore
from tests.faults.deployments import SLOTS, ClusterNode, ask, form_cluster
from tests.faults.test_access import OLD_ACL
from tests.faults.watching import Watcher, becomes_ready, chat, insist, recorded, say, timeless
from tests.store.test_contract import Reports
from tests.support.processes import Server, wait_for
from tests.support.proxy import Proxy
from tests.support.seats import create, ok, table

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def nodes():
    with ExitStack() as stack:
        started = [stack.enter_context(ClusterNode()) for _ in range(4)]
        form_cluster(started[:3], started[3])
        yield started


@pytest.fixture(scope="module")
def servers(nodes):
    """One is told that it is a cluster. The other has a plain URL, and rate limits."""
    hosts = ",".join(f"127.0.0.1:{node.port}" for node in nodes[:2])
    told = Server("--redis", f"redis+cluster://{hosts}")
    plain = Server("--redis", nodes[2].url, rate_limits=True)
    with told.start(wait=False), plain.start(wait=False):
        yield told.wait_until_up(), plain.wait_until_up()
        assert "Traceback" not in told.log + plain.log


def slot_of(seat):
    return key_slot(f"parlour:session:{seat.code}".encode())


def holder(nodes, seat):
    (node,) = (each for each in nodes if ask(each, "CLUSTER", "COUNTKEYSINSLOT", slot_of(seat)))
    return node


def migration(nodes, slot, source, target):
    """Move a slot as `redis-cli --cluster reshard` does, with a pause after each stage."""
    ask(target, "CLUSTER", "SETSLOT", slot, "IMPORTING", source.id)
    ask(source, "CLUSTER", "SETSLOT", slot, "MIGRATING", target.id)
    yield
    keys = ask(source, "CLUSTER", "GETKEYSINSLOT", slot, 100)
    ask(source, "MIGRATE", "127.0.0.1", target.port, "", 0, 30_000, "KEYS", *keys)
    yield
    for node in dict.fromkeys([target, source, *nodes]):
        ask(node, "CLUSTER", "SETSLOT", slot, "NODE", target.id)
    yield


def test_games_spread_over_the_masters_and_either_url_finds_them(nodes, servers, keep):
    holders = set()
    while len(holders) < 3:
        host = create(servers[1], "muse")
        holders.add(holder(nodes, host))
        watcher = keep(Watcher(host))
        watcher.reaches(say(host.via(servers[0]), "Hello"))
    cards = [{"hint": "Animal", "word": "Okapi"}]
    deck = ok(servers[0].http.post("/v1/decks?kind=words", json=cards), 201)
    assert table(servers[1], "master_word", 3, deck=deck["id"])[0].state()["word"] == "Okapi"


@pytest.mark.parametrize("to", ["a new node", "another master"])
def test_a_game_goes_on_at_each_stage_of_its_slots_move(nodes, servers, keep, to):
    guide, *seekers = table(servers[0], "master_word", 4, first_card=1, seconds=None)
    seekers = [seat.via(servers[number % 2]) for number, seat in enumerate(seekers)]
    watchers = [keep(Watcher(seat)) for seat in seekers]
    guide.act("master_word.begin")
    source = holder(nodes, guide)
    target = nodes[3] if to == "a new node" else next(n for n in nodes if n is not source)

    for _ in migration(nodes, slot_of(guide), source, target):
        for seeker in seekers:
            seeker.act("master_word.clue", text="Mammal")
        view = guide.act("master_word.tokens", count=1)
        for watcher in watchers:
            watcher.reaches(view)

    assert holder(nodes, guide) is target
    view = seekers[1].act("master_word.solution", text="Tiger")
    assert recorded(guide) == ["begin", *["clue", "clue", "clue", "tokens"] * 3, "solution"]
    for seat, watcher in zip(seekers, watchers, strict=True):
        assert timeless(watcher.reaches(view)) == timeless(seat.view())


def test_no_move_fails_while_its_slot_moves_to_and_fro(nodes, servers):
    seats = [seat.via(servers[0]) for seat in table(servers[0], "muse", 3, start=False)]
    said, stop = {seat.id: [] for seat in seats}, Event()

    def talk(seat):
        while not stop.is_set() and len(said[seat.id]) < 300:
            text = f"{seat.id}:{len(said[seat.id])}"
            say(seat, text)
            said[seat.id].append(text)

    with ThreadPoolExecutor(3) as threads:
        talks = [threads.submit(talk, seat) for seat in seats]
        try:
            for _ in range(4):
                source = holder(nodes, seats[0])
                target = next(node for node in nodes if node is not source)
                for _ in migration(nodes, slot_of(seats[0]), source, target):
                    count = len(said["p1"])
                    wait_for(lambda count=count: len(said["p1"]) > count or talks[0].done())
        finally:
            stop.set()
        for each in talks:
            each.result()
    kept = chat(seats[0].via(servers[1]))
    assert {who: [text for text in kept if text.startswith(who)] for who in said} == said


def test_a_clusters_replica_takes_over_from_a_killed_master(keep, serve):
    quick = ("--cluster-node-timeout", 1000, "--repl-diskless-sync-delay", 0)
    *masters, replica = (keep(ClusterNode(*quick)) for _ in range(4))
    form_cluster(masters, replica)
    ask(replica, "CLUSTER", "REPLICATE", masters[0].id)
    (server,) = serve(1, "--redis", masters[0].url)
    while slot_of(host := create(server, "muse")) >= SLOTS // 3:
        pass
    watcher = keep(Watcher(host))
    say(host, "before")
    wait_for(lambda: ask(replica, "INFO")["master_link_status"] == "up")
    wait_for(lambda: ask(replica, "INFO")["master_repl_offset"] >= offset(masters[0]))
    wait_for(lambda: all("slave" in ask(node, "CLUSTER", "NODES") for node in masters))

    masters[0].kill()
    watcher.reaches(insist(host, "session.say", text="after"))
    assert watcher.messages == chat(host) == ["before", "after"]
    becomes_ready(server)


@pytest.mark.anyio
async def test_a_cluster_that_comes_back_at_new_addresses_is_found_by_its_name(nodes, keep):
    form_cluster([old := keep(ClusterNode())])
    name = keep(Proxy(old.port))
    store = RedisStore(f"redis+cluster://127.0.0.1:{name.port}")
    await store.probe()
    name.target = nodes[0].port
    old.kill()
    async with asyncio.timeout(30):
        while True:
            with suppress(StoreUnavailable):
                await store.put_blob("found", b"yes", timedelta(hours=1))
                break
            await asyncio.sleep(0.05)
    assert await store.get_blob("found") == b"yes"
    await store.close()


class Process:
    """A store that writes and listens to one session, as a server process would."""

    def __init__(self, url, prefix):
        self.store, self.reports = RedisStore(url, prefix), Reports()
        self.channel = f"{prefix}session:A"

    async def listen(self):
        self.store.listen("A", self.reports)
        await self.reports.up_to(("A", None))

    async def change(self):
        (version,) = await self.store.versions(["A"])
        assert await self.store.commit(Commit("A", version, version + 1, timedelta(hours=1), {}))
        return "A", version + 1

    async def change_with(self, nodes, command):
        """The change must be published with this command alone."""
        before = publications(nodes)
        report = await self.change()
        assert publications(nodes) - before == Counter([command])
        return report


def publications(nodes):
    stats = [ask(node, "INFO", "commandstats") for node in nodes]
    return Counter(
        {
            name: sum(each.get(f"cmdstat_{name}", {}).get("calls", 0) for each in stats)
            for name in ("publish", "spublish")
        }
    )


@pytest.fixture
async def process(nodes, request):
    started = []

    def start(url=nodes[0].url):
        started.append(Process(url, f"{request.node.name}:"))
        return started[-1]

    yield start
    for each in started:
        await each.store.close()


async def subscribed_at(node, channel):
    async with asyncio.timeout(30):
        while ask(node, "PUBSUB", "SHARDNUMSUB", channel) != [channel, 1]:
            await asyncio.sleep(0.03)


@pytest.mark.anyio
async def test_publications_stay_in_their_shard_and_follow_their_slot(nodes, process):
    writer, reader = process(), process()
    await writer.change()
    await reader.listen()
    slot = key_slot(reader.channel.encode())
    for _ in range(2):
        (source,) = (node for node in nodes if ask(node, "CLUSTER", "COUNTKEYSINSLOT", slot))
        await subscribed_at(source, reader.channel)
        await reader.reports.up_to(await writer.change_with(nodes, "spublish"))
        list(migration(nodes, slot, source, next(node for node in nodes if node is not source)))


@pytest.mark.anyio
async def test_marks_on_every_master_go_in_one_call_and_arrivals_are_heard(nodes, process):
    writer, reader, hour = process(), process(), timedelta(hours=1)
    for code in "ABCDEFGH":
        await writer.store.commit(Commit(code, 0, 1, hour, {}))
    await reader.listen()
    slot = key_slot(reader.channel.encode())
    (source,) = (node for node in nodes if ask(node, "CLUSTER", "COUNTKEYSINSLOT", slot))
    await subscribed_at(source, reader.channel)
    await writer.change_with(nodes, "spublish")
    for node in nodes:
        ask(node, "SCRIPT", "FLUSH")
    marked = await writer.store.mark_online({code: [code] for code in "ABCDEFGH"}, hour)
    assert marked == [{code: hour} for code in "ABCDEFGH"]
    await reader.reports.up_to(("A", ARRIVAL))


@pytest.mark.anyio
async def test_a_deletion_and_an_ordinary_publication_at_any_node_are_heard(nodes, process):
    """A process of release 0.2.0 publishes the ordinary way for its first half second."""
    writer, reader = process(), process()
    await writer.change()
    await reader.listen()
    for version, node in enumerate(nodes, 100):
        ask(node, "PUBLISH", reader.channel, version)
        await reader.reports.up_to(("A", version))
    assert await writer.store.delete("A")
    await reader.reports.up_to(("A", None))


@pytest.mark.anyio
async def test_a_user_who_is_denied_sharded_pubsub_hears_and_is_heard(nodes, process, caplog):
    for node in nodes:
        ask(node, "ACL", "SETUSER", "old", "on", ">old", "~*", "&*", *OLD_ACL.split())
    url = nodes[0].url.replace("//", "//old:old@")
    writer, readers = process(url), [process(url), process()]
    for reader in readers:
        await reader.listen()
    report = await writer.change_with(nodes, "publish")
    for reader in readers:
        await reader.reports.up_to(report)
    assert "Cannot use" not in caplog.text


@pytest.mark.anyio
async def test_a_cluster_that_does_not_know_sharded_pubsub_works(keep, process, caplog):
    """As Redis 6 does not."""
    missing = ("SPUBLISH", "SSUBSCRIBE", "SUNSUBSCRIBE")
    node = keep(ClusterNode(*(word for name in missing for word in ("--rename-command", name, ""))))
    form_cluster([node])
    writer, reader = process(node.url), process(node.url)
    await reader.listen()
    await reader.reports.up_to(await writer.change_with([node], "publish"))
    assert "Cannot use" not in caplog.text


def offset(node):
    return ask(node, "INFO")["master_repl_offset"]
