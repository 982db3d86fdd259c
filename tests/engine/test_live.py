"""Following a session: what a process reads, and what it keeps."""

import asyncio
import gc
import weakref

import pytest

from parlour_server.settings import Settings
from tests.engine.evening import Evening

pytestmark = pytest.mark.anyio


@pytest.fixture
async def evening(redis_server, tmp_path):
    evening = Evening(Settings(redis=redis_server.url, redis_prefix=f"{tmp_path.name}:"))
    yield evening
    await evening.services.store.close()


class Follower:
    def __init__(self, live_sessions, session):
        self.reader = live_sessions.enter(session, "p1", self.wake)

    def wake(self):
        pass


async def follow(evening):
    await evening.create("muse")
    follower = Follower(evening.services.live, await evening.engine.read(evening.code))
    await asyncio.sleep(0.2)  # It reads once more when its subscription has begun.
    return follower


async def test_a_process_does_not_read_back_its_own_change(evening):
    follower, store, reads = await follow(evening), evening.services.store, []
    read, commit = store.read, store.commit

    async def commit_with_a_late_reply(change):
        landed = await commit(change)
        await asyncio.sleep(0.2)  # So the publication comes first.
        return landed

    store.read = lambda *arguments: reads.append(arguments) or read(*arguments)
    store.commit, before = commit_with_a_late_reply, follower.reader.live.version
    await evening.act("p1", "session.say", text="Hello")
    await asyncio.sleep(0.05)
    assert follower.reader.live.version > before
    assert reads == []
    evening.services.live.leave(follower.reader)


async def test_a_follower_who_leaves_is_freed_without_the_garbage_collector(evening):
    follower = await follow(evening)
    kept = weakref.ref(follower), weakref.ref(follower.reader.live)
    gc.disable()
    try:
        evening.services.live.leave(follower.reader)
        del follower
        await asyncio.sleep(0.01)
        assert [each() for each in kept] == [None, None]
    finally:
        gc.enable()
