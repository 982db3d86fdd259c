"""Watching and waiting."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, suppress

import pytest

from parlour_sdk import AsyncClient, Message, RateLimited, SeatGone, WaitTimeout
from parlour_server.sessions.limits import MAX_STREAMS_EACH_MEMBER
from tests.sdk.tables import master_word


@pytest.mark.parametrize("poll", [False, True])
def test_a_watch_gives_the_current_view_then_each_change(client, poll):
    guide, bo, cy = master_word(client, 2)
    views = guide.watch(poll=poll)
    assert next(views).state.rows[0].cards == []
    for seeker in (bo, cy):
        version = seeker.clue("Furry").version
        assert next(views).version == version


@pytest.mark.parametrize(
    ("poll", "end", "reason"),
    [
        (False, "kick", "removed"),
        (False, "delete", "deleted"),
        (True, "kick", "removed"),
        (True, "delete", "ended"),
    ],
)
def test_a_watch_ends_clearly_when_the_seat_is_gone(client, poll, end, reason):
    guide, bo, _ = master_word(client, 2)
    views = bo.watch(poll=poll)
    next(views)
    guide.kick(bo.id) if end == "kick" else guide.delete()
    with pytest.raises(SeatGone) as caught:
        list(views)
    assert caught.value.reason == reason
    with pytest.raises(SeatGone):
        bo.wait_until(lambda view: True)


def test_a_wait_ends_with_the_view_that_it_waited_for(client):
    guide, bo, cy = master_word(client, 2)
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(guide.wait_until, lambda view: view.your_turn, timeout=60)
        for seeker in (bo, cy, bo, cy):
            seeker.pass_()
        assert waiting.result().state.phase == "guide"


@pytest.mark.parametrize("timeout", [0, 0.3])
def test_a_wait_that_nothing_ends_times_out(client, timeout):
    with pytest.raises(WaitTimeout):
        client.muse.create("Al").wait_until(lambda view: view.state, timeout=timeout)


def test_a_long_poll_gives_the_current_view_if_nothing_changes(client):
    al = client.muse.create("Al")
    assert al.view(after=al.last_view.version, wait=1).version == al.last_view.version


def test_chat_is_read_by_those_who_may(client):
    guide, bo, cy = master_word(client, 2)
    bo.say("Hello")
    bo.say("Psst", channel="side")
    hello, psst = cy.messages()
    assert (hello.text, psst.text, psst.player, psst.channel) == ("Hello", "Psst", bo.id, "side")
    assert cy.messages(after=hello.id) == [psst]
    assert guide.messages() == [hello]


def test_async_events_carry_views_and_chat_until_the_seat_is_gone(async_client):
    async def follow():
        async with async_client() as client:
            al = await client.muse.create("Al")
            await al.say("Two\u2028lines\nof 🐯")
            heard = []
            with pytest.raises(SeatGone):
                async with aclosing(al.events()) as events:
                    assert (await anext(events)).you.name == "Al"
                    await al.say("After")
                    async for event in events:
                        if isinstance(event, Message):
                            heard.append(event.text)
                            if event.text == "After":
                                await al.leave()
            return heard

    assert asyncio.run(follow()) == ["Two\u2028lines\nof 🐯", "After"]


def test_watches_and_waits_that_are_given_up_do_not_use_up_the_members_streams(url):
    async def fidget():
        async with AsyncClient(url) as client:
            al = await client.muse.create("Al")
            for _ in range(MAX_STREAMS_EACH_MEMBER + 2):
                async with aclosing(al.watch()) as views:
                    await anext(views)
                with pytest.raises(WaitTimeout) as caught:
                    await al.wait_until(lambda view: view.state, timeout=0.02)
            return caught.value.detail

    assert "streams" not in asyncio.run(asyncio.wait_for(fidget(), 60))


def test_long_polls_that_are_cancelled_free_the_members_streams(url):
    async def is_refused(seat):
        try:
            await seat.view(after=seat.last_view.version, wait=0.01)
        except RateLimited:
            return True
        return False

    async def hold(seat):
        while True:
            with suppress(RateLimited):
                await seat.view(after=seat.last_view.version)

    async def give_up():
        async with AsyncClient(url, retry_for=0) as client:
            al = await client.muse.create("Al")
            polls = [asyncio.create_task(hold(al)) for _ in range(MAX_STREAMS_EACH_MEMBER)]
            while not await is_refused(al):
                await asyncio.sleep(0.05)
            for poll in polls:
                poll.cancel()
            # Well short of the 30 s after which the polls would end by themselves.
            async with asyncio.timeout(15):
                while await is_refused(al):
                    await asyncio.sleep(0.05)
            return await is_refused(al)

    assert not asyncio.run(give_up())
