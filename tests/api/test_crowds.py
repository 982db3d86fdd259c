"""What one game session and one address may use. A trusted proxy vouches for each address."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import count

import pytest

from parlour_server.api.limits import shares
from parlour_server.rules import Refusal
from parlour_server.settings import Settings
from parlour_server.store.protocol import payer
from parlour_server.store.sqlite import SqliteStore
from tests.support.processes import Server, wait_for
from tests.support.seats import Seat, ok, refused
from tests.support.steady import LONG_RATE_WINDOWS

KEY = {"X-API-Key": "the key"}
LIMITS = {
    **{"table-joins": 6, "address-joins": 9, "address-table-joins": 4},
    **{"table-streams": 6, "address-streams": 5, "table-chat": 12, "address-chat": 8},
}
_numbers = count(1)


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="module")
def strict(redis_server):
    flags = ["--redis", redis_server.url, "--redis-prefix", "crowds:", "--api-key", "the key"]
    flags += [f"--{name}={most}" for name, most in LIMITS.items()]
    flags += ["--trusted-proxies", "127.0.0.1"]
    with Server(*flags, rate_limits=True).patched(LONG_RATE_WINDOWS) as server:
        yield server
        assert "Traceback" not in server.log


def new_address():
    return {"X-Forwarded-For": f"192.0.2.{next(_numbers)}"}


def new_table(server):
    body = {"game": "muse", "name": "Al"}
    return Seat(server, ok(server.http.post("/v1/sessions", json=body, headers=KEY), 201))


def join(host, headers, name=None):
    body = {"name": name or f"Guest {next(_numbers)}", "spectator": True}
    return host.server.http.post(f"{host.path}/players", json=body, headers=headers)


def say(seat, headers):
    body = {"type": "session.say", "text": "Hello"}
    return seat.server.http.post(f"{seat.path}/actions", json=body, headers=seat.auth | headers)


def statuses(send, times):
    return [send().status_code for _ in range(times)]


def test_the_defaults_leave_room_for_fifty_people_behind_one_router():
    usual = Settings()
    assert 50 < usual.address_table_joins < 99 < usual.table_joins < usual.address_joins
    assert 4 * 50 <= usual.table_streams // 2 < usual.address_streams
    assert 2 * 50 <= usual.table_chat // 2 < usual.address_chat


def test_joins_are_bounded_for_an_address_at_a_table_for_the_table_and_for_the_address(strict):
    host, one, other = new_table(strict), new_address(), new_address()
    assert statuses(lambda: join(host, one), 5) == [201] * 4 + [429]
    assert statuses(lambda: join(host, other), 3) == [201] * 2 + [429]
    assert "6 joins of a game session in" in refused(join(host, new_address()), 429)["detail"]
    ok(join(host, one | KEY), 201)
    assert statuses(lambda: join(new_table(strict), one), 5) == [201] * 4 + [429]


def test_joins_that_are_refused_keep_nobody_out(strict):
    host, router = new_table(strict), new_address()
    assert statuses(lambda: join(host, router, "Al"), 7) == [409] * 7
    ok(join(host, router), 201)


def test_chat_is_bounded_for_an_address_and_for_the_table_and_moves_go_on(strict):
    host, one, other = new_table(strict), new_address(), new_address()
    for address, least in ((one, 6), (other, 6), (new_address(), 0)):
        answers = statuses(lambda: say(host, address), 25)  # noqa: B023
        assert least <= answers.index(429) <= 7
    assert "in a game session" in refused(say(host, new_address()), 429, "rate_limited")["detail"]
    ok(say(host, KEY))
    third = new_address()
    assert statuses(lambda: say(new_table(strict), third), 13)[-1] == 429
    ok(say(new_table(strict), new_address()))
    host.act("session.lock", locked=True)


def test_a_stranger_with_the_code_cannot_use_up_the_chat(strict):
    host = new_table(strict)
    for _ in range(3):
        made_up = new_address() | {"Authorization": "Bearer pt_made-up"}
        assert statuses(lambda: say(host, made_up), 6) == [401] * 6  # noqa: B023
    ok(say(host, new_address()))


def test_streams_are_bounded_and_a_members_first_is_let_in(strict):
    host, one, other = new_table(strict), new_address(), new_address()

    def refusal(seat, address, path="/events"):
        response = strict.http.get(seat.path + path, headers=seat.auth | address)
        return refused(response, 429, "too_many_streams")["detail"]

    with ExitStack() as streams:

        def open_streams(seat, address, times):
            for _ in range(times):
                streams.enter_context(seat.stream(**address))

        open_streams(host, one, 3)
        assert refusal(host, one).startswith("At one game session, an address may have 3")
        open_streams(host, other, 3)
        assert refusal(host, new_address()).startswith("A game session may have 6")
        assert refusal(host, new_address(), f"?after={2**50}&wait=1")
        open_streams(Seat(strict, ok(join(host, KEY), 201)), one, 1)
        open_streams(new_table(strict), one, 1)
        assert refusal(new_table(strict), one).startswith("An address may have 5")
        open_streams(host, one | KEY, 1)
    wait_for(lambda: strict.open_streams(KEY) == 0)
    with host.stream(**one), host.stream(**one):
        pass


# The shares' clock stands still while a file exists, so that one request then uses a share up.
# Otherwise it runs so fast that nobody waits. Whoever does wait is named in the log.
# Work that is left from before the stop is free, or that one request might have to wait itself.
STOPPABLE_CLOCK = """
import os
from parlour_server.api.limits import shares
now, charge, turn = [0], shares.Share.charge, shares.Share.turn
def read_clock():
    if os.path.exists("stopped"):
        return now[0] + 0.5
    now[0] += 1
    return now[0]
