"""Following a session: what a process reads, and what it keeps."""

import asyncio
import gc
import weakref
from datetime import timedelta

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
        self.reader = live_sessions.enter(session, "p1")


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.01)


async def follow(evening):
    """The follower gets `heard`, the versions that the store has reported."""
    await evening.create("muse")
    store, heard = evening.services.store, []
    listen = store.listen
    store.listen = lambda code, listener: listen(
        code, lambda code, version: heard.append(version) or listener(code, version)
    )
    follower = Follower(evening.services.live, await evening.engine.read(evening.code))
    follower.heard = heard
    # It reads once more when its subscription has begun.
    await until(lambda: None in heard and not follower.reader.live.is_reading)
    return follower


async def test_a_process_does_not_read_back_its_own_change(evening, monkeypatch):
    # On a busy machine the process would distrust its copy of the store's clock, and read.
    monkeypatch.setattr("parlour_server.engine.engine._CLOCK_LAG", timedelta(minutes=1))
    follower, store, reads = await follow(evening), evening.services.store, []
    read, commit, live = store.read, store.commit, follower.reader.live

    async def commit_with_a_late_reply(change):
        landed = await commit(change)
        await until(lambda: change.version in follower.heard)
        return landed

    store.read = lambda *arguments: reads.append(arguments) or read(*arguments)
    store.commit, before = commit_with_a_late_reply, live.version
    await evening.act("p1", "session.say", text="Hello")
    await until(lambda: live.version > before and not live.is_reading)
    assert reads == []
    evening.services.live.leave(follower.reader)


async def test_a_follower_who_leaves_is_freed_without_the_garbage_collector(evening):
    follower = await follow(evening)
    kept = weakref.ref(follower), weakref.ref(follower.reader.live)
    gc.disable()
    try:
        evening.services.live.leave(follower.reader)
        del follower
        await until(lambda: [each() for each in kept] == [None, None])
    finally:
        gc.enable()
