"""The room that uploads may take, in the store and while they arrive."""

import select
import socket
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from functools import partial

import msgspec
import pytest

from parlour_server.clock import ManualClock
from parlour_server.decks.options import Label
from parlour_server.engine.callers import Caller
from parlour_server.engine.engine import Engine
from parlour_server.engine.uploads import LEAST_BYTES, Budget, Uploads
from parlour_server.rules import Code, Refusal
from parlour_server.rules.cards import WordCard
from parlour_server.sessions.actions import JoinRequest, SessionAbort, SessionLock, SessionStart
from parlour_server.sessions.catalog import Catalog
from parlour_server.store.memory import MemoryStore
from tests.operations.test_metrics import scrape
from tests.support.processes import RedisServer, Server, wait_for
from tests.support.seats import ok, refused, table

SMALL = "hint,word\nBird,Owl"


def upload(server, address="192.0.2.1", content=SMALL):
    headers = {"X-Forwarded-For": address}
    return server.http.post("/v1/decks?kind=words", content=content, headers=headers)


def delete(server, deck):
    auth = {"Authorization": f"Bearer {deck['token']}"}
    assert server.http.delete(f"/v1/decks/{deck['id']}", headers=auth).status_code == 204


def test_an_address_and_the_server_have_budgets_and_deleting_frees_them(store_flags):
    flags = ["--address-upload-bytes", LEAST_BYTES, "--upload-bytes", 2 * LEAST_BYTES]
    with Server(*store_flags, *flags, "--trusted-proxies", "127.0.0.1", rate_limits=True) as server:
        first = ok(upload(server), 201)
        assert "one address" in refused(upload(server), 413, "no_room_for_deck")["detail"]
        second = ok(upload(server, "192.0.2.2"), 201)
        assert "no room" in refused(upload(server, "192.0.2.3"), 413, "no_room_for_deck")["detail"]
        guide = table(server, "master_word", 3, deck=second["id"])[0]
        both = scrape(server)
        assert both["parlour_uploads",] == 2

        delete(server, first)
        delete(server, second)
        wait_for(lambda: scrape(server)["parlour_uploads",] == 1)
        assert scrape(server)["parlour_upload_bytes",] == both["parlour_upload_bytes",] / 2 > 0
        ok(upload(server), 201)
        assert guide.act("master_word.begin")["state"]["word"] == "Owl"
        guide.act("session.abort")
        wait_for(lambda: scrape(server)["parlour_uploads",] == 1)


def test_uploads_stop_while_redis_has_room_for_games_and_deleting_works_when_it_is_full():
    large = "hint,word\n" + "\n".join(f"Hint,{'w' * 60}{number}" for number in range(5000))
    with RedisServer() as redis, Server("--redis", redis.url) as server, redis.client() as client:
        deck = ok(upload(server, content=large), 201)
        used = client.info("memory")["used_memory"]
        client.config_set("maxmemory", int(1.5 * used))
        refused(upload(server), 413, "no_room_for_deck")
        table(server, "muse", 2)
        assert server.http.get("/readyz").is_success

        client.config_set("maxmemory", 1)
        # The probe makes its large write at most ten times a second.
        wait_for(lambda: server.http.get("/readyz").status_code == 503)
        delete(server, deck)
        assert client.keys(f"*{deck['id']}") == []


def test_uploads_can_be_turned_off_alone():
    with Server("--no-uploads") as server:
        refused(upload(server), 403, "uploads_off")
        table(server, "muse", 2)


def test_bytes_that_are_still_arriving_count_against_the_queue():
    flags = ["--upload-queue-bytes", 20_000_000, "--trusted-proxies", "127.0.0.1"]
    with Server(*flags, rate_limits=True) as server:
        with ExitStack() as stack:
            paused = []

            def pause_after(size, address):
                client = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
                head = "POST /v1/decks?kind=words HTTP/1.1\r\nHost: a\r\nContent-Length: 10000000"
                client.sendall(f"{head}\r\nX-Forwarded-For: {address}\r\n\r\n".encode())
                client.sendall(bytes(size))
                paused.append(client)

            def one_is_refused():
                (answered,), _, _ = select.select(paused, [], [], 20)
                paused.remove(answered)
                return answered.recv(12) == b"HTTP/1.1 429"

            for size in (1, 1, 1, 3_900_000, 3_900_000, 3_900_000):
                pause_after(size, "192.0.2.1")
            assert one_is_refused()
            for number in range(2, 6):
                pause_after(3_900_000, f"192.0.2.{number}")
            assert one_is_refused()
            ok(upload(server), 201)
        # This needs more room than the paused uploads had left.
        wait_for(lambda: upload(server, content=" " * 9_000_000).status_code != 429)


