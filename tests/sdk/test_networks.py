"""Lost replies, silent streams and a server that dies."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing

import pytest

from parlour_sdk import AsyncClient, Client, ConnectionFailed, Message, NotFound, Unauthorized
from tests.sdk.tables import master_word
from tests.support.processes import Server, wait_for
from tests.support.proxy import Proxy


@pytest.fixture
def where():
    return "server"


@pytest.fixture
def proxy(any_server):
    with Proxy(any_server.port) as running:
        yield running


@pytest.fixture
def flaky(proxy):
    with Client(proxy.url, silence=1) as client:
        yield client


def test_whatever_loses_its_reply_happens_once(client, proxy, flaky):
    def despite_a_lost_reply(call, *arguments, **keywords):
        proxy.lose_replies = 1
        result = call(*arguments, **keywords)
        assert proxy.lose_replies == 0
        return result

    guide = despite_a_lost_reply(flaky.master_word.create, "Al", side="guide")
    bo, cy = (despite_a_lost_reply(flaky.master_word.join, guide.code, n) for n in ("Bo", "Cy"))
    assert [player.id for player in client.lobby(guide.code).players] == ["p1", "p2", "p3"]
    despite_a_lost_reply(guide.start)
    despite_a_lost_reply(guide.begin)
    assert len(despite_a_lost_reply(bo.pass_).state.rows[0].cards) == 1
    despite_a_lost_reply(bo.say, "Once")
    assert [message.text for message in cy.messages()] == ["Once"]
    despite_a_lost_reply(cy.leave)
    assert client.lobby(guide.code).players[2].vacant
    despite_a_lost_reply(guide.delete)
    with pytest.raises(NotFound):
        client.lobby(guide.code)


def test_without_retries_a_lost_reply_is_an_error(client, proxy):
    al = client.muse.create("Al")
    with Client(proxy.url, retry_for=0) as impatient:
        seat = impatient.muse.resume(**al.save())
        proxy.lose_replies = 1
        with pytest.raises(ConnectionFailed):
            seat.say("Landed")
    assert [message.text for message in al.messages()] == ["Landed"]


@pytest.mark.parametrize("fault", [Proxy.go_silent, Proxy.cut])
def test_a_stream_comes_back_and_misses_no_chat(client, proxy, flaky, fault):
    al = client.muse.create("Al")
    al.say("One")
    events = flaky.muse.resume(**al.save()).events()
    assert next(event for event in events if isinstance(event, Message)).text == "One"
    fault(proxy)
    al.say("Two")
    al.say("Three")
    said = (event.text for event in events if isinstance(event, Message))
    assert [next(said), next(said)] == ["Two", "Three"]
    assert any(b"Last-Event-ID" in request for request in proxy.requests)


def test_a_wait_notices_silence(client, proxy, flaky):
    al = client.muse.create("Al")
    seat = flaky.muse.resume(**al.save())
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(seat.wait_until, lambda view: len(view.players) == 2, timeout=60)
        wait_for(lambda: any(b"wait=" in request for request in proxy.requests))
        proxy.go_silent()
        client.muse.join(al.code, "Bo")
        assert waiting.result().players[1].name == "Bo"


def test_the_async_client_outlasts_a_lost_reply_and_a_silent_stream(client, proxy):
    _, bo, cy = master_word(client, 2)

    async def play():
        async with AsyncClient(proxy.url, silence=1) as flaky:
            seat = await flaky.master_word.resume(**bo.save())
            proxy.lose_replies = 1
            await seat.clue("Furry")
            views = seat.watch()
            await anext(views)
            proxy.go_silent()
            cy.clue("Striped")
            return await anext(views)

    assert [card.text for card in asyncio.run(play()).state.rows[0].cards] == ["Furry", "Striped"]


def test_a_game_goes_on_through_a_restart_of_a_server_that_wants_a_key():
    with (
        Server("--api-key", "sesame") as server,
        Client(server.url, api_key="sesame", retry_for=120) as client,
    ):
        with Client(server.url) as keyless, pytest.raises(Unauthorized) as caught:
            keyless.muse.create("Al")
        assert caught.value.code == "api_key_required"
        guide, bo, _ = master_word(client, 2, seconds=None)
        views = guide.watch()
        next(views)
        server.kill()
        server.start(wait=False)
        with ThreadPoolExecutor(1) as pool:
            watching = pool.submit(next, views)
            version = bo.clue("Furry").version
            assert watching.result().version == version


def test_an_async_client_reuses_its_connections_and_closes_them_all(client, proxy):
    al = client.muse.create("Al")

    async def connections():
        async with AsyncClient(proxy.url) as flaky:
            seat = await flaky.resume(**al.save())
            for _ in range(3):
                await asyncio.gather(*(seat.view() for _ in range(5)))
                async with aclosing(seat.watch()) as views:
                    await anext(views)
            made = list(flaky._connection.io._all)
        with pytest.raises(RuntimeError, match="closed"):
            await seat.view()
        return made

    assert [http.is_closed for http in asyncio.run(connections())] == [True] * 5
