"""`session.add_bot` on real servers, whose bots think in a child process."""

import json
import os
import subprocess
import sys
import threading
import time
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from parlour_sdk import Client, Conflict
from tests.support.playing import next_view
from tests.support.processes import Server, wait_for
from tests.support.receiver import Receiver, managed_table
from tests.support.seats import create, ok

pytestmark = pytest.mark.slow

PLAYERS = """
import os, pathlib, time

def seeker(view):
    folder, name = pathlib.Path(__file__).parent, view.players[0].name
    print("This must not break anything.")
    (folder / f"{os.getppid()}-{os.getpid()}.asked").touch()
    with (folder / "questions").open("a") as questions:
        print(name, file=questions)
    if name == "Pass":
        return None
    first = not (folder / name).exists()
    (folder / name).touch()
    while name == "Spin" and first:
        pass
    if name == "Hog":
        sum(range(10**15))  # This never lets go of the GIL.
    while name == "Hold" and not (folder / "go").exists():
        time.sleep(0.01)
    if name == "Exit" and first:
        os._exit(1)
    if name == "Raise" and first:
        raise ValueError("The hint is " + view.state["hint"])
    return {"type": "master_word.clue", "text": f"Card {len(view.state['rows'][-1]['cards'])}"}
"""
FULL_ROW = ["Card 0", "Card 1", "Card 2", "Card 3"]
NO_MODEL = {"PARLOUR_BOT_MODEL": "off"}


@pytest.fixture
def installed(tmp_path):
    """The environment of a server that has a package with the bot `mine`."""
    (tmp_path / "my_bots.py").write_text(PLAYERS)
    (info := tmp_path / "my_bots-1.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: my-bots\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[parlour.bots]\nmine = my_bots:seeker\n")
    return {"PYTHONPATH": str(tmp_path), "PARLOUR_BOT_PLAYER": "mine"}


def guide_with_bots(server, name="Al"):
    guide = create(server, "master_word", name, options={"first_card": 1, "seconds": None})
    for _ in range(2):
        guide.act("session.add_bot", pause=0)
    guide.act("session.start")
    guide.act("master_word.begin")
    return guide


def row_of(guide):
    state = wait_for(lambda: (state := guide.state())["phase"] == "guide" and state)
    return [card["text"] for card in state["rows"][-1]["cards"]]


def children(folder):
    """The ids of the processes in which a bot has been asked."""
    return [path.stem.partition("-")[2] for path in folder.glob("*.asked")]


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return bool(state.strip()) and not state.strip().startswith("Z")


def test_one_of_two_replicas_asks_for_each_move_and_the_other_after_a_kill(
    store_flags, installed, tmp_path
):
    with ExitStack() as stack:
        servers = [Server(*store_flags, environment=installed).start(wait=False) for _ in range(2)]
        one, other = [stack.enter_context(server).wait_until_up() for server in servers]
        guide = guide_with_bots(one, "Hold")
        with guide.via(other).stream(presence=True) as events:
            online = next(data["online"] for name, data, _ in events if name == "presence")
            assert online == ["p1", "p2", "p3"]
            wait_for(lambda: children(tmp_path))
            time.sleep(6)  # Longer than a lease that is not renewed.
            (tmp_path / "go").touch()
            assert row_of(guide) == FULL_ROW
            assert len((tmp_path / "questions").read_text().splitlines()) == len(FULL_ROW)

        for path in (tmp_path / "go", *tmp_path.glob("*.asked")):
            path.unlink()
        guide.act("master_word.tokens", count=0)
        (asked,) = wait_for(lambda: list(tmp_path.glob("*.asked")))
        holder, _, orphan = asked.stem.partition("-")
        killed, survivor = (one, other) if one.process.pid == int(holder) else (other, one)
        with guide.via(survivor).stream() as events:
            killed.kill()
            (tmp_path / "go").touch()
            states = (data["state"] for name, data, _ in events if name == "view")
            state = next(each for each in states if (each["round"], each["phase"]) == (2, "guide"))
        texts = [card["text"] for card in state["rows"][-1]["cards"]]
        assert texts == FULL_ROW
        wait_for(lambda: not is_running(orphan), what="its bots to end")
        assert "failed" not in one.log + other.log and "Traceback" not in survivor.log


def test_a_bot_that_passes_is_asked_once_and_one_that_thinks_delays_no_timer(installed, tmp_path):
    with Receiver() as receiver, ExitStack() as stack:
        flags = "--data", tmp_path / "data", *receiver.flags
        one, other = [stack.enter_context(Server(*flags, environment=installed)) for _ in range(2)]
        guide, _ = managed_table(one, players=2, name="Pass")
        guide.act("session.add_bot", pause=0)
        guide.act("session.start")
        guide.act("master_word.begin")
        wait_for(lambda: children(tmp_path))
        guide.via(other).view()
        guide, _ = managed_table(
            one, players=2, name="Hold", options={"seconds": 4, "grace_seconds": 0}
        )
        guide.act("session.add_bot", pause=0)
        guide.act("session.start")
        guide.act("master_word.begin")
        wait_for(lambda: "row_closed" in json.dumps(receiver.entries(guide.code)))
        assert (tmp_path / "questions").read_text().split() == ["Pass", "Hold"]


