"""What every store promises. `one` and `other` stand for two processes on the same store."""

import asyncio
import secrets
from datetime import UTC, datetime, timedelta

import pytest

from parlour_server.clock import Clock
from parlour_server.store.memory import MemoryStore
from parlour_server.store.protocol import ARRIVAL, Commit, Premise, Reminder
from parlour_server.store.redis import RedisStore
from parlour_server.store.sqlite import SqliteStore

pytestmark = pytest.mark.anyio

LONG, BRIEF = timedelta(hours=1), timedelta(milliseconds=150)


@pytest.fixture(params=["redis", "sqlite", "memory"])
async def pair(request, tmp_path):
    if request.param == "memory":
        stores = [MemoryStore(Clock())] * 2
    elif request.param == "sqlite":
        stores = [SqliteStore(tmp_path) for _ in range(2)]
    else:
        url, prefix = request.getfixturevalue("redis_server").url, f"{secrets.token_hex(4)}:"
        stores = [RedisStore(url, prefix) for _ in range(2)]
    yield stores
    for each in stores:
        await each.close()


@pytest.fixture
def one(pair):
    return pair[0]


@pytest.fixture
def other(pair):
    return pair[1]


async def values(store, *parts, code="A"):
    return (await store.read(code, parts)).values


async def until(ask, wanted):
    async with asyncio.timeout(30):
        while await ask() != wanted:
            await asyncio.sleep(0.02)


class Reports(asyncio.Queue):
    def __call__(self, code, version):
        self.put_nowait((code, version))

    async def up_to(self, report):
        seen = []
        async with asyncio.timeout(30):
            while report not in seen:
                seen.append(await self.get())
        return seen


async def test_a_commit_puts_and_drops_parts_and_leaves_the_rest(one, other):
    every_byte = bytes(range(256))
    assert await one.commit(Commit("A", 0, 1, LONG, {"a": b"1", "b": b"2", "c": every_byte}))
    assert await one.commit(Commit("A", 1, 7, LONG, {"a": b"", "d": b"4"}, ["b", "never"]))
    assert await values(other, "a", "b", "c", "d") == [b"", None, every_byte, b"4"]
    assert await values(other, "a", "c", code="B") == [None, None]


async def test_a_reading_carries_the_stores_clock(one):
    before = datetime.now(UTC) - timedelta(milliseconds=1)
    assert before <= (await one.read("A", [])).now <= datetime.now(UTC)


@pytest.mark.parametrize("expected", [0, 4, 6])
async def test_a_commit_on_another_version_changes_nothing(one, expected):
    await one.commit(Commit("A", 0, 5, LONG, {"a": b"kept"}))
    assert not await one.commit(Commit("A", expected, 9, LONG, {"b": b"new"}, ["a"]))
    assert await values(one, "a", "b") == [b"kept", None]
    assert await one.commit(Commit("A", 5, 6, LONG, {}))


@pytest.mark.parametrize(
    ("known", "since", "until", "lands"),
    [
        ({"a": b"kept", "b": None}, -LONG, LONG, True),
        ({"a": b"other", "b": None}, -LONG, LONG, False),
        ({"a": None}, -LONG, LONG, False),
        ({"b": b"kept"}, -LONG, LONG, False),
        ({}, LONG, 2 * LONG, False),
        ({}, -LONG, timedelta(0), False),
    ],
)
async def test_a_commit_lands_only_if_its_premise_holds(one, known, since, until, lands):
    await one.commit(Commit("A", 0, 5, LONG, {"a": b"kept"}))
    now = (await one.read("A", [])).now
    premise = Premise(known, now + since, now + until)
    assert await one.commit(Commit("A", 5, 6, LONG, {"b": b"new"}, ["a"], premise)) == lands
    assert await values(one, "a", "b") == ([None, b"new"] if lands else [b"kept", None])
    assert await one.versions(["B", "A"]) == [0, 6 if lands else 5]


async def test_a_commit_sent_twice_lands_once(one, other):
    await one.commit(Commit("A", 0, 1, LONG, {"a": b"1"}))
    repeated = Commit("A", 1, 2, LONG, {"a": b"2"})
    assert [await one.commit(repeated), await one.commit(repeated)] == [True, False]
    await other.commit(Commit("A", 2, 3, LONG, {"a": b"3"}))
    assert not await one.commit(repeated)
    assert await values(one, "a") == [b"3"]


