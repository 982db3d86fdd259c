"""A process that follows a session moves from its own copy. Here that copy is often stale."""

import asyncio
from datetime import timedelta
from hashlib import sha256

import msgspec
import pytest

from parlour_server.api.services import Services
from parlour_server.engine.callers import Caller
from parlour_server.engine.storage import compression
from parlour_server.rules import Code
from parlour_server.sessions.model import Match, Member, SessionData
from tests.engine.evening import code_of

MUTABLE = (list, dict, set, SessionData, Match, Member)


class Follower:
    """A second process, with a live session that hears no publication."""

    def __init__(self, evening):
        self.evening, self.services, self.reads = evening, Services(evening.services.settings), 0
        store, read = self.services.store, self.services.store.read

        async def counted(*arguments):
            self.reads += 1
            return await read(*arguments)

        store.read, store.listen = counted, lambda code, listener: None

    async def __aenter__(self):
        session = await self.services.engine.read(self.evening.code)
        self.live, self.reads = self.services.live.enter(session, "p1").live, 0
        return self

    async def __aexit__(self, *exception):
        await self.services.store.close()

    async def act(self, who, type, key=None, **fields):
        return await self.evening.act(who, type, key, via=self.services, **fields)


async def in_round_one(evening, **options):
    await evening.create("master_word", "Bo", "Cy", "Di")
    await evening.act("p1", "session.set_options", options={"first_card": 1, **options})
    await evening.act("p1", "session.start")
    await evening.act("p1", "master_word.begin")


async def cards(evening):
    return [card.text for card in (await evening.view("p1")).state.rows[0].cards]


def test_a_move_at_a_followed_table_needs_no_read(run, monkeypatch):
    monkeypatch.setattr("parlour_server.engine.engine._CLOCK_LAG", timedelta(minutes=1))

    async def test(evening):
        await in_round_one(evening)
        async with Follower(evening) as follower:
            await follower.act("p2", "master_word.clue", text="One")
            follower.live.copy._decoded = None  # As when it has been idle.
            await follower.act("p3", "master_word.clue", text="Two")
            assert follower.reads == 0
        assert await cards(evening) == ["One", "Two"]

    run(test)


def test_a_stale_copy_overwrites_nothing(run):
    async def test(evening):
        await in_round_one(evening)
        async with Follower(evening) as follower:
            await evening.act("p2", "master_word.clue", text="Unheard of")
            await follower.act("p3", "master_word.clue", text="Later")
        assert await cards(evening) == ["Unheard of", "Later"]

    run(test)


def test_a_stale_copy_refuses_nothing_and_admits_nobody(run):
    async def test(evening):
        await evening.create("master_word", "Bo", "Cy")
        await evening.act("p3", "session.say", "old key", text="Hello")
        async with Follower(evening) as follower:
            await evening.act("p1", "session.kick", player="p3")
            for key in ("new key", "old key"):
                refusal = await code_of(follower.act("p3", "session.say", key, text="Hello"))
                assert refusal is Code.unauthorized
            await evening.join("Di")
            await evening.act("p1", "session.pass_host", player="p4")
            assert (await follower.act("p4", "session.start")).status == "playing"

    run(test)


def test_a_key_counts_as_it_does_after_a_read(run):
    async def test(evening):
        await evening.create("muse")
        async with Follower(evening) as follower:
            for _ in range(2):
                table = await follower.act("p1", "session.say", "key", text="Once")
            refusal = await code_of(follower.act("p1", "session.say", "key", text="Other"))
        assert (table.messages_ever, refusal) == (1, Code.idempotency_key_reused)

    run(test)


def test_a_clock_that_lags_lets_no_move_past_the_deadline(run, monkeypatch):
    monkeypatch.setattr("parlour_server.engine.engine._CLOCK_LAG", timedelta(minutes=1))

    async def test(evening):
        await in_round_one(evening, seconds=1, grace_seconds=0)
        async with Follower(evening) as follower:
            stopped = follower.live.copy.now
            follower.live._set_alarm(None)
            monkeypatch.setattr(type(follower.live.copy), "now", stopped)
            await asyncio.sleep(1.1)
            refusal = await code_of(follower.act("p2", "master_word.clue", text="Late"))
        assert (refusal, await cards(evening)) == (Code.wrong_phase, [None] * 3)

    run(test)


def test_a_copy_of_an_earlier_session_with_the_same_code_and_version_is_no_good(run):
    async def test(evening):
        await evening.create("muse", key="c" * 32)
        old_tokens = evening.tokens
        async with Follower(evening) as follower:
            await evening.engine.delete(evening.code, Caller(old_tokens["p1"]))
            await evening.create("muse", key="c" * 32)
            assert await evening.services.store.versions([follower.live.code]) == [1]
            evening.tokens = old_tokens
            assert await code_of(follower.act("p1", "session.say", text="Hi")) is Code.unauthorized

    run(test)


def mutable_parts(value):
    if isinstance(value, MUTABLE):
        yield id(value)
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.astuple(value)
    if isinstance(value, dict | list | tuple | set):
        for each in value.values() if isinstance(value, dict) else value:
            yield from mutable_parts(each)


@pytest.mark.parametrize("store", ["sqlite"])
def test_a_tables_copy_shares_nothing_that_can_be_changed(run):
    async def test(evening):
        await in_round_one(evening)
        table = (await evening.engine.read(evening.code)).data
        copy = table.copy()
        assert copy == table
        assert not set(mutable_parts(copy)) & set(mutable_parts(table))

    run(test)


def test_a_server_of_format_1_can_tell_that_a_session_is_too_new_for_it(run):
    async def test(evening):
        await evening.create("muse")
        _, (head,) = await evening.services.store.read(evening.code, ["table"])
        assert msgspec.json.decode(head)["format"] > 1

    run(test)


def test_the_dictionary_is_the_one_that_stored_sessions_were_compressed_with():
    assert sha256(compression._DICTIONARY.as_bytes()).hexdigest()[:16] == "365c0716e16c1994"
