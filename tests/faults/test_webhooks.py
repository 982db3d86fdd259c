"""Webhooks, and the timers and bots of managed sessions, on real servers."""

import base64
import json
import signal
import threading
import time
from itertools import pairwise

import pytest

from tests.faults.deployments import ClusterNode, ask, form_cluster
from tests.faults.test_access import OLD_ACL
from tests.support.processes import ADMIN_KEY, BACKEND_KEY, RedisServer, Server, wait_for
from tests.support.receiver import SECRET, Receiver, managed_table
from tests.support.seats import create, ok

pytestmark = pytest.mark.slow

NO_MODEL = {"PARLOUR_BOT_MODEL": "off"}
SHORT_WAITS = """
from datetime import timedelta
from parlour_server.engine import leases, presence, visits
presence.MARK_SECONDS = 0.1
visits._REMIND_AFTER, visits._HOLD = timedelta(seconds=3), timedelta(seconds=2)
leases.LIFE = timedelta(seconds=2)
"""
# The process stores its changes and then does nothing more, as if it had died at that moment.
NO_VISITS = f"""{SHORT_WAITS}
import asyncio
visits.Visits.wake = lambda *_: None
visits.Visits._take_reminders = lambda self: asyncio.sleep(0)
"""


@pytest.fixture
def receiver(keep):
    return keep(Receiver())


@pytest.fixture
def start(keep):
    """`start(flags, patch, ...)` starts a server for each patch."""

    def start(flags, *patches):
        servers = [Server(*flags, environment=NO_MODEL).patched(patch) for patch in patches]
        started = [keep(server.start(wait=False)) for server in servers]
        return [server.wait_until_up() for server in started]

    return start


@pytest.fixture(params=["redis", "sqlite", "cluster"])
def any_store(request, keep, tmp_path):
    if request.param == "cluster":
        form_cluster(nodes := [keep(ClusterNode()) for _ in range(2)])
        return ["--redis", nodes[0].url]
    return (
        ["--redis", keep(RedisServer()).url] if request.param == "redis" else ["--data", tmp_path]
    )


def history(seat):
    return ok(seat.get("/history"))["entries"]


def metric(servers, name):
    lines = [line for server in servers for line in server.http.get("/metrics").text.splitlines()]
    return sum(float(line.split()[-1]) for line in lines if line.startswith(name))


def test_each_entry_comes_once_and_in_order_with_nothing_secret(store_flags, receiver, start):
    one, other = start([*store_flags, *receiver.flags], "", "")
    create(one, "muse").act("session.rename", name="Unmanaged")
    guide, bo, cy = managed_table(one, players=3, options={"first_card": 1})
    guide.act("session.start")
    guide.via(other).act("master_word.begin")
    for number in range(30):
        bo.via((one, other)[number % 2]).act("session.rename", name=f"Bo {number}")
    view = bo.act("master_word.clue", text="Furry")
    receiver.gets(guide.code, history(cy))
    assert sum(len(post.data["entries"]) for post in receiver.tries) == len(history(cy))
    assert receiver.taken[-1].data | {"entries": []} == {
        "code": guide.code,
        "game": "master_word",
        "status": "playing",
        "step": view["step"],
        "entries": [],
        "waiting_for": ["p2", "p3"],
        "users": {"p1": "u-Al", "p2": "u-Bo", "p3": "u-Cy"},
    }
    assert guide.state()["word"] not in json.dumps(receiver.tries)
    wait_for(lambda: metric([one, other], "parlour_webhook_backlog") == 0)