async def test_of_simultaneous_commits_exactly_one_lands(pair):
    commits = [Commit("A", 0, 1, LONG, {f"by:{n}": b"x"}) for n in range(80)]
    landed = await asyncio.gather(*(pair[n % 2].commit(each) for n, each in enumerate(commits)))
    assert landed.count(True) == 1
    stored = await values(pair[0], *(f"by:{n}" for n in range(80)))
    assert [value is not None for value in stored] == landed


async def test_contending_writers_lose_nothing_and_see_no_half_commit(pair):
    async def count_up(store):
        for _ in range(10):
            landed = False
            while not landed:
                left, right = await values(store, "left", "right")
                assert left == right
                count = int(left or 0)
                put = dict.fromkeys(["left", "right"], b"%d" % (count + 1))
                landed = await store.commit(Commit("A", count, count + 1, LONG, put))

    await asyncio.gather(*(count_up(store) for store in pair * 3))
    assert await values(pair[0], "left") == [b"60"]


async def test_the_longest_log_is_read_and_dropped_in_one_go(one):
    names = [f"log:{n}" for n in range(12_000)]
    for version, start in enumerate(range(0, len(names), 2000)):
        put = dict.fromkeys(names[start : start + 2000], b"x")
        assert await one.commit(Commit("A", version, version + 1, LONG, put))
    assert await values(one, *names) == [b"x"] * len(names)
    assert await one.commit(Commit("A", 6, 7, LONG, {}, names))
    assert not any(await values(one, *names))


@pytest.mark.parametrize("end", ["expires", "is deleted"])
async def test_a_session_goes_as_a_whole_and_frees_its_code(one, other, end):
    await one.commit(Commit("A", 0, 1, LONG, {"old": b"1"}))
    await one.commit(Commit("A", 1, 2, BRIEF if end == "expires" else LONG, {"new": b"2"}))
    if end == "is deleted":
        await one.delete("A")
    await until(lambda: values(other, "old", "new"), [None, None])
    assert not await one.commit(Commit("A", 2, 3, LONG, {"late": b"3"}))
    assert await one.commit(Commit("A", 0, 1, LONG, {"next": b"4"}))
    assert await values(other, "old", "late", "next") == [None, None, b"4"]


async def test_of_two_extensions_at_once_the_longer_wins(one, other):
    assert not await one.extend_blob("deck", LONG)
    await one.put_blob("deck", b"cards", LONG)
    assert all(
        await asyncio.gather(one.extend_blob("deck", 9 * LONG), other.extend_blob("deck", LONG))
    )
    await other.swap_blob("deck", None, b"cards", LONG)
    assert (await one.blob_lives(["deck"]))[0] > 8 * LONG


async def test_blobs_are_replaced_kept_and_let_go(one, other):
    large = secrets.token_bytes(3 * 2**20)
    await one.put_blob("deck", b"first", LONG)
    await one.put_blob("deck", large, LONG)
    await one.put_blob("brief", b"", BRIEF)
    await until(lambda: other.get_blob("brief"), None)
    assert not await other.keep_blob("brief", LONG)
    assert await other.keep_blob("deck", LONG)
    assert await other.get_blob("deck") == large
    assert await other.keep_blob("deck", timedelta(0))
    assert await one.get_blob("deck") is None


async def test_a_tally_is_shared_and_counts_every_hit(pair):
    assert (await pair[0].tally("t", LONG, 0)).hits == 0
    tallies = await asyncio.gather(*(store.tally("t", LONG, 1) for store in pair * 25))
    assert sorted(tally.hits for tally in tallies) == list(range(1, 51))
    # A later hit does not lengthen the window.
    hits, remaining = await pair[1].tally("t", 2 * LONG, 5)
    assert hits == 55
    assert LONG / 2 < remaining <= LONG


async def test_a_tally_starts_again_after_its_window(one):
    async def hits():
        return (await one.tally("t", BRIEF, 0)).hits

    await one.tally("t", BRIEF, 5)
    await until(hits, 0)
    assert (await one.tally("t", LONG, 1)).hits == 1