def test_a_game_goes_on_when_its_only_server_is_killed_in_mid_thought(installed, tmp_path):
    with Server(environment=installed) as server:
        guide = guide_with_bots(server, "Hold")
        wait_for(lambda: list(tmp_path.glob("*.asked")))
        server.kill()
        (tmp_path / "go").touch()
        server.start()
        assert row_of(guide) == FULL_ROW


@pytest.mark.slow
def test_bots_that_spin_exit_or_raise_are_asked_again_and_hold_up_no_other(installed, tmp_path):
    with Server("--bot-seconds", 4, environment=installed) as server:
        spinning = guide_with_bots(server, "Spin")
        wait_for((tmp_path / "Spin").exists)
        (pid,) = children(tmp_path)
        assert os.getpriority(os.PRIO_PROCESS, int(pid)) == os.getpriority(os.PRIO_PROCESS, 0)
        assert row_of(guide_with_bots(server)) == FULL_ROW
        wait_for(lambda: not is_running(pid), what="the spinning to end")
        assert row_of(spinning) == FULL_ROW
        assert row_of(guide_with_bots(server, "Exit")) == FULL_ROW
        assert row_of(guide_with_bots(server, "Raise")) == FULL_ROW
        types = [entry["type"] for entry in ok(spinning.get("/history"))["entries"]]
        assert types.count("session.bot_failed") == 1
        for cause in ("more than 4 s", "process has ended", "ValueError"):
            wait_for(lambda: cause in server.log)  # noqa: B023
        assert "Animal" not in server.log and "break anything" not in server.log


def test_a_child_that_holds_the_gil_is_killed_though_its_pipe_is_full(installed, tmp_path):
    with Server("--bot-seconds", 3, environment=installed) as server:
        crowded = create(server, "master_word", "Al")
        for _ in range(2):
            crowded.act("session.add_bot", pause=0)
        for _ in range(25):  # A bot is sent the chat, and this much of it overfills a pipe.
            crowded.act("session.say", text="\N{OWL}" * 1000)
        crowded.act("session.start")
        guide_with_bots(server, "Hog")
        wait_for((tmp_path / "Hog").exists)
        (pid,) = children(tmp_path)
        crowded.act("master_word.begin")
        wait_for(lambda: not is_running(pid), what="the child to be killed")


@pytest.mark.parametrize("end", ["kill", "terminate"])
def test_a_child_that_holds_the_gil_ends_with_its_server(end, installed, tmp_path):
    if end == "kill" and sys.platform != "linux":
        pytest.skip("Only Linux can kill a process when its parent dies.")
    with Server(environment=installed) as server:
        guide_with_bots(server, "Hog")
        wait_for((tmp_path / "Hog").exists)
        (pid,) = children(tmp_path)
        getattr(server, end)()
        wait_for(lambda: not is_running(pid), what="the child to end")


def test_practice_bots_play_while_somebody_is_there_and_then_stop():
    patch = (
        "from parlour_server.engine import presence, visits; presence.MARK_SECONDS = 0.5;"
        "visits.LONGEST_WAIT /= 300"  # So that a pause is a long wait, for which nothing reminds.
    )
    with Server(environment=NO_MODEL).patched(patch) as server:
        host = create(server, "muse", spectator=True, options={"target": 1, "misses": 1})
        for _ in range(2):
            host.act("session.add_bot", pause=1)
        started = host.act("session.start")
        time.sleep(3)
        assert host.view()["version"] == started["version"]
        with host.stream() as events:
            view = next_view(events, lambda view: view["status"] == "finished")
        assert view["expires_at"] == started["expires_at"]
        assert len(ok(host.get("/records/1"))["actions"]) == 3
        assert "failed" not in server.log


def test_a_language_model_serves_as_the_bots():
    requests = []

    class Model(BaseHTTPRequestHandler):
        def do_POST(self):
            prompt = self.rfile.read(int(self.headers["Content-Length"])).decode()
            requests.append((self.headers["Authorization"], "Animal" in prompt, "Tiger" in prompt))
            reply = 'I say {"type": "master_word.clue", "text": "Furry"}'
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [{"message": {"content": reply}}]}).encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Model) as model:
        threading.Thread(target=model.serve_forever, daemon=True).start()
        player = f"tiny@http://127.0.0.1:{model.server_port}/v1"
        environment = {"PARLOUR_MODEL_KEY": "sesame", "NO_PROXY": "127.0.0.1"}
        with Server("--bot-player", player, environment=environment) as server:
            assert row_of(guide_with_bots(server)) == ["Furry"] * 4
        model.shutdown()
    assert requests == [("Bearer sesame", True, False)] * 4


def test_a_server_without_the_sdk_offers_no_bots_and_says_how_to_get_them():
    patch = "from parlour_server.engine.bots import players; players._LOADER_GROUP = 'none'"
    with Server().patched(patch) as server, Client(server.url) as client:
        host = client.muse.create("Al")
        assert not host.last_view.offer("session.add_bot") and host.last_view.bots_needed == ()
        with pytest.raises(Conflict, match="pip install"):
            host.add_bot()


def test_a_player_that_cannot_be_loaded_stops_the_start():
    server = Server("--bot-player", "nobody").start(wait=False)
    with server:
        assert server.process.wait(60) == 1
        assert "Cannot use --bot-player: There is no player called nobody" in server.log