def test_entries_timers_and_bots_outlast_the_death_of_every_replica(any_store, receiver, start):
    dead = threading.Event()
    receiver.answer = lambda post: 204 if dead.is_set() else dead.wait(30) and 500
    flags = [*any_store, *receiver.flags]
    busy, silent = start(flags, SHORT_WAITS, NO_VISITS)
    (in_delivery,) = managed_table(busy)
    wait_for(lambda: receiver.tries)
    busy.kill()
    timed, *_ = managed_table(silent, players=3, options={"seconds": 4, "grace_seconds": 0})
    (watcher,) = managed_table(silent, "muse", spectator=True, options={"target": 1, "misses": 1})
    for _ in range(2):
        watcher.act("session.add_bot", pause=0.2)
    watcher.act("session.start")
    timed.act("session.start")
    timed.act("master_word.begin")
    silent.kill()
    dead.set()

    (fresh,) = start(flags, SHORT_WAITS)
    for seat, last in ((timed, "master_word.row_closed"), (watcher, "session.finished")):
        wait_for(lambda: last in [each["type"] for each in receiver.entries(seat.code)])  # noqa: B023
    for seat in (in_delivery, timed, watcher):
        receiver.gets(seat.code, history(seat.via(fresh)))


def test_timers_and_bots_go_on_with_no_webhook_and_leave_no_reminder(keep, start):
    redis = keep(RedisServer())
    (server,) = start(["--redis", redis.url, "--backend-key", BACKEND_KEY], SHORT_WAITS)
    timed, *_ = managed_table(server, players=3, options={"seconds": 1, "grace_seconds": 0})
    timed.act("session.start")
    version = timed.act("master_word.begin")["version"]
    (watcher,) = managed_table(server, "muse", spectator=True, options={"target": 1, "misses": 1})
    for _ in range(2):
        watcher.act("session.add_bot", pause=0.3)
    watcher.act("session.start")
    wait_for(lambda: ask(redis, "HEXISTS", f"parlour:session:{watcher.code}", "record:1"))
    wait_for(lambda: int(ask(redis, "HGET", f"parlour:session:{timed.code}", "version")) > version)
    wait_for(lambda: not ask(redis, "KEYS", "parlour:due:*"))


def test_a_post_that_hangs_delays_no_bot(receiver, start):
    over = threading.Event()
    receiver.answer = lambda post: over.wait(600) and 204
    patient = "from parlour_server.webhooks import receiver; receiver.TIMEOUT_SECONDS = 600"
    (server,) = start(receiver.flags, patient)
    (watcher,) = managed_table(server, "muse", spectator=True, options={"target": 1, "misses": 1})
    for _ in range(2):
        watcher.act("session.add_bot", pause=0)
    wait_for(lambda: receiver.tries)
    watcher.act("session.start")
    try:
        wait_for(lambda: watcher.view()["status"] == "finished")
        assert len(receiver.tries) == 1
    finally:
        over.set()
    receiver.gets(watcher.code, history(watcher))


def test_an_outage_loses_nothing_to_the_cap_an_expiry_or_a_deletion(keep, receiver, start):
    receiver.answer = lambda post: 503
    redis = keep(RedisServer())
    flags = ["--redis", redis.url, "--admin-key", ADMIN_KEY, *receiver.flags]
    no_backoff = "from parlour_server.webhooks import outbox; outbox._RETRY_SECONDS = [1]"
    server, silent = start(flags, SHORT_WAITS + no_backoff, NO_VISITS)
    (chatty,) = managed_table(server)
    (expired,) = managed_table(server, ttl=10)  # It runs out while the other is busy.
    lost = {expired.code: history(expired)}
    names = [f"{number:040}" for number in range(1100)]
    for name in names:
        chatty.act("session.rename", name=name)
    assert len(history(chatty)) < len(names)
    (deleted,), (removed,) = managed_table(silent), managed_table(silent)
    lost |= {seat.code: history(seat) for seat in (deleted, removed)}
    for path, key in (deleted.path, BACKEND_KEY), (f"/v1/admin/sessions/{removed.code}", ADMIN_KEY):
        assert silent.http.delete(path, headers={"Authorization": f"Bearer {key}"}).is_success
    wait_for(lambda: expired.get().status_code == 404)
    backlog = len(names) + 4 * len(lost[expired.code])
    wait_for(lambda: metric([server], "parlour_webhook_backlog") == backlog)
    assert metric([server], 'parlour_webhooks_total{outcome="failed"}') >= 4
    assert ask(redis, "TTL", f"parlour:outbox:{expired.code}") > 2 * 86_400

    receiver.answer = lambda post: 204
    for code, entries in lost.items():
        receiver.gets(code, entries)
    wait_for(lambda: metric([server], "parlour_webhook_backlog") == 0)
    renamed = [each for each in receiver.entries(chatty.code) if each["type"] == "session.renamed"]
    assert len(renamed) == len(names)
    assert all(name in each["text"] for name, each in zip(names, renamed, strict=True))
    assert max(int(post.headers["content-length"]) for post in receiver.tries) < 55_000