@pytest.mark.parametrize("writer", [0, 1], ids=["own process", "other process"])
async def test_a_listener_hears_of_its_sessions_changes_only(pair, writer):
    reports = Reports()
    await pair[writer].commit(Commit("A", 0, 1, LONG, {}))
    pair[0].listen("A", reports)
    await reports.up_to(("A", None))
    await pair[writer].commit(Commit("B", 0, 2, LONG, {}))
    await pair[writer].commit(Commit("A", 9, 3, LONG, {}))
    await pair[writer].commit(Commit("A", 1, 4, LONG, {}))
    assert set(await reports.up_to(("A", 4))) <= {("A", 1), ("A", 4)}
    await pair[writer].delete("A")
    await reports.up_to(("A", None))


async def test_marks_are_shared_and_lapse_and_leave_the_session_alone(one, other):
    async def marked(*codes):
        return [set(marks) for marks in await other.mark_online(dict.fromkeys(codes, ()), LONG)]

    reports = Reports()
    await one.commit(Commit("A", 0, 1, LONG, {}))
    await one.commit(Commit("BRIEF", 0, 1, BRIEF, {}))
    other.listen("A", reports)
    await reports.up_to(("A", None))
    found = await one.mark_online({"A": ["p1"], "BRIEF": ["p1"], "NONE": ["p1"]}, LONG)
    assert (found[0], found[2]) == ({"p1": LONG}, {})
    await reports.up_to(("A", ARRIVAL))
    assert set((await one.mark_online({"A": ["p2", "p3"]}, BRIEF))[0]) == {"p1", "p2", "p3"}
    await until(lambda: marked("A", "BRIEF", "NONE"), [{"p1"}, set(), set()])
    assert await one.versions(["A", "BRIEF", "NONE"]) == [1, 0, 0]


async def test_listening_can_stop_and_begin_again(one, other):
    first, second = Reports(), Reports()
    one.listen("A", first)
    await first.up_to(("A", None))
    one.unlisten("A")
    one.listen("A", second)
    await second.up_to(("A", None))
    await other.commit(Commit("A", 0, 1, LONG, {}))
    await second.up_to(("A", 1))
    assert first.empty()


async def test_of_those_who_swap_one_blob_at_once_only_one_succeeds(one, other):
    swaps = [each.swap_blob("a", None, b"%d" % n, LONG) for n, each in enumerate([one, other] * 4)]
    landed = await asyncio.gather(*swaps)
    assert sum(landed) == 1
    assert await one.swap_blob("a", b"%d" % landed.index(True), b"next", LONG)
    life, none = await other.blob_lives(["a", "b"])
    assert LONG / 2 < life <= LONG and none is None


async def test_sessions_and_blobs_are_listed_in_pages(one, other):
    names = {f"N{number}" for number in range(250)}
    for name in names:
        await one.commit(Commit(name, 0, 1, LONG, {"a": b"1"}))
        await one.put_blob(f"[a]*:{name}", b"1", LONG)
    await one.put_blob("a:other", b"1", LONG)
    await one.delete("N0")
    await one.keep_blob("[a]*:N0", timedelta(0))
    for listing in (other.list_sessions, lambda after: other.list_blobs("[a]*:", after)):
        pages = [await listing("")]
        while pages[-1].next:
            pages.append(await listing(pages[-1].next))
        assert len(pages) > 1
        assert {name for page in pages for name in page.names} == names - {"N0"}


async def test_a_reminder_goes_to_one_taker_when_due_and_again_unless_it_is_removed(one, other):
    now = (await one.read("A", [])).now.replace(microsecond=0)
    due = [Reminder(now - timedelta(seconds=3 - n), code) for n, code in enumerate("ABA")]
    for reminder in [Reminder(now + LONG, "C"), *due, due[0]]:
        await one.remind(reminder)
    assert await one.take_reminders(2, LONG) == due[:2]
    assert await other.take_reminders(9, BRIEF) == due[2:]
    await until(lambda: one.take_reminders(9, BRIEF), due[2:])
    await other.remind(due[0], done=due)
    await asyncio.sleep(2 * BRIEF.total_seconds())
    assert await one.take_reminders(9, LONG) == due[:1]