class Shelf:
    """An engine with room for two decks, on a clock that is set by hand."""

    def __init__(self):
        self.clock = ManualClock(datetime(2027, 1, 1, tzinfo=UTC))
        self.store = MemoryStore(self.clock)
        self.engine = Engine(self.store, Catalog.installed(), self.clock)
        self.library = self.engine.library
        self.uploads = Uploads(self.engine, Budget(2 * LEAST_BYTES, 2 * LEAST_BYTES, 1))

    async def upload(self):
        reserve = partial(self.uploads.reserve, "an address")
        return (
            await self.library.upload("words", [WordCard("Bird", "Owl", ())], Label(), "", reserve)
        ).id

    async def delete(self, deck):
        await self.library.delete(deck)
        await self.uploads.release(deck)

    async def has_cards(self, deck):
        return await self.library.lives([deck]) != [None]

    async def lobby(self, deck):
        """Gives a function that acts as the host."""
        body = {"game": "master_word", "name": "Al", "options": {"deck": deck}}
        host = await self.engine.create(msgspec.convert(body, self.engine.catalog.create), None)
        for name in ("Bo", "Cy"):
            await self.engine.join(host.session.data.code, JoinRequest(name=name), None)
        return partial(self.engine.act, host.session.data.code, Caller(host.tokens.token))


@pytest.fixture
def shelf():
    return Shelf()


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.mark.anyio
async def test_expired_decks_and_uploads_that_broke_off_give_their_room_back(shelf):
    await shelf.upload()
    await shelf.uploads.reserve(None, "never stored", 1)
    with pytest.raises(Refusal):
        await shelf.upload()
    shelf.clock.advance(timedelta(minutes=2))
    await shelf.upload()
    shelf.clock.advance(timedelta(days=29))
    assert len(await shelf.uploads.entries()) == 2
    shelf.clock.advance(timedelta(days=2))
    assert await shelf.uploads.entries() == {}


@pytest.mark.anyio
async def test_only_a_running_game_keeps_a_deleted_decks_cards(shelf):
    waiting, played = await shelf.upload(), await shelf.upload()
    await shelf.lobby(waiting)
    act = await shelf.lobby(played)
    await act(SessionStart())
    for _ in range(5):
        shelf.clock.advance(timedelta(hours=20))
        await act(SessionLock(True))
    await shelf.delete(waiting)
    await shelf.delete(played)
    assert not await shelf.has_cards(waiting)
    assert await shelf.has_cards(played)
    await act(SessionAbort())
    shelf.clock.advance(timedelta(seconds=2))
    assert await shelf.uploads.entries() == {}
    assert not await shelf.has_cards(played)


@pytest.mark.parametrize("before", ["swap_blob", "extend_blob", "commit"])
@pytest.mark.anyio
async def test_a_game_that_starts_while_its_deck_is_deleted_has_its_cards_or_is_refused(
    shelf, before
):
    deck = await shelf.upload()
    act, call = await shelf.lobby(deck), getattr(shelf.store, before)

    async def delete_first(*arguments):
        setattr(shelf.store, before, call)
        await shelf.delete(deck)
        return await call(*arguments)

    setattr(shelf.store, before, delete_first)
    if before == "commit":
        await act(SessionStart())
        assert await shelf.has_cards(deck)
    else:
        with pytest.raises(Refusal) as refusal:
            await act(SessionStart())
        assert refusal.value.code is Code.deck_not_found


@pytest.mark.anyio
async def test_a_deck_of_an_earlier_release_keeps_its_cards_for_its_unknown_games(shelf):
    deck = (await shelf.library.upload("words", [WordCard("Bird", "Owl", ())], Label(), "")).id
    await shelf.delete(deck)
    assert await shelf.library.lives([deck]) == [shelf.library.lease]


@pytest.mark.anyio
async def test_a_deleted_deck_lasts_as_long_as_the_longest_lived_game_that_has_it(shelf):
    deck, engine, life = await shelf.upload(), shelf.engine, timedelta(days=90)
    body = {"game": "master_word", "name": "Al", "options": {"deck": deck}, "ttl": 90 * 86_400}
    al, bo, cy = (Caller("key", is_backend=True, user=user) for user in "abc")
    host = await engine.create(msgspec.convert(body, engine.catalog.create), None, al)
    for name, caller in (("Bo", bo), ("Cy", cy)):
        await engine.join(host.session.data.code, JoinRequest(name=name), None, caller)
    await engine.act(host.session.data.code, al, SessionStart())
    await (await shelf.lobby(deck))(SessionStart())
    await shelf.delete(deck)
    shelf.clock.advance(life - timedelta(seconds=1))
    assert list(await shelf.uploads.entries()) == [deck] and await shelf.has_cards(deck)