def test_a_failing_session_backs_off_holds_up_no_other_and_logs_no_secret(receiver, start):
    url = receiver.url.replace("//", "//bot:hunter2@") + "/hook?token=sesame"
    (server,) = start([*receiver.flags, "--webhook-url", url], "")
    over = threading.Event()
    answers = {"muse": lambda: over.wait(30) and 500, "master_word": lambda: 307}
    receiver.answer = lambda post: answers[post.data["game"]]()
    hanging = [managed_table(server, "muse")[0] for _ in range(30)]
    wait_for(lambda: len({post.data["code"] for post in receiver.tries}) == len(hanging))
    hanging[0].act("session.rename", name="Still served")
    (redirected,) = managed_table(server)
    redirected.act("session.rename", name="Later")

    def tries():
        return [post for post in receiver.tries if post.data["code"] == redirected.code]

    wait_for(lambda: len(tries()) >= 3)
    answers["master_word"] = lambda: 204
    (healthy,) = managed_table(server)
    receiver.gets(healthy.code, history(healthy))
    receiver.gets(redirected.code, history(redirected))
    over.set()
    pauses = [later.at - earlier.at for earlier, later in pairwise(tries()[:4])]
    assert all(pause > least for pause, least in zip(pauses, (0.9, 1.9, 3.9), strict=True))
    assert len({post.headers["webhook-id"] for post in tries()[:4]}) == 1
    assert {post.path for post in receiver.tries} == {"/hook?token=sesame"}
    assert (
        tries()[0].headers["authorization"] == f"Basic {base64.b64encode(b'bot:hunter2').decode()}"
    )
    assert "Cannot use --webhook-url (307)" in server.log
    for secret in ("hunter2", "sesame", "u-Al", SECRET[6:], redirected.code):
        assert secret not in server.log


def test_a_process_that_wakes_after_its_lease_skips_nothing(keep, receiver, start):
    flags = ["--redis", keep(RedisServer()).url, *receiver.flags]
    frozen, other = start(flags, SHORT_WAITS, SHORT_WAITS)
    stopped = threading.Event()

    def answer(post):
        if len(receiver.tries) == 1:
            stopped.wait(30)
        return 500 if "Second" in json.dumps(post.data) else 204

    receiver.answer = answer
    (host,) = managed_table(frozen)
    wait_for(lambda: receiver.tries)
    frozen.signal(signal.SIGSTOP)
    stopped.set()
    host.via(other).act("session.rename", name="Second")
    wait_for(lambda: "Second" in json.dumps(receiver.tries))
    frozen.signal(signal.SIGCONT)  # It now hears that the first message was taken.
    wait_for(lambda: metric([frozen], 'parlour_webhooks_total{outcome="delivered"}'))
    time.sleep(0.2)
    receiver.answer = lambda post: 204
    receiver.gets(host.code, history(host))


def test_the_first_releases_acl_runs_bots_and_stops_a_back_end_at_the_start(keep, start):
    redis = keep(RedisServer())
    ask(redis, "ACL", "SETUSER", "old", "on", ">old", "~parlour:*", "&parlour:*", *OLD_ACL.split())
    flags = ["--redis", f"redis://old:old@127.0.0.1:{redis.port}"]
    refused = keep(Server(*flags, "--backend-key", BACKEND_KEY).start(wait=False))
    (server,) = start(flags, "")
    host = create(server, "muse", spectator=True, options={"target": 1, "misses": 1})
    for _ in range(2):
        host.act("session.add_bot", pause=0)
    host.act("session.start")
    wait_for(lambda: host.view()["status"] == "finished")
    assert "Cannot use" not in server.log
    assert refused.process.wait(60) == 1 and "+zadd" in refused.log