def announced_turn(share, queue, *more):
    os.write(2, f"waits: {queue}\\n".encode())
    return turn(share, queue, *more)
def noted_enter(self, code, enter=shares.Shares.enter):
    self.entered_while_stopped = os.path.exists("stopped")
    return enter(self, code)
def fixed_charge(share, seconds):
    if share._all.entered_while_stopped:
        charge(share, 0.001)
shares._now, shares.SAVED_SECONDS, shares.Share.turn = read_clock, 0, announced_turn
shares.Shares.enter, shares.Share.charge = noted_enter, fixed_charge
"""


@pytest.fixture
def shared():
    """A server with a stream open at another table, so that no table has it to itself."""
    server = Server("--api-key", "the key", "--bot-player", "random", rate_limits=True)
    with server.patched(STOPPABLE_CLOCK), new_table(server).stream():
        yield server


@contextmanager
def share_used_up(seat):
    (stopped := seat.server.directory / "stopped").touch()
    try:
        ok(seat.get())
        yield
    finally:
        stopped.unlink()


def test_a_table_that_has_used_its_share_waits_and_others_do_not(shared):
    host, other = new_table(shared), new_table(shared)
    with ThreadPoolExecutor() as threads:
        with share_used_up(host):
            view = threads.submit(host.get)
            wait_for(lambda: "waits: 127.0.0.1" in shared.log)
            ok(other.get())
            assert not view.done()
        ok(view.result())


def test_the_streams_of_a_table_that_has_used_its_share_skip_views(shared):
    host = new_table(shared)
    with host.stream() as events:
        views = (data["version"] for name, data, _ in events if name == "view")
        next(views)
        with share_used_up(host):
            versions = [ok(say(host, KEY))["version"] for _ in range(8)]
        assert next(views) == versions[-1]


def test_bots_that_never_pause_wait_for_their_tables_share(shared):
    host = new_table(shared)
    for _ in range(2):
        host.act("session.add_bot", pause=0)
    host.act("session.set_side", side="spectator")

    def step():
        return ok(shared.http.get(host.path, headers=host.auth | KEY))["step"]

    with host.stream(**KEY):
        with share_used_up(host):
            start = {"json": {"type": "session.start"}, "headers": host.auth | KEY}
            first = ok(shared.http.post(f"{host.path}/actions", **start))["step"]
            wait_for(lambda: "waits: no request" in shared.log)
            assert step() == first
        wait_for(lambda: step() > first)


@pytest.fixture
def clock(monkeypatch):
    now = [100.0]
    monkeypatch.setattr(shares, "_now", lambda: now[0])
    monkeypatch.setattr(shares, "SAVED_SECONDS", 0)
    return now


def one_of_two(percent):
    both = shares.Shares(percent)
    return both.enter("A") and both.enter("B")


def test_a_table_that_is_alone_never_waits(clock):
    everybody = shares.Shares(10)
    share = everybody.enter("A")
    share.charge(0.1)
    assert not share.is_spent
    everybody.leave(everybody.enter("B"))
    everybody.leave(everybody.enter("A"))
    share.charge(0.1)
    assert share.is_spent
    clock[0] += 4
    share.charge(0.1)
    assert not share.is_spent


@pytest.mark.anyio
async def test_queues_take_turns_and_a_long_one_refuses():
    share, served = one_of_two(50), []

    async def ask(address):
        await share.turn(address, most_waiting=3)
        served.append(address)

    asked = await asyncio.gather(*map(ask, ["flood"] * 4 + ["host"]), return_exceptions=True)
    assert served == ["flood", "host", "flood", "flood"]
    assert isinstance(asked[3], Refusal)


@pytest.mark.anyio
async def test_work_is_charged_and_waiting_is_not(clock):
    async def work():
        asyncio.get_running_loop().call_soon(clock.__setitem__, 0, 200.0)
        await asyncio.sleep(0)
        clock[0] += 0.05
        return "done"

    share = one_of_two(25)
    assert await shares.metered(work(), share) == "done"
    assert share.paid_at == pytest.approx(200.05 + 0.05 / 0.25)


@pytest.mark.anyio
async def test_sqlites_thread_is_charged_too(clock, tmp_path):
    store, share = SqliteStore(tmp_path), one_of_two(25)
    charging = payer.set(share.charge)
    await store.read("A", ["part"])
    payer.reset(charging)
    await store.close()
    assert share.is_spent
