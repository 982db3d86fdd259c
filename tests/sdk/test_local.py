"""What only a local client has, and that it answers as a server does."""

import asyncio
import random
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import msgspec
import pytest

from parlour_sdk import ApiError, AsyncClient, Client, SeatGone
from parlour_sdk.bots import random_player
from parlour_server.engine.operations.routes import Route
from parlour_server.local.server import LocalServer
from tests.kit.example import cuckoo
from tests.sdk.tables import master_word

_DIFFERS = re.compile(r'"(code|now|deadline|version|last_message_id|\w*at)":[^,}]+|http://[^/]+')


def comparable(value):
    return _DIFFERS.sub("", msgspec.json.encode(value).decode())


@pytest.mark.parametrize(("game", "size"), [("muse", 4), ("master_word", 3)])
def test_a_seeded_game_has_the_same_views_and_record_as_on_a_server(remote, game, size):
    def play(client):
        host = client.create(game, "Al", options={"seed": 5})
        seats = [host, *(client.join(host.code, f"Guest {n}") for n in range(1, size))]
        by_id, player, view = {seat.id: seat for seat in seats}, random_player(1), host.start()
        while view.status == "playing":
            seat = by_id[view.waiting_for[0]]
            yield comparable(seen := seat.view())
            view = seat.act(player(seen))
        yield comparable([host.record(), client.lobby(host.code), client.games(), client.decks()])

    assert list(play(Client.local())) == list(play(remote))


def mistakes(client):
    guide, bo, _ = master_word(client, 2)
    screen = client.master_word.resume(bo.code, bo.stream_token)
    deck = client.upload_deck(b"hint,word\nPet,Cat\n")
    return [
        lambda: client.create("chess", "Al"),
        lambda: client.create("muse", ""),
        lambda: client.create("muse", "Al", options={"deck": "nothing"}),
        lambda: client.join("NOBODY", "Al"),
        lambda: client.join(bo.code.lower(), "Di"),
        lambda: client.resume(bo.code, "pt_wrong"),
        lambda: bo.act({"type": "master_word.dance"}),
        lambda: bo.act({"type": "master_word.pass"}, step=-1),
        lambda: bo.act({"type": "master_word.pass"}, step=0),
        lambda: bo.act({"type": "master_word.pass"}, idempotency_key="k" * 300),
        lambda: bo.say("x" * 70_000),
        lambda: bo.solution("Lion"),
        lambda: bo.view(after=1, wait=31),
        lambda: bo.messages(after=-1),
        lambda: bo.record(),
        lambda: bo.delete(),
        lambda: screen.act({"type": "nonsense"}, step=None),
        lambda: guide.say("Tiger"),
        lambda: client.upload_deck(b"\x89PNG"),
        lambda: client.upload_deck(b"a,b", kind="chairs"),
        lambda: client.deck(deck.id),
        lambda: client.delete_deck("parlour-words", deck.token),
    ]


def test_mistakes_get_the_same_errors_as_on_a_server(remote):
    def errors(client):
        for mistake in mistakes(client):
            with pytest.raises(ApiError) as caught:
                mistake()
            yield type(caught.value), vars(caught.value)

    assert list(errors(Client.local())) == list(errors(remote))


def test_a_wrong_method_or_path_gets_the_same_error_as_on_a_server_and_changes_nothing(url):
    paths = {route.path for route in Route}
    paths |= {f"{path}/more/still" for path in paths} | {"/v2/games", "/v1", "/v1/admin"}
    right = {(route.method, route.path) for route in Route}
    methods = "GET", "POST", "PUT", "PATCH", "DELETE"
    wrong = sorted({(method, path) for method in methods for path in paths} - right)

    def errors(send):
        _, seat = send("POST", "/v1/sessions", "", b'{"game": "muse", "name": "Al"}')
        parameters = {"code": seat["code"], "n": 1, "id": "a", "deck": "a", "digest": 1, "file": 1}
        found = {
            (method, path): send(method, path.format(**parameters), seat["token"], b"{}")
            for method, path in wrong
        }
        _, view = send("GET", f"/v1/sessions/{seat['code']}/", seat["token"], b"")
        assert view["version"] == seat["view"]["version"]
        return found

    def send_locally(method, path, token, body):
        answer = server.answer(method, path, token, {}, body)
        return answer.status, msgspec.json.decode(answer.content)

    def send_over_http(method, path, token, body):
        headers = {"Authorization": f"Bearer {token}".strip(), "Content-Type": "application/json"}
        response = http.request(method, path, headers=headers, content=body)
        return response.status_code, response.json()

    server = LocalServer()
    with httpx.Client(base_url=url) as http:
        assert (local := errors(send_locally)) == errors(send_over_http)
    assert local["DELETE", Route.listMessages.path][1]["code"] == "method_not_allowed"
    assert {status for status, _ in local.values()} == {404, 405}


def test_the_clock_moves_only_when_told_to_and_wakes_a_watcher():
    with Client.local() as client, ThreadPoolExecutor(1) as pool:
        guide, bo, _ = master_word(client, 2)
        views, began = bo.watch(), bo.view().now
        next(views)
        client.advance(94.9)
        assert (bo.view().state.phase, (bo.view().now - began).total_seconds()) == ("seekers", 94.9)
        waiting = pool.submit(next, views)
        client.advance(0.1)
        assert waiting.result(30).state.phase == "guide"
        assert guide.tokens(0).state.round == 2


def test_an_async_watcher_sees_the_time_run_out_and_the_session_expire():
    async def play():
        async with AsyncClient.local(games=[cuckoo.Cuckoo()]) as client:
            al = await client.create("cuckoo", "Al")
            for name in ("Bo", "Cy"):
                await client.join(al.code, name)
            await al.start()
            phases = []
            with pytest.raises(SeatGone) as gone:
                async for view in al.watch():
                    phases.append(view.state["phase"])
                    await client.advance(60 if view.status == "playing" else 86_400)
            return phases, gone.value.reason

    assert asyncio.run(play()) == (["sing", "vote", "over"], "expired")


def test_only_a_local_clock_moves_and_only_forward(remote):
    with pytest.raises(TypeError, match="local"):
        remote.advance(1)
    for seconds in (-1, float("nan"), float("inf")):
        with pytest.raises(ValueError, match="forward"):
            Client.local().advance(seconds)


def test_closing_the_client_ends_a_wait():
    with ThreadPoolExecutor(1) as pool:
        with Client.local() as client:
            waiting = pool.submit(list, client.muse.create("Al").watch())
        with pytest.raises(RuntimeError, match="closed"):
            waiting.result(30)


def test_local_clients_share_nothing_and_leave_the_global_generator_alone(tmp_path):
    (tmp_path / "pets.csv").write_text("hint,word\nPet,Cat\n")
    state, with_pets = random.getstate(), Client.local(decks=tmp_path)
    code = with_pets.master_word.create("Al", deck="pets").code
    with pytest.raises(ApiError, match="session_not_found"):
        Client.local().lobby(code)
    assert random.getstate() == state


def test_it_opens_no_socket_and_starts_no_thread_or_web_framework():
    script = """
import sys, threading
def forbid(event, arguments):
    assert not event.startswith(("socket.", "subprocess.")), event
from parlour_sdk import Client
sys.addaudithook(forbid)
with Client.local() as client:
    al = client.master_word.create("Al", deck=client.upload_deck(b"Pet,Cat").id)
    assert next(al.watch()).status == "lobby"
assert threading.active_count() == 1 and "litestar" not in sys.modules
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
